//! Everything that can be chosen. An entry here appears in the window, on the command line and
//! in the contract tests below. Transformer checkpoints are listed in `assets/models.json`.

use std::sync::LazyLock;

use serde::Deserialize;
use tagalong_learn::{Classifier, Random, Ridge, Start, Strategy, Svm, Uncertainty};

use crate::Error;

pub struct Entry<T> {
    pub id: &'static str,
    pub name: &'static str,
    /// When to choose it, in a plain sentence.
    pub about: &'static str,
    /// What the literature calls it.
    pub term: &'static str,
    pub(crate) is: T,
}

pub struct Recipe {
    pub(crate) representation: &'static str,
    pub(crate) classifier: &'static str,
    pub(crate) strategy: &'static str,
    pub(crate) start: Start,
}

impl Recipe {
    const fn ridge(representation: &'static str) -> Self {
        Self { representation, classifier: "ridge", strategy: "uncertainty", start: Start::Centres }
    }
}

/// The first is the default.
pub const RECIPES: &[Entry<Recipe>] = &[
    Entry {
        id: "recommended",
        name: "Recommended",
        about: "Understands meaning as well as wording, so it needs the fewest labels. For English.",
        term: "E5 small and TF-IDF, ridge",
        is: Recipe::ridge("e5-blend"),
    },
    Entry {
        id: "thorough",
        name: "Thorough",
        about: "Adds a large model. A little more accurate, and much slower. For English.",
        term: "E5 small, RoBERTa and TF-IDF, ridge",
        is: Recipe::ridge("thorough-blend"),
    },
    Entry {
        id: "multilingual",
        name: "Multilingual",
        about: "Understands meaning in about fifty languages, and in a mixture of them.",
        term: "multilingual MiniLM and TF-IDF, ridge",
        is: Recipe::ridge("multilingual-blend"),
    },
    Entry {
        id: "words",
        name: "Word counts",
        about: "Goes by wording alone. Works in any language, but needs more labels.",
        term: "TF-IDF, ridge",
        is: Recipe::ridge("tfidf"),
    },
    Entry {
        id: "paper",
        name: "As published",
        about: "The method of Lu and Mac Namee (2020), for work that must follow it. For English.",
        term: "RoBERTa, linear SVM",
        is: Recipe {
            representation: "roberta-base",
            classifier: "svm",
            strategy: "uncertainty",
            start: Start::Random,
        },
    },
];

pub struct ClassifierKind {
    pub(crate) make: fn() -> Box<dyn Classifier>,
    /// Whether it needs a transformer's vectors standardised, having no scaling of its own.
    pub(crate) standardised: bool,
    /// Whether it can learn from documents that have several classes.
    pub(crate) several: bool,
}

pub const CLASSIFIERS: &[Entry<ClassifierKind>] = &[
    Entry {
        id: "ridge",
        name: "Ridge",
        about: "Quick and accurate with any number of labels.",
        term: "ridge regression",
        is: ClassifierKind {
            make: || Box::new(Ridge::default()),
            standardised: true,
            several: true,
        },
    },
    Entry {
        id: "svm",
        name: "Support vector machine",
        about: "As in the published method. Slower, and takes up to 3,000 labels.",
        term: "linear SVM, one against one",
        is: ClassifierKind {
            make: || Box::new(Svm::default()),
            standardised: false,
            several: false,
        },
    },
];

pub type MakeStrategy = fn() -> Box<dyn Strategy>;

pub const STRATEGIES: &[Entry<MakeStrategy>] = &[
    Entry {
        id: "uncertainty",
        name: "The ones it is least sure of",
        about: "It learns most from these.",
        term: "uncertainty sampling",
        is: || Box::new(Uncertainty),
    },
    Entry {
        id: "random",
        name: "Any, at random",
        about: "Slower to learn. Useful as a baseline.",
        term: "random sampling",
        is: || Box::new(Random),
    },
];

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

#[derive(Debug, Deserialize)]
pub(crate) struct Model {
    pub id: &'static str,
    pub repository: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub megabytes: u32,
    /// The weights in its transformer layers, which set the time that a token takes.
    pub layer_weights: u64,
}

pub(crate) static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/models.json"))
        .expect("assets/models.json is built in, and the tests read it")
});

/// By its short name or its `owner/name`.
pub(crate) fn model(name: &str) -> Option<&'static Model> {
    let is = |known: &str| known.eq_ignore_ascii_case(name);
    MODELS.iter().find(|model| is(model.id) || is(model.repository))
}

pub(crate) fn find<T>(
    kind: &'static str,
    entries: &'static [Entry<T>],
    id: &str,
) -> Result<&'static Entry<T>, Error> {
    entries.iter().find(|entry| entry.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let known = entries.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", ");
        Error::NotInCatalogue { kind, id: id.into(), known }
    })
}

#[cfg(test)]
mod tests {
    use tagalong_learn::{Block, Candidates, Examples, Features, Label, Matrix};

    use super::*;
    use crate::{Method, MethodChoice};

    #[test]
    fn every_recipe_and_blend_is_made_of_things_that_exist() {
        for recipe in RECIPES {
            let choice = MethodChoice { recipe: Some(recipe.id.into()), ..MethodChoice::default() };
            assert!(Method::choose(&choice).unwrap().encoders().is_ok());
        }
        assert!(BLENDS.iter().flat_map(|b| b.is.parts).all(|part| model(part.model).is_some()));
    }

    #[test]
    fn every_strategy_picks_distinct_candidates_repeatably_from_any_pool() {
        let gaps = Vec::from_iter((0..40).map(|row| (row * 7 % 11) as f32));
        for strategy in STRATEGIES {
            for size in [0, 1, 5, 20] {
                let documents: Vec<usize> = (0..size).map(|n| n * 2).collect();
                let candidates = Candidates { documents: &documents, gaps: &gaps, seed: 3 };
                let mut picks = (strategy.is)().pick(&candidates, 8);
                assert_eq!(picks, (strategy.is)().pick(&candidates, 8), "{}", strategy.id);
                picks.sort_unstable();
                picks.dedup();
                assert_eq!(picks.len(), size.min(8), "{}", strategy.id);
                assert!(picks.iter().all(|pick| documents.contains(pick)), "{}", strategy.id);
            }
        }
    }

    #[test]
    fn every_classifier_learns_two_to_a_hundred_classes_from_one_example_each() {
        for classifier in CLASSIFIERS {
            for classes in [2, 3, 100] {
                let corners =
                    Matrix::from_fn(2 * classes, classes, |r, c| f32::from(r % classes == c));
                let features = Features::new(vec![Block::Dense(corners)]);
                let (documents, targets) =
                    (0..classes).map(|class| (class, Label::of(class))).unzip();
                let examples = Examples { documents, targets, class_count: classes };
                let model = (classifier.is.make)().fit(&features, &examples).unwrap();
                let (scores, held_out) = (model.scores(&features), model.held_out().unwrap());
                let wins = |row: &[f32], class: usize| {
                    row.iter().filter(|&&s| s >= row[class]).count() == 1
                };
                for class in 0..classes {
                    assert!(wins(scores.row(classes + class), class), "{}", classifier.id);
                    assert!(
                        !wins(held_out.row(class), class),
                        "{} saw a held-out row",
                        classifier.id
                    );
                }
            }
        }
    }

    #[test]
    fn every_classifier_copes_with_texts_that_share_no_word() {
        let features = Features::new(vec![Block::Sparse({
            let mut empty = tagalong_learn::Sparse::new(0);
            (0..4).for_each(|_| empty.push([]));
            empty
        })]);
        let examples = Examples {
            documents: vec![0, 1, 2],
            targets: [0, 1, 0].map(Label::of).into(),
            class_count: 2,
        };
        for classifier in CLASSIFIERS {
            let model = (classifier.is.make)().fit(&features, &examples).unwrap();
            for scores in [model.scores(&features), model.held_out().unwrap()] {
                assert!(scores.values().iter().all(|score| score.is_finite()), "{}", classifier.id);
            }
        }
    }
}
