//! What this computer offers the pipeline, and how the pipeline reports back.

use std::path::PathBuf;

use tagalong_encode::{Hardware, Hub, Processor};
use tagalong_study::{Stage, Unwatched, Watcher};

#[derive(Debug, Clone)]
pub struct Machine {
    /// Vectors and fine-tuned networks, which can be rebuilt.
    pub cache: PathBuf,
    pub hub: Hub,
    pub hardware: Hardware,
}

pub trait Monitor: Watcher {
    /// Says what is encoding: at the start, and again if that changes.
    fn processor(&self, _processor: &Processor) {}
}

impl Monitor for Unwatched {}

/// A monitor, as the encoder sees it during one stage.
pub(crate) struct During<'a>(pub Stage, pub &'a dyn Monitor);

impl tagalong_encode::Monitor for During<'_> {
    fn progress(&self, done: u64, total: u64) {
        self.1.progress(self.0, done, total);
    }

    fn processor(&self, processor: &Processor) {
        self.1.processor(processor);
    }

    fn cancelled(&self) -> bool {
        self.1.cancelled()
    }
}
