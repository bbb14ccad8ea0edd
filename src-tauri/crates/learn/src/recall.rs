//! When to stop looking: the hypergeometric test of Callaghan and Müller-Hansen (2020).
//!
//! Take the last documents read as if they were a random draw from all that were then unread.
//! They were in fact the likeliest, so they overstate what is left and the test errs toward
//! reading on. It asks whether any such stretch had too few finds for `missed` to remain.

use crate::Ledger;
use crate::hypergeometric::{Draw, first};

const LEVEL: f64 = 0.05;

/// What reading in the loop's order has shown. Documents that were known beforehand, imported
/// or chosen by the person are no part of it.
pub(crate) struct Sample {
    /// For each document read, oldest first, whether it was a find.
    finds: Vec<bool>,
    unread: usize,
    /// Documents put aside were ranked high, so each may be a find.
    parked: usize,
}

/// The finds that the test rests on, and with 95% confidence the most that are still to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recall {
    pub found: usize,
    pub most_missed: usize,
}

impl Recall {
    /// The least share of the class that has been found. Unknown before the first find.
    pub fn at_least(self) -> Option<f64> {
        match self.found + self.most_missed {
            0 => Some(1.0),
            all => (self.found > 0).then(|| self.found as f64 / all as f64),
        }
    }

    pub fn reaches(self, target: f64) -> bool {
        self.at_least().is_some_and(|recall| recall >= target)
    }
}

impl Sample {
    pub fn of(ledger: &Ledger, class: usize, documents: usize) -> Self {
        Self {
            finds: ledger.read_in_order().map(|label| label.contains(class)).collect(),
            unread: documents - ledger.decided(),
            parked: ledger.decided() - ledger.labels(),
        }
    }

    pub fn recall(&self) -> Recall {
        let ruled_out = first(1, self.unread + 1, |missed| self.rules_out(missed));
        let found = self.finds.iter().filter(|&&find| find).count();
        Recall { found, most_missed: ruled_out - 1 + self.parked }
    }

    /// As [`Recall::reaches`], for a tenth of the work.
    pub fn reaches(&self, target: f64) -> bool {
        let found = self.finds.iter().filter(|&&find| find).count();
        let short = |left| !Recall { found, most_missed: left + self.parked }.reaches(target);
        let too_many = first(0, self.unread + 1, short);
        too_many > self.unread || (too_many > 0 && self.rules_out(too_many))
    }

    /// Of the stretches with equal finds the longest is the most telling, so only those are tried.
    fn rules_out(&self, missed: usize) -> bool {
        let before = self.finds.iter().rev().enumerate().filter(|(_, find)| **find);
        let lengths = before.map(|(length, _)| length).chain([self.finds.len()]);
        lengths.enumerate().any(|(hits, drawn)| {
            let (population, marked) = (self.unread + drawn, hits + missed);
            // With at least the expected number of hits, the chance is a half or more.
            hits * population < marked * drawn
                && Draw { population, drawn, hits }.at_most(marked) < LEVEL
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::testing::nth;
    use crate::{Label, Reason};

    /// Forty finds among the first 200, ever further apart.
    fn thinning(read: usize, documents: usize) -> Sample {
        let finds = (0..read).map(|n| (0..40).any(|k| k + k * k / 10 == n)).collect();
        Sample { finds, unread: documents - read, parked: 0 }
    }

    #[test]
    fn fires_where_the_papers_formula_does() {
        // The least p over every stretch, from scipy.stats.hypergeom, first falls below .05 here.
        for (read, fires) in [(1333, false), (1334, true)] {
            assert_eq!(thinning(read, 2000).reaches(0.95), fires);
            assert_eq!(thinning(read, 2000).recall().reaches(0.95), fires);
        }
    }

    #[test]
    fn known_documents_stay_out_and_parked_ones_may_be_finds() {
        let mut ledger = Ledger::default();
        let known = [Reason::Chosen, Reason::Imported, Reason::Start];
        (0..3)
            .for_each(|document| ledger.record(nth(document), Some(Label::of(1)), known[document]));
        (3..9).for_each(|d| {
            ledger.record(nth(d), Some(Label::of(usize::from(d < 5))), Reason::Strategy)
        });
        ledger.record(nth(9), None, Reason::Strategy);
        assert_eq!(Sample::of(&ledger, 1, 10).recall(), Recall { found: 2, most_missed: 1 });
        ledger.add_rows();
        assert_eq!(Sample::of(&ledger, 1, 20).recall(), Recall { found: 0, most_missed: 11 });
    }

    #[test]
    fn without_a_find_it_fires_only_when_all_is_read() {
        let read = |unread| Sample { finds: vec![false; 999], unread, parked: 0 }.recall();
        assert_eq!(read(100).at_least(), None);
        assert!(read(0).reaches(1.0));
    }

    #[test]
    fn a_ranking_a_little_better_than_chance_keeps_the_promise() {
        let kept = (0..60).filter(|&seed| {
            let mut order: Vec<bool> = (0..600).map(|n| n < 30).collect();
            order[..250].shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
            order[150..].shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
            let at =
                |read: usize| Sample { finds: order[..read].into(), unread: 600 - read, parked: 0 };
            let stop = (1..=60).map(|tens| at(10 * tens).recall()).find(|r| r.reaches(0.8));
            stop.unwrap().found >= 24
        });
        assert!(kept.count() >= 57);
    }
}
