//! The ways of turning texts into features.

use std::sync::LazyLock;

use serde::Deserialize;
use tagalong_encode::{Counting, Words};

use super::entry::Entry;

/// A representation that is more, or less, than one transformer's last layer.
pub struct Blend {
    pub parts: &'static [Part],
    /// The word counts' share of the kernel.
    pub words: f32,
    pub counting: Counting,
}

/// What a blend takes from one model.
pub struct Part {
    pub model: &'static str,
    pub prompt: &'static str,
    /// Each layer, counted back from the last, with its share of the kernel.
    pub layers: &'static [(usize, f32)],
}

const fn e5(layers: &'static [(usize, f32)]) -> Part {
    Part { model: "e5-small-v2", prompt: "query: ", layers }
}

pub const BLENDS: &[Entry<Blend>] = &[
    Entry {
        id: "sentence-blend",
        is: Blend {
            parts: &[
                e5(&[(2, 3.0 / 11.0), (0, 3.0 / 11.0)]),
                Part { model: "all-MiniLM-L6-v2", prompt: "", layers: &[(0, 2.0 / 11.0)] },
            ],
            words: 3.0 / 11.0,
            counting: Counting::Prefixes,
        },
    },
    Entry {
        id: "e5-blend",
        is: Blend { parts: &[e5(&[(2, 0.4), (0, 0.4)])], words: 0.2, counting: Counting::Own },
    },
    Entry {
        id: "thorough-blend",
        is: Blend {
            parts: &[
                e5(&[(2, 2.0 / 7.0), (0, 2.0 / 7.0)]),
                Part { model: "roberta-base", prompt: "", layers: &[(4, 2.0 / 7.0)] },
            ],
            words: 1.0 / 7.0,
            counting: Counting::Own,
        },
    },
    Entry {
        id: "multilingual-blend",
        is: Blend {
            parts: &[Part {
                model: "paraphrase-multilingual-MiniLM-L12-v2",
                prompt: "",
                layers: &[(2, 0.4), (0, 0.4)],
            }],
            words: 0.2,
            counting: Counting::Own,
        },
    },
    Entry { id: "tfidf", is: Blend { parts: &[], words: 1.0, counting: Counting::Own } },
];

/// The papers' representations that need no model.
pub const COUNTS: &[Entry<Words>] = &[
    Entry { id: "tfidf-paper", is: Words::Counts(Counting::Paper) },
    Entry { id: "tfidf-ngrams", is: Words::Counts(Counting::Ngrams) },
    Entry { id: "lda", is: Words::Topics },
];

/// A transformer, or word vectors.
#[derive(Debug, Deserialize)]
pub struct Model {
    pub id: &'static str,
    pub repository: &'static str,
    pub megabytes: u32,
    /// The weights in its transformer layers, which set the time that a token takes.
    pub layer_weights: Option<u64>,
    /// Its distinct layers, if it is of a family that can be trained.
    pub tunable_layers: Option<usize>,
    /// Of its published `model.safetensors`, by which a folder is known to hold it.
    pub sha256: Option<&'static str>,
    /// The repository's file of word vectors.
    pub vectors: Option<&'static str>,
}

pub static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../../assets/models.json"))
        .expect("assets/models.json is built in, and the tests read it")
});

/// By its short name or its `owner/name`.
pub fn model(name: &str) -> Option<&'static Model> {
    let is = |known: &str| known.eq_ignore_ascii_case(name);
    MODELS.iter().find(|model| is(model.id) || is(model.repository))
}

pub fn blend(id: &str) -> Option<&'static Blend> {
    BLENDS.iter().find(|blend| blend.id == id).map(|blend| &blend.is)
}

pub fn counts(id: &str) -> Option<Words> {
    COUNTS.iter().find(|counts| counts.id == id).map(|counts| counts.is)
}

/// The catalogue's models that a representation reads with. The first is the one that is fine-tuned.
pub fn models_of(representation: &str) -> Vec<&'static Model> {
    match blend(representation) {
        Some(blend) => blend.parts.iter().filter_map(|part| model(part.model)).collect(),
        None => model(representation).into_iter().collect(),
    }
}
