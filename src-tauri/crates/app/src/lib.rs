//! Tagalong's use cases. The window sends typed requests to an [`App`]; the command line calls
//! the same code directly and waits for it.

mod backups;
mod basis;
mod catalogue;
mod chart;
mod classes;
mod coders;
mod compare;
mod document;
mod embed;
mod error;
mod export;
mod goal;
mod history;
mod home;
mod import;
mod indexed;
mod labelling;
mod labels;
mod method;
mod outcome;
mod progress;
mod quality;
mod report;
mod search;
mod session;
mod simulate;
mod source;
mod tuning;
mod window;

pub use catalogue::{CLASSIFIERS, RECIPES, STRATEGIES};
pub use embed::embed;
pub use error::{Error, Problem, ProblemCode};
pub use export::{ExportOptions, Only, Tally, Written};
pub use goal::Find;
pub use home::Home;
pub use import::{Import, Roles, Setup};
pub use labelling::{Labelling, Status};
pub use method::{Method, MethodChoice, Pooling, Tuning};
pub use progress::{Stage, Watcher};
pub use search::Search;
pub use simulate::{Experiment, Prepared, Report};
pub use tagalong_corpus::{ReadOptions, Separator, Table};
pub use tagalong_encode::{Device, Hardware, Hub, Precision, Processor};
pub use tagalong_learn::Protocol;
pub use window::{App, Event, Reply, Request};
