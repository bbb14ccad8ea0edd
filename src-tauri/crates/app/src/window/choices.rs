//! The catalogue as the window offers it, with what each choice would cost on this machine.

use serde::Serialize;
use tagalong_encode::{Device, Training, gpu_name, seconds_to_encode};
use ts_rs::TS;

use crate::Home;
use crate::catalogue::{
    self, BLENDS, CLASSIFIERS, COUNTS, Entry, MODELS, Model, RECIPES, STRATEGIES,
};
use crate::document::Size;
use crate::method::suits;
use crate::source::ModelSource;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    recipes: Vec<RecipeChoice>,
    representations: Vec<RepresentationChoice>,
    classifiers: Vec<Choice>,
    strategies: Vec<Choice>,
    /// The classifiers and strategies that allow a document several classes.
    for_several: Vec<String>,
    /// The classifiers that are networks, each with its usual model.
    networks: Vec<(String, String)>,
    /// Whether a GPU would encode, for which there is no forecast.
    gpu: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Choice {
    id: String,
    name: String,
    about: String,
    term: String,
}

#[derive(Debug, Serialize, TS)]
pub struct RecipeChoice {
    #[serde(flatten)]
    choice: Choice,
    representation: String,
    classifier: String,
    strategy: String,
}

#[derive(Debug, Serialize, TS)]
pub struct RepresentationChoice {
    #[serde(flatten)]
    choice: Choice,
    family: Family,
    /// `None` for one that needs no model.
    cost: Option<Cost>,
    /// The ways in which it can learn from labels.
    courses: Vec<CourseChoice>,
}

#[derive(Debug, Serialize, TS)]
pub struct CourseChoice {
    /// A tuning's, or a classifier's.
    id: String,
    /// On the CPU, for a lesson of 100 labels and one of 500.
    seconds: Option<(f64, f64)>,
    megabytes: Option<f64>,
}

impl CourseChoice {
    /// `first` is the model that would be trained.
    fn all(
        representation: &str,
        first: Option<&Model>,
        Size { documents, bytes }: Size,
    ) -> Vec<Self> {
        let size = first.and_then(|model| {
            Some(tagalong_encode::Workload {
                weights: model.layer_weights?,
                layers: model.tunable_layers?,
                documents,
                bytes,
            })
        });
        let networks = CLASSIFIERS.iter().filter_map(|c| Some((c.id, c.is.network?.0)));
        let courses =
            [("light", Training::Light), ("full", Training::Full)].into_iter().chain(networks);
        let choice = |(id, course): (&str, Training)| Self {
            id: id.into(),
            seconds: size.and_then(|size| course.seconds(size, 100).zip(course.seconds(size, 500))),
            megabytes: size.map(|size| course.bytes(size) / 1e6),
        };
        courses.filter(|&(_, course)| suits(course, representation)).map(choice).collect()
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Family {
    Blend,
    Transformer,
    Vectors,
    Counts,
}

#[derive(Debug, Serialize, TS)]
pub struct Cost {
    /// Each model that is not here, with its megabytes.
    downloads: Vec<(String, u32)>,
    /// To encode the corpus from scratch, on the CPU.
    seconds: Option<f64>,
}

impl<T> From<&Entry<T>> for Choice {
    fn from(entry: &Entry<T>) -> Self {
        Self {
            id: entry.id.into(),
            name: entry.name.into(),
            about: entry.about.into(),
            term: entry.term.into(),
        }
    }
}

impl Choices {
    /// How long a recipe would take to read the corpus. There is no forecast for a GPU.
    pub(super) fn seconds(&self, recipe: &str) -> Option<f64> {
        let recipe = self.recipes.iter().find(|known| known.choice.id == recipe)?;
        let reader = self.representations.iter().find(|r| r.choice.id == recipe.representation)?;
        reader.cost.as_ref()?.seconds.filter(|_| !self.gpu)
    }

    pub(super) fn new(size: Size, home: &Home) -> Self {
        let cost = |models: &[&Model]| {
            let absent = models.iter().filter(|model| {
                ModelSource::Hub(model.repository.into()).needs_download(home).unwrap_or(true)
            });
            let weights: Option<u64> = models.iter().map(|model| model.layer_weights).sum();
            (!models.is_empty()).then(|| Cost {
                downloads: absent.map(|model| (model.id.into(), model.megabytes)).collect(),
                seconds: weights.and_then(|all| seconds_to_encode(all, size.documents, size.bytes)),
            })
        };
        let blends = BLENDS.iter().map(|blend| RepresentationChoice {
            choice: blend.into(),
            courses: CourseChoice::all(
                blend.id,
                blend.is.parts.first().and_then(|p| catalogue::model(p.model)),
                size,
            ),
            family: if blend.is.parts.is_empty() { Family::Counts } else { Family::Blend },
            cost: cost(&Vec::from_iter(
                blend.is.parts.iter().filter_map(|p| catalogue::model(p.model)),
            )),
        });
        let models = MODELS.iter().map(|model| {
            let &Model { id, name, about, repository: term, .. } = model;
            RepresentationChoice {
                choice: (&Entry { id, name, about, term, is: () }).into(),
                family: if model.vectors.is_some() { Family::Vectors } else { Family::Transformer },
                cost: cost(&[model]),
                courses: CourseChoice::all(id, Some(model), size),
            }
        });
        let counts = COUNTS.iter().map(|counts| RepresentationChoice {
            choice: counts.into(),
            family: Family::Counts,
            cost: None,
            courses: Vec::new(),
        });
        let classifiers = CLASSIFIERS.iter().filter(|c| c.is.several).map(|c| c.id);
        let strategies = STRATEGIES.iter().filter(|s| s.is.several).map(|s| s.id);
        let recipes = RECIPES.iter().map(|recipe| RecipeChoice {
            choice: recipe.into(),
            representation: recipe.is.representation.into(),
            classifier: recipe.is.classifier.into(),
            strategy: recipe.is.strategy.into(),
        });
        Self {
            recipes: recipes.collect(),
            representations: blends.chain(models).chain(counts).collect(),
            classifiers: CLASSIFIERS.iter().map(Choice::from).collect(),
            strategies: STRATEGIES.iter().map(Choice::from).collect(),
            for_several: classifiers.chain(strategies).map(Into::into).collect(),
            networks: CLASSIFIERS
                .iter()
                .filter_map(|c| Some((c.id.into(), c.is.network?.1.into())))
                .collect(),
            gpu: gpu_name().is_some() && home.hardware().device != Device::Cpu,
        }
    }
}
