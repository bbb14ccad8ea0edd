//! What must never be written over.

use std::path::{Path, PathBuf};

use tagalong_project::Project;

use crate::Error;

/// Refuses a destination that is a project, whatever its name, or one of `inputs`.
pub fn protect(path: &Path, inputs: &[PathBuf]) -> Result<(), Error> {
    let Ok(existing) = path.canonicalize() else { return Ok(()) };
    if Project::looks_like_one(path) {
        return Err(Error::WouldReplaceProject { path: path.into() });
    }
    if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == existing)) {
        return Err(Error::WouldReplaceInput { path: path.into() });
    }
    Ok(())
}
