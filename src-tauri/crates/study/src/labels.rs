//! Each row's label and where it comes from. Every screen, the report and the export ask here.

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, DocumentId, RowId};
use tagalong_learn::{Label, Reason};
use tagalong_project::Damage;
use ts_rs::TS;

use crate::history::Origin;
use crate::{Error, Question, Round, Study};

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
pub struct Labelled {
    pub label: Label,
    pub source: Source,
    /// For the machine's, the probability that it is right.
    pub confidence: Option<f32>,
}

/// How many rows get their label from where.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub human: usize,
    pub duplicate: usize,
    pub imported: usize,
    pub bulk: usize,
    pub machine: usize,
    pub none: usize,
    /// Rows in each class, from any source.
    pub by_class: Vec<(ClassId, usize)>,
}

impl Tally {
    /// The rows that have a label which nobody has read.
    pub fn unread(&self) -> usize {
        self.machine + self.bulk
    }
}

pub struct Labels<'a> {
    pub question: &'a Question,
    /// Where the machine's labels come from.
    pub round: Option<&'a Round>,
    /// Documents for which the machine says nothing.
    hidden: Vec<DocumentId>,
}

impl<'a> Labels<'a> {
    /// As an export has them: from the round that a standing final check froze, or else from the
    /// last if it is up to date.
    pub fn exported(study: &'a Study) -> Result<Self, Error> {
        let question = study.question();
        let round = match (question.history().standing_check(), question.frozen_round()) {
            (None, _) => question.settled_round(),
            (Some(_), None) => {
                return Err(study.project().damaged(Damage::LacksFrozenRound).into());
            }
            (Some(_), frozen) => frozen,
        };
        Ok(Self { question, round, hidden: Vec::new() })
    }

    /// As the window shows them. It never waits for the latest round, and keeps the machine's
    /// label out of sight wherever that would bias a check: everywhere in a blind sample or during
    /// a final check, and otherwise on the check that is showing and those that were put aside.
    pub fn shown(study: &'a Study) -> Result<Self, Error> {
        let (question, ledger) = (study.question(), study.question().ledger());
        let round = match hides_all(question) {
            true => None,
            false => Self::exported(study)?.round.or(question.latest_round()),
        };
        let asked = study.queue().showing().filter(|ask| ask.reason == Reason::Check);
        let parked = ledger.parked().filter(|&document| ledger.was_drawn(document));
        let hidden =
            parked.chain(asked.and_then(|ask| question.pool().document(ask.row))).collect();
        Ok(Self { question, round, hidden })
    }

    pub fn of(&self, row: RowId) -> Option<Labelled> {
        let (document, effect) =
            (self.question.pool().document(row), self.question.history().effect());
        let shared = document.and_then(|document| effect.ledger.label(document));
        let (label, source) = match (effect.given.get(&row), shared) {
            // Copies may have come with different labels, and each keeps its own.
            (Some(own), _) if own.origin == Origin::Import => (own.label, Source::Imported),
            (Some(own), Some(label)) if own.label == label => match own.origin {
                Origin::Person => (label, Source::Human),
                _ => (label, Source::Colleague),
            },
            (_, Some(label)) => (label, Source::Duplicate),
            (_, None) => match effect.ledger.bulk_label(document?) {
                Some(label) => (label, Source::Bulk),
                None => return self.predicted(document?),
            },
        };
        Some(Labelled { label, source, confidence: None })
    }

    fn predicted(&self, document: DocumentId) -> Option<Labelled> {
        let all = self.round.filter(|_| !self.hidden.contains(&document))?.classified()?;
        let confidence = Some(*all.confidence.get(document.index())?);
        Some(Labelled { label: all.labels[document], source: Source::Machine, confidence })
    }

    /// What the machine would say of a document, whatever label it has.
    pub fn guess(&self, document: DocumentId) -> Result<Labelled, Error> {
        if hides_all(self.question) || self.hidden.contains(&document) {
            return Err(Error::GuessIsHidden);
        }
        self.predicted(document).ok_or(Error::NoModelYet)
    }

    /// In a search, the score of a row that has not been read.
    pub fn relevance(&self, row: RowId) -> Option<f32> {
        let document = self.question.pool().document(row)?;
        let scores = &self.round?.ranked()?.relevance;
        scores
            .get(document.index())
            .copied()
            .filter(|_| self.question.ledger().label(document).is_none())
    }

    pub fn is_parked(&self, row: RowId) -> bool {
        let (document, ledger) = (self.question.pool().document(row), self.question.ledger());
        document.is_some_and(|d| ledger.contains(d) && ledger.label(d).is_none())
    }

    pub fn tally(&self) -> Tally {
        let by_class = self.question.book().by_class(std::iter::repeat(0));
        let mut tally = Tally { by_class, ..Tally::default() };
        for row in self.question.pool().row_ids() {
            let Some(Labelled { label, source, .. }) = self.of(row) else {
                tally.none += 1;
                continue;
            };
            label.classes().for_each(|class| tally.by_class[class].1 += 1);
            match source {
                Source::Human | Source::Colleague => tally.human += 1,
                Source::Duplicate => tally.duplicate += 1,
                Source::Imported => tally.imported += 1,
                Source::Bulk => tally.bulk += 1,
                Source::Machine => tally.machine += 1,
            }
        }
        tally
    }
}

fn hides_all(question: &Question) -> bool {
    question.history().is_checking() || question.is_blind()
}
