//! What a question asks of each document, and everything that follows from that.

use serde::{Deserialize, Serialize};
use tagalong_ids::ClassId;
use ts_rs::TS;

use crate::{Error, NoCheck};

/// Saved as JSON, so it is part of the file format. Before there is a codebook, its class is a name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Task<Class = ClassId> {
    /// Every document gets exactly one class.
    #[default]
    SingleLabel,
    /// Every document gets any number of classes, perhaps none.
    MultiLabel,
    /// The documents of one rare class are found, likeliest first, and the rest stay unread.
    /// The keywords are words that such documents are likely to hold, and may be empty.
    Search {
        class: Class,
        keywords: String,
        /// The class for those that may be of it, which count as finds too.
        #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        maybe: Option<Class>,
    },
}

/// What only some tasks can do.
#[derive(Debug, Clone, Copy)]
pub enum Capability {
    /// The machine gives labels: as a guess, in an export, or to another file.
    Classifying,
    FinalCheck,
    /// The classifier can be chosen, and so methods can be compared.
    ChoiceOfClassifier,
    FineTuning,
}

/// How many classes a label has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cardinality {
    One,
    Any,
}

impl<Class> Task<Class> {
    /// Refuses what this task cannot do, and says why.
    pub fn require(&self, capability: Capability) -> Result<(), Error> {
        Err(match (self, capability) {
            (Self::SingleLabel | Self::MultiLabel, _) => return Ok(()),
            (Self::Search { .. }, Capability::FineTuning) => Error::SearchHasNoTuning,
            (Self::Search { .. }, Capability::Classifying) => Error::SearchHasNoModel,
            (Self::Search { .. }, Capability::FinalCheck) => NoCheck::SearchHasStoppingTest.into(),
            (Self::Search { .. }, Capability::ChoiceOfClassifier) => Error::SearchHasOneMethod,
        })
    }

    pub fn allows(&self, capability: Capability) -> bool {
        self.require(capability).is_ok()
    }

    pub(crate) fn cardinality(&self) -> Cardinality {
        match self {
            Self::SingleLabel | Self::Search { .. } => Cardinality::One,
            Self::MultiLabel => Cardinality::Any,
        }
    }

    /// Of accuracy+, or in a search of recall.
    pub(crate) fn usual_target(&self) -> f64 {
        match self {
            Self::SingleLabel | Self::MultiLabel => 0.9,
            Self::Search { .. } => 0.95,
        }
    }

    /// The same task, with its class named in another way.
    pub(crate) fn with_class<Other>(
        &self,
        convert: impl Fn(&Class) -> Result<Other, Error>,
    ) -> Result<Task<Other>, Error> {
        Ok(match self {
            Self::SingleLabel => Task::SingleLabel,
            Self::MultiLabel => Task::MultiLabel,
            Self::Search { class, keywords, maybe } => Task::Search {
                class: convert(class)?,
                keywords: keywords.trim().into(),
                maybe: maybe.as_ref().map(&convert).transpose()?,
            },
        })
    }

    /// The task of someone who reads a whole sample with no help, and so searches for nothing.
    pub(crate) fn unaided(&self) -> Self {
        match self.cardinality() {
            Cardinality::One => Self::SingleLabel,
            Cardinality::Any => Self::MultiLabel,
        }
    }
}
