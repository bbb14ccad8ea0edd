//! Ranks documents by how likely they are to be of one rare class, with a weighted linear SVM.

use crate::classifier::Hinge;
use crate::{Features, Label, Ledger, Matrix};

/// ASReview's settings. The finds together weigh 9.8 times the rest, however few they are.
const COST: f32 = 0.11;
const SHARE_OF_FINDS: f32 = 9.8 / 10.8;
/// As in liblinear.
const TOLERANCE: f32 = 0.1;
const MAX_PASSES: usize = 100;

/// A score for each document, or `None` while there is neither a find nor a row of `keywords`,
/// which are where the weights start from.
pub(crate) fn relevance(
    features: &Features,
    ledger: &Ledger,
    sought: Label,
    keywords: Option<&Features>,
) -> Option<Vec<f32>> {
    let examples: Vec<(usize, bool)> =
        ledger.labelled().map(|(d, label)| (d.index(), label.overlaps(sought))).collect();
    let finds = examples.iter().filter(|&&(_, find)| find).count();
    let mut weights = vec![0.0; features.columns()];
    keywords.inspect(|keywords| keywords.add_row(0, 1.0, &mut weights));
    if finds == 0 && weights.iter().all(|&weight| weight == 0.0) {
        return None;
    }

    let cost = |share: f32, of: usize| COST * share * examples.len() as f32 / of as f32;
    let costs = [cost(1.0 - SHARE_OF_FINDS, examples.len() - finds), cost(SHARE_OF_FINDS, finds)];
    let hinge = Hinge { features, examples, costs, tolerance: TOLERANCE, most_passes: MAX_PASSES };
    let bias = hinge.solve(&mut weights);
    let scores = features.times(&Matrix::new(weights.len(), 1, weights));
    Some(scores.values().iter().map(|score| score + bias).collect())
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::testing::nth;
    use crate::testing::{assert_close, blobs, worked_example};
    use crate::{Label, Reason};

    #[test]
    fn agrees_with_scikit_learn() {
        // LinearSVC(C=0.11) with those sample weights, on the worked example with its second column / 20.
        let (mut features, classes) = worked_example();
        features.scale_columns(&[1.0, 0.05, 1.0, 1.0]);
        let mut ledger = Ledger::default();
        (0..9).for_each(|document| {
            ledger.record(nth(document), Some(Label::of(classes[document])), Reason::Start)
        });
        assert_close(
            &relevance(&features, &ledger, Label::of(1), None).unwrap()[9..],
            &[0.3701, 0.8578],
            TOLERANCE / 2.0,
        );
    }

    #[test]
    fn keywords_rank_before_any_label() {
        let ((features, classes), none) = (blobs(60, 3, 0.05, 0), Ledger::default());
        assert_eq!(relevance(&features, &none, Label::of(1), None), None);
        let scores =
            relevance(&features, &none, Label::of(1), Some(&features.select(&[1]))).unwrap();
        assert!((0..60).all(|document| (scores[document] > 0.5) == (classes[document] == 1)));
    }
}
