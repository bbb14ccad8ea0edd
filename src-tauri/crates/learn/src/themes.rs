//! Themes in a corpus that has no labels: k-means on its main directions.
//!
//! The strongest few directions are mostly tone and length, so they are damped. Each point then moves
//! toward its neighbours, which lets a theme follow the corpus's own shape.

use faer::{Mat, Side};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_ids::DocumentId;

use crate::clusters::Points;
use crate::{Block, Error, Features, Matrix};

const DIRECTIONS: usize = 48;
/// More are iterated on than are kept, since the last converge slowly.
const SPARE: usize = 10;
const POWER_ITERATIONS: usize = 4;
const SMOOTHINGS: usize = 3;
const RESTARTS: u64 = 8;
const ITERATIONS: usize = 40;

/// Up to `count`, the largest first. Each has its documents, the most typical first.
pub fn themes(features: &Features, count: usize) -> Result<Vec<Vec<DocumentId>>, Error> {
    let mut points = Features::new(vec![Block::Dense(main_directions(features)?)]);
    (0..SMOOTHINGS).for_each(|_| points.smooth());
    let points = Points::new(points);
    let tries = (0..RESTARTS).map(|seed| points.clusters(count, seed, ITERATIONS));
    let best = tries.min_by(|a, b| a.inertia.total_cmp(&b.inertia));
    let clusters = best.map(|best| best.members).unwrap_or_default().into_iter();
    Ok(clusters.map(|members| members.into_iter().map(DocumentId::at).collect()).collect())
}

/// Each document's principal components, by subspace iteration, with unit length. A component counts
/// by the root of its standard deviation.
fn main_directions(features: &Features) -> Result<Matrix, Error> {
    let (rows, mut rng) = (features.rows(), ChaCha8Rng::seed_from_u64(0));
    let width = (DIRECTIONS + SPARE).min(rows);
    let centred = |mut all: Mat<f32>| {
        for column in 0..width {
            let own = all.col_as_slice_mut(column);
            let mean = own.iter().sum::<f32>() / rows as f32;
            own.iter_mut().for_each(|value| *value -= mean);
        }
        all
    };
    let times_kernel = |basis: &Mat<f32>| {
        let basis = centred(basis.clone());
        let weights =
            features.transposed_times(&Matrix::from_fn(rows, width, |r, c| basis[(r, c)]));
        centred(features.times(&weights).view().to_owned())
    };
    let mut basis = Mat::from_fn(rows, width, |_, _| rng.random_range(-1.0..1.0));
    for _ in 0..POWER_ITERATIONS {
        basis = times_kernel(&basis).qr().compute_thin_Q();
    }
    let small = basis.transpose() * times_kernel(&basis);
    let eigen = small
        .self_adjoint_eigen(Side::Lower)
        .map_err(|error| Error::numerical(format!("{error:?}")))?;
    let (components, kept) = (basis * eigen.U(), DIRECTIONS.min(width));
    let scales = Vec::from_iter((0..width).map(|column| eigen.S()[column].max(0.0).powf(0.25)));
    let mut all = Matrix::from_fn(rows, kept, |row, place| {
        let column = width - 1 - place;
        components[(row, column)] * scales[column]
    });
    for row in all.values_mut().chunks_mut(kept) {
        let length = row.iter().map(|value| value * value).sum::<f32>().sqrt().max(1e-6);
        row.iter_mut().for_each(|value| *value /= length);
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::blobs;

    #[test]
    fn each_blob_is_a_theme() {
        let (features, classes) = blobs(300, 5, 0.05, 1);
        let found = themes(&features, 5).unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(Vec::len)), [60; 5]);
        assert!(found.iter().all(|own| own.iter().all(|&d| classes[d] == classes[own[0]])));
    }

    #[test]
    fn documents_that_all_look_alike_are_one_theme() {
        for rows in [1, 2, 50] {
            let features = Features::new(vec![Block::Dense(Matrix::zeros(rows, 3))]);
            assert_eq!(themes(&features, 4).unwrap().concat().len(), rows);
            assert_eq!(themes(&features, 4).unwrap().len(), 1);
        }
    }
}
