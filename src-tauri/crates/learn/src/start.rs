//! The first documents, chosen before there is any label to learn from.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_ids::DocumentId;

use crate::order::Order;
use crate::{Features, Matrix};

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
        let nearest = nearest_to_centres(&Points::new(features.select(&sample)), count, seed);
        nearest.into_iter().map(|point| DocumentId::at(sample[point])).collect()
    }
}

struct Points {
    features: Features,
    squared_lengths: Vec<f32>,
}

impl Points {
    fn new(features: Features) -> Self {
        let squared_lengths = (0..features.rows()).map(|p| features.squared_length(p)).collect();
        Self { features, squared_lengths }
    }

    /// Squared distances from every point to the mean of each group.
    fn distances(&self, groups: &[Vec<usize>]) -> Matrix {
        let mut centres = Matrix::zeros(self.features.columns(), groups.len());
        for (centre, group) in groups.iter().enumerate() {
            let share = 1.0 / group.len() as f32;
            for &point in group {
                self.features.visit_row(point, |c, v| centres.row_mut(c)[centre] += share * v);
            }
        }
        let dots = self.features.times(&centres);
        // A mean's squared length is the mean of its members' dot products with it.
        let centre_lengths: Vec<f32> = (groups.iter().enumerate())
            .map(|(c, group)| group.iter().map(|&p| dots.row(p)[c] / group.len() as f32).sum())
            .collect();
        Matrix::from_fn(dots.rows(), groups.len(), |p, c| {
            (self.squared_lengths[p] - 2.0 * dots.row(p)[c] + centre_lengths[c]).max(0.0)
        })
    }

    /// k-means++: each new centre is drawn in proportion to its squared distance from the others.
    fn seeds(&self, count: usize, seed: u64) -> Vec<Vec<usize>> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut nearest = vec![f32::INFINITY; self.features.rows()];
        let mut seeds = vec![vec![0]];
        while seeds.len() < count {
            let distances = self.distances(&seeds[seeds.len() - 1..]);
            nearest.iter_mut().zip(distances.values()).for_each(|(n, &d)| *n = n.min(d));
            let mut left = rng.random::<f32>() * nearest.iter().sum::<f32>();
            let drawn = nearest.iter().position(|distance| {
                left -= distance;
                left < 0.0
            });
            let Some(point) = drawn else { break };
            seeds.push(vec![point]);
        }
        seeds
    }
}

/// One point for each cluster, the largest cluster first.
fn nearest_to_centres(points: &Points, count: usize, seed: u64) -> Vec<usize> {
    let mut groups = points.seeds(count, seed);
    for _ in 0..ITERATIONS {
        let distances = points.distances(&groups);
        groups.iter_mut().for_each(Vec::clear);
        for point in 0..distances.rows() {
            let row = distances.row(point);
            let nearest = (0..row.len()).min_by(|&a, &b| row[a].total_cmp(&row[b]));
            groups[nearest.unwrap_or(0)].push(point);
        }
        groups.retain(|group| !group.is_empty());
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let distances = points.distances(&groups);
    let typical = |(centre, group): (usize, &Vec<usize>)| {
        // A text with no known word lies at the origin, near every centre and typical of none.
        let key =
            |point: usize| (points.squared_lengths[point] == 0.0, distances.row(point)[centre]);
        group.iter().copied().min_by(|&a, &b| {
            let (a, b) = (key(a), key(b));
            a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
        })
    };
    groups.iter().enumerate().filter_map(typical).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Block;
    use crate::testing::blobs;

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
