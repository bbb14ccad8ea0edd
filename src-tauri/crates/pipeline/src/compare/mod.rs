//! Methods run against each other on a project's own documents, with known labels in place of a
//! person. Every method gets the same seeds, and so the same starting labels.

mod ranking;
mod running;

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::{Label, Start, area_under, mean_and_sd};
use tagalong_messages::Message;
use tagalong_study::codebook::Class;
use tagalong_study::{Capability, Method, Question, Task};
use ts_rs::TS;
use xxhash_rust::xxh3::xxh3_64;

pub use ranking::Ranking;
pub use running::Milestone;

use crate::Error;
use crate::method::{self, MethodChoice};

/// More would mostly cost encoding time.
const MOST_DOCUMENTS: usize = 5000;
/// As many as the chart has colours for.
pub const MOST_METHODS: usize = 10;
const MOST_RUNS: usize = 10;
/// A curve needs some labels beyond the starting ones.
const LEAST_SPAN: usize = 20;
const ROUND_BUDGETS: [usize; 4] = [100, 300, 500, 1000];

#[derive(Debug, Clone, Deserialize, TS)]
pub struct ComparisonDesign {
    methods: Vec<MethodChoice>,
    runs: usize,
    /// The most labels that a run gives.
    labels: usize,
}

/// Saved in the project as JSON, so its fields are part of the file format. It keeps its own
/// copy of the answers, and so can be resumed however the project has changed since.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Comparison {
    /// Whether the answers are the person's labels, and not a column of right answers.
    own_labels: bool,
    classes: Vec<Class>,
    task: Task,
    /// A row for each document, with its classes.
    answers: Vec<(RowId, Vec<ClassId>)>,
    runs: usize,
    pub labels: usize,
    pub entries: Vec<MethodRuns>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct MethodRuns {
    pub method: Method,
    /// For each run, accuracy+ against labels given, as far as it has got.
    curves: Vec<Vec<(u32, f32)>>,
    failure: Option<Message>,
}

impl MethodRuns {
    /// Labels, then the mean and the standard deviation over the runs that have got that far.
    pub fn means(&self) -> Vec<(u32, f64, f64)> {
        let at = |index: usize| {
            let points = Vec::from_iter(self.curves.iter().filter_map(|curve| curve.get(index)));
            let percents = Vec::from_iter(points.iter().map(|point| 100.0 * f64::from(point.1)));
            let (mean, sd) = mean_and_sd(&percents);
            Some((points.first()?.0, mean, sd.unwrap_or_default()))
        };
        (0..).map_while(at).collect()
    }
}

/// What a project has to compare on.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Material {
    own_labels: bool,
    documents: usize,
    /// The fewest that would do.
    needed: usize,
    enough: bool,
    /// The numbers of labels to offer for a run.
    budgets: Vec<usize>,
    most_methods: usize,
}

impl Material {
    pub fn of(question: &Question) -> Self {
        let documents = known(question).take(MOST_DOCUMENTS).count();
        let needed = 2 * (Start::size(question.book().count()) + LEAST_SPAN);
        let (least, most) = Self::budget_limits(needed, documents);
        let round = ROUND_BUDGETS.into_iter().filter(|labels| (least..most).contains(labels));
        Self {
            own_labels: question.answers().is_none(),
            documents,
            needed,
            enough: documents >= needed,
            budgets: round.chain((most <= ROUND_BUDGETS[3]).then_some(most)).collect(),
            most_methods: MOST_METHODS,
        }
    }

    /// Beyond half of the documents, accuracy+ mostly counts the labels given.
    fn budget_limits(needed: usize, documents: usize) -> (usize, usize) {
        (needed / 2, documents / 2)
    }
}

/// A row and a label for each document that has a right answer, or with no column of those, that a
/// person has labelled.
fn known(question: &Question) -> impl Iterator<Item = (RowId, Label)> {
    question.pool().document_ids().filter_map(|document| {
        let row = question.pool().first_row(document);
        let given = || question.ledger().label(document);
        Some((row, question.answers().map_or_else(given, |answers| answers[row])?))
    })
}

impl Comparison {
    pub fn new(question: &Question, design: &ComparisonDesign) -> Result<Self, Error> {
        let (book, mut known) = (question.book(), Vec::from_iter(known(question)));
        let Material { own_labels, documents, needed, enough, .. } = Material::of(question);
        book.task().require(Capability::ChoiceOfClassifier)?;
        if !enough || known.iter().all(|one| one.1 == known[0].1) {
            return Err(Error::TooFewToCompare { needed });
        }
        known.sort_by_cached_key(|&(row, _)| xxh3_64(&(row.index() as u64).to_le_bytes()));
        known.truncate(documents);
        known.sort_unstable();

        let (runs, mut entries) = (design.runs.clamp(1, MOST_RUNS), Vec::<MethodRuns>::new());
        for choice in &design.methods {
            let method = method::choose(choice)?;
            method::check(&method, book.task())?;
            if entries.iter().all(|other| other.method != method) {
                entries.push(MethodRuns { method, curves: vec![Vec::new(); runs], failure: None });
            }
        }
        if !(1..=MOST_METHODS).contains(&entries.len()) {
            return Err(Error::WrongNumberOfMethods { most: MOST_METHODS });
        }
        let (least, most) = Material::budget_limits(needed, documents);
        Ok(Self {
            own_labels,
            classes: book.classes().into(),
            task: book.task().clone(),
            answers: known.into_iter().map(|(row, label)| (row, book.ids(label))).collect(),
            runs,
            labels: design.labels.clamp(least, most),
            entries,
        })
    }

    /// Whether what was read from a file is safe to run and draw.
    pub fn fits(&self, question: &Question) -> bool {
        let is_rising = |curve: &Vec<(u32, f32)>| {
            curve.is_sorted_by(|a, b| a.0 < b.0)
                && curve.iter().all(|point| (0.0..=1.0).contains(&point.1))
        };
        let is_sound =
            |one: &MethodRuns| one.curves.len() == self.runs && one.curves.iter().all(is_rising);
        self.answers.iter().all(|&(row, _)| question.occurrence(row).is_ok())
            && (1..self.answers.len()).contains(&self.labels)
            && (1..=MOST_RUNS).contains(&self.runs)
            && (1..=MOST_METHODS).contains(&self.entries.len())
            && self.entries.iter().all(is_sound)
    }

    fn is_finished(&self, curve: &[(u32, f32)]) -> bool {
        curve.last().is_some_and(|last| last.0 as usize >= self.labels)
    }

    /// The area under each of its runs, once all have finished.
    fn areas(&self, entry: &MethodRuns) -> Option<Vec<f64>> {
        let area = |curve: &Vec<(u32, f32)>| {
            let line = Vec::from_iter(curve.iter().map(|&(x, y)| (x.into(), y.into())));
            self.is_finished(curve).then(|| area_under(&line))
        };
        entry.curves.iter().map(area).collect()
    }
}
