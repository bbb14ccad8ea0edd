//! What a session's threads share, and the two locks.
//!
//! The state's lock is held only to look at it or to swap something in, never across a read or a
//! write of the file. Changes to the study take turns by a second lock, which no reader needs.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use parking_lot::{Condvar, Mutex};
use tagalong_encode::Processor;
use tagalong_messages::Message;
use tagalong_study::{Study, Watcher};

use super::state::{Preparation, State};
use crate::backups::Backups;
use crate::{Error, Home, Job};

pub(crate) type OnChange = Box<dyn Fn(Snapshot) + Send + Sync>;

/// Whom a session serves. Both get the same work done, by the same code.
pub(super) enum Front {
    /// Work runs in the background as soon as it is due, and word counts stand in for a model that
    /// is not ready.
    Window(OnChange),
    /// Work runs when a command needs its result, on that command's thread.
    CommandLine,
    /// The same, for another question than the window has open. It downloads and trains nothing.
    BesideWindow,
}

/// A session at one moment.
pub(crate) struct Snapshot {
    /// Rises with every snapshot of any session.
    pub version: u32,
    pub study: Study,
    pub preparation: Preparation,
    pub processor: Option<Processor>,
    pub fine_tuning: Option<Job>,
    /// The labels given when the network in use was fine-tuned.
    pub tuned_at: Option<usize>,
    /// Whether the curve and the queue take in every label.
    pub fitted: bool,
    pub failure: Option<Message>,
    pub other_copy: Option<PathBuf>,
}

impl Snapshot {
    pub(super) fn of(state: &State) -> Self {
        static VERSION: AtomicU32 = AtomicU32::new(0);
        Self {
            version: VERSION.fetch_add(1, Relaxed),
            study: state.study.clone(),
            preparation: state.preparation.clone(),
            processor: state.processor.clone(),
            fine_tuning: state.fine_tuning.job.clone(),
            tuned_at: state.tuned_at(),
            fitted: state.is_fitted(),
            failure: state.failure.clone(),
            other_copy: state.other_copy.clone(),
        }
    }
}

pub(super) struct Shared {
    pub state: Mutex<State>,
    pub changed: Condvar,
    pub turn: Mutex<()>,
    pub kept: super::results::Kept,
    pub front: Front,
    pub home: Home,
    pub backups: Backups,
}

impl Shared {
    pub fn study(&self) -> Study {
        self.state.lock().study.clone()
    }

    /// Changes a clone of the study, which may be slow, and then swaps that in. `also` makes any
    /// change to the state that must be seen together with it.
    pub fn change<T>(
        &self,
        change: impl FnOnce(&mut Study) -> Result<T, Error>,
        also: impl FnOnce(&mut State, &Study),
    ) -> Result<T, Error> {
        let _turn = self.turn.lock();
        let before = self.study();
        let mut study = before.clone();
        // One that fails may have got part of the way, and the file with it.
        let changed = change(&mut study);
        let is_window = matches!(self.front, Front::Window(_));
        if is_window {
            study.show_next();
        }
        let (then, now) = (before.question(), study.question());
        let is_logged = now.history().tip() != then.history().tip();
        let is_new = is_logged || now.method != then.method;

        let mut state = self.state.lock();
        state.refitting.stale |= is_new;
        state.fine_tuning.wanted |= is_new;
        state.saving.backup |= is_logged;
        // The window's results include the row that is showing.
        state.saving.results |= study.revision() > before.revision() && (is_window || !is_logged);
        if !Arc::ptr_eq(&now.schedule, &then.schedule) {
            state.start_afresh();
        }
        state.study = study;
        also(&mut state, &before);
        changed
    }

    /// Lets a job change the state, unless it has been cancelled. Jobs are cancelled under the same
    /// lock, so one that has been replaced can never write over its successor.
    pub fn update<T>(&self, job: &Job, update: impl FnOnce(&mut State) -> T) -> Result<T, Error> {
        let mut state = self.state.lock();
        job.go_on()?;
        Ok(update(&mut state))
    }
}
