//! Reading and hashing a model's files.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3;

use crate::Error;

/// A revision for files that have none.
pub(crate) fn hash_of(files: &[PathBuf]) -> Result<String, Error> {
    let mut hasher = Xxh3::new();
    for file in files {
        let hashed = File::open(file).and_then(|mut open| std::io::copy(&mut open, &mut hasher));
        hashed.map_err(|error| Error::bad_file(file, error))?;
    }
    Ok(format!("{:032x}", hasher.digest128()))
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let bytes = std::fs::read(path).map_err(|error| Error::bad_file(path, error))?;
    serde_json::from_slice(&bytes).map_err(|error| Error::bad_file(path, error))
}
