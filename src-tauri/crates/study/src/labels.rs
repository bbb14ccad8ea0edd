//! Each row's label and where it comes from. Every screen, the report and the export ask here.

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, DocumentId, RowId};
use tagalong_learn::Label;
use tagalong_project::Damage;
use ts_rs::TS;

use crate::history::Origin;
use crate::withheld::Withheld;
use crate::{Capability, Error, Question, Round, Study};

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

/// Locked labels are saved with these, so they never change.
const SAVED: [(Source, &str); 6] = [
    (Source::Human, "human"),
    (Source::Colleague, "colleague"),
    (Source::Duplicate, "duplicate"),
    (Source::Imported, "imported"),
    (Source::Bulk, "bulk"),
    (Source::Machine, "machine"),
];

impl Source {
    pub(crate) fn saved(self) -> &'static str {
        SAVED[self as usize].1
    }

    pub(crate) fn from_saved(name: &str) -> Self {
        SAVED.into_iter().find(|&(_, own)| own == name).map_or(Self::Machine, |(source, _)| source)
    }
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
    /// References that are duplicates of another. No other figure counts them, so each paper counts once.
    pub merged: usize,
    /// Rows in each class, from any source.
    pub by_class: Vec<(ClassId, usize)>,
}

impl Tally {
    /// The rows that have a label which nobody has read.
    pub fn unread(&self) -> usize {
        self.machine + self.bulk + self.duplicate
    }
}

pub struct Labels<'a> {
    pub question: &'a Question,
    /// Where the machine's labels come from.
    pub round: Option<&'a Round>,
    withheld: Withheld,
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
        Ok(Self { question, round, withheld: Withheld::none() })
    }

    /// With another round's labels in place of the machine's, if there is one.
    pub fn or_by(self, round: Option<&'a Round>) -> Self {
        Self { round: round.or(self.round), ..self }
    }

    /// As an export has them, but without waiting for the latest round.
    pub fn latest(study: &'a Study) -> Result<Self, Error> {
        let exported = Self::exported(study)?;
        Ok(Self { round: exported.round.or(study.question().latest_round()), ..exported })
    }

    /// As a list in the window shows them: the latest, less any that would bias a check.
    pub fn shown(study: &'a Study) -> Result<Self, Error> {
        Ok(Self { withheld: Withheld::asked_and_coming(study), ..Self::latest(study)? })
    }

    /// What the machine would say of a row that the person is about to label, and so no check can draw.
    /// `None` until two labels differ.
    pub fn guess(study: &'a Study, row: RowId) -> Result<Option<Labelled>, Error> {
        let document = study.question().occurrence(row)?.document;
        if !Self::may_guess(study, row) {
            return Err(Error::GuessIsHidden);
        }
        Ok(Self::latest(study)?.predicted(document))
    }

    pub fn may_guess(study: &Study, row: RowId) -> bool {
        let is_withheld =
            study.question().pool().document(row).is_none_or(|d| Withheld::asked(study).has(d));
        !is_withheld && !study.question().awaits_own_label(row)
    }

    pub fn of(&self, row: RowId) -> Option<Labelled> {
        self.despite_checks(row).filter(|own| !self.withholds(row, own))
    }

    /// Whether a row has a label that is kept out of sight.
    pub fn is_withheld(&self, row: RowId) -> bool {
        self.despite_checks(row).is_some_and(|own| self.withholds(row, &own))
    }

    fn withholds(&self, row: RowId, labelled: &Labelled) -> bool {
        let is_withheld = |document| self.withheld.has(document);
        labelled.source == Source::Machine
            && !self.question.is_locked(row)
            && self.question.pool().document(row).is_some_and(is_withheld)
    }

    /// A row's label, even if it is withheld.
    pub fn despite_checks(&self, row: RowId) -> Option<Labelled> {
        if let Some(kept) = self.question.coverage().duplicate_of(row) {
            let source = |own| if own == Source::Machine { own } else { Source::Duplicate };
            return self.of_kept(kept).map(|own| Labelled { source: source(own.source), ..own });
        }
        self.of_kept(row)
    }

    fn of_kept(&self, row: RowId) -> Option<Labelled> {
        let given = |label, source| Some(Labelled { label, source, confidence: None });
        if let Some(own) = self.question.given(row) {
            return given(
                own.label,
                match own.origin {
                    Origin::Person => Source::Human,
                    Origin::Import => Source::Imported,
                    Origin::Colleague => Source::Colleague,
                },
            );
        }
        let (document, history) = (self.question.pool().document(row)?, self.question.history());
        if let Some(&delivered @ Some(_)) = history.effect().delivered.get(row.index()) {
            return delivered;
        }
        match (history.shared_label(document), history.ledger().bulk_label(document)) {
            (Some(label), _) => given(label, Source::Duplicate),
            (None, Some(label)) => given(label, Source::Bulk),
            (None, None) => self.predicted(document),
        }
    }

    fn predicted(&self, document: DocumentId) -> Option<Labelled> {
        let all = self.round?.classified()?;
        let confidence = Some(*all.confidence.get(document.index())?);
        Some(Labelled { label: all.labels[document], source: Source::Machine, confidence })
    }

    /// The share of the rows with text and a right answer that have that answer.
    pub fn accuracy_plus(&self) -> Option<f64> {
        let answers = self
            .question
            .answers()
            .filter(|_| self.question.task().allows(Capability::Classifying))?;
        let scored = self.question.pool().occurrences().filter(|at| answers[at.row].is_some());
        let right = scored.filter(|at| self.of(at.row).map(|own| own.label) == answers[at.row]);
        Some(right.count() as f64 / self.question.answered() as f64)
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

    pub fn tally(&self) -> Tally {
        let by_class = self.question.book().by_class(std::iter::repeat(0));
        let coverage = self.question.coverage();
        let mut tally = Tally { by_class, merged: coverage.duplicates().len(), ..Tally::default() };
        for row in self.question.pool().row_ids().filter(|&row| coverage.covers(row)) {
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
