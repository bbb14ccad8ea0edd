//! Where the machine and the person agree, class by class.

use std::collections::BTreeMap;

use serde::Serialize;
use tagalong_learn::Label;
use ts_rs::TS;

/// The documents that a table rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Evidence {
    /// Against the frozen model.
    FinalCheck,
    /// These two against a model that was trained without the document.
    RandomChecks,
    AllLabels,
}

#[derive(Debug, Serialize, TS)]
pub struct Confusion {
    pub evidence: Evidence,
    /// What that is, and how far it can be trusted.
    pub note: String,
    pub classes: Vec<ClassScore>,
    /// The person's class, the machine's, and how often, for the pairs that occur. With several
    /// classes a document, a mix-up is a class that the machine missed beside one that it added.
    pub cells: Vec<(usize, usize, usize)>,
}

/// Precision is `agreed / predicted`, and recall `agreed / given`.
#[derive(Debug, Clone, Copy, Default, Serialize, TS)]
pub struct ClassScore {
    pub agreed: usize,
    pub given: usize,
    pub predicted: usize,
}

impl Confusion {
    pub(super) fn new(evidence: Evidence, pairs: &[(Label, Label)], classes: usize) -> Self {
        let (mut scores, mut cells) = (vec![ClassScore::default(); classes], BTreeMap::new());
        for &(given, predicted) in pairs {
            predicted.classes().for_each(|class| scores[class].predicted += 1);
            for class in given.classes() {
                let agreed = predicted.contains(class);
                scores[class].given += 1;
                scores[class].agreed += usize::from(agreed);
                let instead =
                    |&said: &usize| if agreed { said == class } else { !given.contains(said) };
                predicted
                    .classes()
                    .filter(instead)
                    .for_each(|s| *cells.entry((class, s)).or_default() += 1);
            }
        }
        let count = pairs.len();
        let note = match evidence {
            Evidence::FinalCheck => format!(
                "Rests on the final check: {count} of the machine’s rows, drawn at random. A fair picture, but rough for a class with few of them."
            ),
            Evidence::RandomChecks => format!(
                "Rests on the random checks made while labelling ({count}), each judged by a model trained without it. Roughly fair, but few."
            ),
            Evidence::AllLabels => format!(
                "Rests on {count} labelled documents, each judged by a model trained without it. Those that the machine asked about are the hardest, so this shows which classes get mixed up, not how good the export is."
            ),
        };
        let cells = cells.into_iter().map(|((given, predicted), times)| (given, predicted, times));
        Self { evidence, note, classes: scores, cells: cells.collect() }
    }
}
