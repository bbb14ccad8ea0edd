//! Deleting backups, and finding those whose project is gone.

use std::path::{Path, PathBuf};

use serde::Serialize;
use tagalong_project::Project;
use ts_rs::TS;

use super::{Backup, Backups, PLACE, hashed, place};
use crate::erasing::not_deleted;
use crate::projects::project_name;
use crate::{Error, Home};

/// The backups of a project that is no longer where it was.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StrayBackups")]
pub(crate) struct Stray {
    /// The name of their folder.
    id: String,
    /// Both are unknown for a project that has not been opened since an earlier version backed it up.
    path: Option<PathBuf>,
    name: Option<String>,
    labels: usize,
    bytes: f64,
    /// Whether the project could be put back where it was.
    can_restore: bool,
}

fn folders(home: &Home) -> impl Iterator<Item = String> {
    let entries = std::fs::read_dir(&home.backups).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.path().is_dir())
        .filter_map(|entry| entry.file_name().into_string().ok())
}

fn remove(folder: &Path) -> Result<(), Error> {
    if folder.exists() {
        std::fs::remove_dir_all(folder).map_err(not_deleted(folder))
    } else {
        Ok(())
    }
}

impl Stray {
    pub fn all(home: &Home) -> Vec<Self> {
        let mut all = Vec::from_iter(folders(home).filter_map(|id| Self::at(id, home)));
        all.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
        all
    }

    fn at(id: String, home: &Home) -> Option<Self> {
        let folder = home.backups.join(&id);
        let noted = std::fs::read_to_string(folder.join(PLACE)).ok().map(PathBuf::from);
        let path =
            noted.or_else(|| home.recent().into_iter().find(|own| id.ends_with(&place(own))));
        let backups = Backup::all_in(&folder);
        let latest = backups.last()?;
        // A file that cannot be read may be this very project, damaged.
        let is_there = |path: &PathBuf| {
            path.is_file()
                && Project::id_at(path).is_none_or(|own| Some(own) == Project::id_at(&latest.path))
        };
        let sizes = backups.iter().filter_map(|backup| Some(backup.path.metadata().ok()?.len()));
        (!path.as_ref().is_some_and(is_there)).then(|| Self {
            id,
            name: path.as_deref().map(project_name),
            labels: latest.labels,
            bytes: sizes.sum::<u64>() as f64,
            can_restore: path.as_ref().is_some_and(|path| !path.exists()),
            path,
        })
    }

    /// Only if they are still stray.
    pub fn remove(id: &str, home: &Home) -> Result<(), Error> {
        let mut own = Self::all(home).into_iter().filter(|stray| stray.id == id);
        own.try_for_each(|stray| remove(&home.backups.join(stray.id)))
    }
}

impl Backups {
    /// Those of every copy of a project's file, wherever it is or was.
    pub fn remove_everywhere(project: &Project, home: &Home) -> Result<(), Error> {
        let id = project.id();
        let is_its = |folder: &String| {
            folder.starts_with(&hashed(id.as_bytes()))
                || Backup::all_in(&home.backups.join(folder))
                    .iter()
                    .any(|backup| Project::id_at(&backup.path).as_ref() == Some(&id))
        };
        folders(home).filter(is_its).try_for_each(|folder| remove(&home.backups.join(folder)))
    }

    /// These, and those that the project left behind wherever it was before.
    pub fn remove_with_strays(self, home: &Home) -> Result<(), Error> {
        let name = self.folder.file_name().unwrap_or_default().to_string_lossy();
        let (id, place) = name.split_once('-').unwrap_or((&name, &name));
        let mut own = Stray::all(home)
            .into_iter()
            .filter(|stray| stray.id.starts_with(id) || stray.id == place);
        own.try_for_each(|stray| remove(&home.backups.join(stray.id)))?;
        remove(&self.folder)
    }
}
