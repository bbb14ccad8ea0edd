//! What held-out scores say: how sure each machine label is, how good they all are, and which of
//! the given labels are in doubt.

use crate::calibration::Calibration;
use crate::estimate::{Evidence, estimate};
use crate::metrics::{Verdict, verdict};
use crate::schedule::FIRST_CHECKS;
use crate::{Estimate, Examples, Ledger, Matrix, Reason, Schedule};

/// A document that was picked for being hard is right about as often as an unlabelled one with
/// this share of its gap: it has already shown that its scores are unsteady.
const PICKED_GAP: f32 = 0.5;

/// What a model trained without a labelled document makes of it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HeldOut {
    pub document: usize,
    pub predicted: usize,
    /// The predicted class's lead over the given one: zero if they agree.
    pub dispute: f32,
}

#[derive(Default)]
pub struct Assessment {
    /// For each prediction, the probability that it is right.
    pub confidence: Vec<f32>,
    pub estimate: Option<Estimate>,
    pub held_out: Vec<HeldOut>,
}

pub(crate) struct Scored<'a> {
    pub examples: &'a Examples,
    /// The class behind each column of scores.
    pub columns: &'a [usize],
    pub scores: &'a Matrix,
    pub held_out: &'a Matrix,
    /// Whether the strategy's picks are harder than the rest.
    pub selective: bool,
    /// Whether the confidence counts beside the checks.
    pub narrows: bool,
}

impl Scored<'_> {
    pub fn assess(&self, ledger: &Ledger, schedule: &Schedule) -> Assessment {
        let unlabelled = |document| Evidence {
            gap: verdict(self.scores.row(document)).gap,
            rows: schedule.pool().copies(document),
            right: None,
        };
        let mut evidence: Vec<Evidence> = (0..self.scores.rows()).map(unlabelled).collect();
        let (mut outcomes, mut held_out) = (Vec::new(), Vec::new());
        for (place, &document) in self.examples.documents.iter().enumerate() {
            let (scores, given) = (self.held_out.row(place), self.examples.classes[place]);
            let Verdict { best, gap } = verdict(scores);
            evidence[document] = Evidence { gap, right: Some(best == given), ..evidence[document] };
            let picked = self.selective && ledger.reason(document) == Some(Reason::Strategy);
            outcomes.push((if picked { PICKED_GAP * gap } else { gap }, best == given));
            let dispute = scores[best] - scores[given];
            held_out.push(HeldOut { document, predicted: self.columns[best], dispute });
        }

        let (mut calibration, mut found) = (Calibration::fit(&outcomes), None);
        if ledger.checks() >= FIRST_CHECKS && ledger.labels() < evidence.len() {
            let turns = if self.narrows { ledger.turns() } else { 0 };
            let (plus, machine) =
                estimate(&evidence, &schedule.sample(ledger), &calibration, turns);
            let open = evidence.iter().filter(|e| e.right.is_none()).map(|e| (e.gap, e.rows));
            (calibration, found) =
                (calibration.averaging(&Vec::from_iter(open), machine), Some(plus));
        }
        // With one example a class, every held-out guess is wrong, though the model beats chance.
        let chance = 1.0 / self.columns.len() as f32;
        let sure = |evidence: &Evidence| (calibration.probability(evidence.gap) as f32).max(chance);
        let confidence = evidence.iter().map(sure).collect();
        Assessment { confidence, estimate: found, held_out }
    }
}

/// The given labels that the model disputes, the most disputed first. One that the person has
/// reviewed is not raised again.
pub fn doubtful(held_out: &[HeldOut], ledger: &Ledger) -> Vec<HeldOut> {
    let is_open = |held: &HeldOut| {
        let entry = ledger.entry(held.document).filter(|entry| !entry.reviewed);
        held.dispute > 0.0
            && entry.and_then(|e| e.class).is_some_and(|given| given != held.predicted)
    };
    let mut doubts: Vec<HeldOut> = held_out.iter().copied().filter(is_open).collect();
    doubts.sort_by(|a, b| b.dispute.total_cmp(&a.dispute));
    doubts
}
