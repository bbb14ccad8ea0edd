//! A transformer's files on disk.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3;

use crate::Error;
use crate::shape::Shape;

pub(crate) const CONFIG: &str = "config.json";
pub(crate) const TOKENIZER: &str = "tokenizer.json";
/// The first of these that a model has.
pub(crate) const WEIGHTS: [&str; 2] = ["model.safetensors", "pytorch_model.bin"];
/// Only sentence-transformers models have it. It holds the length that they were trained at.
pub(crate) const SENTENCE_CONFIG: &str = "sentence_bert_config.json";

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
            found.ok_or_else(|| Error::MissingFile { model: model.into(), file: names[0].into() })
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

/// A revision for files that have none.
pub(crate) fn hash_of(files: &[PathBuf]) -> Result<String, Error> {
    let mut hasher = Xxh3::new();
    for file in files {
        let hashed = File::open(file).and_then(|mut open| std::io::copy(&mut open, &mut hasher));
        hashed.map_err(|error| Error::bad_file(file, error))?;
    }
    Ok(format!("{:032x}", hasher.digest128()))
}

fn trained_length(path: &Path) -> Result<Option<usize>, Error> {
    #[derive(Deserialize)]
    struct SentenceConfig {
        max_seq_length: Option<usize>,
    }
    if path.is_file() { Ok(read_json::<SentenceConfig>(path)?.max_seq_length) } else { Ok(None) }
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let bytes = std::fs::read(path).map_err(|error| Error::bad_file(path, error))?;
    serde_json::from_slice(&bytes).map_err(|error| Error::bad_file(path, error))
}
