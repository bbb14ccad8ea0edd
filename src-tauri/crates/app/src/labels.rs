//! Each row's label and where it comes from, as the Documents screen shows it and an export writes it.

use serde::{Deserialize, Serialize};
use tagalong_learn::{Label, Pool};
use ts_rs::TS;

use crate::history::{Effect, Origin};
use crate::indexed::{IndexedLedger, IndexedPool};
use crate::outcome::Outcome;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LabelSource")]
pub enum Source {
    Human,
    Colleague,
    Duplicate,
    Imported,
    Bulk,
    Machine,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Labelled {
    pub label: Label,
    pub source: Source,
    /// For the machine's, the probability that it is right.
    pub confidence: Option<f32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Labels<'a> {
    pub pool: &'a Pool,
    pub effect: &'a Effect,
    pub outcome: Option<&'a Outcome>,
    /// Documents for which the machine says nothing.
    pub hidden: &'a [usize],
}

impl Labels<'_> {
    pub fn of(&self, row: usize) -> Option<Labelled> {
        let (document, ledger) = (self.pool.document_at(row), &self.effect.ledger);
        let shared = document.and_then(|document| ledger.label_at(document));
        let (label, source) = match (self.effect.given.get(&row), shared) {
            // Twins may have come with different labels, and each keeps its own.
            (Some(own), _) if own.origin == Origin::Import => (own.label, Source::Imported),
            (Some(own), Some(label)) if own.label == label => (
                label,
                if own.origin == Origin::Person { Source::Human } else { Source::Colleague },
            ),
            (_, Some(label)) => (label, Source::Duplicate),
            (_, None) => match ledger.bulk_label_at(document?) {
                Some(label) => (label, Source::Bulk),
                None => return self.guess(document?),
            },
        };
        Some(Labelled { label, source, confidence: None })
    }

    pub fn is_parked(&self, row: usize) -> bool {
        let ledger = &self.effect.ledger;
        self.pool
            .document_at(row)
            .is_some_and(|d| ledger.contains_at(d) && ledger.label_at(d).is_none())
    }

    pub fn guess(&self, document: usize) -> Option<Labelled> {
        let outcome = self.outcome.filter(|_| !self.hidden.contains(&document))?;
        let confidence = Some(*outcome.confidence.get(document)?);
        Some(Labelled { label: outcome.predicted[document], source: Source::Machine, confidence })
    }
}

/// A label as the page has it.
pub(crate) fn places(label: Label) -> Vec<usize> {
    label.classes().collect()
}
