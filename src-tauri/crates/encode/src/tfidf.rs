//! Word counts, as TF-IDF with rows of unit length: the app's own, and each paper's.
//!
//! A text's lists are made at their full size, since threads that grow them wait for each other in
//! the allocator.

use std::cmp::Reverse;
use std::hash::Hash;
use std::io;

use foldhash::HashMap;
use rayon::prelude::*;
use tagalong_learn::Sparse;

use crate::record::{Reader, Writer};
use crate::words;

/// Texts whose terms are in memory at once.
pub(crate) const CHUNK: usize = 4096;
/// Keeps a model's weights small on any corpus. The terms in most documents stay.
const MAX_TERMS: usize = 1 << 18;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    /// Words and word pairs in any script, seen in two documents, with sublinear counts.
    Own,
    /// The same, and the first four letters of each word.
    Prefixes,
    /// Lu and Mac Namee's: the Porter stems of words seen ten times, in five documents.
    Paper,
    /// Schröder, Niekler and Potthast's: the 50,000 commonest words and word pairs.
    Ngrams,
}

type Terms = Box<dyn Fn(&str) -> Vec<u64> + Send + Sync>;

pub(crate) struct Vocabulary {
    terms: Terms,
    columns: HashMap<u64, u32>,
    /// How many documents each column's term is in.
    documents: Vec<u32>,
}

impl Vocabulary {
    pub fn fit(counting: Counting, texts: &[String]) -> Self {
        match counting {
            Counting::Own => Self::count(Box::new(words::terms), texts, 2, None),
            Counting::Prefixes => Self::count(Box::new(words::terms_and_prefixes), texts, 2, None),
            Counting::Ngrams => Self::count(Box::new(words::ngrams), texts, 1, Some(50_000)),
            Counting::Paper => {
                let common = tally(texts, words::letters).into_iter();
                let common =
                    common.filter(|&(_, (documents, times))| documents >= 5 && times >= 10);
                let stems: HashMap<String, u64> =
                    common.map(|(word, _)| (word.clone(), words::stem(&word))).collect();
                let terms = move |text: &str| {
                    words::letters(text)
                        .iter()
                        .filter_map(|word| stems.get(word))
                        .copied()
                        .collect()
                };
                Self::count(Box::new(terms), texts, 1, None)
            }
        }
    }

    /// The terms that are in `least` documents, and if it is given, among the `commonest`.
    pub fn count(terms: Terms, texts: &[String], least: u32, commonest: Option<usize>) -> Self {
        let mut kept = Vec::from_iter(tally(texts, &terms).into_iter().filter(|t| t.1.0 >= least));
        kept.sort_unstable_by_key(|&(term, (documents, times))| {
            (Reverse(if commonest.is_some() { times } else { documents }), term)
        });
        kept.truncate(commonest.unwrap_or(MAX_TERMS));
        let columns = kept.iter().map(|&(term, _)| term).zip(0..).collect();
        Self { terms, columns, documents: kept.into_iter().map(|(_, seen)| seen.0).collect() }
    }

    pub fn len(&self) -> usize {
        self.documents.len()
    }

    /// The column of each term that the text has, and how often it has it.
    pub fn counts(&self, text: &str) -> Vec<(u32, f32)> {
        let known = |(term, times)| Some((*self.columns.get(&term)?, times as f32));
        let all = counted((self.terms)(text));
        let mut counts = Vec::with_capacity(all.len());
        counts.extend(all.into_iter().filter_map(known));
        counts
    }
}

/// For each term, the documents that it is in and the times that it is seen.
fn tally<T: Hash + Ord + Clone + Send>(
    texts: &[String],
    terms: impl Fn(&str) -> Vec<T> + Sync,
) -> HashMap<T, (u32, u32)> {
    let mut seen: HashMap<T, (u32, u32)> = HashMap::default();
    for chunk in texts.chunks(CHUNK) {
        let counts: Vec<_> = chunk.par_iter().map(|text| counted(terms(text))).collect();
        for (term, times) in counts.into_iter().flatten() {
            let sums = seen.entry(term).or_default();
            *sums = (sums.0 + 1, sums.1.saturating_add(times));
        }
    }
    seen
}

fn counted<T: Ord + Clone>(mut terms: Vec<T>) -> Vec<(T, u32)> {
    terms.sort_unstable();
    let mut counts = Vec::with_capacity(terms.len());
    counts.extend(terms.chunk_by(|a, b| a == b).map(|same| (same[0].clone(), same.len() as u32)));
    counts
}

pub(crate) struct TfIdf {
    vocabulary: Vocabulary,
    idf: Vec<f32>,
    sublinear: bool,
}

impl TfIdf {
    pub fn fit(counting: Counting, texts: &[String]) -> Self {
        Self::new(counting, Vocabulary::fit(counting, texts), texts.len())
    }

    fn new(counting: Counting, vocabulary: Vocabulary, texts: usize) -> Self {
        let idf = |&documents: &u32| ((1 + texts) as f32 / (documents as f32 + 1.0)).ln() + 1.0;
        let idf = vocabulary.documents.iter().map(idf).collect();
        Self { vocabulary, idf, sublinear: matches!(counting, Counting::Own | Counting::Prefixes) }
    }

    pub fn terms(&self) -> usize {
        self.vocabulary.len()
    }

    pub fn write(&self, file: &mut Writer) -> io::Result<()> {
        let mut terms = vec![0; self.terms()];
        self.vocabulary.columns.iter().for_each(|(&term, &column)| terms[column as usize] = term);
        file.array(&terms)?;
        file.array(&self.vocabulary.documents)
    }

    /// As it was fitted to so many `texts`. `None` for the stems, whose terms depend on the corpus.
    pub fn read(counting: Counting, texts: usize, file: &mut Reader) -> Option<Self> {
        let terms = (counting != Counting::Paper).then(|| Vocabulary::fit(counting, &[]).terms)?;
        let columns = file.array::<u64>()?.into_iter().zip(0..).collect();
        Some(Self::new(counting, Vocabulary { terms, columns, documents: file.array()? }, texts))
    }

    pub fn transform(&self, texts: &[String]) -> Sparse {
        let mut block = Sparse::new(self.vocabulary.len());
        for chunk in texts.chunks(CHUNK) {
            let rows: Vec<_> = chunk.par_iter().map(|text| self.row(text)).collect();
            rows.into_iter().for_each(|row| block.push(row));
        }
        block
    }

    fn row(&self, text: &str) -> Vec<(u32, f32)> {
        let mut row = self.vocabulary.counts(text);
        for (column, value) in &mut row {
            *value =
                if self.sublinear { 1.0 + value.ln() } else { *value } * self.idf[*column as usize];
        }
        let length = row.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
        row.iter_mut().for_each(|(_, value)| *value /= length);
        row
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_cosines(
        counting: Counting,
        texts: &[&str],
        columns: usize,
        cosines: &[(usize, usize, f32)],
    ) {
        let texts = Vec::from_iter(texts.iter().map(|&text| text.to_owned()));
        let block = TfIdf::fit(counting, &texts).transform(&texts);
        assert_eq!(block.columns(), columns);
        for &(a, b, expected) in cosines {
            let shared = |&(column, value): &(u32, f32)| {
                Some(value * block.row(b).iter().find(|other| other.0 == column)?.1)
            };
            let cosine: f32 = block.row(a).iter().filter_map(shared).sum();
            assert!((cosine - expected).abs() < 1e-4, "rows {a} and {b}: {cosine}");
        }
    }

    #[test]
    fn our_own_agrees_with_scikit_learn() {
        // TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
        let texts = ["the cat sat on the mat", "the cat ate", "dogs sat on the sofa", "dogs bark"];
        let cosines =
            [(0, 0, 1.0), (0, 1, 0.67986), (0, 2, 0.76548), (1, 2, 0.16913), (2, 3, 0.4205)];
        assert_cosines(Counting::Own, &texts, 8, &cosines);
    }

    #[test]
    fn the_second_papers_agrees_with_scikit_learn() {
        // TfidfVectorizer(ngram_range=(1, 2), max_features=50000)
        let texts = [
            "The cat sat on the mat, a cat's mat",
            "the cat ate 10 fish_cakes",
            "Dogs sat on the sofa",
            "dogs bark",
        ];
        assert_cosines(
            Counting::Ngrams,
            &texts,
            24,
            &[(0, 1, 0.24829), (0, 2, 0.33146), (2, 3, 0.15040)],
        );
    }

    #[test]
    fn the_first_papers_keeps_the_stems_of_common_words() {
        // TfidfVectorizer() on "connect" three times, "connect poni poni" and "poni connect".
        let [first, second] =
            ["Connect connect it's connected", "connected ponies, po-nies! an an 42 rare"];
        let texts = [&[first; 5][..], &[second; 5], &["ponies connect"]].concat();
        assert_cosines(Counting::Paper, &texts, 2, &[(0, 5, 0.30899), (5, 10, 0.96585)]);
    }

    #[test]
    fn a_text_of_unknown_words_is_an_empty_row() {
        let fitted = TfIdf::fit(Counting::Own, &["red apple".into(), "red car".into()]);
        assert_eq!(fitted.transform(&["blue sky".into()]).row(0), []);
    }
}
