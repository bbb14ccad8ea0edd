//! The cache's folder as a whole: its size, clearing it, and forgetting texts.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cache::Cache;
use crate::files::{entries, failure, size};
use crate::{Error, keys};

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

/// Removes whatever the cache has learnt from these texts: their vectors, every trained network,
/// and all that was made of a whole corpus.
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
