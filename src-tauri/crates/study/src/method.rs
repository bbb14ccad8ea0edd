//! The method that a question has chosen, by the ids of its parts. `pipeline` knows what they mean.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Method {
    pub recipe: String,
    /// A catalogue id, `owner/name`, or the absolute path of a model's folder or of a file of
    /// word vectors.
    pub representation: String,
    pub pooling: Pooling,
    pub classifier: String,
    pub strategy: String,
    #[serde(default)]
    pub tuning: Tuning,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Pooling {
    #[default]
    Mean,
    Cls,
}

/// How much of the transformer is fine-tuned on the labels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Tuning {
    #[default]
    Off,
    Light,
    Full,
}
