//! How far a search has got.

use serde::Serialize;
use tagalong_learn::{StoppingTest, Task};
use ts_rs::TS;

use crate::Question;

const USUAL_TARGETS: [f64; 4] = [0.8, 0.9, 0.95, 0.99];
/// In documents.
const LEAST_SAVING: usize = 10;

/// Counted in rows, as the export has them.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    /// Those with a label of their own, and those that take a copy's or a selection's.
    pub read: usize,
    pub unread_labelled: usize,
    pub unscreened: usize,
    /// Among those read, and how many of them are no part of the stopping test.
    pub found: usize,
    pub untested: usize,
    /// With 95% confidence: the least share found, and the most that are left.
    pub recall_at_least: Option<f64>,
    pub most_missed: Option<usize>,
    /// Whether the stopping test has fired for the project's target.
    pub stop: bool,
}

impl Search {
    /// `None` for any other task.
    pub fn of(question: &Question) -> Option<Self> {
        let Task::Search(sought) = question.book().loop_task() else { return None };
        let ledger = question.ledger();
        let counts = question.history().counts();
        let (found, unread_labelled) = (
            sought.classes().map(|class| counts.by_class[class]).sum::<usize>(),
            counts.copies + counts.bulk,
        );
        // Every full text is to be read, so that stage has no test.
        let round = question.latest_round().filter(|_| question.full_text.is_none());
        let recall = round.and_then(|round| round.ranked()?.recall);
        let asked = ledger.read_in_order().filter(|given| given.overlaps(sought)).count();
        let tested = recall.map_or(asked, |recall| recall.found.max(asked));
        Some(Self {
            read: counts.given,
            unread_labelled,
            unscreened: question.rows() - counts.given - unread_labelled,
            found,
            untested: found.saturating_sub(tested),
            recall_at_least: recall.and_then(|recall| recall.at_least()),
            most_missed: recall.map(|recall| recall.most_missed),
            stop: recall.is_some_and(|recall| recall.reaches(question.target)),
        })
    }
}

/// The reading that is left, if none of it is a find.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// For each of the usual targets of recall and the project's own, rising.
    to_read: Vec<(f64, usize)>,
    /// The size of a random sample that would show the project's, if that is clearly less.
    sample: Option<usize>,
}

impl Outlook {
    pub fn of(question: &Question) -> Option<Self> {
        let Task::Search(sought) = question.book().loop_task() else { return None };
        let test = StoppingTest::of(question.ledger(), sought, question.pool().documents());
        let mut targets = Vec::from_iter(USUAL_TARGETS.into_iter().chain([question.target]));
        targets.sort_by(f64::total_cmp);
        targets.dedup();
        let to_read = |target| {
            let [ranked, random] = test.still_to_read(target);
            let is_shown = test.recall().reaches(target);
            (
                target,
                if is_shown {
                    0
                } else if question.is_sampling {
                    random
                } else {
                    ranked
                },
            )
        };
        let [ranked, random] = test.still_to_read(question.target);
        let is_worth_it = random + LEAST_SAVING.max(ranked / 10) <= ranked
            && question.ledger().halves().is_empty()
            && !test.recall().reaches(question.target);
        Some(Self {
            to_read: targets.into_iter().map(to_read).collect(),
            sample: is_worth_it.then_some(random),
        })
    }
}
