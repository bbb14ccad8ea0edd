//! SPSS system files, as the "System File Format" chapter of GNU PSPP's developers' guide has them.

mod form;
mod read;
mod write;

pub(crate) use read::{is_one, read};
pub(crate) use write::sink;

/// A case is a row of slots, each with a number or a piece of a string.
const SLOT: usize = 8;
/// The bytes of a very long string that each of its segments holds.
const SEGMENT: usize = 255;
const SYSTEM_MISSING: f64 = f64::MIN;

/// The types of the dictionary's records.
mod record {
    pub const VARIABLE: i32 = 2;
    pub const VALUE_LABELS: i32 = 3;
    pub const LABELLED_VARIABLES: i32 = 4;
    pub const DOCUMENT: i32 = 6;
    pub const EXTENSION: i32 = 7;
    pub const END: i32 = 999;
}

/// The subtypes of the extension record.
mod extension {
    pub const INTEGER_INFO: i32 = 3;
    pub const FLOAT_INFO: i32 = 4;
    pub const DISPLAY: i32 = 11;
    pub const LONG_NAMES: i32 = 13;
    pub const VERY_LONG_STRINGS: i32 = 14;
    pub const ENCODING: i32 = 20;
    pub const LONG_STRING_LABELS: i32 = 21;
    pub const LONG_STRING_MISSING: i32 = 22;
}

/// The bytecodes of compressed data. Any other is a whole number plus the file's bias.
mod code {
    pub const PADDING: u8 = 0;
    pub const END: u8 = 252;
    pub const LITERAL: u8 = 253;
    pub const SPACES: u8 = 254;
    pub const MISSING: u8 = 255;
}

/// The widths of the variable records that a variable takes. A very long string is given a segment
/// for every 252 bytes, though each holds 255.
fn segments(width: usize) -> impl Iterator<Item = usize> {
    let full = if width > SEGMENT { width.div_ceil(252) - 1 } else { 0 };
    std::iter::repeat_n(SEGMENT, full).chain([width - full * 252])
}

fn slots(width: usize) -> usize {
    width.div_ceil(SLOT).max(1)
}
