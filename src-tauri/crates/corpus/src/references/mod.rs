//! Bibliographic references, in and out. Every format's fields become one kind of reference, by a
//! vocabulary of that format's names.

mod citation;
mod duplicates;
mod fields;
mod forms;
mod names;
mod read;
mod reference;
mod tables;
mod types;
mod write;

pub use citation::Citation;
pub use duplicates::Duplicates;
pub(crate) use read::{read, recognise};
pub(crate) use tables::{can_write, text_columns};
pub(crate) use write::sink;
