//! The methods that suit a task, with what each would cost on this machine.

use serde::Serialize;
use tagalong_encode::{Device, Training, Workload, gpu_name, seconds_to_encode};
use tagalong_learn::TrainingSet;
use tagalong_pipeline::catalogue::{
    BLENDS, CLASSIFIERS, COUNTS, MODELS, Model, RECIPES, STAND_IN_CLASSIFIER, STRATEGIES, Words,
    models_of, words,
};
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_pipeline::{Machine, ModelSource};
use tagalong_study::text::CorpusSize;
use tagalong_study::{Capability, Method, Task};
use ts_rs::TS;

/// The strategies beyond these first few are under Advanced.
const USUAL_STRATEGIES: usize = 3;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    recipes: Vec<RecipeChoice>,
    representations: Vec<RepresentationChoice>,
    classifiers: Vec<ClassifierChoice>,
    strategies: Vec<StrategyChoice>,
    /// Whether a network can learn from the labels, and after how many more each time.
    can_train: bool,
    train_every: usize,
    /// Whether the task has a classifier and a strategy of its own.
    fixed_learner: bool,
    /// What takes the place of a network, or of a strategy that does not suit one.
    plain_classifier: &'static str,
    default_strategy: &'static str,
}

#[derive(Debug, Serialize, TS)]
pub struct Choice {
    id: &'static str,
    #[serde(flatten)]
    words: Words,
}

impl Choice {
    fn of(id: &'static str) -> Self {
        Self { id, words: words(id) }
    }
}

#[derive(Debug, Serialize, TS)]
pub struct RecipeChoice {
    #[serde(flatten)]
    choice: Choice,
    method: Method,
}

#[derive(Debug, Serialize, TS)]
pub struct ClassifierChoice {
    #[serde(flatten)]
    choice: Choice,
    /// If it is a network: its usual representation.
    network: Option<&'static str>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StrategyChoice {
    #[serde(flatten)]
    choice: Choice,
    usual: bool,
    with_networks: bool,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Family {
    Blend,
    Transformer,
    Vectors,
    Counts,
}

#[derive(Debug, Serialize, TS)]
pub struct RepresentationChoice {
    #[serde(flatten)]
    choice: Choice,
    family: Family,
    /// Whether its pooling can be chosen.
    pools: bool,
    /// `None` for one that needs no model.
    cost: Option<Cost>,
    /// The ways in which it can learn from labels.
    trainings: Vec<TrainingChoice>,
}

/// There is no forecast of time where a GPU would do the work.
#[derive(Debug, Serialize, TS)]
pub struct Cost {
    /// Each model that is not here, with its megabytes.
    downloads: Vec<(&'static str, u32)>,
    /// To encode the corpus from scratch.
    seconds: Option<f64>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrainingChoice {
    /// A tuning's, or a classifier's.
    id: &'static str,
    /// For one run at 100 labels, and one at 500.
    seconds: Option<(f64, f64)>,
    megabytes: Option<f64>,
    /// Whether it was measured to help only with many classes.
    gains_little: bool,
}

/// What the costs depend on.
#[derive(Clone, Copy)]
struct Forecast<'a> {
    size: CorpusSize,
    machine: &'a Machine,
    on_cpu: bool,
}

impl Forecast<'_> {
    fn representation(self, id: &'static str, family: Family) -> RepresentationChoice {
        let models = models_of(id);
        let networks = CLASSIFIERS.iter().filter_map(|c| Some((c.id, c.is.network?.0)));
        let all =
            [("light", Training::Light), ("full", Training::Full)].into_iter().chain(networks);
        let suited = all.filter(|&(_, training)| method::can_train(training, id));
        let workload = models.first().and_then(|first| self.workload(first));
        let timed = workload.filter(|_| self.on_cpu);
        let training = |(own, training): (_, Training)| TrainingChoice {
            id: own,
            seconds: timed.and_then(|w| training.seconds(w, 100).zip(training.seconds(w, 500))),
            megabytes: workload.map(|workload| training.bytes(workload) / 1e6),
            gains_little: training == Training::Light
                && RECIPES[..2].iter().any(|recipe| recipe.is.representation == id),
        };
        RepresentationChoice {
            choice: Choice::of(id),
            family,
            pools: matches!(family, Family::Blend | Family::Transformer),
            cost: (!models.is_empty()).then(|| self.cost(&models)),
            trainings: suited.map(training).collect(),
        }
    }

    fn workload(self, model: &Model) -> Option<Workload> {
        let CorpusSize { documents, bytes } = self.size;
        Some(Workload {
            weights: model.layer_weights?,
            layers: model.tunable_layers?,
            documents,
            bytes,
        })
    }

    fn cost(self, models: &[&'static Model]) -> Cost {
        let absent = models.iter().filter(|model| {
            ModelSource::Hub(model.repository.into())
                .needs_download(&self.machine.hub)
                .unwrap_or(true)
        });
        let weights: Option<u64> = models.iter().map(|model| model.layer_weights).sum();
        let seconds = |all| seconds_to_encode(all, self.size.documents, self.size.bytes);
        Cost {
            downloads: absent.map(|model| (model.id, model.megabytes)).collect(),
            seconds: weights.filter(|_| self.on_cpu).and_then(seconds),
        }
    }
}

impl Choices {
    pub(crate) fn new<Class>(task: &Task<Class>, size: CorpusSize, machine: &Machine) -> Self {
        let on_cpu = gpu_name().is_none() || machine.hardware.device == Device::Cpu;
        let forecast = Forecast { size, machine, on_cpu };
        let blends = BLENDS.iter().map(|blend| {
            (blend.id, if blend.is.parts.is_empty() { Family::Counts } else { Family::Blend })
        });
        let models = MODELS.iter().map(|model| {
            (model.id, if model.vectors.is_some() { Family::Vectors } else { Family::Transformer })
        });
        let all =
            blends.chain(models).chain(COUNTS.iter().map(|counts| (counts.id, Family::Counts)));
        let recipes = RECIPES.iter().filter_map(|recipe| {
            let method = method::choose(&MethodChoice::recipe(recipe.id)).ok()?;
            method::check(&method, task).ok()?;
            Some(RecipeChoice { choice: Choice::of(recipe.id), method })
        });
        let classifiers =
            CLASSIFIERS.iter().filter(|entry| entry.is.suits.task(task)).map(|entry| {
                ClassifierChoice {
                    choice: Choice::of(entry.id),
                    network: entry.is.network.map(|n| n.1),
                }
            });
        let strategies = STRATEGIES.iter().zip(0..).filter(|(entry, _)| entry.is.suits.task(task));
        let strategies = strategies.map(|(entry, index)| StrategyChoice {
            choice: Choice::of(entry.id),
            usual: index < USUAL_STRATEGIES,
            with_networks: entry.suits_networks(),
        });
        Self {
            recipes: recipes.collect(),
            representations: all.map(|(id, family)| forecast.representation(id, family)).collect(),
            classifiers: classifiers.collect(),
            strategies: strategies.collect(),
            can_train: task.allows(Capability::FineTuning),
            train_every: TrainingSet::SPACING,
            fixed_learner: !task.allows(Capability::ChoiceOfClassifier),
            plain_classifier: STAND_IN_CLASSIFIER,
            default_strategy: STRATEGIES[0].id,
        }
    }

    /// How long a recipe would take to read the corpus.
    pub(crate) fn seconds(&self, recipe: &str) -> Option<f64> {
        let method = &self.recipes.iter().find(|known| known.choice.id == recipe)?.method;
        self.representations
            .iter()
            .find(|r| r.choice.id == method.representation)?
            .cost
            .as_ref()?
            .seconds
    }
}
