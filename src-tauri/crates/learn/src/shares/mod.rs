//! Each class's share of the rows, though most of them are unread.
//!
//! A row that was read counts for itself. An unread one counts with its probabilities, and what is
//! known of those comes from the *evidence*: the documents that the loop asked about, each with the
//! probabilities that it would have had unread. The loop picks by the texts alone, so its picks speak
//! for the model. A person picks by the class, so theirs do not.

mod difference;
mod offset;
mod table;

use std::sync::Arc;

use tagalong_ids::{DocumentId, RowId};

pub use difference::{Difference, differences};
pub use table::{Cell, Group, Groups};

use crate::matrix::add_scaled;
use crate::{Label, Ledger, Matrix, Pool, Reason, Schedule, Task};

/// With fewer random rows than this, nothing is said of the unread.
const FEWEST_DRAWN: usize = 10;

/// What a model expects, with a column for each class of the codebook.
pub(crate) struct Expected {
    pub probabilities: Matrix,
    /// As good for a sum as they are, or better, but not for any one document.
    pub for_sums: Matrix,
}

/// A document that the loop asked about.
struct Evidence {
    row: RowId,
    label: Label,
    /// Whether it was drawn at random, and if so, whether from today's rows.
    drawn: Option<bool>,
    probabilities: Vec<f32>,
    for_sums: Vec<f32>,
}

pub struct Shares {
    task: Task,
    classes: usize,
    pool: Arc<Pool>,
    /// The label that each row has of its own.
    read: Vec<Option<Label>>,
    /// For each document, how many labels stand behind what is expected of its unread rows.
    readings: Vec<u32>,
    /// The first row that today's checks are drawn from, and the first of the last file added.
    first_open: RowId,
    first_new: Option<RowId>,
    /// `None` if too little is known of the model's errors.
    expected: Option<Expected>,
    evidence: Vec<Evidence>,
    /// Each row that a person chose, with how far its label exceeds its probabilities, class by class.
    chosen: Vec<(RowId, Vec<f32>)>,
}

impl Shares {
    /// Of the rows that were read. It says nothing of a group that has others.
    pub fn without_model(schedule: &Schedule, ledger: &Ledger, classes: usize, task: Task) -> Self {
        let pool = schedule.shared_pool();
        let (mut read, mut readings) = (vec![None; pool.rows()], vec![0; pool.documents()]);
        for (at, label) in ledger.own_labels() {
            (read[at.row], readings[at.document]) = (Some(label), readings[at.document] + 1);
        }
        let (first_open, first_new) = (schedule.first_open(), schedule.first_new());
        let (expected, evidence, chosen) = (None, Vec::new(), Vec::new());
        Self {
            task,
            classes,
            pool,
            read,
            readings,
            first_open,
            first_new,
            expected,
            evidence,
            chosen,
        }
    }

    /// Whether there are random rows enough for a model to be worth fitting.
    pub fn can_be_estimated(ledger: &Ledger) -> bool {
        ledger.own_labels().filter(|(at, _)| ledger.was_drawn(at.row)).count() >= FEWEST_DRAWN
    }

    /// `expected` has each document as if it were unread. `asked` are those that are evidence, and
    /// `as_asked` has a row for each.
    pub(crate) fn with_model(
        mut self,
        mut expected: Expected,
        asked: &[DocumentId],
        as_asked: Expected,
        ledger: &Ledger,
    ) -> Self {
        let classes = self.classes;
        let indicator =
            |label: Label| Vec::from_iter((0..classes).map(|c| label.contains(c).into()));
        let excess = |(document, label): (DocumentId, Label)| {
            let mut excess = indicator(label);
            add_scaled(&mut excess, -1.0, expected.probabilities.row(document.index()));
            Some((ledger.representative(document).filter(|_| ledger.was_chosen(document))?, excess))
        };
        self.chosen = ledger.labelled().filter_map(excess).collect();
        // A text's labels are weighed with the model's word, which counts as one more. So does a selection's.
        let weigh = |row: &mut [f32], label: Label, earlier: u32| {
            let share = 1.0 / (earlier + 2) as f32;
            row.iter_mut().for_each(|p| *p *= 1.0 - share);
            add_scaled(row, share, &indicator(label));
        };
        self.readings.fill(0);
        let read = self.pool.occurrences().filter_map(|at| Some((at.document, self.read[at.row]?)));
        for (document, label) in read.chain(ledger.bulk()) {
            for all in [&mut expected.probabilities, &mut expected.for_sums] {
                weigh(all.row_mut(document.index()), label, self.readings[document]);
            }
            self.readings[document] += 1;
        }
        let evidence = |(place, &document): (usize, &DocumentId)| {
            let entry = ledger.entry(document)?;
            let [probabilities, for_sums] =
                [&as_asked.probabilities, &as_asked.for_sums].map(|all| {
                    let mut own = all.row(place).to_vec();
                    ledger.bulk_label(document).inspect(|&label| weigh(&mut own, label, 0));
                    own
                });
            let drawn =
                matches!(entry.reason, Reason::Check | Reason::Final).then_some(!entry.superseded);
            Some(Evidence { row: entry.row, label: entry.label?, drawn, probabilities, for_sums })
        };
        self.evidence = asked.iter().enumerate().filter_map(evidence).collect();
        Self { expected: Some(expected), ..self }
    }

    pub(crate) fn classes(&self) -> usize {
        self.classes
    }

    /// The documents that the loop asked about, and how many of those were drawn at random.
    pub fn evidence(&self) -> [usize; 2] {
        [self.evidence.len(), self.evidence.iter().filter(|one| one.drawn.is_some()).count()]
    }
}

#[cfg(test)]
mod tests;
