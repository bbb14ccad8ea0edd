//! Files in and out. A cell is text from the moment it is read to the moment it is written.

mod clean;
mod columns;
mod error;
mod guess;
mod intake;
mod kind;
mod layout;
mod limits;
mod mask;
mod moment;
mod number;
mod options;
mod original;
mod output;
mod panics;
mod passages;
mod pattern;
mod read;
mod references;
mod spss;
mod table;
mod variable;
mod write;

pub use clean::Cleaning;
pub use columns::{fold, position, result_columns};
pub use error::Error;
pub use intake::{Intake, PassageColumns, SPEAKER, Split};
pub use kind::Kind;
pub use layout::{FileKind, Layout};
pub use mask::Mask;
pub use options::{ReadOptions, Separator};
pub use original::{Original, Placement};
pub use output::Output;
pub use passages::Unit;
pub use read::{Row, encodings, isolate_readers, isolate_readers_in, list_in};
pub use references::{Citation, Duplicates};
pub use table::{Part, Table, TypedRow};
pub use variable::Variable;
pub use write::qdpx;
pub use write::{
    Added, Contents, Format, Origin, Source, Value, Values, Writer, unguarded, write_bytes,
    write_npy,
};
