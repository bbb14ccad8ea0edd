//! Query strategies: which unlabelled documents are most worth a person's time.

mod balanced;
mod committee;
mod confidence;
mod contrastive;
mod egal;

use std::collections::HashMap;

pub use balanced::Balanced;
pub use committee::Committee;
pub use confidence::{Confidence, Density};
pub use contrastive::Contrastive;
pub use egal::Egal;

use crate::order::Order;
use crate::{Classifier, Features, Matrix, Model, Task};

/// Strategies whose work grows fast with the corpus are exact up to this many documents, which
/// covers the papers' corpora. Beyond it they look at a random sample of [`SAMPLE`].
const EXACT: usize = 12_000;
const SAMPLE: usize = 4_000;

/// What a strategy chooses from. Documents are the rows of `features`, `margins` and `probabilities`.
#[derive(Clone, Copy)]
pub struct Candidates<'a> {
    /// The documents that are neither labelled nor parked.
    pub documents: &'a [usize],
    pub labelled: &'a [usize],
    pub features: &'a Features,
    /// How far the model's scores are from giving another label.
    pub margins: &'a [f32],
    /// Of each class. Empty unless the strategy needs them.
    pub probabilities: &'a Matrix,
    /// How many examples each of those classes has.
    pub examples: &'a [usize],
    pub task: Task,
    /// The model's members, if it is a committee.
    pub members: &'a [Box<dyn Model>],
    pub seed: u64,
}

impl Candidates<'_> {
    /// A document's probabilities. With several classes a document, each class is a question of its own,
    /// so they are those of having each class, and then of lacking it.
    fn outcomes(&self, document: usize) -> impl Iterator<Item = f32> {
        let own = self.probabilities.row(document).iter().copied();
        let lacking = own.clone().filter(|_| self.task == Task::MultiLabel).map(|p| 1.0 - p);
        own.chain(lacking)
    }
}

pub trait Strategy: Send {
    /// Up to `count` distinct candidates, the most useful first. `self` may only remember work
    /// for next time, and is always given the same features and seed.
    fn pick(&mut self, candidates: &Candidates<'_>, count: usize) -> Vec<usize>;

    /// Whether its picks are harder than the rest of the pool.
    fn is_selective(&self) -> bool {
        true
    }

    /// They need held-out scores, which can cost five more fits.
    fn needs_probabilities(&self) -> bool {
        false
    }

    /// Whether the machine's labels lean toward small classes, as its picks do.
    fn favours_small_classes(&self) -> bool {
        false
    }

    /// What is to be trained in place of the chosen classifier.
    fn adapt(&self, classifier: Box<dyn Classifier>, _seed: u64) -> Box<dyn Classifier> {
        classifier
    }
}

/// Uniform sampling: the baseline of both papers.
pub struct Random;

impl Strategy for Random {
    fn pick(&mut self, candidates: &Candidates<'_>, count: usize) -> Vec<usize> {
        lowest(candidates.documents, candidates.seed, count, |_| 0.0)
    }

    fn is_selective(&self) -> bool {
        false
    }
}

/// The smallest margin between the two best scores: with two classes, the documents nearest to
/// the separating hyperplane.
pub struct Uncertainty;

impl Strategy for Uncertainty {
    fn pick(&mut self, candidates: &Candidates<'_>, count: usize) -> Vec<usize> {
        let margin = |document: usize| candidates.margins[document];
        lowest(candidates.documents, candidates.seed, count, margin)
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
    highest(documents, documents.iter().map(|&document| -value(document)), seed, count)
}

/// The same for the highest of `values`, which has one for each of `documents`.
fn highest(
    documents: &[usize],
    values: impl IntoIterator<Item = f32>,
    seed: u64,
    count: usize,
) -> Vec<usize> {
    type Keyed = (f32, u64, usize);
    let order = |a: &Keyed, b: &Keyed| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    let mut keyed: Vec<Keyed> = documents
        .iter()
        .zip(values)
        .map(|(&d, value)| (value, Order::Picks.key(seed, d), d))
        .collect();
    if count < keyed.len() {
        keyed.select_nth_unstable_by(count, order);
        keyed.truncate(count);
    }
    keyed.sort_unstable_by(order);
    keyed.into_iter().map(|(_, _, document)| document).collect()
}

/// All of `documents`, or in a large corpus the first few thousand in a seeded order. As those
/// are labelled, the next take their places.
fn sample(pool: &Candidates<'_>, documents: &[usize]) -> Vec<usize> {
    if pool.features.rows() <= EXACT {
        documents.to_vec()
    } else {
        lowest(documents, pool.seed, SAMPLE, |_| 0.0)
    }
}

fn sample_of_all(pool: &Candidates<'_>) -> Vec<usize> {
    sample(pool, &Vec::from_iter(0..pool.features.rows()))
}

fn entropy(probabilities: impl Iterator<Item = f32>) -> f32 {
    probabilities.filter(|&p| p > 0.0).map(|p| -p * p.ln()).sum()
}

/// Something about each document that labels do not change.
#[derive(Default)]
struct Remembered<T>(HashMap<usize, T>);

impl<T: Clone> Remembered<T> {
    fn of(&mut self, documents: &[usize], work_out: impl FnOnce(&[usize]) -> Vec<T>) -> Vec<T> {
        let new = Vec::from_iter(documents.iter().copied().filter(|d| !self.0.contains_key(d)));
        if !new.is_empty() {
            self.0.extend(new.iter().copied().zip(work_out(&new)));
        }
        documents.iter().map(|document| self.0[document].clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Scene;

    #[test]
    fn uncertainty_goes_by_the_margin_between_the_best_two() {
        // Margins: 0.8, 0.05, 0.3, 0.0 (already labelled) and 0.1.
        let rows =
            [[0.9, 0.1, 0.0], [0.5, -0.9, 0.45], [0.0, 0.3, 0.0], [0.2; 3], [-0.1, -0.2, -0.3]];
        let margins = rows.map(|scores| crate::metrics::verdict(&scores).margin);
        let scene = Scene::worked();
        let candidates = Candidates { margins: &margins, ..scene.candidates(&[0, 1, 2, 4], &[]) };
        assert_eq!(Uncertainty.pick(&candidates, 3), [1, 4, 2]);
    }

    #[test]
    fn random_favours_no_part_of_the_file() {
        let (documents, scene) = (Vec::from_iter(0..10), Scene::worked());
        let mut counts = [0; 10];
        for seed in 0..2000 {
            let candidates = Candidates { seed, ..scene.candidates(&documents, &[]) };
            counts[Random.pick(&candidates, 1)[0]] += 1;
        }
        assert!(counts.iter().all(|count| (150..250).contains(count)), "{counts:?}");
    }
}
