//! Exploration-guided active learning (Hu, Delany and Mac Namee 2010): of the quarter of the pool
//! that is least like any labelled document, the densest. It asks nothing of the classifier.

use super::{Candidates, Remembered, Strategy, highest, sample, sample_of_all};

#[derive(Default)]
pub struct Egal {
    /// The cosine from which two documents are neighbours: μ − σ/2 over all pairs.
    threshold: Option<f32>,
    densities: Remembered<f32>,
}

impl Egal {
    /// The sum of each document's cosines to its neighbours.
    fn densities(&mut self, pool: &Candidates<'_>, documents: &[usize]) -> Vec<f32> {
        let all = sample_of_all(pool);
        let others = |document: usize, cosines: &[f32], each: &mut dyn FnMut(f32)| {
            let pairs = all.iter().zip(cosines).filter(|&(&other, _)| other != document);
            pairs.for_each(|(_, &cosine)| each(cosine));
        };
        let threshold = *self.threshold.get_or_insert_with(|| {
            let moments = pool.features.cosines(&all, &all, |document, cosines| {
                let mut sums = [0.0; 2];
                others(document, cosines, &mut |c| {
                    sums = [sums[0] + f64::from(c), sums[1] + f64::from(c * c)]
                });
                sums
            });
            let pairs = (all.len() * all.len().saturating_sub(1)) as f64;
            let [mean, square] =
                [0, 1].map(|m| moments.iter().map(|sums| sums[m]).sum::<f64>() / pairs);
            (mean - (square - mean * mean).max(0.0).sqrt() / 2.0) as f32
        });
        self.densities.of(documents, |new| {
            pool.features.cosines(new, &all, |document, cosines| {
                let mut sum = 0.0;
                others(document, cosines, &mut |c| sum += if c >= threshold { c } else { 0.0 });
                sum
            })
        })
    }
}

impl Strategy for Egal {
    fn pick(&mut self, pool: &Candidates<'_>, count: usize) -> Vec<usize> {
        let (open, labelled) = (sample(pool, pool.documents), sample(pool, pool.labelled));
        let remoteness = pool
            .features
            .cosines(&open, &labelled, |_, cosines| -cosines.iter().copied().fold(-1.0, f32::max));
        let remote = highest(&open, remoteness, pool.seed, open.len().div_ceil(4).max(count));
        highest(&remote, self.densities(pool, &remote), pool.seed, count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Scene, assert_close};

    #[test]
    fn agrees_with_numpy() {
        let scene = Scene::worked();
        let pool = scene.candidates(&[2, 3, 4, 5, 6, 7, 8, 9, 10], &[0, 1]);
        assert_close(
            &Egal::default().densities(&pool, pool.documents),
            &[9.492, 2.713, 9.446, 9.029, 3.405, 7.448, 8.352, 2.824, 8.623],
            1e-3,
        );
        // The least like rows 0 and 1 are 9, 6, 3.
        assert_eq!(Egal::default().pick(&pool, 2), [6, 9]);
    }
}
