//! Every row, with its cells unchanged and then its label, source and confidence.

mod applied;
mod columns;
mod destination;
mod options;
mod output;
mod rows;

pub use applied::Application;
pub use columns::{Column, DEFAULT_PREFIX};
pub use destination::{inputs, protect};
pub use options::{Counts, ExportOptions, Only, Questions, Written};
pub use output::infix;
pub use rows::{Export, added_columns};
