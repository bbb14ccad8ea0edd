//! The project file: one SQLite database with the person's cells, their classes, an append-only
//! log of decisions, and the latest results. `schema.sql` is the format.

mod checks;
mod copies;
mod create;
mod error;
mod file;
mod log;
mod results;
mod rows;

pub use checks::CheckDesign;
pub use create::{Draft, NewProject, NewRow, Source};
pub use error::Error;
pub use file::{Class, ClassId, Goal, Project};
pub use log::{Change, Decision, Event, EventId, Reason};
pub use results::{CurvePoint, Prediction};
pub use rows::{Columns, RowKey};
