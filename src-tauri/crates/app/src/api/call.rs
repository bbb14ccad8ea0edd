//! What the window has open, and what every request can do with that.

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tagalong_corpus::Table;
use tagalong_messages::Message;
use tagalong_study::export::{inputs, protect};
use tagalong_study::{Edit, Study, Which};
use ts_rs::TS;

use crate::projects::project_name;
use crate::session::{Comparing, Wanted};
use crate::views::{Lists, ProjectView};
use crate::{Error, Home, Job, Problem, Report, Session};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "AppEvent")]
pub enum Event {
    /// Background work changed the open project.
    Project(Box<ProjectView>),
    /// Of whatever request is reading or writing a whole file.
    Progress { share: f64 },
    /// Something failed that no reply can report: a project's last save, as it closed.
    Problem(Problem),
}

/// What any request may carry beside its own fields.
#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(optional_fields)]
pub(super) struct Premises {
    /// The `commits` of the view that was on the screen. A step is refused if another came since.
    commits: Option<u32>,
    /// Whether the person has agreed to end a final check.
    ends_check: Option<bool>,
}

pub(super) struct OpenProject {
    pub session: Session,
    pub lists: Lists,
    pub comparing: Comparing,
}

/// A file that has been read, and is not yet a project or a part of one.
pub(super) struct OpenFile {
    pub table: Table,
    pub kind: Previewed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) enum Previewed {
    File,
    Sample,
    /// The open project's own rows, for another question.
    Project,
}

pub(super) struct Window {
    pub home: Home,
    emit: Arc<dyn Fn(Event) + Send + Sync>,
    pub file: Mutex<Option<Arc<OpenFile>>>,
    project: Mutex<Option<Arc<OpenProject>>>,
    /// The requests under way.
    requests: Mutex<Vec<Job>>,
    /// Held while a project closes, so that a second click cannot end the app in mid-save.
    closing: Mutex<()>,
}

impl Window {
    pub fn new(home: Home, emit: impl Fn(Event) + Send + Sync + 'static) -> Self {
        let (file, project, requests, closing) = Default::default();
        Self { home, emit: Arc::new(emit), file, project, requests, closing }
    }

    /// Runs a request as a job.
    pub fn run<T>(
        &self,
        name: &'static str,
        premises: Premises,
        answer: impl FnOnce(&Call<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let emit = self.emit.clone();
        let job = Job::new(name, move |report| {
            if let Report::Progress(progress) = report {
                emit(Event::Progress { share: progress.share() });
            }
        });
        self.requests.lock().push(job.clone());
        let reply = job.run(|job| answer(&Call { window: self, job, premises }));
        self.requests.lock().retain(Job::is_running);
        reply
    }

    /// Stops whatever request is reading or writing a whole file.
    pub fn cancel_requests(&self) {
        self.requests.lock().iter().for_each(Job::cancel);
    }

    /// Lets go of whatever is open, even if its last save fails.
    pub fn close(&self) -> Result<(), Error> {
        let _turn = self.closing.lock();
        *self.file.lock() = None;
        let Some(open) = self.project.lock().take() else { return Ok(()) };
        let study = open.session.study();
        let closed =
            Job::new("close", drop).run(|_| open.comparing.stop(&study).and(open.session.close()));
        let name = project_name(study.project().path());
        closed.map_err(|error| Error::NotSavedOnClosing { name, cause: Message::of(&error) })
    }
}

/// One request, while it is answered.
pub(super) struct Call<'a> {
    pub window: &'a Window,
    pub job: &'a Job,
    premises: Premises,
}

impl Call<'_> {
    pub fn home(&self) -> &Home {
        &self.window.home
    }

    pub fn file(&self) -> Result<Arc<OpenFile>, Error> {
        self.window.file.lock().clone().ok_or(Error::NothingOpen)
    }

    pub fn project(&self) -> Result<Arc<OpenProject>, Error> {
        self.window.project.lock().clone().ok_or(Error::NothingOpen)
    }

    pub fn study(&self) -> Result<Study, Error> {
        Ok(self.project()?.session.study())
    }

    /// The study, once its last round takes in every label.
    pub fn settled(&self) -> Result<Study, Error> {
        self.project()?.session.settled(0, self.job)
    }

    /// The project as it is now.
    pub fn view(&self) -> Result<ProjectView, Error> {
        ProjectView::of(self.project()?.session.snapshot())
    }

    /// Does something to the session, and answers at once with the project as it then is.
    pub fn change(
        &self,
        change: impl FnOnce(&Session) -> Result<(), Error>,
    ) -> Result<ProjectView, Error> {
        let session = &self.project()?.session;
        // A refusal may come of what another program did, which the page has yet to see.
        change(session).inspect_err(|_| drop(self.announce()))?;
        ProjectView::of(session.snapshot())
    }

    pub fn commit(
        &self,
        rule: impl Fn(&Study) -> Result<Edit, tagalong_study::Error>,
    ) -> Result<ProjectView, Error> {
        self.change(|session| {
            session.change(|study| self.take(rule(self.as_shown(study)?)?, study))
        })
    }

    /// The same, for a rule that says what came of it. The project follows as an event.
    pub fn commit_and_say(
        &self,
        rule: impl Fn(&Study) -> Result<(Edit, Message), tagalong_study::Error>,
    ) -> Result<Message, Error> {
        let said = self.project()?.session.change(|study| {
            let (edit, said) = rule(self.as_shown(study)?)?;
            self.take(edit, study).map(|()| said)
        });
        self.announce().and(said)
    }

    fn take(&self, edit: Edit, study: &mut Study) -> Result<(), Error> {
        if study.would_end_check(&edit) {
            self.may_end_check(study)?;
        }
        Ok(study.commit(edit)?)
    }

    /// Refuses a request that was made on an older view, as the second of two clicks is.
    pub fn as_shown<'s>(&self, study: &'s Study) -> Result<&'s Study, Error> {
        let is_shown = self.premises.commits.is_none_or(|commits| commits == study.commits());
        if is_shown { Ok(study) } else { Err(Error::OutdatedView) }
    }

    /// Refuses to end a standing final check without the person's consent.
    pub fn may_end_check(&self, study: &Study) -> Result<(), Error> {
        match (study.question().history().standing_check(), self.premises.ends_check) {
            (None, _) | (_, Some(true)) => Ok(()),
            _ => Err(Error::WouldEndCheck),
        }
    }

    pub fn announce(&self) -> Result<(), Error> {
        (self.window.emit)(Event::Project(Box::new(self.view()?)));
        Ok(())
    }

    /// A file that does not open leaves the present project as it is.
    pub fn open(
        &self,
        path: &Path,
        which: Which<'_>,
        wanted: Wanted,
    ) -> Result<ProjectView, Error> {
        let is_wanted = |study: Study| {
            let is_question = match which {
                Which::Latest => true,
                // It may have been added since the study listed its questions.
                Which::Preferably(id) => id == study.question().id,
                _ => which.among(study.questions()).is_ok_and(|id| id == study.question().id),
            };
            is_question && study.project().path() == path
        };
        let present = self.project().ok().filter(|open| is_wanted(open.session.study()));
        if present.is_none_or(|open| open.session.current().is_err()) {
            let emit = self.window.emit.clone();
            let on_change = Box::new(move |snapshot| {
                // A view that cannot be made fails again at the next request, which says why.
                ProjectView::of(snapshot)
                    .map(Box::new)
                    .map(Event::Project)
                    .into_iter()
                    .for_each(&*emit);
            });
            let session = Session::open_in_window(path, which, self.home(), wanted, on_change)?;
            self.home().remember(session.study().project().path());
            self.close();
            let (lists, comparing) = Default::default();
            *self.window.project.lock() = Some(Arc::new(OpenProject { session, lists, comparing }));
        }
        self.view()
    }

    /// The request goes on if the last save fails, and the page hears of that as an event.
    pub fn close(&self) {
        if let Err(error) = self.window.close() {
            (self.window.emit)(Event::Problem(error.into()));
        }
    }

    /// Refuses a destination that is a project, or a file that the open one was made from.
    pub fn protect(&self, path: &Path) -> Result<(), Error> {
        Ok(protect(path, &inputs(&self.study()?)?)?)
    }
}
