//! The log as it stands after undos and redos, and the codebook and final checks that it holds.

mod effect;
mod opinions;
mod saved;

use std::sync::Arc;

use tagalong_ids::EventId;
use tagalong_learn::{FinalCheck, Ledger, Pool};
use tagalong_project::{Change, ClassEdit, Event, Reason};

pub use effect::{Effect, Origin};
pub(crate) use saved::{Sets, learn_reason, saved_design, saved_reason};

use crate::Codebook;

/// Why an event does not fit the rows that were read when the project opened.
pub(crate) enum Misfit {
    MoreRows,
    StrayRow,
}

/// A final check that was begun.
#[derive(Clone)]
pub struct Attempt {
    pub event: EventId,
    pub check: FinalCheck,
    /// Whether any of its rows was ever decided. No undo takes back what the person has seen.
    pub touched: bool,
    /// The classes as they were then, in which its labels are.
    pub book: Arc<Codebook>,
}

#[derive(Clone)]
pub struct History {
    first_book: Arc<Codebook>,
    book: Arc<Codebook>,
    /// The events that stand.
    steps: Vec<Arc<Event>>,
    /// Those that Redo would bring back, the next one last.
    undone: Vec<Arc<Event>>,
    seen: EventId,
    /// The rows that there were at that event.
    rows: usize,
    effect: Effect,
    /// Every final check begun, even if that has been undone.
    attempts: Vec<Attempt>,
    /// The one that nothing but its own rows has followed.
    current: Option<usize>,
}

impl History {
    pub(crate) fn new(book: Arc<Codebook>) -> Self {
        Self {
            first_book: book.clone(),
            book,
            steps: Vec::new(),
            undone: Vec::new(),
            seen: EventId::default(),
            rows: 0,
            effect: Effect::default(),
            attempts: Vec::new(),
            current: None,
        }
    }

    /// The last event that it has taken in.
    pub(crate) fn seen(&self) -> EventId {
        self.seen
    }

    /// Takes in the events that have been logged since, by this program or another.
    pub(crate) fn catch_up(&mut self, events: Vec<Event>, pool: &Pool) -> Result<(), Misfit> {
        let mut folded = self.steps.len();
        let read = events.into_iter().try_for_each(|event| {
            let id = event.id;
            // An earlier label may mean something else after any of these.
            if matches!(event.change, Change::Undo(_) | Change::Redo(_) | Change::Classes(_)) {
                folded = 0;
            }
            self.take(event, pool)?;
            self.seen = id;
            Ok(())
        });
        if folded == 0 {
            (self.effect, self.current) = Default::default();
            self.attempts.iter_mut().for_each(|attempt| attempt.check.forget_answers());
        }
        for step in folded..self.steps.len() {
            self.follow_check(step, pool);
            if self.effect.take(&self.steps[step], &self.book, pool) {
                self.current = None;
            }
        }
        read
    }

    fn take(&mut self, event: Event, pool: &Pool) -> Result<(), Misfit> {
        let without = |events: &mut Vec<Arc<Event>>, id| {
            Some(events.remove(events.iter().rposition(|event| event.id == id)?))
        };
        match event.change {
            Change::Undo(id) => {
                let step = without(&mut self.steps, id);
                if step.as_ref().is_some_and(|step| matches!(step.change, Change::Classes(_))) {
                    self.book = self.steps.iter().fold(self.first_book.clone(), edited);
                }
                self.undone.extend(step);
                return Ok(());
            }
            Change::Redo(id) => {
                without(&mut self.undone, id).into_iter().for_each(|step| self.push(step));
                return Ok(());
            }
            Change::Import { rows, .. } if rows > pool.rows() => return Err(Misfit::MoreRows),
            Change::Import { rows, .. } => self.rows = rows,
            Change::BeginCheck(ref design) => {
                let (book, then) = (self.book.clone(), pool.before(self.rows));
                let check = saved::design(design, &book).and_then(|d| FinalCheck::new(d, &then?));
                let check = check.ok_or(Misfit::StrayRow)?;
                self.attempts.push(Attempt { event: event.id, check, touched: false, book });
            }
            _ => {}
        }
        for decision in event.change.decisions() {
            if decision.row.index() >= pool.rows() {
                return Err(Misfit::StrayRow);
            }
            if let Some((last, document)) =
                self.attempts.last_mut().zip(pool.document(decision.row))
            {
                last.touched |= last.check.has(document);
            }
        }
        self.undone.clear();
        self.push(Arc::new(event));
        Ok(())
    }

    fn push(&mut self, step: Arc<Event>) {
        self.book = edited(self.book.clone(), &step);
        self.steps.push(step);
    }

    /// Begins, answers or ends a final check.
    fn follow_check(&mut self, step: usize, pool: &Pool) {
        let Event { id, change } = &*self.steps[step];
        match (change, self.current) {
            (Change::BeginCheck(_), _) => {
                self.current = self.attempts.iter().position(|attempt| attempt.event == *id);
            }
            (Change::Decide(decisions), Some(index)) => {
                let Attempt { check, book, .. } = &mut self.attempts[index];
                for decision in decisions {
                    // The others were given in sight of some label, so they are no answer.
                    let is_blind = matches!(decision.reason, Reason::Final | Reason::Chosen);
                    match pool.document(decision.row).filter(|&d| is_blind && check.has(d)) {
                        Some(document) => check.record(
                            document,
                            decision.classes.as_ref().and_then(|c| book.label(c)),
                        ),
                        None => self.current = None,
                    }
                }
            }
            (Change::Classes(ClassEdit::Change(_)) | Change::Merge { .. }, _) => {}
            _ => self.current = None,
        }
    }

    pub fn book(&self) -> &Arc<Codebook> {
        &self.book
    }

    pub fn effect(&self) -> &Effect {
        &self.effect
    }

    pub fn ledger(&self) -> &Ledger {
        &self.effect.ledger
    }

    pub fn steps(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().map(|step| &**step)
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The final check that is under way, or complete and not out of date.
    pub fn standing_check(&self) -> Option<&Attempt> {
        self.current.map(|index| &self.attempts[index])
    }

    pub fn is_checking(&self) -> bool {
        self.standing_check().is_some_and(|attempt| !attempt.check.is_complete())
    }

    /// The number that a check begun now would have.
    pub fn next_check(&self) -> usize {
        1 + self.attempts.iter().filter(|attempt| attempt.touched).count()
    }

    /// The last step. Undo takes steps back newest first, so a tip that still stands vouches for
    /// the whole log up to it.
    pub fn tip(&self) -> EventId {
        self.steps.last().map_or_else(EventId::default, |step| step.id)
    }

    pub fn stands(&self, tip: EventId) -> bool {
        tip == EventId::default() || self.steps.binary_search_by_key(&tip, |step| step.id).is_ok()
    }

    /// What Undo would take back: the tip, unless that is an import.
    pub fn undoable(&self) -> Option<&Event> {
        self.steps.last().map(|step| &**step).filter(|s| !matches!(s.change, Change::Import { .. }))
    }

    pub fn redoable(&self) -> Option<&Event> {
        self.undone.last().map(|step| &**step)
    }
}

fn edited(book: Arc<Codebook>, step: &Arc<Event>) -> Arc<Codebook> {
    let Change::Classes(edit) = &step.change else { return book };
    // Two windows can each make an edit that rules out the other's.
    book.edited(edit).map_or(book, Arc::new)
}
