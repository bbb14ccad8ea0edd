//! The classifiers and the query strategies.

use tagalong_encode::Training;
use tagalong_learn::{
    Balanced, Committee, Confidence, Contrastive, Density, Egal, LinearSvm, MakeClassifier, Random,
    Ridge, Strategy, Svm, Uncertainty,
};

use tagalong_study::Task;

use super::entry::Entry;

/// What classifies for a network until that has been trained on today's classes.
pub const STAND_IN_CLASSIFIER: &str = "ridge";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suits {
    AnyTask,
    /// It assumes that a document has exactly one class.
    OneClassEach,
}

impl Suits {
    pub fn task<Class>(self, task: &Task<Class>) -> bool {
        self == Self::AnyTask || !matches!(task, Task::MultiLabel)
    }
}

pub struct ClassifierKind {
    pub(crate) make: MakeClassifier,
    /// Whether it needs a transformer's vectors standardised, having no scaling of its own.
    pub(crate) standardised: bool,
    pub suits: Suits,
    /// If it is a network: how it is trained, and its usual model. What `make` gives then serves
    /// until the first training.
    pub network: Option<(Training, &'static str)>,
}

impl ClassifierKind {
    const fn network(training: Training, model: &'static str) -> Self {
        Self {
            make: || Box::new(Ridge::default()),
            standardised: true,
            suits: Suits::OneClassEach,
            network: Some((training, model)),
        }
    }
}

pub const CLASSIFIERS: &[Entry<ClassifierKind>] = &[
    Entry {
        id: "ridge",
        is: ClassifierKind {
            make: || Box::new(Ridge::default()),
            standardised: true,
            suits: Suits::AnyTask,
            network: None,
        },
    },
    Entry {
        id: "svm",
        is: ClassifierKind {
            make: || Box::new(Svm::default()),
            standardised: false,
            suits: Suits::OneClassEach,
            network: None,
        },
    },
    Entry {
        id: "linear-svm",
        is: ClassifierKind {
            make: || Box::new(LinearSvm),
            standardised: true,
            suits: Suits::OneClassEach,
            network: None,
        },
    },
    Entry { id: "finetune", is: ClassifierKind::network(Training::Finetune, "distilroberta-base") },
    Entry { id: "kimcnn", is: ClassifierKind::network(Training::KimCnn, "word2vec") },
];

pub struct StrategyKind {
    pub(crate) make: fn() -> Box<dyn Strategy>,
    pub suits: Suits,
}

impl Entry<StrategyKind> {
    /// Whether it chooses documents for a reason, and not at random.
    pub fn is_selective(&self) -> bool {
        (self.is.make)().is_selective()
    }

    /// A committee would have to train five.
    pub fn suits_networks(&self) -> bool {
        self.id != "committee"
    }
}

/// The window keeps all but the first three under Advanced.
pub const STRATEGIES: &[Entry<StrategyKind>] = &[
    Entry {
        id: "balanced",
        is: StrategyKind { make: || Box::new(Balanced), suits: Suits::AnyTask },
    },
    Entry {
        id: "uncertainty",
        is: StrategyKind { make: || Box::new(Uncertainty), suits: Suits::AnyTask },
    },
    Entry { id: "random", is: StrategyKind { make: || Box::new(Random), suits: Suits::AnyTask } },
    Entry {
        id: "breaking-ties",
        is: StrategyKind { make: || Box::new(Confidence::BreakingTies), suits: Suits::AnyTask },
    },
    Entry {
        id: "least-confidence",
        is: StrategyKind { make: || Box::new(Confidence::Least), suits: Suits::AnyTask },
    },
    Entry {
        id: "entropy",
        is: StrategyKind { make: || Box::new(Confidence::Entropy), suits: Suits::AnyTask },
    },
    Entry { id: "density", is: StrategyKind { make: || Box::new(Density), suits: Suits::AnyTask } },
    Entry {
        id: "committee",
        is: StrategyKind { make: || Box::new(Committee), suits: Suits::OneClassEach },
    },
    Entry {
        id: "egal",
        is: StrategyKind { make: || Box::new(Egal::default()), suits: Suits::AnyTask },
    },
    Entry {
        id: "contrastive",
        is: StrategyKind { make: || Box::new(Contrastive::default()), suits: Suits::AnyTask },
    },
];

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tagalong_ids::{DocumentId, RowId};
    use tagalong_learn::{
        Block, Examples, Features, Label, Learner, Ledger, Matrix, Occurrence, Plan, Pool, Reason,
        Schedule, Start, Want,
    };

    use super::*;

    /// The networks are trained by `encode`, and tested there and through the command line.
    fn fitted_here() -> impl Iterator<Item = &'static Entry<ClassifierKind>> {
        CLASSIFIERS.iter().filter(|classifier| classifier.is.network.is_none())
    }

    fn learner(strategy: &StrategyKind, classifier: &ClassifierKind, documents: usize) -> Learner {
        // The first few have no features at all, as texts of unknown words do.
        let wavy =
            Matrix::from_fn(documents, 4, |r, c| f32::from(r > 2) * ((r * (c + 3)) as f32).sin());
        let pool = Pool::new((0..documents as u32).map(Some).collect()).unwrap();
        let plan = Plan {
            classifier: (classifier.make)(),
            strategy: (strategy.make)(),
            start: Start::Random,
            task: tagalong_learn::Task::SingleLabel,
            hints: None,
            tuned: None,
        };
        let features = Arc::new(Features::new(vec![Block::Dense(wavy)]));
        Learner::new(features, Arc::new(Schedule::new(Arc::new(pool), 3)), 3, plan)
    }

    #[test]
    fn every_strategy_picks_distinct_open_documents_repeatably_from_any_pool() {
        // The last is large enough to be sampled.
        let cases = fitted_here().flat_map(|classifier| [20, 21, 25, 60].map(|n| (classifier, n)));
        for (classifier, documents) in cases.chain([(&CLASSIFIERS[0], 12_001)]) {
            for strategy in STRATEGIES {
                let (mut ledger, want) = (Ledger::default(), Want { picks: 8, assessment: false });
                let mut used = learner(&strategy.is, &classifier.is, documents);
                for document in 0..20 {
                    // One class has a single example, and one document is put aside.
                    let class = if document == 9 { 2 } else { document % 2 };
                    ledger.record(
                        Occurrence { row: RowId::at(document), document: DocumentId::at(document) },
                        (document != 5).then(|| Label::of(class)),
                        Reason::Start,
                    );
                    if document == 17 {
                        used.round(&ledger, want).unwrap();
                    }
                }
                let fresh = learner(&strategy.is, &classifier.is, documents);
                let [picks, again] =
                    [used, fresh].map(|mut l| l.round(&ledger, want).unwrap().picks);
                let case = format!("{} with {} on {documents}", strategy.id, classifier.id);
                assert_eq!(picks, again, "{case}");
                let picked = std::collections::HashSet::<_>::from_iter(
                    picks.iter().map(|p| p.document.index()),
                );
                assert_eq!([picks.len(), picked.len()], [(documents - 20).min(8); 2], "{case}");
                assert!(picked.iter().all(|pick| (20..documents).contains(pick)), "{case}");
            }
        }
    }

    #[test]
    fn every_classifier_learns_two_to_a_hundred_classes_from_one_example_each() {
        for classifier in fitted_here() {
            for classes in [2, 3, 100] {
                let corners =
                    Matrix::from_fn(2 * classes, classes, |r, c| f32::from(r % classes == c));
                let features = Features::new(vec![Block::Dense(corners)]);
                let (documents, targets) =
                    (0..classes).map(|class| (class, Label::of(class))).unzip();
                let examples = Examples { documents, targets, class_count: classes };
                let model = (classifier.is.make)().fit(&features, &examples).unwrap();
                let (scores, held_out) = (model.scores(&features), model.held_out().unwrap());
                let wins = |row: &[f32], class: usize| {
                    row.iter().filter(|&&s| s >= row[class]).count() == 1
                };
                for class in 0..classes {
                    assert!(wins(scores.row(classes + class), class), "{}", classifier.id);
                    assert!(
                        !wins(held_out.row(class), class),
                        "{} saw a held-out row",
                        classifier.id
                    );
                }
            }
        }
    }

    #[test]
    fn every_classifier_copes_with_texts_that_share_no_word() {
        let features = Features::new(vec![Block::Sparse({
            let mut empty = tagalong_learn::Sparse::new(0);
            (0..4).for_each(|_| empty.push([]));
            empty
        })]);
        let examples = Examples {
            documents: vec![0, 1, 2],
            targets: [0, 1, 0].map(Label::of).into(),
            class_count: 2,
        };
        for classifier in fitted_here() {
            let model = (classifier.is.make)().fit(&features, &examples).unwrap();
            for scores in [model.scores(&features), model.held_out().unwrap()] {
                assert!(scores.values().iter().all(|score| score.is_finite()), "{}", classifier.id);
            }
        }
    }
}
