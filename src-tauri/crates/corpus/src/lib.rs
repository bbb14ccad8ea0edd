//! Files in and out. A cell is text from the moment it is read to the moment it is written.

mod columns;
mod error;
mod guess;
mod kind;
mod layout;
mod limits;
mod options;
mod output;
mod panics;
mod read;
mod references;
mod table;
mod write;

pub use columns::{fold, result_columns};
pub use error::Error;
pub use kind::Kind;
pub use layout::{FileKind, Layout};
pub use options::{ReadOptions, Separator};
pub use output::Output;
pub use read::{Row, encodings};
pub use table::{Part, Table};
pub use write::{Format, Value, Writer, unguarded, write_bytes, write_npy};
