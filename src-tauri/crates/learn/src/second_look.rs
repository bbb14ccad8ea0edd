//! Random checks that may have been slips, to be labelled once more without the machine's help.
//!
//! A slip in a check counts as the machine's mistake, and pulls the estimate down. Showing the machine's
//! label would pull it up instead, and so would asking only where the machine disagrees. So as many
//! undisputed checks are mixed in, each is asked about once, and the second label stands.

use std::collections::HashSet;

use tagalong_ids::{DocumentId, RowId};

use crate::order::Order;
use crate::{HeldOut, Ledger};

/// Where the machine is less sure, a second label would more often join it in a mistake.
const CONFIDENT: f32 = 0.7;
/// The latest decisions are still fresh in the person's mind.
const FRESH: usize = 20;

/// In a random order. `confidence` has one for each document.
pub fn second_looks(held_out: &[HeldOut], confidence: &[f32], ledger: &Ledger) -> Vec<RowId> {
    let older = &ledger.entries()[..ledger.decided().saturating_sub(FRESH)];
    let is_disputed = |held: &&HeldOut| {
        confidence[held.document] >= CONFIDENT
            && ledger.label(held.document) != Some(held.predicted)
    };
    let disputed: HashSet<DocumentId> =
        held_out.iter().filter(is_disputed).map(|held| held.document).collect();
    let open = older.iter().filter(|one| one.is_check() && one.label.is_some() && !one.relabelled);
    let (mut chosen, mut others): (Vec<_>, Vec<_>) =
        open.partition(|entry| disputed.contains(&entry.document));
    others.sort_by_key(|entry| Order::SecondLook.key(0, entry.row.index()));
    chosen.extend(others.into_iter().take(chosen.len()));
    chosen.sort_by_key(|entry| Order::SecondLook.key(1, entry.row.index()));
    chosen.into_iter().map(|entry| entry.row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::nth;
    use crate::{Label, Reason};

    #[test]
    fn a_check_that_a_sure_machine_disputes_is_offered_once_beside_one_that_it_does_not() {
        let (mut ledger, mut confidence) = (Ledger::default(), [0.9; 60]);
        let reason = |document| if document % 2 == 0 { Reason::Check } else { Reason::Strategy };
        (0..60).for_each(|d| ledger.record(nth(d), Some(Label::of(0)), reason(d)));
        // Of these, 7 is no check, the machine is unsure of 10, and 58 is too fresh.
        let held_out = Vec::from_iter((0..60).map(|d| HeldOut {
            document: DocumentId::at(d),
            predicted: Label::of([4, 7, 10, 58].contains(&d).into()),
            dispute: 0.0,
        }));
        confidence[10] = 0.5;
        let rows = second_looks(&held_out, &confidence, &ledger);
        assert!(rows.len() == 2 && rows.contains(&RowId::at(4)), "{rows:?}");
        assert!(rows.iter().all(|&row| ledger.was_drawn(row) && row.index() < 40));
        ledger.record(nth(4), Some(Label::of(0)), Reason::Chosen);
        assert_eq!(second_looks(&held_out, &confidence, &ledger), []);
    }
}
