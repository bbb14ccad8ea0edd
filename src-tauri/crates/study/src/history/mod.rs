//! The log as it stands after undos and redos, and the codebook and final checks that it holds.

mod checks;
mod counts;
mod effect;
mod opinions;
mod saved;

use std::sync::Arc;

use tagalong_ids::{DocumentId, EventId};
use tagalong_learn::{Additions, Half, Label, Ledger, Pool};
use tagalong_project::{Change, Delivery, Event, Regrouping};

pub use checks::Attempt;
use checks::Checks;
pub use counts::Counts;
pub use effect::{Effect, Given, Origin};
pub(crate) use saved::{Sets, learn_reason, saved_design, saved_reason, saved_scope};

use crate::{Codebook, Coverage};

#[derive(Clone)]
pub struct History {
    first_book: Arc<Codebook>,
    /// Those that a project made for a colleague begins with.
    first_halves: Vec<Half>,
    book: Arc<Codebook>,
    /// The events that stand, and how many of them the effect takes in.
    steps: Vec<Arc<Event>>,
    folded: usize,
    /// Those that Redo would bring back, the next one last.
    undone: Vec<Arc<Event>>,
    seen: EventId,
    /// The last event that erased any rows.
    erased: EventId,
    pub(crate) coverage: Arc<Coverage>,
    effect: Effect,
    checks: Checks,
    counts: Counts,
}

/// The imports that stand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imports {
    pub last: EventId,
    /// In all of them.
    pub rows: usize,
    pub additions: Additions,
    /// The last events that merged or parted any of their rows, and that erased any.
    regrouped: EventId,
    erased: EventId,
}

impl History {
    pub(crate) fn new(book: Arc<Codebook>, first_halves: Vec<Half>) -> Self {
        let (steps, undone, seen, effect, checks, counts) = Default::default();
        Self {
            first_book: book.clone(),
            first_halves,
            book,
            steps,
            folded: 0,
            undone,
            seen,
            erased: seen,
            coverage: Arc::default(),
            effect,
            checks,
            counts,
        }
    }

    /// The last event that it has taken in.
    pub(crate) fn seen(&self) -> EventId {
        self.seen
    }

    /// Takes in the events that have been logged since, by this program or another. That settles
    /// which rows there are, and then it is to be [folded](Self::fold). `None` if one makes no sense.
    pub(crate) fn read(&mut self, events: Vec<Event>) -> Option<()> {
        events.into_iter().try_for_each(|event| {
            // An earlier label may mean something else after any of these.
            let changes_rows = matches!(
                event.change,
                Change::Undo(_)
                    | Change::Redo(_)
                    | Change::Import { .. }
                    | Change::Regroup(_)
                    | Change::Erase
            );
            if changes_rows || !event.change.class_edits().is_empty() {
                self.folded = 0;
            }
            self.seen = event.id;
            self.take(event)
        })
    }

    /// Brings the effect up to date. `None` if a step names a row that the pool lacks.
    pub(crate) fn fold(&mut self, pool: &Pool) -> Option<()> {
        if self.folded == 0 {
            self.effect = Effect::within(self.first_halves.clone());
            self.checks.forget_answers();
        }
        for step in &self.steps[self.folded..] {
            step.change.decisions().iter().all(|one| one.row.index() < pool.rows()).then_some(())?;
            let step = &*self.coverage.applied_to(step);
            self.checks.follow(step, &self.effect.ledger, pool);
            if self.effect.take(step, &self.book, pool) {
                self.checks.end();
            }
        }
        self.checks.end_unless_of(&self.coverage);
        (self.folded, self.counts) = (self.steps.len(), Counts::of(self, pool));
        Some(())
    }

    fn take(&mut self, event: Event) -> Option<()> {
        let without = |events: &mut Vec<Arc<Event>>, id| {
            Some(events.remove(events.iter().rposition(|event| event.id == id)?))
        };
        match &event.change {
            &Change::Undo(id) => {
                let step = without(&mut self.steps, id);
                if step.as_ref().is_some_and(|step| !step.change.class_edits().is_empty()) {
                    self.book = self.steps.iter().fold(self.first_book.clone(), edited);
                }
                self.undone.extend(step);
            }
            &Change::Redo(id) => {
                without(&mut self.undone, id).into_iter().for_each(|step| self.push(step))
            }
            Change::Erase => (self.erased, self.undone) = (event.id, Vec::new()),
            change => {
                if let Change::BeginCheck(design) = change {
                    self.checks.begin(event.id, design, &self.book)?;
                }
                self.checks.touch(change.decisions());
                self.undone.clear();
                self.push(Arc::new(event));
            }
        }
        Some(())
    }

    fn push(&mut self, step: Arc<Event>) {
        self.book = edited(self.book.clone(), &step);
        self.steps.push(step);
    }

    /// Whether a change that is not about the standing final check would end it.
    pub(crate) fn would_end_check(&self, change: &Change, pool: &Pool) -> bool {
        let is_meant = matches!(
            change,
            Change::BeginCheck(_) | Change::StopCheck | Change::Undo(_) | Change::Redo(_)
        );
        !is_meant && self.standing_check().is_some() && {
            let (mut tried, id) = (self.clone(), EventId(self.seen.0 + 1));
            let taken = tried.read(vec![Event { id, at: 0, change: change.clone() }]);
            taken.and_then(|()| tried.fold(pool)).is_some() && tried.standing_check().is_none()
        }
    }

    pub fn imports(&self) -> Imports {
        let (mut imports, mut locked) = (Imports { erased: self.erased, ..Imports::default() }, 0);
        for step in self.steps() {
            let Additions { restarts, older, closed } = imports.additions;
            match step.change {
                Change::Import { rows, .. } => {
                    let restarts = restarts + usize::from(imports.rows > 0);
                    let additions = Additions { restarts, older: imports.rows, closed: locked };
                    imports = Imports { last: step.id, rows, additions, ..imports };
                }
                Change::Regroup(_) => imports.regrouped = step.id,
                Change::Lock(Delivery { rows, .. }) => locked = rows,
                Change::Unlock => {
                    // Checks that were drawn from some of the rows say nothing of the others.
                    let restarts = restarts + usize::from(closed > 0);
                    (imports.additions, locked) = (Additions { restarts, older, closed: 0 }, 0);
                }
                _ => {}
            }
        }
        imports
    }

    pub(crate) fn regroupings(&self) -> impl Iterator<Item = Regrouping> {
        self.steps().filter_map(|step| {
            if let Change::Regroup(one) = step.change { Some(one) } else { None }
        })
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// The label that a document's unread rows take from the one that was read.
    pub fn shared_label(&self, document: DocumentId) -> Option<Label> {
        let is_frozen =
            self.standing_check().is_some_and(|one| one.first_labelled.contains(&document));
        self.ledger().label(document).filter(|_| !is_frozen)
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

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.steps.iter().map(|step| &**step)
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.checks.attempts
    }

    /// The final check that is under way, or complete and not out of date.
    pub fn standing_check(&self) -> Option<&Attempt> {
        self.checks.standing()
    }

    pub fn is_checking(&self) -> bool {
        self.standing_check().is_some_and(|attempt| !attempt.check.is_complete())
    }

    /// The number that a check begun now would have.
    pub fn next_check(&self) -> usize {
        1 + self.attempts().iter().filter(|attempt| attempt.touched).count()
    }

    /// The last step. Undo takes steps back newest first, so a tip that still stands vouches for
    /// the whole log up to it.
    pub fn tip(&self) -> EventId {
        self.steps.last().map_or_else(EventId::default, |step| step.id)
    }

    pub fn stands(&self, tip: EventId) -> bool {
        tip == EventId::default() || self.steps.binary_search_by_key(&tip, |step| step.id).is_ok()
    }

    /// What Undo would take back: the tip, unless that is the first import.
    pub fn undoable(&self) -> Option<&Event> {
        self.steps.get(1..)?.last().map(|step| &**step)
    }

    pub fn redoable(&self) -> Option<&Event> {
        self.undone.last().map(|step| &**step)
    }
}

fn edited(book: Arc<Codebook>, step: &Arc<Event>) -> Arc<Codebook> {
    // In a log of an earlier format, two windows may each have made an edit that rules out the other's.
    match &step.change.class_edits()[..] {
        [] => book,
        edits => book.edited(edits).map_or(book, Arc::new),
    }
}
