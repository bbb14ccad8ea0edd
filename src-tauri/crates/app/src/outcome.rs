//! One round of the loop for a project: running it away from the project's lock, and keeping it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_learn::{Ask, Learner, Ledger, Pick, Schedule, Want, accuracy_plus};
use tagalong_project::{ClassId, CurvePoint, EventId, Prediction, Project, Reason};

use crate::basis::Basis;
use crate::history::{learn_reason, saved_reason};
use crate::{Error, Method};

/// Picks kept ready, so that the window has a next document however long a refit takes.
pub(crate) const PICKS: usize = 200;

/// What a round starts from.
pub(crate) struct Snapshot {
    pub tip: EventId,
    pub ledger: Ledger,
    pub labels: usize,
    pub method: Method,
    pub classes: usize,
    pub schedule: Arc<Schedule>,
    pub answers: Arc<[Option<usize>]>,
}

pub(crate) struct Outcome {
    pub tip: EventId,
    pub method: Method,
    pub stand_in: bool,
    /// What the log and the curve record as the model.
    pub model: String,
    pub picks: Vec<Pick>,
    /// A class and its confidence for each document; both empty while there is no model.
    pub predicted: Vec<usize>,
    pub confidence: Vec<f32>,
}

pub(crate) struct Trainer {
    learner: Learner,
    basis: Arc<Basis>,
    method: Method,
}

impl Trainer {
    pub fn new(basis: Arc<Basis>, from: &Snapshot) -> Result<Self, Error> {
        let learner = Learner::new(
            basis.features.clone(),
            from.schedule.clone(),
            from.classes,
            from.method.plan()?,
        );
        Ok(Self { learner, basis, method: from.method.clone() })
    }

    pub fn suits(&self, basis: &Arc<Basis>, from: &Snapshot) -> bool {
        Arc::ptr_eq(&self.basis, basis) && self.method == from.method
    }

    pub fn run(&mut self, from: &Snapshot, picks: usize) -> Result<(Outcome, CurvePoint), Error> {
        let round = self.learner.round(&from.ledger, Want { picks, assessment: true })?;
        let pool = from.schedule.pool();
        let point = CurvePoint {
            tip: from.tip,
            labels: from.labels as u32,
            share_labelled: from.ledger.labelled_rows(pool) as f64 / pool.rows_with_text() as f64,
            accuracy_plus: accuracy_plus(pool, &from.ledger, &round.predicted, &from.answers),
            estimate: round.estimate.map(|estimate| [estimate.value, estimate.low, estimate.high]),
            model: self.model(),
        };
        let outcome = Outcome {
            tip: from.tip,
            method: self.method.clone(),
            stand_in: self.basis.stand_in,
            model: point.model.clone(),
            picks: round.picks,
            predicted: round.predicted,
            confidence: round.confidence,
        };
        Ok((outcome, point))
    }

    /// For example `roberta-base@e2da8e2…:mean svm uncertainty`.
    fn model(&self) -> String {
        let Method { representation, pooling, classifier, strategy, .. } = &self.method;
        let features = match &self.basis.revision {
            Some(revision) => {
                format!("{representation}@{revision}:{}", format!("{pooling:?}").to_lowercase())
            }
            None => "tfidf".into(),
        };
        format!("{features} {classifier} {strategy}")
    }
}

/// The saved form of an outcome, less its predictions.
#[derive(Serialize, Deserialize)]
struct About {
    tip: EventId,
    method: Method,
    stand_in: bool,
    model: String,
    picks: Vec<(usize, Reason)>,
    /// The row on the screen, and the log's tip when it was.
    showing: Option<(usize, Reason, EventId)>,
}

impl Outcome {
    pub fn save(
        &self,
        project: &mut Project,
        classes: &[ClassId],
        showing: Option<(Ask, EventId)>,
    ) -> Result<(), Error> {
        let about = About {
            tip: self.tip,
            method: self.method.clone(),
            stand_in: self.stand_in,
            model: self.model.clone(),
            picks: self
                .picks
                .iter()
                .map(|pick| (pick.document, saved_reason(pick.reason)))
                .collect(),
            showing: showing.map(|(ask, tip)| (ask.row, saved_reason(ask.reason), tip)),
        };
        let prediction =
            |(&class, &confidence): (&usize, _)| Prediction { class: classes[class], confidence };
        let predictions: Vec<_> =
            self.predicted.iter().zip(&self.confidence).map(prediction).collect();
        Ok(project.save_results(&about, &predictions)?)
    }

    /// The saved outcome if it fits the project, and the row that was showing if the log is
    /// still at `tip`.
    pub fn load(
        project: &Project,
        classes: &[ClassId],
        schedule: &Schedule,
        tip: EventId,
    ) -> Result<(Option<Self>, Option<Ask>), Error> {
        let Some((about, predictions)) = project.results::<About>()? else {
            return Ok((None, None));
        };
        let pool = schedule.pool();
        let showing =
            about.showing.filter(|&(row, _, then)| then == tip && pool.document(row).is_some());
        let class = |prediction: &Prediction| classes.iter().position(|&id| id == prediction.class);
        let predicted: Option<Vec<usize>> = predictions.iter().map(class).collect();
        let fits = [0, pool.documents()].contains(&predictions.len())
            && about.picks.iter().all(|&(document, _)| document < pool.documents());
        let pick =
            |&(document, reason): &(usize, Reason)| Pick { document, reason: learn_reason(reason) };
        let outcome = predicted.filter(|_| fits).map(|predicted| Self {
            tip: about.tip,
            method: about.method,
            stand_in: about.stand_in,
            model: about.model,
            picks: about.picks.iter().map(pick).collect(),
            predicted,
            confidence: predictions.iter().map(|prediction| prediction.confidence).collect(),
        });
        Ok((outcome, showing.map(|(row, reason, _)| Ask { row, reason: learn_reason(reason) })))
    }
}
