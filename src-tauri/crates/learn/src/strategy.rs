//! Query strategies: which unlabelled documents are most worth a person's time.

use crate::schedule::Order;

/// What a strategy chooses from.
pub struct Candidates<'a> {
    /// The documents that are neither labelled nor parked.
    pub documents: &'a [usize],
    /// For every document, how far the model's scores are from giving it another label.
    pub gaps: &'a [f32],
    pub seed: u64,
}

pub trait Strategy: Send {
    /// Up to `count` distinct candidates, the most useful first.
    fn pick(&self, candidates: &Candidates<'_>, count: usize) -> Vec<usize>;

    /// Whether its picks are harder than the rest of the pool.
    fn is_selective(&self) -> bool {
        true
    }
}

/// Uniform sampling: the baseline of both papers.
pub struct Random;

impl Strategy for Random {
    fn pick(&self, candidates: &Candidates<'_>, count: usize) -> Vec<usize> {
        lowest(candidates.documents, candidates.seed, count, |_| 0.0)
    }

    fn is_selective(&self) -> bool {
        false
    }
}

/// The smallest gap between the two best scores: with two classes, the documents nearest to
/// the separating hyperplane.
pub struct Uncertainty;

impl Strategy for Uncertainty {
    fn pick(&self, candidates: &Candidates<'_>, count: usize) -> Vec<usize> {
        let gap = |document: usize| candidates.gaps[document];
        lowest(candidates.documents, candidates.seed, count, gap)
    }
}

/// The `count` documents of lowest value. Ties fall in a seeded order, not the file's, which is
/// often sorted by class or date.
pub(crate) fn lowest(
    documents: &[usize],
    seed: u64,
    count: usize,
    value: impl Fn(usize) -> f32,
) -> Vec<usize> {
    type Keyed = (f32, u64, usize);
    let order = |a: &Keyed, b: &Keyed| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
    let mut keyed: Vec<Keyed> =
        documents.iter().map(|&d| (value(d), Order::Picks.key(seed, d), d)).collect();
    if count < keyed.len() {
        keyed.select_nth_unstable_by(count, order);
        keyed.truncate(count);
    }
    keyed.sort_unstable_by(order);
    keyed.into_iter().map(|(_, _, document)| document).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uncertainty_goes_by_the_gap_between_the_best_two() {
        // Gaps: 0.8, 0.05, 0.3, 0.0 (already labelled) and 0.1.
        let rows =
            [[0.9, 0.1, 0.0], [0.5, -0.9, 0.45], [0.0, 0.3, 0.0], [0.2; 3], [-0.1, -0.2, -0.3]];
        let gaps = rows.map(|scores| crate::metrics::verdict(&scores).gap);
        let candidates = Candidates { documents: &[0, 1, 2, 4], gaps: &gaps, seed: 0 };
        assert_eq!(Uncertainty.pick(&candidates, 3), [1, 4, 2]);
    }

    #[test]
    fn random_favours_no_part_of_the_file() {
        let (documents, gaps) = ((0..10).collect::<Vec<_>>(), [0.0; 10]);
        let mut counts = [0; 10];
        for seed in 0..2000 {
            let candidates = Candidates { documents: &documents, gaps: &gaps, seed };
            counts[Random.pick(&candidates, 1)[0]] += 1;
        }
        assert!(counts.iter().all(|count| (150..250).contains(count)), "{counts:?}");
    }
}
