//! Threads that give way to the window, though not as far as the encoder's do.

use std::sync::Once;

use thread_priority::{ThreadPriority, ThreadPriorityValue};

use crate::Error;

/// Of 0 to 99, where about 50 is normal.
const PRIORITY: u8 = 25;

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

/// Runs long work on threads of its own at the lowest priority, so that no refit waits for it.
pub(super) fn at_leisure<T: Send>(
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> Result<T, Error> {
    let threads = rayon::ThreadPoolBuilder::new()
        .start_handler(|_| drop(ThreadPriority::Min.set_for_current()));
    threads.build().map_err(|error| Error::Internal(error.to_string()))?.install(work)
}

/// Where the system refuses, the thread merely competes on equal terms.
fn give_way() {
    if let Ok(priority) = ThreadPriorityValue::try_from(PRIORITY) {
        ThreadPriority::Crossplatform(priority).set_for_current().ok();
    }
}
