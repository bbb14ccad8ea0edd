//! The rules of a labelling project. It starts no threads and holds no sentences.
//!
//! A [`Study`] is a project as it stood at one moment: a [`Dataset`], and a [`Question`] that is
//! asked of it. Everything else here reads a study. What would change one returns an [`Edit`], and
//! [`Study::commit`] is the one way into the log.

mod answers;
pub mod bulk;
pub mod codebook;
pub mod coders;
mod coverage;
mod curve;
mod dataset;
mod edit;
pub mod erasure;
mod error;
pub mod export;
pub mod finding;
pub mod history;
pub mod import;
pub mod labelling;
pub mod labels;
pub mod locking;
mod masking;
mod matching;
mod method;
pub mod missing;
pub mod passages;
mod progress;
pub mod quality;
mod question;
mod questions;
mod queue;
mod rescue;
pub mod results;
pub mod review;
mod round;
mod study;
mod task;
pub mod text;
mod withheld;

pub use codebook::Codebook;
pub use coverage::Coverage;
pub use dataset::Dataset;
pub use edit::Edit;
pub use error::{Error, NoCheck};
pub use masking::Masking;
pub use method::{Method, Pooling, Tuning};
pub use progress::{Stage, Unwatched, Watcher};
pub use question::{Aids, Question};
pub use questions::{QuestionName, Which};
pub use queue::{Pile, Queue};
pub use round::{Classified, Predictions, Provenance, Ranked, Round};
pub use study::Study;
pub use task::{Capability, Task};
