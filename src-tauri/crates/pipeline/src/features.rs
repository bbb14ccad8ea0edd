//! From texts to the features that the loop learns on: finding or fetching the model, encoding,
//! and joining the blocks.

use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use tagalong_encode::{
    Extraction, Fitted, Model, Neighbours, Precision, Prepared, Training, Words,
};
use tagalong_learn::{Categories, Features, Hints, Matrix, Plan};
use tagalong_messages::message;
use tagalong_study::text::{Documents, MANY_DOCUMENTS};
use tagalong_study::{Codebook, Method, Stage, Unwatched};

use crate::machine::During;
use crate::{Error, FeatureSpec, Machine, ModelSource, Monitor, Network, Weights, method};

/// How an encoding is to run.
#[derive(Clone, Copy)]
pub enum Encoding<'a> {
    /// As fast as it can.
    Foreground,
    /// The same, and it neither reads nor writes the cache.
    Uncached,
    /// It gives way to other threads, and calls this before any long wait.
    Background(&'a dyn Fn()),
}

impl Encoding<'_> {
    fn cache(self, machine: &Machine) -> Option<&Path> {
        (!matches!(self, Self::Uncached)).then_some(&machine.cache)
    }
}

pub struct CorpusFeatures {
    /// A row for each document.
    pub features: Arc<Features>,
    /// Each model's revision, in the order of the encoders.
    pub(crate) revisions: Vec<String>,
    /// Word counts, serving until the chosen model has read the corpus.
    pub stand_in: bool,
    weights: Weights,
    fitted: Fitted,
    categories: Categories,
    spec: FeatureSpec,
    machine: Machine,
    /// The last that were asked for, since encoding even a few texts means loading the model.
    hints: Mutex<(Vec<String>, Option<Arc<Hints>>)>,
}

impl CorpusFeatures {
    /// Waits for whatever the features need, a download included.
    pub fn encode(
        spec: &FeatureSpec,
        weights: Weights,
        documents: &Documents,
        machine: &Machine,
        how: Encoding<'_>,
        monitor: &dyn Monitor,
    ) -> Result<Self, Error> {
        if let (Some((Words::Topics, _)), Encoding::Background(wait)) = (spec.weights.words, how) {
            wait();
        }
        let (texts, cache) = (&documents.texts, how.cache(machine));
        let kept = cache.filter(|_| spec.smooth && texts.len() >= MANY_DOCUMENTS);
        let kept = kept.map(|cache| prepared(spec, &weights, texts, cache, machine, monitor));
        let kept = kept.transpose()?.flatten();
        if let Some((prepared, revisions)) = &kept
            && let Some(made) = prepared.load()
        {
            return Ok(Self::join(
                spec.clone(),
                weights,
                documents,
                made,
                revisions.clone(),
                machine,
            ));
        }

        let Encoded { vectors, revisions } =
            encode(&spec.encoders, &weights, texts, machine, how, monitor)?;
        let mut blocks = spec.weights.clone();
        // A network's last layer takes its inputs as they are.
        blocks.standardise &= !weights.has_head();
        let fitted = Fitted::new(&blocks, texts, &vectors);
        let neighbours = spec.smooth.then(|| Neighbours::of(&blocks, texts, &vectors, cache));
        let mut features = fitted.transform(texts, vectors);
        neighbours.inspect(|neighbours| neighbours.smooth(&mut features));
        // A job that was stopped for an erasure must leave nothing of the texts behind.
        monitor.go_on()?;
        // If they cannot be kept, they are worked out again next time.
        kept.inspect(|(prepared, _)| drop(prepared.save(&fitted, &features)));
        Ok(Self::join(spec.clone(), weights, documents, (fitted, features), revisions, machine))
    }

    pub fn stand_in(documents: &Documents, machine: &Machine) -> Self {
        let (spec, weights) = (FeatureSpec::stand_in(), Weights::Pretrained(None));
        let fitted = Fitted::new(&spec.weights, &documents.texts, &[]);
        let features = fitted.transform(&documents.texts, Vec::new());
        let joined = Self::join(spec, weights, documents, (fitted, features), Vec::new(), machine);
        Self { stand_in: true, ..joined }
    }

    /// Adds the blocks that do not come from the words.
    fn join(
        spec: FeatureSpec,
        weights: Weights,
        Documents { texts, also }: &Documents,
        (fitted, features): (Fitted, Features),
        revisions: Vec<String>,
        machine: &Machine,
    ) -> Self {
        let categories = Categories::fit(if weights.has_head() { &[] } else { also });
        let features = spec.with_brevity(categories.join(features, also), texts);
        let (features, machine, hints) = (Arc::new(features), machine.clone(), Mutex::default());
        Self {
            features,
            revisions,
            stand_in: false,
            weights,
            fitted,
            categories,
            spec,
            machine,
            hints,
        }
    }

    pub fn network(&self) -> Option<&Arc<Network>> {
        self.weights.network()
    }

    /// The labels that had been given when its network was fine-tuned, if it has been.
    pub fn tuned_at(&self) -> Option<usize> {
        self.network().map(|network| network.record.labels)
    }

    /// A row for each of the codebook's hints, if it has any and this representation takes them.
    /// Asking early spares a round the wait for the model to load once more.
    pub fn hints(&self, book: &Codebook) -> Result<Option<Arc<Hints>>, Error> {
        let ((last, hints), texts) = (self.hints.lock().clone(), book.hints());
        let examples = Vec::from_iter(book.examples().map(|(_, label)| label));
        if !self.spec.hinted
            || (last == texts && hints.as_ref().is_none_or(|known| known.examples == examples))
        {
            return Ok(hints);
        }
        let features =
            (!texts.is_empty()).then(|| self.transform(&texts.clone().into(), &Unwatched));
        let hints = features.transpose()?.map(|features| Arc::new(Hints { features, examples }));
        *self.hints.lock() = (texts, hints.clone());
        Ok(hints)
    }

    /// Features for documents from outside the corpus.
    pub(crate) fn transform(
        &self,
        Documents { texts, also }: &Documents,
        monitor: &dyn Monitor,
    ) -> Result<Features, Error> {
        let Self { spec, weights, machine, .. } = self;
        let encoded =
            encode(&spec.encoders, weights, texts, machine, Encoding::Foreground, monitor)?;
        let mut features = self.fitted.transform(texts, encoded.vectors);
        if spec.smooth {
            features.smooth_toward(&self.features);
        }
        Ok(spec.with_brevity(self.categories.join(features, also), texts))
    }

    /// How the loop is to learn on these features.
    pub(crate) fn plan(&self, method: &Method, book: &Codebook) -> Result<Plan, Error> {
        method::check(method, book.task())?;
        Ok(Plan {
            classifier: (method::classifier(method)?.is.make)(),
            strategy: (method::strategy(method)?.is.make)(),
            start: method::recipe(method)?.is.start,
            task: book.loop_task(),
            hints: self.hints(book)?,
            tuned: self.network().map(|network| network.for_loop(book)),
        })
    }
}

/// Where these features are kept, with their models' revisions. A fine-tuned network's are not, since
/// it is soon replaced.
fn prepared<'a>(
    spec: &'a FeatureSpec,
    weights: &Weights,
    texts: &[String],
    cache: &Path,
    Machine { hub, hardware, .. }: &Machine,
    monitor: &dyn Monitor,
) -> Result<Option<(Prepared<'a>, Vec<String>)>, Error> {
    let Weights::Pretrained(_) = weights else { return Ok(None) };
    let revision =
        |(source, _): &(ModelSource, _)| Ok(source.obtain(hub, monitor)?.revision().into());
    let revisions = spec.encoders.iter().map(revision).collect::<Result<Vec<String>, Error>>()?;
    let models = format!("{:?}", (&spec.encoders, &revisions, hardware.precision));
    Ok(Some((Prepared::new(cache, &models, &spec.weights, texts), revisions)))
}

#[derive(Default)]
pub(crate) struct Encoded {
    pub vectors: Vec<Matrix>,
    revisions: Vec<String>,
}

/// `weights` are those of the first of the `encoders`.
pub(crate) fn encode(
    encoders: &[(ModelSource, Extraction)],
    weights: &Weights,
    texts: &[String],
    machine @ Machine { cache: folder, hub, hardware }: &Machine,
    how: Encoding<'_>,
    monitor: &dyn Monitor,
) -> Result<Encoded, Error> {
    let (background, wait): (_, &dyn Fn()) = match how {
        Encoding::Foreground | Encoding::Uncached => (false, &|| ()),
        Encoding::Background(wait) => (true, wait),
    };
    let cache = how.cache(machine);
    let (mut encoded, during) = (Encoded::default(), During(Stage::Encoding, monitor));
    for (index, (source, extraction)) in encoders.iter().enumerate() {
        let model = match (index, weights) {
            (0, Weights::FineTuned(network)) => {
                let tuned = &network.tuned;
                encoded.revisions.push(tuned.revision().into());
                encoded
                    .vectors
                    .extend(tuned.encode(extraction, *hardware, texts, background, &during)?);
                continue;
            }
            // It keeps what a light tuning will need. That is rounded, and so are its vectors.
            (0, Weights::Pretrained(Some(Training::Light)))
                if hardware.precision != Precision::F32 =>
            {
                Training::Light.configure(&source.obtain(hub, monitor)?, folder)
            }
            _ => source.obtain(hub, monitor)?,
        };
        encoded.revisions.push(model.revision().into());
        match model {
            Model::Transformer(checkpoint) => {
                let encoding = tagalong_encode::Encoding::resume(
                    checkpoint, extraction, *hardware, texts, cache,
                )?;
                if encoding.cache_was_damaged {
                    monitor.notice(message!("cache-was-damaged"));
                }
                if !encoding.is_complete() {
                    wait();
                }
                encoded.vectors.extend(encoding.finish(background, &during)?);
            }
            Model::Vectors(vectors) => {
                wait();
                encoded.vectors.push(vectors.encode(texts, cache, &during)?);
            }
        }
    }
    Ok(encoded)
}
