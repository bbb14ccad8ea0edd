//! A model fitted to a ledger, with the rule that reads its scores.

use rayon::prelude::*;

use crate::calibration::platt;
use crate::class_calibration::{ClassCalibration, Outcome};
use crate::matrix::add_scaled;
use crate::probabilities::left_to_machine;
use crate::rule::Rule;
use crate::{
    Error, Examples, Features, Label, Ledger, Matrix, Model, Plan, Probabilities, Reason, Schedule,
    bulk,
};

/// What a class's score gains for being e times smaller than the class of the average row.
const TILT: f32 = 0.05;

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
        ledger: &Ledger,
        schedule: &Schedule,
        Plan { classifier, hints, tuned, .. }: &mut Plan,
    ) -> Result<Option<Self>, Error> {
        let (documents, labels): (Vec<usize>, Vec<Label>) = ledger
            .labelled()
            .chain(bulk::examples(ledger, schedule.seed()))
            .map(|(document, label)| (document.index(), label))
            .unzip();
        let names = hints.as_deref().filter(|_| classifier.reads_names());
        let Some(rule) = Rule::new(&labels, names.map_or(0, Features::rows)) else {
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
        let outcome = |(&document, &target): (&usize, &Label)| {
            let picked = match ledger.reason(tagalong_ids::DocumentId::at(document)) {
                Some(Reason::Strategy) => plan.strategy.is_selective(),
                reason => reason == Some(Reason::Chosen),
            };
            Outcome { target, picked }
        };
        let all = self.model.probabilities(scores).unwrap_or_else(|| {
            if plan.classifier.is_platt_scaled() {
                return platt(scores, held_out, &self.examples.classes());
            }
            let outcomes = self.examples.documents.iter().zip(&self.examples.targets).map(outcome);
            ClassCalibration::fit(held_out, &Vec::from_iter(outcomes))
                .probabilities(scores, plan.task)
        });
        Probabilities { columns: self.rule.columns().into(), all, task: plan.task }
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
