//! Threads that give way to the window.

use std::sync::Once;

use tagalong_pipeline::Error as PipelineError;
use thread_priority::{ThreadPriority, ThreadPriorityValue};

use crate::Error;

/// Of 0 to 99, where about 50 is normal.
const BELOW_THE_WINDOW: u8 = 25;

#[derive(Clone, Copy)]
pub(crate) enum Priority {
    BelowTheWindow,
    /// For long work. It gets threads of its own, so that no refit waits for it.
    Lowest,
}

impl Priority {
    pub(super) fn apply(
        self,
        work: impl FnOnce() -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        let Self::Lowest = self else { return work() };
        let threads = rayon::ThreadPoolBuilder::new()
            .start_handler(|_| drop(ThreadPriority::Min.set_for_current()));
        threads.build().map_err(PipelineError::internal)?.install(work)
    }
}

pub(super) fn spawn(work: impl FnOnce() + Send + 'static) {
    static POOL: Once = Once::new();
    // Refits spread over rayon's pool. If something has made that already, it serves as it is.
    POOL.call_once(|| {
        drop(rayon::ThreadPoolBuilder::new().start_handler(|_| give_way()).build_global())
    });
    std::thread::spawn(|| {
        give_way();
        work();
    });
}

/// Where the system refuses, the thread merely competes on equal terms.
fn give_way() {
    if let Ok(priority) = ThreadPriorityValue::try_from(BELOW_THE_WINDOW) {
        ThreadPriority::Crossplatform(priority).set_for_current().ok();
    }
}
