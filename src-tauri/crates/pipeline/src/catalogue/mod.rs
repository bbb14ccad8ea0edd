//! Everything that can be chosen. An entry here appears in the window, on the command line and
//! in the contract tests. Published models are listed in `assets/models.json`, and every entry's
//! words are in `assets/locales/en/methods.ftl`.

mod entry;
mod learning;
mod representations;

use tagalong_learn::Start;

pub(crate) use entry::find;
pub use entry::{Entry, Words, words};
pub use learning::{CLASSIFIERS, ClassifierKind, STAND_IN_CLASSIFIER, STRATEGIES, StrategyKind};
pub use representations::{BLENDS, Blend, COUNTS, MODELS, Model, blend, counts, model, models_of};

pub struct Recipe {
    pub representation: &'static str,
    pub(crate) classifier: &'static str,
    pub(crate) strategy: &'static str,
    pub(crate) start: Start,
}

impl Recipe {
    const fn ridge(representation: &'static str) -> Self {
        Self { representation, classifier: "ridge", strategy: "balanced", start: Start::Centres }
    }
}

/// The recipe for a large corpus, and for a search, whose ranking was measured with it.
pub const QUICK: &str = "quick";

/// The first is the default.
pub const RECIPES: &[Entry<Recipe>] = &[
    Entry { id: "recommended", is: Recipe::ridge("sentence-blend") },
    Entry { id: QUICK, is: Recipe::ridge("e5-blend") },
    Entry { id: "thorough", is: Recipe::ridge("thorough-blend") },
    Entry { id: "multilingual", is: Recipe::ridge("multilingual-blend") },
    Entry { id: "words", is: Recipe::ridge("tfidf") },
    Entry {
        id: "paper",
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::{self, MethodChoice};

    #[test]
    fn every_recipe_and_blend_is_made_of_things_that_exist() {
        for recipe in RECIPES {
            let method = method::choose(&MethodChoice::recipe(recipe.id)).unwrap();
            assert!(crate::spec::encoders(&method).is_ok());
        }
        assert!(BLENDS.iter().flat_map(|b| b.is.parts).all(|part| model(part.model).is_some()));
    }

    #[test]
    fn every_entry_has_words_of_its_own() {
        let (classifiers, strategies) =
            (CLASSIFIERS.iter().map(|e| e.id), STRATEGIES.iter().map(|e| e.id));
        let ids =
            RECIPES.iter().map(|e| e.id).chain(classifiers).chain(strategies).chain(built_in());
        let mut seen = std::collections::HashSet::new();
        for id in ids.chain(MODELS.iter().map(|model| model.id)) {
            let Words { name, about, term } = words(id);
            assert!([name, about, term].iter().all(|m| m.to_string() != m.id()), "{id}");
            assert!(seen.insert(id), "{id} stands twice");
        }
    }
}
