//! Every other pick goes to the classes that have few examples, or none.

use std::collections::HashSet;

use super::{Candidates, Strategy, Uncertainty, highest};
use crate::Task;

/// The smallest margin, in turn with the largest `Σ p·(1 − p) / (examples + 1)` over the classes.
/// The second alone finds more of the small classes, but gets fewer rows right.
pub struct Balanced;

fn thinnest(pool: &Candidates<'_>, count: usize) -> Vec<usize> {
    let weights = Vec::from_iter(pool.examples.iter().map(|&count| 1.0 / (count + 1) as f32));
    let doubt = |&document: &usize| {
        let own = pool.probabilities.row(document).iter().zip(&weights);
        own.map(|(p, weight)| p * (1.0 - p) * weight).sum()
    };
    highest(pool.documents, pool.documents.iter().map(doubt), pool.seed, count)
}

impl Strategy for Balanced {
    fn pick(&mut self, pool: &Candidates<'_>, count: usize) -> Vec<usize> {
        let closest = Uncertainty.pick(pool, count);
        // Doubt about one of two classes is doubt about the other.
        if pool.task == Task::SingleLabel && pool.examples.len() == 2 {
            return closest;
        }
        let (mut seen, turn) = (HashSet::new(), pool.labelled.len() % 2);
        let pairs = thinnest(pool, count).into_iter().zip(closest).map(<[usize; 2]>::from);
        let in_turn = pairs.flat_map(|pair| [pair[turn], pair[1 - turn]]);
        in_turn.filter(|&document| seen.insert(document)).take(count).collect()
    }

    fn needs_probabilities(&self) -> bool {
        true
    }

    fn favours_small_classes(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Scene;

    #[test]
    fn some_doubt_about_a_thin_class_takes_turns_with_a_tie_between_two_that_are_well_known() {
        let scene = Scene::with_probabilities(&[[0.5, 0.5, 0.0], [0.8, 0.0, 0.2], [1.0, 0.0, 0.0]]);
        let pick = |examples, labelled| {
            let pool = scene.candidates(&[0, 1, 2], labelled);
            Balanced.pick(&Candidates { examples, margins: &[0.0, 0.6, 1.0], ..pool }, 3)
        };
        assert_eq!(pick(&[20, 20, 20], &[]), [0, 1, 2]);
        assert_eq!(pick(&[20, 20, 2], &[]), [1, 0, 2]);
        assert_eq!(pick(&[20, 20, 2], &[9]), [0, 1, 2]);
    }
}
