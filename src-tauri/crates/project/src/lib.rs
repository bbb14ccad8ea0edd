//! The project file: one SQLite database with the person's cells, their questions, an append-only
//! log of decisions, and the latest results. The files in `formats/`, run in turn, are the format.

mod adding;
mod backup;
mod change;
mod classes;
mod continuity;
mod create;
mod duplicates;
mod erasure;
mod error;
mod file;
mod index;
mod log;
mod migration;
mod notes;
mod open;
mod originals;
mod questions;
mod results;
mod rows;
mod settings;

pub use adding::{NewRow, Rows, Source};
pub use change::{
    Change, CheckDesign, Decision, Delivered, Delivery, Event, Merge, Reason, Regrouping, Scope,
    Share, Work,
};
pub use classes::{Class, ClassEdit};
pub use create::NewProject;
pub use duplicates::Matches;
pub use error::{Damage, Error};
pub use file::Project;
pub use index::Index;
pub use log::Author;
pub use questions::{NewQuestion, SavedQuestion};
pub use results::{CurvePoint, Prediction, SavedRound};
pub use rows::{Cells, SavedText};
pub use settings::{Assignment, Setting};
