//! Models on this machine: their size, removing one, and carrying one over as a folder where the
//! network will not let it be downloaded.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use tagalong_messages::message;

use super::integrity::{looks_whole, sha256};
use super::{Hub, is_revision};
use crate::checkpoint::{FILES, WEIGHTS};
use crate::files::{failure, read_json, size};
use crate::{Checkpoint, Error};

/// Travels with a copy, so that the model keeps its name and revision.
const ORIGIN: &str = "tagalong-model.json";

#[derive(Serialize, Deserialize)]
struct Origin {
    model: String,
    revision: String,
    /// Of the weights. Copies made by the first release have none.
    sha256: Option<String>,
}

impl Hub {
    /// What removing it would free, which is nothing for a model that came with the installer.
    pub fn bytes(&self, model: &str) -> u64 {
        size(&self.repository(model))
    }

    pub fn remove(&self, model: &str) -> Result<(), Error> {
        let folder = self.repository(model);
        fs::remove_dir_all(&folder).map_err(failure(&folder))
    }

    /// Copies the model into a folder of its own name, inside `parent`.
    pub fn copy_out(&self, model: &str, parent: &Path) -> Result<(), Error> {
        let missing = || Error::ModelFileMissing { model: model.into(), file: WEIGHTS[0].into() };
        let checkpoint = self.find(model)?.ok_or_else(missing)?;
        let folder = parent.join(model.rsplit('/').next().unwrap_or(model));
        let origin = Origin {
            model: model.into(),
            revision: checkpoint.revision().into(),
            sha256: Some(hash_of_weights(&checkpoint)?),
        };
        let write = || {
            fs::create_dir(&folder)?;
            copy(&checkpoint, &folder)?;
            fs::write(folder.join(ORIGIN), serde_json::to_vec(&origin)?)
        };
        write().map_err(failure(&folder))
    }

    /// Takes a folder's files for the model, if they were copied out as that model or if their
    /// weights have its `published` SHA-256. It counts as here only once they are all copied.
    pub fn adopt(&self, model: &str, published: Option<&str>, folder: &Path) -> Result<(), Error> {
        let damaged = |path: &Path| Error::bad_file(path, message!("file-damaged"));
        let mut files = FILES.iter().map(|file| folder.join(file));
        if let Some(path) = files.find(|path| path.is_file() && !looks_whole(path)) {
            return Err(damaged(&path));
        }
        let checkpoint = Checkpoint::from_folder(folder)?;
        let hash = hash_of_weights(&checkpoint)?;
        let origin =
            folder.join(ORIGIN).is_file().then(|| read_json::<Origin>(&folder.join(ORIGIN)));
        let revision = match origin.transpose()? {
            Some(origin) if origin.model != model => {
                return Err(Error::OtherModel { wanted: model.into(), found: origin.model });
            }
            Some(Origin { sha256: Some(copied), .. }) if copied != hash => {
                return Err(damaged(&checkpoint.path(checkpoint.weights)));
            }
            Some(Origin { revision, .. }) if is_revision(&revision) => revision,
            _ if published == Some(&hash) => checkpoint.revision().into(),
            _ => return Err(Error::UnknownWeights { wanted: model.into() }),
        };
        let snapshot = self.snapshot(model, &revision);
        let write = || {
            fs::create_dir_all(&snapshot)?;
            copy(&checkpoint, &snapshot)?;
            self.make_latest(model, &revision)
        };
        write().map_err(failure(&snapshot))
    }
}

fn hash_of_weights(checkpoint: &Checkpoint) -> Result<String, Error> {
    let path = checkpoint.path(checkpoint.weights);
    fs::File::open(&path).and_then(|file| sha256(&file)).map_err(|e| Error::bad_file(&path, e))
}

/// Each file takes its name only when whole, and replaces a link instead of writing through it.
fn copy(checkpoint: &Checkpoint, to: &Path) -> io::Result<()> {
    let is_used = |file: &&str| !WEIGHTS.contains(file) || *file == checkpoint.weights;
    for file in FILES.into_iter().filter(is_used).filter(|file| checkpoint.path(file).is_file()) {
        let mut copy = tagalong_disk::temporary_beside(&to.join(file))?;
        io::copy(&mut fs::File::open(checkpoint.path(file))?, copy.as_file_mut())?;
        tagalong_disk::replace(copy, &to.join(file))?;
    }
    Ok(())
}
