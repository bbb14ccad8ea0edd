//! A transformer's files on disk.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3;

use crate::Error;

pub(crate) const CONFIG: &str = "config.json";
pub(crate) const TOKENIZER: &str = "tokenizer.json";
pub(crate) const WEIGHTS: &str = "model.safetensors";
/// Only sentence-transformers models have it. It holds the length that they were trained at.
pub(crate) const SENTENCE_CONFIG: &str = "sentence_bert_config.json";

/// Longer windows cost time quadratically, and most checkpoints end here.
const MAX_WINDOW: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Architecture {
    Bert,
    Roberta,
    ModernBert,
}

#[derive(Deserialize)]
struct Outline {
    model_type: Option<String>,
    max_position_embeddings: Option<usize>,
}

impl Architecture {
    /// Needs only `config.json`, so a model can be refused before its weights are fetched.
    pub fn read(model: &str, config: &Path) -> Result<Self, Error> {
        match read_json::<Outline>(config)?.model_type.as_deref().unwrap_or("bert") {
            "bert" => Ok(Self::Bert),
            "roberta" | "xlm-roberta" => Ok(Self::Roberta),
            "modernbert" => Ok(Self::ModernBert),
            other => Err(Error::Unsupported { model: model.into(), architecture: other.into() }),
        }
    }

    /// RoBERTa's positions start after its padding index.
    pub fn first_position(self) -> usize {
        if self == Self::Roberta { 2 } else { 0 }
    }
}

#[derive(Debug, Clone)]
pub struct Checkpoint {
    folder: PathBuf,
    revision: String,
    pub(crate) architecture: Architecture,
    /// The most tokens that the model reads at once, special ones included.
    pub(crate) window: usize,
}

impl Checkpoint {
    /// A model that the person keeps in a folder. Its revision is a hash of its files, so
    /// vectors are never reused after they change.
    pub fn from_folder(folder: &Path) -> Result<Self, Error> {
        let unhashed = Self::new(&folder.display().to_string(), folder, String::new())?;
        let mut hasher = Xxh3::new();
        for file in [CONFIG, TOKENIZER, WEIGHTS].map(|file| folder.join(file)) {
            let hashed =
                File::open(&file).and_then(|mut open| std::io::copy(&mut open, &mut hasher));
            hashed.map_err(|error| Error::bad_file(file, error))?;
        }
        Ok(Self { revision: format!("{:032x}", hasher.digest128()), ..unhashed })
    }

    pub(crate) fn new(model: &str, folder: &Path, revision: String) -> Result<Self, Error> {
        if let Some(file) = [CONFIG, TOKENIZER, WEIGHTS].iter().find(|f| !folder.join(f).is_file())
        {
            return Err(Error::MissingFile { model: model.into(), file: (*file).into() });
        }
        let architecture = Architecture::read(model, &folder.join(CONFIG))?;
        let positions = read_json::<Outline>(&folder.join(CONFIG))?.max_position_embeddings;
        let usable = positions.map(|all| all.saturating_sub(architecture.first_position()));
        let limits = [usable, trained_length(&folder.join(SENTENCE_CONFIG))?];
        let window = limits.into_iter().flatten().fold(MAX_WINDOW, usize::min);
        Ok(Self { folder: folder.into(), revision, architecture, window })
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

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let bytes = std::fs::read(path).map_err(|error| Error::bad_file(path, error))?;
    serde_json::from_slice(&bytes).map_err(|error| Error::bad_file(path, error))
}
