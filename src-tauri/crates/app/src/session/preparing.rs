//! The worker that gets the features ready. Word counts stand in while it downloads and encodes,
//! so labelling never waits for a model.

use std::sync::Arc;

use serde::Serialize;
use tagalong_encode::Words;
use ts_rs::TS;

use super::pace::Pace;
use super::{Shared, State, background, tuning};
use crate::basis::{Basis, Encoded, First};
use crate::error::guarded;
use crate::method::Blueprint;
use crate::tuning::School;
use crate::{Error, Processor, Stage, Watcher};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ModelState {
    Loading,
    /// The model is not here, and nobody has agreed to fetch it.
    NeedsDownload {
        model: String,
        megabytes: Option<u32>,
    },
    Downloading {
        share: f64,
        seconds_left: Option<f64>,
    },
    Encoding {
        share: f64,
        seconds_left: Option<f64>,
    },
    Paused,
    Failed {
        message: String,
    },
    Ready,
}

impl ModelState {
    /// Whether it is waiting for the person.
    pub(super) fn is_stopped(&self) -> bool {
        matches!(self, Self::NeedsDownload { .. } | Self::Paused | Self::Failed { .. })
    }
}

/// Starts preparing for the project's present method, and stops any earlier preparation.
pub(super) fn start(shared: &Arc<Shared>, state: &mut State, download: bool) {
    state.preparation += 1;
    (state.model, state.processor) = (ModelState::Loading, None);
    state.lessons.start_over();
    let job =
        Preparation { shared: shared.clone(), number: state.preparation, pace: Pace::default() };
    background::spawn(move || {
        if let Err(error) = guarded(|| job.run(download)) {
            job.update(|state| state.model = ModelState::Failed { message: error.to_string() });
        }
    });
}

struct Preparation {
    shared: Arc<Shared>,
    number: u64,
    pace: Pace,
}

impl Preparation {
    fn run(&self, download: bool) -> Result<(), Error> {
        let texts = self.shared.texts()?;
        let blueprint = self.shared.state.lock().labelling.blueprint();
        let stand_in = || {
            if self.shared.state.lock().basis.is_none() {
                self.provide(Basis::stand_in(&texts, &self.shared.home));
            }
        };
        let built =
            blueprint.and_then(|blueprint| self.build(&blueprint, &texts, download, &stand_in));
        built.inspect_err(|_| stand_in())
    }

    fn build(
        &self,
        blueprint: &Blueprint,
        texts: &[String],
        download: bool,
        stand_in: &dyn Fn(),
    ) -> Result<(), Error> {
        let home = &self.shared.home;
        let mut missing = Vec::new();
        for (source, _) in &blueprint.encoders {
            missing.extend(source.needs_download(home)?.then_some(source));
        }
        if !missing.is_empty() {
            stand_in();
            if !download {
                let model = Vec::from_iter(missing.iter().map(|m| m.name())).join(" and ");
                let megabytes = missing.iter().map(|source| source.megabytes()).sum();
                self.update(|state| state.model = ModelState::NeedsDownload { model, megabytes });
                return Ok(());
            }
            self.progress(Stage::Downloading, 0, 0);
        }
        if matches!(blueprint.weights.words, Some((Words::Topics, _))) {
            stand_in();
        }
        let (method, goal, record) = self
            .shared
            .if_open(|open| Ok((open.method().clone(), open.goal.clone(), open.tuning())))?;
        let known =
            School::of(&method, &goal, home, self)?.and_then(|school| school.recall(&record?));
        let first = known.map_or(First::before(method.course()), First::Learnt);
        let encoded =
            Encoded::of(&blueprint.encoders, first, texts, home, true, Some(stand_in), self)?;
        let basis = Basis::new(blueprint, texts, encoded, home);
        // Encoded now, so that the first round does not wait for the model to load once more.
        basis.hints(self.shared.if_open(|open| Ok(open.goal.hints(open.book())))?)?;
        self.provide(basis);
        Ok(())
    }

    fn provide(&self, basis: Basis) {
        self.update(|state| {
            if !basis.stand_in {
                state.model = ModelState::Ready;
            }
            (state.basis, state.fitted) = (Some(Arc::new(basis)), false);
            tuning::start_if_due(&self.shared, state);
        });
    }

    /// Does nothing once this preparation has been stopped.
    fn update(&self, update: impl FnOnce(&mut State)) {
        let mut state = self.shared.state.lock();
        if state.preparation == self.number {
            update(&mut state);
            self.shared.announce(&mut state);
        }
    }
}

impl Watcher for Preparation {
    fn progress(&self, stage: Stage, done: u64, total: u64) {
        let Some((share, seconds_left)) = self.pace.report(stage, done, total) else { return };
        self.update(|state| {
            state.model = match stage {
                Stage::Downloading => ModelState::Downloading { share, seconds_left },
                _ => ModelState::Encoding { share, seconds_left },
            };
        });
    }

    fn processor(&self, processor: &Processor) {
        // The pace so far says nothing of the new processor's.
        self.pace.forget();
        self.update(|state| state.processor = Some(processor.clone()));
    }

    fn cancelled(&self) -> bool {
        self.shared.state.lock().preparation != self.number
    }
}
