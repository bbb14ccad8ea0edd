//! Independent random orders that come from one seed.

use std::collections::BinaryHeap;

use tagalong_ids::RowId;
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, Copy)]
pub(crate) enum Order {
    Checks = 0,
    Picks = 1,
    Start = 2,
    Final = 3,
    Slips = 4,
    Colleague = 5,
    Bags = 6,
    Division = 7,
    SecondLook = 8,
    Ties = 9,
}

impl Order {
    /// An item's place in this order. Saved projects depend on these exact values, and on
    /// rows and documents being given by index.
    pub(crate) fn key(self, seed: u64, item: usize) -> u64 {
        xxh3_64_with_seed(&((self as u64) << 56 | item as u64).to_le_bytes(), seed)
    }

    /// The first `count` in this order of the rows that are `eligible`, which few are asked.
    pub(crate) fn first_rows(
        self,
        seed: u64,
        rows: impl Iterator<Item = RowId>,
        count: usize,
        eligible: impl Fn(RowId) -> bool,
    ) -> Vec<RowId> {
        let mut first = BinaryHeap::new();
        for keyed in rows.map(|row| (self.key(seed, row.index()), row)) {
            if (first.len() < count || first.peek() > Some(&keyed)) && eligible(keyed.1) {
                first.push(keyed);
                if first.len() > count {
                    first.pop();
                }
            }
        }
        first.into_sorted_vec().into_iter().map(|(_, row)| row).collect()
    }
}
