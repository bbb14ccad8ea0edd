//! From texts to the features that the loop learns on: finding or fetching the model, encoding,
//! and joining the blocks.

use std::sync::Arc;

use parking_lot::Mutex;
use tagalong_encode::{Checkpoint, Encoding, Fitted, Reading, Weights};
use tagalong_learn::{Features, Matrix};

use crate::method::{Blueprint, ModelSource};
use crate::progress::{During, Quiet};
use crate::{Error, Home, Stage, Watcher, catalogue};

pub(crate) struct Basis {
    pub features: Arc<Features>,
    /// Each transformer's revision, in the blueprint's order.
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
            weights: Weights::words_only(),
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
        let mut encoded = Self::default();
        for (source, reading) in encoders {
            let (checkpoint, cache) =
                (source.obtain(home, watcher)?, cached.then_some(&*home.cache));
            let encoding = Encoding::resume(checkpoint, reading, home.hardware(), texts, cache)?;
            encoded.add(encoding, false, watcher)?;
        }
        Ok(encoded)
    }

    pub fn add(
        &mut self,
        encoding: Encoding<'_>,
        background: bool,
        watcher: &dyn Watcher,
    ) -> Result<(), Error> {
        if encoding.cache_was_damaged {
            watcher.notice("The cache of vectors was damaged, so the texts are being read again.");
        }
        self.revisions.push(encoding.revision().into());
        self.vectors.extend(encoding.finish(background, &During(Stage::Encoding, watcher))?);
        Ok(())
    }
}

impl ModelSource {
    /// `None` if it would have to be downloaded.
    pub fn find(&self, home: &Home) -> Result<Option<Checkpoint>, Error> {
        match self {
            Self::Hub(repository) => Ok(home.hub.find(repository)?),
            Self::Folder(folder) if folder.is_dir() => Ok(Some(Checkpoint::from_folder(folder)?)),
            Self::Folder(folder) => Err(Error::NoModelFolder(folder.clone())),
        }
    }

    /// Downloads the model unless it is here.
    pub fn obtain(&self, home: &Home, watcher: &dyn Watcher) -> Result<Checkpoint, Error> {
        if let Some(checkpoint) = self.find(home)? {
            return Ok(checkpoint);
        }
        let size = self.megabytes().map(|size| format!(" ({size} MB)")).unwrap_or_default();
        watcher.notice(&format!("Downloading the model {}{size}. This happens once.", self.name()));
        Ok(home.hub.download(&self.name(), &During(Stage::Downloading, watcher))?)
    }

    pub fn name(&self) -> String {
        match self {
            Self::Hub(repository) => repository.clone(),
            Self::Folder(folder) => folder.display().to_string(),
        }
    }

    /// The same, without saying where on this machine a folder is.
    pub fn public_name(&self) -> String {
        match self {
            Self::Hub(repository) => repository.clone(),
            Self::Folder(folder) => folder.file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// Known only for models in the catalogue.
    pub fn megabytes(&self) -> Option<u32> {
        catalogue::model(&self.name()).map(|model| model.megabytes)
    }
}
