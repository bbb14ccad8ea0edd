//! Files in and out. A cell is text from the moment it is read to the moment it is written.

mod columns;
mod decode;
mod delimited;
mod error;
mod guess;
mod output;
mod table;
mod write;

pub use columns::{fold, result_columns};
pub use decode::ENCODINGS;
pub use error::Error;
pub use output::Output;
pub use table::{Part, Reading, Row, Table};
pub use write::{Format, Value, Writer, write_bytes, write_npy};
