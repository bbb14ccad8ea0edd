//! The four kinds of work, and starting those that are due. Each takes a clone of the study, works
//! without any lock, and comes back with its result.

use std::sync::Arc;
use std::time::Duration;

use tagalong_learn::TrainingSet;
use tagalong_messages::{Message, message};
use tagalong_pipeline::{
    CorpusFeatures, Encoding, FeatureSpec, FineTuner, Fitter, Machine, Weights, method,
};
use tagalong_project::Setting;
use tagalong_study::{Round, Stage, Study, Watcher};

use super::shared::{Front, Shared, Snapshot};
use super::state::{Claim, Kind, Preparation, State, Wanted, Work};
use crate::backups::Occasion;
use crate::job::Priority;
use crate::{Error, Job, Report};

/// Picks kept ready, so that the window has a next document however long a refit takes.
const PICKS: usize = 200;
/// The window's results are saved after this long without a change.
const IDLE: Duration = Duration::from_secs(2);

impl Kind {
    pub const ALL: [Self; 4] = [Self::Prepare, Self::FineTune, Self::Refit, Self::Save];

    fn name(self) -> &'static str {
        ["prepare", "fine-tune", "refit", "save"][self as usize]
    }
}

impl Shared {
    /// For the window: starts whatever is due, each on a thread of its own, and wakes any waiter.
    pub(super) fn start_due(self: &Arc<Self>) {
        let Front::Window(_) = self.front else { return };
        for kind in Kind::ALL {
            let claimed = self.state.lock().claim(kind, || self.background_job(kind));
            let Some(Claim { work, study, job }) = claimed else { continue };
            let priority =
                if kind == Kind::FineTune { Priority::Lowest } else { Priority::BelowTheWindow };
            let (worker, shared, ended) = (self.clone(), self.clone(), job.clone());
            let after = move || {
                let failure = ended.failure();
                if kind == Kind::Refit || (kind == Kind::Save && failure.is_some()) {
                    shared.state.lock().failure = failure;
                } else if kind == Kind::Save && shared.state.lock().other_copy.is_none() {
                    return shared.start_due();
                }
                shared.announce();
            };
            job.spawn(priority, move |job| worker.perform(work, &study, job), after);
        }
        self.changed.notify_all();
    }

    /// For the command line: does whatever is due of these kinds, one after another.
    pub(super) fn run_due(self: &Arc<Self>, kinds: &[Kind], command: &Job) -> Result<(), Error> {
        for &kind in kinds {
            let claimed = self.state.lock().claim(kind, || command.sibling(kind.name()));
            let Some(Claim { work, study, job }) = claimed else { continue };
            match (job.run(|job| self.perform(work, &study, job)), kind) {
                (Err(error), Kind::FineTune) => command.notice(message!("model-stays", error)),
                // A round can be worked out again, so a read-only project still answers and exports.
                (Err(error), Kind::Save) => command.notice(Message::of(&error)),
                (result, _) => result?,
            }
        }
        Ok(())
    }

    fn background_job(self: &Arc<Self>, kind: Kind) -> Job {
        let shared = Arc::downgrade(self);
        Job::new(kind.name(), move |report| {
            let Some(shared) = shared.upgrade() else { return };
            if let Report::Processor(processor) = report {
                shared.state.lock().processor = Some(processor);
            }
            shared.announce();
        })
    }

    /// Follows up on something that background work has changed, and tells the window.
    fn announce(self: &Arc<Self>) {
        self.start_due();
        let snapshot =
            Some(self.state.lock()).filter(|state| !state.closed).map(|s| Snapshot::of(&s));
        if let (Front::Window(on_change), Some(snapshot)) = (&self.front, snapshot) {
            on_change(snapshot);
        }
    }

    fn perform(self: &Arc<Self>, work: Work, study: &Study, job: &Job) -> Result<(), Error> {
        match work {
            Work::Prepare(wanted) => self.prepare(wanted, study, job),
            Work::FineTune(set) => self.fine_tune(&set, study, job),
            Work::Refit(features, fitter) => self.refit(&features, fitter, study, job),
            Work::Save => self.save(job),
        }
    }

    fn prepare(self: &Arc<Self>, wanted: Wanted, study: &Study, job: &Job) -> Result<(), Error> {
        let (documents, machine) = (study.documents(job)?, self.home.machine());
        let stand_in = || {
            if self.state.lock().features.is_none() {
                let features = CorpusFeatures::stand_in(&documents, &machine);
                self.update(job, |state| state.install(features)).ok();
                self.announce();
            }
        };
        // Labelling in the window never waits for a model, nor stops for want of one.
        let (how, meanwhile): (_, &dyn Fn()) = match self.front {
            Front::Window(_) => (Encoding::Background(&stand_in), &stand_in),
            Front::BesideWindow => (Encoding::Foreground, &stand_in),
            Front::CommandLine => (Encoding::Foreground, &|| ()),
        };
        let with_model = || {
            let spec = FeatureSpec::of(&study.question().method, study.question().task())?;
            if let Some(missing) = missing_models(&spec, &machine)? {
                meanwhile();
                if wanted == Wanted::ModelIfHere {
                    return self.update(job, |state| state.preparation = missing);
                }
                job.progress(Stage::Downloading, 0, 0);
            }
            let weights = last_weights(study, &machine, job)?;
            let features = CorpusFeatures::encode(&spec, weights, &documents, &machine, how, job)?;
            features.hints(self.study().question().book())?;
            self.update(job, |state| state.install(features)).map(drop)
        };
        match wanted {
            Wanted::StandIn => {
                stand_in();
                Ok(())
            }
            Wanted::Model | Wanted::ModelIfHere => with_model().inspect_err(|_| meanwhile()),
        }
    }

    /// The features in use are replaced only once the new ones are whole, so whatever stops this
    /// leaves everything as it was.
    fn fine_tune(&self, set: &TrainingSet, study: &Study, job: &Job) -> Result<(), Error> {
        let (question, machine) = (study.question(), self.home.machine());
        let tuner = FineTuner::of(&question.method, question.task(), &machine, job)?;
        let Some(tuner) = tuner else { return Ok(()) };
        job.notice(message!("fine-tuning-on", labels = set.labels));
        let (book, seed) = (question.book(), question.schedule.seed());
        let features = tuner.fine_tune(set, book, &study.documents(job)?, seed, job)?;
        features.hints(book)?;
        let network = features.network().cloned();
        let replaced = self.update(job, |state| state.install(features))?;
        // The last network stays in the cache unless the project now names the new one.
        if network.is_some_and(|network| study.keep(Setting::Tuning, &network.record).is_ok()) {
            replaced.as_ref().and_then(|features| features.network()).inspect(|old| old.discard());
        }
        Ok(())
    }

    /// Labels given during a round all go into the next one.
    fn refit(
        &self,
        features: &Arc<CorpusFeatures>,
        fitter: Option<Box<Fitter>>,
        study: &Study,
        job: &Job,
    ) -> Result<(), Error> {
        let (question, picks) = (study.question(), self.state.lock().refitting.picks);
        // Saved results stand until there is a new label or a better model, so opening a project
        // writes nothing, and someone who lacks its model still has its predictions.
        let is_as_good = |Round { provenance, picks: made, .. }: &Round| {
            let tuned_at = provenance.tuned.map(|(labels, _)| labels);
            (features.stand_in || !provenance.stand_in)
                && features.tuned_at().is_none_or(|labels| tuned_at == Some(labels))
                && made.len() >= picks
        };
        if question.settled_round().is_some_and(is_as_good) {
            return self.update(job, |state| state.refitting.fitter = fitter);
        }
        let mut fitter = match fitter.filter(|fitter| fitter.suits(features, question)) {
            Some(fitter) => fitter,
            None => Box::new(Fitter::new(features.clone(), question)?),
        };
        let (round, point) = fitter.round(question, picks.max(PICKS))?;
        let accept = |study: &mut Study| Ok(job.go_on().map(|()| study.accept(round, point))?);
        self.change(accept, |state, _| state.refitting.fitter = Some(fitter))?;
        Ok(self.study().save_curve_if_behind()?)
    }

    fn save(&self, job: &Job) -> Result<(), Error> {
        let mut state = self.state.lock();
        while matches!(self.front, Front::Window(_)) && !state.closed {
            let revision = state.study.revision();
            let is_same = |state: &mut State| !state.closed && state.study.revision() == revision;
            if self.changed.wait_while_for(&mut state, is_same, IDLE).timed_out() {
                break;
            }
        }
        job.go_on()?;
        let (results, backup) =
            (std::mem::take(&mut state.saving.results), std::mem::take(&mut state.saving.backup));
        drop(state);
        let study = self.followed()?;
        if results {
            study.save_results()?;
        }
        if backup { self.backups.keep_up(&study, Occasion::Pause) } else { Ok(()) }
    }
}

/// What to tell the person if any of the models would have to be downloaded.
fn missing_models(spec: &FeatureSpec, machine: &Machine) -> Result<Option<Preparation>, Error> {
    let mut missing = Vec::new();
    for (source, _) in &spec.encoders {
        missing.extend(source.needs_download(&machine.hub)?.then_some(source));
    }
    Ok((!missing.is_empty()).then(|| Preparation::NeedsDownload {
        model: Message::all(missing.iter().map(|source| Message::verbatim(source.name()))),
        megabytes: missing.iter().map(|source| source.megabytes()).sum(),
    }))
}

/// The network that the project last used, if the cache still has it.
fn last_weights(study: &Study, machine: &Machine, job: &Job) -> Result<Weights, Error> {
    let question = study.question();
    let tuner = FineTuner::of(&question.method, question.task(), machine, job)?;
    let network = tuner.and_then(|tuner| tuner.recall(&study.kept(Setting::Tuning)?));
    Ok(network.map_or(Weights::Pretrained(method::training(&question.method)), Weights::FineTuned))
}
