//! Erasing rows, or a whole project, from everything that Tagalong keeps on this machine.

use std::path::Path;

use tagalong_encode::forget;
use tagalong_ids::RowId;
use tagalong_messages::io_reason;
use tagalong_study::Which;
use tagalong_study::erasure::Erasure;

use crate::backups::{Backups, Occasion};
use crate::projects::open_study;
use crate::{Error, Home, Job};

/// No session may have the project open, since its work could write the rows out again. The file comes
/// last, so that whatever fails can be tried once more. Says how many rows were erased.
pub fn erase_rows(
    path: &Path,
    which: Which<'_>,
    rows: &[RowId],
    home: &Home,
    job: &Job,
) -> Result<usize, Error> {
    let mut study = open_study(path, which, home)?;
    let erasure = Erasure::of(&study, rows)?;
    let texts = erasure.texts(&study, job)?;
    forget(&home.cache, &texts)?;
    Backups::remove_everywhere(study.project(), home)?;
    let erased = erasure.carry_out(&mut study, &texts);
    // Closing reports a failure.
    Backups::of(study.project(), home).keep_up(&study, Occasion::Replacement).ok();
    Ok(erased.map(|()| erasure.rows)?)
}

/// With its backups, and the vectors of its texts.
pub(crate) fn delete_project(path: &Path, home: &Home, job: &Job) -> Result<(), Error> {
    let study = open_study(path, Which::First, home)?;
    let (texts, backups) = (study.texts_read(|_| true, job)?, Backups::of(study.project(), home));
    // Windows cannot delete a file that is open.
    drop(study);
    std::fs::remove_file(path).map_err(not_deleted(path))?;
    backups.remove_with_strays(home)?;
    Ok(forget(&home.cache, &texts)?)
}

pub(crate) fn not_deleted(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::NotDeleted { path: path.into(), cause: io_reason(&error) }
}
