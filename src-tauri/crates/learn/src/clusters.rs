//! k-means.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Features, Matrix};

pub(crate) struct Clusters {
    /// The largest cluster first, each with its most typical point first.
    pub members: Vec<Vec<usize>>,
    /// The sum of the squared distances from the centres.
    pub inertia: f32,
}

pub(crate) struct Points {
    features: Features,
    squared_lengths: Vec<f32>,
}

impl Points {
    pub fn new(features: Features) -> Self {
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

    /// Up to `count`.
    pub fn clusters(&self, count: usize, seed: u64, iterations: usize) -> Clusters {
        let mut members = self.seeds(count, seed);
        for _ in 0..iterations {
            let (distances, mut next) = (self.distances(&members), vec![Vec::new(); members.len()]);
            for point in 0..distances.rows() {
                let row = distances.row(point);
                let nearest = (0..row.len()).min_by(|&a, &b| row[a].total_cmp(&row[b]));
                next[nearest.unwrap_or(0)].push(point);
            }
            next.retain(|group| !group.is_empty());
            if next == members {
                break;
            }
            members = next;
        }
        members.sort_by_key(|group| std::cmp::Reverse(group.len()));
        let (distances, mut inertia) = (self.distances(&members), 0.0);
        for (centre, group) in members.iter_mut().enumerate() {
            let distance = |point: usize| distances.row(point)[centre];
            // A text with no known word lies at the origin, near every centre and typical of none.
            let is_blank = |point: usize| self.squared_lengths[point] == 0.0;
            group.sort_by(|&a, &b| {
                is_blank(a).cmp(&is_blank(b)).then(distance(a).total_cmp(&distance(b)))
            });
            inertia += group.iter().map(|&point| distance(point)).sum::<f32>();
        }
        Clusters { members, inertia }
    }
}
