//! Turns a job's many reports of progress into a few, each with the time left.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tagalong_study::Stage;

use super::Progress;

const BETWEEN_REPORTS: Duration = Duration::from_millis(250);
/// A rate measured over less time than this is not worth showing.
const BEFORE_FORECAST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Pace(Mutex<Option<Since>>);

/// Where a stage stood when it began, and when it was last reported.
struct Since {
    stage: Stage,
    from: u64,
    began: Instant,
    reported: Instant,
}

impl Pace {
    /// `None` unless it is time to say something.
    pub fn report(&self, stage: Stage, done: u64, total: u64) -> Option<Progress> {
        let (now, mut since) = (Instant::now(), self.0.lock());
        since.take_if(|since| since.stage != stage);
        if since.as_ref().is_some_and(|since| now - since.reported < BETWEEN_REPORTS) {
            return None;
        }
        let since = since.get_or_insert(Since { stage, from: done, began: now, reported: now });
        since.reported = now;
        let taken = now - since.began;
        let seconds_left = (taken > BEFORE_FORECAST && done > since.from).then(|| {
            taken.as_secs_f64() * total.saturating_sub(done) as f64 / (done - since.from) as f64
        });
        Some(Progress { stage, done, total, seconds_left })
    }

    pub fn forget(&self) {
        *self.0.lock() = None;
    }
}
