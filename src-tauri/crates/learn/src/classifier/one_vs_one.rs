//! The one-vs-one SVM of two classes, in libsvm's formulation. linfa-svm solves it, in a time that
//! grows with the cube of the rows, so a rough solution first finds the likely support vectors.

use faer::{Mat, Side};
use linfa::dataset::Dataset;
use linfa::traits::Fit;
use ndarray::{Array1, Array2};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Error;

/// libsvm's stopping tolerance, and that of a rough solution.
const TOLERANCE: f64 = 1e-3;
const ROUGH: f64 = 1e-2;
const MOST_PASSES: usize = 1000;
/// A row with a larger margin than this is taken to be no support vector, until it proves to be.
const NEAR: f64 = 1.05;
/// A coefficient within this share of C of one of its bounds is taken to be on it.
const ROUNDING: f64 = 1e-6;

/// The decision `Σ coefficient · kernel − rho` favours the first class.
pub(super) struct Solution {
    pub coefficients: Vec<(usize, f64)>,
    pub rho: f64,
    /// Whether C holds any coefficient back.
    pub bounded: bool,
}

impl Solution {
    /// `gram` is a lower triangle, as everywhere here.
    pub fn decide(&self, gram: &Mat<f64>, place: usize) -> f64 {
        let terms = self.coefficients.iter().map(|&(other, c)| c * kernel(gram, other, place));
        terms.sum::<f64>() - self.rho
    }
}

fn kernel(gram: &Mat<f64>, a: usize, b: usize) -> f64 {
    gram[(a.max(b), a.min(b))]
}

pub(super) struct Dual<'a> {
    gram: &'a Mat<f64>,
    /// Each row's place in `gram`, and its class as ±1.
    rows: Vec<(usize, f64)>,
    costs: [f64; 2],
    /// The kernel of the rows less their mean, which changes only the bias.
    centred: Mat<f64>,
    /// Each row's dot product with that mean.
    means: Vec<f64>,
    /// The largest value on the diagonal, or 1.
    scale: f64,
}

impl<'a> Dual<'a> {
    /// `sides` has each class's places in `gram`, and `costs` its C.
    pub fn new(gram: &'a Mat<f64>, sides: [&[usize]; 2], costs: [f64; 2]) -> Self {
        let signed = |side: usize, sign: f64| sides[side].iter().map(move |&place| (place, sign));
        let rows = Vec::from_iter(signed(0, 1.0).chain(signed(1, -1.0)));
        let size = rows.len();
        let mut centred = Mat::from_fn(size, size, |a, b| kernel(gram, rows[a].0, rows[b].0));
        let means = Vec::from_iter(centred.col_iter().map(|column| column.sum() / size as f64));
        let overall = means.iter().sum::<f64>() / size as f64;
        for (row, mean) in means.iter().enumerate() {
            let column = centred.col_as_slice_mut(row).iter_mut().zip(&means);
            column.for_each(|(value, other)| *value += overall - mean - other);
        }
        let scale = (0..size).map(|row| centred[(row, row)]).fold(1.0, f64::max);
        Self { gram, rows, costs, centred, means, scale }
    }

    /// By coordinate descent, with the bias as the multiplier of `Σ coefficient = 0`. Decisions
    /// come within about 0.02 of the exact ones, which is enough to score a fold by.
    pub fn rough(&self) -> Solution {
        let (size, penalty) = (self.rows.len(), self.scale / 50.0);
        let (mut alphas, mut sums) = (vec![0.0f64; size], vec![0.0; size]);
        let (mut order, mut rng) = (Vec::from_iter(0..size), ChaCha8Rng::seed_from_u64(0));
        let (mut excess, mut bias) = (0.0f64, 0.0);
        for _ in 0..MOST_PASSES {
            order.shuffle(&mut rng);
            let mut largest = 0.0f64;
            for &row in &order {
                let (sign, curvature) = (self.rows[row].1, self.centred[(row, row)] + penalty);
                let step = (1.0 - sign * (sums[row] + bias + penalty * excess)) / curvature;
                let step = step.clamp(-alphas[row], self.cost(row) - alphas[row]);
                largest = largest.max(step.abs() * curvature);
                if step.abs() * curvature > TOLERANCE {
                    (alphas[row], excess) = (alphas[row] + step, excess + sign * step);
                    let column = sums.iter_mut().zip(self.centred.col_as_slice(row));
                    column.for_each(|(sum, value)| *sum += sign * step * value);
                }
            }
            bias += penalty * excess;
            if largest < ROUGH && (penalty * excess).abs() < TOLERANCE {
                break;
            }
        }
        // What is left of the sum is spread over all the rows, which is what centring did.
        let spread = excess / size as f64;
        let coefficients = (0..size).map(|row| (row, self.rows[row].1 * alphas[row] - spread));
        let bounded = (0..size).any(|row| alphas[row] > 0.999 * self.cost(row));
        let rho = self.undetermined_rho(&alphas).unwrap_or(-bias);
        Solution { bounded, ..self.uncentred(coefficients.collect(), rho) }
    }

    pub fn exact(&self) -> Result<Solution, Error> {
        let margins = |solution: &Solution| {
            let margin = |&(place, sign): &(usize, f64)| sign * solution.decide(self.gram, place);
            Vec::from_iter(self.rows.iter().map(margin))
        };
        let mut given = Vec::from_iter(margins(&self.rough()).iter().map(|&margin| margin < NEAR));
        // So that both classes are there.
        (given[0], given[self.rows.len() - 1]) = (true, true);
        loop {
            let solution =
                self.solve_on(Vec::from_iter((0..given.len()).filter(|&row| given[row])))?;
            let mut is_optimal = true;
            for (given, margin) in given.iter_mut().zip(margins(&solution)) {
                let is_missed = !*given && margin < 1.0 - TOLERANCE;
                is_optimal &= !is_missed;
                *given |= margin < NEAR;
            }
            if is_optimal {
                return Ok(solution);
            }
        }
    }

    fn cost(&self, row: usize) -> f64 {
        self.costs[usize::from(self.rows[row].1 < 0.0)]
    }

    /// With every coefficient on a bound, as a small C gives, a whole range of rho is optimal.
    /// libsvm's rule is its middle. Solvers miss that if rounding leaves one coefficient just
    /// short of C, and take an end, where nearly every row gets the same class.
    fn undetermined_rho(&self, alphas: &[f64]) -> Option<f64> {
        let share = |row: usize| alphas[row] / self.cost(row);
        if (0..alphas.len()).any(|row| (ROUNDING..1.0 - ROUNDING).contains(&share(row))) {
            return None;
        }
        let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
        for (row, &(_, sign)) in self.rows.iter().enumerate() {
            let terms = self.centred.col_as_slice(row).iter().zip(alphas).zip(&self.rows);
            let sum = terms.map(|((value, alpha), other)| value * alpha * other.1).sum::<f64>();
            // A row at C has a margin of at most 1, and one at 0 of at least 1.
            if (share(row) > 0.5) == (sign > 0.0) {
                low = low.max(sum - sign);
            } else {
                high = high.min(sum - sign);
            }
        }
        Some(low.midpoint(high)).filter(|rho| rho.is_finite())
    }

    /// From coefficients by row that sum to zero, and the centred kernel's rho.
    fn uncentred(&self, coefficients: Vec<(usize, f64)>, rho: f64) -> Solution {
        let terms = || coefficients.iter().copied().filter(|term| term.1 != 0.0);
        Solution {
            bounded: terms().any(|(row, c)| c.abs() > 0.999 * self.cost(row)),
            rho: rho + terms().map(|(row, c)| c * self.means[row]).sum::<f64>(),
            coefficients: terms().map(|(row, c)| (self.rows[row].0, c)).collect(),
        }
    }

    fn solve_on(&self, rows: Vec<usize>) -> Result<Solution, Error> {
        let targets = Array1::from_iter(rows.iter().map(|&row| self.rows[row].1 > 0.0));
        let solved = linfa_svm::Svm::<f64, bool>::params()
            .pos_neg_weights(self.costs[0], self.costs[1])
            .eps(TOLERANCE)
            .shrinking(false) // In linfa-svm 0.8, shrinking gives a wrong model.
            .fit(&Dataset::new(self.coordinates(&rows)?, targets))
            .map_err(Error::numerical)?;
        let coefficients = Vec::from_iter(rows.into_iter().zip(solved.alpha));
        let mut alphas = vec![0.0; self.rows.len()];
        coefficients.iter().for_each(|&(row, c)| alphas[row] = c.abs());
        Ok(self.uncentred(coefficients, self.undetermined_rho(&alphas).unwrap_or(solved.rho)))
    }

    /// linfa-svm takes dense rows only, and word counts have many thousands of columns. The rows
    /// of the kernel's Cholesky factor have the same dot products, in as many columns as rows.
    fn coordinates(&self, rows: &[usize]) -> Result<Array2<f64>, Error> {
        let size = rows.len();
        let jitter = 1e-9 * self.means.iter().fold(self.scale, |most, mean| most.max(*mean));
        let products = Mat::from_fn(size, size, |a, b| {
            self.centred[(rows[a], rows[b])] + if a == b { jitter } else { 0.0 }
        });
        let factor = products.llt(Side::Lower).map_err(Error::numerical)?;
        let lower = factor.L();
        Ok(Array2::from_shape_fn((size, size), |(r, c)| if c <= r { lower[(r, c)] } else { 0.0 }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::blobs;

    #[test]
    fn with_a_tiny_cost_the_boundary_is_midway_between_the_outermost_rows() {
        // Points on a line from 0 up, split unevenly. Weights that balance put every row at C.
        for (size, split) in [(7, 3), (10, 3), (13, 6), (20, 9), (31, 14), (40, 11)] {
            let gram = Mat::from_fn(size, size, |a, b| (a * b) as f64);
            let sides = [Vec::from_iter(split..size), Vec::from_iter(0..split)];
            let costs = [0, 1].map(|side| 1e-3 / sides[side].len() as f64);
            let dual = Dual::new(&gram, [&sides[0], &sides[1]], costs);
            let ends = [0, size - 1].map(|row| dual.exact().unwrap().decide(&gram, row));
            // The weight is 0.001 times the distance between the means, which is half the size.
            let expected = 1e-3 * (size * (size - 1)) as f64 / 4.0;
            assert!((ends[0] + expected).abs() + (ends[1] - expected).abs() < 1e-6, "{ends:?}");
        }
    }

    #[test]
    fn leaving_rows_out_changes_no_decision_and_the_rough_ones_are_near() {
        let (features, classes) = blobs(200, 2, 0.5, 1);
        let sides = [0, 1].map(|class| Vec::from_iter((0..200).filter(|&r| classes[r] == class)));
        let gram = features.gram();
        for costs in [[0.05, 0.1], [1.0, 1.0], [10.0, 5.0]] {
            let dual = Dual::new(&gram, [&sides[0], &sides[1]], costs);
            let whole = dual.solve_on((0..200).collect()).unwrap();
            for (solution, tolerance) in [(dual.exact().unwrap(), 0.01), (dual.rough(), 0.06)] {
                let error = |row| (solution.decide(&gram, row) - whole.decide(&gram, row)).abs();
                assert!((0..200).all(|row| error(row) < tolerance), "{costs:?} {tolerance}");
            }
        }
    }
}
