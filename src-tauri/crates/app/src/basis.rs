//! From texts to the features that the loop learns on: finding or fetching the model, encoding,
//! and joining the blocks.

use std::sync::Arc;

use tagalong_encode::{Checkpoint, Encoding, Fitted, Weights};
use tagalong_learn::{Features, Matrix};

use crate::method::{Blueprint, ModelSource};
use crate::progress::During;
use crate::{Error, Home, Stage, Watcher, catalogue};

pub(crate) struct Basis {
    pub features: Arc<Features>,
    /// The transformer's revision, if there is one.
    pub revision: Option<String>,
    /// Word counts, serving until the chosen model has read the corpus.
    pub stand_in: bool,
}

impl Basis {
    pub fn new(weights: &Weights, texts: &[String], encoded: Encoded) -> Self {
        let features =
            Fitted::new(weights, texts, &encoded.vectors).transform(texts, encoded.vectors);
        Self { features: Arc::new(features), revision: encoded.revision, stand_in: false }
    }

    pub fn stand_in(texts: &[String]) -> Self {
        Self { stand_in: true, ..Self::new(&Weights::words_only(), texts, Encoded::default()) }
    }
}

#[derive(Default)]
pub(crate) struct Encoded {
    pub vectors: Vec<Matrix>,
    pub revision: Option<String>,
}

impl Encoded {
    /// Waits for whatever the blueprint needs, a download included.
    pub fn of(
        blueprint: &Blueprint,
        texts: &[String],
        home: &Home,
        cached: bool,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let Some((source, reading)) = &blueprint.encoder else { return Ok(Self::default()) };
        let checkpoint = source.obtain(home, watcher)?;
        let encoding = Encoding::resume(
            checkpoint,
            reading,
            home.hardware(),
            texts,
            cached.then_some(&*home.cache),
        )?;
        Self::finish(encoding, false, watcher)
    }

    pub fn finish(
        encoding: Encoding<'_>,
        background: bool,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let revision = Some(encoding.revision().into());
        Ok(Self {
            vectors: encoding.finish(background, &During(Stage::Encoding, watcher))?,
            revision,
        })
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

    /// Known only for models in the catalogue.
    pub fn megabytes(&self) -> Option<u32> {
        catalogue::model(&self.name()).map(|model| model.megabytes)
    }
}
