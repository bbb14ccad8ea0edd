//! From texts to the features that the loop learns on: finding or fetching the model, encoding,
//! and joining the blocks.

use std::sync::Arc;

use parking_lot::Mutex;
use tagalong_encode::{Encoding, Fitted, Reading, Weights, Words};
use tagalong_learn::{Features, Matrix};

use crate::method::Blueprint;
use crate::progress::{During, Quiet};
use crate::source::{Found, ModelSource};
use crate::{Error, Home, Stage, Watcher};

pub(crate) struct Basis {
    pub features: Arc<Features>,
    /// Each model's revision, in the blueprint's order.
    pub revisions: Vec<String>,
    /// Word counts, serving until the chosen model has read the corpus.
    pub stand_in: bool,
    fitted: Fitted,
    blueprint: Blueprint,
    home: Home,
    /// The last that were asked for, since encoding even a few texts means loading the model.
    hints: Mutex<(Vec<String>, Option<Arc<Features>>)>,
}

impl Basis {
    pub fn new(blueprint: &Blueprint, texts: &[String], encoded: Encoded, home: &Home) -> Self {
        let fitted = Fitted::new(&blueprint.weights, texts, &encoded.vectors);
        let mut features = fitted.transform(texts, encoded.vectors);
        if blueprint.smooth {
            features.smooth();
        }
        let (features, revisions) = (Arc::new(features), encoded.revisions);
        let (blueprint, home, hints) = (blueprint.clone(), home.clone(), Mutex::default());
        Self { features, revisions, stand_in: false, fitted, blueprint, home, hints }
    }

    /// Waits for whatever the blueprint needs, a download included.
    pub fn encode(
        blueprint: &Blueprint,
        texts: &[String],
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let encoded = Encoded::of(&blueprint.encoders, texts, home, true, watcher)?;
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
        let vectors = Encoded::of(&blueprint.encoders, texts, home, true, watcher)?.vectors;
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
}

impl Encoded {
    pub fn of(
        encoders: &[(ModelSource, Reading)],
        texts: &[String],
        home: &Home,
        cached: bool,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        Self::with(encoders, texts, home, cached, None, watcher)
    }

    /// Given something to do `meanwhile`, does that before any long wait, and gives way to
    /// other threads.
    pub fn with(
        encoders: &[(ModelSource, Reading)],
        texts: &[String],
        home: &Home,
        cached: bool,
        meanwhile: Option<&dyn Fn()>,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let (mut encoded, cache) = (Self::default(), cached.then_some(&*home.cache));
        let (monitor, wait) = (During(Stage::Encoding, watcher), meanwhile.unwrap_or(&|| ()));
        for (source, reading) in encoders {
            match source.obtain(home, watcher)? {
                Found::Transformer(checkpoint) => {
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
                    encoded.revisions.push(encoding.revision().into());
                    encoded.vectors.extend(encoding.finish(meanwhile.is_some(), &monitor)?);
                }
                Found::Vectors(vectors) => {
                    wait();
                    encoded.revisions.push(vectors.revision().into());
                    encoded.vectors.push(vectors.encode(texts, cache, &monitor)?);
                }
            }
        }
        Ok(encoded)
    }
}
