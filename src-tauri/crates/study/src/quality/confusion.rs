//! Where the machine and the person agree, class by class.

use std::collections::BTreeMap;

use serde::Serialize;
use tagalong_ids::ClassId;
use tagalong_learn::{Label, Reason};
use tagalong_messages::{Message, message};
use ts_rs::TS;

use crate::{Codebook, Question};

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
    pub note: Message,
    pub classes: Vec<ClassScore>,
    /// The person's class, the machine's, and how often, for the pairs that occur. In a multi-label
    /// task, a mix-up is a class that the machine missed beside one that it added.
    pub cells: Vec<(ClassId, ClassId, usize)>,
}

/// Precision is `agreed / predicted`, and recall `agreed / given`.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct ClassScore {
    pub class: ClassId,
    pub agreed: usize,
    pub given: usize,
    pub predicted: usize,
}

impl Confusion {
    /// One for each kind of evidence that there is, the most trustworthy first.
    pub fn all(question: &Question) -> Vec<Self> {
        let ledger = question.ledger();
        let classified = question.latest_round().and_then(|round| round.classified());
        let held_out = |only: Option<Reason>| {
            let all = classified.iter().flat_map(|classified| &classified.held_out);
            let kept = all.filter(|held| only.is_none() || ledger.reason(held.document) == only);
            kept.filter_map(|held| Some((ledger.label(held.document)?, held.predicted))).collect()
        };
        let finding = question.history().standing_check().and_then(|a| a.check.finding());
        let evidence: [(Evidence, Vec<_>); 3] = [
            (Evidence::FinalCheck, finding.map(|found| found.pairs).unwrap_or_default()),
            (Evidence::RandomChecks, held_out(Some(Reason::Check))),
            (Evidence::AllLabels, held_out(None)),
        ];
        let known = evidence.into_iter().filter(|(_, pairs)| !pairs.is_empty());
        known.map(|(evidence, pairs)| Self::new(evidence, &pairs, question.book())).collect()
    }

    fn new(evidence: Evidence, pairs: &[(Label, Label)], book: &Codebook) -> Self {
        let id = |index: usize| book.classes()[index].id;
        let score = |index| ClassScore { class: id(index), agreed: 0, given: 0, predicted: 0 };
        let (mut classes, mut cells) =
            (Vec::from_iter((0..book.count()).map(score)), BTreeMap::new());
        for &(given, predicted) in pairs {
            predicted.classes().for_each(|class| classes[class].predicted += 1);
            for class in given.classes() {
                let agreed = predicted.contains(class);
                classes[class].given += 1;
                classes[class].agreed += usize::from(agreed);
                let instead =
                    |&said: &usize| if agreed { said == class } else { !given.contains(said) };
                for said in predicted.classes().filter(instead) {
                    *cells.entry((class, said)).or_default() += 1;
                }
            }
        }
        let count = pairs.len();
        let note = match evidence {
            Evidence::FinalCheck => message!("evidence-final-check", count),
            Evidence::RandomChecks => message!("evidence-random-checks", count),
            Evidence::AllLabels => message!("evidence-all-labels", count),
        };
        let cells = cells.into_iter().map(|((given, said), times)| (id(given), id(said), times));
        Self { evidence, note, classes, cells: cells.collect() }
    }
}
