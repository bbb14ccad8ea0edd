//! One round of the loop for a project: running it away from the project's lock, and keeping it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_ids::{DocumentId, RowId};
use tagalong_learn::{
    Ask, Features, HeldOut, Label, Learner, Ledger, Pick, Recall, Schedule, Want, accuracy_plus,
};
use tagalong_project::{ClassId, CurvePoint, EventId, Prediction, Reason};

use crate::basis::Basis;
use crate::classes::Codebook;
use crate::goal::Goal;
use crate::history::{Sets, learn_reason, saved_reason};
use crate::{Error, Labelling, Method};

/// Picks kept ready, so that the window has a next document however long a refit takes.
pub(crate) const PICKS: usize = 200;

/// In a model's description, before the labels given when it was trained.
const TUNED: &str = " tuned@";

/// Of the model that made a point of the curve.
pub(crate) fn tuned_at(point: &CurvePoint) -> Option<usize> {
    point.model.rsplit_once(TUNED)?.1.split(' ').next()?.parse().ok()
}

/// What a round starts from.
pub(crate) struct Snapshot {
    pub tip: EventId,
    pub ledger: Ledger,
    pub labels: usize,
    pub method: Method,
    pub book: Arc<Codebook>,
    pub goal: Goal,
    pub schedule: Arc<Schedule>,
    pub answers: Arc<[Option<Label>]>,
}

pub(crate) struct Outcome {
    pub tip: EventId,
    pub method: Method,
    /// The code book that its labels are in.
    pub book: Arc<Codebook>,
    pub stand_in: bool,
    pub revisions: Vec<String>,
    /// The labels given when its network was trained, and whether that network's head predicted.
    pub tuned: Option<(usize, bool)>,
    pub picks: Vec<Pick>,
    /// A label and its confidence for each document; both empty while there is no model.
    pub predicted: Vec<Label>,
    pub confidence: Vec<f32>,
    pub held_out: Vec<HeldOut>,
    /// In their place when finding: a score for each document, and the stopping test.
    pub relevance: Vec<f32>,
    pub recall: Option<Recall>,
}

pub(crate) struct Trainer {
    learner: Learner,
    basis: Arc<Basis>,
    method: Method,
    book: Arc<Codebook>,
}

impl Trainer {
    pub fn new(basis: Arc<Basis>, from: &Snapshot) -> Result<Self, Error> {
        let plan = from.method.plan(&from.goal, &from.book, &basis)?;
        let learner =
            Learner::new(basis.features.clone(), from.schedule.clone(), from.book.count(), plan);
        Ok(Self { learner, basis, method: from.method.clone(), book: from.book.clone() })
    }

    pub fn suits(&self, basis: &Arc<Basis>, from: &Snapshot) -> bool {
        Arc::ptr_eq(&self.basis, basis)
            && self.method == from.method
            && self.book.classes() == from.book.classes()
    }

    /// Labels and confidences for texts from outside the project.
    pub fn classify(
        &mut self,
        from: &Snapshot,
        features: &Features,
    ) -> Result<Vec<(Label, Option<f32>)>, Error> {
        let round = self.learner.round(&from.ledger, Want { picks: 0, assessment: true })?;
        round.classify(features).ok_or(Error::NoModelYet)
    }

    pub fn run(&mut self, from: &Snapshot, picks: usize) -> Result<(Outcome, CurvePoint), Error> {
        let round = self.learner.round(&from.ledger, Want { picks, assessment: true })?;
        let outcome = Outcome {
            tip: from.tip,
            method: self.method.clone(),
            book: from.book.clone(),
            stand_in: self.basis.stand_in,
            revisions: self.basis.revisions.clone(),
            tuned: self.basis.tuned_at().map(|labels| (labels, round.is_by_head())),
            picks: round.picks,
            predicted: round.predicted,
            confidence: round.assessment.confidence,
            held_out: round.assessment.held_out,
            relevance: round.relevance,
            recall: round.recall,
        };
        let (pool, estimate) = (from.schedule.pool(), round.assessment.estimate);
        let measured = accuracy_plus(pool, &from.ledger, &outcome.predicted, &from.answers);
        let point = CurvePoint {
            tip: from.tip,
            labels: from.labels as u32,
            share_labelled: from.ledger.labelled_rows(pool) as f64 / pool.rows_with_text() as f64,
            accuracy_plus: measured.filter(|_| from.goal.find.is_none()),
            estimate: estimate.map(|estimate| [estimate.value, estimate.low, estimate.high]),
            model: outcome.model(),
        };
        Ok((outcome, point))
    }
}

/// The saved form of an outcome, less its predictions. A final check keeps one for good, so these
/// fields are part of the file format.
#[derive(Serialize, Deserialize)]
pub(crate) struct About {
    tip: EventId,
    method: Method,
    stand_in: bool,
    revisions: Vec<String>,
    #[serde(default)]
    tuned: Option<(usize, bool)>,
    picks: Vec<(usize, Reason)>,
    /// The labels that `held_out` and the predictions name by their places here. In a search, each
    /// prediction is the class sought, with the document's score for it.
    sets: Vec<Vec<ClassId>>,
    /// A document, the held-out model's label for it, and that label's lead.
    held_out: Vec<(usize, u32, f32)>,
    /// Documents found, and the most that are missed.
    recall: Option<(usize, usize)>,
    /// The row on the screen, and the log's tip when it was.
    showing: Option<(usize, Reason, EventId)>,
}

impl About {
    /// The row that was showing, if the log is still at `tip`.
    pub fn showing(&self, tip: EventId) -> Option<Ask> {
        let (row, reason, _) = self.showing.filter(|&(_, _, then)| then == tip)?;
        Some(Ask { row: RowId::at(row), reason: learn_reason(reason) })
    }
}

impl Outcome {
    /// What the log and the curve record, for example `roberta-base@e2da8e2…:mean svm uncertainty`.
    pub fn model(&self) -> String {
        let Method { representation, pooling, strategy, .. } = &self.method;
        let features = match &*self.revisions.join("+") {
            "" if self.stand_in => "tfidf".into(),
            "" => representation.clone(),
            revision => {
                format!("{representation}@{revision}:{}", format!("{pooling:?}").to_lowercase())
            }
        };
        let tuned = self.tuned.map(|(labels, _)| format!("{TUNED}{labels}")).unwrap_or_default();
        format!("{features}{tuned} {} {strategy}", self.classifier())
    }

    /// Ridge stands in for a network that has not been trained on today's classes.
    pub fn classifier(&self) -> &str {
        let is_network = self.method.course().is_some_and(|course| course.is_classifier());
        if is_network && !matches!(self.tuned, Some((_, true))) {
            "ridge"
        } else {
            &self.method.classifier
        }
    }

    pub fn pack(
        &self,
        find: Option<usize>,
        showing: Option<(Ask, EventId)>,
    ) -> (About, Vec<Prediction>) {
        let mut sets = Sets::default();
        let held_out =
            self.held_out.iter().map(|h| (h.document.index(), sets.place(h.predicted), h.dispute));
        let held_out = held_out.collect();
        let mut one = |label, &confidence| Prediction { label: sets.place(label), confidence };
        let predictions = match find {
            Some(class) => {
                self.relevance.iter().map(|score| one(Label::of(class), score)).collect()
            }
            None => self.predicted.iter().zip(&self.confidence).map(|(&l, p)| one(l, p)).collect(),
        };
        let about = About {
            tip: self.tip,
            method: self.method.clone(),
            stand_in: self.stand_in,
            revisions: self.revisions.clone(),
            tuned: self.tuned,
            picks: self
                .picks
                .iter()
                .map(|p| (p.document.index(), saved_reason(p.reason)))
                .collect(),
            sets: sets.saved(&self.book),
            held_out,
            recall: self.recall.map(|recall| (recall.found, recall.most_missed)),
            showing: showing.map(|(ask, tip)| (ask.row.index(), saved_reason(ask.reason), tip)),
        };
        (about, predictions)
    }

    /// `None` if it does not fit the project.
    pub fn unpack(
        (about, predictions): (About, Vec<Prediction>),
        open: &Labelling,
    ) -> Option<Self> {
        let documents = open.pool().documents();
        let label = Sets::reader(&about.sets, open.book());
        let pick = |&(document, reason): &(usize, Reason)| {
            (document < documents)
                .then(|| Pick { document: DocumentId::at(document), reason: learn_reason(reason) })
        };
        let held_out = |&(document, place, dispute): &(usize, u32, f32)| {
            (document < documents).then_some(HeldOut {
                document: DocumentId::at(document),
                predicted: label(place)?,
                dispute,
            })
        };
        let mut outcome = Self {
            tip: about.tip,
            book: open.book().clone(),
            stand_in: about.stand_in,
            picks: about.picks.iter().map(pick).collect::<Option<_>>()?,
            predicted: predictions.iter().map(|one| label(one.label)).collect::<Option<_>>()?,
            confidence: predictions.iter().map(|one| one.confidence).collect(),
            held_out: about.held_out.iter().map(held_out).collect::<Option<_>>()?,
            relevance: Vec::new(),
            recall: about.recall.map(|(found, most_missed)| Recall { found, most_missed }),
            method: about.method,
            revisions: about.revisions,
            tuned: about.tuned,
        };
        if open.goal.find.is_some() {
            outcome.relevance = std::mem::take(&mut outcome.confidence);
            outcome.predicted.clear();
        }
        [0, documents].contains(&predictions.len()).then_some(outcome)
    }
}
