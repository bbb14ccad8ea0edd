//! The Settings dialog and the log: this machine's preferences, and what Tagalong keeps on its disk.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tagalong_encode::{Device, cached_bytes, clear_cache, gpu_name};
use tagalong_messages::Message;
use tagalong_pipeline::catalogue::{self, MODELS, Model, RECIPES, models_of, words};
use tagalong_pipeline::{FeatureSpec, ModelSource, method};
use ts_rs::TS;

use super::call::Call;
use super::routes::{NoFields, Routes};
use crate::backups::Stray;
use crate::home::Preferences;
use crate::session::Wanted;
use crate::{Error, log};

/// All but the first two answer with the settings as they then are.
pub(super) fn routes(routes: &mut Routes) {
    routes.add("prefer", |call, Prefer { preferences }| {
        call.home().prefer(preferences);
        Ok(())
    });
    routes.add("log", |call, NoFields {}| {
        Ok(Log { path: call.home().logs.clone(), text: log::tail(call.home()) })
    });
    routes.add("settings", |call, NoFields {}| Ok(settings(call)));
    routes.add("removeModel", |call, OneModel { model }| {
        if is_in_use(call, known(&model)?) {
            return Err(Error::ModelInUse);
        }
        call.home().hub.remove(known(&model)?.repository)?;
        Ok(settings(call))
    });
    // Into a new folder inside this one, to be carried to another computer.
    routes.add("copyModel", |call, ModelFolder { model, folder }| {
        call.home().hub.copy_out(known(&model)?.repository, &folder)?;
        Ok(settings(call))
    });
    routes.add("adoptModel", |call, ModelFolder { model, folder }| {
        let model = known(&model)?;
        call.home().hub.adopt(model.repository, model.sha256, &folder)?;
        call.project().iter().for_each(|open| open.session.resume(Wanted::ModelIfHere));
        Ok(settings(call))
    });
    routes.add("clearCache", |call, NoFields {}| {
        if call.study().is_ok_and(|study| method::training(&study.question().method).is_some()) {
            return Err(Error::CacheInUse);
        }
        clear_cache(&call.home().cache)?;
        Ok(settings(call))
    });
    routes.add("deleteBackups", |call, OneFolder { id }| {
        Stray::remove(&id, call.home())?;
        Ok(settings(call))
    });
    routes.add("useGpu", |call, UseGpu { wanted }| {
        call.home().choose_device(if wanted { Device::Auto } else { Device::Cpu });
        call.project().iter().for_each(|open| open.session.change_device());
        Ok(settings(call))
    });
}

#[derive(Deserialize, TS)]
struct Prefer {
    preferences: Preferences,
}

#[derive(Deserialize, TS)]
struct OneModel {
    model: String,
}

#[derive(Deserialize, TS)]
struct ModelFolder {
    model: String,
    folder: PathBuf,
}

#[derive(Deserialize, TS)]
struct OneFolder {
    id: String,
}

#[derive(Deserialize, TS)]
struct UseGpu {
    wanted: bool,
}

#[derive(Serialize, TS)]
struct Log {
    /// Its folder.
    path: PathBuf,
    text: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Settings {
    models: Vec<StoredModel>,
    model_folder: PathBuf,
    cache_bytes: f64,
    cache_folder: PathBuf,
    stray_backups: Vec<Stray>,
    /// `None` unless this build can use a GPU that this machine has.
    gpu: Option<String>,
    gpu_wanted: bool,
    version: &'static str,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct StoredModel {
    model: &'static str,
    name: Message,
    /// The recipes that need it.
    recipes: Vec<Message>,
    state: Presence,
    /// What removing it would free.
    bytes: f64,
    in_use: bool,
    /// Whether it can be carried as a folder. Word vectors are a file, which is chosen as it is.
    portable: bool,
}

#[derive(Serialize, TS, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Presence {
    Absent,
    /// Its download was stopped, or its files are damaged.
    Incomplete,
    Downloaded,
    Bundled,
}

fn settings(call: &Call<'_>) -> Settings {
    let machine = call.home().machine();
    let stored = MODELS.iter().map(|model| {
        let needs = |representation| models_of(representation).iter().any(|own| own.id == model.id);
        let recipes = RECIPES.iter().filter(|recipe| needs(recipe.is.representation));
        let missing = ModelSource::Hub(model.repository.into()).needs_download(&machine.hub);
        let bytes = machine.hub.bytes(model.repository);
        StoredModel {
            model: model.repository,
            name: words(model.id).name,
            recipes: recipes.map(|recipe| words(recipe.id).name).collect(),
            state: match (missing, bytes) {
                (Ok(false), 0) => Presence::Bundled,
                (Ok(false), _) => Presence::Downloaded,
                (_, 0) => Presence::Absent,
                _ => Presence::Incomplete,
            },
            bytes: bytes as f64,
            in_use: is_in_use(call, model),
            portable: model.vectors.is_none(),
        }
    });
    // The rest would only crowd the list.
    let matters = |m: &StoredModel| {
        m.state != Presence::Absent || (m.in_use && m.portable) || !m.recipes.is_empty()
    };
    Settings {
        models: stored.filter(matters).collect(),
        model_folder: machine.hub.folder.clone(),
        cache_bytes: cached_bytes(&machine.cache) as f64,
        cache_folder: machine.cache.clone(),
        stray_backups: Stray::all(call.home()),
        gpu: gpu_name().map(Into::into),
        gpu_wanted: machine.hardware.device != Device::Cpu,
        version: env!("CARGO_PKG_VERSION"),
    }
}

fn is_in_use(call: &Call<'_>, model: &Model) -> bool {
    let Ok(study) = call.study() else { return false };
    let (question, source) = (study.question(), ModelSource::Hub(model.repository.into()));
    let spec = FeatureSpec::of(&question.method, question.task());
    spec.is_ok_and(|spec| spec.encoders.iter().any(|(own, _)| *own == source))
}

/// Only the catalogue's models are managed here, since other programs share their folder.
fn known(model: &str) -> Result<&'static Model, tagalong_pipeline::Error> {
    catalogue::model(model).ok_or_else(|| tagalong_pipeline::Error::NotInCatalogue {
        kind: "model",
        id: model.into(),
        known: MODELS.iter().map(|model| model.id).collect(),
    })
}
