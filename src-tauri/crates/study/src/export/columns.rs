//! The columns that an export adds after the person's own. Their names and values are a contract.

use tagalong_corpus::{Added, Format, Value, Values};
use tagalong_ids::RowId;
use tagalong_learn::Label;
use tagalong_messages::{Message, message};

use crate::labels::{Labelled, Source};
use crate::{Codebook, Task};

pub const DEFAULT_PREFIX: &str = "tagalong";
/// A search's label for a row that nobody has read.
const NOT_SCREENED: &str = "not screened";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Label,
    Source,
    Confidence,
    Rank,
    Code,
    Heading,
    /// Whether the label has the class of this index.
    Is(usize),
    Note,
    DuplicateOf,
    /// That of a coder, of whom the first is whoever labels in this project.
    Vote(usize),
}

/// What is known of one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Results<'a> {
    pub labelled: Option<Labelled>,
    pub rank: Option<usize>,
    pub note: Option<&'a str>,
    pub duplicate_of: Option<RowId>,
    pub votes: &'a [Option<String>],
    /// The question is not asked of it, as when screening did not keep it.
    pub is_left_out: bool,
}

/// A label as the columns have it.
pub(super) struct Spelled {
    names: String,
    classes: Vec<usize>,
    codes: String,
    headings: String,
}

impl Spelled {
    pub fn of(label: Label, book: &Codebook) -> Self {
        let codes = label.classes().map(|class| book.classes()[class].code().to_string());
        let headings = book
            .headings()
            .into_iter()
            .filter(|(_, own)| label.classes().any(|class| own.contains(class)));
        Self {
            names: book.write(label),
            classes: label.classes().collect(),
            codes: Vec::from_iter(codes).join("; "),
            headings: Vec::from_iter(headings.map(|(name, _)| name)).join("; "),
        }
    }
}

impl Column {
    /// Those that every export of this task has, in order. SPSS counts by 0/1 variables.
    pub(super) fn of_task(book: &Codebook, format: Format) -> Vec<Self> {
        let mut columns = vec![Self::Label, Self::Source, Self::Confidence];
        if let Task::Search { .. } = book.task() {
            columns.push(Self::Rank);
        }
        columns.extend(book.has_codes().then_some(Self::Code));
        columns.extend((!book.headings().is_empty()).then_some(Self::Heading));
        if *book.task() == Task::MultiLabel || format == Format::Spss {
            columns.extend((0..book.count()).map(Self::Is));
        }
        columns
    }

    /// What follows the prefix and an underscore in its name.
    pub fn suffix(self, book: &Codebook, colleagues: &[String]) -> String {
        match self {
            Self::Label => "label".into(),
            Self::Source => "source".into(),
            Self::Confidence => "confidence".into(),
            Self::Rank => "rank".into(),
            Self::Code => "code".into(),
            Self::Heading => "heading".into(),
            Self::Is(class) => format!("is_{}", book.classes()[class].name),
            Self::Note => "note".into(),
            Self::DuplicateOf => "duplicate_of".into(),
            Self::Vote(0) => "own_vote".into(),
            Self::Vote(coder) => format!("vote_{}", colleagues[coder - 1]),
        }
    }

    pub fn about(self, task: &Task) -> Message {
        match (self, task) {
            (Self::Label, Task::SingleLabel) => message!("column-label"),
            (Self::Label, Task::MultiLabel) => message!("column-labels"),
            (Self::Label, Task::Search { .. }) => {
                message!("column-screened", unread = NOT_SCREENED)
            }
            (Self::Source, _) => message!("column-source"),
            (Self::Confidence, Task::Search { .. }) => message!("column-no-confidence"),
            (Self::Confidence, _) => message!("column-confidence"),
            (Self::Rank, _) => message!("column-rank"),
            (Self::Code, _) => message!("column-code"),
            (Self::Heading, _) => message!("column-heading"),
            (Self::Is(_), _) => message!("column-is"),
            (Self::Note, _) => message!("column-note"),
            (Self::DuplicateOf, _) => message!("column-duplicate-of"),
            (Self::Vote(0), _) => message!("column-own-vote"),
            (Self::Vote(_), _) => message!("column-vote"),
        }
    }

    pub(super) fn described(self, name: String, book: &Codebook) -> Added {
        let classes = || book.classes().iter().map(|class| class.name.clone()).collect();
        let values = match (self, book.task()) {
            (Self::Label, Task::MultiLabel) => Values::AnyOf(classes()),
            (Self::Label, _) => Values::OneOf(classes()),
            (Self::Source | Self::Note | Self::Heading | Self::Vote(_), _)
            | (Self::Code, Task::MultiLabel) => Values::Text,
            (Self::Code, _) => Values::Coded(
                book.classes().iter().map(|one| (one.code(), one.name.clone())).collect(),
            ),
            (Self::Confidence, _) => Values::Number,
            (Self::Rank | Self::DuplicateOf, _) => Values::Whole,
            (Self::Is(_), _) => Values::Indicator,
        };
        let about = match (self, &values) {
            (Self::Is(class), _) => book.classes()[class].name.clone(),
            (_, Values::OneOf(_)) => message!("column-label").to_string(),
            _ => self.about(book.task()).to_string(),
        };
        Added { name, about, values }
    }

    pub(super) fn value<'a>(
        self,
        spelled: Option<&'a Spelled>,
        results: Results<'a>,
        task: &Task,
    ) -> Option<Value<'a>> {
        let Results { labelled, rank, note, duplicate_of, votes, is_left_out } = results;
        Some(match self {
            Self::Label => match (spelled, task) {
                (None, Task::Search { .. }) if !is_left_out => Value::Chosen(NOT_SCREENED, &[]),
                _ => Value::Chosen(&spelled?.names, &spelled?.classes),
            },
            Self::Code if *task == Task::MultiLabel => Value::Text(&spelled?.codes),
            Self::Code => Value::Whole(spelled?.codes.parse().ok()?),
            Self::Heading => Value::Text(&spelled?.headings),
            Self::Source => Value::Text(match labelled.map(|own| own.source) {
                Some(Source::Human | Source::Colleague) => "human",
                Some(Source::Duplicate) => "duplicate",
                Some(Source::Imported) => "imported",
                Some(Source::Bulk) => "bulk",
                Some(Source::Machine) => "machine",
                None => "none",
            }),
            Self::Confidence => Value::Number(rounded(labelled?.confidence?)),
            Self::Rank => Value::Whole(rank?),
            Self::Is(class) => Value::Whole(labelled?.label.contains(class).into()),
            Self::Note => Value::Text(note?),
            Self::DuplicateOf => Value::Whole(duplicate_of?.number()),
            Self::Vote(coder) => Value::Text(votes.get(coder)?.as_ref()?),
        })
    }
}

pub(super) fn rounded(confidence: f32) -> f64 {
    (f64::from(confidence) * 1e3).round() / 1e3
}
