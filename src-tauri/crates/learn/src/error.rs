//! What can stop a fit or a simulation.

use serde::Serialize;
use tagalong_messages::Message;

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{}", Message::of(self))]
pub enum Error {
    SvmTooManyLabels { labels: usize, limit: usize },
    SvmTooManyClasses { classes: usize, limit: usize },
    ClassifierFailed { reason: String },
    BudgetBelowStart { budget: usize, start: usize },
    FineTuning { cause: Message },
}

impl Error {
    pub(crate) fn numerical(reason: impl ToString) -> Self {
        Self::ClassifierFailed { reason: reason.to_string() }
    }
}
