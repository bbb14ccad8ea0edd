//! After a class is added: the documents labelled before it that probably belong to it.
//!
//! The classifier is no guide, having learnt that they do not. So they are ranked by likeness to
//! the class's name and examples (Rocchio), and asked about for as long as that keeps paying.
//! After a split, all that were in the class are asked about.

use std::collections::BTreeSet;
use std::ops::Range;

use tagalong_ids::DocumentId;

use crate::strategy::lowest;
use crate::{Features, Ledger};

/// Fruitless questions allowed for a class, besides one for each question that changed a label.
const PATIENCE: usize = 3;
/// The class's first examples each allow one more, since they improve the ranking.
const EXAMPLES_COUNTED: usize = 5;

/// `names` has a row for each class.
pub(crate) fn worth_asking_again(
    features: &Features,
    ledger: &Ledger,
    names: Option<&Features>,
) -> Vec<DocumentId> {
    let (entries, added) = (ledger.entries(), ledger.added());
    let unoffered = entries.iter().map(|entry| &entry.unoffered).filter(|range| !range.is_empty());
    let oldest = unoffered.map(|range| range.start).min().unwrap_or(added.len());
    let for_class = |class: usize| {
        // The ledger may have been told of a class more than once.
        let places = Vec::from_iter((0..added.len()).filter(|&place| added[place] == class));
        let is_in = |range: &Range<usize>| places.iter().any(|place| range.contains(place));
        let (members, others): (Vec<_>, Vec<_>) =
            ledger.labelled().partition(|(_, label)| label.contains(class));
        let asked = || entries.iter().filter(|entry| is_in(&entry.asked_again.0));
        let fruitful = asked().filter(|e| e.label.is_some_and(|l| l.contains(class))).count();
        let fruitless = asked().filter(|entry| !entry.asked_again.1).count();
        let allowed =
            (PATIENCE + fruitful + members.len().min(EXAMPLES_COUNTED)).saturating_sub(fruitless);
        if ledger.was_split_off(class) {
            let earlier = entries.iter().filter(|entry| is_in(&entry.unoffered));
            return earlier.map(|entry| entry.document.index()).collect();
        }
        let known = members.len() + usize::from(names.is_some());
        if allowed == 0 || known == 0 {
            return Vec::new();
        }
        let mut toward = vec![0.0; features.columns()];
        names.inspect(|names| names.add_row(class, 1.0 / known as f32, &mut toward));
        members
            .iter()
            .for_each(|&(d, _)| features.add_row(d.index(), 1.0 / known as f32, &mut toward));
        others.iter().for_each(|&(d, _)| {
            features.add_row(d.index(), -1.0 / others.len() as f32, &mut toward);
        });
        let earlier = entries.iter().filter(|entry| is_in(&entry.unoffered));
        let earlier = Vec::from_iter(earlier.map(|entry| entry.document.index()));
        lowest(&earlier, 0, allowed, |document| -features.dot_row(document, &toward))
    };
    BTreeSet::from_iter(&added[oldest..])
        .into_iter()
        .copied()
        .flat_map(for_class)
        .map(DocumentId::at)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::blobs;
    use crate::testing::nth;
    use crate::{Label, Reason};

    #[test]
    fn a_class_hidden_in_another_is_found_and_the_asking_then_stops() {
        let (features, classes) = blobs(90, 3, 0.1, 0);
        let mut ledger = Ledger::default();
        (0..60)
            .for_each(|d| ledger.record(nth(d), Some(Label::of(classes[d].min(1))), Reason::Start));
        ledger.add_class(2);
        assert_eq!(worth_asking_again(&features, &ledger, None), []);
        ledger.record(nth(62), Some(Label::of(2)), Reason::Strategy);

        let mut asked = 0;
        while let Some(&document) = worth_asking_again(&features, &ledger, None).first() {
            ledger.record(nth(document.index()), Some(Label::of(classes[document])), Reason::Again);
            asked += 1;
        }
        assert!(ledger.labelled().all(|(document, label)| label == Label::of(classes[document])));
        assert_eq!(asked, 20 + PATIENCE + 20 + EXAMPLES_COUNTED);
    }
}
