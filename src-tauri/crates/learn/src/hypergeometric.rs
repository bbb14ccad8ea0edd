//! Drawing without replacement: the hypergeometric distribution and its exact interval.

use statrs::distribution::{DiscreteCDF, Hypergeometric};

/// `drawn` items taken at random from `population`, of which `hits` were marked.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Draw {
    pub population: usize,
    pub drawn: usize,
    pub hits: usize,
}

impl Draw {
    /// The chance of so few hits, if `marked` of the population are marked.
    pub fn at_most(self, marked: usize) -> f64 {
        Hypergeometric::new(self.population as u64, marked as u64, self.drawn as u64)
            .map_or(0.0, |distribution| distribution.cdf(self.hits as u64))
    }

    /// The most marked items that there can be, but for a chance of `tail`.
    pub fn most(self, tail: f64) -> usize {
        first(self.hits + 1, self.possible() + 1, |marked| self.at_most(marked) <= tail) - 1
    }

    /// The fewest marked items that there can be, but for a chance of `tail`.
    pub fn fewest(self, tail: f64) -> usize {
        let Some(hits) = self.hits.checked_sub(1) else { return 0 };
        let so_many = |marked| 1.0 - Self { hits, ..self }.at_most(marked);
        first(self.hits, self.possible(), |marked| so_many(marked) > tail)
    }

    fn possible(self) -> usize {
        self.population - (self.drawn - self.hits)
    }
}

/// The least number in `low..high` from which on `holds`, or `high` if there is none.
pub(crate) fn first(mut low: usize, mut high: usize, holds: impl Fn(usize) -> bool) -> usize {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(population: usize, drawn: usize, hits: usize) -> (usize, usize) {
        let draw = Draw { population, drawn, hits };
        (draw.fewest(0.025), draw.most(0.025))
    }

    #[test]
    fn agrees_with_scipy() {
        // Every count of marked items for which neither tail of scipy.stats.hypergeom is 2.5% or less.
        assert_eq!(interval(1000, 100, 7), (31, 135));
        assert_eq!(interval(5000, 200, 0), (0, 89));
        assert_eq!(interval(60, 50, 50), (58, 60));
    }

    #[test]
    fn a_census_is_exact_and_no_draw_says_nothing() {
        assert_eq!(interval(40, 40, 3), (3, 3));
        assert_eq!(interval(40, 0, 0), (0, 40));
        assert_eq!(interval(0, 0, 0), (0, 0));
    }
}
