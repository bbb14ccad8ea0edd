//! Linear models, and ridge regression by conjugate gradients.

use rayon::prelude::*;

use crate::matrix::add_scaled;
use crate::{Features, Matrix};

/// Classes that are solved together. Their weights fit the processor's cache.
const GROUP: usize = 16;
const MAX_ITERATIONS: usize = 500;

/// A column for each class. The bias is the weight of a constant feature.
#[derive(Clone)]
pub(super) struct Linear {
    pub weights: Matrix,
    pub bias: Vec<f32>,
}

impl Linear {
    /// `Xᵀ·A`.
    pub fn from_dual(train: &Features, coefficients: &Matrix) -> Self {
        let mut bias = vec![0.0; coefficients.columns()];
        (0..coefficients.rows()).for_each(|row| add_scaled(&mut bias, 1.0, coefficients.row(row)));
        Self { weights: train.transposed_times(coefficients), bias }
    }

    /// Solves `(Xᵀ·X + λI)·W = Xᵀ·Y` to a relative `tolerance`, with products by `X` alone.
    pub fn ridge(train: &Features, targets: &Matrix, lambda: f32, tolerance: f32) -> Self {
        let (rows, width) = (targets.rows(), targets.columns());
        let diagonal = Self::diagonal(train, lambda);
        let group = |first: usize| {
            let own =
                Matrix::from_fn(rows, GROUP.min(width - first), |r, c| targets.row(r)[first + c]);
            conjugate_gradients(train, Self::from_dual(train, &own), &diagonal, lambda, tolerance)
        };
        let groups: Vec<Self> = (0..width).into_par_iter().step_by(GROUP).map(group).collect();
        let weight = |row, class: usize| groups[class / GROUP].weights.row(row)[class % GROUP];
        Self {
            weights: Matrix::from_fn(train.columns(), width, weight),
            bias: groups.iter().flat_map(|group| group.bias.clone()).collect(),
        }
    }

    /// That of `Xᵀ·X + λI`, which ends with the bias's entry.
    pub fn diagonal(train: &Features, lambda: f32) -> Vec<f32> {
        let (rows, mut diagonal) = (train.rows(), vec![lambda; train.columns()]);
        (0..rows).for_each(|row| train.visit_row(row, |c, value| diagonal[c] += value * value));
        diagonal.push(lambda + rows as f32);
        diagonal
    }

    pub fn scores(&self, features: &Features) -> Matrix {
        let mut scores = features.times(&self.weights);
        (0..scores.rows()).for_each(|row| add_scaled(scores.row_mut(row), 1.0, &self.bias));
        scores
    }

    fn add(&mut self, factor: f32, other: &Self) {
        add_scaled(self.weights.values_mut(), factor, other.weights.values());
        add_scaled(&mut self.bias, factor, &other.bias);
    }

    fn dot(&self, other: &Self) -> f32 {
        dot(self.weights.values(), other.weights.values()) + dot(&self.bias, &other.bias)
    }

    /// With each feature's weights, and then the bias, divided by its entry.
    fn over(&self, diagonal: &[f32]) -> Self {
        let (mut divided, width) = (self.clone(), self.bias.len());
        let rows = divided.weights.values_mut().chunks_mut(width).chain([&mut divided.bias[..]]);
        rows.zip(diagonal).for_each(|(row, by)| row.iter_mut().for_each(|value| *value /= by));
        divided
    }
}

/// In pieces, so that a long sum keeps its precision.
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let pieces = a.chunks(256).zip(b.chunks(256));
    pieces.map(|(a, b)| f64::from(crate::matrix::dot(a, b))).sum::<f64>() as f32
}

/// The classes are one long vector: they share the matrix, so they converge together. Dividing by
/// its `diagonal` evens out common and rare words, which takes under half the dual's iterations.
fn conjugate_gradients(
    train: &Features,
    mut residual: Linear,
    diagonal: &[f32],
    lambda: f32,
    tolerance: f32,
) -> Linear {
    let width = residual.bias.len();
    let mut solution =
        Linear { weights: Matrix::zeros(train.columns(), width), bias: vec![0.0; width] };
    let mut direction = residual.over(diagonal);
    let mut size = residual.dot(&direction);
    let enough = size * tolerance * tolerance;
    for _ in 0..MAX_ITERATIONS {
        if size <= enough {
            break;
        }
        let mut image = Linear::from_dual(train, &direction.scores(train));
        image.add(lambda, &direction);
        let step = size / direction.dot(&image);
        solution.add(step, &direction);
        residual.add(-step, &image);
        let mut next = residual.over(diagonal);
        let previous = std::mem::replace(&mut size, residual.dot(&next));
        next.add(size / previous, &direction);
        direction = next;
    }
    solution
}
