//! Labels that have been handed in, and so must stay as they are when the machine learns more.

use serde::Serialize;
use tagalong_project::{Change, Delivered, Delivery};
use ts_rs::TS;

use crate::labels::Labels;
use crate::quality::Interval;
use crate::{Capability, Edit, Error, Question, Queue, Study};

/// Locks every row with the label that an export gives it.
pub fn lock(study: &Study, labels: &Labels<'_>) -> Result<Edit, Error> {
    let question = study.question();
    can_lock(question)?;
    let delivered = |row| {
        let own = labels.of(row)?;
        let (classes, source) = (question.book().ids(own.label), own.source.saved().into());
        Some(Delivered { row, classes, source, confidence: own.confidence })
    };
    let (rows, labels) =
        (question.pool().rows(), question.pool().row_ids().filter_map(delivered).collect());
    Ok(Edit::new(Change::Lock(Delivery { rows, labels }), Queue::default()))
}

pub fn can_lock(question: &Question) -> Result<(), Error> {
    question.task().require(Capability::Classifying)?;
    if !question.can_predict() {
        Err(Error::NoModelYet)
    } else if question.history().is_checking() {
        Err(crate::NoCheck::CheckIsUnderWay.into())
    } else if question.is_all_locked() {
        Err(crate::NoCheck::AllIsLocked.into())
    } else {
        Ok(())
    }
}

pub fn unlock(study: &Study) -> Edit {
    let is_locked = study.question().ledger().locked_rows() > 0;
    Edit::new(is_locked.then_some(Change::Unlock), Queue::default())
}

/// Rows that came after the first file.
#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum NewRows {
    /// The others were locked by then, so every figure of quality is of these alone.
    Alone { rows: usize },
    /// Those of the last file, with an estimate of their own once there is any.
    Among { rows: usize, estimate: Option<Interval> },
}

impl NewRows {
    pub fn of(question: &Question) -> Option<Self> {
        let schedule = &question.schedule;
        if question.history().imports().additions.closed > 0 {
            return Some(Self::Alone { rows: schedule.open().rows_with_text() });
        }
        let rows = schedule
            .newest()
            .filter(|_| question.task().allows(Capability::Classifying))?
            .rows_with_text();
        let estimate = question.latest_round().and_then(|round| round.classified()?.of_newest);
        Some(Self::Among { rows, estimate: estimate.map(Into::into) })
    }
}
