//! Models on this machine: their size, removing one, and carrying one over as a folder where the
//! network will not let it be downloaded.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use tagalong_messages::io_reason;

use crate::cache::Cache;
use crate::checkpoint::{CONFIG, SENTENCE_CONFIG, TOKENIZER, WEIGHTS};
use crate::files::read_json;
use crate::{Checkpoint, Error, Hub, keys};

/// Travels with a copy, so that the model keeps its name and revision.
const ORIGIN: &str = "tagalong-model.json";

#[derive(Serialize, Deserialize)]
struct Origin {
    model: String,
    revision: String,
}

impl Hub {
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
        let folder = parent.join(hf_hub::split_id(model).1);
        let origin = Origin { model: model.into(), revision: checkpoint.revision().into() };
        let write = || {
            fs::create_dir(&folder)?;
            copy(&checkpoint, &folder)?;
            fs::write(folder.join(ORIGIN), serde_json::to_vec(&origin)?)
        };
        write().map_err(failure(&folder))
    }

    /// Takes a folder's files for the model. It counts as here only once they are all copied.
    pub fn adopt(&self, model: &str, folder: &Path) -> Result<(), Error> {
        let checkpoint = Checkpoint::from_folder(folder)?;
        let origin =
            folder.join(ORIGIN).is_file().then(|| read_json::<Origin>(&folder.join(ORIGIN)));
        let revision = match origin.transpose()? {
            Some(origin) if origin.model != model => {
                return Err(Error::OtherModel { wanted: model.into(), found: origin.model });
            }
            Some(Origin { revision, .. }) if is_revision(&revision) => revision,
            _ => checkpoint.revision().into(),
        };
        let repository = self.repository(model);
        let snapshot = repository.join("snapshots").join(&revision);
        let write = || {
            fs::create_dir_all(&snapshot)?;
            copy(&checkpoint, &snapshot)?;
            fs::create_dir_all(repository.join("refs"))?;
            fs::write(repository.join("refs/main"), &revision)
        };
        write().map_err(failure(&repository))
    }
}

fn is_revision(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_hexdigit())
}

/// Each file takes its name only when whole, and replaces a link instead of writing through it.
fn copy(checkpoint: &Checkpoint, to: &Path) -> io::Result<()> {
    for file in [CONFIG, SENTENCE_CONFIG, TOKENIZER, checkpoint.weights] {
        if checkpoint.path(file).is_file() {
            let copy = tempfile::NamedTempFile::new_in(to)?.into_temp_path();
            fs::copy(checkpoint.path(file), &copy)?;
            copy.persist(to.join(file))?;
        }
    }
    Ok(())
}

/// Links count as nothing, since what they point to is counted.
fn size(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(file) if file.is_file() => file.len(),
        Ok(file) if file.is_dir() => entries(path).map(|entry| size(&entry)).sum(),
        _ => 0,
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The cache's folder may be any that the person has named, so only its own files are touched.
fn cache_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder)
        .filter(|path| keys::is_ours(&path.file_name().unwrap_or_default().to_string_lossy()))
}

pub fn cached_bytes(folder: &Path) -> u64 {
    cache_files(folder).map(|file| size(&file)).sum()
}

pub fn clear_cache(folder: &Path) -> Result<(), Error> {
    let remove = |at: &Path| if at.is_dir() { fs::remove_dir_all(at) } else { fs::remove_file(at) };
    cache_files(folder).try_for_each(|entry| remove(&entry).map_err(failure(&entry)))
}

/// Removes whatever the cache has learnt from these texts: their vectors, and every trained network.
/// A file that cannot be read goes whole.
pub fn forget(folder: &Path, texts: &[String]) -> Result<(), Error> {
    cache_files(folder).try_for_each(|entry| {
        let is_vectors = entry.extension().is_some_and(|own| own == "sqlite");
        match entry.is_dir() {
            true => fs::remove_dir_all(&entry),
            false if is_vectors && Cache::forget(&entry, texts).is_err() => fs::remove_file(&entry),
            false => Ok(()),
        }
        .map_err(failure(&entry))
    })
}

fn failure(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::StorageFailed { path: path.into(), reason: io_reason(&error) }
}
