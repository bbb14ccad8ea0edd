//! When a random check is due and which row it is. This needs no model, so the next document
//! can be named at once, whatever a refit is doing.

use std::collections::HashSet;
use std::sync::Arc;

use tagalong_ids::{DocumentId, RowId};

use crate::order::Order;
use crate::{Ledger, Occurrence, Pool, Reason, Task};

/// The estimate needs this many checks, and a label for this many of them.
const FIRST_CHECKS: usize = 10;
const FIRST_ANSWERS: usize = 5;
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

/// How the rows have grown since the first file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Additions {
    /// How often the checks have begun afresh.
    pub restarts: usize,
    /// The rows before the last file's.
    pub older: usize,
    /// The first rows, if they were locked when more came. The loop leaves them alone.
    pub closed: usize,
}

#[derive(Debug)]
pub struct Schedule {
    pool: Arc<Pool>,
    /// Its rows that the loop works on, and those of the last file if they are only some of these.
    open: Arc<Pool>,
    newest: Option<Pool>,
    additions: Additions,
    seed: u64,
    /// The open rows with text, in the order in which they are drawn.
    draws: Vec<u32>,
}

/// What the estimate rests on.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Sample {
    /// The documents that had no label when a row of theirs was drawn. That includes any parked one
    /// that the draw passed over: leaving out those that the person found hard would flatter.
    pub documents: Vec<DocumentId>,
    /// For each copy that was drawn, whether its document's label is right, unless it was parked.
    pub copies: Vec<Option<bool>>,
}

impl Schedule {
    pub fn new(pool: Arc<Pool>, seed: u64) -> Self {
        Self::for_task(pool, seed, Task::SingleLabel, Additions::default())
    }

    /// There are no checks when a class is to be found: a random document would seldom be of it.
    /// Each addition of rows brings a new order, since the old rows at the head of the
    /// last have all been read, and the next checks would fall on new rows alone.
    pub fn for_task(pool: Arc<Pool>, seed: u64, task: Task, additions: Additions) -> Self {
        let Additions { restarts, older, closed } = additions;
        let open = if closed > 0 { Arc::new(pool.since(RowId::at(closed))) } else { pool.clone() };
        let newest = (older > closed).then(|| pool.since(RowId::at(older)));
        let mut draws = match task {
            Task::Search(_) => Vec::new(),
            Task::SingleLabel | Task::MultiLabel => {
                open.occurrences().map(|at| at.row.index() as u32).collect()
            }
        };
        let order = seed ^ (restarts as u64) << 32;
        draws.sort_by_cached_key(|&row| Order::Checks.key(order, row as usize));
        Self { pool, open, newest, additions, seed, draws }
    }

    fn draws(&self) -> impl Iterator<Item = Occurrence> {
        self.draws.iter().filter_map(|&row| self.pool.occurrence(RowId::at(row as usize)))
    }

    /// The rows that the random checks to come will be, but for any that are read first.
    pub fn next_checks(&self, ledger: &Ledger) -> impl Iterator<Item = Occurrence> {
        self.draws().filter(|&Occurrence { row, document }| {
            let is_open = !ledger.contains(document) && ledger.is_in_own_part(document);
            row.index() >= ledger.locked_rows()
                && ledger.reading(row).is_none()
                && (is_open || ledger.label(document).is_some())
        })
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub(crate) fn shared_pool(&self) -> Arc<Pool> {
        self.pool.clone()
    }

    /// The rows that are asked about and checked, and that the figures of quality describe.
    pub fn open(&self) -> &Pool {
        &self.open
    }

    /// The rows of the last file, unless they are all that are open.
    pub fn newest(&self) -> Option<&Pool> {
        self.newest.as_ref()
    }

    pub(crate) fn first_open(&self) -> RowId {
        RowId::at(self.additions.closed)
    }

    /// The first row of the last file, unless that is the only one.
    pub fn first_new(&self) -> Option<RowId> {
        (self.additions.older > 0).then(|| RowId::at(self.additions.older))
    }

    /// Whether a document can be asked about without touching a row that is locked.
    pub fn is_unlocked(&self, document: DocumentId, ledger: &Ledger) -> bool {
        self.open.copies(document) > 0
            && self.open.first_row(document).index() >= ledger.locked_rows()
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
        let again = again.filter_map(|p| {
            let row = ledger.representative(p.document)?;
            (row.index() >= ledger.locked_rows()).then_some(Ask { row, reason: p.reason })
        });
        let (own, others): (Vec<&Pick>, Vec<_>) = picks
            .iter()
            .filter(|pick| self.is_unlocked(pick.document, ledger))
            .partition(|pick| ledger.is_in_own_part(pick.document));
        let (mut draws, mut picks) = (self.next_checks(ledger), own.into_iter().chain(others));
        let (mut queued_rows, mut queued) = (HashSet::new(), HashSet::<DocumentId>::new());
        let mut checks = ledger.checks();
        let asks = (ledger.turns() + 1..).map_while(|turn| {
            let is_due = checks < checks_due(turn)
                && ledger.decided() + queued.len() < self.pool.documents();
            let check = is_due.then(|| draws.find(|at| !queued_rows.contains(&at.row))).flatten();
            checks += usize::from(check.is_some());
            let (at, reason) = check.map(|at| (at, Reason::Check)).or_else(|| {
                let pick = picks
                    .find(|p| !ledger.contains(p.document) && !queued.contains(&p.document))?;
                Some((self.open.first(pick.document), pick.reason))
            })?;
            queued_rows.insert(at.row);
            queued.extend(Some(at.document).filter(|&document| !ledger.contains(document)));
            Some(Ask { row: at.row, reason })
        });
        again.chain(asks).take(count).collect()
    }

    /// The next `count` documents of a random sample of those that are undecided.
    pub fn random_sample(&self, ledger: &Ledger, count: usize) -> Vec<Ask> {
        let undecided = self.pool.document_ids().filter(|&document| !ledger.contains(document));
        let mut rows = Vec::from_iter(undecided.map(|document| self.pool.first_row(document)));
        let order = self.seed ^ (self.additions.restarts as u64) << 32;
        rows.sort_by_cached_key(|row| Order::Checks.key(order, row.index()));
        rows.into_iter().take(count).map(|row| Ask { row, reason: Reason::Check }).collect()
    }

    /// `count` of these documents, at random, for a colleague to label as well.
    pub fn for_colleague(&self, mut documents: Vec<DocumentId>, count: usize) -> Vec<DocumentId> {
        documents.sort_by_cached_key(|&document| Order::Colleague.key(self.seed, document.index()));
        documents.truncate(count);
        documents
    }

    pub fn has_checks_enough(ledger: &Ledger) -> bool {
        Self::turns_to_estimate(ledger) == 0
    }

    /// How many more documents the person must see before there are checks enough for an estimate.
    pub fn turns_to_estimate(ledger: &Ledger) -> usize {
        let missing = (FIRST_CHECKS.saturating_sub(ledger.checks()))
            .max(FIRST_ANSWERS.saturating_sub(ledger.answered_checks()));
        let wanted = ledger.checks() + missing;
        let is_enough =
            |&turns: &usize| missing == 0 || checks_due(ledger.turns() + turns) >= wanted;
        (missing..).find(is_enough).unwrap_or(missing)
    }

    /// The part of it that lies in `rows`.
    pub(crate) fn sample(&self, ledger: &Ledger, rows: &Pool) -> Sample {
        let (mut sample, mut to_find) = (Sample::default(), ledger.checks());
        for Occurrence { row, document } in self.draws() {
            if to_find == 0 {
                break;
            }
            let check = ledger.reading(row).filter(|reading| reading.is_check);
            to_find -= usize::from(check.is_some());
            match (check, ledger.label(document)) {
                _ if rows.document(row).is_none() => {}
                (Some(check), Some(label)) if ledger.representative(document) != Some(row) => {
                    sample.copies.push(check.label.map(|own| own == label));
                }
                (Some(_), Some(_)) => sample.documents.push(document),
                (_, None) if ledger.contains(document) => sample.documents.push(document),
                _ => {}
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
    use crate::testing::{distinct_pool, nth};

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
    fn copies_are_drawn_as_often_as_other_rows_and_judge_their_documents_label() {
        // The first half of the rows have one text.
        let pool = Arc::new(
            Pool::new((0..4000u32).map(|row| Some(row.saturating_sub(1999))).collect()).unwrap(),
        );
        let (schedule, mut ledger) = (Schedule::new(pool.clone(), 5), Ledger::default());
        for Ask { row, reason } in schedule.queue(&ledger, &picks(2001), 1930) {
            ledger.record(pool.occurrence(row).unwrap(), Some(Label::of(row.index() % 2)), reason);
        }
        let Sample { documents, copies } = schedule.sample(&ledger, schedule.pool());
        assert_eq!(documents.len() + copies.len(), 200);
        let right = copies.iter().filter(|&&right| right == Some(true)).count();
        assert!(copies.len() > 100 && (0.4..0.6).contains(&(right as f64 / copies.len() as f64)));
        assert_eq!(ledger.label(DocumentId::at(0)), Some(Label::of(0)));
    }

    #[test]
    fn after_rows_are_added_the_checks_fall_on_old_and_new_alike_unless_the_old_are_locked() {
        let mut ledger = Ledger::default();
        for ask in Schedule::new(distinct_pool(1000), 2).queue(&ledger, &picks(1000), 330) {
            ledger.record(nth(ask.row.index()), Some(Label::of(0)), ask.reason);
        }
        ledger.add_rows();
        let on_old_rows = |closed| {
            let additions = Additions { restarts: 1, older: 1000, closed };
            let grown = Schedule::for_task(distinct_pool(2000), 2, Task::SingleLabel, additions);
            grown.next_checks(&ledger).take(40).filter(|at| at.row.index() < 1000).count()
        };
        assert!((9..=23).contains(&on_old_rows(0)) && on_old_rows(1000) == 0);
    }

    #[test]
    fn checks_that_are_put_aside_put_the_estimate_off() {
        let mut ledger = Ledger::default();
        for ask in Schedule::new(distinct_pool(99), 2).queue(&ledger, &picks(99), 30) {
            let label = (ask.reason != Reason::Check).then_some(Label::of(0));
            ledger.record(nth(ask.row.index()), label, ask.reason);
        }
        assert_eq!(Schedule::turns_to_estimate(&ledger), 50);
    }

    #[test]
    fn a_queue_is_what_asking_one_at_a_time_gives_and_empties_the_pool() {
        let (schedule, picks) = (Schedule::new(distinct_pool(45), 7), picks(45));
        let whole = schedule.queue(&Ledger::default(), &picks, 100);
        let mut ledger = Ledger::default();
        for ask in &whole {
            assert_eq!(schedule.queue(&ledger, &picks, 1), [*ask]);
            let row = ask.row.index();
            ledger.record(nth(row), (row % 4 != 0).then_some(Label::of(0)), ask.reason);
        }
        assert_eq!(ledger.decided(), 45);
        assert_eq!(whole.len(), 45);
    }

    #[test]
    fn checks_missed_by_choosing_rows_are_made_up_and_imports_owe_none() {
        let schedule = Schedule::new(distinct_pool(500), 1);
        for (reason, owed) in [(Reason::Chosen, 4), (Reason::Imported, 0)] {
            let mut ledger = Ledger::default();
            (0..9).for_each(|document| ledger.record(nth(document), Some(Label::of(0)), reason));
            let queue = schedule.queue(&ledger, &picks(500), 9);
            assert_eq!(queue.iter().take_while(|ask| ask.reason == Reason::Check).count(), owed);
        }
    }

    #[test]
    fn a_text_is_drawn_in_proportion_to_its_rows() {
        let rows = (0..100u32).map(|row| Some(row.saturating_sub(49))).collect();
        let pool = Arc::new(Pool::new(rows).unwrap());
        let common = (0..400).filter(|&seed| Schedule::new(pool.clone(), seed).draws[0] < 50);
        assert!((170..230).contains(&common.count()));
    }

    #[test]
    fn a_parked_document_that_the_draw_passed_joins_the_sample() {
        let schedule = Schedule::new(distinct_pool(50), 3);
        let drawn = Vec::from_iter(schedule.draws());
        let mut ledger = Ledger::default();
        ledger.record(drawn[0], None, Reason::Strategy);
        ledger.record(drawn[1], Some(Label::of(0)), Reason::Strategy);
        ledger.record(drawn[2], Some(Label::of(0)), Reason::Check);
        ledger.record(drawn[9], None, Reason::Strategy);
        assert_eq!(
            schedule.sample(&ledger, schedule.pool()).documents,
            [drawn[0].document, drawn[2].document]
        );
    }
}
