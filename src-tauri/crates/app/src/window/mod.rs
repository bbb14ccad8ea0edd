//! The window's whole interface: [`Request`]s in, [`Reply`]s and [`Event`]s out.

mod choices;
mod files;
mod intake;
mod messages;
mod settings;
mod suggestion;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use tagalong_corpus::{Format, Separator};
use tagalong_project::{Aids, Reason};

pub use messages::{Event, Reply, Request};
pub(crate) use settings::Preferences;

use crate::chart::{Frame, Series};
use crate::coders::Agreement;
use crate::error::guarded;
use crate::export::Export;
use crate::quality::QualityView;
use crate::report::Facts;
use crate::session::{FullRow, Session};
use crate::{Error, Home, Import, Labelling, Method, Problem, ReadOptions, Setup, Stage, Watcher};
use choices::Choices;
use files::is_project;
use intake::Intake;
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
        let chosen = |open: &Labelling, label: &Option<Vec<usize>>| {
            label.as_ref().map(|places| open.book().chosen(places)).transpose()
        };
        match request {
            Request::Welcome => {
                self.close();
                let encodings = tagalong_corpus::encodings()
                    .into_iter()
                    .map(|(id, name)| (id.into(), name.to_string()));
                Ok(Reply::Welcome {
                    encodings: encodings.collect(),
                    preferences: self.home.preferences(),
                })
            }
            Request::Recent => Ok(Reply::Recent {
                projects: self.home.recent().into_iter().map(Recent::of).collect(),
            }),
            Request::Open { paths, encoding, header_row, separator, sheet } => match &paths[..] {
                [path] if is_project(path) => self.open(path, false),
                _ => {
                    let separator = separator.as_deref().and_then(Separator::from_id);
                    self.take_in(Intake::read(
                        &paths,
                        &ReadOptions { encoding, header_row, separator, sheet },
                    )?)
                }
            },
            Request::Restore { path } => self.restore(&path),
            Request::Commonest { text } => {
                Ok(Reply::Commonest { texts: self.intake()?.commonest(text)? })
            }
            Request::Sample => self.take_in(Intake::sample()?),
            Request::Plan { roles } => self.intake()?.plan(&roles, &self.home).map(Reply::Plan),
            Request::Varied { roles, shown } => {
                Ok(Reply::Varied { texts: self.intake()?.varied(&roles, &shown, &self.home)? })
            }
            Request::AddRows { roles } => self.add_rows(&roles),
            Request::AddLabels { roles } => self.add_labels(&roles),
            Request::Apply { roles, path } => self.apply(&roles, &path).map(Reply::Exported),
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
            Request::Decide { row, label } => {
                change(&|open| open.decide(row.wrapping_sub(1), chosen(open, &label)?))
            }
            Request::Mark { row, label } => {
                change(&|open| open.mark(row.wrapping_sub(1), chosen(open, &label)?))
            }
            Request::Undo => change(&Labelling::undo),
            Request::Redo => change(&Labelling::redo),
            Request::Revisit { pile } => change(&|open| {
                open.revisit(pile);
                Ok(())
            }),
            Request::Guess { row } => self.session()?.guess(row.wrapping_sub(1)).map(Reply::Guess),
            Request::Note { row, text } => {
                change(&|open| open.set_notes(vec![(row.wrapping_sub(1), text.trim().into())]))
            }
            Request::SetAids { context, highlight } => self
                .session()?
                .change(|open| open.set_aids(Aids { context, highlight }))
                .map(Reply::from),
            Request::ChangeClass { change: edit } => change(&|open| open.change_class(&edit)),
            Request::List { query } => self.session()?.list(&query).map(Reply::List),
            Request::Listed { selection } => {
                Ok(Reply::Listed { rows: self.session()?.listed(&selection)? })
            }
            Request::Row { row } => {
                self.session()?.read(|open| FullRow::of(open, row.wrapping_sub(1))).map(Reply::Row)
            }
            Request::Selected { selection } => {
                self.session()?.selected(&selection).map(|all| Reply::Selected {
                    unread: all.unread.len(),
                    read: all.read.len(),
                    checks: all.checks.len(),
                })
            }
            Request::Sweep { selection, label, replace } => {
                self.session()?.sweep(&selection, label.as_deref(), replace).map(Reply::from)
            }
            Request::Share { sharing, path } => self.share(&sharing, &path),
            Request::Merge { path, colleague } => self.merge(&path, colleague),
            Request::Agreement => self.session()?.read(Agreement::of).map(Reply::Agreement),
            Request::Settle { row, label } => change(&|open| {
                open.decide_for(
                    Reason::Settled,
                    row.wrapping_sub(1),
                    Some(open.book().chosen(&label)?),
                )
            }),
            Request::Choices => {
                Ok(Reply::Choices(Choices::new(self.session()?.size()?, &self.home)))
            }
            Request::SetMethod { method, download } => {
                self.session()?.set_method(Method::choose(&method)?, download).map(Reply::from)
            }
            Request::Settings { chore } => self.settings(chore).map(Reply::Settings),
            Request::Prefer { preferences } => {
                self.home.prefer(preferences);
                Ok(Reply::Done)
            }
            Request::Resume => self.session()?.resume(true).map(Reply::from),
            Request::Pause => self.session()?.pause().map(Reply::from),
            Request::Learn { wanted } => self.session()?.learn(wanted).map(Reply::from),
            Request::Chart { frame } => self
                .session()?
                .read(Series::of)
                .draw(&frame.unwrap_or(Frame::PAPER))
                .map(Reply::Chart),
            Request::SavePicture { path, bytes } => self.save(&path, &bytes),
            Request::Compare { contest } => {
                self.session()?.compare(contest.as_ref()).map(|()| Reply::Done)
            }
            Request::StopComparing => self.session()?.stop_comparing().map(|()| Reply::Done),
            Request::Comparison { frame } => {
                self.session()?.compare_view(&frame.unwrap_or(Frame::PAPER)).map(Reply::Comparison)
            }
            Request::SaveComparison { path } => self.save_comparison(&path),
            Request::SaveReport { path } => {
                self.save(&path, self.session()?.read_settled(Facts::of)?.html().as_bytes())
            }
            Request::Quality => self.session()?.read(QualityView::of).map(Reply::Quality),
            Request::SetTarget { target } => change(&|open| open.set_target(target)),
            Request::BeginCheck { rows } => self.session()?.begin_check(rows).map(Reply::from),
            Request::EndCheck => change(&Labelling::stop_check),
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

    /// Saves the open project's results and lets go of it.
    pub fn close(&self) {
        *self.intake.lock() = None;
        let session = self.session.lock().take();
        session.inspect(|session| session.close());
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

impl Recent {
    fn of(path: PathBuf) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Self { name, folder: path.parent().unwrap_or(&path).into(), path }
    }
}
