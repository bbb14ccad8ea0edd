//! What the log can hold.

use std::borrow::Cow;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, EventId, RowId};

use crate::{Class, ClassEdit};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Start,
    Strategy,
    Check,
    Chosen,
    Imported,
    Final,
    Review,
    Again,
    /// One of a selection, which nobody need have read.
    Bulk,
    /// A colleague's.
    Merged,
    /// The last word on a disagreement.
    Settled,
}

const REASONS: [(Reason, &str); 11] = [
    (Reason::Start, "start"),
    (Reason::Strategy, "strategy"),
    (Reason::Check, "check"),
    (Reason::Chosen, "chosen"),
    (Reason::Imported, "imported"),
    (Reason::Final, "final"),
    (Reason::Review, "review"),
    (Reason::Again, "again"),
    (Reason::Bulk, "bulk"),
    (Reason::Merged, "merged"),
    (Reason::Settled, "settled"),
];

impl Reason {
    pub(crate) fn name(self) -> &'static str {
        REASONS[self as usize].1
    }
}

impl FromSql for Reason {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let known = REASONS.into_iter().find(|&(_, known)| known == name);
        known.map(|(reason, _)| reason).ok_or(FromSqlError::InvalidType)
    }
}

/// Whether a row's copies follow a decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Document,
    Row,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub row: RowId,
    /// `None` is "decide later", or in a review or a selection takes the label away.
    pub classes: Option<Vec<ClassId>>,
    pub reason: Reason,
    pub scope: Scope,
}

/// What was fixed when a final check began. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckDesign {
    /// Which try this is, from 1.
    pub number: usize,
    /// The labels that the other fields name by their indices here.
    pub sets: Vec<Vec<ClassId>>,
    /// The index of each row drawn, with the machine's label for it.
    pub rows: Vec<(usize, u32)>,
    /// Each label, with the rows that had been given it and the unread rows that had it.
    #[serde(rename = "classes")]
    pub strata: Vec<(u32, usize, usize)>,
    /// Whether unread copies could be drawn. Before format 3 they counted as given.
    #[serde(default)]
    pub draws_copies: bool,
    /// A fingerprint of the rows that the question left out, or 0 for none.
    #[serde(default)]
    pub coverage: u64,
}

/// Work that came back from a colleague. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Merge {
    pub colleague: String,
    /// Those that they used, and this project never had.
    pub classes: Vec<Class>,
    pub notes: Vec<(RowId, String)>,
    /// The seed of the half that was theirs, and no longer is.
    pub returns: Option<u64>,
    #[serde(skip)]
    pub labels: Vec<Decision>,
}

/// Work that went to a colleague. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub colleague: String,
    pub work: Work,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Work {
    /// A row of each document in a blind sample.
    Sample(Vec<RowId>),
    /// The seed of a coin. The documents for which it falls heads are theirs.
    Half(u64),
}

/// The labels of the first so many rows, as they were handed in.
#[derive(Debug, Clone, PartialEq)]
pub struct Delivery {
    pub rows: usize,
    pub labels: Vec<Delivered>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Delivered {
    pub row: RowId,
    pub classes: Vec<ClassId>,
    pub source: Cow<'static, str>,
    pub confidence: Option<f32>,
}

/// A person's judgement on two references. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Regrouping {
    /// The row, with any that it was kept for, becomes a duplicate of another.
    Merge { row: RowId, kept: RowId },
    /// They are of different papers, so the row is no duplicate of the other.
    Part { row: RowId, other: RowId },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    /// Rows arrive, making this many in all, with the labels that they came with.
    Import {
        rows: usize,
        labels: Vec<Decision>,
    },
    Decide(Vec<Decision>),
    Share(Share),
    Merge(Merge),
    Classes(ClassEdit),
    BeginCheck(CheckDesign),
    StopCheck,
    Lock(Delivery),
    Unlock,
    Regroup(Regrouping),
    /// Rows have been erased. It is no step, and so Undo passes over it.
    Erase,
    Undo(EventId),
    Redo(EventId),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    pub id: EventId,
    /// In milliseconds since 1970. With the id, it tells the event from one in a copy of the file.
    pub at: i64,
    pub change: Change,
}

impl Change {
    pub fn decisions(&self) -> &[Decision] {
        match self {
            Self::Import { labels, .. }
            | Self::Decide(labels)
            | Self::Merge(Merge { labels, .. }) => labels,
            _ => &[],
        }
    }

    pub fn decisions_mut(&mut self) -> Option<&mut Vec<Decision>> {
        match self {
            Self::Import { labels, .. }
            | Self::Decide(labels)
            | Self::Merge(Merge { labels, .. }) => Some(labels),
            _ => None,
        }
    }

    pub fn class_edits(&self) -> Vec<ClassEdit> {
        match self {
            Self::Classes(ClassEdit::Table(edits)) => edits.clone(),
            Self::Classes(edit) => vec![edit.clone()],
            Self::Merge(merge) => merge.classes.iter().cloned().map(ClassEdit::Add).collect(),
            _ => Vec::new(),
        }
    }
}
