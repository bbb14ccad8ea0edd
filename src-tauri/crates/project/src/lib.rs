//! The project file: one SQLite database with the person's cells, their classes, an append-only
//! log of decisions, and the latest results. The files in `formats/`, run in turn, are the format.

mod checks;
mod classes;
mod copies;
mod create;
mod error;
mod file;
mod growing;
mod index;
mod log;
mod notes;
mod results;
mod rows;
mod settings;

pub use checks::CheckDesign;
pub use classes::{Class, ClassEdit, ClassId};
pub use create::{Draft, NewProject};
pub use error::Error;
pub use file::Project;
pub use growing::{Addition, NewRow, Source};
pub use index::Index;
pub use log::{Change, Decision, Event, EventId, Reason};
pub use results::{CurvePoint, Prediction};
pub use rows::{Columns, RowKey};
pub use settings::{Aids, Errand, Goal};
