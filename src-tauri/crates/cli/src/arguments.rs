//! The command line's words. They are a contract: later versions may only add to them.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use tagalong_app::{Error, Home, Session};
use tagalong_corpus::Separator;
use tagalong_messages::Message;
use tagalong_pipeline::catalogue::{CLASSIFIERS, Entry, QUICK, RECIPES, STRATEGIES, words};
use tagalong_pipeline::method::MethodChoice;
use tagalong_study::import::Roles;
use tagalong_study::{Task, Watcher, Which};

use crate::intake::Intake;

/// Label a whole text corpus by labelling a small part of it.
#[derive(Parser)]
#[command(name = "tagalong-cli", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON value
    #[arg(long, global = true)]
    pub json: bool,
    #[command(flatten)]
    pub hardware: Hardware,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a project from tables, workbooks, SPSS, JSON, references, documents, mail or a folder
    New(New),
    /// Show the rows to label next
    Next {
        #[command(flatten)]
        project: Question,
        /// How many
        #[arg(short, default_value_t = 1)]
        n: usize,
    },
    /// Give a row its class
    Label {
        #[command(flatten)]
        project: Question,
        /// Counted from 1, in input order
        row: usize,
        /// With several classes a document, list them as "A;B", or give "" for none
        #[arg(allow_negative_numbers = true)]
        class: String,
    },
    /// Show progress and accuracy+
    Status {
        #[command(flatten)]
        project: Question,
    },
    /// Begin a final check, which `next` and `label` then carry out
    Check {
        #[command(flatten)]
        project: Question,
        /// How many random rows [default: enough to show the target, or else 100]
        #[arg(short, value_name = "ROWS")]
        n: Option<NonZeroUsize>,
    },
    /// Write the report, with a methods paragraph
    Report {
        #[command(flatten)]
        project: Question,
        #[arg(value_name = "OUT.html")]
        out: PathBuf,
    },
    /// Write every row with its label
    Export(Export),
    /// Erase rows for good, from the project, its backups and the cache
    Erase {
        project: PathBuf,
        #[arg(required = true, value_name = "ROW")]
        rows: Vec<NonZeroUsize>,
        /// Says that you know that this cannot be undone
        #[arg(long, required = true)]
        yes: bool,
    },
    /// Give each class's share, corrected for the machine's errors
    Results(Results),
    /// Suggest classes for a file
    Draft(Draft),
    /// Label another file with a project's model
    Apply(Apply),
    /// Write a model's vectors as a NumPy file
    Embed(Embed),
    /// Measure a method on a file that has right answers
    Simulate(Simulate),
}

#[derive(Args)]
pub struct Question {
    project: PathBuf,
    /// One of the project's questions [default: the first]
    #[arg(long, value_name = "NAME")]
    question: Option<String>,
}

impl Question {
    pub fn open(&self, home: &Home) -> Result<Session, Error> {
        Session::open(
            &self.project,
            self.question.as_deref().map_or(Which::First, Which::Named),
            home,
        )
    }
}

#[derive(Args)]
pub struct Results {
    #[command(flatten)]
    pub project: Question,
    /// Give the shares for each value of this column, or each class of this other question
    #[arg(long, value_name = "COLUMN")]
    pub by: Option<String>,
    /// Group that column's dates
    #[arg(long, requires = "by")]
    pub per: Option<Period>,
    /// A column of weights
    #[arg(long, value_name = "COLUMN")]
    pub weight: Option<String>,
    /// Write a workbook with the tables and their charts
    #[arg(long, value_name = "FILE.xlsx")]
    pub out: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Period {
    Week,
    Month,
    Quarter,
    Year,
}

impl From<Period> for tagalong_study::results::Period {
    fn from(period: Period) -> Self {
        match period {
            Period::Week => Self::Week,
            Period::Month => Self::Month,
            Period::Quarter => Self::Quarter,
            Period::Year => Self::Year,
        }
    }
}

#[derive(Args)]
pub struct Draft {
    pub input: PathBuf,
    #[command(flatten)]
    pub options: Input,
    /// How many [default: up to 16, by the number of texts]
    #[arg(short, value_name = "THEMES", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub n: Option<u16>,
    /// Whose model reads the texts [default: recommended]
    #[arg(long, value_name = "ID", value_parser = listed(RECIPES))]
    pub recipe: Option<String>,
}

#[derive(Args)]
pub struct New {
    pub project: PathBuf,
    #[arg(required = true)]
    pub input: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Input,
    /// The classes [default: those in --labels and --truth]
    #[arg(long, value_name = "A,B", value_delimiter = ',', allow_hyphen_values = true)]
    pub classes: Vec<String>,
    /// A column of labels that some rows already have
    #[arg(long, value_name = "COLUMN")]
    pub labels: Option<String>,
    /// A column of right answers to score against
    #[arg(long, value_name = "COLUMN")]
    pub truth: Option<String>,
    #[command(flatten)]
    pub intake: Intake,
    #[command(flatten)]
    pub method: Method,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub project: Question,
    /// An .xlsx, .csv, .tsv, .jsonl, .ris, .sav or .parquet file, or a REFI-QDA project (.qdpx)
    pub out: PathBuf,
    /// Write no byte-order mark, and leave cells that look like formulas unguarded
    #[arg(long)]
    pub exact: bool,
    /// Start the new columns' names with this instead of "tagalong"
    #[arg(long, value_name = "NAME")]
    pub prefix: Option<String>,
    /// Leave out the rows that the machine labelled
    #[arg(long)]
    pub only_given: bool,
    /// Write only the rows of this class
    #[arg(long, value_name = "CLASS", allow_hyphen_values = true)]
    pub only_class: Option<String>,
    /// Leave out machine labels that are less sure than this, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    pub min_confidence: Option<f64>,
    /// Give each class as many rows as it is expected to have, for tables of counts
    #[arg(long)]
    pub match_counts: bool,
    /// Write the labels of every question, side by side
    #[arg(long)]
    pub all_questions: bool,
    /// Write a row for each document that was split, with its passages in each class
    #[arg(long, conflicts_with = "all_questions")]
    pub totals: bool,
    /// Mask e-mail addresses and telephone numbers, and the names that the project lists
    #[arg(long)]
    pub mask: bool,
    /// The same, and this name too; may be repeated
    #[arg(long, value_name = "NAME")]
    pub mask_name: Vec<String>,
}

#[derive(Args)]
pub struct Apply {
    #[command(flatten)]
    pub project: Question,
    pub input: PathBuf,
    /// An .xlsx, .csv, .tsv, .jsonl, .ris, .sav or .parquet file
    pub out: PathBuf,
    #[command(flatten)]
    pub options: Input,
    /// Write no byte-order mark, and leave cells that look like formulas unguarded
    #[arg(long)]
    pub exact: bool,
    /// Start the new columns' names with this instead of "tagalong"
    #[arg(long, value_name = "NAME")]
    pub prefix: Option<String>,
}

#[derive(Args)]
pub struct Embed {
    pub input: PathBuf,
    /// A model in the catalogue, owner/name, a model's folder, or a file of word vectors
    #[arg(long, value_name = "ID")]
    pub representation: String,
    #[command(flatten)]
    pub options: Input,
    #[arg(long)]
    pub pooling: Option<Pooling>,
    /// Neither read nor write the cache of vectors
    #[arg(long)]
    pub no_cache: bool,
    #[arg(long, value_name = "FILE.npy")]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct Simulate {
    pub input: PathBuf,
    /// The column of right answers
    #[arg(long, value_name = "COLUMN")]
    pub truth: String,
    #[command(flatten)]
    pub options: Input,
    #[arg(long, default_value = "app")]
    pub protocol: Protocol,
    /// A second file with the same columns, to score on as well
    #[arg(long, value_name = "FILE")]
    pub test: Option<PathBuf>,
    /// [default: 10 for lu2020, 5 for schroeder2022, otherwise 1]
    #[arg(long, value_name = "N")]
    pub runs: Option<NonZeroUsize>,
    /// The most labels to give, the starting ones included [default: 1000; 525 for schroeder2022; every row for screening]
    #[arg(long, value_name = "N")]
    pub budget: Option<NonZeroUsize>,
    #[command(flatten)]
    pub method: Method,
}

#[derive(Args)]
pub struct Input {
    /// A column of the text; repeat it to join several [default: guessed]
    #[arg(long, value_name = "COLUMN")]
    pub text: Vec<String>,
    /// The file's encoding, by its WHATWG name [default: utf-8]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// A workbook's sheet, or the key of a list in JSON [default: the one with most text]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// What divides the cells, or in plain text the documents [default: detected]
    #[arg(long, value_parser = Separator::ALL.map(Separator::id))]
    pub separator: Option<String>,
    /// The row that names the columns, or 0 for none [default: detected]
    #[arg(long, value_name = "N")]
    pub header_row: Option<usize>,
    /// A text that means no answer, such as n/a; may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub no_answer: Vec<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Method")]
pub struct Method {
    /// A representation, classifier and strategy, which the other flags override [default: recommended, or quick with --find]
    #[arg(long, value_name = "ID", value_parser = listed(RECIPES))]
    recipe: Option<String>,
    /// tfidf, a model in the catalogue (such as roberta-base), owner/name, a model's folder, or a file of word vectors
    #[arg(long, value_name = "ID")]
    representation: Option<String>,
    #[arg(long)]
    pooling: Option<Pooling>,
    #[arg(long, value_name = "ID", value_parser = listed(CLASSIFIERS))]
    classifier: Option<String>,
    #[arg(long, value_name = "ID", value_parser = listed(STRATEGIES))]
    strategy: Option<String>,
    /// Look for this rare class, likeliest first, instead of labelling every row
    #[arg(long, value_name = "CLASS", allow_hyphen_values = true)]
    find: Option<String>,
    /// Words that documents of that class are likely to hold
    #[arg(long, value_name = "TEXT", requires = "find")]
    keywords: Option<String>,
    /// A class for those that may be of it, which count as finds too
    #[arg(long, value_name = "CLASS", requires = "find")]
    maybe: Option<String>,
    /// Let a document have any number of classes, which a cell lists as "A; B"
    #[arg(long, conflicts_with = "find")]
    several: bool,
    /// Another column to learn from, such as the question asked or the speaker; may be repeated
    #[arg(long, value_name = "COLUMN")]
    pub also: Vec<String>,
    /// How much of the transformer learns from the labels [default: off]
    #[arg(long)]
    tuning: Option<Tuning>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
#[command(next_help_heading = "Encoding")]
pub struct Hardware {
    #[arg(long, global = true, default_value = "auto")]
    device: Device,
    #[arg(long, global = true, default_value = "auto")]
    precision: Precision,
}

#[derive(Clone, Copy, ValueEnum)]
enum Device {
    /// A GPU if this build can use one
    Auto,
    Cpu,
    /// Says why if there is none, and goes on with the CPU
    Gpu,
}

#[derive(Clone, Copy, ValueEnum)]
enum Precision {
    /// The quickest that labels as well: 8 bits, where the processor has instructions for them
    Auto,
    /// 16 bits, whose vectors are all but those of the published model
    Int16,
    /// As the model was published
    F32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tuning {
    /// The model stays as it was published
    Off,
    /// Its top two layers, which a laptop can afford
    Light,
    /// All of it, as in Lu and Mac Namee (2020)
    Full,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Pooling {
    /// The mean over all tokens
    Mean,
    /// The first token
    Cls,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Protocol {
    /// As in the window, with random checks and a refit after every label
    App,
    /// As in Lu and Mac Namee (2020): five labels a class, then rounds of ten
    Lu2020,
    /// As in Schröder, Niekler and Potthast (2022): rounds of 25, scored on --test or on a tenth held out
    Schroeder2022,
    /// With --find: one row of each class, then one a round until the stopping test fires
    Screening,
}

fn listed<T>(entries: &[Entry<T>]) -> PossibleValuesParser {
    let value =
        |entry: &Entry<T>| PossibleValue::new(entry.id).help(words(entry.id).about.to_string());
    PossibleValuesParser::new(entries.iter().map(value))
}

impl Input {
    pub fn roles(&self) -> Roles {
        Roles { text: self.text.clone(), no_answer: self.no_answer.clone(), ..Roles::default() }
    }
}

impl From<Pooling> for tagalong_study::Pooling {
    fn from(pooling: Pooling) -> Self {
        match pooling {
            Pooling::Mean => Self::Mean,
            Pooling::Cls => Self::Cls,
        }
    }
}

impl Method {
    pub fn task(&self, watcher: &dyn Watcher) -> Task<String> {
        let Some(class) = self.find.clone() else {
            return if self.several { Task::MultiLabel } else { Task::SingleLabel };
        };
        if self.classifier.is_some() {
            let unused =
                "--find ranks with a classifier of its own, so --classifier has no effect.";
            watcher.notice(Message::verbatim(unused));
        }
        Task::Search {
            class,
            keywords: self.keywords.clone().unwrap_or_default(),
            maybe: self.maybe.clone(),
        }
    }

    pub fn choice(&self) -> MethodChoice {
        MethodChoice {
            recipe: self.recipe.clone().or(self.find.as_ref().map(|_| QUICK.into())),
            representation: self.representation.clone(),
            pooling: self.pooling.map(Into::into),
            classifier: self.classifier.clone(),
            strategy: self.strategy.clone(),
            tuning: self.tuning.map(|tuning| match tuning {
                Tuning::Off => tagalong_study::Tuning::Off,
                Tuning::Light => tagalong_study::Tuning::Light,
                Tuning::Full => tagalong_study::Tuning::Full,
            }),
        }
    }
}

impl From<Hardware> for tagalong_encode::Hardware {
    fn from(hardware: Hardware) -> Self {
        let device = match hardware.device {
            Device::Auto => tagalong_encode::Device::Auto,
            Device::Cpu => tagalong_encode::Device::Cpu,
            Device::Gpu => tagalong_encode::Device::Gpu,
        };
        let precision = match hardware.precision {
            Precision::Auto => tagalong_encode::Precision::Auto,
            Precision::Int16 => tagalong_encode::Precision::Int16,
            Precision::F32 => tagalong_encode::Precision::F32,
        };
        Self { device, precision }
    }
}
