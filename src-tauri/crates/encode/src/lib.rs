//! Text to vectors: word counts, topics, word vectors, transformer checkpoints, their download,
//! a cache of what has been encoded, and networks that learn from labels.

mod backprop;
mod cache;
mod checkpoint;
mod corpus;
mod error;
mod extraction;
mod files;
mod hardware;
mod hub;
mod keys;
mod mapped;
mod model;
mod moments;
mod monitor;
mod phrases;
mod representation;
mod shape;
mod store;
mod tfidf;
mod topics;
mod training;
mod transformer;
mod tuning;
mod vectors;
mod words;

pub use checkpoint::Checkpoint;
pub use corpus::Encoding;
pub use error::Error;
pub use extraction::{Extraction, Pooling};
pub use hardware::{Device, Hardware, Precision, Processor, gpu_name};
pub use hub::Hub;
pub use keys::training_key;
pub use mapped::mapped_zeros;
pub use model::Model;
pub use monitor::{Monitor, Unwatched};
pub use phrases::{Phrase, telling_phrases};
pub use representation::{Fitted, Weights, Words};
pub use store::{cached_bytes, clear_cache, forget};
pub use tfidf::Counting;
pub use training::Training;
pub use transformer::{Encoder, seconds_to_encode};
pub use tuning::{TrainingRun, Tuned, Workload, scratch_folder, tuned_folder};
pub use vectors::WordVectors;
pub use words::absent_words;
