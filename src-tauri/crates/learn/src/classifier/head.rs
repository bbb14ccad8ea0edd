//! The last layer of a trained network, over features that are the output of all the rest.

use super::{Examples, Model};
use crate::{Error, Features, Label, Matrix};

/// The difference of logits that counts as a clear case: odds of 55 to 1.
const CLEAR: f32 = 4.0;

#[derive(Clone)]
pub struct Head {
    pub classes: Vec<Label>,
    /// A row for each feature, and a column for each class.
    pub weights: Matrix,
    pub bias: Vec<f32>,
}

impl Head {
    fn scores(&self, features: &Features) -> Matrix {
        let mut scores = features.times(&self.weights);
        let biased = scores.values_mut().iter_mut().zip(self.bias.iter().cycle());
        biased.for_each(|(score, bias)| *score = (*score + bias) / CLEAR);
        scores
    }

    /// It learns nothing more from the examples.
    pub(crate) fn model(&self, features: &Features, examples: &Examples) -> Box<dyn Model> {
        let of_examples = self.scores(&features.select(&examples.documents));
        Box::new(Fitted { head: self.clone(), of_examples })
    }
}

struct Fitted {
    head: Head,
    of_examples: Matrix,
}

impl Model for Fitted {
    fn scores(&self, features: &Features) -> Matrix {
        self.head.scores(features)
    }

    /// Truly held out only for the examples that the network has not seen.
    fn held_out(&self) -> Result<Matrix, Error> {
        Ok(self.of_examples.clone())
    }

    fn probabilities(&self, scores: &Matrix) -> Option<Matrix> {
        let mut softmax = scores.clone();
        for row in softmax.values_mut().chunks_mut(scores.columns()) {
            let best = row.iter().copied().fold(f32::MIN, f32::max);
            row.iter_mut().for_each(|score| *score = (CLEAR * (*score - best)).exp());
            let sum: f32 = row.iter().sum();
            row.iter_mut().for_each(|share| *share /= sum);
        }
        Some(softmax)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Block;
    use crate::testing::{assert_close, examples};

    #[test]
    fn its_probabilities_are_the_softmax_of_the_networks_logits() {
        let features = Features::new(vec![Block::Dense(Matrix::new(2, 1, vec![1.0, 0.0]))]);
        let weights = Matrix::new(1, 2, vec![3f32.ln(), 0.0]);
        let head = Head { classes: Vec::new(), weights, bias: vec![2f32.ln(), 0.0] };
        let model = head.model(&features, &examples(0..2, &[0, 1]));
        let found = model.probabilities(&model.scores(&features)).unwrap();
        assert_close(found.values(), &[6.0 / 7.0, 1.0 / 7.0, 2.0 / 3.0, 1.0 / 3.0], 1e-6);
    }
}
