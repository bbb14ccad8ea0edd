//! Final checks as people see them: those tried, and the one that could begin.

use serde::Serialize;
use tagalong_learn::{Design, Estimate, Finding};
use ts_rs::TS;

use crate::history::Attempt;
use crate::{Error, Labelling};

const SIZES: [usize; 3] = [100, 200, 400];
/// A target that needs a larger check than this needs more labels first.
const LARGEST: usize = 1000;

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Interval {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl From<Estimate> for Interval {
    fn from(Estimate { value, low, high }: Estimate) -> Self {
        Self { value, low, high }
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
#[serde(rename_all = "camelCase")]
pub struct CheckView {
    pub number: usize,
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
    /// Each class's share of the corpus.
    pub shares: Vec<Interval>,
    pub wrong: usize,
    pub undecided: usize,
}

impl CheckView {
    /// One that ended before any of its rows was decided was no try.
    pub(super) fn all(labelling: &Labelling) -> Result<Vec<Self>, Error> {
        let history = labelling.history();
        let is_current = |one: &Attempt| history.current().is_some_and(|c| c.event == one.event);
        let view = |attempt: &Attempt| {
            let (check, design) = (&attempt.check, attempt.check.design());
            let result = |found: Finding| CheckResult {
                accuracy_plus: found.accuracy_plus.into(),
                shares: found.shares.into_iter().map(Into::into).collect(),
                wrong: found.pairs.iter().filter(|(given, predicted)| given != predicted).count(),
                undecided: found.undecided,
            };
            Ok(Self {
                number: design.number,
                date: labelling.project().date(attempt.event)?,
                state: match (is_current(attempt), check.is_complete()) {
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
        history.attempts().iter().filter(|a| a.touched || is_current(a)).map(view).collect()
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Offer {
    Open { sizes: Vec<Size>, confidence: f64 },
    Closed { reason: String },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Size {
    rows: usize,
    /// Half the interval's likely width, if there is an estimate to go by.
    margin: Option<f64>,
    /// Whether it would show the target at least four times in five.
    enough: bool,
    /// Whether it is every row that the machine labels.
    all: bool,
}

impl Offer {
    pub(super) fn of(labelling: &Labelling) -> Self {
        if let Err(error) = labelling.can_check() {
            return Self::Closed { reason: error.to_string() };
        }
        let (unread, prospect) = (labelling.unread_rows(), labelling.prospect());
        let needed =
            prospect.and_then(|prospect| prospect.size_for(labelling.goal.target, LARGEST));
        let mut rows = Vec::from_iter(SIZES.into_iter().chain(needed).map(|rows| rows.min(unread)));
        rows.sort_unstable();
        rows.dedup();
        let size = |rows| Size {
            rows,
            margin: prospect.map(|prospect| prospect.margin(rows)),
            enough: rows == unread || needed.is_some_and(|needed| rows >= needed),
            all: rows == unread,
        };
        let confidence = Design::confidence_of(labelling.history().next_check());
        Self::Open { sizes: rows.into_iter().map(size).collect(), confidence }
    }
}
