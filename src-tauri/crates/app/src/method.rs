//! A choice of representation, classifier and strategy, and what it takes to carry it out.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tagalong_encode::{Reading, Weights};
use tagalong_learn::Plan;
use ts_rs::TS;

use crate::Error;
use crate::basis::Basis;
use crate::catalogue::{self, BLENDS, Blend, CLASSIFIERS, MODELS, Part, RECIPES, STRATEGIES, find};
use crate::classes::Codebook;
use crate::goal::Goal;

/// The word counts' share of the kernel in a search: the last few finds often hinge on one term.
const WORDS_WHEN_FINDING: f32 = 0.5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Pooling {
    #[default]
    Mean,
    Cls,
}

impl From<Pooling> for tagalong_encode::Pooling {
    fn from(pooling: Pooling) -> Self {
        match pooling {
            Pooling::Mean => Self::Mean,
            Pooling::Cls => Self::First,
        }
    }
}

/// A recipe, and whatever overrides it.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct MethodChoice {
    pub recipe: Option<String>,
    pub representation: Option<String>,
    pub pooling: Option<Pooling>,
    pub classifier: Option<String>,
    pub strategy: Option<String>,
}

/// Saved in the project as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Method {
    pub(crate) recipe: String,
    /// A catalogue id, `owner/name`, or the absolute path of a folder.
    pub(crate) representation: String,
    pub(crate) pooling: Pooling,
    pub(crate) classifier: String,
    pub(crate) strategy: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ModelSource {
    Hub(String),
    Folder(PathBuf),
}

/// How to turn texts into features.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Blueprint {
    pub encoders: Vec<(ModelSource, Reading)>,
    pub weights: Weights,
    /// Whether vectors are moved toward their neighbours'.
    pub smooth: bool,
    /// Whether the loop is given the classes' names, or a search's keywords, beside the corpus.
    pub hinted: bool,
}

impl Method {
    pub fn choose(choice: &MethodChoice) -> Result<Self, Error> {
        let recipe = find("recipe", RECIPES, choice.recipe.as_deref().unwrap_or(RECIPES[0].id))?;
        let or = |chosen: &Option<String>, preset: &str| {
            chosen.as_deref().unwrap_or(preset).trim().to_owned()
        };
        Ok(Self {
            recipe: recipe.id.into(),
            representation: representation(&or(&choice.representation, recipe.is.representation))?,
            pooling: choice.pooling.unwrap_or_default(),
            classifier: find(
                "classifier",
                CLASSIFIERS,
                &or(&choice.classifier, recipe.is.classifier),
            )?
            .id
            .into(),
            strategy: find("strategy", STRATEGIES, &or(&choice.strategy, recipe.is.strategy))?
                .id
                .into(),
        })
    }

    /// Refuses a method that cannot give these classes.
    pub(crate) fn check(&self, book: &Codebook) -> Result<(), Error> {
        match find("classifier", CLASSIFIERS, &self.classifier)? {
            entry if book.several && !entry.is.several => Err(Error::OneClassOnly(entry.name)),
            _ => Ok(()),
        }
    }

    pub(crate) fn plan(&self, goal: &Goal, book: &Codebook, basis: &Basis) -> Result<Plan, Error> {
        self.check(book)?;
        Ok(Plan {
            classifier: (find("classifier", CLASSIFIERS, &self.classifier)?.is.make)(),
            strategy: (find("strategy", STRATEGIES, &self.strategy)?.is)(),
            start: find("recipe", RECIPES, &self.recipe)?.is.start,
            find: goal.find,
            several: book.several,
            hints: basis.hints(goal.hints(book))?,
        })
    }

    /// The models that it reads with, in the order of their revisions.
    pub(crate) fn encoders(&self) -> Result<Vec<(ModelSource, Reading)>, Error> {
        let last_layer = Reading::last_layer(self.pooling.into());
        let Some(blend) = self.blend() else {
            return Ok(vec![(ModelSource::of(&self.representation)?, last_layer)]);
        };
        let encoder = |part: &Part| {
            let layers = part.layers.iter().map(|&(layer, _)| layer).collect();
            let reading = Reading { prompt: part.prompt.into(), layers, ..last_layer };
            Ok((ModelSource::of(part.model)?, reading))
        };
        blend.parts.iter().map(encoder).collect()
    }

    pub(crate) fn blend(&self) -> Option<&'static Blend> {
        BLENDS.iter().find(|blend| blend.id == self.representation).map(|blend| &blend.is)
    }

    /// A single transformer is used as the papers use it: no smoothing, and no class names.
    pub(crate) fn blueprint(&self, goal: &Goal) -> Result<Blueprint, Error> {
        let (encoders, finding) = (self.encoders()?, goal.find.is_some());
        let Some(blend) = self.blend() else {
            let standardise = find("classifier", CLASSIFIERS, &self.classifier)?.is.standardised;
            let weights =
                Weights { vectors: vec![1.0], words: None, standardise: standardise || finding };
            return Ok(Blueprint { encoders, weights, smooth: false, hinted: finding });
        };
        let words = if finding { blend.words.max(WORDS_WHEN_FINDING) } else { blend.words };
        let layers = blend.parts.iter().flat_map(|part| part.layers);
        let vectors =
            layers.map(|&(_, share)| share * (1.0 - words) / (1.0 - blend.words)).collect();
        let weights = Weights { vectors, words: Some(words), standardise: true };
        Ok(Blueprint { encoders, weights, smooth: true, hinted: true })
    }
}

impl ModelSource {
    /// A project may come from anyone, so a saved name is checked again before it is used.
    fn of(representation: &str) -> Result<Self, Error> {
        if let Some(model) = catalogue::model(representation) {
            Ok(Self::Hub(model.repository.into()))
        } else if Path::new(representation).is_absolute() {
            Ok(Self::Folder(representation.into()))
        } else if is_repository(representation) {
            Ok(Self::Hub(representation.into()))
        } else {
            let ids =
                BLENDS.iter().map(|blend| blend.id).chain(MODELS.iter().map(|model| model.id));
            let known = ids.collect::<Vec<_>>().join(", ") + ", a model's owner/name, or a folder";
            Err(Error::NotInCatalogue { kind: "representation", id: representation.into(), known })
        }
    }
}

/// The name in the one form in which it is saved.
fn representation(name: &str) -> Result<String, Error> {
    let blend = find("representation", BLENDS, name).ok().map(|blend| blend.id);
    if let Some(id) = blend.or(catalogue::model(name).map(|model| model.id)) {
        return Ok(id.into());
    }
    match std::path::absolute(name) {
        Ok(folder) if folder.is_dir() => Ok(folder.to_string_lossy().into()),
        _ => match ModelSource::of(name)? {
            ModelSource::Hub(repository) => Ok(repository),
            ModelSource::Folder(folder) => Err(Error::NoModelFolder(folder)),
        },
    }
}

fn is_repository(name: &str) -> bool {
    let is_part = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    name.split_once('/').is_some_and(|(owner, name)| is_part(owner) && is_part(name))
}
