//! A model fitted to a ledger, with the rule that reads its scores.

use rayon::prelude::*;
use tagalong_ids::DocumentId;

use crate::calibration::platt;
use crate::class_calibration::{ClassCalibration, Outcome, as_picked};
use crate::matrix::add_scaled;
use crate::probabilities::left_to_machine;
use crate::rule::Rule;
use crate::shares::Expected;
use crate::{
    Error, Examples, Features, Hints, Label, Ledger, Matrix, Model, Plan, Probabilities, Reason,
    Schedule, Shares,
};

/// What a class's score gains for being e times smaller than the class of the average row.
const TILT: f32 = 0.05;
/// In a sum, ridge's own scores err in other ways than its probabilities do, and get this much of a say.
const SCORES_IN_SUMS: f32 = 0.3;

pub(crate) struct Trained {
    pub model: Box<dyn Model>,
    pub rule: Rule,
    pub examples: Examples,
    pub labels: Vec<Label>,
    pub is_head: bool,
    /// Added to each column's scores before they are read, unless it is empty.
    offsets: Vec<f32>,
}

impl Trained {
    /// `None` while neither the labels nor the names give two classes to tell apart.
    pub fn fit(
        features: &Features,
        labelled: impl Iterator<Item = (DocumentId, Label)>,
        Plan { classifier, hints, tuned, .. }: &mut Plan,
    ) -> Result<Option<Self>, Error> {
        let (documents, labels): (Vec<usize>, Vec<Label>) =
            labelled.map(|(document, label)| (document.index(), label)).unzip();
        let names = hints.as_deref().filter(|_| classifier.reads_names());
        let Some(rule) = Rule::new(&labels, names.map_or(0, Hints::names)) else {
            return Ok(None);
        };
        let examples = Examples {
            documents,
            targets: labels.iter().map(|&label| rule.targets(label)).collect(),
            class_count: rule.columns().len(),
        };
        let head = tuned.as_ref().and_then(|tuned| tuned.head.as_ref());
        let head = head.filter(|head| head.classes == rule.columns());
        let model = match (head, names) {
            (Some(head), _) => head.model(features, &examples),
            (None, Some(names)) => classifier.fit_named(features, &examples, names)?,
            (None, None) => classifier.fit(features, &examples)?,
        };
        Ok(Some(Self {
            model,
            rule,
            examples,
            labels,
            is_head: head.is_some(),
            offsets: Vec::new(),
        }))
    }

    /// The machine gives no labels until this is so.
    pub fn labels_differ(&self) -> bool {
        self.labels.iter().any(|label| *label != self.labels[0])
    }

    /// How many examples each column has.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.examples.class_count];
        self.examples.targets.iter().flat_map(|label| label.classes()).for_each(|c| counts[c] += 1);
        counts
    }

    /// Both matrices are as the model gave them.
    pub fn probabilities(
        &self,
        [scores, held_out]: [&Matrix; 2],
        ledger: &Ledger,
        plan: &Plan,
    ) -> Probabilities {
        // A person chooses a row for its class, and nobody has read a selection.
        let outcomes = self.outcomes(ledger, plan, |reason| reason != Reason::Chosen);
        let all = self.calibrated(scores, held_out, &outcomes, plan);
        Probabilities { columns: self.rule.columns().into(), all, task: plan.task }
    }

    /// The shares, with what the model expects of the unread rows.
    pub fn complete(
        &self,
        shares: Shares,
        [scores, held_out]: [&Matrix; 2],
        ledger: &Ledger,
        plan: &Plan,
    ) -> Shares {
        let outcomes = self
            .outcomes(ledger, plan, |reason| !matches!(reason, Reason::Chosen | Reason::Imported));
        let mut unread = scores.clone();
        for (place, &document) in self.examples.documents.iter().enumerate() {
            unread.row_mut(document).copy_from_slice(held_out.row(place));
        }
        let asked = Vec::from_iter(outcomes.iter().map(|one| self.examples.documents[one.place]));
        let probabilities = self.calibrated(&unread, held_out, &outcomes, plan);
        let mut as_asked = probabilities.select(&asked);
        for (row, _) in outcomes.iter().enumerate().filter(|(_, one)| one.picked) {
            as_picked(as_asked.row_mut(row), plan.task);
        }
        let is_ridge = !self.is_head && !plan.classifier.is_platt_scaled();
        let columns = Vec::from_iter(
            (0..shares.classes())
                .map(|class| self.rule.columns().iter().position(|&own| own == Label::of(class))),
        );
        let expected = |probabilities: &Matrix, scores: &Matrix| {
            let mixed = |share: f32| {
                Matrix::from_fn(scores.rows(), columns.len(), |row, class| {
                    columns[class].map_or(0.0, |column| {
                        let score = scores.row(row)[column] + 1.0 / scores.columns() as f32;
                        (1.0 - share) * probabilities.row(row)[column] + share * score
                    })
                })
            };
            Expected {
                probabilities: mixed(0.0),
                for_sums: mixed(if is_ridge { SCORES_IN_SUMS } else { 0.0 }),
            }
        };
        let as_asked = expected(&as_asked, &unread.select(&asked));
        let asked = Vec::from_iter(asked.into_iter().map(DocumentId::at));
        shares.with_model(expected(&probabilities, &unread), &asked, as_asked, ledger)
    }

    /// The examples that were read for a reason that `counts`, and that no network has memorised.
    fn outcomes(&self, ledger: &Ledger, plan: &Plan, counts: fn(Reason) -> bool) -> Vec<Outcome> {
        let outcome = |(place, (&document, &target)): (usize, (&usize, &Label))| {
            let document = DocumentId::at(document);
            let reason =
                ledger.label(document).and(ledger.reason(document)).filter(|&own| counts(own))?;
            let is_seen = plan.tuned.as_ref().is_some_and(|tuned| tuned.seen.contains(&document));
            let picked = reason == Reason::Strategy && plan.strategy.is_selective();
            (!is_seen).then_some(Outcome { place, target, picked })
        };
        self.examples
            .documents
            .iter()
            .zip(&self.examples.targets)
            .enumerate()
            .filter_map(outcome)
            .collect()
    }

    fn calibrated(
        &self,
        scores: &Matrix,
        held_out: &Matrix,
        outcomes: &[Outcome],
        plan: &Plan,
    ) -> Matrix {
        self.model.probabilities(scores).unwrap_or_else(|| {
            match plan.classifier.is_platt_scaled() {
                true => platt(scores, held_out, &self.examples.classes()),
                false => ClassCalibration::fit(held_out, outcomes).probabilities(scores, plan.task),
            }
        })
    }

    /// Lets a small class win a close call, which gets it more of its rows at no cost in accuracy.
    pub fn favour_small_classes(
        &mut self,
        probabilities: &Probabilities,
        ledger: &Ledger,
        schedule: &Schedule,
    ) {
        let expected = probabilities.expected(&left_to_machine(schedule.pool(), ledger));
        let sizes =
            expected.into_iter().zip(self.counts()).map(|(rows, read)| rows + read as f32 + 1.0);
        let sizes = Vec::from_iter(sizes);
        let usual =
            sizes.iter().map(|size| size * size.ln()).sum::<f32>() / sizes.iter().sum::<f32>();
        // A class that may not occur at all gains nothing.
        let offset = |(size, read): (&f32, usize)| f32::from(read > 0) * TILT * (usual - size.ln());
        self.offsets = sizes.iter().zip(self.counts()).map(offset).collect();
    }

    /// Makes a model's scores those that the rule reads.
    pub fn offset(&self, mut scores: Matrix) -> Matrix {
        if !self.offsets.is_empty() {
            let rows = scores.values_mut().par_chunks_mut(self.offsets.len()).with_min_len(10_000);
            rows.for_each(|row| add_scaled(row, 1.0, &self.offsets));
        }
        scores
    }
}
