//! The last few checked copies of each project, kept on this machine.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use tagalong_messages::Message;
use tagalong_project::Project;
use tagalong_study::Study;
use xxhash_rust::xxh3::xxh3_128;

use crate::{Error, Home};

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

/// A project's backups go by its path, since a damaged file may tell nothing of itself.
pub(crate) struct Backups {
    folder: PathBuf,
    one_at_a_time: Mutex<()>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// A backup is due if enough has changed since the last.
    Pause,
    /// One is due if anything has.
    Closing,
}

impl Backups {
    pub fn of(project: &Path, home: &Home) -> Self {
        let path = project.canonicalize().unwrap_or_else(|_| project.into());
        let name = format!("{:032x}", xxh3_128(path.as_os_str().as_encoded_bytes()));
        Self { folder: home.backups.join(name), one_at_a_time: Mutex::default() }
    }

    /// Oldest first.
    fn all(&self) -> Vec<Backup> {
        let read = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(".tagalong")?.to_owned();
            let [_, tip, labels] = Vec::from_iter(name.split('-'))[..] else { return None };
            Some(Backup { tip: tip.parse().ok()?, labels: labels.parse().ok()?, path })
        };
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut all = Vec::from_iter(entries.filter_map(|entry| read(entry.path())));
        all.sort_by(|a, b| a.path.cmp(&b.path));
        all
    }

    /// The newest that still opens.
    pub fn latest(&self) -> Option<Backup> {
        self.all().into_iter().rfind(|backup| Project::open(&backup.path).is_ok())
    }

    /// Makes one if it is due.
    pub fn keep_up(&self, study: &Study, occasion: Occasion) -> Result<(), Error> {
        let _turn = self.one_at_a_time.lock();
        let (project, question, closing) =
            (study.project(), study.question(), occasion == Occasion::Closing);
        let (earlier, tip, labels) = (self.all(), question.history().tip().0, question.labelled());
        let is_quick = project.path().metadata().is_ok_and(|file| file.len() <= QUICK_BYTES);
        let is_due = earlier.last().is_none_or(|last| {
            last.tip != tip && (closing || last.labels.abs_diff(labels) >= LABELS_BETWEEN)
        });
        if labels == 0 || !is_due || !(closing || is_quick) {
            return Ok(());
        }
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let failed = |cause| Error::NoBackup { cause };
        std::fs::create_dir_all(&self.folder).map_err(|error| failed(Message::verbatim(error)))?;
        project
            .back_up(&self.folder.join(format!("{now:015}-{tip}-{labels}.tagalong")))
            .map_err(|error| failed(Message::of(&error)))?;
        // One that cannot be removed only takes up room.
        earlier.iter().rev().skip(KEPT - 1).for_each(|old| drop(std::fs::remove_file(&old.path)));
        Ok(())
    }
}
