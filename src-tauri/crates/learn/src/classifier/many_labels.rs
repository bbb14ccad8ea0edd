//! Ridge regression for more labels than a kernel matrix can hold.
//!
//! Conjugate gradients and five folds take seconds, so they are run on all but the newest labels, and
//! again only when those come to about a hundredth of the rest. The newest, `Xᵣ` and `Yᵣ`, correct
//! that solution `W₀` as Woodbury's identity would if `Xᵀ·X + λI` were its own diagonal `D`:
//! `W = W₀ + D⁻¹·Xᵣᵀ·(Xᵣ·D⁻¹·Xᵣᵀ + I)⁻¹·(Yᵣ − Xᵣ·W₀)`.
//! Which labels are the newest depends on the examples alone, and so does the result.

use std::sync::{Arc, OnceLock};

use super::linear::Linear;
use super::ridge::{LAMBDA, centred_indicators, factorise, solve};
use super::{Examples, Model, by_folds};
use crate::matrix::add_scaled;
use crate::{Error, Features, Matrix};

/// The solution stops at this relative residual. A fold needs less, since it differs by more than
/// that from the whole anyway.
const TOLERANCE: f32 = 1e-3;
const FOLD_TOLERANCE: f32 = 1e-2;
/// The correction will do for a class that has this many older examples to each new one.
const OLDER_TO_NEW: usize = 4;

/// The solution for the older labels, which is kept from round to round.
pub(super) struct Older {
    examples: Examples,
    train: Features,
    linear: Linear,
    /// `D^−½`, and then the bias's.
    scales: Vec<f32>,
    held_out: OnceLock<Matrix>,
}

impl Older {
    /// `last` is returned if it is still the right one.
    pub fn of(features: &Features, all: &Examples, last: Option<Arc<Self>>) -> Arc<Self> {
        let count = older_count(all);
        let examples = Examples {
            documents: all.documents[..count].into(),
            targets: all.targets[..count].into(),
            class_count: all.class_count,
        };
        last.filter(|last| last.examples == examples).unwrap_or_else(|| {
            let train = features.select(&examples.documents);
            let targets = centred_indicators(&examples.targets, examples.class_count);
            let linear = Linear::ridge(&train, &targets, LAMBDA, TOLERANCE);
            let scales = Linear::diagonal(&train, LAMBDA).iter().map(|d| d.powf(-0.5)).collect();
            Arc::new(Self { examples, train, linear, scales, held_out: OnceLock::new() })
        })
    }

    fn held_out(&self) -> Result<&Matrix, Error> {
        if let Some(known) = self.held_out.get() {
            return Ok(known);
        }
        let Self { examples, train, .. } = self;
        let targets = centred_indicators(&examples.targets, examples.class_count);
        let found = by_folds(&examples.classes(), examples.class_count, |kept, held| {
            let fold =
                Linear::ridge(&train.select(kept), &targets.select(kept), LAMBDA, FOLD_TOLERANCE);
            Ok(fold.scores(&train.select(held)))
        })?;
        Ok(self.held_out.get_or_init(|| found))
    }
}

fn older_count(Examples { targets, class_count, .. }: &Examples) -> usize {
    let older = targets.len() - targets.len() % (targets.len() / 128).next_power_of_two();
    let mut counts = vec![[0; 2]; *class_count];
    for (place, label) in targets.iter().enumerate() {
        label.classes().for_each(|class| counts[class][usize::from(place >= older)] += 1);
    }
    if counts.iter().all(|[old, new]| *old >= OLDER_TO_NEW * new) { older } else { targets.len() }
}

pub(super) struct ManyLabels {
    older: Arc<Older>,
    linear: Linear,
    /// The newest labels' scores by the older solution, which never saw them.
    unseen: Matrix,
}

impl ManyLabels {
    pub fn new(features: &Features, all: &Examples, older: Arc<Older>) -> Result<Self, Error> {
        let (count, mut linear) = (older.examples.documents.len(), older.linear.clone());
        if count == all.documents.len() {
            return Ok(Self { older, linear, unseen: Matrix::zeros(0, all.class_count) });
        }
        let mut newest = features.select(&all.documents[count..]);
        let unseen = linear.scores(&newest);
        let mut errors = centred_indicators(&all.targets[count..], all.class_count);
        add_scaled(errors.values_mut(), -1.0, unseen.values());

        let (scales, of_bias) = (&older.scales, older.scales[newest.columns()].powi(2));
        newest.scale_columns(scales);
        let mut kernel = newest.gram();
        for column in 0..newest.rows() {
            kernel.col_as_slice_mut(column)[column..]
                .iter_mut()
                .for_each(|k| *k += f64::from(of_bias));
            kernel[(column, column)] += 1.0;
        }
        let change = Linear::from_dual(&newest, &solve(&factorise(&kernel)?, &errors));
        for (row, &scale) in scales[..newest.columns()].iter().enumerate() {
            add_scaled(linear.weights.row_mut(row), scale, change.weights.row(row));
        }
        add_scaled(&mut linear.bias, of_bias, &change.bias);
        Ok(Self { older, linear, unseen })
    }
}

impl Model for ManyLabels {
    fn scores(&self, features: &Features) -> Matrix {
        self.linear.scores(features)
    }

    fn held_out(&self) -> Result<Matrix, Error> {
        let (older, newest) = (self.older.held_out()?, &self.unseen);
        let values = [older.values(), newest.values()].concat();
        Ok(Matrix::new(older.rows() + newest.rows(), older.columns(), values))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_close, blobs, examples};
    use crate::{Classifier, Label, Ridge};

    fn fit(features: &Features, examples: &Examples) -> ManyLabels {
        ManyLabels::new(features, examples, Older::of(features, examples, None)).unwrap()
    }

    #[test]
    fn it_is_the_direct_solution() {
        let (features, classes) = blobs(600, 4, 0.3, 3);
        let examples = examples(0..500, &classes);
        let (many, direct) =
            (fit(&features, &examples), Ridge::default().fit(&features, &examples).unwrap());
        assert_close(many.scores(&features).values(), direct.scores(&features).values(), 5e-3);
        assert_close(many.held_out().unwrap().values(), direct.held_out().unwrap().values(), 0.2);
    }

    #[test]
    fn the_newest_labels_move_the_scores_toward_those_of_a_whole_fit() {
        let (features, mut classes) = blobs(1300, 4, 0.3, 3);
        (1200..1215).for_each(|row| classes[row] = 0);
        let examples = examples(0..1215, &classes);
        let (many, direct) =
            (fit(&features, &examples), Ridge::default().fit(&features, &examples).unwrap());
        let error = |scores: Matrix| -> f32 {
            let expected = direct.scores(&features);
            scores.values().iter().zip(expected.values()).map(|(a, b)| (a - b).powi(2)).sum()
        };
        let (with, without) =
            (error(many.scores(&features)), error(many.older.linear.scores(&features)));
        assert!(many.unseen.rows() == 15 && with < 0.7 * without, "{with} {without}");
    }

    #[test]
    fn the_older_solution_is_kept_until_its_labels_change_or_a_class_is_new() {
        let (features, classes) = blobs(1300, 4, 0.3, 3);
        let first = Older::of(&features, &examples(0..1201, &classes), None);
        let is_kept =
            |all: &Examples| Arc::ptr_eq(&first, &Older::of(&features, all, Some(first.clone())));
        let mut all = examples(0..1210, &classes);
        assert!(is_kept(&all) && !is_kept(&examples(0..1216, &classes)));
        all.targets.swap(0, 1);
        assert!(!is_kept(&all));
        (all.class_count, all.targets[1205]) = (5, Label::of(4));
        assert_eq!(older_count(&all), 1210);
    }
}
