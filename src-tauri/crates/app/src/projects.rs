//! Making and opening project files.

use std::path::{Path, PathBuf};

use tagalong_messages::{Message, message};
use tagalong_pipeline::method;
use tagalong_project::Error::{NotAProject, ProjectDamaged, ProjectGone, ProjectNotFound};
use tagalong_project::Project;
use tagalong_study::codebook::ClassEntry;
use tagalong_study::import::{Import, NewStudy};
use tagalong_study::{Codebook, Method, Study, Task, Watcher, Which};

use crate::backups::{Backup, Backups};
use crate::{Error, Home, Job};

/// Systems allow 255 bytes, of which SQLite's journal and the endings of our own names need some.
const LONGEST_STEM: usize = 200;

/// What a new project is to do.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// If empty, they are those in the columns of labels and right answers.
    pub classes: &'a [String],
    /// Their codes, headings and definitions, where they have any.
    pub entries: &'a [ClassEntry],
    /// A project whose labelled texts are to be learnt from.
    pub lender: Option<&'a Study>,
    pub task: &'a Task<String>,
    pub method: &'a Method,
    pub seed: u64,
}

impl Setup<'_> {
    pub(crate) fn codebook(&self, import: &Import<'_>, job: &Job) -> Result<Codebook, Error> {
        let Self { classes, entries, lender, task, method, .. } = *self;
        let book = match classes {
            [] => Codebook::from_names(&import.classes_found(task)?, task)
                .inspect(|found| job.notice(message!("classes-found", names = found.names())))?,
            named => Codebook::from_names(named, task)?,
        };
        method::check(method, task)?;
        let book = book.described(entries)?;
        Ok(if let Some(lender) = lender { book.borrowing(lender)? } else { book })
    }
}

pub fn create_project(
    path: &Path,
    import: &Import<'_>,
    setup: Setup<'_>,
    home: &Home,
    job: &Job,
) -> Result<(), Error> {
    let (book, Setup { method, seed, .. }) = (&setup.codebook(import, job)?, setup);
    NewStudy { book, method, seed, coder: &home.coder() }.import(import, path, job)?;
    // From now on, the backups for this path are this project's.
    Backups::of(&Project::open(path)?, home);
    Ok(())
}

pub(crate) fn open_study(path: &Path, which: Which<'_>, home: &Home) -> Result<Study, Error> {
    Study::open(path, which, &home.coder())
        .map_err(|error| with_backup(error.into(), &Backups::of_lost(path, home)))
}

/// A project that is damaged or gone says so if it has a backup.
pub(crate) fn with_backup(error: Error, backups: &Backups) -> Error {
    let is_lost = matches!(
        error.of_project(),
        Some(
            ProjectDamaged { .. }
                | NotAProject { .. }
                | ProjectNotFound { .. }
                | ProjectGone { .. }
        )
    );
    match is_lost.then(|| backups.latest()).flatten() {
        Some(Backup { path, labels, .. }) => {
            Error::Recoverable { cause: Message::of(&error), backup: path.into(), labels }
        }
        None => error,
    }
}

pub(crate) fn project_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// A path for a project of this name beside a file, which no file has yet.
pub(crate) fn free_project(beside: &Path, name: impl ToString) -> PathBuf {
    free_path(beside, &name.to_string(), "tagalong")
}

fn free_path(beside: &Path, stem: &str, extension: &str) -> PathBuf {
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].trim_end();
    let numbered = (2..).map(|number: u32| format!("{stem} {number}"));
    let stems = std::iter::once(stem.to_owned()).chain(numbered);
    let mut paths = stems.map(|stem| beside.with_file_name(format!("{stem}.{extension}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Where to save a file for which the person typed this path. It must end in one of `extensions`,
/// and gets the first if it does not. A path that had to be mended replaces no file, since the
/// system's dialog asked about another.
pub(crate) fn destination(typed: &Path, extensions: &[String]) -> PathBuf {
    let own = typed.extension().unwrap_or_default().to_string_lossy();
    match extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)) {
        true if project_name(typed).len() <= LONGEST_STEM => typed.into(),
        true => free_path(typed, &project_name(typed), &own),
        false => {
            let name = typed.file_name().unwrap_or_default().to_string_lossy();
            free_path(
                typed,
                name.trim_end_matches('.'),
                extensions.first().map_or("", String::as_str),
            )
        }
    }
}
