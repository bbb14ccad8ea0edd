//! Which bulk labels the machine learns from.
//!
//! A selection's documents are unread and all alike, since one search found them. Many of them
//! would outweigh the labels that were read, and the machine would give their class to everything.

use std::collections::HashMap;

use tagalong_ids::DocumentId;

use crate::order::Order;
use crate::{Label, Ledger};

const MOST_EXAMPLES: usize = 25;

/// They make up for what a class lacks beside the average class, in labels that were read.
pub(crate) fn examples(ledger: &Ledger, seed: u64) -> Vec<(DocumentId, Label)> {
    let mut bulk = Vec::from_iter(ledger.bulk());
    bulk.sort_by_cached_key(|&(document, _)| Order::Picks.key(seed, document.index()));
    let mut read: HashMap<Option<usize>, usize> = HashMap::new();
    ledger
        .labelled()
        .flat_map(|(_, label)| classes(label))
        .for_each(|class| *read.entry(class).or_default() += 1);
    let average = read.values().sum::<usize>().checked_div(read.len()).unwrap_or(MOST_EXAMPLES);
    let mut taken: HashMap<Option<usize>, usize> = HashMap::new();
    bulk.retain(|&(_, label)| {
        let count = |all: &HashMap<_, usize>, class| all.get(&class).copied().unwrap_or_default();
        let lacks = |class| average.saturating_sub(count(&read, class)).min(MOST_EXAMPLES);
        let is_wanted = classes(label).any(|class| count(&taken, class) < lacks(class));
        classes(label)
            .filter(|_| is_wanted)
            .for_each(|class| *taken.entry(class).or_default() += 1);
        is_wanted
    });
    bulk
}

/// "None of these" is `None`.
fn classes(label: Label) -> impl Iterator<Item = Option<usize>> {
    label.classes().map(Some).chain((label == Label::EMPTY).then_some(None))
}
