//! Final checks: whether one can begin and how large, beginning and ending one, and those tried.

use serde::Serialize;
use tagalong_ids::ClassId;
use tagalong_learn::{Design, Estimate, Finding, Prospect};
use tagalong_messages::Message;
use tagalong_project::Change;
use ts_rs::TS;

use super::headline::Interval;
use crate::history::{Attempt, saved_design};
use crate::{Capability, Edit, Error, NoCheck, Question, Queue, Study};

const SIZES: [usize; 3] = [100, 200, 400];
/// A target that needs a larger check than this needs more labels first.
const LARGEST: usize = 1000;

/// Freezes the last round, which must be up to date, and draws `size` rows or the usual number.
pub fn begin(study: &Study, size: Option<usize>) -> Result<Edit, Error> {
    let question = study.question();
    can_begin(question)?;
    let predicted = question.settled_round().and_then(|round| round.labels());
    let predicted = predicted.ok_or(NoCheck::NothingPredicted)?;
    let size = match (size, Offer::of(question)) {
        (Some(size @ 1..), _) | (None, Offer::Open { usual: size, .. }) => size,
        _ => return Err(NoCheck::NeedsOneRow.into()),
    };
    let (book, draw) =
        (question.book(), (question.schedule.seed(), question.history().next_check(), size));
    let design =
        Design::draw(question.schedule.open(), question.ledger(), predicted, book.count(), draw);
    Ok(Edit::new(Change::BeginCheck(saved_design(&design, question)), Queue::default()))
}

/// Lets the model learn again. A check that was complete becomes out of date.
pub fn end(study: &Study) -> Edit {
    match study.question().history().standing_check() {
        Some(_) => Edit::new(Change::StopCheck, study.queue().show(None)),
        None => Edit::new(None, study.queue().clone()),
    }
}

pub fn can_begin(question: &Question) -> Result<(), Error> {
    question.task().require(Capability::FinalCheck)?;
    let history = question.history();
    Err(Error::from(if history.is_checking() {
        NoCheck::CheckIsUnderWay
    } else if question.is_all_locked() {
        NoCheck::AllIsLocked
    } else if question.open_unread() == 0 {
        NoCheck::EveryRowIsRead
    } else if !question.can_predict() {
        NoCheck::NeedsTwoClasses
    } else if history.next_check() > Design::MOST_TRIES {
        NoCheck::TooManyTries
    } else {
        return Ok(());
    }))
}

/// Whether one was completed, and labelling has gone on since.
pub fn is_outdated(question: &Question) -> bool {
    let history = question.history();
    history.standing_check().is_none() && history.attempts().iter().any(|a| a.check.is_complete())
}

/// A check begun now, if there is an estimate to plan it on.
pub(super) fn prospect(question: &Question) -> Option<Prospect> {
    let [value, low, high] = question.latest_point()?.estimate?;
    Some(Prospect {
        rows: question.schedule.open().rows_with_text(),
        unread: question.open_unread(),
        number: question.history().next_check(),
        expected: Estimate { value, low, high }.cautious(),
    })
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Offer {
    /// `widened` says that earlier tries have made its interval wider than the first's.
    Open {
        sizes: Vec<CheckSize>,
        /// The rows of the smallest that is enough, or else of the first.
        usual: usize,
        confidence: f64,
        widened: bool,
    },
    Closed {
        reason: Message,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct CheckSize {
    rows: usize,
    /// Half the interval's likely width, if there is an estimate to go by.
    margin: Option<f64>,
    /// Whether it would show the target at least four times in five.
    enough: bool,
    /// Whether it is every row that is unread.
    all: bool,
}

impl Offer {
    pub fn of(question: &Question) -> Self {
        if let Err(error) = can_begin(question) {
            return Self::Closed { reason: Message::of(&error) };
        }
        let (unread, prospect) = (question.open_unread(), prospect(question));
        let needed = prospect.and_then(|prospect| prospect.size_for(question.target, LARGEST));
        let mut rows = Vec::from_iter(SIZES.into_iter().chain(needed).map(|rows| rows.min(unread)));
        rows.sort_unstable();
        rows.dedup();
        let size = |rows| CheckSize {
            rows,
            margin: prospect.map(|prospect| prospect.margin(rows)),
            enough: rows == unread || needed.is_some_and(|needed| rows >= needed),
            all: rows == unread,
        };
        let (sizes, number) =
            (Vec::from_iter(rows.into_iter().map(size)), question.history().next_check());
        let usual = sizes.iter().find(|size| size.enough).unwrap_or(&sizes[0]).rows;
        Self::Open { sizes, usual, confidence: Design::confidence_of(number), widened: number > 1 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CheckState {
    Running,
    /// Complete, and it describes what would be exported now.
    Current,
    OutOfDate,
    /// Stopped before its last row, or undone.
    Unfinished,
}

#[derive(Debug, Serialize, TS)]
pub struct TriedCheck {
    pub number: usize,
    /// As YYYY-MM-DD.
    pub date: String,
    pub state: CheckState,
    pub rows: usize,
    pub seen: usize,
    /// That of its intervals.
    pub confidence: f64,
    pub result: Option<CheckResult>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CheckResult {
    pub accuracy_plus: Interval,
    /// The share of the corpus of each class that there then was.
    pub shares: Vec<(ClassId, Interval)>,
    pub wrong: usize,
    pub undecided: usize,
    /// Copies that a check of an earlier version could not draw.
    pub unsampled: usize,
}

/// Oldest first. One that ended before any of its rows was decided was no try.
pub fn tried(study: &Study) -> Result<Vec<TriedCheck>, Error> {
    let history = study.question().history();
    let stands = |one: &Attempt| history.standing_check().is_some_and(|c| c.event == one.event);
    let describe = |attempt: &Attempt| {
        let (check, design) = (&attempt.check, attempt.check.design());
        let result = |found: Finding| CheckResult {
            accuracy_plus: found.accuracy_plus.into(),
            shares: attempt.book.by_class(found.shares.into_iter().map(Into::into)),
            wrong: found.pairs.iter().filter(|(given, predicted)| given != predicted).count(),
            undecided: found.undecided,
            unsampled: check.unsampled,
        };
        Ok(TriedCheck {
            number: design.number,
            date: study.project().date(attempt.event)?,
            state: match (stands(attempt), check.is_complete()) {
                (true, false) => CheckState::Running,
                (true, true) => CheckState::Current,
                (false, true) => CheckState::OutOfDate,
                (false, false) => CheckState::Unfinished,
            },
            rows: design.rows.len(),
            seen: check.seen(),
            confidence: design.confidence(),
            result: check.finding().map(result),
        })
    };
    history.attempts().iter().filter(|a| a.touched || stands(a)).map(describe).collect()
}
