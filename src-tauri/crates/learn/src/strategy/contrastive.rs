//! Contrastive active learning (Margatina et al. 2021), as Schröder, Niekler and Potthast run it:
//! the largest mean KL(neighbour ‖ document) over the nearest documents, labelled or not.

use super::{Candidates, Remembered, Strategy, highest, sample, sample_of_all};

const NEIGHBOURS: usize = 10;

#[derive(Default)]
pub struct Contrastive {
    neighbours: Remembered<Vec<usize>>,
}

impl Contrastive {
    fn contrasts(&mut self, pool: &Candidates<'_>, documents: &[usize]) -> Vec<f32> {
        let neighbours = self.neighbours.of(documents, |new| {
            let all = sample_of_all(pool);
            pool.features.cosines(new, &all, |document, cosines| {
                let mut others =
                    Vec::from_iter(cosines.iter().zip(&all).filter(|o| *o.1 != document));
                if others.len() > NEIGHBOURS {
                    others.select_nth_unstable_by(NEIGHBOURS, |a, b| {
                        b.0.total_cmp(a.0).then(a.1.cmp(b.1))
                    });
                }
                others.iter().take(NEIGHBOURS).map(|other| *other.1).collect()
            })
        });
        let contrast = |(&document, near): (&usize, Vec<usize>)| {
            let terms =
                near.iter().flat_map(|&other| pool.outcomes(other).zip(pool.outcomes(document)));
            terms.map(|(p, q)| p * (p.max(1e-12) / q.max(1e-12)).ln()).sum::<f32>()
                / near.len() as f32
        };
        documents.iter().zip(neighbours).map(contrast).collect()
    }
}

impl Strategy for Contrastive {
    fn pick(&mut self, pool: &Candidates<'_>, count: usize) -> Vec<usize> {
        let documents = sample(pool, pool.documents);
        highest(&documents, self.contrasts(pool, &documents), pool.seed, count)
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
    fn agrees_with_scipy_and_scikit_learn() {
        // NearestNeighbors(10, metric="cosine"), then the mean of entropy(neighbour, row).
        let scene = Scene::worked();
        let pool = scene.candidates(&[2, 3, 4, 5, 6, 7, 8, 9, 10], &[0, 1]);
        assert_close(
            &Contrastive::default().contrasts(&pool, pool.documents),
            &[0.1229, 0.1945, 0.1328, 0.2215, 0.1660, 0.2293, 0.1626, 0.1300, 0.2985],
            1e-4,
        );
        assert_eq!(Contrastive::default().pick(&pool, 3), [10, 7, 5]);
    }
}
