//! References such as `B2:D10`. Here rows and columns count from 0.

use std::fmt;

pub const LAST_ROW: u32 = 1_048_575;
pub const LAST_COLUMN: u32 = 16_383;

#[derive(Clone, Copy)]
pub struct Range {
    pub top: u32,
    pub left: u32,
    pub bottom: u32,
    pub right: u32,
}

impl Range {
    pub fn parse(text: &str) -> Option<Self> {
        let (start, end) = text.split_once(':').unwrap_or((text, text));
        let ((top, left), (bottom, right)) = (cell(start)?, cell(end)?);
        Some(Self { top, left, bottom, right })
    }

    pub fn shares_rows(self, other: Self) -> bool {
        self.top <= other.bottom && other.top <= self.bottom
    }

    pub fn absolute(self) -> String {
        let (left, right) = (letters(self.left), letters(self.right));
        format!("${left}${}:${right}${}", self.top + 1, self.bottom + 1)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", reference(self.top, self.left), reference(self.bottom, self.right))
    }
}

fn cell(text: &str) -> Option<(u32, u32)> {
    let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let column = letters.trim_matches('$').chars().try_fold(0_u32, |sum, letter| {
        sum.checked_mul(26)?.checked_add(letter.to_digit(36)? - 9)
    })?;
    let (row, column) = (digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?);
    (row <= LAST_ROW && column <= LAST_COLUMN).then_some((row, column))
}

pub fn letters(column: u32) -> String {
    rust_xlsxwriter::column_number_to_name(column as u16)
}

pub fn reference(row: u32, column: u32) -> String {
    format!("{}{}", letters(column), row + 1)
}
