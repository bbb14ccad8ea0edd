//! How a method turns texts into features.

use tagalong_encode::{Extraction, Weights, Words};
use tagalong_learn::Features;
use tagalong_study::{Method, Pooling, Task};

use crate::{Error, ModelSource, catalogue, method};

/// The word counts' share of the kernel in a search: the last few finds often hinge on one term.
const WORDS_IN_SEARCH: f32 = 0.5;

#[derive(Debug, Clone, PartialEq)]
pub struct FeatureSpec {
    /// The models that it reads with, in the order of their revisions.
    pub encoders: Vec<(ModelSource, Extraction)>,
    pub(crate) weights: Weights,
    /// Whether vectors are moved toward their neighbours'.
    pub(crate) smooth: bool,
    /// Whether the loop is given the classes' names, or a search's keywords, beside the corpus.
    pub(crate) hinted: bool,
    /// Whether a text's being unusually short is a feature.
    brevity: bool,
}

impl FeatureSpec {
    /// Whatever is not a blend is used as the papers use it: no smoothing, and no class names.
    pub fn of(method: &Method, task: &Task) -> Result<Self, Error> {
        let (encoders, is_search) = (encoders(method)?, matches!(task, Task::Search { .. }));
        let Some(blend) = catalogue::blend(&method.representation) else {
            let standardise = method::classifier(method)?.is.standardised || is_search;
            let weights = match catalogue::counts(&method.representation) {
                Some(counts) => Weights::words_only(counts),
                None => Weights { vectors: vec![1.0], words: None, standardise },
            };
            return Ok(Self {
                encoders,
                weights,
                smooth: false,
                hinted: is_search,
                brevity: false,
            });
        };
        let words = if is_search { blend.words.max(WORDS_IN_SEARCH) } else { blend.words };
        let layers = blend.parts.iter().flat_map(|part| part.layers);
        let vectors =
            layers.map(|&(_, share)| share * (1.0 - words) / (1.0 - blend.words)).collect();
        let weights = Weights {
            vectors,
            words: Some((Words::Counts(blend.counting), words)),
            standardise: true,
        };
        Ok(Self { encoders, weights, smooth: true, hinted: true, brevity: is_search })
    }

    /// Word counts, which serve until the chosen model has read the corpus.
    pub(crate) fn stand_in() -> Self {
        let weights = Weights::words_only(Words::OWN);
        Self { encoders: Vec::new(), weights, smooth: false, hinted: true, brevity: false }
    }

    pub(crate) fn with_brevity(&self, features: Features, texts: &[String]) -> Features {
        match self.brevity {
            true => features.with_brevity(&Vec::from_iter(texts.iter().map(String::len))),
            false => features,
        }
    }
}

pub(crate) fn encoders(method: &Method) -> Result<Vec<(ModelSource, Extraction)>, Error> {
    let last_layer = Extraction::last_layer(match method.pooling {
        Pooling::Mean => tagalong_encode::Pooling::Mean,
        Pooling::Cls => tagalong_encode::Pooling::First,
    });
    let Some(blend) = catalogue::blend(&method.representation) else {
        return Ok(match catalogue::counts(&method.representation) {
            Some(_) => Vec::new(),
            None => vec![(ModelSource::of(&method.representation)?, last_layer)],
        });
    };
    let encoders = blend.parts.iter().map(|part| {
        let layers = part.layers.iter().map(|&(layer, _)| layer).collect();
        let extraction = Extraction { prompt: part.prompt.into(), layers, ..last_layer };
        Ok((ModelSource::of(part.model)?, extraction))
    });
    encoders.collect()
}
