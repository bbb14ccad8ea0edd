//! Joins transformer vectors and word counts into the learner's features. What is fitted to one
//! corpus can be applied to new texts.

use std::io;

use tagalong_learn::{Block, Features, Matrix};

use crate::record::{Reader, Writer};
use crate::tfidf::{Counting, TfIdf};
use crate::topics::Topics;

/// A block that is learnt from the corpus's own words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Words {
    Counts(Counting),
    Topics,
}

enum FittedWords {
    Counts(TfIdf),
    Topics(Topics),
}

/// Each block's share of the kernel.
#[derive(Debug, Clone, PartialEq)]
pub struct Weights {
    /// One for each matrix of vectors.
    pub vectors: Vec<f32>,
    pub words: Option<(Words, f32)>,
    /// Standardise each dimension of the vectors over the corpus, then give rows unit length.
    pub standardise: bool,
}

impl Weights {
    pub fn words_only(words: Words) -> Self {
        Self { vectors: Vec::new(), words: Some((words, 1.0)), standardise: false }
    }
}

impl Words {
    pub const OWN: Self = Self::Counts(Counting::Own);
}

pub struct Fitted {
    vectors: Vec<(Option<Standardiser>, f32)>,
    words: Option<(FittedWords, f32)>,
}

impl Fitted {
    /// Each matrix of `vectors` has a row for each text.
    pub fn new(weights: &Weights, texts: &[String], vectors: &[Matrix]) -> Self {
        let fit =
            |(matrix, &weight)| (weights.standardise.then(|| Standardiser::fit(matrix)), weight);
        Self {
            vectors: vectors.iter().zip(&weights.vectors).map(fit).collect(),
            words: weights.words.map(|(words, weight)| match words {
                Words::Counts(counting) => {
                    (FittedWords::Counts(TfIdf::fit(counting, texts)), weight)
                }
                Words::Topics => (FittedWords::Topics(Topics::fit(texts)), weight),
            }),
        }
    }

    pub fn transform(&self, texts: &[String], vectors: Vec<Matrix>) -> Features {
        let mut blocks = Vec::new();
        for (mut matrix, (standardiser, weight)) in vectors.into_iter().zip(&self.vectors) {
            if let Some(standardiser) = standardiser {
                (0..matrix.rows()).for_each(|row| standardiser.apply(matrix.row_mut(row)));
            }
            blocks.push(Block::Dense(matrix).weighted(*weight));
        }
        if let Some((words, weight)) = &self.words {
            let block = match words {
                FittedWords::Counts(counts) => Block::Sparse(counts.transform(texts)),
                FittedWords::Topics(topics) => Block::Dense(topics.transform(texts)),
            };
            blocks.push(block.weighted(*weight));
        }
        Features::new(blocks)
    }

    /// Those of the blocks that are standardised.
    pub(crate) fn widths(&self) -> impl Iterator<Item = usize> {
        self.vectors.iter().filter_map(|(standardiser, _)| Some(standardiser.as_ref()?.0.len()))
    }

    pub(crate) fn terms(&self) -> usize {
        if let Some((FittedWords::Counts(counts), _)) = &self.words { counts.terms() } else { 0 }
    }

    pub(crate) fn write(&self, file: &mut Writer) -> io::Result<()> {
        for (standardiser, _) in &self.vectors {
            file.array(&standardiser.as_ref().ok_or(io::ErrorKind::Unsupported)?.0)?;
        }
        match &self.words {
            Some((FittedWords::Counts(counts), _)) => counts.write(file),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    pub(crate) fn read(weights: &Weights, texts: usize, file: &mut Reader) -> Option<Self> {
        let Some((Words::Counts(counting), share)) = weights.words else { return None };
        let block = |&weight| Some((Some(Standardiser(file.array()?)), weight));
        let vectors = weights.vectors.iter().map(block).collect::<Option<_>>()?;
        let counts = FittedWords::Counts(TfIdf::read(counting, texts, file)?);
        Some(Self { vectors, words: Some((counts, share)) })
    }
}

/// Each dimension's mean and the reciprocal of its standard deviation.
struct Standardiser(Vec<[f32; 2]>);

impl Standardiser {
    fn fit(matrix: &Matrix) -> Self {
        let mut sums = vec![(0.0, 0.0); matrix.columns()];
        for row in 0..matrix.rows() {
            for ((sum, squares), &value) in sums.iter_mut().zip(matrix.row(row)) {
                *sum += f64::from(value);
                *squares += f64::from(value).powi(2);
            }
        }
        let rows = matrix.rows() as f64;
        let moments = |(sum, squares): (f64, f64)| {
            let variance = squares / rows - (sum / rows).powi(2);
            [(sum / rows) as f32, if variance > 1e-12 { variance.powf(-0.5) as f32 } else { 0.0 }]
        };
        Self(sums.into_iter().map(moments).collect())
    }

    fn apply(&self, row: &mut [f32]) {
        row.iter_mut()
            .zip(&self.0)
            .for_each(|(value, [mean, scale])| *value = (*value - mean) * scale);
        let length = row.iter().map(|value| value * value).sum::<f32>().sqrt().max(1e-12);
        row.iter_mut().for_each(|value| *value /= length);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_standardised_and_take_their_share_of_the_kernel() {
        let texts = ["red apple", "red car"].map(String::from);
        let vectors =
            vec![Matrix::from_fn(2, 3, |r, c| [[1.0, 50.0, 7.0], [3.0, 10.0, 7.0]][r][c])];
        let weights =
            Weights { vectors: vec![0.72], words: Some((Words::OWN, 0.25)), standardise: true };
        let features = Fitted::new(&weights, &texts, &vectors).transform(&texts, vectors);
        let mut first = Vec::new();
        features.visit_row(0, |_, value| first.push((value * 1e4).round() / 1e4));
        assert_eq!(first, [-0.6, 0.6, 0.0, 0.5]);
    }
}
