//! The Welcome screen, and opening and closing whatever the person brings.

use std::path::{Path, PathBuf};

use serde::Serialize;
use tagalong_messages::{Message, message};
use tagalong_project::Project;
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtPath, NoFields, Routes};
use crate::Error;
use crate::backups::Backups;
use crate::home::Preferences;
use crate::projects::{free_name, project_name};
use crate::session::Wanted;
use crate::views::ProjectView;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("welcome", welcome);
    routes.add("recent", |call, NoFields {}| {
        Ok(Vec::from_iter(call.home().recent().into_iter().map(Recent::of)))
    });
    routes.add("restore", |call, AtPath { path }| restore(call, &path));
    routes.add("cancel", |call, NoFields {}| {
        call.window.cancel_requests();
        Ok(())
    });
}

#[derive(Serialize, TS)]
struct Welcome {
    /// Each is its id, then its plain name.
    encodings: Vec<(&'static str, Message)>,
    preferences: Preferences,
}

/// Closes whatever is open.
fn welcome(call: &Call<'_>, NoFields {}: NoFields) -> Result<Welcome, Error> {
    call.close();
    Ok(Welcome { encodings: tagalong_corpus::encodings(), preferences: call.home().preferences() })
}

#[derive(Serialize, TS)]
struct Recent {
    path: PathBuf,
    name: String,
    folder: PathBuf,
}

impl Recent {
    fn of(path: PathBuf) -> Self {
        Self { name: project_name(&path), folder: path.parent().unwrap_or(&path).into(), path }
    }
}

/// Opens a copy of a damaged project's latest backup, made beside it. The damaged file stays as it
/// is, in case more can be got from it.
fn restore(call: &Call<'_>, damaged: &Path) -> Result<ProjectView, Error> {
    let backup = Backups::of(damaged, call.home()).latest().ok_or(Error::NothingOpen)?;
    let name = message!("restored-project", name = project_name(damaged));
    let path = free_name(&damaged.with_file_name(format!("{name}.tagalong")));
    Project::open(&backup.path)?.back_up(&path)?;
    call.open(&path, Wanted::ModelIfHere)
}
