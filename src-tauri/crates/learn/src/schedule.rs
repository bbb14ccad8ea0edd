//! When a random check is due and which row it is. This needs no model, so the next document
//! can be named at once, whatever a refit is doing.

use std::collections::HashSet;
use std::sync::Arc;

use tagalong_ids::{DocumentId, RowId};

use crate::order::Order;
use crate::{Ledger, Pool, Reason, Task};

/// The estimate needs this many checks.
pub(crate) const FIRST_CHECKS: usize = 10;
const EARLY_SPACING: usize = 3;
const LATER_SPACING: usize = 10;
const EARLY_TURNS: usize = FIRST_CHECKS * EARLY_SPACING;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pick {
    pub document: DocumentId,
    pub reason: Reason,
}

/// A row to put before the person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ask {
    pub row: RowId,
    pub reason: Reason,
}

#[derive(Debug)]
pub struct Schedule {
    pool: Arc<Pool>,
    seed: u64,
    /// `(row, document)` in the order of hash(seed, row), each document at its first draw only.
    draws: Vec<(u32, u32)>,
}

impl Schedule {
    pub fn new(pool: Arc<Pool>, seed: u64) -> Self {
        let mut draws: Vec<(u32, u32)> = pool
            .row_ids()
            .filter_map(|row| Some((row.index() as u32, pool.document(row)?.index() as u32)))
            .collect();
        draws.sort_by_cached_key(|&(row, _)| Order::Checks.key(seed, row as usize));
        let mut drawn = vec![false; pool.documents()];
        draws.retain(|&(_, document)| !std::mem::replace(&mut drawn[document as usize], true));
        Self { pool, seed, draws }
    }

    /// There are no checks when a class is to be found: a random document would seldom be of it.
    pub fn for_task(pool: Arc<Pool>, seed: u64, task: Task) -> Self {
        match task {
            Task::Search(_) => Self { pool, seed, draws: Vec::new() },
            Task::SingleLabel | Task::MultiLabel => Self::new(pool, seed),
        }
    }

    fn draws(&self) -> impl Iterator<Item = (RowId, DocumentId)> {
        self.draws.iter().map(|&(row, d)| (RowId::at(row as usize), DocumentId::at(d as usize)))
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The next `count` rows: `picks`, less those decided since they were made, with the checks
    /// in their turns. Shorter if the picks or the pool run out.
    pub fn queue(&self, ledger: &Ledger, picks: &[Pick], count: usize) -> Vec<Ask> {
        let (again, picks) = picks.split_at(picks.partition_point(|p| p.reason == Reason::Again));
        let mut repeated = HashSet::new();
        let again = again.iter().filter(|pick| {
            ledger.before_new_classes(pick.document).is_some() && repeated.insert(pick.document)
        });
        let again = again.map(|p| Ask { row: self.pool.first_row(p.document), reason: p.reason });
        let (mut draws, mut picks) = (self.draws(), picks.iter());
        let mut queued = HashSet::new();
        let mut fresh =
            |document: DocumentId| !ledger.contains(document) && queued.insert(document);
        let mut checks = ledger.checks();
        let asks = (ledger.turns() + 1..).map_while(|turn| {
            if checks < checks_due(turn) && !self.draws.is_empty() {
                checks += 1;
                let (row, _) = draws.find(|&(_, document)| fresh(document))?;
                Some(Ask { row, reason: Reason::Check })
            } else {
                let pick = picks.find(|pick| fresh(pick.document))?;
                Some(Ask { row: self.pool.first_row(pick.document), reason: pick.reason })
            }
        });
        again.chain(asks).take(count).collect()
    }

    /// `count` of these documents, at random, for a colleague to label as well.
    pub fn for_colleague(&self, mut documents: Vec<DocumentId>, count: usize) -> Vec<DocumentId> {
        documents.sort_by_cached_key(|&document| Order::Colleague.key(self.seed, document.index()));
        documents.truncate(count);
        documents
    }

    /// How many more documents the person must see before there are checks enough for an estimate.
    pub fn turns_to_estimate(ledger: &Ledger) -> usize {
        match FIRST_CHECKS.saturating_sub(ledger.checks()) {
            0 => 0,
            missing => missing.max(EARLY_TURNS.saturating_sub(ledger.turns())),
        }
    }

    /// The documents that the estimate rests on: the checks, and any parked document that the
    /// draw passed over. Those are still in the pool, and leaving out the ones that the person
    /// found hard would flatter the machine.
    pub(crate) fn sample(&self, ledger: &Ledger) -> Vec<DocumentId> {
        let mut sample = Vec::new();
        let mut to_find = ledger.checks();
        for (_, document) in self.draws() {
            if to_find == 0 {
                break;
            }
            if let Some(entry) = ledger.entry(document)
                && (entry.is_check() || entry.label.is_none())
            {
                to_find -= usize::from(entry.is_check());
                sample.push(entry.document);
            }
        }
        sample
    }
}

/// The number of checks among the first `turns` documents.
fn checks_due(turns: usize) -> usize {
    turns.min(EARLY_TURNS) / EARLY_SPACING + turns.saturating_sub(EARLY_TURNS) / LATER_SPACING
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Label;
    use crate::testing::distinct_pool;

    fn picks(documents: usize) -> Vec<Pick> {
        (0..documents)
            .map(DocumentId::at)
            .map(|document| Pick { document, reason: Reason::Strategy })
            .collect()
    }

    #[test]
    fn every_third_is_a_check_until_there_are_ten_and_then_every_tenth() {
        let queue = Schedule::new(distinct_pool(500), 1).queue(&Ledger::default(), &picks(500), 60);
        let turns: Vec<_> = (1..=60).filter(|t| queue[t - 1].reason == Reason::Check).collect();
        assert_eq!(turns, [3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 40, 50, 60]);
    }

    #[test]
    fn a_queue_is_what_asking_one_at_a_time_gives_and_empties_the_pool() {
        let (schedule, picks) = (Schedule::new(distinct_pool(45), 7), picks(45));
        let whole = schedule.queue(&Ledger::default(), &picks, 100);
        let mut ledger = Ledger::default();
        for ask in &whole {
            assert_eq!(schedule.queue(&ledger, &picks, 1), [*ask]);
            let row = ask.row.index();
            ledger.record(DocumentId::at(row), (row % 4 != 0).then_some(Label::of(0)), ask.reason);
        }
        assert_eq!(ledger.decided(), 45);
        assert_eq!(whole.len(), 45);
    }

    #[test]
    fn checks_missed_by_choosing_rows_are_made_up_and_imports_owe_none() {
        let schedule = Schedule::new(distinct_pool(500), 1);
        for (reason, owed) in [(Reason::Chosen, 4), (Reason::Imported, 0)] {
            let mut ledger = Ledger::default();
            (0..9).for_each(|document| {
                ledger.record(DocumentId::at(document), Some(Label::of(0)), reason)
            });
            let queue = schedule.queue(&ledger, &picks(500), 9);
            assert_eq!(queue.iter().take_while(|ask| ask.reason == Reason::Check).count(), owed);
        }
    }

    #[test]
    fn a_text_is_drawn_in_proportion_to_its_rows() {
        let rows = (0..100u32).map(|row| Some(row.saturating_sub(49))).collect();
        let pool = Arc::new(Pool::new(rows).unwrap());
        let common = (0..400).filter(|&seed| Schedule::new(pool.clone(), seed).draws[0].1 == 0);
        assert!((170..230).contains(&common.count()));
    }

    #[test]
    fn a_parked_document_that_the_draw_passed_joins_the_sample() {
        let schedule = Schedule::new(distinct_pool(50), 3);
        let drawn = Vec::from_iter(schedule.draws().map(|draw| draw.1));
        let mut ledger = Ledger::default();
        ledger.record(drawn[0], None, Reason::Strategy);
        ledger.record(drawn[1], Some(Label::of(0)), Reason::Strategy);
        ledger.record(drawn[2], Some(Label::of(0)), Reason::Check);
        ledger.record(drawn[9], None, Reason::Strategy);
        assert_eq!(schedule.sample(&ledger), [drawn[0], drawn[2]]);
    }
}
