//! The most that is read. These are far above what people bring, and keep a broken or hostile
//! file from taking all the memory.

use std::time::Duration;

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
/// It is repeated in the name of every column that comes from within it.
pub(crate) const OUTER_KEY: Limit = Limit { most: 2000, what: || message!("limit-outer-key") };
/// Of HTML's elements and RTF's groups. Parsing HTML takes time with the square of it.
pub(crate) const DEPTH: Limit = Limit { most: 1000, what: || message!("limit-depth") };
/// Operators and operands that place text on one page of a PDF. Each takes some 500 bytes to read.
pub(crate) const PAGE: Limit = Limit { most: 2_000_000, what: || message!("limit-page") };

impl Limit {
    pub fn check(self, file: &str, found: usize) -> Result<(), Error> {
        if found <= self.most {
            Ok(())
        } else {
            Err(Error::FileTooLarge { file: file.into(), limit: (self.what)() })
        }
    }
}

/// What the reading of one file may take.
pub(crate) struct Allowance {
    pub memory: usize,
    pub time: Duration,
}

impl Allowance {
    /// A workbook or a Parquet file is packed, and its cells take some tens of times its size.
    pub fn for_bytes(size: usize) -> Self {
        Self {
            memory: 1500 * MB + 40 * size,
            time: Duration::from_secs((30 + 3 * size / MB) as u64),
        }
    }
}
