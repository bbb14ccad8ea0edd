//! Strategies that score each document by its class probabilities.

use super::{Candidates, Strategy, entropy, highest};
use crate::Task;
use crate::metrics::verdict;

/// The three uncertainty strategies of Schröder, Niekler and Potthast (2022). With two classes
/// they pick alike.
#[derive(Debug, Clone, Copy)]
pub enum Confidence {
    /// The largest `−Σ p·ln p`.
    Entropy,
    /// The smallest margin between the two likeliest classes.
    BreakingTies,
    /// The smallest probability for the likeliest class.
    Least,
}

impl Confidence {
    /// With several classes a document, the two likeliest sets differ in the most doubtful class.
    fn doubt(self, pool: &Candidates<'_>, document: usize) -> f32 {
        let own = pool.probabilities.row(document);
        let surer = || own.iter().map(|&p| p.max(1.0 - p));
        match (self, pool.task) {
            (Self::Entropy, _) => entropy(pool.outcomes(document)),
            (Self::BreakingTies, Task::MultiLabel) => -surer().fold(1.0, f32::min),
            (Self::BreakingTies, _) => -verdict(own).margin,
            (Self::Least, Task::MultiLabel) => -surer().product::<f32>(),
            (Self::Least, _) => -own[verdict(own).best],
        }
    }
}

impl Strategy for Confidence {
    fn pick(&mut self, pool: &Candidates<'_>, count: usize) -> Vec<usize> {
        let doubts = pool.documents.iter().map(|&d| self.doubt(pool, d));
        highest(pool.documents, doubts, pool.seed, count)
    }

    fn needs_probabilities(&self) -> bool {
        true
    }
}

/// Information density (Settles and Craven 2008): entropy times the mean cosine to the
/// unlabelled documents. That mean is the cosine's product with their mean direction.
pub struct Density;

impl Density {
    fn values(pool: &Candidates<'_>) -> Vec<f32> {
        let Candidates { documents, features, .. } = *pool;
        let scales = Vec::from_iter(documents.iter().map(|&d| features.reciprocal_length(d)));
        let mut mean = vec![0.0; features.columns()];
        for (&document, scale) in documents.iter().zip(&scales) {
            features.add_row(document, scale / documents.len() as f32, &mut mean);
        }
        let value = |(&d, scale)| entropy(pool.outcomes(d)) * features.dot_row(d, &mean) * scale;
        documents.iter().zip(scales).map(value).collect()
    }
}

impl Strategy for Density {
    fn pick(&mut self, pool: &Candidates<'_>, count: usize) -> Vec<usize> {
        highest(pool.documents, Self::values(pool), pool.seed, count)
    }

    fn needs_probabilities(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Scene, assert_close};

    #[test]
    fn the_three_disagree_on_three_classes() {
        // Entropy: 1.0397, 0.8628, 1.0805, 0.6390, 1.0490, 0.9503.
        // Margin: .25, .04, .09, .7, 0, .4. Likeliest: .5, .5, .42, .8, .41, .6.
        let scene = Scene::with_probabilities(&[
            [0.5, 0.25, 0.25],
            [0.46, 0.5, 0.04],
            [0.25, 0.33, 0.42],
            [0.8, 0.1, 0.1],
            [0.41, 0.18, 0.41],
            [0.2, 0.2, 0.6],
        ]);
        let pool = scene.candidates(&[0, 1, 2, 3, 4, 5], &[]);
        assert_eq!(Confidence::Entropy.pick(&pool, 4), [2, 4, 0, 5]);
        assert_eq!(Confidence::BreakingTies.pick(&pool, 4), [4, 1, 2, 0]);
        assert_eq!(Confidence::Least.pick(&pool, 2), [4, 2]);
    }

    #[test]
    fn density_agrees_with_scipy_and_scikit_learn() {
        // entropy(p) * cosine_similarity(X).mean(1), over the unlabelled rows.
        let scene = Scene::worked();
        let pool = scene.candidates(&[2, 3, 4, 5, 6, 7, 8, 9, 10], &[0, 1]);
        assert_close(
            &Density::values(&pool),
            &[0.6569, 0.3239, 0.6977, 0.6254, 0.3255, 0.4413, 0.6666, 0.2761, 0.4084],
            1e-4,
        );
        assert_eq!(Density.pick(&pool, 3), [4, 8, 2]);
    }
}
