//! The pairs of classes that the machine cannot tell apart, and what merging each would gain.

use std::collections::BTreeMap;

use tagalong_ids::DocumentId;

use crate::{HeldOut, Label, Ledger};

/// Fewer could be chance.
const FEWEST: usize = 3;

#[derive(Debug, PartialEq)]
pub struct MixUp {
    pub classes: [usize; 2],
    /// The labelled documents that the machine would get right if the two were one.
    pub documents: Vec<DocumentId>,
    /// Their share of all that it gets wrong.
    pub share_of_mistakes: f64,
}

/// The commonest first.
pub fn mix_ups(held_out: &[HeldOut], ledger: &Ledger) -> Vec<MixUp> {
    let (mut pairs, mut mistakes) = (BTreeMap::<_, Vec<_>>::new(), 0);
    for &HeldOut { document, predicted, .. } in held_out {
        let Some(given) = ledger.label(document).filter(|&given| given != predicted) else {
            continue;
        };
        mistakes += 1;
        let all = Vec::from_iter(Label::union([given, predicted]).classes());
        for (place, &first) in all.iter().enumerate() {
            for classes in all[place + 1..].iter().map(|&second| [first, second]) {
                if given.merging(classes) == predicted.merging(classes) {
                    pairs.entry(classes).or_default().push(document);
                }
            }
        }
    }
    let common = pairs.into_iter().filter(|(_, documents)| documents.len() >= FEWEST);
    let mut found = Vec::from_iter(common.map(|(classes, documents)| MixUp {
        classes,
        share_of_mistakes: documents.len() as f64 / f64::from(mistakes),
        documents,
    }));
    found.sort_by_key(|one| std::cmp::Reverse(one.documents.len()));
    found
}

impl Label {
    /// With the second class taken for the first.
    pub fn merging(self, [first, second]: [usize; 2]) -> Self {
        self.classes().map(|class| if class == second { first } else { class }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Reason;
    use crate::testing::{ids, nth};

    #[test]
    fn only_the_mistakes_that_a_merger_would_mend_count() {
        let cases: [(&[usize], &[usize]); 6] = [
            (&[0], &[1]),
            (&[1, 2], &[0, 2]),
            (&[0, 1], &[1]),
            (&[0, 2], &[1]),
            (&[2], &[3]),
            (&[0], &[0]),
        ];
        let (mut ledger, mut held_out) = (Ledger::default(), Vec::new());
        for (index, (given, predicted)) in cases.into_iter().enumerate() {
            let [given, predicted] = [given, predicted].map(|all| all.iter().copied().collect());
            ledger.record(nth(index), Some(given), Reason::Strategy);
            held_out.push(HeldOut { document: DocumentId::at(index), predicted, dispute: 0.0 });
        }
        let expected = MixUp { classes: [0, 1], documents: ids(0..3), share_of_mistakes: 0.6 };
        assert_eq!(mix_ups(&held_out, &ledger), [expected]);
    }
}
