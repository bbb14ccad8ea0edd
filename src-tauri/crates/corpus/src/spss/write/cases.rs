//! Writes an SPSS file's cases, compressed with bytecodes as SPSS itself saves them.

use std::io::{self, Write};

use super::BIAS;
use super::column::Column;
use crate::Output;
use crate::spss::{SEGMENT, SLOT, SYSTEM_MISSING, code, segments, slots};

pub(super) struct Cases {
    output: Output,
    /// Up to eight, which are written before their literals.
    codes: Vec<u8>,
    literals: Vec<u8>,
}

impl Cases {
    pub fn new(output: Output) -> Self {
        Self { output, codes: Vec::new(), literals: Vec::new() }
    }

    pub fn cell(&mut self, column: &Column, cell: &str) -> io::Result<()> {
        let value = column.value(cell);
        if column.variable.width == 0 {
            return self.number(column.form().value(value).ok_or(io::ErrorKind::InvalidData)?);
        }
        let mut parts = value.as_bytes().chunks(SEGMENT);
        for width in segments(column.variable.width.into()) {
            let mut pieces = parts.next().unwrap_or_default().chunks(SLOT);
            for _ in 0..slots(width) {
                let mut slot = [b' '; SLOT];
                match pieces.next() {
                    None => self.code(code::SPACES)?,
                    Some(piece) => {
                        slot[..piece.len()].copy_from_slice(piece);
                        self.literal(slot)?;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<Output> {
        while !self.codes.is_empty() {
            self.code(code::PADDING)?;
        }
        Ok(self.output)
    }

    fn number(&mut self, number: f64) -> io::Result<()> {
        if number == SYSTEM_MISSING {
            self.code(code::MISSING)
        } else if number.fract() == 0.0 && (1.0..f64::from(code::END)).contains(&(number + BIAS)) {
            self.code((number + BIAS) as u8)
        } else {
            self.literal(number.to_le_bytes())
        }
    }

    fn literal(&mut self, slot: [u8; SLOT]) -> io::Result<()> {
        self.literals.extend_from_slice(&slot);
        self.code(code::LITERAL)
    }

    fn code(&mut self, code: u8) -> io::Result<()> {
        self.codes.push(code);
        if self.codes.len() == SLOT {
            self.codes.append(&mut self.literals);
            self.output.write_all(&self.codes)?;
            self.codes.clear();
        }
        Ok(())
    }
}
