//! Working with other coders, by passing files: what goes out, what comes back, and how far the
//! labels agree.

mod agreement;
mod assignment;
mod merging;

pub use agreement::Agreement;
pub use assignment::{Sharing, reclaim, share};
pub use merging::{Returned, is_related};
