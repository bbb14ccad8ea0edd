//! Rows as the page shows them: in a list, in full, and with the machine's reasons.

use serde::Serialize;
use tagalong_ids::DocumentId;
use ts_rs::TS;

use super::{Selection, Session};
use crate::document::{excerpt, text_of};
use crate::indexed::IndexedPool;
use crate::labels::{Labels, Source, places};
use crate::{Error, Labelling};

/// Laying out more than this would hold up the next key press.
const LONGEST_SHOWN: usize = 50_000;
const LONGEST_LISTED: usize = 280;
const LONGEST_CONTEXT: usize = 1000;
const MOST_LISTED: usize = 500;
const NEIGHBOURS: usize = 3;

#[derive(Debug, Serialize, TS)]
pub struct ListedRow {
    /// From 1.
    row: usize,
    excerpt: String,
    label: Option<Vec<usize>>,
    source: Option<Source>,
    confidence: Option<f32>,
    parked: bool,
    noted: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct FullRow {
    /// From 1.
    row: usize,
    text: String,
    /// The text is longer than what is shown.
    cut: bool,
    /// The rows that have this text, itself included. None do if it has no text.
    copies: usize,
    /// The chosen columns' names and cells.
    context: Vec<(String, String)>,
    note: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Guess {
    label: Vec<usize>,
    confidence: Option<f32>,
    /// The labelled documents most like this one, among those that share a class with the guess.
    neighbours: Vec<ListedRow>,
}

impl ListedRow {
    fn all(open: &Labelling, rows: impl Iterator<Item = usize>) -> Result<Vec<Self>, Error> {
        let (outcome, hidden, pool) = (open.shown()?, open.hidden_documents(), open.pool());
        let effect = open.history().effect();
        let labels = Labels { pool, effect, outcome: outcome.as_deref(), hidden: &hidden };
        let listed = |row: usize| {
            let labelled = labels.of(row);
            Ok(Self {
                row: row + 1,
                excerpt: excerpt(&open.text(row)?, LONGEST_LISTED),
                label: labelled.map(|own| places(own.label)),
                source: labelled.map(|own| own.source),
                confidence: labelled.and_then(|own| own.confidence),
                parked: labels.is_parked(row),
                noted: open.notes.contains_key(&row),
            })
        };
        rows.take(MOST_LISTED).map(listed).collect()
    }
}

impl FullRow {
    pub(crate) fn of(open: &Labelling, row: usize) -> Result<Self, Error> {
        open.has_row(row)?;
        let (cells, columns) = (&open.cells(row..row + 1)?[0], &open.columns);
        let whole = text_of(cells, &columns.text);
        let text = excerpt(&whole, LONGEST_SHOWN);
        let context = open.aids.context.iter().filter_map(|&column| {
            Some((
                columns.names.get(column)?.clone(),
                excerpt(cells[column].trim(), LONGEST_CONTEXT),
            ))
        });
        Ok(Self {
            row: row + 1,
            cut: text != whole,
            text,
            copies: open
                .pool()
                .document_at(row)
                .map_or(0, |document| open.pool().copies_at(document)),
            context: context.collect(),
            note: open.notes.get(&row).cloned().unwrap_or_default(),
        })
    }
}

impl Session {
    pub fn listed(&self, selection: &Selection) -> Result<Vec<ListedRow>, Error> {
        let rows = self.rows_at(selection)?;
        self.read(|open| ListedRow::all(open, rows.into_iter()))
    }

    pub fn guess(&self, row: usize) -> Result<Guess, Error> {
        let (document, guess, examples) = self.read(|open| {
            let (document, outcome, history) = (open.document(row)?, open.shown()?, open.history());
            if open.hides_guesses() || open.hidden_documents().contains(&document) {
                return Err(Error::GuessIsHidden);
            }
            let labels = Labels {
                pool: open.pool(),
                effect: history.effect(),
                outcome: outcome.as_deref(),
                hidden: &[],
            };
            let guess = labels.guess(document).ok_or(Error::NoModelYet)?;
            let supports = |&(other, label): &(DocumentId, tagalong_learn::Label)| {
                let shares = label.classes().any(|class| guess.label.contains(class));
                other.index() != document && (shares || label == guess.label)
            };
            let examples = history.ledger().labelled().filter(supports).map(|(other, _)| other);
            Ok((document, guess, Vec::from_iter(examples)))
        })?;
        let likeness = self.basis()?.features.likeness(DocumentId::at(document), &examples);
        let mut nearest =
            Vec::from_iter(likeness.into_iter().zip(examples).filter(|one| one.0 > 0.0));
        nearest.sort_by(|a, b| b.0.total_cmp(&a.0));
        let neighbours = self.read(|open| {
            let rows =
                nearest.iter().take(NEIGHBOURS).map(|one| open.pool().first_row(one.1).index());
            ListedRow::all(open, rows)
        })?;
        Ok(Guess { label: places(guess.label), confidence: guess.confidence, neighbours })
    }
}
