//! The log as it stands after undos and redos, and the code book and final checks that it holds.

mod effect;
mod opinions;
mod saved;

use std::sync::Arc;

use tagalong_ids::DocumentId;
use tagalong_learn::{FinalCheck, Ledger, Pool};
use tagalong_project::{Change, ClassEdit, Event, EventId, Project, Reason};

pub(crate) use effect::{Effect, Origin};
pub(crate) use opinions::Opinions;
pub(crate) use saved::{Sets, learn_reason, saved_design, saved_reason};

use crate::Error;
use crate::classes::Codebook;
use crate::indexed::IndexedPool;

pub(crate) struct Attempt {
    pub event: EventId,
    pub check: FinalCheck,
    /// Whether any of its rows was ever decided. No undo takes back what the person has seen.
    pub touched: bool,
    /// The classes as they were then, in which its labels are.
    book: Arc<Codebook>,
}

pub(crate) struct History {
    first_book: Arc<Codebook>,
    book: Arc<Codebook>,
    /// The events that stand.
    steps: Vec<Event>,
    /// Those that Redo would bring back, the next one last.
    undone: Vec<Event>,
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
    pub fn new(book: Codebook) -> Self {
        let (steps, undone, seen, rows, effect, attempts, current) = Default::default();
        let book = Arc::new(book);
        Self {
            first_book: book.clone(),
            book,
            steps,
            undone,
            seen,
            rows,
            effect,
            attempts,
            current,
        }
    }

    /// Takes in what has been logged since last time, by this program or another.
    pub fn catch_up(&mut self, project: &Project, pool: &Pool) -> Result<(), Error> {
        let mut folded = self.steps.len();
        let read = project.events_after(self.seen)?.into_iter().try_for_each(|event| {
            let id = event.id;
            // An earlier label may mean something else after either of these.
            if matches!(event.change, Change::Undo(_) | Change::Redo(_) | Change::Classes(_)) {
                folded = 0;
            }
            self.take(event, project, pool)?;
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

    fn take(&mut self, event: Event, project: &Project, pool: &Pool) -> Result<(), Error> {
        let damaged = || Error::from(project.damaged("its log names a row that it lacks"));
        let without = |events: &mut Vec<Event>, id| {
            Some(events.remove(events.iter().rposition(|event: &Event| event.id == id)?))
        };
        match &event.change {
            Change::Undo(id) => self.undone.extend(without(&mut self.steps, *id)),
            Change::Redo(id) => self.steps.extend(without(&mut self.undone, *id)),
            Change::Import { rows, .. } if *rows > pool.rows() => return Err(Error::RowsWereAdded),
            Change::Import { rows, .. } => self.rows = *rows,
            Change::BeginCheck(design) => {
                let (book, then) = (self.book.clone(), pool.before(self.rows).ok_or_else(damaged)?);
                let check = saved::design(design, &book).and_then(|d| FinalCheck::new(d, &then));
                let check = check.ok_or_else(damaged)?;
                self.attempts.push(Attempt { event: event.id, check, touched: false, book });
            }
            _ => {}
        }
        for decision in event.change.decisions() {
            if decision.row >= pool.rows() {
                return Err(damaged());
            }
            if let (Some(last), Some(document)) =
                (self.attempts.last_mut(), pool.document_at(decision.row))
            {
                last.touched |= last.check.has(DocumentId::at(document));
            }
        }
        let moved = match event.change {
            Change::Undo(_) => self.undone.last(),
            Change::Redo(_) => self.steps.last(),
            _ => {
                self.undone.clear();
                self.steps.push(event);
                self.steps.last()
            }
        };
        if moved.is_some_and(|step| matches!(step.change, Change::Classes(_))) {
            self.book = self.steps.iter().fold(self.first_book.clone(), |book, step| {
                let Change::Classes(edit) = &step.change else { return book };
                // Two windows can each make an edit that rules out the other's.
                book.edited(edit).map_or(book, Arc::new)
            });
        }
        Ok(())
    }

    /// Begins, answers or ends a final check.
    fn follow_check(&mut self, step: usize, pool: &Pool) {
        let Event { id, change } = &self.steps[step];
        match (change, self.current) {
            (Change::BeginCheck(_), _) => {
                self.current = self.attempts.iter().position(|attempt| attempt.event == *id);
            }
            (Change::Decide(decisions), Some(place)) => {
                let Attempt { check, book, .. } = &mut self.attempts[place];
                for decision in decisions {
                    // The others were given in sight of some label, so they are no answer.
                    let is_blind = matches!(decision.reason, Reason::Final | Reason::Chosen);
                    match pool
                        .document_at(decision.row)
                        .filter(|&d| is_blind && check.has(DocumentId::at(d)))
                    {
                        Some(document) => check.record(
                            DocumentId::at(document),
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

    pub fn steps(&self) -> &[Event] {
        &self.steps
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The final check that is under way, or complete and not out of date.
    pub fn current(&self) -> Option<&Attempt> {
        self.current.map(|place| &self.attempts[place])
    }

    pub fn is_checking(&self) -> bool {
        self.current().is_some_and(|attempt| !attempt.check.is_complete())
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
        self.steps.last().filter(|step| !matches!(step.change, Change::Import { .. }))
    }

    pub fn redoable(&self) -> Option<&Event> {
        self.undone.last()
    }
}
