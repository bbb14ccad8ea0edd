//! The window's whole interface: [`Request`]s in, [`Reply`]s and [`Event`]s out.

mod choices;
mod intake;
mod messages;
mod suggestion;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use tagalong_corpus::{Format, Separator};
use tagalong_learn::Reason;
use tagalong_project::Project;

pub use messages::{Event, Reply, Request};

use crate::backups::Backups;
use crate::chart::{Chart, Frame, Series};
use crate::error::guarded;
use crate::export::{Export, protect};
use crate::quality::QualityView;
use crate::report::Facts;
use crate::session::Session;
use crate::{
    Device, Error, Home, Import, Labelling, Method, Problem, Reading, Setup, Stage, Watcher,
};
use choices::Choices;
use intake::{Intake, free_name};
use messages::Recent;

/// Every project made in the window has this seed, as on the command line unless it is given one.
const SEED: u64 = 0;

type Emit = Arc<dyn Fn(Event) + Send + Sync>;

pub struct App {
    home: Home,
    emit: Emit,
    /// The file being imported.
    intake: Mutex<Option<Arc<Intake>>>,
    session: Mutex<Option<Arc<Session>>>,
    /// Set to stop the import or export under way.
    cancelled: AtomicBool,
}

impl App {
    pub fn new(home: Home, emit: impl Fn(Event) + Send + Sync + 'static) -> Self {
        let (intake, session, cancelled) = Default::default();
        Self { home, emit: Arc::new(emit), intake, session, cancelled }
    }

    /// May be called from several threads, and blocks until the request is done.
    pub fn handle(&self, request: Request) -> Result<Reply, Problem> {
        Ok(guarded(|| self.answer(request))?)
    }

    fn answer(&self, request: Request) -> Result<Reply, Error> {
        let change = |change: &dyn Fn(&mut Labelling) -> Result<(), Error>| {
            self.session()?.change(change).map(Reply::from)
        };
        match request {
            Request::Welcome => {
                self.close();
                let encodings =
                    tagalong_corpus::ENCODINGS.map(|(id, name)| (id.into(), name.into()));
                let recent = self.home.recent().into_iter().map(Recent::of).collect();
                Ok(Reply::Welcome { recent, encodings: encodings.into() })
            }
            Request::Open { paths, encoding, header_row, separator, sheet } => match &paths[..] {
                [path] if is_project(path) => self.open(path, false),
                _ => {
                    let separator = separator.as_deref().and_then(Separator::from_id);
                    self.take_in(Intake::read(
                        &paths,
                        &Reading { encoding, header_row, separator, sheet },
                    )?)
                }
            },
            Request::Restore { path } => self.restore(&path),
            Request::Commonest { text } => {
                Ok(Reply::Commonest { texts: self.intake()?.commonest(text)? })
            }
            Request::Sample => self.take_in(Intake::sample()?),
            Request::Plan { roles } => self.intake()?.plan(&roles, &self.home).map(Reply::Plan),
            Request::Start { roles, classes, find, method, path, download } => {
                let (intake, method) = (self.intake()?, Method::choose(&method)?);
                let watcher = self.watch();
                let import = Import::new(&intake.table, &roles, watcher)?;
                let setup =
                    Setup { classes: &classes, find: find.as_ref(), method: &method, seed: SEED };
                import.create(&path, setup, &self.home, watcher)?;
                self.open(&path, download)
            }
            Request::View => change(&|_| Ok(())),
            Request::Decide { row, class } => {
                change(&|open| open.decide(row.wrapping_sub(1), class))
            }
            Request::Undo => change(&Labelling::undo),
            Request::Revisit => change(&|open| {
                open.revisit();
                Ok(())
            }),
            Request::Choices => {
                Ok(Reply::Choices(Choices::new(self.session()?.size()?, &self.home)))
            }
            Request::SetMethod { method, download } => {
                self.session()?.set_method(Method::choose(&method)?, download).map(Reply::from)
            }
            Request::UseGpu { wanted } => {
                self.home.choose_device(if wanted { Device::Auto } else { Device::Cpu });
                self.session().iter().for_each(|session| session.change_device());
                Ok(Reply::Done)
            }
            Request::Resume => self.session()?.resume().map(Reply::from),
            Request::Pause => self.session()?.pause().map(Reply::from),
            Request::Chart { frame } => {
                self.chart(&frame.unwrap_or(Frame::PAPER)).map(Reply::Chart)
            }
            Request::SaveChart { path, png: Some(png) } => self.save(&path, &png),
            Request::SaveChart { path, png: None } => {
                self.save(&path, self.chart(&Frame::PAPER)?.svg.as_bytes())
            }
            Request::SaveReport { path } => {
                self.save(&path, self.session()?.read_settled(Facts::of)?.html().as_bytes())
            }
            Request::Quality => self.session()?.read(QualityView::of).map(Reply::Quality),
            Request::SetTarget { target } => change(&|open| open.set_target(target)),
            Request::BeginCheck { rows } => self.session()?.begin_check(rows).map(Reply::from),
            Request::EndCheck => change(&Labelling::stop_check),
            Request::Review { row, class } => {
                change(&|open| open.decide_for(Reason::Review, row.wrapping_sub(1), Some(class)))
            }
            Request::LookUp { words } => Ok(Reply::Hits { hits: self.session()?.look_up(&words)? }),
            Request::Mark { row, class } => {
                change(&|open| open.decide_for(Reason::Chosen, row.wrapping_sub(1), Some(class)))
            }
            Request::Summary => {
                let export = self.session()?.read_settled(Export::of)?;
                let references =
                    self.session()?.read(|open| Format::Ris.suits(&open.columns.names));
                Ok(Reply::Summary {
                    tally: export.tally(),
                    stand_in: export.is_stand_in(),
                    references,
                })
            }
            Request::Export { path, options } => {
                self.session()?.export(&path, &options, self.watch()).map(Reply::Exported)
            }
            Request::Cancel => {
                self.cancelled.store(true, Relaxed);
                Ok(Reply::Done)
            }
        }
    }

    fn chart(&self, frame: &Frame) -> Result<Chart, Error> {
        self.session()?.read(Series::of).draw(frame)
    }

    fn save(&self, path: &Path, bytes: &[u8]) -> Result<Reply, Error> {
        protect(path, &self.session()?.read(|open| open.project().sources())?)?;
        tagalong_corpus::write_bytes(path, bytes)?;
        Ok(Reply::Done)
    }

    /// Saves the open project's results and lets go of it.
    pub fn close(&self) {
        *self.intake.lock() = None;
        let session = self.session.lock().take();
        session.inspect(|session| session.close());
    }

    /// A file that does not open leaves the present project as it is.
    fn open(&self, path: &Path, download: bool) -> Result<Reply, Error> {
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
    fn restore(&self, damaged: &Path) -> Result<Reply, Error> {
        let backup = Backups::of(damaged, &self.home).latest().ok_or(Error::NothingOpen)?;
        let name = damaged.file_stem().unwrap_or_default().to_string_lossy();
        let path = free_name(&damaged.with_file_name(format!("{name} restored.tagalong")));
        Project::open(&backup.path)?.back_up(&path)?;
        self.open(&path, false)
    }

    fn take_in(&self, intake: Intake) -> Result<Reply, Error> {
        let preview = intake.preview();
        self.close();
        *self.intake.lock() = Some(Arc::new(intake));
        Ok(Reply::Preview(preview))
    }

    fn intake(&self) -> Result<Arc<Intake>, Error> {
        self.intake.lock().clone().ok_or(Error::NothingOpen)
    }

    fn session(&self) -> Result<Arc<Session>, Error> {
        self.session.lock().clone().ok_or(Error::NothingOpen)
    }

    fn watch(&self) -> &dyn Watcher {
        self.cancelled.store(false, Relaxed);
        self
    }
}

impl Watcher for App {
    fn progress(&self, _stage: Stage, done: u64, total: u64) {
        (self.emit)(Event::Progress { share: done as f64 / total.max(1) as f64 });
    }

    fn cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}

fn is_project(path: &Path) -> bool {
    path.extension().is_some_and(|e| e.eq_ignore_ascii_case("tagalong"))
        || Project::looks_like_one(path)
}

impl Recent {
    fn of(path: PathBuf) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Self { name, folder: path.parent().unwrap_or(&path).into(), path }
    }
}
