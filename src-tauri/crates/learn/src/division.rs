//! Dividing the documents between coders, so that no two are asked about the same one.

use tagalong_ids::DocumentId;

use crate::order::Order;

/// One side of a coin that is tossed for each document. A coder's part is what lies in all of
/// their halves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Half {
    pub seed: u64,
    pub heads: bool,
}

impl Half {
    pub(crate) fn has(self, document: DocumentId) -> bool {
        Order::Division.key(self.seed, document.index()).is_multiple_of(2) == self.heads
    }
}
