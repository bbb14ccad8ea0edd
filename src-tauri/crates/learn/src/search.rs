//! Scores a simulated search for a rare class.

use tagalong_ids::DocumentId;

use crate::{Label, Ledger, Pool, StoppingTest};

/// The recall that a search is scored at, and that its stopping test aims for.
const RECALL: f64 = 0.95;

/// Shares of the rows with text. `None` if the run ended first.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Screening {
    /// The share read when 95% of the class had been found.
    pub read_for_recall: Option<f64>,
    /// The share read, and the true recall, when the stopping test fired.
    pub stop: Option<(f64, f64)>,
}

/// Follows a run that is finding a class, with the right answers in hand.
pub(crate) struct Search<'a> {
    sought: Label,
    pool: &'a Pool,
    answers: &'a [Option<Label>],
    /// In rows.
    wanted: usize,
    found: usize,
    read: usize,
    pub result: Screening,
}

impl<'a> Search<'a> {
    pub fn new(sought: Label, pool: &'a Pool, answers: &'a [Option<Label>]) -> Self {
        let rows = pool.row_ids().filter(|&row| pool.document(row).is_some());
        let wanted =
            rows.filter(|&row| answers[row].is_some_and(|own| own.overlaps(sought))).count();
        Self { sought, pool, answers, wanted, found: 0, read: 0, result: Screening::default() }
    }

    pub fn read(&mut self, document: DocumentId, ledger: &Ledger) {
        let Self { pool, answers, .. } = *self;
        let is_find =
            answers[pool.first_row(document)].is_some_and(|own| own.overlaps(self.sought));
        self.read += pool.copies(document);
        self.found += if is_find { pool.copies(document) } else { 0 };
        let share = self.read as f64 / pool.rows_with_text() as f64;
        let recall = (self.found as f64 / self.wanted as f64).min(1.0);
        if recall >= RECALL {
            self.result.read_for_recall.get_or_insert(share);
        }
        let fires = || StoppingTest::of(ledger, self.sought, pool.documents()).reaches(RECALL);
        if self.result.stop.is_none() && fires() {
            self.result.stop = Some((share, recall));
        }
    }

    pub fn is_over(&self) -> bool {
        self.result.read_for_recall.is_some() && self.result.stop.is_some()
    }
}
