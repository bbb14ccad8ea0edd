//! A fine-tuned network, and the record by which a project finds it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_encode::{Training, Tuned};
use tagalong_ids::{ClassId, DocumentId};
use tagalong_learn::Head;
use tagalong_study::Codebook;

/// What a network was trained on. Saved in the project as JSON, so its fields are part of the file
/// format. The weights are in the cache.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TrainingRecord {
    /// A hash of its texts, their classes and the seed.
    pub(crate) key: u64,
    /// The labels that had been given by then.
    pub labels: usize,
    pub(crate) documents: Vec<DocumentId>,
    pub(crate) classes: Vec<ClassId>,
}

pub struct Network {
    pub record: TrainingRecord,
    pub(crate) tuned: Tuned,
}

impl Network {
    /// Frees its room in the cache.
    pub fn discard(&self) {
        self.tuned.discard();
    }

    pub(crate) fn for_loop(&self, book: &Codebook) -> tagalong_learn::Tuned {
        let classes = self.record.classes.iter().map(|&id| book.label(&[id]));
        let head = self.tuned.head().zip(classes.collect::<Option<Vec<_>>>());
        let head = head.filter(|((_, bias), classes)| bias.len() == classes.len());
        tagalong_learn::Tuned {
            seen: self.record.documents.iter().copied().collect(),
            head: head.map(|((weights, bias), classes)| Head { classes, weights, bias }),
        }
    }
}

/// The weights with which a method's first model reads.
#[derive(Clone)]
pub enum Weights {
    /// As they were published, and if the model is to be trained later, how.
    Pretrained(Option<Training>),
    FineTuned(Arc<Network>),
}

impl Weights {
    pub(crate) fn network(&self) -> Option<&Arc<Network>> {
        if let Self::FineTuned(network) = self { Some(network) } else { None }
    }

    pub(crate) fn has_head(&self) -> bool {
        self.network().is_some_and(|network| network.tuned.head().is_some())
    }
}
