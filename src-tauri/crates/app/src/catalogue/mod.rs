//! Everything that can be chosen. An entry here appears in the window, on the command line and
//! in the contract tests. Published models are listed in `assets/models.json`.

mod learning;
mod representations;

use tagalong_learn::Start;

pub use learning::{CLASSIFIERS, STRATEGIES};
pub(crate) use representations::{BLENDS, Blend, COUNTS, MODELS, Model, Part, model};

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

/// The representations that are not one model.
pub(crate) fn built_in() -> impl Iterator<Item = &'static str> {
    BLENDS.iter().map(|blend| blend.id).chain(COUNTS.iter().map(|counts| counts.id))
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
}
