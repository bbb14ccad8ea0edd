//! Making and opening project files.

use std::path::{Path, PathBuf};

use tagalong_messages::{Message, message};
use tagalong_pipeline::method;
use tagalong_project::Error::{NotAProject, ProjectDamaged};
use tagalong_study::import::{Import, NewStudy};
use tagalong_study::{Codebook, Method, Study, Task, Watcher};

use crate::backups::{Backup, Backups};
use crate::{Error, Home, Job};

/// What a new project is to do.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// If empty, they are those in the columns of labels and right answers.
    pub classes: &'a [String],
    pub task: &'a Task<String>,
    pub method: &'a Method,
    pub seed: u64,
}

pub fn create_project(
    path: &Path,
    import: &Import<'_>,
    Setup { classes, task, method, seed }: Setup<'_>,
    home: &Home,
    job: &Job,
) -> Result<(), Error> {
    let book = &match classes {
        [] => Codebook::from_names(&import.classes_found(task)?, task)
            .inspect(|found| job.notice(message!("classes-found", names = found.names())))?,
        named => Codebook::from_names(named, task)?,
    };
    method::check(method, task)?;
    Ok(NewStudy { book, method, seed, coder: &home.coder() }.import(import, path, job)?)
}

/// A project that is damaged says so if it has a backup.
pub(crate) fn open_study(path: &Path, home: &Home) -> Result<Study, Error> {
    Study::open(path, &home.coder()).map_err(|error| {
        let is_damaged = matches!(
            error,
            tagalong_study::Error::Project(ProjectDamaged { .. } | NotAProject { .. })
        );
        match is_damaged.then(|| Backups::of(path, home).latest()).flatten() {
            Some(Backup { path, labels, .. }) => {
                Error::Recoverable { cause: Message::of(&error), backup: path.into(), labels }
            }
            None => error.into(),
        }
    })
}

pub(crate) fn project_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// A name for a project beside this file, which no file has yet.
pub(crate) fn free_name(beside: &Path) -> PathBuf {
    let stem = project_name(beside);
    let numbered = (2..).map(|n: u32| beside.with_file_name(format!("{stem} {n}.tagalong")));
    let mut names = std::iter::once(beside.with_extension("tagalong")).chain(numbered);
    names.find(|name| !name.exists()).unwrap_or_default()
}
