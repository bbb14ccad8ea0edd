//! A committee: five classifiers, each trained on a bootstrap sample of every class. It predicts
//! by the mean of their scores.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::{Classifier, Examples, MakeClassifier, Model};
use crate::matrix::add_scaled;
use crate::order::Order;
use crate::{Error, Features, Matrix};

const MEMBERS: usize = 5;

pub(crate) struct Bagged {
    pub member: MakeClassifier,
    pub seed: u64,
}

impl Classifier for Bagged {
    fn fit(&mut self, features: &Features, examples: &Examples) -> Result<Box<dyn Model>, Error> {
        let (train, classes) = (features.select(&examples.documents), examples.classes());
        let mut by_class = vec![Vec::new(); examples.class_count];
        classes.iter().enumerate().for_each(|(place, &class)| by_class[class].push(place));
        let at = |documents: Vec<usize>| Examples {
            targets: documents.iter().map(|&place| examples.targets[place]).collect(),
            documents,
            class_count: examples.class_count,
        };
        let fit = |member: usize| {
            let key = Order::Bags.key(self.seed, MEMBERS * classes.len() + member);
            let mut rng = ChaCha8Rng::seed_from_u64(key);
            let bag = classes.iter().filter_map(|&class| by_class[class].choose(&mut rng).copied());
            (self.member)().fit(&train, &at(bag.collect()))
        };
        let members = (0..MEMBERS).into_par_iter().map(fit).collect::<Result<_, _>>()?;
        let all = at((0..classes.len()).collect());
        Ok(Box::new(Fitted { members, member: self.member, train, all }))
    }
}

struct Fitted {
    members: Vec<Box<dyn Model>>,
    member: MakeClassifier,
    train: Features,
    all: Examples,
}

impl Model for Fitted {
    fn scores(&self, features: &Features) -> Matrix {
        let mut mean = Matrix::zeros(features.rows(), self.all.class_count);
        for member in &self.members {
            add_scaled(mean.values_mut(), 1.0 / MEMBERS as f32, member.scores(features).values());
        }
        mean
    }

    /// Those of one classifier on all the labels. Within a bag, a row's copies would give it away.
    fn held_out(&self) -> Result<Matrix, Error> {
        (self.member)().fit(&self.train, &self.all)?.held_out()
    }

    fn members(&self) -> &[Box<dyn Model>] {
        &self.members
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Svm;
    use crate::metrics::verdict;
    use crate::testing::{blobs, examples};

    #[test]
    fn members_differ_and_together_they_learn() {
        let (features, classes) = blobs(300, 3, 0.3, 1);
        let mut bagged = Bagged { member: Svm::default().member(), seed: 0 };
        let model = bagged.fit(&features, &examples(0..60, &classes)).unwrap();
        let each = Vec::from_iter(model.members().iter().map(|member| member.scores(&features)));
        assert!(each.len() == 5 && each.windows(2).all(|pair| pair[0] != pair[1]));
        let scores = model.scores(&features);
        assert!(
            (60..300).filter(|&row| verdict(scores.row(row)).best == classes[row]).count() > 215
        );
    }
}
