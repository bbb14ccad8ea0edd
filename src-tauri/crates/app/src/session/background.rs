//! Threads that give way to the window, though not as far as the encoder's do.

use std::sync::Once;

use thread_priority::{ThreadPriority, ThreadPriorityValue};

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

/// Where the system refuses, the thread merely competes on equal terms.
fn give_way() {
    if let Ok(priority) = ThreadPriorityValue::try_from(PRIORITY) {
        ThreadPriority::Crossplatform(priority).set_for_current().ok();
    }
}
