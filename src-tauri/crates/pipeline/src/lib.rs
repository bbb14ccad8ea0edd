//! What a method does: from texts to [`CorpusFeatures`], and from those and a question's labels to
//! a round. Simulations and comparisons go the same way, with right answers in place of a person.
//! Every function here blocks until it is done; `app` decides when it runs, and on which thread.

pub mod catalogue;
pub mod compare;
mod draft;
mod embed;
mod error;
mod features;
mod fine_tuning;
mod fitter;
mod machine;
pub mod method;
mod network;
pub mod simulate;
mod source;
mod spec;

pub use draft::{Drafter, Theme};
pub use embed::embed;
pub use error::{Error, guarded};
pub use features::{CorpusFeatures, Encoding};
pub use fine_tuning::{FineTuner, training_set_due};
pub use fitter::Fitter;
pub use machine::{Machine, Monitor};
pub use network::{Network, TrainingRecord, Weights};
pub use source::ModelSource;
pub use spec::FeatureSpec;
