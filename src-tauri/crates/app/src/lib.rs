//! Where the rules and the pipeline meet a person. A [`Session`] runs whatever an open project
//! needs, as [`Job`]s, for the window and the command line alike. The window reaches it through
//! the requests of an [`App`].

mod api;
mod backups;
mod chart;
mod erasing;
mod error;
mod home;
mod job;
pub mod log;
mod projects;
mod report;
mod session;
mod views;

pub use api::{App, Event};
pub use erasing::erase_rows;
pub use error::{Error, Problem, ProblemCode};
pub use home::Home;
pub use job::{Job, Progress, Report};
pub use projects::{Setup, create_project};
pub use report::{ends, percent};
pub use session::Session;
