//! Rows as the page shows them: in a list, and in full.

use serde::Serialize;
use tagalong_corpus::{Citation, SPEAKER, fold};
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::{Reason, Scope};
use tagalong_study::Study;
use tagalong_study::labels::{Labels, Source};
use tagalong_study::passages::Surroundings;
use tagalong_study::review::duplicates::files_of;
use tagalong_study::text::excerpt;
use ts_rs::TS;

use crate::Error;

/// Laying out more than this would hold up the next key press.
const LONGEST_SHOWN: usize = 50_000;
const LONGEST_LISTED: usize = 280;
const LONGEST_CONTEXT: usize = 1000;
const MOST_UNCHOSEN_COLUMNS: usize = 4;
const MOST_LISTED: usize = 500;

#[derive(Debug, Serialize, TS)]
pub struct ListedRow {
    row: RowId,
    excerpt: String,
    label: Option<Vec<ClassId>>,
    source: Option<Source>,
    confidence: Option<f32>,
    /// It has a label from the machine, which is kept out of sight for a check.
    withheld: bool,
    parked: bool,
    noted: bool,
    starred: bool,
    locked: bool,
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
                withheld: labels.is_withheld(row),
                parked: study.question().ledger().is_parked(row),
                noted: study.notes(row).is_some(),
                starred: study.is_starred(row),
                locked: study.question().is_locked(row),
            })
        };
        rows.into_iter().take(MOST_LISTED).map(listed).collect()
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FullRow {
    row: RowId,
    text: String,
    /// The text is longer than what is shown.
    cut: bool,
    /// The rows that have this text, itself included. None do if it has no text.
    copies: usize,
    /// The chosen columns' names and cells.
    context: Vec<(String, String)>,
    /// Whether its copies follow it, unless the person says otherwise. `None` if it has none with a label.
    copies_follow: Option<bool>,
    /// `None` where it could give a colleague's label away.
    note: Option<String>,
    /// Colleagues' notes.
    remarks: Vec<String>,
    reference: Option<Reference>,
    passage: Option<Surroundings>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "ShownReference")]
pub struct Reference {
    /// Without its abstract, which is in the text.
    citation: Citation,
    /// The file of each record of this paper.
    files: Vec<String>,
}

impl Reference {
    fn of(study: &Study, row: RowId) -> Result<Self, Error> {
        let (question, own) = (study.question(), study.citation(row)?);
        let title = question.text.cleaning.apply(&own.title).into_owned();
        let files = files_of(study, &question.coverage().records_of(row))?;
        Ok(Self { citation: own.heading(title), files })
    }
}

impl FullRow {
    pub(super) fn without_notes(self) -> Self {
        Self { note: None, remarks: Vec::new(), ..self }
    }

    pub(crate) fn of(study: &Study, row: RowId) -> Result<Self, Error> {
        let (dataset, question, pool) =
            (study.dataset(), study.question(), study.question().pool());
        let cells = dataset.row(row)?.values;
        let whole = question.text.text(&cells);
        let text = excerpt(&whole, LONGEST_SHOWN);
        let copies = pool.document(row).map_or(0, |document| pool.copies(document));
        let passage = Surroundings::of(study, row)?;
        // Only its other cells tell a copy from the rest, but one that names a class may be the answer.
        let tells_apart = |column: &usize| {
            let cell = cells[*column].trim();
            !question.text.columns.contains(column)
                && !cell.is_empty()
                && question.book().read(cell).is_err()
        };
        let columns = match &question.aids.context[..] {
            [] if copies > 1 && passage.is_none() && !study.has_references() => {
                (0..cells.len()).filter(tells_apart).take(MOST_UNCHOSEN_COLUMNS).collect()
            }
            chosen => chosen.to_vec(),
        };
        let context = columns.iter().filter_map(|&column| {
            // A passage is shown with its speaker anyway.
            let name = dataset
                .columns()
                .get(column)
                .filter(|name| passage.is_none() || fold(name) != SPEAKER)?
                .clone();
            Some((name, excerpt(cells[column].trim(), LONGEST_CONTEXT)))
        });
        let context = context.collect();
        let shared = pool
            .occurrence(row)
            .filter(|at| copies > 1 && question.ledger().label(at.document).is_some());
        Ok(Self {
            row,
            cut: text != whole,
            text,
            copies,
            context,
            copies_follow: shared
                .map(|at| question.ledger().usual_scope(at, Reason::Review) == Scope::Document),
            note: Some(dataset.note(row).unwrap_or_default().into()),
            remarks: study.remarks(row).collect(),
            reference: study.has_references().then(|| Reference::of(study, row)).transpose()?,
            passage,
        })
    }
}
