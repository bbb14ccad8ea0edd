//! Classifiers: from labelled documents to a score for every class.

mod bagged;
mod head;
mod hinge;
mod linear;
mod many_labels;
mod one_vs_one;
mod ridge;
mod svm;

pub(crate) use bagged::Bagged;
pub use head::Head;
pub(crate) use hinge::Hinge;
pub use hinge::LinearSvm;
pub use ridge::Ridge;
pub use svm::Svm;

use crate::{Error, Features, Hints, Label, Matrix};

const FOLDS: usize = 5;

/// Labelled documents, oldest first. Classes run from zero without a hole, and there are at
/// least two.
#[derive(Debug, Clone, PartialEq)]
pub struct Examples {
    pub documents: Vec<usize>,
    /// One class each, unless the classifier is multi-label.
    pub targets: Vec<Label>,
    pub class_count: usize,
}

impl Examples {
    /// Each example's first class.
    pub(crate) fn classes(&self) -> Vec<usize> {
        self.targets.iter().map(|label| label.classes().next().unwrap_or_default()).collect()
    }
}

pub type MakeClassifier = fn() -> Box<dyn Classifier>;

pub trait Classifier: Send {
    /// The result depends on the arguments alone. `self` may only remember work for next time,
    /// and is always given the same features.
    fn fit(&mut self, features: &Features, examples: &Examples) -> Result<Box<dyn Model>, Error>;

    /// The same, given the classes' names and any examples from elsewhere, for a classifier that can use them.
    /// The last class may have none.
    fn fit_named(
        &mut self,
        features: &Features,
        examples: &Examples,
        _hints: &Hints,
    ) -> Result<Box<dyn Model>, Error> {
        self.fit(features, examples)
    }

    /// Whether it can, and so can predict a class that has no example.
    fn reads_names(&self) -> bool {
        false
    }

    /// Whether its probabilities are Platt's, as in the papers.
    fn is_platt_scaled(&self) -> bool {
        false
    }

    /// Whether its confidence has been measured to be near enough the truth to narrow the estimate.
    fn narrows_estimate(&self) -> bool {
        false
    }

    /// What a committee that stands in for it is made of.
    fn member(&self) -> MakeClassifier {
        || Box::new(Ridge::default())
    }
}

/// Scores are on one scale for all classifiers: a clear case wins by a margin of about 1.
pub trait Model: Send + Sync {
    /// A row of class scores for each row of `features`, which may be new documents.
    fn scores(&self, features: &Features) -> Matrix;

    /// For each example, the scores from a model that was not trained on it.
    fn held_out(&self) -> Result<Matrix, Error>;

    /// Its own for these scores, if it has any. Otherwise they are calibrated.
    fn probabilities(&self, _scores: &Matrix) -> Option<Matrix> {
        None
    }

    /// If it is a committee.
    fn members(&self) -> &[Box<dyn Model>] {
        &[]
    }
}

/// Held-out scores by stratified folds. `score` gets the places of the examples to train on and
/// of those to score.
fn by_folds(
    classes: &[usize],
    class_count: usize,
    score: impl Fn(&[usize], &[usize]) -> Result<Matrix, Error>,
) -> Result<Matrix, Error> {
    let mut by_class: Vec<usize> = (0..classes.len()).collect();
    by_class.sort_by_key(|&place| classes[place]);
    let mut held_out = Matrix::zeros(classes.len(), class_count);
    for fold in 0..FOLDS.min(classes.len()) {
        let (mut train, mut test) = (Vec::new(), Vec::new());
        for (turn, &place) in by_class.iter().enumerate() {
            if turn % FOLDS == fold { &mut test } else { &mut train }.push(place);
        }
        let scores = score(&train, &test)?;
        for (row, &place) in test.iter().enumerate() {
            held_out.row_mut(place).copy_from_slice(scores.row(row));
        }
    }
    Ok(held_out)
}
