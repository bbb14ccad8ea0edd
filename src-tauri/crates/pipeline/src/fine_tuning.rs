//! Fine-tunes the first of a method's models, and finds the result again.

use std::path::PathBuf;
use std::sync::Arc;

use tagalong_encode::{
    Model, Training, TrainingRun, Tuned, scratch_folder, training_key, tuned_folder,
};
use tagalong_learn::{FineTune, FineTuned, Label, TrainingSet};
use tagalong_messages::Message;
use tagalong_study::text::Documents;
use tagalong_study::{Codebook, Method, Question, Stage, Task, Watcher};

use crate::machine::During;
use crate::network::TrainingRecord;
use crate::{
    CorpusFeatures, Encoding, Error, FeatureSpec, Machine, Monitor, Network, Weights, method,
};

/// What a network that was last trained at `labels` should be trained on next, if it is time.
/// It never is while a final check stands.
pub fn training_set_due(question: &Question, labels: usize) -> Option<TrainingSet> {
    method::training(&question.method).filter(|_| question.history().standing_check().is_none())?;
    TrainingSet::due(question.ledger(), labels)
}

pub struct FineTuner {
    training: Training,
    model: Model,
    spec: FeatureSpec,
    machine: Machine,
    /// Where the networks go: the cache, unless they are not to be kept.
    networks: PathBuf,
}

impl FineTuner {
    /// `None` for a method that trains no network. Downloads the model unless it is here.
    pub fn of(
        method: &Method,
        task: &Task,
        machine: &Machine,
        monitor: &dyn Monitor,
    ) -> Result<Option<Self>, Error> {
        let spec = FeatureSpec::of(method, task)?;
        let Some((training, (source, _))) = method::training(method).zip(spec.encoders.first())
        else {
            return Ok(None);
        };
        let (model, networks) = (source.obtain(&machine.hub, monitor)?, machine.cache.clone());
        Ok(Some(Self { training, model, spec, machine: machine.clone(), networks }))
    }

    fn folder(&self, key: u64) -> PathBuf {
        tuned_folder(&self.networks, self.training, &self.model, &self.spec.encoders[0].1, key)
    }

    /// `None` if the cache does not have that network, for this model and way of training.
    pub fn recall(&self, record: &TrainingRecord) -> Option<Arc<Network>> {
        let tuned =
            Tuned::find(self.training, &self.model, &self.machine.cache, &self.folder(record.key))?;
        Some(Arc::new(Network { record: record.clone(), tuned }))
    }

    /// The features of all the documents, after training on the set.
    pub fn fine_tune(
        &self,
        set: &TrainingSet,
        book: &Codebook,
        documents: &Documents,
        seed: u64,
        monitor: &dyn Monitor,
    ) -> Result<CorpusFeatures, Error> {
        let examples = Vec::from_iter(set.documents.iter().map(|&d| &*documents.texts[d]));
        let record = TrainingRecord {
            key: training_key(&examples, &set.targets, seed),
            labels: set.labels,
            documents: set.documents.clone(),
            classes: book.ids(Label::from_iter(set.classes.iter().copied())),
        };
        let network = match self.recall(&record) {
            Some(network) => network,
            None => {
                let run = TrainingRun {
                    training: self.training,
                    model: &self.model,
                    extraction: &self.spec.encoders[0].1,
                    texts: &examples,
                    targets: &set.targets,
                    seed,
                    hardware: self.machine.hardware,
                    cache: &self.machine.cache,
                };
                let tuned = run.run(&self.folder(record.key), &During(Stage::Tuning, monitor))?;
                Arc::new(Network { record, tuned })
            }
        };
        let (spec, weights) = (&self.spec, Weights::FineTuned(network));
        CorpusFeatures::encode(
            spec,
            weights,
            documents,
            &self.machine,
            Encoding::Foreground,
            monitor,
        )
    }
}

/// Fine-tunes for one run of a simulation. Each network is removed once it has read the texts.
pub(crate) struct SimulatedFineTuner<'a> {
    tuner: FineTuner,
    method: &'a Method,
    book: &'a Codebook,
    pool: &'a Documents,
    test: Option<&'a Documents>,
    monitor: ProgressOnly<'a>,
}

impl<'a> SimulatedFineTuner<'a> {
    /// `None` for a method that trains no network.
    pub fn of(
        method: &'a Method,
        book: &'a Codebook,
        pool: &'a Documents,
        test: Option<&'a Documents>,
        machine: &Machine,
        monitor: &'a dyn Monitor,
    ) -> Result<Option<Self>, Error> {
        let Some(tuner) = FineTuner::of(method, book.task(), machine, monitor)? else {
            return Ok(None);
        };
        tuner.training.check(&tuner.model)?;
        // Apart from a project's, which may have been trained on the very same set.
        let tuner = FineTuner { networks: scratch_folder(&machine.cache), ..tuner };
        Ok(Some(Self { tuner, method, book, pool, test, monitor: ProgressOnly(monitor) }))
    }

    fn run(&self, set: &TrainingSet, seed: u64) -> Result<FineTuned, Error> {
        let corpus = self.tuner.fine_tune(set, self.book, self.pool, seed, &self.monitor)?;
        let plan = corpus.plan(self.method, self.book)?;
        let test = self.test.map(|test| corpus.transform(test, &self.monitor)).transpose()?;
        Ok(FineTuned { features: corpus.features, plan, test })
    }
}

impl FineTune for SimulatedFineTuner<'_> {
    fn is_classifier(&self) -> bool {
        self.tuner.training.is_classifier()
    }

    fn fine_tune(&self, set: &TrainingSet, seed: u64) -> Result<FineTuned, tagalong_learn::Error> {
        let tuned = self.run(set, seed);
        std::fs::remove_dir_all(&self.tuner.networks).ok();
        tuned.map_err(|error| tagalong_learn::Error::FineTuning { cause: Message::of(&error) })
    }
}

/// Passes on progress, but does not say again in every round what is encoding.
struct ProgressOnly<'a>(&'a dyn Monitor);

impl Watcher for ProgressOnly<'_> {
    fn progress(&self, stage: Stage, done: u64, total: u64) {
        self.0.progress(stage, done, total);
    }

    fn cancelled(&self) -> bool {
        self.0.cancelled()
    }
}

impl Monitor for ProgressOnly<'_> {}
