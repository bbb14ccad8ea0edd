//! What the loop knows of a network that learns from its labels: what to train it on, and when.

use std::sync::Arc;

use tagalong_ids::DocumentId;

use crate::rule::Rule;
use crate::{Error, Features, Label, Ledger, Plan};

/// What a network is trained on. Random checks are left out, so that they still measure it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TrainingSet {
    /// The labels given by then, checks included.
    pub labels: usize,
    pub documents: Vec<DocumentId>,
    /// For each document, its places in `classes`. "None of these" has the place after the last.
    pub targets: Vec<Label>,
    /// Those that have an example, rising.
    pub classes: Vec<usize>,
}

impl TrainingSet {
    /// Labels between two fine-tunings, under protocol `app`.
    pub const SPACING: usize = 100;

    /// Of the oldest `labels` labels.
    pub(crate) fn of(ledger: &Ledger, labels: usize) -> Option<Self> {
        let given = ledger.entries().iter().filter(|entry| entry.label.is_some()).take(labels);
        let (documents, own): (Vec<DocumentId>, Vec<Label>) = given
            .filter(|entry| !entry.is_check())
            .filter_map(|entry| Some((entry.document, entry.label?)))
            .unzip();
        let rule = Rule::new(&own, 0)?;
        let targets = own.iter().map(|&label| rule.targets(label)).collect();
        Some(Self { labels, documents, targets, classes: Label::union(own).classes().collect() })
    }

    /// The training set of the last full hundred, if that comes after one of `last` labels.
    pub fn due(ledger: &Ledger, last: usize) -> Option<Self> {
        let labels = ledger.labels() - ledger.labels() % Self::SPACING;
        if labels > last { Self::of(ledger, labels) } else { None }
    }
}

/// Trains networks for a simulation.
pub trait FineTune {
    /// Whether the network is the classifier, which the papers train again in every round.
    fn is_classifier(&self) -> bool;

    fn fine_tune(&self, set: &TrainingSet, seed: u64) -> Result<FineTuned, Error>;
}

/// What a simulation goes on with after a fine-tuning.
pub struct FineTuned {
    pub features: Arc<Features>,
    pub plan: Plan,
    /// Of the test set, if there is one.
    pub test: Option<Features>,
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::testing::nth;
    use crate::testing::{blobs, distinct_pool, ids, ridge_plan};
    use crate::{Block, Matrix, Protocol, Reason, Simulation, Tuned};

    const ROWS: usize = 1200;

    /// The worst case for the estimate: a network that memorises its training set, and nothing else.
    struct Memoriser {
        is_classifier: bool,
        sets: RefCell<Vec<TrainingSet>>,
    }

    impl FineTune for Memoriser {
        fn is_classifier(&self) -> bool {
            self.is_classifier
        }

        fn fine_tune(&self, set: &TrainingSet, _seed: u64) -> Result<FineTuned, Error> {
            self.sets.borrow_mut().push(set.clone());
            let features = blobs(ROWS, 2, 0.6, 9).0;
            let mut vectors = Matrix::zeros(ROWS, features.columns() + 1);
            for row in 0..ROWS {
                features.visit_row(row, |column, value| vectors.row_mut(row)[column + 1] = value);
            }
            for (&document, &target) in set.documents.iter().zip(&set.targets) {
                vectors.row_mut(document.index())[0] = f32::from(target.contains(1)) - 0.5;
            }
            let tuned = Tuned { seen: set.documents.iter().copied().collect(), head: None };
            Ok(FineTuned {
                features: Arc::new(Features::new(vec![Block::Dense(vectors)])),
                plan: Plan { tuned: Some(tuned), ..ridge_plan() },
                test: None,
            })
        }
    }

    fn simulation(protocol: Protocol, budget: usize) -> Simulation {
        let (features, answers) = blobs(ROWS, 2, 0.6, 9);
        let answers = answers.into_iter().map(Label::of).map(Some).collect();
        let (features, pool) = (Arc::new(features), distinct_pool(ROWS));
        Simulation { protocol, features, pool, answers, classes: 2, budget, test: None, slips: 0.0 }
    }

    #[test]
    fn each_protocol_has_its_own_times_for_fine_tuning() {
        for (protocol, is_classifier, budget, expected) in [
            (Protocol::Lu2020, false, 820, &[210, 410, 610][..]),
            (Protocol::Schroeder2022, true, 75, &[25, 50, 75]),
            (Protocol::AppInTens, true, 250, &[100, 200]),
        ] {
            let memoriser = Memoriser { is_classifier, sets: RefCell::default() };
            let simulation = simulation(protocol, budget);
            simulation.run(ridge_plan(), Some(&memoriser), 0, &mut |_, _, _| true).unwrap();
            assert_eq!(
                Vec::from_iter(memoriser.sets.borrow().iter().map(|set| set.labels)),
                expected
            );
        }
    }

    #[test]
    fn a_training_set_leaves_out_checks_and_numbers_the_classes_that_it_has() {
        let mut ledger = Ledger::default();
        for document in 0..199 {
            let reason = if document % 10 == 0 { Reason::Check } else { Reason::Strategy };
            ledger.record(nth(document), Some(Label::of([7, 2][document % 2])), reason);
        }
        let set = TrainingSet::due(&ledger, 0).unwrap();
        assert_eq!(set.documents, ids((0..100).filter(|d| d % 10 != 0)));
        assert_eq!(
            (&set.targets[..3], &set.classes[..]),
            (&[0, 1, 0].map(Label::of)[..], &[2, 7][..])
        );
        assert_eq!(TrainingSet::due(&ledger, 100), None);
    }

    #[test]
    fn a_document_is_trained_toward_each_of_its_classes_or_toward_none() {
        let (mut ledger, both) = (Ledger::default(), Label::from_iter([2, 7]));
        for (document, label) in [Label::of(7), both, Label::EMPTY].into_iter().enumerate() {
            ledger.record(nth(document), Some(label), Reason::Strategy);
        }
        let targets = TrainingSet::of(&ledger, 3).unwrap().targets;
        assert_eq!(targets, [Label::of(1), Label::from_iter([0, 1]), Label::of(2)]);
    }

    #[test]
    fn a_network_that_only_memorises_fools_neither_the_estimate_nor_the_confidence() {
        let (simulation, mut held, mut excess) = (simulation(Protocol::AppInTens, 300), 0, 0.0);
        for seed in 0..30 {
            let memoriser = Memoriser { is_classifier: false, sets: RefCell::default() };
            let run =
                simulation.run(ridge_plan(), Some(&memoriser), seed, &mut |given, round, _| {
                    if given.labels() == 300 {
                        // Only the checks are left to judge it by.
                        assert_eq!(round.assessment.held_out.len(), given.checks());
                        for row in (0..ROWS).filter(|&row| !given.contains(DocumentId::at(row))) {
                            let right = Some(round.predicted[row]) == simulation.answers[row];
                            excess += round.assessment.confidence[row] - f32::from(right);
                        }
                    }
                    true
                });
            let last = run.unwrap().curve.pop().unwrap();
            let estimate = last.estimate.unwrap();
            held += usize::from((estimate.low..=estimate.high).contains(&last.accuracy_plus));
        }
        let excess = excess / (30.0 * 900.0);
        assert!(held >= 26 && excess.abs() < 0.04, "{held} held, and {excess} too sure");
    }
}
