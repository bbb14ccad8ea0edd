//! Which of the machine's labels stay out of the window's sight, so that checks are fair.
//!
//! The rows that checks will draw depend on no model, so they are known beforehand.

use std::collections::HashSet;

use tagalong_ids::DocumentId;
use tagalong_learn::{Ask, Design, Reason};

use crate::quality::Quality;
use crate::{Capability, Study};

/// The random checks of the next thousand labels, and a final check of the largest usual size.
const RANDOM_CHECKS: usize = 100;
const FINAL_CHECK: usize = 400;

pub(crate) enum Withheld {
    /// In a blind sample, and during a final check.
    All,
    Documents(HashSet<DocumentId>),
}

impl Withheld {
    pub fn none() -> Self {
        Self::Documents(HashSet::new())
    }

    /// The checks that have been asked and not answered, or are being asked again.
    pub fn asked(study: &Study) -> Self {
        let (question, ledger) = (study.question(), study.question().ledger());
        if question.history().is_checking() || question.is_blind() {
            return Self::All;
        }
        let is_check = |ask: &Ask| ask.reason == Reason::Check || ledger.was_drawn(ask.row);
        let showing = study.queue().showing().filter(is_check).map(|ask| ask.row);
        let parked =
            ledger.parked().into_iter().map(|at| at.row).filter(|&row| ledger.was_drawn(row));
        Self::Documents(
            parked.chain(showing).filter_map(|row| question.pool().document(row)).collect(),
        )
    }

    /// Those, and until a target is met the checks to come. Of a small corpus, that is at most a
    /// tenth for the random checks and a fifth for the final one.
    pub fn asked_and_coming(study: &Study) -> Self {
        let (question, mut withheld) = (study.question(), Self::asked(study));
        let (pool, ledger, unread) =
            (question.schedule.open(), question.ledger(), question.open_unread());
        let is_met = matches!(Quality::of(question), Quality::Checked { met: true, .. });
        if let (Self::Documents(documents), false) = (&mut withheld, is_met)
            && question.task().allows(Capability::FinalCheck)
        {
            let random = question.schedule.next_checks(ledger).take(RANDOM_CHECKS.min(unread / 10));
            let draw = (
                question.schedule.seed(),
                question.history().next_check(),
                FINAL_CHECK.min(unread / 5),
            );
            let rows = random.map(|at| at.row).chain(Design::rows(pool, ledger, draw));
            documents.extend(rows.filter_map(|row| pool.document(row)));
        }
        withheld
    }

    pub fn has(&self, document: DocumentId) -> bool {
        match self {
            Self::All => true,
            Self::Documents(documents) => documents.contains(&document),
        }
    }
}
