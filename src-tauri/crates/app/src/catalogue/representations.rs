//! The ways of turning texts into features.

use std::sync::LazyLock;

use serde::Deserialize;
use tagalong_encode::{Counting, Words};

use super::Entry;

/// A representation that is more, or less, than one transformer's last layer.
pub(crate) struct Blend {
    pub parts: &'static [Part],
    /// The word counts' share of the kernel.
    pub words: f32,
}

/// What a blend takes from one model.
pub(crate) struct Part {
    pub model: &'static str,
    pub prompt: &'static str,
    /// Each layer, counted back from the last, with its share of the kernel.
    pub layers: &'static [(usize, f32)],
}

const fn e5(layers: &'static [(usize, f32)]) -> Part {
    Part { model: "e5-small-v2", prompt: "query: ", layers }
}

pub(crate) const BLENDS: &[Entry<Blend>] = &[
    Entry {
        id: "e5-blend",
        name: "E5 small with word counts",
        about: "Two layers of a small English model, together with word counts.",
        term: "layers 10 and 12, TF-IDF",
        is: Blend { parts: &[e5(&[(2, 0.4), (0, 0.4)])], words: 0.2 },
    },
    Entry {
        id: "thorough-blend",
        name: "E5 small and RoBERTa with word counts",
        about: "A small and a large English model, together with word counts.",
        term: "layers 10 and 12, layer 8, TF-IDF",
        is: Blend {
            parts: &[
                e5(&[(2, 2.0 / 7.0), (0, 2.0 / 7.0)]),
                Part { model: "roberta-base", prompt: "", layers: &[(4, 2.0 / 7.0)] },
            ],
            words: 1.0 / 7.0,
        },
    },
    Entry {
        id: "multilingual-blend",
        name: "Multilingual MiniLM with word counts",
        about: "Two layers of a small model of about fifty languages, together with word counts.",
        term: "layers 10 and 12, TF-IDF",
        is: Blend {
            parts: &[Part {
                model: "paraphrase-multilingual-MiniLM-L12-v2",
                prompt: "",
                layers: &[(2, 0.4), (0, 0.4)],
            }],
            words: 0.2,
        },
    },
    Entry {
        id: "tfidf",
        name: "Word counts",
        about: "Words and pairs of words, in any script.",
        term: "TF-IDF",
        is: Blend { parts: &[], words: 1.0 },
    },
];

/// The papers' representations that need no model.
pub(crate) const COUNTS: &[Entry<Words>] = &[
    Entry {
        id: "tfidf-paper",
        name: "Counts of common stems",
        about: "The baseline of Lu and Mac Namee (2020). For English, and a thousand texts or more.",
        term: "TF-IDF of Porter stems",
        is: Words::Counts(Counting::Paper),
    },
    Entry {
        id: "tfidf-ngrams",
        name: "Counts of words and pairs",
        about: "The baseline of Schröder, Niekler and Potthast (2022). For languages written with spaces.",
        term: "TF-IDF of the 50,000 commonest 1–2-grams",
        is: Words::Counts(Counting::Ngrams),
    },
    Entry {
        id: "lda",
        name: "Topics",
        about: "Finds 300 topics in your texts. A baseline for long English texts; poor on short ones.",
        term: "latent Dirichlet allocation with 300 topics",
        is: Words::Topics,
    },
];

/// A transformer, or word vectors.
#[derive(Debug, Deserialize)]
pub(crate) struct Model {
    pub id: &'static str,
    pub repository: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub megabytes: u32,
    /// The weights in its transformer layers, which set the time that a token takes.
    pub layer_weights: Option<u64>,
    /// Its distinct layers, if it is of a family that can be trained.
    pub tunable_layers: Option<usize>,
    /// The repository's file of word vectors.
    pub vectors: Option<&'static str>,
}

pub(crate) static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../../assets/models.json"))
        .expect("assets/models.json is built in, and the tests read it")
});

/// By its short name or its `owner/name`.
pub(crate) fn model(name: &str) -> Option<&'static Model> {
    let is = |known: &str| known.eq_ignore_ascii_case(name);
    MODELS.iter().find(|model| is(model.id) || is(model.repository))
}
