//! An open project, and the work that keeps its model up with its labels. [`state`] says what is
//! due, and [`work`] does it.

mod comparing;
mod exporting;
mod following;
mod results;
mod shared;
mod state;
mod work;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::MutexGuard;
use tagalong_pipeline::{CorpusFeatures, FeatureSpec, Fitter, method};
use tagalong_study::{Capability, Edit, Method, Stage, Study, Which};

pub(crate) use comparing::Comparing;
use shared::{Front, Shared};
pub(crate) use shared::{OnChange, Snapshot};
use state::{Kind, State};
pub(crate) use state::{Preparation, Wanted};

use crate::backups::{Backups, Occasion};
use crate::projects::open_study;
use crate::{Error, Home, Job};

/// On closing, this much patience lets the saved predictions take in the last label.
const LAST_ROUND: Duration = Duration::from_secs(2);

pub struct Session(Arc<Shared>);

impl Session {
    /// For the command line. It does no work until a call needs the result.
    pub fn open(path: &Path, which: Which<'_>, home: &Home) -> Result<Self, Error> {
        Self::serving(Front::CommandLine, path, which, home)
    }

    pub(crate) fn open_in_window(
        path: &Path,
        which: Which<'_>,
        home: &Home,
        wanted: Wanted,
        on_change: OnChange,
    ) -> Result<Self, Error> {
        let session = Self::serving(Front::Window(on_change), path, which, home)?;
        // The backup stays if this fails, and the next opening tries again.
        session.0.compare_with_backup(&session.study()).ok();
        session.0.change(|_| Ok(()), |state, _| state.prepare(wanted))?;
        session.0.start_due();
        Ok(session)
    }

    fn serving(front: Front, path: &Path, which: Which<'_>, home: &Home) -> Result<Self, Error> {
        let study = open_study(path, which, home)?;
        let (rows, labels) = (study.dataset().rows(), study.question().labelled());
        tracing::info!(rows, labels, classes = study.question().book().count(), "opened a project");
        let (backups, state) = (Backups::of(study.project(), home), State::new(study).into());
        let (changed, turn, kept) = Default::default();
        Ok(Self(Arc::new(Shared {
            state,
            changed,
            turn,
            kept,
            front,
            home: home.clone(),
            backups,
        })))
    }

    /// As it stands. It stays so, however long it is kept and whatever is labelled meanwhile.
    pub fn study(&self) -> Study {
        self.0.study()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.0.state.lock())
    }

    /// The same, once it takes in whatever other programs have done to the file. If they have done
    /// nothing, this waits for no change that is under way.
    pub(crate) fn current(&self) -> Result<Study, Error> {
        if let Some(study) = Some(self.study()).filter(Study::is_current) {
            return Ok(study);
        }
        let followed = self.0.followed();
        self.0.start_due();
        followed
    }

    /// Asks the rules for an edit of the study as the file has it, and commits it.
    pub fn commit(
        &self,
        rule: impl Fn(&Study) -> Result<Edit, tagalong_study::Error>,
    ) -> Result<(), Error> {
        self.change(|study| Ok(study.commit(rule(study)?)?))
    }

    pub(crate) fn change<T>(
        &self,
        change: impl Fn(&mut Study) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let changed = self.0.change(self.0.change_current(change), |_, _| ());
        self.0.start_due();
        changed
    }

    /// The person has merged the other copy, or does not want to.
    pub(crate) fn forget_other_copy(&self) {
        self.0.state.lock().other_copy = None;
    }

    fn update(&self, update: impl FnOnce(&mut State)) {
        update(&mut self.0.state.lock());
        self.0.start_due();
    }

    /// A new classifier or strategy keeps the features, and any encoding under way.
    pub(crate) fn set_method(&self, new: Method, wanted: Wanted) -> Result<(), Error> {
        let task = self.study().question().task().clone();
        let features = |method: &Method| {
            FeatureSpec::of(method, &task).map(|spec| (spec, method::training(method)))
        };
        let needed = features(&new)?;
        let set = |study: &mut Study| {
            method::check(&new, &task)?;
            Ok(study.set_method(new.clone())?)
        };
        let changed = self.0.change(self.0.change_current(set), |state, before| {
            let kept = features(&before.question().method).is_ok_and(|old| old == needed);
            if state.study.question().method == new {
                state.features.take_if(|_| !kept);
                (state.refitting.stale, state.fine_tuning.wanted) = (true, true);
                if !kept || (wanted == Wanted::Model && state.preparation.is_stopped()) {
                    state.prepare(wanted);
                }
            }
        });
        self.0.start_due();
        changed
    }

    /// Encodes whatever is still missing.
    pub(crate) fn resume(&self, wanted: Wanted) {
        self.update(|state| {
            if state.preparation.is_stopped() {
                state.prepare(wanted);
            }
        });
    }

    pub(crate) fn pause(&self) {
        self.update(|state| {
            if state.preparing().is_some() {
                state.cancel_preparation();
            }
        });
    }

    /// Moves an encoding that is under way to the device now chosen.
    pub(crate) fn change_device(&self) {
        self.update(|state| {
            if state.preparing() == Some(Stage::Encoding) {
                state.prepare(Wanted::ModelIfHere);
            }
        });
    }

    /// Begins the fine-tuning that is due, even if it has been tried.
    pub(crate) fn fine_tune(&self) {
        self.update(|state| (state.fine_tuning.wanted, state.fine_tuning.tried) = (true, 0));
    }

    pub(crate) fn stop_fine_tuning(&self) {
        self.0.state.lock().cancel_fine_tuning();
    }

    /// Has these kinds of work done, until `is_done`: the window waits for its background work, and
    /// the command line does it now, with the features that are `wanted`.
    fn wait(
        &self,
        kinds: &[Kind],
        wanted: Wanted,
        is_done: impl Fn(&State) -> bool,
        job: &Job,
    ) -> Result<MutexGuard<'_, State>, Error> {
        let mut state = self.0.state.lock();
        match self.0.front {
            Front::Window(_) => self.0.changed.wait_while(&mut state, |state| !is_done(state)),
            Front::CommandLine | Front::BesideWindow => {
                let is_beside = matches!(self.0.front, Front::BesideWindow);
                if !matches!(state.preparation, Preparation::Ready) {
                    state.prepare(if is_beside && wanted == Wanted::Model {
                        Wanted::ModelIfHere
                    } else {
                        wanted
                    });
                }
                state.fine_tuning.wanted = !is_beside;
                MutexGuard::unlocked(&mut state, || self.0.run_due(kinds, job))?;
            }
        }
        Ok(state)
    }

    /// The first features that there are, which in the window may be those that stand in.
    pub(crate) fn features(&self, job: &Job) -> Result<Arc<CorpusFeatures>, Error> {
        let is_done = |s: &State| {
            s.features.is_some() || s.closed || !s.has_documents() || s.preparation.is_stopped()
        };
        let state = self.wait(&[Kind::Prepare, Kind::FineTune], Wanted::Model, is_done, job)?;
        state.features.clone().ok_or_else(|| no_round(&state))
    }

    /// The same, unless the rows have changed since this study was taken.
    fn features_of(&self, study: &Study, job: &Job) -> Result<Arc<CorpusFeatures>, Error> {
        let features = self.features(job)?;
        let is_same = Arc::ptr_eq(&study.question().schedule, &self.study().question().schedule);
        if is_same { Ok(features) } else { Err(Error::OutdatedView) }
    }

    /// For what a round does not keep. It works on the caller's thread.
    pub(crate) fn fitter(&self, study: &Study, job: &Job) -> Result<Fitter, Error> {
        Ok(Fitter::new(self.features_of(study, job)?, study.question())?)
    }

    /// The study, once its last round takes in every label and has `picks` picks if the pool has.
    pub fn settled(&self, picks: usize, job: &Job) -> Result<Study, Error> {
        let study = self.current()?;
        let (question, picks) = (study.question(), picks.min(study.question().undecided()));
        let can_predict =
            question.can_predict() || !question.task().allows(Capability::Classifying);
        // With nothing to pick or predict the model makes no difference, so it is not fetched.
        let needs_model =
            picks > 0 || (can_predict && question.ledger().labels() < question.pool().documents());
        let round = question.settled_round().filter(|round| round.picks.len() >= picks);
        if round.is_some_and(|round| !(round.provenance.stand_in && needs_model))
            || question.pool().documents() == 0
        {
            return Ok(study);
        }
        self.0.state.lock().refitting.picks = picks;
        let wanted = if needs_model { Wanted::Model } else { Wanted::StandIn };
        let state = self.wait(&Kind::ALL, wanted, State::is_settled, job)?;
        state
            .study
            .question()
            .settled_round()
            .map(|_| state.study.clone())
            .ok_or_else(|| no_round(&state))
    }

    /// For a command that has changed the project: makes a backup if one is due.
    pub fn finish(self, job: &Job) -> Result<(), Error> {
        self.0.run_due(&[Kind::Save], job)
    }

    /// For the window: stops all work without waiting for it, saves the results and makes a backup.
    /// Every label is on disk already, whatever this returns.
    pub(crate) fn close(&self) -> Result<(), Error> {
        let mut state = self.0.state.lock();
        self.0.changed.wait_while_for(&mut state, |state| !state.is_settled(), LAST_ROUND);
        state.closed = true;
        state.cancel_preparation();
        state.cancel_fine_tuning();
        [&state.refitting.job, &state.saving.job].into_iter().flatten().for_each(Job::cancel);
        drop(state);
        self.0.changed.notify_all();
        // A change that had begun gets to its end first.
        let earlier = self.snapshot().other_copy;
        let study = match self.0.followed() {
            // Its work is wherever it was moved to, and in a backup.
            Err(Error::Recoverable { .. }) => return Ok(()),
            current => current?,
        };
        let (saved, backed_up) = (study.save_results(), self.back_up());
        match self.snapshot().other_copy.filter(|path| Some(path) != earlier.as_ref()) {
            Some(path) => Err(Error::OtherCopyKept { path: path.into() }),
            None => saved.map_err(Error::from).and(backed_up),
        }
    }

    pub(crate) fn home(&self) -> &Home {
        &self.0.home
    }

    pub(crate) fn backups(&self) -> &Backups {
        &self.0.backups
    }

    /// Makes a backup now.
    pub(crate) fn back_up_anyway(&self) -> Result<(), Error> {
        self.0.backups.keep_up(&self.study(), Occasion::Replacement)
    }

    /// Makes a backup if anything has changed since the last.
    pub(crate) fn back_up(&self) -> Result<(), Error> {
        self.0.backups.keep_up(&self.study(), Occasion::Closing)
    }
}

fn no_round(state: &State) -> Error {
    // The job's own status comes first, since a waiter can wake before the state has heard of it.
    let failure = state.refitting.job.as_ref().and_then(Job::failure).or(state.failure.clone());
    failure.map_or(Error::NoRound, |cause| Error::RoundFailed { cause })
}
