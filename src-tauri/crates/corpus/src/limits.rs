//! The most that is read. These are far above what people bring, and keep a broken or hostile
//! file from taking all the memory.

use crate::Error;

#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub most: usize,
    what: &'static str,
}

const MB: usize = 1_000_000;
pub(crate) const FILE: Limit = Limit { most: 1000 * MB, what: "1 GB" };
pub(crate) const UNPACKED: Limit = Limit { most: 1000 * MB, what: "1 GB once unpacked" };
/// A Word or PDF file is held whole, as a tree many times its size.
pub(crate) const DOCUMENT: Limit = Limit { most: 200 * MB, what: "200 MB in one document" };
pub(crate) const CELL: Limit = Limit { most: 10 * MB, what: "10 MB in one cell" };
pub(crate) const ROWS: Limit = Limit { most: 5_000_000, what: "5,000,000 rows" };
pub(crate) const COLUMNS: Limit = Limit { most: 16_384, what: "16,384 columns" };
pub(crate) const CELLS: Limit = Limit { most: 100_000_000, what: "100,000,000 cells" };
/// Those of any format but delimited text, which are all in memory at once.
pub(crate) const FILLED: Limit = Limit { most: 25_000_000, what: "25,000,000 filled cells" };
pub(crate) const NESTING: Limit = Limit { most: 32, what: "32 levels of nesting" };

impl Limit {
    pub fn check(self, file: &str, found: usize) -> Result<(), Error> {
        if found <= self.most {
            Ok(())
        } else {
            Err(Error::TooLarge { file: file.into(), limit: self.what })
        }
    }
}
