//! The classifiers and the query strategies.

use tagalong_encode::Training;
use tagalong_learn::{
    Committee, Confidence, Contrastive, Density, Egal, LinearSvm, MakeClassifier, Random, Ridge,
    Strategy, Svm, Uncertainty,
};

use super::Entry;

pub struct ClassifierKind {
    pub(crate) make: MakeClassifier,
    /// Whether it needs a transformer's vectors standardised, having no scaling of its own.
    pub(crate) standardised: bool,
    /// Whether it can learn from documents that have several classes.
    pub(crate) several: bool,
    /// If it is a network: how it is trained, and its usual model. What `make` gives then serves
    /// until the first training.
    pub(crate) network: Option<(Training, &'static str)>,
}

impl ClassifierKind {
    const fn network(course: Training, model: &'static str) -> Self {
        Self {
            make: || Box::new(Ridge::default()),
            standardised: true,
            several: false,
            network: Some((course, model)),
        }
    }
}

pub const CLASSIFIERS: &[Entry<ClassifierKind>] = &[
    Entry {
        id: "ridge",
        name: "Ridge",
        about: "Quick and accurate with any number of labels.",
        term: "ridge regression",
        is: ClassifierKind {
            make: || Box::new(Ridge::default()),
            standardised: true,
            several: true,
            network: None,
        },
    },
    Entry {
        id: "svm",
        name: "Support vector machine",
        about: "As in the published method. Slower, and takes up to 3,000 labels.",
        term: "linear SVM, one against one",
        is: ClassifierKind {
            make: || Box::new(Svm::default()),
            standardised: false,
            several: false,
            network: None,
        },
    },
    Entry {
        id: "linear-svm",
        name: "Quick support vector machine",
        about: "As in Schröder, Niekler and Potthast (2022). Suits word counts, and any number of labels.",
        term: "linear SVM, one against the rest",
        is: ClassifierKind {
            make: || Box::new(LinearSvm),
            standardised: true,
            several: false,
            network: None,
        },
    },
    Entry {
        id: "finetune",
        name: "Fine-tuned transformer",
        about: "Trains the whole model to classify. For short texts, and slow without a graphics card.",
        term: "the transformer itself, fine-tuned",
        is: ClassifierKind::network(Training::Finetune, "distilroberta-base"),
    },
    Entry {
        id: "kimcnn",
        name: "Small neural network",
        about: "Finds telling phrases among word vectors. Quick, but needs many labels.",
        term: "a convolutional network (KimCNN)",
        is: ClassifierKind::network(Training::KimCnn, "word2vec"),
    },
];

pub struct StrategyKind {
    pub(crate) make: fn() -> Box<dyn Strategy>,
    /// Whether it makes sense for documents that have several classes.
    pub(crate) several: bool,
}

/// The window keeps all but the first two under Advanced.
pub const STRATEGIES: &[Entry<StrategyKind>] = &[
    Entry {
        id: "uncertainty",
        name: "The ones it is least sure of",
        about: "It learns most from these.",
        term: "uncertainty sampling",
        is: StrategyKind { make: || Box::new(Uncertainty), several: true },
    },
    Entry {
        id: "random",
        name: "Any, at random",
        about: "Slower to learn. Useful as a baseline.",
        term: "random sampling",
        is: StrategyKind { make: || Box::new(Random), several: true },
    },
    Entry {
        id: "breaking-ties",
        name: "The closest calls",
        about: "Where two classes are about as likely. A good choice with many classes.",
        term: "breaking ties",
        is: StrategyKind { make: || Box::new(Confidence::BreakingTies), several: false },
    },
    Entry {
        id: "least-confidence",
        name: "The weakest guesses",
        about: "Where even the likeliest class is unlikely. Try it if many texts fit no class well.",
        term: "least confidence",
        is: StrategyKind { make: || Box::new(Confidence::Least), several: false },
    },
    Entry {
        id: "entropy",
        name: "The most open ones",
        about: "Where many classes are in the running. The usual baseline in research; best with few classes.",
        term: "prediction entropy",
        is: StrategyKind { make: || Box::new(Confidence::Entropy), several: false },
    },
    Entry {
        id: "density",
        name: "Doubtful and typical",
        about: "Passes over odd texts. Try it if you are often asked about junk.",
        term: "information density",
        is: StrategyKind { make: || Box::new(Density), several: false },
    },
    Entry {
        id: "committee",
        name: "The most disputed",
        about: "Five models vote, and you settle their splits. Slower; try it when labels are very few.",
        term: "query by committee",
        is: StrategyKind { make: || Box::new(Committee), several: false },
    },
    Entry {
        id: "egal",
        name: "Unlike any so far",
        about: "Typical texts from parts you have not seen. For exploring, since it ignores your classes.",
        term: "exploration-guided active learning (EGAL)",
        is: StrategyKind { make: || Box::new(Egal::default()), several: true },
    },
    Entry {
        id: "contrastive",
        name: "Odd ones out",
        about: "Texts that it labels unlike their nearest neighbours. Try it when small differences decide the class.",
        term: "contrastive active learning",
        is: StrategyKind { make: || Box::new(Contrastive::default()), several: false },
    },
];

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tagalong_learn::{
        Block, Examples, Features, Label, Learner, Ledger, Matrix, Plan, Pool, Reason, Schedule,
        Start, Want,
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
                        tagalong_ids::DocumentId::at(document),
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
