//! Scores as a probability for each class, by one logistic regression on held-out scores.
//!
//! A small class has too few examples for a curve of its own. So all the classes share one, and each
//! has only an intercept, drawn toward zero. The curve bends, since a least-squares score is no
//! logit, and it takes in the best rival's score.

use faer::linalg::solvers::Solve;
use faer::{Mat, Side};
use rayon::prelude::*;

use crate::metrics::verdict;
use crate::{Label, Matrix, Task};

const TERMS: usize = 4;
/// Normal priors `(mean, standard deviation)` on the weights of [`terms`].
const PRIORS: [(f64, f64); TERMS] = [(-1.0, 2.0), (13.0, 3.0), (-6.0, 3.0), (-1.5, 2.0)];
const INTERCEPT_SD: f64 = 0.3;
/// The classes of a document that was picked are less certain than its scores say: its logits are
/// this share of those of an unlabelled document.
const PICKED: f64 = 0.85;
/// More examples would change nothing but the time that it takes.
const MOST_SCORES: usize = 40_000;

pub(crate) struct ClassCalibration {
    weights: [f64; TERMS],
    intercepts: Vec<f64>,
}

/// An example's place among the held-out scores, its columns, and whether it was picked for its scores.
pub(crate) struct Outcome {
    pub place: usize,
    pub target: Label,
    pub picked: bool,
}

/// For each column: a constant, its score, the part of that above the bend, and its best rival's.
fn terms(scores: &[f32]) -> impl Iterator<Item = [f64; TERMS]> {
    let (first, centre) = (verdict(scores), 1.0 / scores.len() as f32);
    scores.iter().enumerate().map(move |(column, score)| {
        let rival = scores[first.best] - if column == first.best { first.margin } else { 0.0 };
        let (own, rival) = (score + centre, rival + centre);
        [1.0, own - 0.3, (own - 0.25).max(0.0), rival - 0.5].map(f64::from)
    })
}

fn dot(a: &[f64; TERMS], b: &[f64; TERMS]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Turns an unlabelled document's probabilities into those that it has if it was picked.
pub(crate) fn as_picked(row: &mut [f32], task: Task) {
    let logit = |p: f64| (p / (1.0 - p)).ln();
    row.iter_mut().for_each(|p| *p = sigmoid(PICKED * logit(f64::from(*p))) as f32);
    normalise(row, task);
}

fn normalise(row: &mut [f32], task: Task) {
    if task != Task::MultiLabel {
        let sum: f32 = row.iter().sum();
        row.iter_mut().for_each(|p| *p /= sum);
    }
}

fn sigmoid(logit: f64) -> f64 {
    f64::from(1.0 / (1.0 + (-logit as f32).exp()))
}

impl ClassCalibration {
    /// The posterior mode.
    pub fn fit(held_out: &Matrix, outcomes: &[Outcome]) -> Self {
        let (weights, intercepts) = (PRIORS.map(|(mean, _)| mean), vec![0.0; held_out.columns()]);
        let mut fit = Self { weights, intercepts };
        for _ in 0..30 {
            if fit.improve(held_out, outcomes) < 0.02 {
                break;
            }
        }
        // A handful of labels can say that a higher score is worse, which would rank backward.
        fit.weights[1] = fit.weights[1].max(1.0);
        fit.weights[2] = fit.weights[2].max(1.0 - fit.weights[1]);
        fit
    }

    /// A damped Newton step, whose length it returns. No two intercepts meet in the Hessian, so they
    /// are eliminated, and the cost grows only in step with the classes.
    fn improve(&mut self, held_out: &Matrix, outcomes: &[Outcome]) -> f64 {
        let precision = |term: usize| PRIORS[term].1.powi(-2);
        let mut hessian: [[f64; TERMS]; TERMS] =
            std::array::from_fn(|a| std::array::from_fn(|b| f64::from(a == b) * precision(a)));
        let mut slope: [f64; TERMS] =
            std::array::from_fn(|term| (PRIORS[term].0 - self.weights[term]) * precision(term));
        let prior = |intercept: &f64| (-intercept / INTERCEPT_SD.powi(2), [0.0; TERMS]);
        // Each intercept's slope, and its row of the Hessian beside the weights.
        let mut own = Vec::from_iter(self.intercepts.iter().map(prior));
        let stride = (outcomes.len() * held_out.columns()).div_ceil(MOST_SCORES).max(1);
        for Outcome { place, target, picked } in outcomes.iter().step_by(stride) {
            let scale = if *picked { PICKED } else { 1.0 };
            for (column, terms) in terms(held_out.row(*place)).enumerate() {
                let p = sigmoid(scale * (dot(&self.weights, &terms) + self.intercepts[column]));
                let residual = scale * (f64::from(target.contains(column)) - p);
                let variance = scale * scale * p * (1.0 - p);
                own[column].0 += residual;
                for a in 0..TERMS {
                    slope[a] += residual * terms[a];
                    own[column].1[a] += variance * terms[a];
                    (0..TERMS).for_each(|b| hessian[a][b] += variance * terms[a] * terms[b]);
                }
            }
        }
        // The first term is the constant, so its entry is also the intercept's own curvature.
        let curvature = |mixed: &[f64; TERMS]| mixed[0] + INTERCEPT_SD.powi(-2);
        for (own_slope, mixed) in &own {
            for a in 0..TERMS {
                slope[a] -= mixed[a] * own_slope / curvature(mixed);
                (0..TERMS).for_each(|b| hessian[a][b] -= mixed[a] * mixed[b] / curvature(mixed));
            }
        }
        let Ok(factor) = Mat::from_fn(TERMS, TERMS, |a, b| hessian[a][b]).llt(Side::Lower) else {
            return 0.0;
        };
        let step = factor.solve(Mat::from_fn(TERMS, 1, |term, _| slope[term]));
        let step: [f64; TERMS] = std::array::from_fn(|term| step[(term, 0)]);
        let own_step = |(slope, mixed): &(f64, _)| (slope - dot(mixed, &step)) / curvature(mixed);
        let steps = Vec::from_iter(step.into_iter().chain(own.iter().map(own_step)));
        let length = steps.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
        let all = self.weights.iter_mut().chain(&mut self.intercepts);
        all.zip(steps).for_each(|(value, step)| *value += step / (length / 2.0).max(1.0));
        length
    }

    /// Where a document has one class, each row sums to 1.
    pub fn probabilities(&self, scores: &Matrix, task: Task) -> Matrix {
        let (mut all, width) = (Matrix::zeros(scores.rows(), scores.columns()), scores.columns());
        let rows = all.values_mut().par_chunks_mut(width).zip(scores.values().par_chunks(width));
        rows.with_min_len(1000).for_each(|(row, scores)| {
            for ((p, terms), intercept) in row.iter_mut().zip(terms(scores)).zip(&self.intercepts) {
                *p = (sigmoid(dot(&self.weights, &terms) + intercept) as f32).max(1e-12);
            }
            normalise(row, task);
        });
        all
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn it_finds_the_probabilities_that_the_labels_were_drawn_from_though_some_were_picked() {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let scores = Matrix::from_fn(8000, 5, |_, _| rng.random_range(-0.3..0.5));
        let intercepts = vec![0.5, 0.0, 0.0, 0.0, -0.5];
        let truth = ClassCalibration { weights: [-1.0, 7.0, -1.0, 0.0], intercepts }
            .probabilities(&scores, Task::MultiLabel);
        let outcomes = Vec::from_iter((0..8000).map(|row| {
            let (picked, own) = (row % 5 > 0, truth.row(row));
            let logit =
                |p: f32| f64::from((p / (1.0 - p)).ln()) * if picked { PICKED } else { 1.0 };
            let target = (0..5).filter(|&class| rng.random_bool(sigmoid(logit(own[class]))));
            Outcome { place: row, target: target.collect(), picked }
        }));
        let found =
            ClassCalibration::fit(&scores, &outcomes).probabilities(&scores, Task::MultiLabel);
        crate::testing::assert_close(found.values(), truth.values(), 0.05);
    }
}
