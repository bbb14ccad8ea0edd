//! The linear SVM of Lu and Mac Namee (2020): features min-max scaled on the labelled rows,
//! classes weighted to balance, one-vs-one, and C chosen again every hundred labels.

use std::cell::Cell;

use faer::Mat;
use rayon::prelude::*;

use super::one_vs_one::{Dual, Solution};
use super::{Classifier, Examples, MakeClassifier, Model, by_folds};
use crate::metrics::verdict;
use crate::{Error, Features, Matrix};

const COSTS: [f64; 4] = [0.01, 0.1, 1.0, 10.0];
/// As in the authors' code.
const COMMITTEE_COST: f64 = 5.0;
const LABELS_BETWEEN_TUNINGS: usize = 100;
/// linfa-svm holds the whole kernel matrix, and its time grows with the cube of the labels.
const MAX_LABELS: usize = 3000;
/// Every pair of classes is solved and scored: a thousand classes would have half a million.
const MAX_CLASSES: usize = 100;
/// Pairs whose weights are in memory at once: a hundred classes have 4,950.
const PAIRS_AT_ONCE: usize = 64;

#[derive(Default)]
pub struct Svm {
    /// The last C chosen, with the examples it was chosen on.
    tuned: Option<(Examples, f64)>,
    /// A C to use instead of choosing one.
    fixed: Option<f64>,
}

impl Classifier for Svm {
    fn is_platt_scaled(&self) -> bool {
        true
    }

    fn fit(&mut self, features: &Features, examples: &Examples) -> Result<Box<dyn Model>, Error> {
        let labels = examples.documents.len();
        if labels > MAX_LABELS {
            return Err(Error::SvmTooManyLabels { labels, limit: MAX_LABELS });
        } else if examples.class_count > MAX_CLASSES {
            return Err(Error::SvmTooManyClasses {
                classes: examples.class_count,
                limit: MAX_CLASSES,
            });
        }
        // C rests on the labels up to the last full hundred, so it is a function of the log.
        let used = match labels - labels % LABELS_BETWEEN_TUNINGS {
            0 => labels,
            hundreds => hundreds,
        };
        let early = Examples {
            documents: examples.documents[..used].to_vec(),
            targets: examples.targets[..used].to_vec(),
            class_count: examples.class_count,
        };
        let cost = match (self.fixed, &self.tuned) {
            (Some(cost), _) => cost,
            (_, Some((known, cost))) if *known == early => *cost,
            _ => Problem::new(features, &early).best_cost()?,
        };
        self.tuned = Some((early, cost));
        Ok(Box::new(Fitted::new(Problem::new(features, examples), cost)?))
    }

    fn member(&self) -> MakeClassifier {
        || Box::new(Self { tuned: None, fixed: Some(COMMITTEE_COST) })
    }
}

/// The labelled rows, scaled, with their kernel.
struct Problem {
    /// Each row times the scale twice over, so that its dot product with a raw row is the kernel.
    support: Features,
    gram: Mat<f64>,
    classes: Vec<usize>,
    class_count: usize,
}

/// The one-vs-one classifier of two classes.
struct Pair {
    first: usize,
    second: usize,
    solution: Solution,
}

impl Pair {
    /// A class scores half its least decision value. So one that beats every other is the best, as
    /// in libsvm's vote, and with two classes the margin is the absolute decision value.
    fn apply(&self, decision: f64, scores: &mut [f32]) {
        let half = (decision / 2.0) as f32;
        scores[self.first] = scores[self.first].min(half);
        scores[self.second] = scores[self.second].min(-half);
    }
}

impl Problem {
    fn new(features: &Features, examples: &Examples) -> Self {
        let mut support = features.select(&examples.documents);
        // Subtracting the minimum would only move the bias, and would fill in the sparse blocks.
        let scale = reciprocal_ranges(&support);
        support.scale_columns(&scale);
        let gram = support.gram();
        support.scale_columns(&scale);
        Self { support, gram, classes: examples.classes(), class_count: examples.class_count }
    }

    fn unscored(&self, rows: usize) -> Matrix {
        Matrix::from_fn(rows, self.class_count, |_, _| f32::INFINITY)
    }

    fn pairs(&self, places: &[usize], cost: f64, exact: bool) -> Result<Vec<Pair>, Error> {
        let mut members = vec![Vec::new(); self.class_count];
        places.iter().for_each(|&place| members[self.classes[place]].push(place));
        let present = members.iter().filter(|class| !class.is_empty()).count();
        let balanced =
            |class: usize| cost * places.len() as f64 / (present * members[class].len()) as f64;
        let classes: Vec<(usize, usize)> =
            (0..self.class_count).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
        let pair = |(first, second): (usize, usize)| {
            let (ours, theirs) = (&members[first], &members[second]);
            let solution = if ours.is_empty() || theirs.is_empty() {
                // A fold can lack a rare class, which then loses outright.
                let rho = if ours.is_empty() { 1.0 } else { -1.0 };
                Solution { coefficients: Vec::new(), rho, bounded: false }
            } else {
                let dual =
                    Dual::new(&self.gram, [ours, theirs], [balanced(first), balanced(second)]);
                if exact { dual.exact()? } else { dual.rough() }
            };
            Ok(Pair { first, second, solution })
        };
        classes.into_par_iter().map(pair).collect()
    }

    /// Also whether a larger C could give other scores.
    fn held_out(&self, cost: f64) -> Result<(Matrix, bool), Error> {
        let bounded = Cell::new(false);
        let scores = by_folds(&self.classes, self.class_count, |kept, held| {
            let mut scores = self.unscored(held.len());
            for pair in self.pairs(kept, cost, false)? {
                bounded.set(bounded.get() || pair.solution.bounded);
                for (row, &place) in held.iter().enumerate() {
                    pair.apply(pair.solution.decide(&self.gram, place), scores.row_mut(row));
                }
            }
            Ok(scores)
        })?;
        Ok((scores, bounded.get()))
    }

    /// The C of best cross-validated accuracy; of equals, the smallest.
    fn best_cost(&self) -> Result<f64, Error> {
        let mut best = (0, COSTS[0]);
        for cost in COSTS {
            let (scores, bounded) = self.held_out(cost)?;
            let is_right = |row: &usize| verdict(scores.row(*row)).best == self.classes[*row];
            let right = (0..scores.rows()).filter(is_right).count();
            if right > best.0 {
                best = (right, cost);
            }
            if !bounded {
                break;
            }
        }
        Ok(best.1)
    }
}

/// 1 / (max − min) for each column, or 0 for one that never varies.
fn reciprocal_ranges(rows: &Features) -> Vec<f32> {
    let mut seen = vec![(f32::INFINITY, f32::NEG_INFINITY, 0); rows.columns()];
    for row in 0..rows.rows() {
        rows.visit_row(row, |column, value| {
            let (low, high, count) = seen[column];
            seen[column] = (low.min(value), high.max(value), count + 1);
        });
    }
    let reciprocal = |(low, high, count): (f32, f32, usize)| {
        let has_unstored_zero = count < rows.rows();
        let range = if has_unstored_zero { high.max(0.0) - low.min(0.0) } else { high - low };
        if range > 1e-6 { 1.0 / range } else { 0.0 }
    };
    seen.into_iter().map(reciprocal).collect()
}

struct Fitted {
    problem: Problem,
    cost: f64,
    pairs: Vec<Pair>,
}

impl Fitted {
    fn new(problem: Problem, cost: f64) -> Result<Self, Error> {
        let pairs = problem.pairs(&Vec::from_iter(0..problem.classes.len()), cost, true)?;
        Ok(Self { problem, cost, pairs })
    }
}

impl Model for Fitted {
    fn scores(&self, features: &Features) -> Matrix {
        let support = &self.problem.support;
        let mut scores = self.problem.unscored(features.rows());
        for pairs in self.pairs.chunks(PAIRS_AT_ONCE) {
            let mut coefficients = Matrix::zeros(support.rows(), pairs.len());
            for (column, pair) in pairs.iter().enumerate() {
                for &(place, coefficient) in &pair.solution.coefficients {
                    coefficients.row_mut(place)[column] = coefficient as f32;
                }
            }
            let sums = features.times(&support.transposed_times(&coefficients));
            for row in 0..features.rows() {
                for (pair, &sum) in pairs.iter().zip(sums.row(row)) {
                    pair.apply(f64::from(sum) - pair.solution.rho, scores.row_mut(row));
                }
            }
        }
        scores
    }

    fn held_out(&self) -> Result<Matrix, Error> {
        Ok(self.problem.held_out(self.cost)?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_close, blobs, examples, worked_example};

    #[test]
    fn agrees_with_scikit_learn() {
        // MinMaxScaler, then SVC(kernel="linear", C=1, class_weight="balanced") on the worked
        // example: for each class, half of its least one-vs-one decision value.
        let (features, classes) = worked_example();
        let model = Fitted::new(Problem::new(&features, &examples(0..9, &classes)), 1.0).unwrap();
        let expected = [0.24291, -0.4169, -0.24291, -0.34841, 0.12282, -0.12282];
        assert_close(&model.scores(&features).values()[27..], &expected, 2e-3);
    }

    #[test]
    fn a_remembered_cost_changes_nothing() {
        let (features, classes) = blobs(140, 3, 0.6, 4);
        let mut used = Svm::default();
        for labels in [20, 110] {
            used.fit(&features, &examples(0..labels, &classes)).unwrap();
        }
        let [fresh, used] = [Svm::default(), used]
            .map(|mut svm| svm.fit(&features, &examples(0..130, &classes)).unwrap());
        assert_eq!(fresh.scores(&features), used.scores(&features));
    }

    #[test]
    fn too_many_classes_are_refused_by_number() {
        let (features, classes) = blobs(101, 101, 0.5, 5);
        let refused = Svm::default().fit(&features, &examples(0..101, &classes));
        assert!(matches!(refused, Err(Error::SvmTooManyClasses { classes: 101, .. })));
    }

    #[test]
    fn too_many_labels_are_refused_by_number() {
        let (features, classes) = blobs(3001, 2, 0.5, 5);
        let refused = Svm::default().fit(&features, &examples(0..3001, &classes));
        assert!(matches!(refused, Err(Error::SvmTooManyLabels { labels: 3001, .. })));
    }
}
