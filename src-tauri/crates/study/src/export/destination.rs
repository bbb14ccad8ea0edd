//! What must never be written over.

use std::path::{Path, PathBuf};

use tagalong_project::Project;

use crate::dataset::file_name;
use crate::{Error, Study};

/// Where a study's source files are. One that is no longer where it was is looked for beside the
/// project, since people move the two together.
pub fn inputs(study: &Study) -> Result<Vec<PathBuf>, Error> {
    let place = |source: PathBuf| {
        let name = file_name(&source);
        if source.exists() { source } else { study.project().path().with_file_name(name) }
    };
    Ok(study.dataset().sources()?.into_iter().map(place).collect())
}

/// Refuses a destination that is a project, whatever its name, or one of `inputs`.
pub fn protect(path: &Path, inputs: &[PathBuf]) -> Result<(), Error> {
    if Project::looks_like_one(path) {
        return Err(Error::WouldReplaceProject { path: path.into() });
    }
    if inputs.iter().any(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
        return Err(Error::WouldReplaceInput { path: path.into() });
    }
    Ok(())
}
