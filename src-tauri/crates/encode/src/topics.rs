//! Latent Dirichlet allocation by batch variational Bayes (Blei, Ng and Jordan 2003), with
//! scikit-learn's defaults. A text's vector is its share of each topic.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rand_distr::{Distribution, StandardNormal};
use rayon::prelude::*;
use statrs::function::gamma::digamma;
use tagalong_learn::Matrix;

use crate::tfidf::{CHUNK, Counting, Vocabulary};

const TOPICS: usize = 300;
const PASSES: usize = 10;
/// The topics are learnt from at most this many texts, spread evenly through the corpus.
const MOST_TEXTS: usize = 10_000;
const MOST_STEPS: usize = 100;
/// On the mean change in a text's γ.
const TOLERANCE: f32 = 1e-3;
/// A topic whose weight in a text falls this far below the best cannot come back.
const NEGLIGIBLE: f32 = 1e-20;

pub(crate) struct Topics {
    vocabulary: Vocabulary,
    /// exp E[log β]: a row for each word, and a column for each topic.
    beta: Matrix,
}

/// One text's posterior.
struct Mixture {
    gamma: Vec<f32>,
    /// exp E[log θ], up to a factor, for the topics that still count.
    weights: Vec<(usize, f32)>,
}

impl Topics {
    pub fn fit(texts: &[String]) -> Self {
        let step = texts.len().div_ceil(MOST_TEXTS).max(1);
        let sample = Vec::from_iter(texts.iter().step_by(step).cloned());
        Self::learn(Vocabulary::fit(Counting::Paper, &sample), &sample, TOPICS, PASSES)
    }

    fn learn(vocabulary: Vocabulary, texts: &[String], topics: usize, passes: usize) -> Self {
        let bags: Vec<_> = texts.par_iter().map(|text| vocabulary.counts(text)).collect();
        let (words, mut rng) = (vocabulary.len(), ChaCha8Rng::seed_from_u64(0));
        let start = |_, _| 1.0 + 0.1 * Distribution::<f32>::sample(&StandardNormal, &mut rng);
        let mut model = Self { beta: expected(&Matrix::from_fn(words, topics, start)), vocabulary };
        for _ in 0..passes {
            let mut lambda = Matrix::from_fn(words, topics, |_, _| model.prior());
            let mixtures: Vec<_> = bags.par_iter().map(|bag| model.infer(bag)).collect();
            for (bag, mixture) in bags.iter().zip(mixtures) {
                for &(word, count) in bag {
                    model.share_out(word, count, &mixture.weights, lambda.row_mut(word as usize));
                }
            }
            model.beta = expected(&lambda);
        }
        model
    }

    pub fn transform(&self, texts: &[String]) -> Matrix {
        let shares = |text: &String| {
            let gamma = self.infer(&self.vocabulary.counts(text)).gamma;
            let total: f32 = gamma.iter().sum();
            gamma.into_iter().map(move |gamma| gamma / total)
        };
        let mut values = Vec::with_capacity(texts.len() * self.beta.columns());
        texts
            .chunks(CHUNK)
            .for_each(|some| values.par_extend(some.par_iter().flat_map_iter(shares)));
        Matrix::new(texts.len(), self.beta.columns(), values)
    }

    /// Of both Dirichlet distributions.
    fn prior(&self) -> f32 {
        1.0 / self.beta.columns() as f32
    }

    /// Adds a word's count to the topics' sums, each in proportion to its weight times β.
    fn share_out(&self, word: u32, count: f32, weights: &[(usize, f32)], sums: &mut [f32]) {
        let beta = self.beta.row(word as usize);
        let total: f32 = weights.iter().map(|&(topic, weight)| weight * beta[topic]).sum();
        let factor = count / (total + 1e-30);
        weights.iter().for_each(|&(topic, weight)| sums[topic] += weight * beta[topic] * factor);
    }

    fn infer(&self, bag: &[(u32, f32)]) -> Mixture {
        let topics = self.beta.columns();
        let (mut gamma, mut weights) =
            (vec![1.0; topics], Vec::from_iter((0..topics).map(|t| (t, 1.0))));
        for _ in 0..MOST_STEPS {
            let mut next = vec![self.prior(); topics];
            bag.iter().for_each(|&(word, count)| self.share_out(word, count, &weights, &mut next));
            let change: f32 = gamma.iter().zip(&next).map(|(old, new)| (old - new).abs()).sum();
            gamma = next;
            // Relative to the best, since a short text's weights would otherwise all underflow.
            let best = digamma(gamma.iter().copied().fold(0.0, f32::max).into());
            weights.retain_mut(|(topic, weight)| {
                *weight = (digamma(gamma[*topic].into()) - best).exp() as f32;
                *weight > NEGLIGIBLE
            });
            if change < TOLERANCE * topics as f32 {
                break;
            }
        }
        Mixture { gamma, weights }
    }
}

/// exp E[log β] for each column's Dirichlet distribution.
fn expected(lambda: &Matrix) -> Matrix {
    let at = |word: usize, topic: usize| f64::from(lambda.row(word)[topic]);
    let total = |topic| digamma((0..lambda.rows()).map(|word| at(word, topic)).sum());
    let totals = Vec::from_iter((0..lambda.columns()).map(total));
    Matrix::from_fn(lambda.rows(), lambda.columns(), |word, topic| {
        (digamma(at(word, topic)) - totals[topic]).exp() as f32
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_scikit_learn() {
        // LatentDirichletAllocation(2, max_iter=200) on the counts of words in two texts or more.
        let texts = [
            "cat, dog, cat, mouse",
            "dog, mouse, dog, cat",
            "bank, loan, rate, bank",
            "rate, loan, loan",
            "cat, bank, rate, mouse, mouse",
        ]
        .map(String::from);
        let stems = |text: &str| text.split(", ").map(crate::words::stem).collect();
        let words = Vocabulary::count(Box::new(stems), &texts, 2, None);
        let shares = Topics::learn(words, &texts, 2, 200).transform(&texts);
        let animals = usize::from(shares.row(0)[1] > 0.5);
        for (row, expected) in [0.8984, 0.8984, 0.1016, 0.1267, 0.5950].into_iter().enumerate() {
            assert!((shares.row(row)[animals] - expected).abs() < 2e-3, "{:?}", shares.row(row));
        }
    }

    #[test]
    fn a_corpus_too_small_for_any_word_has_even_shares() {
        let texts = ["a few words".to_owned()];
        assert!(
            Topics::fit(&texts)
                .transform(&texts)
                .values()
                .iter()
                .all(|&s| (s * 300.0 - 1.0).abs() < 1e-4)
        );
    }
}
