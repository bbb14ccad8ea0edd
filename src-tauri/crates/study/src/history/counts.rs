//! How many rows have a label that the machine did not give. Worked out once for each step.

use tagalong_learn::Pool;

use super::History;

#[derive(Debug, Clone, Default)]
pub struct Counts {
    /// Rows with a label of their own, and how many of those have each class.
    pub given: usize,
    pub by_class: Vec<usize>,
    /// Rows with text that have none.
    pub unread: usize,
    /// Of those, the ones that take their document's label, and the ones that take a selection's.
    pub copies: usize,
    pub bulk: usize,
}

impl Counts {
    pub(super) fn of(history: &History, pool: &Pool) -> Self {
        let (ledger, by_class) = (history.ledger(), vec![0; history.book().count()]);
        let mut counts = Self { by_class, unread: ledger.unread_rows(pool), ..Self::default() };
        let is_shared = |document| history.shared_label(document).is_some();
        let shared = ledger.labelled().map(|(document, _)| document).filter(|&d| is_shared(d));
        counts.bulk = ledger.ever_in_bulk().map(|document| pool.copies(document)).sum();
        for document in shared {
            counts.copies += pool.copies(document);
            counts.bulk -= ledger.bulk_label(document).map_or(0, |_| pool.copies(document));
        }
        for (row, given) in history.effect().all_given(pool) {
            counts.given += 1;
            given.label.classes().for_each(|class| counts.by_class[class] += 1);
            match pool.document(row) {
                Some(document) if is_shared(document) => counts.copies -= 1,
                Some(document) if ledger.bulk_label(document).is_some() => counts.bulk -= 1,
                _ => {}
            }
        }
        counts
    }
}
