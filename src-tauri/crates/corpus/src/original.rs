//! A workbook as it came, kept so that an export can be written into it.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Original {
    pub placement: Placement,
    /// An xlsx file.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// Where a table lies in its workbook. Rows and columns count from 0. Projects save this as JSON,
/// so its fields are part of the file format.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Placement {
    pub sheet: String,
    /// The sheet's row that names the columns.
    pub header: Option<u32>,
    /// The sheet's row for each of the table's.
    pub rows: Vec<u32>,
    /// The sheet's column for each of the table's, where it has one.
    pub columns: Vec<Option<u32>>,
    /// Of the table as it was read. The workbook is handed on whole only for a table that still
    /// has it, so a row, column or text that was taken out cannot come back.
    pub fingerprint: Fingerprint,
}

/// The sum of a hash of each column's place, and of each filled cell's place and text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub(crate) fn of_columns(columns: &[Option<u32>]) -> Self {
        let mut sum = Self::default();
        columns.iter().for_each(|column| sum.add(u32::MAX, column.unwrap_or(u32::MAX), ""));
        sum
    }

    /// FNV-1a, since the standard library's hash may change between releases.
    pub(crate) fn add(&mut self, row: u32, column: u32, text: &str) {
        let bytes = row.to_le_bytes().into_iter().chain(column.to_le_bytes()).chain(text.bytes());
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        self.0 = self.0.wrapping_add(bytes.fold(0xCBF2_9CE4_8422_2325, step));
    }
}

impl Placement {
    /// For a wider table, in which each of this one's columns has the given place.
    pub fn move_columns(&mut self, places: &[usize]) {
        let mut moved = vec![None; places.iter().max().map_or(0, |last| last + 1)];
        places.iter().zip(&self.columns).for_each(|(&place, &column)| moved[place] = column);
        self.columns = moved;
    }
}
