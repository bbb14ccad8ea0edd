//! A project open in the window, with its background work: [`preparing`] the features,
//! [`refitting`] after each label, [`tuning`] a network, and [`comparing`] methods.
//!
//! One lock guards the project and its connection. Nothing slow happens under it: workers take a
//! snapshot or a chunk of rows, let go, and come back with the result.

mod background;
mod comparing;
mod listing;
mod pace;
mod preparing;
mod query;
mod refitting;
mod rows;
mod steps;
mod tuning;
mod view;

use std::path::Path;
use std::sync::Arc;

use parking_lot::{Condvar, Mutex, MutexGuard};

pub(crate) use comparing::CompareView;
pub(crate) use listing::{List, Selection};
pub(crate) use preparing::ModelState;
pub(crate) use query::Query;
pub(crate) use rows::{FullRow, Guess, ListedRow};
pub(crate) use view::ProjectView;

use crate::basis::Basis;
use crate::document::Size;
use crate::export::Export;
use crate::indexed::IndexedPool;
use crate::labelling::chunks;
use crate::{Error, ExportOptions, Home, Labelling, Method, Processor, Watcher, Written};

pub(crate) type OnChange = Box<dyn Fn(ProjectView) + Send + Sync>;

struct State {
    labelling: Labelling,
    basis: Option<Arc<Basis>>,
    model: ModelState,
    /// What is encoding, or last did.
    processor: Option<Processor>,
    /// Counts preparations. One whose number is no longer the latest stops.
    preparation: u64,
    lessons: tuning::Lessons,
    /// Why the last round or save failed.
    failure: Option<String>,
    /// Whether `basis` and the log have had their round, whatever came of it.
    fitted: bool,
    closed: bool,
}

impl State {
    /// Whether nothing better can come from a refit just now.
    fn is_settled(&self) -> bool {
        let final_round = self.labelling.settled().is_some_and(|outcome| !outcome.stand_in);
        let stuck = self.basis.is_none() && matches!(self.model, ModelState::Failed { .. });
        final_round || self.fitted || stuck || self.closed
    }
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    home: Home,
    on_change: OnChange,
}

impl Shared {
    /// For long work, which stops when the project closes.
    fn if_open<T>(&self, read: impl FnOnce(&Labelling) -> Result<T, Error>) -> Result<T, Error> {
        let state = self.state.lock();
        if state.closed { Err(Error::Cancelled) } else { read(&state.labelling) }
    }

    /// Every document's text, read a little at a time.
    fn each_text(&self, mut each: impl FnMut(String) -> Result<(), Error>) -> Result<(), Error> {
        for rows in chunks(self.if_open(|open| Ok(open.pool().rows()))?) {
            self.if_open(|open| open.texts(rows))?.into_iter().try_for_each(&mut each)?;
        }
        Ok(())
    }

    fn texts(&self) -> Result<Vec<String>, Error> {
        let mut texts = Vec::new();
        self.each_text(|text| {
            texts.push(text);
            Ok(())
        })?;
        Ok(texts)
    }

    /// Wakes whatever is waiting, and tells the window.
    fn announce(&self, state: &mut State) {
        self.changed.notify_all();
        if let (false, Ok(view)) = (state.closed, ProjectView::of(state)) {
            (self.on_change)(view);
        }
    }
}

pub(crate) struct Session {
    shared: Arc<Shared>,
    lists: listing::Lists,
    comparing: Mutex<Option<Arc<comparing::Job>>>,
}

impl Session {
    /// `download` says whether the person has agreed to fetch the model if it is not here.
    pub fn open(
        path: &Path,
        home: &Home,
        download: bool,
        on_change: OnChange,
    ) -> Result<Self, Error> {
        let state = State {
            labelling: Labelling::open(path, home)?,
            basis: None,
            model: ModelState::Loading,
            processor: None,
            preparation: 0,
            lessons: tuning::Lessons::default(),
            failure: None,
            fitted: false,
            closed: false,
        };
        home.remember(state.labelling.project().path());
        let (state, changed) = (Mutex::new(state), Condvar::new());
        let shared = Arc::new(Shared { state, changed, home: home.clone(), on_change });
        preparing::start(&shared, &mut shared.state.lock(), download);
        refitting::start(shared.clone());
        Ok(Self { shared, lists: listing::Lists::default(), comparing: Mutex::default() })
    }

    /// Makes a change, and answers at once with the project as it then is.
    pub fn change(
        &self,
        change: impl FnOnce(&mut Labelling) -> Result<(), Error>,
    ) -> Result<ProjectView, Error> {
        self.change_in(self.shared.state.lock(), change)
    }

    fn change_in(
        &self,
        mut state: MutexGuard<'_, State>,
        change: impl FnOnce(&mut Labelling) -> Result<(), Error>,
    ) -> Result<ProjectView, Error> {
        let tip = state.labelling.history().tip();
        let changed = change(&mut state.labelling);
        if state.labelling.history().tip() != tip {
            (state.fitted, state.lessons.wanted) = (false, true);
            tuning::start_if_due(&self.shared, &mut state);
            self.shared.changed.notify_all();
        }
        changed?;
        ProjectView::of(&mut state)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Labelling) -> T) -> T {
        read(&self.shared.state.lock().labelling)
    }

    pub fn texts(&self) -> Result<Vec<String>, Error> {
        self.shared.texts()
    }

    /// Waits for the first features, which may be those that stand in.
    pub fn basis(&self) -> Result<Arc<Basis>, Error> {
        let mut state = self.shared.state.lock();
        self.shared.changed.wait_while(&mut state, |state| {
            state.basis.is_none() && !state.closed && !state.model.is_stopped()
        });
        state.basis.clone().ok_or_else(|| Error::NoRound(state.failure.clone().unwrap_or_default()))
    }

    /// A new classifier or strategy keeps the features, and any encoding under way.
    pub fn set_method(&self, method: Method, download: bool) -> Result<ProjectView, Error> {
        let mut state = self.shared.state.lock();
        let wanted = method.blueprint(&state.labelling.goal)?;
        let same_features = state.labelling.blueprint().ok() == Some(wanted)
            && state.labelling.method().course() == method.course();
        state.labelling.set_method(method)?;
        (state.fitted, state.lessons.wanted) = (false, true);
        if !same_features {
            state.basis = None;
        }
        if !same_features || (download && state.model.is_stopped()) {
            preparing::start(&self.shared, &mut state, download);
        }
        self.shared.changed.notify_all();
        ProjectView::of(&mut state)
    }

    /// Encodes whatever is still missing.
    pub fn resume(&self, download: bool) -> Result<ProjectView, Error> {
        let mut state = self.shared.state.lock();
        if state.model.is_stopped() {
            preparing::start(&self.shared, &mut state, download);
        }
        ProjectView::of(&mut state)
    }

    /// Moves an encoding that is under way to the device now chosen.
    pub fn change_device(&self) {
        let mut state = self.shared.state.lock();
        if matches!(state.model, ModelState::Encoding { .. }) {
            preparing::start(&self.shared, &mut state, false);
        }
    }

    pub fn pause(&self) -> Result<ProjectView, Error> {
        let mut state = self.shared.state.lock();
        if matches!(state.model, ModelState::Downloading { .. } | ModelState::Encoding { .. }) {
            state.preparation += 1;
            state.model = ModelState::Paused;
        }
        ProjectView::of(&mut state)
    }

    /// The corpus's size, judged from rows spread evenly through it.
    pub fn size(&self) -> Result<Size, Error> {
        self.read(|labelling| {
            let (pool, documents) = (labelling.pool(), labelling.pool().documents());
            let sample: Vec<usize> = (0..documents).step_by(documents.div_ceil(300)).collect();
            let bytes = sample.iter().map(|&d| Ok(labelling.text(pool.first_row_at(d))?.len()));
            Ok(Size {
                documents,
                bytes: bytes.sum::<Result<usize, Error>>()? * documents / sample.len(),
            })
        })
    }

    /// Waits for a round that takes in every label, with the features at hand.
    fn settled(&self) -> Result<MutexGuard<'_, State>, Error> {
        let mut state = self.shared.state.lock();
        self.shared.changed.wait_while(&mut state, |state| !state.is_settled());
        match state.labelling.settled() {
            Some(_) => Ok(state),
            None => Err(Error::NoRound(state.failure.clone().unwrap_or_default())),
        }
    }

    /// Reads the project once its last round takes in every label.
    pub fn read_settled<T>(
        &self,
        read: impl FnOnce(&Labelling) -> Result<T, Error>,
    ) -> Result<T, Error> {
        read(&self.settled()?.labelling)
    }

    pub fn begin_check(&self, size: usize) -> Result<ProjectView, Error> {
        let state = self.settled()?;
        self.change_in(state, |labelling| labelling.begin_check(size))
    }

    pub fn export(
        &self,
        path: &Path,
        options: &ExportOptions,
        watcher: &dyn Watcher,
    ) -> Result<Written, Error> {
        self.read(|labelling| options.check(path, labelling))?;
        let export = self.read_settled(Export::of)?;
        export.write(
            path,
            options,
            |rows| self.read(|labelling| labelling.typed_cells(rows)),
            watcher,
        )
    }

    /// Saves the results and stops the workers, without waiting for them.
    pub fn close(&self) {
        self.stop_comparing().ok();
        let mut state = self.shared.state.lock();
        // A moment's patience lets the saved predictions take in the last label.
        let patience = std::time::Duration::from_secs(2);
        self.shared.changed.wait_while_for(&mut state, |state| !state.is_settled(), patience);
        // Every label is on disk already, and whatever is lost here is worked out again.
        state.labelling.save_results().ok();
        state.labelling.back_up(true).ok();
        state.closed = true;
        state.lessons.stop();
        state.preparation += 1;
        self.shared.changed.notify_all();
    }
}
