//! Query by committee: the documents on which five bagged classifiers disagree most.

use super::{Candidates, Strategy, entropy, highest, sample};
use crate::classifier::Bagged;
use crate::metrics::verdict;
use crate::{Classifier, Matrix};

pub struct Committee;

impl Strategy for Committee {
    fn pick(&mut self, pool: &Candidates<'_>, count: usize) -> Vec<usize> {
        let documents = sample(pool, pool.documents);
        let (features, members) = (pool.features.select(&documents), pool.members);
        let scores = Vec::from_iter(members.iter().map(|member| member.scores(&features)));
        let disagreement = |row: usize| {
            let mut votes = vec![0usize; scores.first().map_or(0, Matrix::columns)];
            scores.iter().for_each(|member| votes[verdict(member.row(row)).best] += 1);
            // Sorted, so that like splits tie exactly, whichever classes they are between.
            votes.sort_unstable();
            entropy(votes.iter().map(|&n| n as f32 / members.len() as f32))
        };
        highest(&documents, (0..documents.len()).map(disagreement), pool.seed, count)
    }

    fn adapt(&self, classifier: Box<dyn Classifier>, seed: u64) -> Box<dyn Classifier> {
        Box::new(Bagged { member: classifier.member(), seed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Scene;
    use crate::{Error, Features, Model};

    struct Voter([usize; 4]);

    impl Model for Voter {
        fn scores(&self, features: &Features) -> Matrix {
            Matrix::from_fn(features.rows(), 3, |row, class| f32::from(self.0[row] == class))
        }

        fn held_out(&self) -> Result<Matrix, Error> {
            unreachable!()
        }
    }

    #[test]
    fn the_most_divided_vote_comes_first() {
        // 5–0 has entropy 0, 3–2 has 0.673, 2–2–1 has 1.055 and 3–1–1 has 0.950.
        let votes = [[0, 0, 0, 2], [0, 0, 0, 2], [0, 0, 1, 2], [0, 1, 1, 0], [0, 1, 2, 1]];
        let members = votes.map(|votes| Box::new(Voter(votes)) as Box<dyn Model>);
        let scene = Scene::worked();
        let pool = Candidates { members: &members, ..scene.candidates(&[0, 1, 2, 3], &[]) };
        assert_eq!(Committee.pick(&pool, 4), [2, 3, 1, 0]);
    }
}
