//! Rows as the page shows them: in a list, and in full.

use serde::Serialize;
use tagalong_ids::{ClassId, RowId};
use tagalong_study::Study;
use tagalong_study::labels::{Labels, Source};
use tagalong_study::text::{excerpt, text_of};
use ts_rs::TS;

use crate::Error;

/// Laying out more than this would hold up the next key press.
const LONGEST_SHOWN: usize = 50_000;
const LONGEST_LISTED: usize = 280;
const LONGEST_CONTEXT: usize = 1000;
const MOST_LISTED: usize = 500;

#[derive(Debug, Serialize, TS)]
pub struct ListedRow {
    row: RowId,
    excerpt: String,
    label: Option<Vec<ClassId>>,
    source: Option<Source>,
    confidence: Option<f32>,
    parked: bool,
    noted: bool,
}

impl ListedRow {
    pub(crate) fn all(
        study: &Study,
        rows: impl IntoIterator<Item = RowId>,
    ) -> Result<Vec<Self>, Error> {
        let labels = Labels::shown(study)?;
        let listed = |row| {
            let labelled = labels.of(row);
            Ok(Self {
                row,
                excerpt: excerpt(&study.text(row)?, LONGEST_LISTED),
                label: labelled.map(|own| study.question().book().ids(own.label)),
                source: labelled.map(|own| own.source),
                confidence: labelled.and_then(|own| own.confidence),
                parked: labels.is_parked(row),
                noted: study.dataset().note(row).is_some(),
            })
        };
        rows.into_iter().take(MOST_LISTED).map(listed).collect()
    }
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct FullRow {
    row: RowId,
    text: String,
    /// The text is longer than what is shown.
    cut: bool,
    /// The rows that have this text, itself included. None do if it has no text.
    copies: usize,
    /// The chosen columns' names and cells.
    context: Vec<(String, String)>,
    note: String,
}

impl FullRow {
    pub(crate) fn of(study: &Study, row: RowId) -> Result<Self, Error> {
        let (dataset, question, pool) =
            (study.dataset(), study.question(), study.question().pool());
        let cells = dataset.row(row)?.values;
        let whole = text_of(&cells, &question.text_columns);
        let text = excerpt(&whole, LONGEST_SHOWN);
        let context = question.aids.context.iter().filter_map(|&column| {
            let name = dataset.columns().get(column)?.clone();
            Some((name, excerpt(cells[column].trim(), LONGEST_CONTEXT)))
        });
        Ok(Self {
            row,
            cut: text != whole,
            text,
            copies: pool.document(row).map_or(0, |document| pool.copies(document)),
            context: context.collect(),
            note: dataset.note(row).unwrap_or_default().into(),
        })
    }
}
