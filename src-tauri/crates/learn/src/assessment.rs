//! What held-out scores say: how sure each machine label is, how good they all are, and which of
//! the given labels are in doubt.

use std::collections::HashSet;

use tagalong_ids::DocumentId;

use crate::calibration::Calibration;
use crate::estimate::{Evidence, Unread, estimate, machine};
use crate::rule::Rule;
use crate::{Estimate, Label, Ledger, Matrix, Pool, Reason, Schedule};

/// A document that was picked for being hard is right about as often as an unlabelled one with
/// this share of its margin: it has already shown that its scores are unsteady.
const PICKED_MARGIN: f32 = 0.5;

/// What a model trained without a labelled document makes of it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HeldOut {
    pub document: DocumentId,
    pub predicted: Label,
    /// The predicted label's margin over the given one: zero if they agree.
    pub dispute: f32,
}

#[derive(Default)]
pub struct Assessment {
    /// For each prediction, the probability that it is right.
    pub confidence: Vec<f32>,
    pub estimate: Option<Estimate>,
    /// The same for the rows of the last file alone, unless they are all that it is about.
    pub of_newest: Option<Estimate>,
    pub held_out: Vec<HeldOut>,
    pub(crate) calibration: Option<Calibration>,
}

pub(crate) struct Scored<'a> {
    /// The documents trained on, in the order of `held_out`.
    pub examples: &'a [usize],
    pub rule: &'a Rule,
    pub scores: &'a Matrix,
    pub margins: &'a [f32],
    pub held_out: &'a Matrix,
    /// Whether the strategy's picks are harder than the rest.
    pub selective: bool,
    /// Whether the confidence counts beside the checks.
    pub narrows: bool,
    /// The documents that the features were tuned on, whose held-out scores say nothing.
    pub seen: Option<&'a HashSet<DocumentId>>,
}

impl Scored<'_> {
    pub fn assess(&self, ledger: &Ledger, schedule: &Schedule) -> Assessment {
        // A bulk label stands where the machine's would, with a margin below zero if they differ.
        let of_bulk = |scores: &[f32], label: Label| match self.rule.read(scores) {
            (own, margin) if own == label => margin,
            _ => -self.rule.dispute(scores, label),
        };
        let unlabelled = |(document, &margin): (DocumentId, &f32)| {
            let bulk =
                ledger.bulk_label(document).map(|l| of_bulk(self.scores.row(document.index()), l));
            Evidence { margin: bulk.unwrap_or(margin), rows: 0, right: None }
        };
        let mut evidence: Vec<Evidence> =
            schedule.pool().document_ids().zip(self.margins).map(unlabelled).collect();
        let (mut outcomes, mut held_out) = (Vec::new(), Vec::new());
        for (place, document) in self.examples.iter().copied().map(DocumentId::at).enumerate() {
            let (scores, given) = (self.held_out.row(place), ledger.label(document));
            let (predicted, margin) = self.rule.read(scores);
            let (judged, its_margin) = ledger
                .bulk_label(document)
                .map_or((predicted, margin), |l| (l, of_bulk(scores, l)));
            let right = given.map(|given| given == judged);
            evidence[document] = Evidence { margin: its_margin, rows: 0, right };
            let is_seen = self.seen.is_some_and(|seen| seen.contains(&document));
            let Some(given) = given.filter(|_| !is_seen) else { continue };
            let picked = self.selective && ledger.reason(document) == Some(Reason::Strategy);
            outcomes
                .push((if picked { PICKED_MARGIN * margin } else { margin }, predicted == given));
            held_out.push(HeldOut {
                document,
                predicted,
                dispute: self.rule.dispute(scores, given),
            });
        }

        let (mut calibration, mut found, mut of_newest) = (Calibration::fit(&outcomes), None, None);
        if Schedule::has_checks_enough(ledger) {
            // Confidence knows nothing of a selection's mistakes, so then the checks speak alone.
            let narrows = self.narrows && ledger.bulk().next().is_none();
            let turns = if narrows { ledger.turns() } else { 0 };
            let mut within = |pool: &Pool, turns| {
                for (document, one) in pool.document_ids().zip(&mut evidence) {
                    one.rows = pool.copies(document);
                }
                ledger.own_labels_in(pool).for_each(|at| evidence[at.document].rows -= 1);
                ledger.labelled().for_each(|(d, _)| evidence[d].rows = pool.copies(d).min(1));
                let sample = schedule.sample(ledger, pool);
                let machine = machine(&evidence, &sample.documents, &calibration, turns);
                let usually = machine.map_or(0.5, |machine| machine.right);
                let copies = Unread::copies(ledger.unread_copies(pool), &sample.copies, usually);
                let strata = Vec::from_iter(machine.into_iter().chain([copies]));
                (estimate(pool.rows_with_text(), &strata), machine)
            };
            // The confidence is worth as much in the new rows as they have had of the labelling.
            of_newest = schedule
                .newest()
                .filter(|new| new.rows_with_text() > 0)
                .map(|new| within(new, turns.min(ledger.own_labels_in(new).count())).0);
            let (all, machine) = within(schedule.open(), turns);
            found = Some(all);
            if let Some(machine) = machine {
                let open =
                    evidence.iter().filter(|e| e.right.is_none()).map(|e| (e.margin, e.rows));
                calibration = calibration.averaging(&Vec::from_iter(open), machine.right);
            }
        }
        let confidence = evidence.iter().map(|e| confidence(&calibration, self.rule, e.margin));
        let confidence = confidence.collect();
        Assessment {
            confidence,
            estimate: found,
            of_newest,
            held_out,
            calibration: Some(calibration),
        }
    }
}

/// With one example a class every held-out guess is wrong, though the model beats chance.
pub(crate) fn confidence(calibration: &Calibration, rule: &Rule, margin: f32) -> f32 {
    (calibration.probability(margin) as f32).max(rule.chance())
}

/// The given labels that the model disputes, the most disputed first. One that the person has
/// reviewed is not raised again. Nor is a random check, which must never be mended to suit the model.
pub fn doubtful(held_out: &[HeldOut], ledger: &Ledger) -> Vec<HeldOut> {
    let is_open = |held: &HeldOut| {
        let entry =
            ledger.entry(held.document).filter(|entry| !entry.reviewed && !entry.is_check());
        held.dispute > 0.0
            && entry.and_then(|e| e.label).is_some_and(|given| given != held.predicted)
    };
    let mut doubts: Vec<HeldOut> = held_out.iter().copied().filter(is_open).collect();
    doubts.sort_by(|a, b| b.dispute.total_cmp(&a.dispute));
    doubts
}
