//! An SPSS file's cases, with their compression undone.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::cursor::Cursor;
use super::records::{Compression, Records};
use crate::read::Input;
use crate::spss::{SLOT, SYSTEM_MISSING, code};
use crate::{Error, FileKind, limits};

/// What follows the dictionary, out of its zlib blocks if it is in them.
pub(super) fn data<'a>(input: Input<'a>, records: &Records<'a>) -> Result<Cow<'a, [u8]>, Error> {
    if records.compression != Compression::Zlib {
        return Ok(records.data.rest.into());
    }
    let damaged = || Error::damaged(input.file, FileKind::Spss);
    let (mut blocks, mut data) = (blocks(input.bytes, records.data).ok_or_else(damaged)?, vec![]);
    while !blocks.is_empty() {
        let room = limits::UNPACKED.most + 1 - data.len();
        let mut block = ZlibDecoder::new(&mut blocks).take(room as u64);
        block.read_to_end(&mut data).map_err(|_| damaged())?;
        limits::UNPACKED.check(input.file, data.len())?;
    }
    Ok(data.into())
}

fn blocks<'a>(file: &'a [u8], mut from: Cursor<'a>) -> Option<&'a [u8]> {
    let (_header, trailer, trailer_length) = (from.offset()?, from.offset()?, from.offset()?);
    file.get(trailer..)?.get(..trailer_length)?;
    file.get(file.len() - from.rest.len()..trailer)
}

pub(super) struct Cases<'a> {
    records: &'a Records<'a>,
    from: Cursor<'a>,
    /// What is left of the last eight bytecodes, whose literals follow them.
    codes: &'a [u8],
    case: Vec<u8>,
}

impl<'a> Cases<'a> {
    pub fn new(records: &'a Records<'a>, data: &'a [u8]) -> Self {
        Self { records, from: Cursor { rest: data, ..records.data }, codes: &[], case: Vec::new() }
    }

    pub fn are_done(&mut self) -> bool {
        if self.records.compression == Compression::None {
            return self.from.rest.is_empty();
        }
        self.code().map_or(self.from.rest.is_empty(), |code| code == code::END)
    }

    /// `None` if the file ends before the case does.
    pub fn next(&mut self) -> Option<&[u8]> {
        if self.records.compression == Compression::None {
            return self.from.take(self.records.slots * SLOT);
        }
        let order = self.from.order;
        let number = |number: f64| order.little(number.to_le_bytes());
        self.case.clear();
        for _ in 0..self.records.slots {
            let slot = match self.code()? {
                code::END => return None,
                code::LITERAL => self.from.take(SLOT)?,
                code::SPACES => &[b' '; SLOT],
                code::MISSING => &number(SYSTEM_MISSING),
                biased => &number(f64::from(biased) - self.records.bias),
            };
            self.case.extend_from_slice(slot);
            self.codes = &self.codes[1..];
        }
        Some(&self.case)
    }

    /// Looks at the next one that is not padding.
    fn code(&mut self) -> Option<u8> {
        loop {
            match self.codes {
                [] => self.codes = self.from.take(SLOT)?,
                [code::PADDING, rest @ ..] => self.codes = rest,
                [code, ..] => return Some(*code),
            }
        }
    }
}
