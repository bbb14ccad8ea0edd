//! Independent random orders that come from one seed.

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
}

impl Order {
    /// An item's place in this order. Saved projects depend on these exact values, and on
    /// rows and documents being given by index.
    pub(crate) fn key(self, seed: u64, item: usize) -> u64 {
        xxh3_64_with_seed(&((self as u64) << 56 | item as u64).to_le_bytes(), seed)
    }
}
