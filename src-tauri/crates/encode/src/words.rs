//! Splits text into terms: in any script for the app, and as each paper does.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

const PREFIX: usize = 4;

/// The hashes of a text's words and of its pairs of neighbouring words.
///
/// Unicode's word boundaries fall after every character in Chinese, Japanese, Thai and other
/// scripts written without spaces, so there the same rule yields characters and character pairs.
pub(crate) fn terms(text: &str) -> Vec<u64> {
    with_pairs(text, split(&folded(text)))
}

/// Those, and each word's first letters, which "waited" shares with "waiting" and with most misspellings.
pub(crate) fn terms_and_prefixes(text: &str) -> Vec<u64> {
    let folded = folded(text);
    let words = Vec::from_iter(split(&folded));
    let prefix = |word: &&str| {
        let (start, last) = word.char_indices().nth(PREFIX - 1)?;
        Some(xxh3_64_with_seed(&word.as_bytes()[..start + last.len_utf8()], PREFIX as u64))
    };
    let mut terms = with_pairs(text, words.iter().copied());
    terms.extend(words.iter().filter_map(prefix));
    terms
}

fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().map(|c| if c == '’' { '\'' } else { c }).collect::<String>().to_lowercase()
}

fn split(folded: &str) -> impl Iterator<Item = &str> {
    folded.split_word_bounds().filter(|piece| piece.chars().any(carries_meaning))
}

/// The words of `typed` that the app's word counts would find in none of the texts.
pub fn absent_words(typed: &str, texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let words = typed.split(|c: char| c.is_whitespace() || ",;，、".contains(c));
    let mut absent =
        Vec::from_iter(words.map(|word| (word, terms(word))).filter(|(_, own)| !own.is_empty()));
    for text in texts {
        if absent.is_empty() {
            break;
        }
        let all = terms(&text);
        absent.retain(|(_, own)| !own.iter().all(|term| all.contains(term)));
    }
    absent.into_iter().map(|(word, _)| word.into()).collect()
}

/// As scikit-learn splits: runs of two or more letters, digits or underscores.
pub(crate) fn ngrams(text: &str) -> Vec<u64> {
    let lower = text.to_lowercase();
    let runs = lower.split(|c: char| !c.is_alphanumeric() && c != '_');
    with_pairs(text, runs.filter(|run| run.chars().nth(1).is_some()))
}

/// Words of three letters or more, once all else has been taken out of them.
pub(crate) fn letters(text: &str) -> Vec<String> {
    let word = |piece: &str| piece.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    text.split_whitespace().map(word).filter(|word| word.chars().nth(2).is_some()).collect()
}

pub(crate) fn stem(word: &str) -> u64 {
    xxh3_64(porter_stemmer::stem(word).as_bytes())
}

fn with_pairs<'a>(text: &str, words: impl Iterator<Item = &'a str>) -> Vec<u64> {
    let (mut terms, mut previous) = (Vec::with_capacity(text.len() / 2), None);
    for word in words {
        terms.extend(previous.map(|previous| xxh3_64_with_seed(word.as_bytes(), previous)));
        terms.push(*previous.insert(xxh3_64(word.as_bytes())));
    }
    terms
}

/// Letters, digits and emoji, which may be all that a short answer has.
fn carries_meaning(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '\u{2600}'..='\u{27BF}' | '\u{1F300}'..='\u{1FAFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares_a_term(a: &str, b: &str) -> bool {
        terms(a).iter().any(|term| terms(b).contains(term))
    }

    #[test]
    fn case_accent_encoding_width_and_punctuation_make_no_difference() {
        assert_eq!(terms("Café, ISN’T ＯＫ!"), terms("cafe\u{301} isn't ok"));
    }

    #[test]
    fn a_prefix_is_four_letters_and_no_word() {
        let shared = |a, b| {
            terms_and_prefixes(a).iter().filter(|one| terms_and_prefixes(b).contains(one)).count()
        };
        let pairs = [("Waited", "wait"), ("ждали", "ждала"), ("car", "care"), ("wait", "wait")];
        assert_eq!(pairs.map(|(a, b)| shared(a, b)), [1, 1, 0, 2]);
    }

    #[test]
    fn texts_without_spaces_are_still_split() {
        assert!(shares_a_term("服务很好", "这里的服务太慢"));
        assert!(shares_a_term("配送が遅い", "配送は早かった"));
        assert!(shares_a_term("อาหารอร่อยมาก", "อาหารเย็นชืด"));
        assert!(!shares_a_term("服务很好", "食物太差"));
    }

    #[test]
    fn combining_marks_stay_in_their_word_and_emoji_count() {
        assert_eq!(terms("हिन्दी").len(), 1);
        assert!(shares_a_term("👍", "fine 👍"));
    }
}
