//! Ridge regression on class indicators, solved in the dual.
//!
//! With `K = X·Xᵀ + 1` (the 1 is a constant feature) and `Y` one-hot minus 1/classes, the
//! coefficients are `A = (K + λI)⁻¹ Y` and the weights `Xᵀ·A`.

use faer::linalg::solvers::{Llt, Solve};
use faer::linalg::triangular_inverse::invert_lower_triangular;
use faer::{Mat, Par, Side};

use super::{Classifier, Examples, Model, by_folds};
use crate::matrix::add_scaled;
use crate::{Error, Features, Matrix};

const LAMBDA: f32 = 1.0;
/// Above this many labels the kernel matrix is never formed.
const DIRECT_LIMIT: usize = 3000;
/// Conjugate gradients stop at this residual, relative to the targets.
const TOLERANCE: f32 = 1e-3;
const MAX_ITERATIONS: usize = 500;

pub struct Ridge;

impl Classifier for Ridge {
    fn fit(&mut self, features: &Features, examples: &Examples) -> Result<Box<dyn Model>, Error> {
        let direct = examples.documents.len() <= DIRECT_LIMIT;
        Ok(Box::new(Fitted::new(features, examples, direct)?))
    }
}

struct Linear {
    weights: Matrix,
    bias: Vec<f32>,
}

impl Linear {
    fn from_dual(train: &Features, coefficients: &Matrix) -> Self {
        let mut bias = vec![0.0; coefficients.columns()];
        (0..coefficients.rows()).for_each(|row| add_scaled(&mut bias, 1.0, coefficients.row(row)));
        Self { weights: train.transposed_times(coefficients), bias }
    }

    fn scores(&self, features: &Features) -> Matrix {
        let mut scores = features.times(&self.weights);
        (0..scores.rows()).for_each(|row| add_scaled(scores.row_mut(row), 1.0, &self.bias));
        scores
    }
}

enum Solution {
    Direct { factor: Llt<f64>, coefficients: Matrix },
    Iterative { train: Features, classes: Vec<usize> },
}

struct Fitted {
    linear: Linear,
    targets: Matrix,
    solution: Solution,
}

impl Fitted {
    fn new(features: &Features, examples: &Examples, direct: bool) -> Result<Self, Error> {
        let train = features.select(&examples.documents);
        let (count, width) = (train.rows(), examples.class_count);
        let targets = Matrix::from_fn(count, width, |row, class| {
            f32::from(examples.classes[row] == class) - 1.0 / width as f32
        });
        if !direct {
            let linear = Linear::from_dual(&train, &conjugate_gradients(&train, &targets));
            let solution = Solution::Iterative { train, classes: examples.classes.clone() };
            return Ok(Self { linear, targets, solution });
        }
        let mut kernel = train.gram();
        for column in 0..count {
            let lower = &mut kernel.col_as_slice_mut(column)[column..];
            lower.iter_mut().for_each(|value| *value += 1.0);
            lower[0] += f64::from(LAMBDA);
        }
        let factor = kernel.llt(Side::Lower).map_err(|e| Error::Numerical(e.to_string()))?;
        let solved = factor.solve(Mat::from_fn(count, width, |r, c| f64::from(targets.row(r)[c])));
        let coefficients = Matrix::from_fn(count, width, |r, c| solved[(r, c)] as f32);
        let linear = Linear::from_dual(&train, &coefficients);
        Ok(Self { linear, targets, solution: Solution::Direct { factor, coefficients } })
    }
}

impl Model for Fitted {
    fn scores(&self, features: &Features) -> Matrix {
        self.linear.scores(features)
    }

    fn held_out(&self) -> Result<Matrix, Error> {
        let targets = &self.targets;
        match &self.solution {
            // Leave-one-out in closed form: yᵢ − aᵢ / [(K + λI)⁻¹]ᵢᵢ. With K + λI = L·Lᵀ, that
            // diagonal is the squared lengths of the columns of L⁻¹.
            Solution::Direct { factor, coefficients } => {
                let mut inverse = Mat::zeros(targets.rows(), targets.rows());
                invert_lower_triangular(inverse.as_mut(), factor.L(), Par::Seq);
                let diagonal =
                    Vec::from_iter(inverse.col_iter().map(|c| c.squared_norm_l2() as f32));
                Ok(Matrix::from_fn(targets.rows(), targets.columns(), |row, class| {
                    targets.row(row)[class] - coefficients.row(row)[class] / diagonal[row]
                }))
            }
            Solution::Iterative { train, classes } => {
                by_folds(classes, targets.columns(), |kept, held| {
                    let part = train.select(kept);
                    let coefficients = conjugate_gradients(&part, &targets.select(kept));
                    Ok(Linear::from_dual(&part, &coefficients).scores(&train.select(held)))
                })
            }
        }
    }
}

/// Solves `(K + λI)·A = Y` with products by `X` alone. All classes are one long vector: they
/// share the matrix, so they converge together.
fn conjugate_gradients(train: &Features, targets: &Matrix) -> Matrix {
    let dot = |a: &Matrix, b: &Matrix| {
        a.values().iter().zip(b.values()).map(|(&a, &b)| f64::from(a * b)).sum::<f64>() as f32
    };
    let mut solution = Matrix::zeros(targets.rows(), targets.columns());
    let (mut residual, mut direction) = (targets.clone(), targets.clone());
    let mut size = dot(&residual, &residual);
    let enough = size * TOLERANCE * TOLERANCE;
    for _ in 0..MAX_ITERATIONS {
        if size <= enough {
            break;
        }
        let mut image = Linear::from_dual(train, &direction).scores(train);
        add_scaled(image.values_mut(), LAMBDA, direction.values());
        let step = size / dot(&direction, &image);
        add_scaled(solution.values_mut(), step, direction.values());
        add_scaled(residual.values_mut(), -step, image.values());
        let previous = std::mem::replace(&mut size, dot(&residual, &residual));
        for (direction, residual) in direction.values_mut().iter_mut().zip(residual.values()) {
            *direction = residual + size / previous * *direction;
        }
    }
    solution
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_close, blobs, examples, worked_example};

    #[test]
    fn agrees_with_scikit_learn() {
        // Ridge(alpha=1, fit_intercept=False) on the worked example with a column of ones.
        let (features, classes) = worked_example();
        let model = Ridge.fit(&features, &examples(0..9, &classes)).unwrap();
        let expected = [0.41561, -0.32414, -0.09147, -0.3166, 0.36869, -0.0521];
        assert_close(&model.scores(&features).values()[27..], &expected, 1e-4);
    }

    #[test]
    fn held_out_scores_are_those_of_a_fit_without_the_row() {
        let (features, classes) = blobs(30, 3, 0.5, 2);
        let held_out =
            Ridge.fit(&features, &examples(0..30, &classes)).unwrap().held_out().unwrap();
        for row in 0..30 {
            let others = examples((0..30).filter(|&other| other != row), &classes);
            let scores = Ridge.fit(&features, &others).unwrap().scores(&features);
            assert_close(held_out.row(row), scores.row(row), 1e-4);
        }
    }

    #[test]
    fn the_iterative_solution_is_the_direct_one() {
        let (features, classes) = blobs(600, 4, 0.3, 3);
        let [direct, iterative] = [true, false]
            .map(|direct| Fitted::new(&features, &examples(0..500, &classes), direct).unwrap());
        assert_close(iterative.scores(&features).values(), direct.scores(&features).values(), 5e-3);
        let [folds, single] = [iterative, direct].map(|model| model.held_out().unwrap());
        assert_close(folds.values(), single.values(), 0.2);
    }
}
