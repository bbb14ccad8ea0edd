//! Word counts: TF-IDF of words and word pairs, with sublinear counts and rows of unit length.

use foldhash::HashMap;
use rayon::prelude::*;
use tagalong_learn::Sparse;

use crate::words::terms;

const MIN_DOCUMENTS: u32 = 2;
/// Keeps a model's weights small on any corpus. The commonest terms stay.
const MAX_TERMS: usize = 1 << 18;
/// Texts whose terms are in memory at once.
const CHUNK: usize = 4096;

pub(crate) struct TfIdf {
    /// Each term's column and inverse document frequency.
    vocabulary: HashMap<u64, (u32, f32)>,
}

impl TfIdf {
    pub fn fit(texts: &[String]) -> Self {
        let mut documents: HashMap<u64, u32> = HashMap::default();
        for chunk in texts.chunks(CHUNK) {
            let counted: Vec<_> = chunk.par_iter().map(|text| counts(text)).collect();
            for (term, _) in counted.into_iter().flatten() {
                *documents.entry(term).or_default() += 1;
            }
        }
        let mut kept: Vec<_> = documents.into_iter().filter(|&(_, n)| n >= MIN_DOCUMENTS).collect();
        kept.sort_unstable_by_key(|&(term, documents)| (std::cmp::Reverse(documents), term));
        kept.truncate(MAX_TERMS);
        let idf = |documents: u32| ((1 + texts.len()) as f32 / (1 + documents) as f32).ln() + 1.0;
        let columns = kept.into_iter().zip(0..);
        Self { vocabulary: columns.map(|((term, n), column)| (term, (column, idf(n)))).collect() }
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
        let weigh = |(term, count): (u64, usize)| {
            let &(column, idf) = self.vocabulary.get(&term)?;
            Some((column, (1.0 + (count as f32).ln()) * idf))
        };
        let mut row: Vec<_> = counts(text).into_iter().filter_map(weigh).collect();
        let length = row.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
        row.iter_mut().for_each(|(_, value)| *value /= length);
        row
    }
}

fn counts(text: &str) -> Vec<(u64, usize)> {
    let mut terms = terms(text);
    terms.sort_unstable();
    terms.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cosines_agree_with_scikit_learn() {
        // TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
        let texts = ["the cat sat on the mat", "the cat ate", "dogs sat on the sofa", "dogs bark"]
            .map(String::from);
        let block = TfIdf::fit(&texts).transform(&texts);
        assert_eq!(block.columns(), 8);
        for (a, b, expected) in
            [(0, 0, 1.0), (0, 1, 0.67986), (0, 2, 0.76548), (1, 2, 0.16913), (2, 3, 0.4205)]
        {
            let shared = |&(column, value): &(u32, f32)| {
                Some(value * block.row(b).iter().find(|other| other.0 == column)?.1)
            };
            let cosine: f32 = block.row(a).iter().filter_map(shared).sum();
            assert!((cosine - expected).abs() < 1e-4, "rows {a} and {b}: {cosine}");
        }
    }

    #[test]
    fn a_text_of_unknown_words_is_an_empty_row() {
        let fitted = TfIdf::fit(&["red apple".into(), "red car".into()]);
        assert_eq!(fitted.transform(&["blue sky".into()]).row(0), []);
    }
}
