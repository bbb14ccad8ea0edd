//! A record, less whatever differs from one database to another.

use std::hash::{DefaultHasher, Hash, Hasher};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Citation;
use crate::pattern::pattern;

/// Records are judged if they share so many letters at the start or the end of a title.
const KEY_LETTERS: usize = 24;
const FEWEST_IN_ABSTRACT: usize = 20;
const GREEK: [(char, &str); 6] =
    [('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"), ('κ', "kappa"), ('ß', "ss")];
const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
const SMALL_WORDS: [&str; 16] = [
    "the", "of", "and", "for", "in", "on", "a", "de", "des", "la", "et", "fur", "und", "der", "di",
    "e",
];

pattern!(MARKUP = r"</?[a-zA-Z]+>|&[a-z]+;");
// Ovid adds "[Russian]" or "[Review] [45 refs]".
pattern!(REMARKS = r"([.?\]] ?\[[^\[\]]{1,40}\])+\.?$");
pattern!(
    NOTICE = r"(?i)^\W*(erratum|errata|corrigendum|(author |publisher )?correction( to\b| for\b|:|\.|$)|retraction|addendum|comment(ary)? on|reply|response to|re:|letter (by|regarding|to)|expression of concern)|[(\[:.-] ?(erratum|corrigendum|correction|retraction|(authors?['’]?s? )?(reply|response))\W*$|\(vol\.? \d+,? p"
);
pattern!(NOTICE_TYPE = r"(?i)erratum|correction|retraction");
pattern!(MEETING = r"(?i)suppl|meeting|abstract|\bconference:");
pattern!(JOURNAL_END = r"\. Conference\b|[(\[=]| : ");
pattern!(NUMBER = r"\d+");
// A spreadsheet takes the pages 1-10 for the first of October.
pattern!(DATE = r"(?i)jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|^\d+[/.]\d+[/.]\d+$");

pub(super) struct Profile {
    /// Its letters and digits.
    pub title: String,
    /// These three are sorted sets of hashes.
    pub trigrams: Vec<u32>,
    pub names: Vec<u32>,
    pub summary: Vec<u32>,
    /// Those in the title, sorted, which tell part 1 from part II.
    pub numbers: Vec<u32>,
    pub year: Option<u32>,
    pub journal: Vec<String>,
    pub volume: Option<u32>,
    pub issue: Option<u32>,
    pub page: Option<u32>,
    pub doi: Option<String>,
    pub pmid: Option<u32>,
    /// Such as an erratum or a reply, which has much the same title as its paper.
    pub is_notice: bool,
    pub is_from_meeting: bool,
    pub fullness: (bool, usize, usize),
    pub keys: Vec<u64>,
}

impl Profile {
    pub fn of(citation: &Citation) -> Self {
        let Citation { title, summary, authors, journal, volume, issue, pages, types, .. } =
            citation;
        let in_digits = |word: String| {
            ROMAN.iter().position(|own| *own == word).map_or(word, |at| (at + 1).to_string())
        };
        let words_of_title = words(&REMARKS.replace(title, "")).into_iter().map(in_digits);
        let words_of_title = Vec::from_iter(words_of_title);
        let (letters, summary) = (Vec::from_iter(words_of_title.concat().chars()), words(summary));
        let numbers = words_of_title.iter().flat_map(|word| numbers(word));
        // Initials are left out, since they are spaced in so many ways.
        let is_name = |word: &&str| word.len() > 3 || word.chars().skip(1).any(char::is_lowercase);
        let names = authors.split(|c: char| !c.is_alphabetic() && !is_combining_mark(c));
        let names = Vec::from_iter(names.filter(is_name).flat_map(words));
        let mut name_of_journal = words(JOURNAL_END.split(journal).next().unwrap_or_default());
        name_of_journal.retain(|word| !SMALL_WORDS.contains(&&**word));
        let first = |text: &str| self::numbers(text).next();

        let mut profile = Self {
            title: String::from_iter(&letters),
            trigrams: set(letters.windows(3)),
            names: set(names
                .iter()
                .filter(|name| !["et", "al", "anonymous"].contains(&name.as_str()))),
            summary: set(summary.windows(2).filter(|_| summary.len() >= FEWEST_IN_ABSTRACT)),
            numbers: sorted(numbers.collect()),
            year: first(&citation.year),
            journal: name_of_journal,
            volume: first(volume),
            issue: first(issue),
            page: first(pages).filter(|_| !DATE.is_match(pages)),
            doi: Some(citation.doi.to_lowercase()).filter(|doi| !doi.is_empty()),
            pmid: first(&citation.pmid),
            is_notice: NOTICE.is_match(title) || NOTICE_TYPE.is_match(types),
            is_from_meeting: [journal, volume, issue, types]
                .iter()
                .any(|own| MEETING.is_match(own))
                || pages.starts_with(['S', 'A']),
            fullness: citation.fullness(),
            keys: Vec::new(),
        };
        let ends = letters.len().min(KEY_LETTERS);
        let keys = [
            profile.doi.as_ref().map(hash),
            profile.pmid.map(hash),
            (ends > 0).then(|| hash(("start", &letters[..ends]))),
            (ends > 0).then(|| hash(("end", &letters[letters.len() - ends..]))),
            profile.page.zip(profile.volume).map(|place| hash((place, profile.year))),
            profile.year.zip(names.first()).map(|first| hash((first, names.get(1)))),
            summary.get(5..FEWEST_IN_ABSTRACT).map(hash),
        ];
        profile.keys.extend(keys.into_iter().flatten());
        profile
    }
}

/// In lower case, without accents or markup.
fn words(text: &str) -> Vec<String> {
    let mut plain = String::with_capacity(text.len());
    let letters = MARKUP.replace_all(text, "").to_lowercase();
    for letter in letters.nfkd().filter(|&c| !is_combining_mark(c)) {
        match GREEK.iter().find(|(own, _)| *own == letter) {
            Some((_, spelled)) => plain.push_str(spelled),
            None => plain.push(if letter.is_alphanumeric() { letter } else { ' ' }),
        }
    }
    plain.split_whitespace().map(String::from).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    NUMBER.find_iter(text).filter_map(|found| found.as_str().parse().ok())
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn set(items: impl Iterator<Item = impl Hash>) -> Vec<u32> {
    sorted(items.map(|item| hash(item) as u32).collect())
}

fn sorted(mut values: Vec<u32>) -> Vec<u32> {
    values.sort_unstable();
    values.dedup();
    values
}
