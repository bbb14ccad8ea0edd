//! Which groups differ from the rest, by more than the machine's errors and the luck of who answered
//! could explain.

use statrs::distribution::{ContinuousCDF, Normal};

use super::Group;

/// The chance of marking anything in a table whose groups are all alike.
const LEVEL: f64 = 0.05;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Difference {
    Higher,
    Lower,
}

/// For each cell of one group. `comparisons` is how many cells the whole table has, and each is tested
/// at that share of the level (Bonferroni).
pub fn differences(all: &[Group], group: usize, comparisons: usize) -> Vec<Option<Difference>> {
    let bar = Normal::standard().inverse_cdf(1.0 - LEVEL / 2.0 / comparisons.max(1) as f64).powi(2);
    let others = all.iter().enumerate().filter(|&(at, one)| at != group && !one.cells.is_empty());
    let others = Vec::from_iter(others.map(|(_, one)| one));
    let test = |cell| {
        let sides = [Side::of(&[&all[group]], cell)?, Side::of(&others, cell)?];
        let difference =
            if sides[0].share > sides[1].share { Difference::Higher } else { Difference::Lower };
        (deviance(sides) > bar).then_some(difference)
    };
    (0..all[group].cells.len()).map(test).collect()
}

#[derive(Clone, Copy)]
struct Side {
    share: f64,
    /// Kish's effective number of rows.
    rows: f64,
    /// From the machine's errors.
    variance: f64,
}

impl Side {
    fn of(groups: &[&Group], cell: usize) -> Option<Self> {
        let sum =
            |term: &dyn Fn(&Group) -> f64| groups.iter().map(|group| term(group)).sum::<f64>();
        let weight = Some(sum(&|group| group.weight[0])).filter(|&weight| weight > 0.0)?;
        Some(Self {
            share: sum(&|group| group.weight[0] * group.cells[cell].share.value) / weight,
            rows: weight * weight / sum(&|group| group.weight[1]),
            variance: sum(&|group| {
                (group.weight[0] / weight).powi(2) * group.cells[cell].own_variance
            }),
        })
    }
}

/// The G-test's, as if each side were a sample just small enough to be as uncertain as it is.
fn deviance(sides: [Side; 2]) -> f64 {
    let mean = |sizes: [f64; 2]| {
        (sizes[0] * sides[0].share + sizes[1] * sides[1].share) / (sizes[0] + sizes[1])
    };
    let pooled = mean(sides.map(|side| side.rows));
    let spread = (pooled * (1.0 - pooled)).max(1e-12);
    let sizes = sides.map(|side| 1.0 / (1.0 / side.rows + side.variance / spread));
    let (pooled, term) =
        (mean(sizes), |p: f64, q: f64| if p > 1e-12 { p * (p / q).ln() } else { 0.0 });
    let each = sides.iter().zip(sizes);
    each.map(|(side, size)| {
        2.0 * size * (term(side.share, pooled) + term(1.0 - side.share, 1.0 - pooled))
    })
    .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_the_machine_it_is_the_g_test() {
        // scipy.stats.chi2_contingency([[30, 70], [30, 170]], False, "log-likelihood")
        let side = |share, rows| Side { share, rows, variance: 0.0 };
        assert!((deviance([side(0.3, 100.0), side(0.15, 200.0)]) - 8.9850).abs() < 1e-3);
    }
}
