//! Working with other coders, by passing files: what goes out, what comes back, and how far the
//! labels agree.

mod agreement;
mod merging;
mod parcel;

pub(crate) use agreement::Agreement;
pub(crate) use merging::Returned;
pub(crate) use parcel::{Parcel, Sharing};
