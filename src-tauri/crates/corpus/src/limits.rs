//! The most that is read. These are far above what people bring, and keep a broken or hostile
//! file from taking all the memory.

use tagalong_messages::{Message, message};

use crate::Error;

#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub most: usize,
    what: fn() -> Message,
}

const MB: usize = 1_000_000;
pub(crate) const FILE: Limit = Limit { most: 1000 * MB, what: || message!("limit-file") };
pub(crate) const UNPACKED: Limit = Limit { most: 1000 * MB, what: || message!("limit-unpacked") };
/// A Word or PDF file is held whole, as a tree many times its size.
pub(crate) const DOCUMENT: Limit = Limit { most: 200 * MB, what: || message!("limit-document") };
pub(crate) const CELL: Limit = Limit { most: 10 * MB, what: || message!("limit-cell") };
pub(crate) const ROWS: Limit = Limit { most: 5_000_000, what: || message!("limit-rows") };
pub(crate) const COLUMNS: Limit = Limit { most: 16_384, what: || message!("limit-columns") };
pub(crate) const CELLS: Limit = Limit { most: 100_000_000, what: || message!("limit-cells") };
/// Those of any format but delimited text, which are all in memory at once.
pub(crate) const FILLED: Limit = Limit { most: 25_000_000, what: || message!("limit-filled") };
pub(crate) const NESTING: Limit = Limit { most: 32, what: || message!("limit-nesting") };

impl Limit {
    pub fn check(self, file: &str, found: usize) -> Result<(), Error> {
        if found <= self.most {
            Ok(())
        } else {
            Err(Error::FileTooLarge { file: file.into(), limit: (self.what)() })
        }
    }
}
