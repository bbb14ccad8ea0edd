//! Where the machine and the person agree, class by class.

use std::collections::BTreeMap;

use serde::Serialize;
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
    /// The person's class, the machine's, and how often, for the pairs that occur.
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
    pub(super) fn new(evidence: Evidence, pairs: &[(usize, usize)], classes: usize) -> Self {
        let (mut scores, mut cells) = (vec![ClassScore::default(); classes], BTreeMap::new());
        for &(given, predicted) in pairs {
            scores[given].given += 1;
            scores[given].agreed += usize::from(given == predicted);
            scores[predicted].predicted += 1;
            *cells.entry((given, predicted)).or_default() += 1;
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
                "Rests on all labelled documents ({count}), each judged by a model trained without it. Those that the machine asked about are the hardest, so this shows which classes get mixed up, not how good the export is."
            ),
        };
        let cells = cells.into_iter().map(|((given, predicted), times)| (given, predicted, times));
        Self { evidence, note, classes: scores, cells: cells.collect() }
    }
}
