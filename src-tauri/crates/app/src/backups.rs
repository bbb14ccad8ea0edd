//! The last few checked copies of each project, kept on this machine.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use tagalong_project::{EventId, Project};
use xxhash_rust::xxh3::xxh3_128;

use crate::{Error, Home};

const KEPT: usize = 3;
const LABELS_BETWEEN: usize = 50;
/// Copying a larger project would hold up a label, so it is copied only on closing.
const QUICK_BYTES: u64 = 32 << 20;

/// Its file is named `MILLISECONDS-TIP-LABELS.tagalong`.
#[derive(Debug, Clone)]
pub struct Backup {
    pub path: PathBuf,
    tip: String,
    pub labels: usize,
}

/// A project's backups go by its path, since a damaged file may tell nothing of itself.
pub(crate) struct Backups(PathBuf);

impl Backups {
    pub fn of(project: &Path, home: &Home) -> Self {
        let path = project.canonicalize().unwrap_or_else(|_| project.into());
        Self(home.backups.join(format!("{:032x}", xxh3_128(path.as_os_str().as_encoded_bytes()))))
    }

    /// Oldest first.
    fn all(&self) -> Vec<Backup> {
        let read = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(".tagalong")?.to_owned();
            let [_, tip, labels] = Vec::from_iter(name.split('-'))[..] else { return None };
            Some(Backup { tip: tip.into(), labels: labels.parse().ok()?, path })
        };
        let entries = std::fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut all = Vec::from_iter(entries.filter_map(|entry| read(entry.path())));
        all.sort_by(|a, b| a.path.cmp(&b.path));
        all
    }

    /// The newest that still opens.
    pub fn latest(&self) -> Option<Backup> {
        self.all().into_iter().rfind(|backup| Project::open(&backup.path).is_ok())
    }

    /// Makes one if enough has changed since the last, or on `closing` if anything has.
    pub fn keep_up(
        &self,
        project: &Project,
        tip: EventId,
        labels: usize,
        closing: bool,
    ) -> Result<(), Error> {
        let (earlier, tip) = (self.all(), serde_json::json!(tip).to_string());
        let is_quick = project.path().metadata().is_ok_and(|file| file.len() <= QUICK_BYTES);
        let is_due = earlier.last().is_none_or(|last| {
            last.tip != tip && (closing || last.labels.abs_diff(labels) >= LABELS_BETWEEN)
        });
        if labels == 0 || !is_due || !(closing || is_quick) {
            return Ok(());
        }
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let failed = |error: &dyn ToString| Error::NoBackup(error.to_string());
        std::fs::create_dir_all(&self.0).map_err(|error| failed(&error))?;
        project
            .back_up(&self.0.join(format!("{now:015}-{tip}-{labels}.tagalong")))
            .map_err(|error| failed(&error))?;
        // One that cannot be removed only takes up room.
        earlier.iter().rev().skip(KEPT - 1).for_each(|old| drop(std::fs::remove_file(&old.path)));
        Ok(())
    }
}
