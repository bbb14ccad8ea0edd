//! When to stop looking: the hypergeometric test of Callaghan and Müller-Hansen (2020).
//!
//! Take the last documents read as if they were a random draw from all that were then unread.
//! They were in fact the likeliest, so they overstate what is left and the test errs toward
//! reading on. It asks whether any such stretch had too few finds for `missed` to remain.
//!
//! That test counts only the finds of its own reading. Where many were made in other ways, a random
//! sample of the unread can end a search sooner, since every find then counts.

use crate::hypergeometric::{Draw, first};
use crate::{Label, Ledger};

const LEVEL: f64 = 0.05;

/// What reading in the loop's order has shown. Documents that were known beforehand, imported
/// or chosen by the person are no part of it.
struct Ranked {
    /// For each document read, oldest first, whether it was a find.
    finds: Vec<bool>,
    left: Left,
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

/// The documents that have no label.
#[derive(Clone, Copy)]
struct Left {
    unread: usize,
    /// Documents put aside were ranked high, so each may be a find.
    parked: usize,
}

/// The documents that were drawn at random since the last that was not.
#[derive(Clone, Copy)]
struct Random {
    drawn: usize,
    hits: usize,
    /// However they were made.
    found: usize,
    left: Left,
}

trait Reading: Sized {
    fn found(&self) -> usize;

    fn left(&self) -> Left;

    /// Whether so many finds are too many to be still among the unread.
    fn rules_out(&self, missed: usize) -> bool;

    /// As it would be after this many more documents without a find.
    fn after(&self, more: usize) -> Self;

    fn recall(&self) -> Recall {
        let ruled_out = first(1, self.left().unread + 1, |missed| self.rules_out(missed));
        Recall { found: self.found(), most_missed: ruled_out - 1 + self.left().parked }
    }

    /// As [`Recall::reaches`], for a tenth of the work.
    fn reaches(&self, target: f64) -> bool {
        let (found, Left { unread, parked }) = (self.found(), self.left());
        let short = |left| !Recall { found, most_missed: left + parked }.reaches(target);
        let too_many = first(0, unread + 1, short);
        too_many > unread || (too_many > 0 && self.rules_out(too_many))
    }

    fn still_to_read(&self, target: f64) -> usize {
        first(0, self.left().unread, |more| self.after(more).reaches(target))
    }
}

impl Reading for Ranked {
    fn found(&self) -> usize {
        self.finds.iter().filter(|&&find| find).count()
    }

    fn left(&self) -> Left {
        self.left
    }

    /// Of the stretches with equal finds the longest is the most telling, so only those are tried.
    fn rules_out(&self, missed: usize) -> bool {
        let before = self.finds.iter().rev().enumerate().filter(|(_, find)| **find);
        let lengths = before.map(|(length, _)| length).chain([self.finds.len()]);
        lengths.enumerate().any(|(hits, drawn)| {
            let (population, marked) = (self.left.unread + drawn, hits + missed);
            // With at least the expected number of hits, the chance is a half or more.
            hits * population < marked * drawn
                && Draw { population, drawn, hits }.at_most(marked) < LEVEL
        })
    }

    fn after(&self, more: usize) -> Self {
        let left = Left { unread: self.left.unread - more, ..self.left };
        Self { finds: [&self.finds[..], &vec![false; more]].concat(), left }
    }
}

impl Reading for Random {
    fn found(&self) -> usize {
        self.found
    }

    fn left(&self) -> Left {
        self.left
    }

    /// The sample is looked at after every document, so each number of hits has a part of the level,
    /// and the parts add up to it.
    fn rules_out(&self, missed: usize) -> bool {
        let Self { drawn, hits, left, .. } = *self;
        let level = LEVEL / ((hits + 1) * (hits + 2)) as f64;
        Draw { population: left.unread + drawn, drawn, hits }.at_most(hits + missed) < level
    }

    fn after(&self, more: usize) -> Self {
        let left = Left { unread: self.left.unread - more, ..self.left };
        Self { drawn: self.drawn + more, left, ..*self }
    }
}

pub struct StoppingTest {
    ranked: Ranked,
    random: Random,
}

impl StoppingTest {
    pub fn of(ledger: &Ledger, sought: Label, documents: usize) -> Self {
        let left = Left {
            unread: documents - ledger.decided(),
            parked: ledger.decided() - ledger.labels(),
        };
        let is_find = |label: Label| label.overlaps(sought);
        let sample = ledger.entries().iter().rev().take_while(|entry| entry.is_check());
        let sample = Vec::from_iter(sample.filter_map(|entry| entry.label));
        let random = Random {
            drawn: sample.len(),
            hits: sample.into_iter().filter(|&label| is_find(label)).count(),
            found: ledger.labelled().filter(|&(_, label)| is_find(label)).count(),
            left,
        };
        Self {
            ranked: Ranked { finds: ledger.read_in_order().map(is_find).collect(), left },
            random,
        }
    }

    /// By whichever reading shows more.
    pub fn recall(&self) -> Recall {
        let sampled = (self.random.drawn > 0).then(|| self.random.recall());
        let ranked = self.ranked.recall();
        sampled.filter(|own| own.at_least() > ranked.at_least()).unwrap_or(ranked)
    }

    pub(crate) fn reaches(&self, target: f64) -> bool {
        self.ranked.reaches(target)
    }

    /// The documents that it would take to show a recall if none of them were a find: likeliest
    /// first, and at random.
    pub fn still_to_read(&self, target: f64) -> [usize; 2] {
        [self.ranked.still_to_read(target), self.random.still_to_read(target)]
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Reason;
    use crate::testing::nth;

    /// Forty finds among the first 200, ever further apart.
    fn thinning(read: usize, documents: usize) -> Ranked {
        ranked((0..read).map(|n| (0..40).any(|k| k + k * k / 10 == n)).collect(), documents - read)
    }

    fn ranked(finds: Vec<bool>, unread: usize) -> Ranked {
        Ranked { finds, left: Left { unread, parked: 0 } }
    }

    #[test]
    fn the_reading_left_ends_where_the_test_fires() {
        assert_eq!(thinning(500, 2000).still_to_read(0.95), 1334 - 500);
        assert_eq!(thinning(1400, 2000).still_to_read(0.95), 0);
    }

    #[test]
    fn a_random_sample_counts_every_find() {
        let mut ledger = Ledger::default();
        (0..190).for_each(|d| ledger.record(nth(d), Some(Label::of(1)), Reason::Imported));
        let test = |ledger: &Ledger| StoppingTest::of(ledger, Label::of(1), 2190);
        // Eleven finds among 2,000 escape a sample of 569 less than 2.5% of the time.
        let escapes =
            |n: usize| (0..11).map(|k| (2000 - n - k) as f64 / (2000 - k) as f64).product::<f64>();
        assert!(escapes(569) < 0.025 && escapes(568) >= 0.025);
        assert_eq!(test(&ledger).still_to_read(0.95)[1], 569);
        assert!(test(&ledger).still_to_read(0.95)[0] > 1900);
        (190..190 + 569).for_each(|d| ledger.record(nth(d), Some(Label::of(0)), Reason::Check));
        assert_eq!(test(&ledger).recall(), Recall { found: 190, most_missed: 10 });
    }

    #[test]
    fn a_random_sample_keeps_the_promise_though_it_is_looked_at_throughout() {
        // It is a mistake to stop while 40 of these 60 are still unread.
        let too_soon = (0..300).filter(|&seed| {
            let mut order: Vec<bool> = (0..400).map(|n| n < 60).collect();
            order.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
            (1..200).any(|drawn| {
                let hits = order[..drawn].iter().filter(|&&find| find).count();
                let left = Left { unread: 400 - drawn, parked: 0 };
                hits <= 20 && Random { drawn, hits, found: 0, left }.rules_out(60 - hits)
            })
        });
        assert!(too_soon.count() <= 15);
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
        assert_eq!(
            StoppingTest::of(&ledger, Label::of(1), 10).recall(),
            Recall { found: 2, most_missed: 1 }
        );
        ledger.add_rows();
        assert_eq!(
            StoppingTest::of(&ledger, Label::of(1), 20).recall(),
            Recall { found: 0, most_missed: 11 }
        );
    }

    #[test]
    fn without_a_find_it_fires_only_when_all_is_read() {
        let read = |unread| ranked(vec![false; 999], unread).recall();
        assert_eq!(read(100).at_least(), None);
        assert!(read(0).reaches(1.0));
    }

    #[test]
    fn a_ranking_a_little_better_than_chance_keeps_the_promise() {
        let kept = (0..60).filter(|&seed| {
            let mut order: Vec<bool> = (0..600).map(|n| n < 30).collect();
            order[..250].shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
            order[150..].shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
            let at = |read: usize| ranked(order[..read].into(), 600 - read);
            let stop = (1..=60).map(|tens| at(10 * tens).recall()).find(|r| r.reaches(0.8));
            stop.unwrap().found >= 24
        });
        assert!(kept.count() >= 57);
    }
}
