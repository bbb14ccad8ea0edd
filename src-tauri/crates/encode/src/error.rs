//! What can stop a download or an encoding, in words for the person who asked for it.

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Cancelled.")]
    Cancelled,
    #[error(
        "Could not download {model}: {host} cannot be reached, or the connection broke. \
         Check that you are online and try again, or use word counts, which need no download. \
         Where the network forbids it, Settings can take the model from a folder."
    )]
    Offline { model: String, host: String },
    #[error(
        "There is no public model called {model}, and no folder of that name. \
         Check the spelling; a model's name has the form owner/name."
    )]
    NoSuchModel { model: String },
    #[error("Could not download {model}: {reason}. Try again later.")]
    Download { model: String, reason: String },
    #[error(
        "{model} has no {file}. A model needs config.json, tokenizer.json, and either \
         model.safetensors or pytorch_model.bin."
    )]
    MissingFile { model: String, file: String },
    #[error(
        "{model} is a “{architecture}” model. Tagalong reads ALBERT, BERT, DistilBERT, GPT-2, \
         ModernBERT, MPNet, RoBERTa and XLNet."
    )]
    Unsupported { model: String, architecture: String },
    #[error("{model} has a setting that Tagalong cannot follow ({setting}). Choose another model.")]
    Unusual { model: String, setting: String },
    #[error("The model file {} cannot be used ({reason}). Replace it, or choose another model.", path.display())]
    BadFile { path: PathBuf, reason: String },
    #[error("Could not use the cache {} ({reason}). It is safe to delete.", path.display())]
    Cache { path: PathBuf, reason: String },
    #[error("That folder holds {found}, not {wanted}.")]
    OtherModel { wanted: String, found: String },
    #[error("Could not change {}: {reason}.", path.display())]
    Disk { path: PathBuf, reason: String },
    #[error("The model failed while reading the text: {0}")]
    Compute(String),
    #[error("{0} Choose another model, or another way of learning.")]
    Untunable(&'static str),
    #[error(
        "Training needs about {needed:.1} GB of memory, and {free:.1} GB is free. \
         Close other programs, or choose a smaller model or light tuning."
    )]
    OutOfMemory { needed: f64, free: f64 },
    #[error("Training went astray: its loss was no longer a number.")]
    Diverged,
    #[error("Training failed: {0}")]
    Training(String),
}

impl Error {
    pub(crate) fn bad_file(path: impl Into<PathBuf>, reason: impl ToString) -> Self {
        Self::BadFile { path: path.into(), reason: first_line(&reason.to_string()) }
    }
}

impl From<candle_core::Error> for Error {
    fn from(error: candle_core::Error) -> Self {
        Self::Compute(first_line(&error.to_string()))
    }
}

/// Candle appends a backtrace to its messages when the environment asks for them.
pub(crate) fn first_line(message: &str) -> String {
    message.lines().next().unwrap_or_default().to_owned()
}
