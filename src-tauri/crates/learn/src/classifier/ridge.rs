//! Ridge regression on class indicators, solved in the dual while the labels are few enough.
//!
//! With `K = X·Xᵀ + 1` (the 1 is a constant feature) and `Y` the indicators minus 1/classes, the
//! coefficients are `A = (K + λI)⁻¹ Y` and the weights `Xᵀ·A`.
//!
//! Class names give a first guess `W₀`: the same regression with the names as its examples, beside
//! any from another project.
//! Then `A = (K + λI)⁻¹ (Y − β·X·W₀)` and the weights are `Xᵀ·A + β·W₀`. The labels choose `β`,
//! so names that mean nothing, or mislead, come to count for nothing.

use std::sync::Arc;

use faer::linalg::solvers::{Llt, Solve};
use faer::linalg::triangular_inverse::invert_lower_triangular;
use faer::{Mat, Par, Side};

use super::linear::{self, Linear};
use super::many_labels::{ManyLabels, Older};
use super::{Classifier, Examples, Model};
use crate::matrix::add_scaled;
use crate::{Error, Features, Hints, Label, Matrix};

pub(super) const LAMBDA: f32 = 1.0;
/// Above this many labels the kernel matrix is never formed.
const DIRECT_LIMIT: usize = 3000;
/// With more new labels than this, the whole kernel is quicker to compute than their rows.
const MOST_ROWS_ADDED: usize = 16;

/// Remembers the lower triangle of `K + λI`, since a refit mostly adds one label to the last.
pub struct Ridge {
    documents: Vec<usize>,
    kernel: Mat<f64>,
    /// `W₀`, since a learner's hints never change.
    guess: Option<Matrix>,
    older: Option<Arc<Older>>,
}

impl Default for Ridge {
    fn default() -> Self {
        Self { documents: Vec::new(), kernel: Mat::new(), guess: None, older: None }
    }
}

impl Classifier for Ridge {
    fn fit(&mut self, features: &Features, examples: &Examples) -> Result<Box<dyn Model>, Error> {
        self.solve(features, examples, None)
    }

    fn fit_named(
        &mut self,
        features: &Features,
        examples: &Examples,
        hints: &Hints,
    ) -> Result<Box<dyn Model>, Error> {
        let known = self.guess.take().filter(|guess| guess.columns() == examples.class_count);
        let guess = known.map_or_else(|| first_guess(hints, examples.class_count), Ok)?;
        let model = self.solve(features, examples, Some(&guess));
        self.guess = Some(guess);
        model
    }

    fn reads_names(&self) -> bool {
        true
    }

    fn narrows_estimate(&self) -> bool {
        true
    }
}

impl Ridge {
    fn solve(
        &mut self,
        features: &Features,
        examples: &Examples,
        guess: Option<&Matrix>,
    ) -> Result<Box<dyn Model>, Error> {
        // So many labels need no first guess.
        if examples.documents.len() > DIRECT_LIMIT {
            let older = Older::of(features, examples, self.older.take());
            return Ok(Box::new(ManyLabels::new(
                features,
                examples,
                self.older.insert(older).clone(),
            )?));
        }
        let train = features.select(&examples.documents);
        let kernel = self.kernel(&train, &examples.documents);
        Ok(Box::new(Fitted::new(&train, examples, kernel, guess)?))
    }

    fn kernel(&mut self, train: &Features, documents: &[usize]) -> &Mat<f64> {
        let count = documents.len();
        let mut kept =
            self.documents.iter().zip(documents).take_while(|(old, new)| old == new).count();
        if count - kept > MOST_ROWS_ADDED {
            (kept, self.kernel) = (0, train.gram());
        } else {
            self.kernel.resize_with(count, count, |_, _| 0.0);
            for row in kept..count {
                train.gram_row(row).enumerate().for_each(|(c, dot)| self.kernel[(row, c)] = dot);
            }
        }
        for column in 0..count {
            let new = &mut self.kernel.col_as_slice_mut(column)[column.max(kept)..];
            new.iter_mut().for_each(|value| *value += 1.0);
        }
        (kept..count).for_each(|row| self.kernel[(row, row)] += f64::from(LAMBDA));
        documents.clone_into(&mut self.documents);
        &self.kernel
    }
}

struct Fitted {
    linear: Linear,
    targets: Matrix,
    factor: Llt<f64>,
    coefficients: Matrix,
}

impl Fitted {
    fn new(
        train: &Features,
        examples: &Examples,
        kernel: &Mat<f64>,
        first_guess: Option<&Matrix>,
    ) -> Result<Self, Error> {
        let (count, width) = (train.rows(), examples.class_count);
        let targets = centred_indicators(&examples.targets, width);
        let factor = factorise(kernel)?;
        let mut coefficients = solve(&factor, &targets);
        let mut guess = None;
        if let Some(weights) = first_guess {
            let guessed = train.times(weights);
            let explained = solve(&factor, &guessed);
            // The posterior mean of β, with a prior of N(1, 1) and the noise that the labels show.
            let noise = (dot(&targets, &coefficients) / (count * (width - 1)) as f32).max(1e-9);
            let trust =
                (dot(&guessed, &coefficients) + noise) / (dot(&guessed, &explained) + noise);
            add_scaled(coefficients.values_mut(), -trust.max(0.0), explained.values());
            guess = Some((trust.max(0.0), weights));
        }
        let mut linear = Linear::from_dual(train, &coefficients);
        if let Some((trust, weights)) = guess {
            add_scaled(linear.weights.values_mut(), trust, weights.values());
        }
        Ok(Self { linear, targets, factor, coefficients })
    }
}

pub(super) fn centred_indicators(labels: &[Label], width: usize) -> Matrix {
    Matrix::from_fn(labels.len(), width, |r, c| {
        f32::from(labels[r].contains(c)) - 1.0 / width as f32
    })
}

fn first_guess(hints: &Hints, width: usize) -> Result<Matrix, Error> {
    let (mut kernel, targets) = (hints.features.gram(), centred_indicators(&hints.labels(), width));
    (0..targets.rows()).for_each(|row| kernel[(row, row)] += f64::from(LAMBDA));
    Ok(hints.features.transposed_times(&solve(&factorise(&kernel)?, &targets)))
}

pub(super) fn factorise(kernel: &Mat<f64>) -> Result<Llt<f64>, Error> {
    kernel.llt(Side::Lower).map_err(Error::numerical)
}

pub(super) fn solve(factor: &Llt<f64>, right: &Matrix) -> Matrix {
    let (rows, columns) = (right.rows(), right.columns());
    let solved = factor.solve(Mat::from_fn(rows, columns, |r, c| f64::from(right.row(r)[c])));
    Matrix::from_fn(rows, columns, |r, c| solved[(r, c)] as f32)
}

fn dot(a: &Matrix, b: &Matrix) -> f32 {
    linear::dot(a.values(), b.values())
}

impl Model for Fitted {
    fn scores(&self, features: &Features) -> Matrix {
        self.linear.scores(features)
    }

    /// Leave-one-out in closed form: yᵢ − aᵢ / [(K + λI)⁻¹]ᵢᵢ. With K + λI = L·Lᵀ, that diagonal is
    /// the squared lengths of the columns of L⁻¹.
    fn held_out(&self) -> Result<Matrix, Error> {
        let Self { targets, factor, coefficients, .. } = self;
        let mut inverse = Mat::zeros(targets.rows(), targets.rows());
        invert_lower_triangular(inverse.as_mut(), factor.L(), Par::Seq);
        let diagonal = Vec::from_iter(inverse.col_iter().map(|c| c.squared_norm_l2() as f32));
        Ok(Matrix::from_fn(targets.rows(), targets.columns(), |row, class| {
            targets.row(row)[class] - coefficients.row(row)[class] / diagonal[row]
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::metrics::verdict;
    use crate::testing::{assert_close, blobs, examples, worked_example};

    #[test]
    fn agrees_with_scikit_learn() {
        // Ridge(alpha=1, fit_intercept=False) on the worked example with a column of ones.
        let (features, classes) = worked_example();
        let model = Ridge::default().fit(&features, &examples(0..9, &classes)).unwrap();
        let expected = [0.41561, -0.32414, -0.09147, -0.3166, 0.36869, -0.0521];
        assert_close(&model.scores(&features).values()[27..], &expected, 1e-4);
    }

    #[test]
    fn held_out_scores_are_those_of_a_fit_without_the_row() {
        let (features, classes) = blobs(30, 3, 0.5, 2);
        let held_out = Ridge::default()
            .fit(&features, &examples(0..30, &classes))
            .unwrap()
            .held_out()
            .unwrap();
        for row in 0..30 {
            let others = examples((0..30).filter(|&other| other != row), &classes);
            let scores = Ridge::default().fit(&features, &others).unwrap().scores(&features);
            assert_close(held_out.row(row), scores.row(row), 1e-4);
        }
    }

    #[test]
    fn names_help_when_they_are_apt_and_are_ignored_when_they_mislead() {
        let (features, classes) = blobs(600, 12, 0.3, 4);
        let (apt, _) = blobs(12, 12, 0.0, 0);
        let examples = examples(0..24, &classes);
        let right = |names: Option<&Features>| {
            let guess =
                names.map(|names| first_guess(&Hints::of_names(names.clone()), 12).unwrap());
            let scores = Ridge::default()
                .solve(&features, &examples, guess.as_ref())
                .unwrap()
                .scores(&features);
            (0..600).filter(|&row| verdict(scores.row(row)).best == classes[row]).count()
        };
        let swapped = apt.select(&Vec::from_iter((0..12).map(|class| (class + 1) % 12)));
        let [with_apt, without, misled] = [Some(&apt), None, Some(&swapped)].map(right);
        assert!(with_apt > without + 20 && misled + 10 >= without, "{with_apt} {without} {misled}");
    }

    #[test]
    fn a_remembered_kernel_changes_nothing_as_labels_come_and_go() {
        let ((features, classes), mut used) = (blobs(120, 3, 0.5, 6), Ridge::default());
        for (labels, skipped) in [(40, 0), (41, 0), (47, 0), (44, 0), (46, 42), (46, 3), (99, 3)] {
            let examples = examples((0..labels).filter(|&row| row != skipped), &classes);
            let fresh = Ridge::default().fit(&features, &examples).unwrap().scores(&features);
            assert_close(
                used.fit(&features, &examples).unwrap().scores(&features).values(),
                fresh.values(),
                1e-6,
            );
        }
    }
}
