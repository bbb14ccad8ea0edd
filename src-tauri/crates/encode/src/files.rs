//! Reading, hashing and measuring the files of models and of the cache.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use tagalong_messages::io_reason;
use xxhash_rust::xxh3::Xxh3;

use crate::Error;

/// A revision for files that have none.
pub(crate) fn hash_of(files: &[PathBuf]) -> Result<String, Error> {
    let mut hasher = Xxh3::new();
    for file in files {
        let hashed = File::open(file).and_then(|mut open| io::copy(&mut open, &mut hasher));
        hashed.map_err(|error| Error::bad_file(file, error))?;
    }
    Ok(format!("{:032x}", hasher.digest128()))
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let bytes = fs::read(path).map_err(|error| Error::bad_file(path, error))?;
    serde_json::from_slice(&bytes).map_err(|error| Error::bad_file(path, error))
}

/// Links count as nothing, since what they point to is counted.
pub(crate) fn size(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(file) if file.is_file() => file.len(),
        Ok(file) if file.is_dir() => entries(path).map(|entry| size(&entry)).sum(),
        _ => 0,
    }
}

pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(crate) fn failure(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::StorageFailed { path: path.into(), reason: io_reason(&error) }
}
