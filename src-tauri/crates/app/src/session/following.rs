//! Following a project's file while others change it: a second program, or a sync that puts another
//! copy in its place.

use std::path::Path;

use tagalong_messages::message;
use tagalong_project::Error::{Overtaken, ProjectGone, ProjectReplaced};
use tagalong_project::Project;
use tagalong_study::{Study, Which};

use super::shared::Shared;
use crate::Error;
use crate::backups::Occasion;
use crate::projects::{free_project, open_study, project_name, with_backup};

/// What the file has turned out to be.
#[derive(PartialEq)]
enum Found {
    Same,
    OtherCopy,
}

impl Shared {
    /// Makes a change to the study as the file now has it, and again if another program gets in first.
    pub(super) fn change_current<T>(
        &self,
        change: impl Fn(&mut Study) -> Result<T, Error>,
    ) -> impl FnOnce(&mut Study) -> Result<T, Error> {
        move |study| loop {
            if self.follow(study)? == Found::OtherCopy {
                return Err(Error::ChangeNotSaved);
            }
            match change(study) {
                Err(error)
                    if matches!(
                        error.of_project(),
                        Some(Overtaken | ProjectReplaced { .. } | ProjectGone { .. })
                    ) => {}
                changed => return changed,
            }
        }
    }

    pub(super) fn followed(&self) -> Result<Study, Error> {
        self.change(|study| self.follow(study), |_, _| ()).map(|_| self.study())
    }

    /// Brings the study up to date with its file. Work that the file has lost is first kept: in a
    /// project beside it, or if there is no file, in a backup.
    fn follow(&self, study: &mut Study) -> Result<Found, Error> {
        let Err(error) = study.catch_up().map_err(Error::from) else { return Ok(Found::Same) };
        match error.of_project() {
            Some(ProjectReplaced { .. }) => {
                let other = open_study(
                    study.project().path(),
                    Which::Preferably(study.question().id),
                    &self.home,
                )?;
                if study.has_more_than(other.project()) {
                    self.keep_beside(&other, |path| {
                        Ok(study.rescue(&self.backups.opened(), path)?)
                    })?;
                }
                *study = other;
                Ok(Found::OtherCopy)
            }
            Some(ProjectGone { .. }) => {
                self.backups.rescue(study)?;
                Err(with_backup(error, &self.backups))
            }
            _ => Err(error),
        }
    }

    /// The same for a file that was replaced while it was closed, whose last backup has the work.
    pub(super) fn compare_with_backup(&self, study: &Study) -> Result<(), Error> {
        let Some(backup) = self.backups.latest() else { return Ok(()) };
        let backup = Project::open(&backup.path)?;
        if backup.coders_after(backup.last_shared(study.project())?)?.is_empty() {
            return Ok(());
        }
        self.keep_beside(study, |path| Ok(backup.back_up(path)?))
    }

    fn keep_beside(
        &self,
        study: &Study,
        write: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let project = study.project().path();
        let path = free_project(project, message!("other-copy-name", name = project_name(project)));
        write(&path)?;
        self.state.lock().other_copy = Some(path);
        // Or the next opening would find the same work missing. Closing reports a failure.
        self.backups.keep_up(study, Occasion::Replacement).ok();
        Ok(())
    }
}
