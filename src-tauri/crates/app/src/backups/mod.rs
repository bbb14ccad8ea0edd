//! The last few checked copies of each project, kept on this machine.
//!
//! They go by the project's id, and then by its path, since copies of a file share the id. A file
//! that is damaged or gone tells nothing of itself, so the id last seen at each path is kept too.

mod removal;

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use tagalong_messages::io_reason;
use tagalong_project::Project;
use tagalong_study::Study;
use xxhash_rust::xxh3::xxh3_128;

pub(crate) use removal::Stray;

use crate::{Error, Home};

/// In each folder of backups, the file that says where their project was.
const PLACE: &str = "project.txt";
const KEPT: usize = 3;
const LABELS_BETWEEN: usize = 50;
/// A copy starts again whenever a label is saved, so a larger project is copied only on closing.
const QUICK_BYTES: u64 = 32 << 20;

/// Its file is named `MILLISECONDS-TIP-LABELS.tagalong`.
#[derive(Debug, Clone)]
pub struct Backup {
    pub path: PathBuf,
    tip: i64,
    pub labels: usize,
}

impl Backup {
    /// Oldest first.
    fn all_in(folder: &Path) -> Vec<Self> {
        let read = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(".tagalong")?.to_owned();
            let [_, tip, labels] = Vec::from_iter(name.split('-'))[..] else { return None };
            Some(Self { tip: tip.parse().ok()?, labels: labels.parse().ok()?, path })
        };
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut all = Vec::from_iter(entries.filter_map(|entry| read(entry.path())));
        all.sort_by(|a, b| a.path.cmp(&b.path));
        all
    }
}

pub(crate) struct Backups {
    folder: PathBuf,
    project: PathBuf,
    one_at_a_time: Mutex<()>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// A backup is due if enough has changed since the last.
    Pause,
    /// One is due if anything has.
    Closing,
    /// The file is another copy of the project than the one last backed up, or has another question.
    Replacement,
}

fn hashed(text: &[u8]) -> String {
    format!("{:032x}", xxh3_128(text))
}

/// The name of a path, whether or not it has a file.
fn place(project: &Path) -> String {
    let absolute = std::path::absolute(project).unwrap_or_else(|_| project.into());
    let in_folder = || Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?));
    let path = project.canonicalize().ok().or_else(in_folder).unwrap_or(absolute.clone());
    hashed(path.as_os_str().as_encoded_bytes())
}

fn last_id(project: &Path, home: &Home) -> PathBuf {
    home.backups.join(place(project)).with_extension("id")
}

impl Backups {
    /// Those of a project that has just been made or opened.
    pub fn of(project: &Project, home: &Home) -> Self {
        let (id, record) = (project.id(), last_id(project.path(), home));
        if std::fs::read_to_string(&record).ok().as_ref() != Some(&id) {
            // If this fails so does the next backup, which says why.
            std::fs::create_dir_all(&home.backups).and_then(|()| std::fs::write(record, &id)).ok();
        }
        let own = Self::at(project.path(), Some(id), home);
        own.note_place();
        Self::at(project.path(), None, home).note_place();
        own
    }

    /// Those of the project that was at a path.
    pub fn of_lost(path: &Path, home: &Home) -> Self {
        let id = Project::id_at(path).or_else(|| std::fs::read_to_string(last_id(path, home)).ok());
        // Those made before format 3 go by the path alone, and may be of an earlier project.
        let (own, old) = (Self::at(path, id.clone(), home), Self::at(path, None, home));
        let is_ours = |backup: Backup| Project::id_at(&backup.path) == id;
        if own.all().is_empty() && old.all().pop().is_some_and(is_ours) { old } else { own }
    }

    fn at(path: &Path, id: Option<String>, home: &Home) -> Self {
        let id = id.map(|id| hashed(id.as_bytes()) + "-").unwrap_or_default();
        Self {
            folder: home.backups.join(id + &place(path)),
            project: path.into(),
            one_at_a_time: Mutex::default(),
        }
    }

    /// If there are any. Without the note, they are listed among those of projects that are gone.
    fn note_place(&self) {
        std::fs::write(self.folder.join(PLACE), self.project.to_string_lossy().as_bytes()).ok();
    }

    fn all(&self) -> Vec<Backup> {
        Backup::all_in(&self.folder)
    }

    /// Those that still open, oldest first.
    pub fn opened(&self) -> Vec<Project> {
        self.all().iter().filter_map(|backup| Project::open(&backup.path).ok()).collect()
    }

    /// The newest that still opens.
    pub fn latest(&self) -> Option<Backup> {
        self.all().into_iter().rfind(|backup| Project::open(&backup.path).is_ok())
    }

    /// Makes one if it is due.
    pub fn keep_up(&self, study: &Study, occasion: Occasion) -> Result<(), Error> {
        let _turn = self.one_at_a_time.lock();
        let (project, question) = (study.project(), study.question());
        let (last, tip, labels) =
            (self.all().pop(), question.history().tip().0, question.labelled());
        let is_quick = project.path().metadata().is_ok_and(|file| file.len() <= QUICK_BYTES);
        let has_work = labels > 0 || question.history().undoable().is_some();
        let is_due = match occasion {
            Occasion::Pause => {
                is_quick
                    && has_work
                    && last.is_none_or(|last| {
                        last.tip != tip && last.labels.abs_diff(labels) >= LABELS_BETWEEN
                    })
            }
            Occasion::Closing => has_work && last.is_none_or(|last| last.tip != tip),
            Occasion::Replacement => true,
        };
        if is_due { self.add(study, |to| Ok(project.back_up(to)?)) } else { Ok(()) }
    }

    /// Makes one of a study whose file is gone, unless the latest has all its work.
    pub fn rescue(&self, study: &Study) -> Result<(), Error> {
        let _turn = self.one_at_a_time.lock();
        let tip = study.question().history().tip().0;
        match self.latest() {
            Some(latest) if latest.tip == tip => Ok(()),
            _ => self.add(study, |to| Ok(study.rescue(&self.opened(), to)?)),
        }
    }

    fn add(
        &self,
        study: &Study,
        write: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (earlier, tip, labels) =
            (self.all(), study.question().history().tip().0, study.question().labelled());
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let failed = |cause| Error::NoBackup {
            folder: self.folder.parent().unwrap_or(&self.folder).into(),
            cause,
        };
        std::fs::create_dir_all(&self.folder).map_err(|error| failed(io_reason(&error)))?;
        self.note_place();
        write(&self.folder.join(format!("{now:015}-{tip}-{labels}.tagalong")))
            .map_err(|error| failed(error.reason()))?;
        // One that cannot be removed only takes up room.
        earlier.iter().rev().skip(KEPT - 1).for_each(|old| drop(std::fs::remove_file(&old.path)));
        Ok(())
    }
}
