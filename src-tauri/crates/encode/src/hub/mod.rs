//! Models from the Hugging Face Hub, kept in the cache that its other clients use, and the models
//! that came with the installer.

mod integrity;
mod store;
mod transfer;

use std::env;
use std::path::{Path, PathBuf};

use hf_hub::{Cache, Repo};
use tagalong_messages::message;

use crate::checkpoint::{CONFIG, FILES, SENTENCE_CONFIG, TOKENIZER, WEIGHTS};
use crate::shape::Shape;
use crate::{Checkpoint, Error, Monitor, WordVectors};
use integrity::looks_whole;
use transfer::Transfer;

/// Where the installers put their models, from the program's folder: Windows, Linux and macOS.
const BUNDLED: [&str; 3] = ["tagalong-models", "../lib/Tagalong/models", "../Resources/models"];

#[derive(Debug, Clone)]
pub struct Hub {
    pub endpoint: String,
    pub folder: PathBuf,
    /// Laid out like `folder`, and never written to.
    pub bundled: Option<PathBuf>,
}

impl Default for Hub {
    /// It follows the variables that the Hub's Python client does.
    fn default() -> Self {
        let cache = || {
            let home = || dirs::home_dir().unwrap_or_else(env::temp_dir).join(".cache");
            variable("XDG_CACHE_HOME").map_or_else(home, PathBuf::from).join("huggingface")
        };
        let usual = || variable("HF_HOME").map_or_else(cache, PathBuf::from).join("hub");
        let moved = variable("HF_HUB_CACHE").or_else(|| variable("HUGGINGFACE_HUB_CACHE"));
        let beside = |program: PathBuf| {
            BUNDLED.iter().map(|to| program.with_file_name(to)).find(|folder| folder.is_dir())
        };
        Self {
            endpoint: variable("HF_ENDPOINT").unwrap_or("https://huggingface.co".into()),
            folder: moved.map_or_else(usual, PathBuf::from),
            bundled: env::current_exe().ok().and_then(beside),
        }
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl Hub {
    /// The model `owner/name` if all of it is already here. A damaged one is not, so that
    /// downloading it again mends it. Never touches the network.
    pub fn find(&self, model: &str) -> Result<Option<Checkpoint>, Error> {
        let is_sound = |folder: &PathBuf| {
            FILES.iter().map(|file| folder.join(file)).all(|at| !at.is_file() || looks_whole(&at))
        };
        let mut found = self.snapshots(model).filter(is_sound).map(|at| checkpoint(model, &at));
        found.find(|found| !matches!(found, Err(Error::ModelFileMissing { .. }))).transpose()
    }

    /// Fetches whichever of the model's files are missing or wrong. Progress is that of the
    /// weights, in bytes.
    pub fn download(&self, model: &str, monitor: &dyn Monitor) -> Result<Checkpoint, Error> {
        let transfer = Transfer::new(self, model, monitor)?;
        let config = transfer.fetch(CONFIG).map_err(|error| match error {
            Error::ModelFileMissing { model, .. } => Error::NoSuchModel { model },
            other => other,
        })?;
        Shape::read(model, &config)?;
        let if_there = |file| match transfer.fetch(file) {
            Err(Error::ModelFileMissing { .. }) => Ok(None),
            fetched => fetched.map(Some),
        };
        if_there(SENTENCE_CONFIG)?;
        transfer.fetch(TOKENIZER)?;
        if if_there(WEIGHTS[0])?.is_none() {
            if_there(WEIGHTS[1])?;
        }
        let found = checkpoint(model, config.parent().unwrap_or(&config))?;
        transfer.finish(found.revision()).map(|()| found)
    }

    /// As [`Self::find`], for a repository that is one file of word vectors.
    pub fn find_vectors(&self, model: &str, file: &str) -> Option<WordVectors> {
        let folder = self.snapshots(model).find(|folder| looks_whole(&folder.join(file)))?;
        Some(WordVectors::new(folder.join(file), commit(&folder)))
    }

    pub fn download_vectors(
        &self,
        model: &str,
        file: &str,
        monitor: &dyn Monitor,
    ) -> Result<WordVectors, Error> {
        let transfer = Transfer::new(self, model, monitor)?;
        let path = transfer.fetch(file).map_err(|error| match error {
            Error::ModelFileMissing { model, file } => {
                Error::DownloadFailed { model, reason: message!("hub-lacks-file", file) }
            }
            other => other,
        })?;
        let revision = commit(path.parent().unwrap_or(&path));
        transfer.finish(&revision).map(|()| WordVectors::new(path, revision))
    }

    fn repository(&self, model: &str) -> PathBuf {
        self.folder.join(Repo::model(model.into()).folder_name())
    }

    fn snapshot(&self, model: &str, revision: &str) -> PathBuf {
        Cache::new(self.folder.clone()).model(model.into()).pointer_path(revision)
    }

    /// From now on, this revision is the one that is found.
    fn make_latest(&self, model: &str, revision: &str) -> std::io::Result<()> {
        Cache::new(self.folder.clone()).model(model.into()).create_ref(revision)
    }

    /// The folders of the model's latest revision: the downloaded one, and then the installer's.
    fn snapshots(&self, model: &str) -> impl Iterator<Item = PathBuf> {
        let folders = [&self.folder].into_iter().chain(&self.bundled);
        folders.filter_map(|folder| {
            let repository = folder.join(Repo::model(model.into()).folder_name());
            let revision = std::fs::read_to_string(repository.join("refs/main")).ok()?;
            Some(repository.join("snapshots").join(revision.trim()))
        })
    }

    /// For a private model. It is sent to the endpoint alone.
    fn token(&self) -> Option<String> {
        let token = variable("HF_TOKEN").or_else(|| Cache::new(self.folder.clone()).token());
        token.filter(|_| variable("HF_HUB_DISABLE_IMPLICIT_TOKEN").is_none())
    }
}

fn checkpoint(model: &str, snapshot: &Path) -> Result<Checkpoint, Error> {
    Checkpoint::new(model, snapshot, commit(snapshot))
}

/// A snapshot's folder is named after its commit.
fn commit(snapshot: &Path) -> String {
    snapshot.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A revision names a folder, and comes from outside.
fn is_revision(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_hexdigit())
}
