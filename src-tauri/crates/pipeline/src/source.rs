//! Where a model is, and finding or fetching it.

use std::path::{Path, PathBuf};

use tagalong_encode::{Checkpoint, Hub, Model, WordVectors};
use tagalong_messages::message;
use tagalong_study::Stage;

use crate::catalogue::{self, MODELS, built_in};
use crate::machine::During;
use crate::{Error, Monitor};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ModelSource {
    Hub(String),
    /// A transformer's folder, or a file of word vectors.
    Disk(PathBuf),
}

impl ModelSource {
    /// A project may come from anyone, so a saved name is checked again before it is used.
    pub fn of(representation: &str) -> Result<Self, Error> {
        if let Some(model) = catalogue::model(representation) {
            Ok(Self::Hub(model.repository.into()))
        } else if Path::new(representation).is_absolute() {
            Ok(Self::Disk(representation.into()))
        } else if is_repository(representation) {
            Ok(Self::Hub(representation.into()))
        } else {
            let known = built_in().chain(MODELS.iter().map(|model| model.id)).collect();
            Err(Error::NotInCatalogue { kind: "representation", id: representation.into(), known })
        }
    }

    pub fn is_word_vectors(&self) -> bool {
        matches!(self, Self::Disk(path) if path.is_file()) || self.hub_file().is_some()
    }

    fn hub_file(&self) -> Option<&'static str> {
        catalogue::model(&self.name())?.vectors
    }

    pub fn needs_download(&self, hub: &Hub) -> Result<bool, Error> {
        Ok(matches!(self, Self::Hub(_)) && self.find(hub)?.is_none())
    }

    fn find(&self, hub: &Hub) -> Result<Option<Model>, Error> {
        Ok(match (self, self.hub_file()) {
            (Self::Hub(name), Some(file)) => hub.find_vectors(name, file).map(Model::Vectors),
            (Self::Hub(name), None) => hub.find(name)?.map(Model::Transformer),
            (Self::Disk(path), _) if path.is_dir() => {
                Some(Model::Transformer(Checkpoint::from_folder(path)?))
            }
            (Self::Disk(path), _) if path.is_file() => {
                Some(Model::Vectors(WordVectors::from_file(path)?))
            }
            (Self::Disk(path), _) => return Err(Error::NoModelThere { path: path.into() }),
        })
    }

    /// Downloads the model unless it is here.
    pub fn obtain(&self, hub: &Hub, monitor: &dyn Monitor) -> Result<Model, Error> {
        if let Some(found) = self.find(hub)? {
            return Ok(found);
        }
        let name = self.name();
        monitor.notice(match self.megabytes() {
            Some(megabytes) => message!("downloading-model-of-size", name, megabytes),
            None => message!("downloading-model", name),
        });
        let monitor = During(Stage::Downloading, monitor);
        Ok(match self.hub_file() {
            Some(file) => Model::Vectors(hub.download_vectors(&name, file, &monitor)?),
            None => Model::Transformer(hub.download(&name, &monitor)?),
        })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Hub(repository) => repository.clone(),
            Self::Disk(path) => path.display().to_string(),
        }
    }

    /// The same, without saying where on this machine it is.
    pub fn public_name(&self) -> String {
        match self {
            Self::Hub(repository) => repository.clone(),
            Self::Disk(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// Known only for models in the catalogue.
    pub fn megabytes(&self) -> Option<u32> {
        catalogue::model(&self.name()).map(|model| model.megabytes)
    }
}

fn is_repository(name: &str) -> bool {
    let is_part = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    name.split_once('/').is_some_and(|(owner, name)| is_part(owner) && is_part(name))
}
