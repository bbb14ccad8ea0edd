//! What an export is asked for, and what it reports.

use serde::{Deserialize, Serialize};
use tagalong_corpus::Mask;
use tagalong_ids::ClassId;
use tagalong_messages::Message;
use ts_rs::TS;

use super::DEFAULT_PREFIX;
use crate::{Error, Masking, Study};

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExportOptions {
    /// The start of the new columns' names.
    pub prefix: Option<String>,
    /// No byte-order mark, and no guard on cells that a spreadsheet would run.
    pub exact: bool,
    #[serde(default)]
    pub only: Only,
    #[serde(default)]
    pub counts: Counts,
    #[serde(default)]
    pub questions: Questions,
    #[serde(default)]
    pub shape: Shape,
    /// In place of the project's own.
    #[serde(skip)]
    #[ts(skip)]
    pub masking: Option<Masking>,
}

impl ExportOptions {
    pub(super) fn mask(&self, study: &Study) -> Result<Mask, Error> {
        self.masking.as_ref().map_or_else(|| study.mask(), |masking| Ok(masking.mask()))
    }

    pub(super) fn prefix(&self) -> &str {
        let typed = self.prefix.as_deref().map(str::trim).filter(|prefix| !prefix.is_empty());
        typed.unwrap_or(DEFAULT_PREFIX)
    }
}

/// What each row of a table is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ExportShape")]
pub enum Shape {
    /// One of the project's.
    #[default]
    Rows,
    /// A document that was split, with the number of its passages in each class.
    Totals,
}

/// Whose labels are written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ExportedQuestions")]
pub enum Questions {
    /// The one that is open.
    #[default]
    One,
    /// Side by side. The open one says which rows.
    All,
}

/// How the machine's labels are chosen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ClassCounts")]
pub enum Counts {
    /// Each row for itself, which leaves small classes too small.
    #[default]
    Unmatched,
    /// So that each class gets as many rows as it is expected to have.
    Matched,
}

/// Which rows to write. A row must pass all of these.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct Only {
    /// Rows that the machine did not label.
    pub given: bool,
    pub class: Option<ClassId>,
    /// The least confidence for a machine label. Given labels always pass.
    pub confidence: Option<f64>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Written {
    pub rows: usize,
    pub unlabelled: usize,
    pub warnings: Vec<Message>,
}
