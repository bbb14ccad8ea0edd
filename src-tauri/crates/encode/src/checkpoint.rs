//! A transformer's files on disk.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::Error;
use crate::files::{hash_of, read_json};
use crate::shape::Shape;

pub(crate) const CONFIG: &str = "config.json";
pub(crate) const TOKENIZER: &str = "tokenizer.json";
/// The first of these that a model has.
pub(crate) const WEIGHTS: [&str; 2] = ["model.safetensors", "pytorch_model.bin"];
/// Only sentence-transformers models have it. It holds the length that they were trained at.
pub(crate) const SENTENCE_CONFIG: &str = "sentence_bert_config.json";
pub(crate) const FILES: [&str; 5] = [CONFIG, SENTENCE_CONFIG, TOKENIZER, WEIGHTS[0], WEIGHTS[1]];

/// Longer windows cost time quadratically, and most checkpoints end here.
pub(crate) const MAX_WINDOW: usize = 512;

#[derive(Debug, Clone)]
pub struct Checkpoint {
    folder: PathBuf,
    revision: String,
    pub(crate) shape: Shape,
    pub(crate) weights: &'static str,
    /// The most tokens that the model reads at once, special ones included.
    pub(crate) window: usize,
    /// Whether it reads no more of a text than that.
    pub(crate) first_window_only: bool,
    /// A file of weights that take the place of the published ones.
    pub(crate) tuned: Option<PathBuf>,
    /// A cache folder for the states that its top layers start from.
    pub(crate) lower_states: Option<PathBuf>,
}

impl Checkpoint {
    /// A model that the person keeps in a folder. Its revision is a hash of its files, so
    /// vectors are never reused after they change.
    pub fn from_folder(folder: &Path) -> Result<Self, Error> {
        let unhashed = Self::new(&folder.display().to_string(), folder, String::new())?;
        let files = [CONFIG, TOKENIZER, unhashed.weights].map(|file| folder.join(file));
        Ok(Self { revision: hash_of(&files)?, ..unhashed })
    }

    pub(crate) fn new(model: &str, folder: &Path, revision: String) -> Result<Self, Error> {
        let find = |names: &[&'static str]| {
            let found = names.iter().copied().find(|name| folder.join(name).is_file());
            found.ok_or_else(|| Error::ModelFileMissing {
                model: model.into(),
                file: names[0].into(),
            })
        };
        let shape = Shape::read(model, &folder.join(find(&[CONFIG])?))?;
        let (_, weights) = (find(&[TOKENIZER])?, find(&WEIGHTS)?);
        let limits = [shape.positions, trained_length(&folder.join(SENTENCE_CONFIG))?];
        let window = limits.into_iter().flatten().fold(MAX_WINDOW, usize::min);
        Ok(Self {
            folder: folder.into(),
            revision,
            shape,
            weights,
            window,
            first_window_only: false,
            tuned: None,
            lower_states: None,
        })
    }

    pub fn revision(&self) -> &str {
        &self.revision
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }
}

fn trained_length(path: &Path) -> Result<Option<usize>, Error> {
    #[derive(Deserialize)]
    struct SentenceConfig {
        max_seq_length: Option<usize>,
    }
    if path.is_file() { Ok(read_json::<SentenceConfig>(path)?.max_seq_length) } else { Ok(None) }
}
