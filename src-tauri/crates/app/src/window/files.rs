//! Opening projects, and what passes between the open one and other files.

use std::path::Path;
use std::sync::Arc;

use tagalong_project::Project;

use super::intake::{Intake, free_name};
use super::{App, Event, Reply};
use crate::backups::Backups;
use crate::coders::{Parcel, Returned, Sharing};
use crate::document::Numbering;
use crate::export::{Application, protect};
use crate::report::count;
use crate::session::Session;
use crate::{Error, ExportOptions, Import, Labelling, Roles, Written};

impl App {
    /// A file that does not open leaves the present project as it is.
    pub(super) fn open(&self, path: &Path, download: bool) -> Result<Reply, Error> {
        if let Ok(session) = self.session()
            && session.read(|open| open.project().path() == path)
        {
            return session.change(|_| Ok(())).map(Reply::from);
        }
        let emit = self.emit.clone();
        let on_change = Box::new(move |view| emit(Event::Project(Box::new(view))));
        let session = Arc::new(Session::open(path, &self.home, download, on_change)?);
        self.close();
        *self.session.lock() = Some(session.clone());
        session.change(|_| Ok(())).map(Reply::from)
    }

    /// The damaged file stays as it is, in case more can be got from it.
    pub(super) fn restore(&self, damaged: &Path) -> Result<Reply, Error> {
        let backup = Backups::of(damaged, &self.home).latest().ok_or(Error::NothingOpen)?;
        let name = damaged.file_stem().unwrap_or_default().to_string_lossy();
        let path = free_name(&damaged.with_file_name(format!("{name} restored.tagalong")));
        Project::open(&backup.path)?.back_up(&path)?;
        self.open(&path, false)
    }

    /// The open project stays open, since the file may be meant for it.
    pub(super) fn take_in(&self, intake: Intake) -> Result<Reply, Error> {
        let preview = intake.preview();
        *self.intake.lock() = Some(Arc::new(intake));
        Ok(Reply::Preview(preview))
    }

    pub(super) fn save(&self, path: &Path, bytes: &[u8]) -> Result<Reply, Error> {
        protect(path, &self.session()?.read(|open| open.project().sources())?)?;
        tagalong_corpus::write_bytes(path, bytes)?;
        Ok(Reply::Done)
    }

    pub(super) fn save_comparison(&self, path: &Path) -> Result<Reply, Error> {
        let session = self.session()?;
        protect(path, &session.read(|open| open.project().sources())?)?;
        session.comparison().ok_or(Error::NoComparison("none was begun".into()))?.write(path)?;
        Ok(Reply::Done)
    }

    /// The rows go in by a connection of their own, so a failure leaves the session as it was.
    pub(super) fn add_rows(&self, roles: &Roles) -> Result<Reply, Error> {
        let (intake, watcher) = (self.intake()?, self.watch());
        let path = self.session()?.read(|open| {
            // As on closing, a backup that fails stops nothing.
            open.back_up(true).ok();
            open.project().path().to_owned()
        });
        let import = Import::new(&intake.table, roles, watcher)?;
        Labelling::open(&path, &self.home)?.add_rows(&import, watcher)?;
        self.close();
        self.open(&path, false)
    }

    pub(super) fn add_labels(&self, roles: &Roles) -> Result<Reply, Error> {
        let intake = self.intake()?;
        let import = Import::new(&intake.table, roles, self.watch())?;
        self.matching(|open, known| open.add_labels(&import, known))
    }

    pub(super) fn merge(&self, path: &Path, colleague: Option<String>) -> Result<Reply, Error> {
        let returned = Returned::open(path, colleague, &self.home)?;
        self.matching(|open, known| returned.merge_into(open, known))
    }

    /// Makes a change that finds documents by their texts, and passes on what it says.
    fn matching(
        &self,
        change: impl FnOnce(&mut Labelling, &Numbering) -> Result<String, Error>,
    ) -> Result<Reply, Error> {
        let (session, mut message) = (self.session()?, String::new());
        let known = Numbering::of(&session.texts()?);
        let view = session.change(|open| change(open, &known).map(|said| message = said))?;
        (self.emit)(Event::Project(Box::new(view)));
        Ok(Reply::Said { message })
    }

    pub(super) fn apply(&self, roles: &Roles, path: &Path) -> Result<Written, Error> {
        let (intake, session, watcher) = (self.intake()?, self.session()?, self.watch());
        let import = Import::new(&intake.table, roles, watcher)?;
        let application = session.read(|open| Application::new(open, &import, path))?;
        application.write(session.basis()?, &ExportOptions::default(), watcher)
    }

    pub(super) fn share(&self, sharing: &Sharing, path: &Path) -> Result<Reply, Error> {
        let session = self.session()?;
        let cells = |rows| session.read(|open| open.cells(rows));
        let parcel = session.read(|open| Parcel::of(open, sharing))?;
        let rows = count(parcel.write(path, cells, &self.home, self.watch())?, "row");
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let message = format!("Saved {rows} as {name}. Send it to them.");
        Ok(Reply::Said { message })
    }
}

pub(super) fn is_project(path: &Path) -> bool {
    path.extension().is_some_and(|e| e.eq_ignore_ascii_case("tagalong"))
        || Project::looks_like_one(path)
}
