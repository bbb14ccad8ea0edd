//! A published model of either kind, once it is on this machine.

use crate::{Checkpoint, WordVectors};

#[derive(Clone)]
pub enum Model {
    Transformer(Checkpoint),
    Vectors(WordVectors),
}

impl Model {
    pub fn revision(&self) -> &str {
        match self {
            Self::Transformer(checkpoint) => checkpoint.revision(),
            Self::Vectors(vectors) => vectors.revision(),
        }
    }
}
