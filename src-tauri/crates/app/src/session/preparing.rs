//! The worker that gets the features ready. Word counts stand in while it downloads and encodes,
//! so labelling never waits for a model.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde::Serialize;
use tagalong_encode::Words;
use ts_rs::TS;

use super::{Shared, State, background};
use crate::basis::{Basis, Encoded};
use crate::error::guarded;
use crate::method::Blueprint;
use crate::{Error, Processor, Stage, Watcher};

const BETWEEN_REPORTS: Duration = Duration::from_millis(250);
/// A rate measured over less time than this is not worth showing.
const BEFORE_FORECAST: Duration = Duration::from_secs(2);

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
    let job =
        Preparation { shared: shared.clone(), number: state.preparation, pace: Mutex::new(None) };
    background::spawn(move || {
        if let Err(error) = guarded(|| job.run(download)) {
            job.update(|state| state.model = ModelState::Failed { message: error.to_string() });
        }
    });
}

struct Preparation {
    shared: Arc<Shared>,
    number: u64,
    pace: Mutex<Option<Pace>>,
}

/// Where a stage stood when it began, and when it was last reported.
struct Pace {
    stage: Stage,
    from: u64,
    began: Instant,
    reported: Instant,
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
        let encoded = Encoded::with(&blueprint.encoders, texts, home, true, Some(stand_in), self)?;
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
        let (now, mut pace) = (Instant::now(), self.pace.lock());
        pace.take_if(|pace| pace.stage != stage);
        if pace.as_ref().is_some_and(|pace| now - pace.reported < BETWEEN_REPORTS) {
            return;
        }
        let pace = pace.get_or_insert(Pace { stage, from: done, began: now, reported: now });
        pace.reported = now;
        let (taken, share) = (now - pace.began, done as f64 / total.max(1) as f64);
        let seconds_left = (taken > BEFORE_FORECAST && done > pace.from).then(|| {
            taken.as_secs_f64() * total.saturating_sub(done) as f64 / (done - pace.from) as f64
        });
        self.update(|state| {
            state.model = match stage {
                Stage::Downloading => ModelState::Downloading { share, seconds_left },
                _ => ModelState::Encoding { share, seconds_left },
            };
        });
    }

    fn processor(&self, processor: &Processor) {
        // The pace so far says nothing of the new processor's.
        *self.pace.lock() = None;
        self.update(|state| state.processor = Some(processor.clone()));
    }

    fn cancelled(&self) -> bool {
        self.shared.state.lock().preparation != self.number
    }
}
