//! The linear SVM of liblinear: squared hinge loss, solved by dual coordinate descent (Hsieh et
//! al. 2008). Schröder, Niekler and Potthast use it with C = 1, each class against the rest.

use rayon::prelude::*;

use super::linear::Linear;
use super::{Classifier, Examples, MakeClassifier, Model, by_folds};
use crate::order::Order;
use crate::{Error, Features, Matrix};

/// One class against the rest.
pub(crate) struct Hinge<'a> {
    pub features: &'a Features,
    /// Each document, and whether it is of the class.
    pub examples: Vec<(usize, bool)>,
    /// C for the rest, and for the class.
    pub costs: [f32; 2],
    /// On the largest gradient.
    pub tolerance: f32,
    pub most_passes: usize,
}

impl Hinge<'_> {
    /// Moves `weights`, which are what the fit shrinks toward, and returns the bias.
    pub fn solve(mut self, weights: &mut [f32]) -> f32 {
        // In the order given, a class comes in runs, which slows the descent.
        self.examples.sort_by_cached_key(|&(document, _)| Order::Picks.key(0, document));
        let Self { features, examples, .. } = &self;
        let lengths =
            Vec::from_iter(examples.iter().map(|&(d, _)| features.squared_length(d) + 1.0));
        let (mut alphas, mut bias) = (vec![0.0f32; examples.len()], 0.0);
        for _ in 0..self.most_passes {
            let mut worst = 0f32;
            for ((&(document, is), alpha), length) in examples.iter().zip(&mut alphas).zip(&lengths)
            {
                let (sign, ridge) =
                    (if is { 1.0 } else { -1.0 }, 0.5 / self.costs[usize::from(is)]);
                let slope =
                    sign * (features.dot_row(document, weights) + bias) - 1.0 + ridge * *alpha;
                let step = (-slope / (length + ridge)).max(-*alpha);
                if step != 0.0 {
                    *alpha += step;
                    bias += sign * step;
                    features.add_row(document, sign * step, weights);
                    worst = worst.max(step.abs() * (length + ridge));
                }
            }
            if worst < self.tolerance {
                break;
            }
        }
        bias
    }
}

pub struct LinearSvm;

impl Classifier for LinearSvm {
    fn is_platt_scaled(&self) -> bool {
        true
    }

    fn fit(&mut self, features: &Features, examples: &Examples) -> Result<Box<dyn Model>, Error> {
        let (train, classes) = (features.select(&examples.documents), examples.classes());
        let linear =
            one_vs_rest(&train, &Vec::from_iter(0..classes.len()), &classes, examples.class_count);
        Ok(Box::new(Fitted { linear, train, classes }))
    }

    fn member(&self) -> MakeClassifier {
        || Box::new(Self)
    }
}

/// Decision values are halved, which makes a clear case's margin about 1.
fn one_vs_rest(train: &Features, places: &[usize], classes: &[usize], width: usize) -> Linear {
    let solve = |class: usize| {
        let examples = places.iter().map(|&place| (place, classes[place] == class)).collect();
        let hinge = Hinge {
            features: train,
            examples,
            costs: [1.0; 2],
            tolerance: 1e-3,
            most_passes: 1000,
        };
        let mut weights = vec![0.0; train.columns()];
        (hinge.solve(&mut weights), weights)
    };
    let solved: Vec<_> = (0..width).into_par_iter().map(solve).collect();
    Linear {
        weights: Matrix::from_fn(train.columns(), width, |row, class| solved[class].1[row] / 2.0),
        bias: solved.iter().map(|(bias, _)| bias / 2.0).collect(),
    }
}

struct Fitted {
    linear: Linear,
    train: Features,
    classes: Vec<usize>,
}

impl Model for Fitted {
    fn scores(&self, features: &Features) -> Matrix {
        self.linear.scores(features)
    }

    fn held_out(&self) -> Result<Matrix, Error> {
        let (Self { train, classes, .. }, width) = (self, self.linear.bias.len());
        by_folds(classes, width, |kept, held| {
            Ok(one_vs_rest(train, kept, classes, width).scores(&train.select(held)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_close, examples, worked_example};

    #[test]
    fn agrees_with_scikit_learn() {
        // Half of LinearSVC(C=1)'s decision values, on the worked example with its second column / 20.
        let (mut features, classes) = worked_example();
        features.scale_columns(&[1.0, 0.05, 1.0, 1.0]);
        let model = LinearSvm.fit(&features, &examples(0..9, &classes)).unwrap();
        assert_close(
            &model.scores(&features).values()[27..],
            &[0.2602, -0.434, -0.2846, -0.6300, 0.1572, -0.2043],
            2e-3,
        );
    }
}
