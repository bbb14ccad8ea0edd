//! The shares in each group of rows, with their intervals.
//!
//! A class's total is the sum of the model's expectations, corrected by the random checks' mean error
//! as in prediction-powered inference. A group can differ from the others in ways that its texts do
//! not show, so each has an offset on the logit of each class, fitted to its own evidence and drawn
//! toward zero. The groups are then raked to the totals.

use std::collections::BTreeMap;

use tagalong_ids::{DocumentId, RowId};

use super::offset::{Offset, shifted};
use super::{Expected, Shares};
use crate::estimate::wilson;
use crate::{Estimate, Label, Task};

/// What a document that the loop picked tells of a total, beside one that was drawn at random.
const PICKED_WORTH: f64 = 0.2;
/// The model has the checks among its evidence already, so it is given this many times their weight.
const MODEL_WEIGHT: f64 = 2.0;
/// The standard deviations that the groups' offsets may have. The evidence chooses among them.
const SPREADS: [f64; 4] = [0.6, 1.2, 2.4, 4.8];
const RAKINGS: usize = 30;

/// A partition of the rows.
#[derive(Clone, Copy)]
pub struct Groups<'a> {
    pub of_row: &'a [u32],
    pub count: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Group {
    /// Those with text.
    pub rows: usize,
    /// The sum of their weights, and of the weights' squares.
    pub(super) weight: [f64; 2],
    /// One for each class, and then for each heading. Empty if nothing is known of its unread rows.
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Copy)]
pub struct Cell {
    pub share: Estimate,
    /// The part of its variance that other groups do not have in common with it.
    pub(super) own_variance: f64,
}

/// The unread rows that have one document and one group.
struct Unread {
    document: DocumentId,
    group: usize,
    weight: f64,
    squares: f64,
    /// The weight of those that the checks are drawn from, and of those in the last file.
    open: f64,
    new: f64,
}

/// Over a group's unread rows, for one class or heading.
#[derive(Clone, Copy, Default)]
struct Sums {
    expected: f64,
    /// What `expected` gains for each unit on the logit, and the part of that from the last file.
    slope: f64,
    new_slope: f64,
    /// The variance that would be left if the probabilities were exact.
    noise: f64,
}

impl Shares {
    /// Without `groups`, all the rows are one. A row counts once under a heading, which is a set of
    /// classes. Weights must not be negative.
    pub fn table(
        &self,
        groups: Option<Groups<'_>>,
        weights: Option<&[f64]>,
        headings: &[Label],
    ) -> Vec<Group> {
        let group_of = |row: RowId| groups.map_or(0, |groups| groups.of_row[row] as usize);
        let count = groups.map_or(1, |groups| groups.count);
        let sets = Vec::from_iter((0..self.classes).map(Label::of).chain(headings.iter().copied()));
        let (mut all, mut known) =
            (vec![Group::default(); count], vec![vec![0.0; sets.len()]; count]);
        let (mut unread, mut shared) = (Vec::<Unread>::new(), BTreeMap::new());
        for at in self.pool.occurrences() {
            let (group, weight) = (group_of(at.row), weights.map_or(1.0, |all| all[at.row]));
            let Group { rows, weight: [sum, squares], .. } = &mut all[group];
            (*rows, *sum, *squares) = (*rows + 1, *sum + weight, *squares + weight * weight);
            if let Some(label) = self.read[at.row] {
                let own = known[group].iter_mut().zip(&sets).filter(|(_, set)| meets(label, **set));
                own.for_each(|(sum, _)| *sum += weight);
                continue;
            }
            let (document, next) = (at.document, unread.len());
            let is_shared = self.pool.copies(document) > 1;
            let place =
                if is_shared { *shared.entry((document, group)).or_insert(next) } else { next };
            if place == next {
                unread.push(Unread {
                    document,
                    group,
                    weight: 0.0,
                    squares: 0.0,
                    open: 0.0,
                    new: 0.0,
                });
            }
            let own = &mut unread[place];
            (own.weight, own.squares) = (own.weight + weight, own.squares + weight * weight);
            own.open += if at.row >= self.first_open { weight } else { 0.0 };
            own.new +=
                if self.first_new.is_some_and(|first| at.row >= first) { weight } else { 0.0 };
        }
        let mut left = vec![[0.0; 2]; count];
        for one in &unread {
            left[one.group] = [left[one.group][0] + one.weight, left[one.group][1] + one.squares];
        }

        let offsets = self.offsets(&sets, count, &group_of);
        let sums = self.expected.as_ref().map(|expected| {
            let mut sums = self.sums(expected, &unread, &offsets, headings);
            self.rake(&mut sums, &self.totals(expected, &unread, weights), &left, headings);
            sums
        });
        let common = Vec::from_iter(sets.iter().map(|&set| self.common_variances(set)));
        for (index, group) in all.iter_mut().enumerate().filter(|(_, one)| one.weight[0] > 0.0) {
            let (whole, [left, squares]) = (group.weight[0], left[index]);
            let cell = |(set, &known): (usize, &f64)| {
                if left == 0.0 {
                    let value = known / whole;
                    return Some(Cell {
                        share: Estimate { value, low: value, high: value },
                        own_variance: 0.0,
                    });
                }
                let Sums { expected, slope, new_slope, noise } = sums.as_ref()?[index][set];
                let own = slope.powi(2) * offsets[index][set].variance;
                let variance = own
                    + slope.powi(2) * common[set][0]
                    + new_slope.powi(2) * common[set][1]
                    + noise;
                let share = (expected / left).clamp(0.0, 1.0);
                let size = (share * (1.0 - share)).max(slope / left) * left * left / variance;
                // Rounded outward to whole rows, so that a class which no unread row has is covered.
                let ((low, high), row) = (wilson(share, size), squares / left);
                let [low, high] = [(low * left / row).floor(), (high * left / row).ceil()]
                    .map(|rows| (known + (rows * row).min(left)) / whole);
                let share = Estimate { value: (known + share * left) / whole, low, high };
                Some(Cell { share, own_variance: own / (whole * whole) })
            };
            group.cells = known[index]
                .iter()
                .enumerate()
                .map(cell)
                .collect::<Option<_>>()
                .unwrap_or_default();
        }
        all
    }

    /// The probability of having any class of a set.
    fn of_set(&self, probabilities: &[f32], set: Label) -> f64 {
        let own = set.classes().map(|class| f64::from(probabilities[class]));
        match self.task {
            Task::MultiLabel => 1.0 - own.map(|p| 1.0 - p).product::<f64>(),
            Task::SingleLabel | Task::Search(_) => own.sum::<f64>().min(1.0),
        }
    }

    /// How much is unknown of a set's logit in all the rows, and beyond that in the last file's.
    fn common_variances(&self, set: Label) -> [f64; 2] {
        let (mut all, mut new) = (1.0, SPREADS[0].powi(-2));
        for one in &self.evidence {
            let p = self.of_set(&one.probabilities, set);
            all += p * (1.0 - p) * if one.drawn.is_some() { 1.0 } else { PICKED_WORTH };
            new += if self.first_new.is_some_and(|first| one.row >= first) {
                p * (1.0 - p)
            } else {
                0.0
            };
        }
        [1.0 / all, 1.0 / new]
    }

    /// For each class, the weight of the unread rows that have it.
    fn totals(&self, expected: &Expected, unread: &[Unread], weights: Option<&[f64]>) -> Vec<f64> {
        let checks = Vec::from_iter(self.evidence.iter().filter(|one| one.drawn == Some(true)));
        let worth =
            checks.len() as f64 + MODEL_WEIGHT * (self.evidence.len() - checks.len()) as f64;
        let (mut sums, open) =
            (vec![[0.0; 2]; self.classes], unread.iter().map(|one| one.open).sum::<f64>());
        for one in unread {
            let [plain, summed] = [&expected.probabilities, &expected.for_sums]
                .map(|all| all.row(one.document.index()));
            for (sums, (&plain, &summed)) in sums.iter_mut().zip(plain.iter().zip(summed)) {
                *sums = [
                    sums[0] + one.weight * f64::from(plain),
                    sums[1] + one.weight * f64::from(summed),
                ];
            }
        }
        // What a person took out by choosing is no longer among the unread. Where they have read most
        // rows that way, the excess is more likely the model's error, and counts for less.
        let weight = |row: RowId| weights.map_or(1.0, |all| all[row]);
        let (left, chosen) = (
            unread.iter().map(|one| one.weight).sum::<f64>(),
            self.chosen.iter().map(|&(row, _)| weight(row)).sum::<f64>(),
        );
        for (row, excess) in &self.chosen {
            let share = weight(*row) * left / (left + chosen).max(f64::MIN_POSITIVE);
            sums.iter_mut().zip(excess).for_each(|(sums, &own)| sums[1] -= share * f64::from(own));
        }
        let total = |(class, [plain, summed]): (usize, [f64; 2])| {
            let errors = checks
                .iter()
                .map(|one| f64::from(one.label.contains(class)) - f64::from(one.for_sums[class]));
            // Sums and corrections may be negative, and must not wipe out a small class.
            (summed + open * errors.sum::<f64>() / worth.max(1.0)).max(plain / 4.0)
        };
        sums.into_iter().enumerate().map(total).collect()
    }

    /// For each group and each set.
    fn offsets(
        &self,
        sets: &[Label],
        count: usize,
        group_of: &dyn Fn(RowId) -> usize,
    ) -> Vec<Vec<Offset>> {
        if count == 1 {
            return vec![vec![Offset { odds: 1.0, variance: 0.0, log_evidence: 0.0 }; sets.len()]];
        }
        let mut outcomes = vec![vec![Vec::new(); sets.len()]; count];
        for one in &self.evidence {
            for (own, &set) in outcomes[group_of(one.row)].iter_mut().zip(sets) {
                own.push((
                    self.of_set(&one.probabilities, set).clamp(1e-6, 1.0 - 1e-6),
                    meets(one.label, set),
                ));
            }
        }
        let fit = |spread| -> Vec<Vec<_>> {
            outcomes
                .iter()
                .map(|own| own.iter().map(|own| Offset::fit(own, spread)).collect())
                .collect()
        };
        let log_evidence = |all: &[Vec<Offset>]| {
            all.iter().flat_map(|own| &own[..self.classes]).map(|one| one.log_evidence).sum::<f64>()
        };
        SPREADS
            .into_iter()
            .map(fit)
            .reduce(|a, b| if log_evidence(&b) > log_evidence(&a) { b } else { a })
            .unwrap_or_default()
    }

    fn sums(
        &self,
        expected: &Expected,
        unread: &[Unread],
        offsets: &[Vec<Offset>],
        headings: &[Label],
    ) -> Vec<Vec<Sums>> {
        let mut all = vec![vec![Sums::default(); self.classes + headings.len()]; offsets.len()];
        // No model is surer of a row than its evidence can bear out.
        let (least, mut row) = (0.5 / self.evidence.len().max(1) as f64, vec![0.0; self.classes]);
        for one in unread {
            let before = expected.probabilities.row(one.document.index()).iter();
            for (p, (&before, offset)) in row.iter_mut().zip(before.zip(&offsets[one.group])) {
                *p = shifted(before.into(), offset.odds) as f32;
            }
            if self.task != Task::MultiLabel {
                let sum = row.iter().sum::<f32>().max(1e-12);
                row.iter_mut().for_each(|p| *p /= sum);
            }
            // Copies tend to be right or wrong together, less so with each label that their text has had.
            let together =
                (one.weight.powi(2) - one.squares) / f64::from(self.readings[one.document] + 2);
            let of_headings = headings.iter().map(|&set| self.of_set(&row, set));
            for (sums, p) in
                all[one.group].iter_mut().zip(row.iter().map(|&p| f64::from(p)).chain(of_headings))
            {
                let variance = p * (1.0 - p) + least;
                sums.expected += one.weight * p;
                sums.slope += one.weight * variance;
                sums.new_slope += one.new * variance;
                sums.noise += (one.squares + together) * variance;
            }
        }
        all
    }

    /// Scales the groups until they add up to the `totals`, and with one class a row, until each one's
    /// classes add up to its unread rows. A heading moves as its classes do.
    fn rake(&self, sums: &mut [Vec<Sums>], totals: &[f64], left: &[[f64; 2]], headings: &[Label]) {
        let of_classes = |own: &[Sums], set: Label| {
            set.classes().map(|class| own[class].expected).sum::<f64>().max(1e-12)
        };
        let before = Vec::from_iter(
            sums.iter().map(|own| Vec::from_iter(headings.iter().map(|&set| of_classes(own, set)))),
        );
        for _ in 0..RAKINGS {
            for (class, total) in totals.iter().enumerate() {
                let factor =
                    total / sums.iter().map(|own| own[class].expected).sum::<f64>().max(1e-12);
                sums.iter_mut().for_each(|own| own[class].expected *= factor);
            }
            for (own, [left, _]) in sums.iter_mut().zip(left) {
                let own = &mut own[..self.classes];
                let factor = match self.task {
                    Task::MultiLabel => 1.0,
                    _ => left / own.iter().map(|one| one.expected).sum::<f64>().max(1e-12),
                };
                own.iter_mut().for_each(|one| one.expected = (one.expected * factor).min(*left));
            }
        }
        for (own, before) in sums.iter_mut().zip(before) {
            for ((place, &set), before) in (self.classes..).zip(headings).zip(before) {
                let largest = set.classes().map(|class| own[class].expected).fold(0.0, f64::max);
                own[place].expected =
                    (own[place].expected * of_classes(own, set) / before).max(largest);
            }
        }
    }
}

fn meets(label: Label, set: Label) -> bool {
    set.classes().any(|class| label.contains(class))
}
