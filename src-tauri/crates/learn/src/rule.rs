//! From a row of scores to a label, and to its margin: how far the scores are from giving another.

use crate::metrics::{Verdict, verdict};
use crate::{Label, Matrix};

/// Thresholds that are tried, on the scale where 1 is a clear member. The first wins a tie.
/// Shrinkage pulls a second class's score down, so the best is usually under a half.
const THRESHOLDS: [f32; 7] = [0.4, 0.35, 0.45, 0.3, 0.5, 0.25, 0.6];

pub(crate) struct Rule {
    /// What each column of scores stands for: the classes that have an example or a name, rising,
    /// and then perhaps "none of these".
    columns: Vec<Label>,
    /// For multi-label, the score above which one joins the best.
    threshold: Option<f32>,
}

impl Rule {
    /// The first `named` classes have a column even without an example. `None` unless there are two.
    pub fn new(labels: &[Label], named: usize) -> Option<Self> {
        let all = Label::union(labels.iter().copied().chain([(0..named).collect()]));
        let none = labels.contains(&Label::EMPTY).then_some(Label::EMPTY);
        let columns = Vec::from_iter(all.classes().map(Label::of).chain(none));
        (columns.len() > 1).then_some(Self { columns, threshold: None })
    }

    pub fn columns(&self) -> &[Label] {
        &self.columns
    }

    /// The columns that a label should score highly in.
    pub fn targets(&self, label: Label) -> Label {
        let classes = self.columns.strip_suffix(&[Label::EMPTY]).unwrap_or(&self.columns);
        if label == Label::EMPTY {
            return (classes.len()..self.columns.len()).collect();
        }
        label.classes().filter_map(|class| classes.binary_search(&Label::of(class)).ok()).collect()
    }

    /// Makes it multi-label, at the threshold that gets most of these whole labels right.
    pub fn allow_multi_label(&mut self, held_out: &Matrix, labels: &[Label]) {
        let mut best = (0, None);
        for threshold in THRESHOLDS {
            self.threshold = Some(threshold - 1.0 / self.columns.len() as f32);
            let is_right = |row: &usize| self.read(held_out.row(*row)).0 == labels[*row];
            let right = (0..labels.len()).filter(is_right).count();
            if best.1.is_none() || right > best.0 {
                best = (right, self.threshold);
            }
        }
        self.threshold = best.1;
    }

    /// The label and its margin, which is about 1 for a clear case.
    pub fn read(&self, scores: &[f32]) -> (Label, f32) {
        let Verdict { best, margin } = verdict(scores);
        let label = self.columns[best];
        let Some(threshold) = self.threshold.filter(|_| label != Label::EMPTY) else {
            return (label, margin);
        };
        let mut margin = f32::INFINITY;
        let joins = |&(column, &score): &(usize, &f32)| {
            if column == best {
                return true;
            }
            let is_class = self.columns[column] != Label::EMPTY;
            if is_class {
                margin = margin.min(2.0 * (score - threshold).abs());
            }
            let joins = is_class && score > threshold;
            if !joins {
                margin = margin.min(scores[best] - score);
            }
            joins
        };
        let joined =
            scores.iter().enumerate().filter(joins).map(|(column, _)| self.columns[column]);
        (Label::union(joined), margin)
    }

    /// How strongly the scores prefer their own label to `given`: zero if it is the same.
    pub fn dispute(&self, scores: &[f32], given: Label) -> f32 {
        let [own, given] = [self.read(scores).0, given].map(|label| self.targets(label));
        let weight = |columns: Label| -> f32 {
            columns.classes().map(|column| scores[column] - self.threshold.unwrap_or(0.0)).sum()
        };
        (weight(own) - weight(given)).max(0.0)
    }

    /// How often a blind guess would be right.
    pub fn chance(&self) -> f32 {
        if self.threshold.is_some() { 0.0 } else { 1.0 / self.columns.len() as f32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_class_is_joined_by_those_above_the_threshold_unless_it_is_none() {
        let labels = [Label::of(1), Label::from_iter([1, 4]), Label::of(7), Label::EMPTY];
        let rule = Rule { threshold: Some(0.25), ..Rule::new(&labels, 0).unwrap() };
        for (scores, classes, margin) in [
            ([0.75, 0.5, -0.25, -0.25], &[1, 4][..], 0.5),
            ([0.75, 0.125, -0.25, -0.25], &[1], 0.25),
            ([0.0, -0.0625, -0.25, -0.25], &[1], 0.0625),
            ([0.5, 0.0, 0.0, 0.75], &[], 0.25),
        ] {
            assert_eq!(rule.read(&scores), (classes.iter().copied().collect(), margin));
        }
        assert_eq!(rule.dispute(&[0.75, 0.5, -0.25, -0.25], Label::from_iter([1, 7])), 0.75);
    }
}
