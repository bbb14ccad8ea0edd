//! Choosing a method, checking that its parts go together, and naming it.

use serde::Deserialize;
use tagalong_encode::Training;
use tagalong_messages::{Message, message};
use tagalong_study::{Capability, Method, Pooling, Provenance, Task, Tuning};
use ts_rs::TS;

use crate::catalogue::{
    self, CLASSIFIERS, ClassifierKind, Entry, RECIPES, Recipe, STAND_IN_CLASSIFIER, STRATEGIES,
    StrategyKind, built_in, find, words,
};
use crate::{Error, ModelSource};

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

impl MethodChoice {
    pub fn recipe(id: &str) -> Self {
        Self { recipe: Some(id.into()), ..Self::default() }
    }
}

pub fn choose(choice: &MethodChoice) -> Result<Method, Error> {
    let recipe = find("recipe", RECIPES, choice.recipe.as_deref().unwrap_or(RECIPES[0].id))?;
    let or = |chosen: &Option<String>, preset: &str| {
        chosen.as_deref().unwrap_or(preset).trim().to_owned()
    };
    let classifier =
        find("classifier", CLASSIFIERS, &or(&choice.classifier, recipe.is.classifier))?;
    let usual = match classifier.is.network {
        Some((training, model)) if !can_train(training, recipe.is.representation) => model,
        _ => recipe.is.representation,
    };
    let representation = saved_name(&or(&choice.representation, usual))?;
    let only_means = ModelSource::of(&representation).is_ok_and(|s| s.is_word_vectors());
    Ok(Method {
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

/// A representation's name in the one form in which it is saved.
fn saved_name(name: &str) -> Result<String, Error> {
    let known = built_in().find(|id| id.eq_ignore_ascii_case(name));
    if let Some(id) = known.or(catalogue::model(name).map(|model| model.id)) {
        return Ok(id.into());
    }
    match std::path::absolute(name) {
        Ok(path) if path.exists() => Ok(path.to_string_lossy().into()),
        _ => match ModelSource::of(name)? {
            ModelSource::Hub(repository) => Ok(repository),
            ModelSource::Disk(path) => Err(Error::NoModelThere { path: path.into() }),
        },
    }
}

pub(crate) fn recipe(method: &Method) -> Result<&'static Entry<Recipe>, Error> {
    find("recipe", RECIPES, &method.recipe)
}

pub(crate) fn classifier(method: &Method) -> Result<&'static Entry<ClassifierKind>, Error> {
    find("classifier", CLASSIFIERS, &method.classifier)
}

pub fn strategy(method: &Method) -> Result<&'static Entry<StrategyKind>, Error> {
    find("strategy", STRATEGIES, &method.strategy)
}

/// Whether it can tell anything of a class from its name and definition alone.
pub fn reads_names(method: &Method) -> bool {
    catalogue::blend(&method.representation).is_some()
        && classifier(method).is_ok_and(|entry| (entry.is.make)().reads_names())
}

/// How its network learns from the labels, if it does.
pub fn training(method: &Method) -> Option<Training> {
    let network = classifier(method).ok()?.is.network;
    network.map(|(training, _)| training).or(match method.tuning {
        Tuning::Off => None,
        Tuning::Light => Some(Training::Light),
        Tuning::Full => Some(Training::Full),
    })
}

/// The id of the classifier that really made a round.
pub fn classifier_used(provenance: &Provenance) -> &str {
    let is_network = training(&provenance.method).is_some_and(Training::is_classifier);
    match provenance.tuned {
        None | Some((_, false)) if is_network => STAND_IN_CLASSIFIER,
        _ => &provenance.method.classifier,
    }
}

/// Refuses a method that cannot do this task, or whose parts do not go together.
pub fn check<Class>(method: &Method, task: &Task<Class>) -> Result<(), Error> {
    let (classifier, strategy) = (classifier(method)?, strategy(method)?);
    if let Some(training) = training(method) {
        task.require(Capability::FineTuning)?;
        if training.is_classifier() && method.tuning != Tuning::Off {
            return Err(Error::NetworkTakesNoTuning);
        } else if training.is_classifier() && !strategy.suits_networks() {
            return Err(Error::NetworkTakesNoCommittee);
        } else if !can_train(training, &method.representation) {
            return Err(match training {
                Training::KimCnn => Error::KimcnnNeedsWordVectors,
                Training::Finetune => Error::FinetuneNeedsBert,
                Training::Light => Error::LightTuningNeedsBert,
                Training::Full => Error::FullTuningNeedsBert,
            });
        }
    }
    if !classifier.is.suits.task(task) {
        Err(Error::ClassifierNeedsOneClass { classifier: words(classifier.id).name })
    } else if !strategy.is.suits.task(task) {
        Err(Error::StrategyNeedsOneClass { strategy: words(strategy.id).term })
    } else {
        Ok(())
    }
}

/// As far as its name tells. A model from outside the catalogue is looked at once it is here.
pub fn can_train(training: Training, representation: &str) -> bool {
    let name = match catalogue::blend(representation) {
        Some(blend) if !training.is_classifier() => blend.parts.first().map(|part| part.model),
        Some(_) => None,
        None => Some(representation),
    };
    let Some((name, Ok(source))) = name.map(|name| (name, ModelSource::of(name))) else {
        return false;
    };
    match (training, catalogue::model(name).map(|model| model.tunable_layers)) {
        (Training::KimCnn, _) => source.is_word_vectors(),
        (_, None) => !source.is_word_vectors(),
        (_, Some(layers)) => layers.is_some_and(|layers| layers > 1 || training != Training::Light),
    }
}

/// All but its strategy, in words.
pub fn model_name(method: &Method) -> Message {
    let model = untuned_name(method);
    match method.tuning {
        Tuning::Off => model,
        Tuning::Light => message!("method-lightly-tuned", model),
        Tuning::Full => message!("method-fully-tuned", model),
    }
}

fn untuned_name(Method { representation: id, classifier, pooling, .. }: &Method) -> Message {
    let is_preset = |recipe: &&Entry<Recipe>| {
        (recipe.is.representation, recipe.is.classifier, Pooling::Mean)
            == (id, classifier, *pooling)
    };
    if let Some(recipe) = RECIPES.iter().find(is_preset) {
        return words(recipe.id).name;
    }
    let listed =
        built_in().find(|known| known == id).or(catalogue::model(id).map(|model| model.id));
    let own = || ModelSource::of(id).map(|source| source.public_name()).unwrap_or_default();
    let representation = listed.map_or_else(|| Message::verbatim(own()), |id| words(id).name);
    let representation = match pooling {
        Pooling::Mean => representation,
        Pooling::Cls => message!("method-first-token", representation),
    };
    message!("method-with-classifier", representation, classifier)
}
