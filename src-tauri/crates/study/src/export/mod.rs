//! Every row, with its cells unchanged and then its label, source and confidence.

mod applied;
mod coded;
mod columns;
mod destination;
mod options;
mod output;
mod rows;
mod totals;

pub use applied::Application;
pub use columns::{Column, DEFAULT_PREFIX};
pub use destination::{inputs, protect};
pub use options::{Counts, ExportOptions, Only, Questions, Shape, Written};
pub use output::infix;
pub use rows::{Export, added_columns};
