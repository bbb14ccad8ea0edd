//! The Welcome screen, and opening and closing whatever the person brings.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tagalong_messages::{Message, message};
use tagalong_project::Project;
use tagalong_study::Which;
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtPath, NoFields, Routes};
use crate::Error;
use crate::backups::Backups;
use crate::home::Preferences;
use crate::projects::{destination, free_project, project_name};
use crate::session::Wanted;
use crate::views::ProjectView;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("pageLoaded", page_loaded);
    routes.add("welcome", |call, NoFields {}| {
        call.close();
        Ok(())
    });
    routes.add("recent", |call, NoFields {}| {
        Ok(Vec::from_iter(call.home().recent().into_iter().map(Recent::of)))
    });
    routes.add("restore", |call, AtPath { path }| restore(call, &path));
    routes.add("destination", |_, Typed { path, extensions }| Ok(destination(&path, &extensions)));
    routes.add("cancel", |call, NoFields {}| {
        call.window.cancel_requests();
        Ok(())
    });
}

/// What the system's dialog gave for a file that is to be saved.
#[derive(Deserialize, TS)]
struct Typed {
    path: PathBuf,
    extensions: Vec<String>,
}

/// What the page needs when it has loaded.
#[derive(Serialize, TS)]
struct Welcome {
    /// Each is its id, then its plain name.
    encodings: Vec<(&'static str, Message)>,
    preferences: Preferences,
    /// It is still open if the page was merely loaded again.
    project: Option<ProjectView>,
}

fn page_loaded(call: &Call<'_>, NoFields {}: NoFields) -> Result<Welcome, Error> {
    let (preferences, project) = (call.home().preferences(), call.view().ok());
    Ok(Welcome { encodings: tagalong_corpus::encodings(), preferences, project })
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

/// Opens a copy of the latest backup of a project that is damaged or gone. It is made in the
/// project's place if that is free. Otherwise the file there stays, in case more can be got from it.
fn restore(call: &Call<'_>, lost: &Path) -> Result<ProjectView, Error> {
    let open = call.project().ok().filter(|open| open.session.study().project().path() == lost);
    let backup = match open {
        Some(open) => open.session.backups().latest(),
        None => Backups::of_lost(lost, call.home()).latest(),
    };
    let name = project_name(lost);
    let path = match lost.parent() {
        _ if lost.exists() => free_project(lost, message!("restored-project", name)),
        Some(folder) if folder.is_dir() => lost.into(),
        _ => free_project(&call.home().documents.join(&name), &name),
    };
    let backup = Project::open(&backup.ok_or(Error::NothingOpen)?.path)?;
    // First, or the open project would take the restored file for its own.
    call.close();
    backup.back_up(&path)?;
    call.open(&path, Which::Latest, Wanted::ModelIfHere)
}
