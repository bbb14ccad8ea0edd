//! The recipe that Set-up starts with, and why if it is not the usual one.

use serde::Serialize;
use tagalong_pipeline::catalogue::QUICK;
use tagalong_study::Task;
use ts_rs::TS;
use whatlang::Lang;

/// Short texts are joined to about this many bytes, since a few words show no language.
const PASSAGE: usize = 300;
/// An English model is a poor choice once this share of the passages is in other languages.
const FOREIGN: f64 = 0.2;
/// Encoding for longer than this would outlast most people's labelling.
const TOO_LONG: f64 = 3600.0;
/// Until then, a second model is worth the wait.
const SOON: f64 = 1200.0;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Suggestion {
    pub recipe: String,
    /// The commonest language besides English, if there is much that is not English.
    language: Option<String>,
    /// How long the usual model would take to read the corpus, if that is too long.
    seconds: Option<f64>,
}

impl Suggestion {
    pub fn fixed(recipe: &str) -> Self {
        Self { recipe: recipe.into(), language: None, seconds: None }
    }

    /// `seconds` forecasts a recipe's encoding.
    pub fn new<Class>(
        sample: &[String],
        task: &Task<Class>,
        seconds: impl Fn(&str) -> Option<f64>,
    ) -> Self {
        let language = foreign_language(sample).map(String::from);
        let recipes = match (&language, task) {
            (Some(_), _) => &[("multilingual", TOO_LONG)][..],
            (None, Task::Search { .. }) => &[(QUICK, TOO_LONG)],
            (None, _) => &[("recommended", SOON), (QUICK, TOO_LONG)],
        };
        let too_long = |&(recipe, most): &(&str, f64)| seconds(recipe).filter(|&own| own > most);
        let recipe =
            recipes.iter().find(|one| too_long(one).is_none()).map_or("words", |one| one.0);
        Self { recipe: recipe.into(), language, seconds: too_long(&recipes[0]) }
    }
}

fn foreign_language(sample: &[String]) -> Option<&'static str> {
    let mut passages = vec![String::new()];
    for text in sample {
        match passages.last_mut().filter(|passage| passage.len() < PASSAGE) {
            Some(passage) => passage.extend([" ", text]),
            None => passages.push(text.chars().take(4 * PASSAGE).collect()),
        }
    }
    let detected = passages.iter().filter_map(|passage| whatlang::detect(passage));
    let languages =
        Vec::from_iter(detected.filter(|info| info.is_reliable()).map(|info| info.lang()));
    let foreign = Vec::from_iter(languages.iter().filter(|&&language| language != Lang::Eng));
    let commonest =
        foreign.iter().max_by_key(|&one| foreign.iter().filter(|&l| l == one).count())?;
    (foreign.len() as f64 > FOREIGN * passages.len() as f64).then(|| commonest.eng_name())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: [&str; 3] = ["The parcel came late", "I cannot log in to my account", "ok"];
    const GERMAN: [&str; 3] = ["Das Paket kam zu spät", "Ich kann mich nicht anmelden", "gut"];

    fn suggest(texts: &[&str], seconds: f64) -> (String, Option<String>) {
        let sample = Vec::from_iter(texts.iter().cycle().take(400).map(|&text| text.into()));
        let found = Suggestion::new(&sample, &Task::<()>::SingleLabel, |_| Some(seconds));
        (found.recipe, found.language)
    }

    #[test]
    fn short_answers_show_their_language_in_any_script() {
        assert_eq!(suggest(&ENGLISH, 60.0), ("recommended".into(), None));
        assert_eq!(suggest(&GERMAN, 60.0), ("multilingual".into(), Some("German".into())));
        assert_eq!(suggest(&["服务很好", "食物太差"], 60.0).0, "multilingual");
        assert_eq!(suggest(&["12", "?", ""], 60.0).0, "recommended");
    }

    #[test]
    fn a_large_minority_counts_and_a_stray_answer_does_not() {
        let mixed = |german: usize| [ENGLISH.repeat(100 - german), GERMAN.repeat(german)].concat();
        assert_eq!(suggest(&mixed(40), 60.0).0, "multilingual");
        assert_eq!(suggest(&mixed(3), 60.0).0, "recommended");
    }

    #[test]
    fn a_long_encoding_gives_one_model_and_hours_of_it_word_counts() {
        assert_eq!(
            [1500.0, 9000.0].map(|seconds| suggest(&ENGLISH, seconds).0),
            ["quick", "words"]
        );
        assert_eq!(suggest(&GERMAN, 9000.0), ("words".into(), Some("German".into())));
    }
}
