//! The Settings dialog: this machine's preferences, and what Tagalong keeps on its disk.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tagalong_encode::{Device, cached_bytes, clear_cache, gpu_name};
use ts_rs::TS;

use super::App;
use crate::catalogue::{self, BLENDS, MODELS, RECIPES};
use crate::source::ModelSource;
use crate::{Error, Home};

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    theme: Theme,
    /// Steps above or below the usual size of a document's text.
    text_size: i8,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Chore {
    RemoveModel {
        model: String,
    },
    /// Into a new folder inside this one, to be carried to another computer.
    CopyModel {
        model: String,
        folder: PathBuf,
    },
    AdoptModel {
        model: String,
        folder: PathBuf,
    },
    ClearCache,
    UseGpu {
        wanted: bool,
    },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    models: Vec<StoredModel>,
    model_folder: PathBuf,
    cache_bytes: f64,
    cache_folder: PathBuf,
    /// `None` unless this build can use a GPU that this machine has.
    gpu: Option<String>,
    gpu_wanted: bool,
    version: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StoredModel {
    model: String,
    name: String,
    /// The recipes that need it.
    recipes: Vec<String>,
    /// `None` if it is not here.
    bytes: Option<f64>,
    in_use: bool,
    /// Whether it can be carried as a folder. Word vectors are a file, which is chosen as it is.
    portable: bool,
}

impl App {
    pub(super) fn settings(&self, chore: Option<Chore>) -> Result<Settings, Error> {
        let Home { hub, cache, .. } = &self.home;
        let encoders =
            self.session().and_then(|session| session.read(|open| open.method().encoders()));
        let in_use = Vec::from_iter(encoders.into_iter().flatten().map(|(source, _)| source));
        let is_in_use = |model: &str| in_use.contains(&ModelSource::Hub(model.into()));
        let is_trained = |open: &crate::Labelling| open.method().course().is_some();
        match chore {
            Some(Chore::RemoveModel { model }) if is_in_use(known(&model)?) => {
                return Err(Error::ModelInUse);
            }
            Some(Chore::RemoveModel { model }) => hub.remove(known(&model)?)?,
            Some(Chore::CopyModel { model, folder }) => hub.copy_out(known(&model)?, &folder)?,
            Some(Chore::AdoptModel { model, folder }) => self.adopt(known(&model)?, &folder)?,
            Some(Chore::ClearCache) if self.session().is_ok_and(|open| open.read(is_trained)) => {
                return Err(Error::CacheInUse);
            }
            Some(Chore::ClearCache) => clear_cache(cache)?,
            Some(Chore::UseGpu { wanted }) => {
                self.home.choose_device(if wanted { Device::Auto } else { Device::Cpu });
                self.session().iter().for_each(|session| session.change_device());
            }
            None => {}
        }
        let stored = MODELS.iter().map(|model| {
            let needs = |representation: &str| {
                let blend = BLENDS.iter().filter(|blend| blend.id == representation);
                let mut parts = blend.flat_map(|blend| blend.is.parts);
                representation == model.id || parts.any(|part| part.model == model.id)
            };
            let recipes = RECIPES.iter().filter(|recipe| needs(recipe.is.representation));
            let is_here = ModelSource::Hub(model.repository.into())
                .needs_download(&self.home)
                .is_ok_and(|needs| !needs);
            StoredModel {
                portable: model.vectors.is_none(),
                model: model.repository.into(),
                name: model.name.into(),
                recipes: recipes.map(|recipe| recipe.name.into()).collect(),
                bytes: is_here.then(|| hub.bytes(model.repository) as f64),
                in_use: is_in_use(model.repository),
            }
        });
        Ok(Settings {
            // The rest would only crowd the list.
            models: stored
                .filter(|m| m.bytes.is_some() || (m.in_use && m.portable) || !m.recipes.is_empty())
                .collect(),
            model_folder: hub.folder.clone(),
            cache_bytes: cached_bytes(cache) as f64,
            cache_folder: cache.clone(),
            gpu: gpu_name().map(Into::into),
            gpu_wanted: self.home.hardware().device != Device::Cpu,
            version: env!("CARGO_PKG_VERSION").into(),
        })
    }

    fn adopt(&self, model: &str, folder: &Path) -> Result<(), Error> {
        self.home.hub.adopt(model, folder)?;
        self.session().map_or(Ok(()), |session| session.resume(false).map(drop))
    }
}

/// Only the catalogue's models are managed here, since other programs share their folder.
fn known(model: &str) -> Result<&'static str, Error> {
    catalogue::model(model).map(|model| model.repository).ok_or_else(|| Error::NotInCatalogue {
        kind: "model",
        id: model.into(),
        known: Vec::from_iter(MODELS.iter().map(|model| model.id)).join(", "),
    })
}
