//! A choice of representation, classifier and strategy, and what it takes to carry it out.

use serde::{Deserialize, Serialize};
use tagalong_encode::{Extraction, Training, Weights, Words};
use tagalong_learn::Plan;
use ts_rs::TS;

use crate::Error;
use crate::basis::Basis;
use crate::catalogue::{
    self, BLENDS, Blend, CLASSIFIERS, COUNTS, Part, RECIPES, STRATEGIES, built_in, find,
};
use crate::classes::Codebook;
use crate::goal::Goal;
use crate::source::ModelSource;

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

/// How much of the transformer learns from the labels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Tuning {
    #[default]
    Off,
    Light,
    Full,
}

/// A recipe, and whatever overrides it.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct MethodChoice {
    pub recipe: Option<String>,
    pub representation: Option<String>,
    pub pooling: Option<Pooling>,
    pub classifier: Option<String>,
    pub strategy: Option<String>,
    pub tuning: Option<Tuning>,
}

/// Saved in the project as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Method {
    pub(crate) recipe: String,
    /// A catalogue id, `owner/name`, or the absolute path of a model's folder or of a file of
    /// word vectors.
    pub(crate) representation: String,
    pub(crate) pooling: Pooling,
    pub(crate) classifier: String,
    pub(crate) strategy: String,
    #[serde(default)]
    pub(crate) tuning: Tuning,
}

/// How to turn texts into features.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Blueprint {
    pub encoders: Vec<(ModelSource, Extraction)>,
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
        let classifier =
            find("classifier", CLASSIFIERS, &or(&choice.classifier, recipe.is.classifier))?;
        let usual = match classifier.is.network {
            Some((course, model)) if !suits(course, recipe.is.representation) => model,
            _ => recipe.is.representation,
        };
        let representation = representation(&or(&choice.representation, usual))?;
        let only_means = ModelSource::of(&representation).is_ok_and(|s| s.is_word_vectors());
        Ok(Self {
            recipe: recipe.id.into(),
            representation,
            pooling: choice.pooling.filter(|_| !only_means).unwrap_or_default(),
            classifier: classifier.id.into(),
            strategy: find("strategy", STRATEGIES, &or(&choice.strategy, recipe.is.strategy))?
                .id
                .into(),
            tuning: choice.tuning.unwrap_or_default(),
        })
    }

    /// How its network learns from the labels, if it does.
    pub(crate) fn course(&self) -> Option<Training> {
        let network = find("classifier", CLASSIFIERS, &self.classifier).ok()?.is.network;
        network.map(|(course, _)| course).or(match self.tuning {
            Tuning::Off => None,
            Tuning::Light => Some(Training::Light),
            Tuning::Full => Some(Training::Full),
        })
    }

    /// All but its strategy, in words.
    pub(crate) fn model_name(&self) -> String {
        self.untuned_name()
            + match self.tuning {
                Tuning::Off => "",
                Tuning::Light => ", lightly tuned",
                Tuning::Full => ", fully tuned",
            }
    }

    fn untuned_name(&self) -> String {
        let Self { representation, classifier, pooling, .. } = self;
        let is_preset = |recipe: &&catalogue::Entry<catalogue::Recipe>| {
            (recipe.is.representation, recipe.is.classifier, Pooling::Mean)
                == (representation, classifier, *pooling)
        };
        if let Some(recipe) = RECIPES.iter().find(is_preset) {
            return recipe.name.into();
        }
        let blend = find("representation", BLENDS, representation).ok().map(|blend| blend.name);
        let listed = blend.or(self.counts().map(|counts| counts.name));
        let name = match listed.or(catalogue::model(representation).map(|model| model.name)) {
            Some(name) => name.into(),
            None => ModelSource::of(representation)
                .map(|source| source.public_name())
                .unwrap_or_default(),
        };
        format!(
            "{name}{}, {classifier}",
            if *pooling == Pooling::Cls { " (first token)" } else { "" }
        )
    }

    pub(crate) fn strategy_name(&self) -> String {
        find("strategy", STRATEGIES, &self.strategy)
            .map_or(&*self.strategy, |entry| entry.name)
            .into()
    }

    pub(crate) fn strategy_term(&self) -> &str {
        find("strategy", STRATEGIES, &self.strategy).map_or(&self.strategy, |entry| entry.term)
    }

    /// Refuses a method that cannot give these classes, or whose parts do not go together.
    pub(crate) fn check(&self, book: &Codebook, goal: &Goal) -> Result<(), Error> {
        if let Some(reason) = self.course().and_then(|course| self.obstacle(course, book, goal)) {
            return Err(Error::CannotLearn(reason));
        }
        let classifier = find("classifier", CLASSIFIERS, &self.classifier)?;
        let strategy = find("strategy", STRATEGIES, &self.strategy)?;
        match (book.several, classifier.is.several, strategy.is.several) {
            (true, false, _) => Err(Error::OneClassOnly(classifier.name)),
            (true, _, false) => Err(Error::StrategyForOneClass(strategy.term)),
            _ => Ok(()),
        }
    }

    fn obstacle(&self, course: Training, book: &Codebook, goal: &Goal) -> Option<&'static str> {
        Some(match course {
            _ if book.several || goal.find.is_some() => {
                "A network learns only where every document gets one class: not in a search, nor with several classes a document."
            }
            _ if course.is_classifier() && self.tuning != Tuning::Off => {
                "That classifier trains its own network, so tuning must be off."
            }
            _ if course.is_classifier() && self.strategy == "committee" => {
                "A committee would need five networks. Choose another strategy or classifier."
            }
            _ if suits(course, &self.representation) => return None,
            Training::KimCnn => {
                "KimCNN reads word vectors. Choose word2vec, GloVe, fastText or a file of them."
            }
            Training::Finetune => {
                "Fine-tuning needs one transformer of the BERT family, such as distilroberta-base."
            }
            Training::Light => {
                "Light tuning needs a transformer of the BERT family, other than ALBERT. Choose one, or turn tuning off."
            }
            Training::Full => {
                "Tuning needs a transformer of the BERT family. Choose one, or turn tuning off."
            }
        })
    }

    pub(crate) fn plan(&self, goal: &Goal, book: &Codebook, basis: &Basis) -> Result<Plan, Error> {
        self.check(book, goal)?;
        Ok(Plan {
            classifier: (find("classifier", CLASSIFIERS, &self.classifier)?.is.make)(),
            strategy: (find("strategy", STRATEGIES, &self.strategy)?.is.make)(),
            start: find("recipe", RECIPES, &self.recipe)?.is.start,
            task: goal.task(book.several),
            hints: basis.hints(goal.hints(book))?,
            tuned: basis.learnt().map(|learnt| learnt.for_loop(book)),
        })
    }

    /// The models that it reads with, in the order of their revisions.
    pub(crate) fn encoders(&self) -> Result<Vec<(ModelSource, Extraction)>, Error> {
        let last_layer = Extraction::last_layer(self.pooling.into());
        let Some(blend) = self.blend() else {
            return Ok(match self.counts() {
                Some(_) => Vec::new(),
                None => vec![(ModelSource::of(&self.representation)?, last_layer)],
            });
        };
        let encoder = |part: &Part| {
            let layers = part.layers.iter().map(|&(layer, _)| layer).collect();
            let reading = Extraction { prompt: part.prompt.into(), layers, ..last_layer };
            Ok((ModelSource::of(part.model)?, reading))
        };
        blend.parts.iter().map(encoder).collect()
    }

    pub(crate) fn blend(&self) -> Option<&'static Blend> {
        BLENDS.iter().find(|blend| blend.id == self.representation).map(|blend| &blend.is)
    }

    pub(crate) fn counts(&self) -> Option<&'static catalogue::Entry<Words>> {
        COUNTS.iter().find(|counts| counts.id == self.representation)
    }

    /// Whatever is not a blend is used as the papers use it: no smoothing, and no class names.
    pub(crate) fn blueprint(&self, goal: &Goal) -> Result<Blueprint, Error> {
        let (encoders, finding) = (self.encoders()?, goal.find.is_some());
        let Some(blend) = self.blend() else {
            let standardise = find("classifier", CLASSIFIERS, &self.classifier)?.is.standardised;
            let weights = match self.counts() {
                Some(counts) => Weights::words_only(counts.is),
                None => {
                    Weights { vectors: vec![1.0], words: None, standardise: standardise || finding }
                }
            };
            return Ok(Blueprint { encoders, weights, smooth: false, hinted: finding });
        };
        let words = if finding { blend.words.max(WORDS_WHEN_FINDING) } else { blend.words };
        let layers = blend.parts.iter().flat_map(|part| part.layers);
        let vectors =
            layers.map(|&(_, share)| share * (1.0 - words) / (1.0 - blend.words)).collect();
        let weights = Weights { vectors, words: Some((Words::OWN, words)), standardise: true };
        Ok(Blueprint { encoders, weights, smooth: true, hinted: true })
    }
}

/// As far as its name tells. A model from outside the catalogue is looked at once it is here.
pub(crate) fn suits(course: Training, representation: &str) -> bool {
    let name = match BLENDS.iter().find(|blend| blend.id == representation) {
        Some(blend) if !course.is_classifier() => blend.is.parts.first().map(|part| part.model),
        Some(_) => None,
        None => Some(representation),
    };
    let Some((name, Ok(source))) = name.map(|name| (name, ModelSource::of(name))) else {
        return false;
    };
    match (course, catalogue::model(name).map(|model| model.tunable_layers)) {
        (Training::KimCnn, _) => source.is_word_vectors(),
        (_, None) => !source.is_word_vectors(),
        (_, Some(layers)) => layers.is_some_and(|layers| layers > 1 || course != Training::Light),
    }
}

/// The name in the one form in which it is saved.
fn representation(name: &str) -> Result<String, Error> {
    let known = built_in().find(|id| id.eq_ignore_ascii_case(name));
    if let Some(id) = known.or(catalogue::model(name).map(|model| model.id)) {
        return Ok(id.into());
    }
    match std::path::absolute(name) {
        Ok(path) if path.exists() => Ok(path.to_string_lossy().into()),
        _ => match ModelSource::of(name)? {
            ModelSource::Hub(repository) => Ok(repository),
            ModelSource::Disk(path) => Err(Error::NoModelThere(path)),
        },
    }
}
