//! From texts to the features that the loop learns on: finding or fetching the model, encoding,
//! and joining the blocks.

use std::sync::Arc;

use parking_lot::Mutex;
use tagalong_encode::{Encoding, Extraction, Fitted, Model, Precision, Training, Weights, Words};
use tagalong_learn::{Features, Matrix};

use crate::method::Blueprint;
use crate::progress::{During, Quiet};
use crate::source::ModelSource;
use crate::tuning::Learnt;
use crate::{Error, Home, Stage, Watcher};

/// What reads in place of a blueprint's first model.
#[derive(Clone, Default)]
pub(crate) enum First {
    #[default]
    Published,
    /// The same, but keeping what a light tuning will need.
    Untaught,
    Learnt(Arc<Learnt>),
}

impl First {
    pub fn before(course: Option<Training>) -> Self {
        if course == Some(Training::Light) { Self::Untaught } else { Self::Published }
    }
}

pub(crate) struct Basis {
    pub features: Arc<Features>,
    /// Each model's revision, in the blueprint's order.
    pub revisions: Vec<String>,
    /// Word counts, serving until the chosen model has read the corpus.
    pub stand_in: bool,
    first: First,
    fitted: Fitted,
    blueprint: Blueprint,
    home: Home,
    /// The last that were asked for, since encoding even a few texts means loading the model.
    hints: Mutex<(Vec<String>, Option<Arc<Features>>)>,
}

impl Basis {
    pub fn new(blueprint: &Blueprint, texts: &[String], encoded: Encoded, home: &Home) -> Self {
        let mut weights = blueprint.weights.clone();
        // A network's last layer takes its inputs as they are.
        weights.standardise &=
            !matches!(&encoded.first, First::Learnt(learnt) if learnt.network.head().is_some());
        let fitted = Fitted::new(&weights, texts, &encoded.vectors);
        let mut features = fitted.transform(texts, encoded.vectors);
        if blueprint.smooth {
            features.smooth();
        }
        let (features, revisions) = (Arc::new(features), encoded.revisions);
        let (blueprint, home, hints) = (blueprint.clone(), home.clone(), Mutex::default());
        Self {
            features,
            revisions,
            stand_in: false,
            first: encoded.first,
            fitted,
            blueprint,
            home,
            hints,
        }
    }

    /// Waits for whatever the blueprint needs, a download included.
    pub fn encode(
        blueprint: &Blueprint,
        first: First,
        texts: &[String],
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let encoded = Encoded::of(&blueprint.encoders, first, texts, home, true, None, watcher)?;
        Ok(Self::new(blueprint, texts, encoded, home))
    }

    pub fn stand_in(texts: &[String], home: &Home) -> Self {
        let words = Blueprint {
            encoders: Vec::new(),
            weights: Weights::words_only(Words::OWN),
            smooth: false,
            hinted: true,
        };
        Self { stand_in: true, ..Self::new(&words, texts, Encoded::default(), home) }
    }

    pub fn learnt(&self) -> Option<&Arc<Learnt>> {
        if let First::Learnt(learnt) = &self.first { Some(learnt) } else { None }
    }

    /// The labels that had been given when its network was trained, if it has been.
    pub fn tuned_at(&self) -> Option<usize> {
        self.learnt().map(|learnt| learnt.record.labels)
    }

    /// A row for each text, if there are any and this representation takes hints.
    pub fn hints(&self, texts: Vec<String>) -> Result<Option<Arc<Features>>, Error> {
        let (last, features) = self.hints.lock().clone();
        if last == texts || !self.blueprint.hinted {
            return Ok(features);
        }
        let features = (!texts.is_empty()).then(|| self.apply(&texts, &Quiet).map(Arc::new));
        let features = features.transpose()?;
        *self.hints.lock() = (texts, features.clone());
        Ok(features)
    }

    /// Features for texts from outside the corpus.
    pub fn apply(&self, texts: &[String], watcher: &dyn Watcher) -> Result<Features, Error> {
        let Self { blueprint, home, .. } = self;
        let vectors =
            Encoded::of(&blueprint.encoders, self.first.clone(), texts, home, true, None, watcher)?
                .vectors;
        let mut features = self.fitted.transform(texts, vectors);
        if blueprint.smooth {
            features.smooth_toward(&self.features);
        }
        Ok(features)
    }
}

#[derive(Default)]
pub(crate) struct Encoded {
    pub vectors: Vec<Matrix>,
    pub revisions: Vec<String>,
    first: First,
}

impl Encoded {
    /// Given something to do `meanwhile`, does that before any long wait, and gives way to
    /// other threads.
    pub fn of(
        encoders: &[(ModelSource, Extraction)],
        first: First,
        texts: &[String],
        home: &Home,
        cached: bool,
        meanwhile: Option<&dyn Fn()>,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let (mut encoded, cache) = (Self::default(), cached.then_some(&*home.cache));
        let (monitor, wait) = (During(Stage::Encoding, watcher), meanwhile.unwrap_or(&|| ()));
        for (place, (source, reading)) in encoders.iter().enumerate() {
            let model = match (place, &first) {
                (0, First::Learnt(learnt)) => {
                    let (network, hardware) = (&learnt.network, home.hardware());
                    encoded.revisions.push(network.revision().into());
                    encoded.vectors.extend(network.encode(
                        reading,
                        hardware,
                        texts,
                        meanwhile.is_some(),
                        &monitor,
                    )?);
                    continue;
                }
                // What it keeps is rounded, and so are the vectors that come of that.
                (0, First::Untaught) if home.hardware().precision == Precision::Auto => {
                    Training::Light.configure(&source.obtain(home, watcher)?, &home.cache)
                }
                _ => source.obtain(home, watcher)?,
            };
            encoded.revisions.push(model.revision().into());
            match model {
                Model::Transformer(checkpoint) => {
                    let encoding =
                        Encoding::resume(checkpoint, reading, home.hardware(), texts, cache)?;
                    if encoding.cache_was_damaged {
                        watcher.notice(
                            "The cache of vectors was damaged, so the texts are being read again.",
                        );
                    }
                    if !encoding.is_complete() {
                        wait();
                    }
                    encoded.vectors.extend(encoding.finish(meanwhile.is_some(), &monitor)?);
                }
                Model::Vectors(vectors) => {
                    wait();
                    encoded.vectors.push(vectors.encode(texts, cache, &monitor)?);
                }
            }
        }
        Ok(Self { first, ..encoded })
    }
}
