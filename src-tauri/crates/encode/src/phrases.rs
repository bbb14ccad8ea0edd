//! The words and phrases that set each of a corpus's themes apart from the others.

use std::collections::HashSet;

use foldhash::HashMap;
use rayon::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

const LONGEST: usize = 4;
/// Of a long text, only this many words are looked at.
const MOST_WORDS: usize = 300;
const MOST_KEPT: usize = 30;

#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    pub text: String,
    /// The share of the theme's texts that have it, and the share of those that have it which are the theme's.
    pub coverage: f32,
    pub precision: f32,
}

/// For each theme's texts, the most telling first. A phrase is a whole short clause, or else neither
/// begins nor ends with a stop word.
pub fn telling_phrases(themes: &[Vec<&str>]) -> Vec<Vec<Phrase>> {
    let stops = stop_words(themes);
    let count = |texts: &Vec<&str>| {
        let mut counts = HashMap::<String, (u32, String)>::default();
        for text in texts {
            for shown in phrases_in(text, &stops) {
                let own = counts.entry(shown.to_lowercase()).or_insert_with(|| (0, shown.clone()));
                own.0 += 1;
                // It keeps its capitals only if it always has them.
                if own.1 != shown {
                    own.1 = shown.to_lowercase();
                }
            }
        }
        counts
    };
    let counts: Vec<_> = themes.par_iter().map(count).collect();
    let all: usize = themes.iter().map(Vec::len).sum();
    let best = |(own, texts): (&HashMap<String, (u32, String)>, &Vec<&str>)| {
        let scored = |(key, (times, text)): (&String, &(u32, String))| {
            let everywhere: u32 = counts.iter().filter_map(|other| Some(other.get(key)?.0)).sum();
            let (coverage, precision) =
                (*times as f32 / texts.len() as f32, *times as f32 / everywhere as f32);
            // Its term of the divergence from the whole corpus. Longer phrases are rarer, and read better.
            let lift = (coverage * all as f32 / everywhere as f32).ln().max(1e-3);
            let score = coverage * lift * if key.contains(' ') { 3.0 } else { 1.0 };
            (score, Phrase { text: text.clone(), coverage, precision })
        };
        let fewest = own.values().map(|(times, _)| *times).max().unwrap_or(0).min(2);
        let mut found =
            Vec::from_iter(own.iter().filter(|(_, (times, _))| *times >= fewest).map(scored));
        found.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.text.cmp(&b.1.text)));
        found.into_iter().take(MOST_KEPT).map(|(_, phrase)| phrase).collect()
    };
    counts.iter().zip(themes).map(best).collect()
}

/// Those of the language that has most of its list in the texts.
fn stop_words(themes: &[Vec<&str>]) -> HashSet<&'static str> {
    let sample = themes.iter().flat_map(|texts| texts.iter().take(20));
    let words = Vec::from_iter(
        sample.flat_map(|text| text.unicode_words().take(MOST_WORDS)).map(str::to_lowercase),
    );
    // Hinglish's list holds nearly all of English's, and many words that carry meaning.
    let lists = stop_words::available_languages()
        .iter()
        .filter(|code| code.len() == 2)
        .filter_map(stop_words::lookup);
    let lists = lists.map(|list| HashSet::from_iter(list.iter().copied()));
    lists
        .max_by_key(|list| words.iter().filter(|word| list.contains(word.as_str())).count())
        .unwrap_or_default()
}

fn phrases_in(text: &str, stops: &HashSet<&str>) -> HashSet<String> {
    let text = text.replace('’', "'");
    let mut clauses = vec![Vec::new()];
    // Mentions and links are no one's words.
    let is_word = |piece: &&str| !piece.starts_with('@') && !piece.contains("://");
    for piece in
        text.split_whitespace().filter(is_word).take(MOST_WORDS).flat_map(str::split_word_bounds)
    {
        match clauses.last_mut().filter(|_| piece.starts_with(char::is_alphabetic)) {
            Some(clause) if piece.len() <= 4 && piece.chars().all(char::is_uppercase) => {
                clause.push(piece.to_owned())
            }
            Some(clause) => clause.push(piece.to_lowercase()),
            None if piece == "-" => {}
            None => clauses.push(Vec::new()),
        }
    }
    let is_stop = |word: &String| {
        word.len() < 2 || word.contains('\'') || stops.contains(&*word.to_lowercase())
    };
    let mut found = HashSet::new();
    for clause in clauses.iter().filter(|clause| !clause.iter().all(is_stop)) {
        let runs = (1..=LONGEST).flat_map(|length| clause.windows(length));
        let stands = |run: &&[String]| {
            run.len() == clause.len() || !(is_stop(&run[0]) || is_stop(&run[run.len() - 1]))
        };
        // Scripts without spaces are split into characters, which go together again without any.
        let is_spaced = clause.iter().any(|word| word.chars().nth(1).is_some() || word.is_ascii());
        found.extend(runs.filter(stands).map(|run| run.join(if is_spaced { " " } else { "" })));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_told_by_what_it_alone_keeps_saying() {
        let themes = [
            vec![
                "@Shop the waiting time at the GP was bad",
                "Waiting time, and the GP too",
                "It is the waiting time",
            ],
            vec!["Der Bus war bad", "The car park was bad", "No room in the car park"],
        ];
        let found = telling_phrases(&themes);
        let texts = Vec::from_iter(found[0].iter().map(|one| &*one.text));
        assert_eq!(texts, ["waiting time", "time", "waiting", "GP"]);
        assert_eq!((&*found[1][0].text, found[1][0].precision), ("car park", 1.0));
    }
}
