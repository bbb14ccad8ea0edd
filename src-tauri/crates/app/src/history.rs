//! The log as it stands after undos, and what it says about each row and each final check.

use std::collections::HashMap;

use tagalong_learn::{Design, FinalCheck, Ledger, Pool, Reason};
use tagalong_project::{Change, CheckDesign, ClassId, Event, EventId, Project};

use crate::Error;

/// An event that has not been undone.
#[derive(Debug, Clone, Copy)]
struct Step {
    event: EventId,
    act: Act,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Act {
    /// With no class, "decide later".
    Decide {
        row: usize,
        class: Option<usize>,
        reason: Reason,
    },
    /// With its place among the checks.
    BeginCheck(usize),
    StopCheck,
}

/// A label that was given to this very row, not to its twin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Given {
    pub class: usize,
    pub imported: bool,
}

pub(crate) struct Attempt {
    pub event: EventId,
    pub check: FinalCheck,
    /// Whether any of its rows was ever decided. No undo takes back what the person has seen.
    pub touched: bool,
}

#[derive(Default)]
pub(crate) struct History {
    steps: Vec<Step>,
    seen: EventId,
    ledger: Ledger,
    given: HashMap<usize, Given>,
    /// Every final check begun, even if that has been undone.
    attempts: Vec<Attempt>,
    /// The one that nothing but its own rows has followed.
    current: Option<usize>,
}

impl History {
    /// Takes in what has been logged since last time, by this program or another.
    pub fn catch_up(
        &mut self,
        project: &Project,
        classes: &[ClassId],
        pool: &Pool,
    ) -> Result<(), Error> {
        let mut folded = self.steps.len();
        for Event { id, change } in project.events_after(self.seen)? {
            if let Change::Undo(event) = change {
                self.steps.retain(|step| step.event != event);
                (folded, self.ledger, self.given, self.current) = Default::default();
                self.attempts.iter_mut().for_each(|attempt| attempt.check.forget_answers());
            } else {
                let act = self.read(id, change, classes, pool);
                let act = act.ok_or_else(|| project.damaged("its log names no row or no class"))?;
                self.steps.push(Step { event: id, act });
            }
            self.seen = id;
        }
        (folded..self.steps.len()).for_each(|step| self.fold(self.steps[step].act, pool));
        Ok(())
    }

    fn read(
        &mut self,
        event: EventId,
        change: Change,
        classes: &[ClassId],
        pool: &Pool,
    ) -> Option<Act> {
        match change {
            Change::Decide(decision) => {
                let place = |id| classes.iter().position(|class| class == id);
                let class =
                    decision.classes.first().map_or(Some(None), |id| place(id).map(Some))?;
                let (row, reason) = (decision.row, learn_reason(decision.reason));
                if let (Some(last), Some(document)) = (self.attempts.last_mut(), pool.document(row))
                {
                    last.touched |= last.check.has(document);
                }
                (row < pool.rows()).then_some(Act::Decide { row, class, reason })
            }
            Change::BeginCheck(saved) => {
                let check = FinalCheck::new(design(&saved, classes)?, pool)?;
                self.attempts.push(Attempt { event, check, touched: false });
                Some(Act::BeginCheck(self.attempts.len() - 1))
            }
            Change::StopCheck => Some(Act::StopCheck),
            Change::Undo(_) => None,
        }
    }

    fn fold(&mut self, act: Act, pool: &Pool) {
        match act {
            Act::BeginCheck(place) => self.current = Some(place),
            Act::StopCheck => self.current = None,
            Act::Decide { row, class, reason } => {
                if let Some(class) = class {
                    self.given.insert(row, Given { class, imported: reason == Reason::Imported });
                }
                let Some(document) = pool.document(row) else { return };
                self.ledger.record(document, class, reason);
                // A review shows the machine's guess, so it is no answer to a check.
                match self.current.map(|place| &mut self.attempts[place].check) {
                    Some(check) if check.has(document) && reason != Reason::Review => {
                        check.record(document, class);
                    }
                    _ => self.current = None,
                }
            }
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// By row.
    pub fn given(&self) -> &HashMap<usize, Given> {
        &self.given
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The final check that is under way, or complete and not out of date.
    pub fn current(&self) -> Option<&Attempt> {
        self.current.map(|place| &self.attempts[place])
    }

    /// The number that a check begun now would have.
    pub fn next_check(&self) -> usize {
        1 + self.attempts.iter().filter(|attempt| attempt.touched).count()
    }

    /// The last step. Undo takes steps back newest first, so a tip that still stands vouches for
    /// the whole log up to it.
    pub fn tip(&self) -> EventId {
        self.steps.last().map_or_else(EventId::default, |step| step.event)
    }

    pub fn stands(&self, tip: EventId) -> bool {
        tip == EventId::default()
            || self.steps.binary_search_by_key(&tip, |step| step.event).is_ok()
    }

    /// What Undo would take back: the tip, unless that is the import.
    pub fn undoable(&self) -> Option<Act> {
        let act = self.steps.last()?.act;
        (!matches!(act, Act::Decide { reason: Reason::Imported, .. })).then_some(act)
    }
}

fn design(saved: &CheckDesign, classes: &[ClassId]) -> Option<Design> {
    let place = |id: ClassId| classes.iter().position(|&class| class == id);
    let (mut given, mut machine) = (vec![0; classes.len()], vec![0; classes.len()]);
    for &(id, by_hand, by_machine) in &saved.classes {
        (given[place(id)?], machine[place(id)?]) = (by_hand, by_machine);
    }
    let rows =
        saved.rows.iter().map(|&(row, id)| Some((row, place(id)?))).collect::<Option<_>>()?;
    Some(Design { number: saved.number, rows, given, machine })
}

pub(crate) fn saved_design(design: &Design, classes: &[ClassId]) -> CheckDesign {
    let counts = |class: usize| (classes[class], design.given[class], design.machine[class]);
    CheckDesign {
        number: design.number,
        rows: design.rows.iter().map(|&(row, class)| (row, classes[class])).collect(),
        classes: (0..classes.len()).map(counts).collect(),
    }
}

/// The file's reasons are a released format, and the loop's are free to change.
pub(crate) fn learn_reason(reason: tagalong_project::Reason) -> Reason {
    use tagalong_project::Reason as Saved;
    match reason {
        Saved::Start => Reason::Start,
        Saved::Strategy => Reason::Strategy,
        Saved::Check => Reason::Check,
        Saved::Chosen => Reason::Chosen,
        Saved::Imported => Reason::Imported,
        Saved::Final => Reason::Final,
        Saved::Review => Reason::Review,
    }
}

pub(crate) fn saved_reason(reason: Reason) -> tagalong_project::Reason {
    use tagalong_project::Reason as Saved;
    match reason {
        Reason::Start => Saved::Start,
        Reason::Strategy => Saved::Strategy,
        Reason::Check => Saved::Check,
        Reason::Chosen => Saved::Chosen,
        Reason::Imported => Saved::Imported,
        Reason::Final => Saved::Final,
        Reason::Review => Saved::Review,
    }
}
