//! The worker that trains the network every hundred labels. The features in use are replaced only
//! once the new ones are whole, so whatever stops it leaves everything as it was.

use std::sync::Arc;

use serde::Serialize;
use tagalong_learn::TrainingSet;
use ts_rs::TS;

use super::pace::Pace;
use super::{ModelState, ProjectView, Session, Shared, State, background};
use crate::basis::Basis;
use crate::error::guarded;
use crate::tuning::School;
use crate::{Error, Stage, Watcher};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Learning {
    #[default]
    Idle,
    /// Training, and then reading the texts again.
    Running {
        reading: bool,
        share: f64,
        seconds_left: Option<f64>,
    },
    Failed {
        message: String,
    },
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TuningView {
    learning: Learning,
    /// The labels given when the network in use was trained.
    tuned_at: Option<usize>,
    /// Whether it could have a lesson now, and if not, after how many more labels.
    due: bool,
    labels_left: usize,
}

#[derive(Default)]
pub(super) struct Lessons {
    learning: Learning,
    /// Counts jobs. One whose number is no longer the latest stops.
    job: u64,
    /// The labels of the last lesson begun. It is begun again only if the person asks.
    tried: usize,
    /// Whether the person has changed anything. Merely opening a project trains nothing.
    pub wanted: bool,
}

impl Lessons {
    pub fn stop(&mut self) {
        (self.learning, self.job) = (Learning::Idle, self.job + 1);
    }

    pub fn start_over(&mut self) {
        self.stop();
        self.tried = 0;
    }
}

fn tuned_at(state: &State) -> Option<usize> {
    state.basis.as_ref()?.tuned_at()
}

impl TuningView {
    /// `None` for a method that trains no network.
    pub(super) fn of(state: &State) -> Option<Self> {
        state.labelling.method().course()?;
        let (labels, last) =
            (state.labelling.history().ledger().labels(), tuned_at(state).unwrap_or(0));
        Some(Self {
            learning: state.lessons.learning.clone(),
            tuned_at: tuned_at(state),
            due: state.labelling.lesson_due(last).is_some(),
            labels_left: (labels.max(last) / TrainingSet::SPACING + 1) * TrainingSet::SPACING
                - labels,
        })
    }
}

impl Session {
    /// Begins the lesson that is due, or stops the one that is running.
    pub fn learn(&self, wanted: bool) -> Result<ProjectView, Error> {
        let mut state = self.shared.state.lock();
        if wanted {
            (state.lessons.wanted, state.lessons.tried) = (true, 0);
            start_if_due(&self.shared, &mut state);
        } else {
            state.lessons.stop();
        }
        ProjectView::of(&mut state)
    }
}

pub(super) fn start_if_due(shared: &Arc<Shared>, state: &mut State) {
    let is_running = matches!(state.lessons.learning, Learning::Running { .. });
    if is_running || !state.lessons.wanted || state.model != ModelState::Ready {
        return;
    }
    let last = tuned_at(state).unwrap_or(0).max(state.lessons.tried);
    let Some(lesson) = state.labelling.lesson_due(last) else { return };
    state.lessons.stop();
    state.lessons.tried = lesson.labels;
    state.lessons.learning = Learning::Running { reading: false, share: 0.0, seconds_left: None };
    let job = Job { shared: shared.clone(), number: state.lessons.job, pace: Pace::default() };
    let from = state.labelling.snapshot();
    background::spawn(move || {
        let taught = guarded(|| {
            background::at_leisure(|| {
                let school = School::of(&from.method, &from.goal, &job.shared.home, &job)?;
                let (texts, seed) = (job.shared.texts()?, from.schedule.seed());
                let basis = school
                    .ok_or(Error::Cancelled)?
                    .teach(&lesson, &from.book, &texts, seed, &job)?;
                basis.hints(from.goal.hints(&from.book))?;
                Ok(basis)
            })
        });
        job.finish(taught);
    });
}

struct Job {
    shared: Arc<Shared>,
    number: u64,
    pace: Pace,
}

impl Job {
    fn finish(&self, taught: Result<Basis, Error>) {
        let mut replaced = None;
        self.update(|state| match taught {
            Ok(basis) => {
                let kept = basis.learnt().map(|learnt| state.labelling.keep_tuning(&learnt.record));
                replaced =
                    state.basis.replace(Arc::new(basis)).filter(|_| matches!(kept, Some(Ok(()))));
                (state.lessons.learning, state.fitted) = (Learning::Idle, false);
                start_if_due(&self.shared, state);
            }
            Err(error) => state.lessons.learning = Learning::Failed { message: error.to_string() },
        });
        replaced.as_ref().and_then(|basis| basis.learnt()).inspect(|old| old.network.discard());
    }

    /// Does nothing once this job has been stopped.
    fn update(&self, update: impl FnOnce(&mut State)) {
        let mut state = self.shared.state.lock();
        if state.lessons.job == self.number {
            update(&mut state);
            self.shared.announce(&mut state);
        }
    }
}

impl Watcher for Job {
    fn progress(&self, stage: Stage, done: u64, total: u64) {
        if let Some((share, seconds_left)) = self.pace.report(stage, done, total) {
            let running =
                Learning::Running { reading: stage != Stage::Tuning, share, seconds_left };
            self.update(|state| state.lessons.learning = running);
        }
    }

    fn cancelled(&self) -> bool {
        self.shared.state.lock().lessons.job != self.number
    }
}
