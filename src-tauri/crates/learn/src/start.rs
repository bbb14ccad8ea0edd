//! The first documents, chosen before there is any label to learn from.

use tagalong_ids::DocumentId;

use crate::Features;
use crate::clusters::Points;
use crate::order::Order;

/// k-means looks at a random sample of this size, so starting is as quick on any corpus.
const SAMPLE: usize = 4000;
const ITERATIONS: usize = 10;
/// A longer start would use up a person's whole effort, and k-means would have hardly more points
/// than centres.
const LONGEST: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Random,
    /// The documents nearest to k-means centres: typical ones, from all over the corpus.
    Centres,
}

/// Starting labels for each class: five, or two above ten classes.
pub(crate) fn per_class(classes: usize) -> usize {
    if classes > 10 { 2 } else { 5 }
}

impl Start {
    /// How many documents are asked about before the strategy has a say.
    pub fn size(classes: usize) -> usize {
        LONGEST.min(classes * per_class(classes))
    }

    /// Up to `count` documents.
    pub fn choose(self, features: &Features, count: usize, seed: u64) -> Vec<DocumentId> {
        let mut sample: Vec<usize> = (0..features.rows()).collect();
        sample.sort_by_cached_key(|&document| Order::Start.key(seed, document));
        if self == Self::Random || sample.len() <= count {
            return sample.into_iter().take(count).map(DocumentId::at).collect();
        }
        sample.truncate(SAMPLE);
        let clusters = Points::new(features.select(&sample)).clusters(count, seed, ITERATIONS);
        clusters.members.iter().map(|members| DocumentId::at(sample[members[0]])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::blobs;
    use crate::{Block, Matrix};

    #[test]
    fn centres_reach_every_cluster() {
        let (features, classes) = blobs(300, 6, 0.02, 1);
        for seed in 0..5 {
            let mut found: Vec<_> =
                Start::Centres.choose(&features, 6, seed).iter().map(|&d| classes[d]).collect();
            found.sort_unstable();
            assert_eq!(found, [0, 1, 2, 3, 4, 5]);
        }
    }

    #[test]
    fn the_start_stops_growing_at_a_hundred_classes() {
        assert_eq!([3, 11, 100, 1000].map(Start::size), [15, 22, 200, 200]);
    }

    #[test]
    fn documents_that_all_look_alike_give_one_centre() {
        let features = Features::new(vec![Block::Dense(Matrix::zeros(50, 3))]);
        assert_eq!(Start::Centres.choose(&features, 10, 0).len(), 1);
    }
}
