//! Files in and out. A cell is text from the moment it is read to the moment it is written.

mod columns;
mod error;
mod guess;
mod kind;
mod limits;
mod output;
mod panics;
mod read;
mod reading;
mod references;
mod table;
mod write;

pub use columns::{fold, result_columns};
pub use error::Error;
pub use kind::Kind;
pub use output::Output;
pub use read::{ENCODINGS, Layout};
pub use reading::{Reading, Separator};
pub use table::{Part, Row, Table};
pub use write::{Format, Value, Writer, write_bytes, write_npy};
