//! The files that have been read, so that one which is named twice does not double its rows.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::Reading;
use crate::Error;

/// A pipe has no canonical path, and so is never a repeat.
pub(super) type Seen = HashSet<PathBuf>;

impl Reading<'_> {
    /// Only what `read` succeeds with counts: a table that its folder left out can still be named.
    pub(super) fn once<T>(
        &mut self,
        path: &Path,
        file: &str,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let canonical = path.canonicalize().ok();
        if canonical.as_ref().is_some_and(|path| self.seen.contains(path)) {
            return Err(Error::FileRepeated { file: file.into() });
        }
        read(self).inspect(|_| self.seen.extend(canonical))
    }
}
