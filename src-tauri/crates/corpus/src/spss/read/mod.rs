//! Reads .sav and .zsav files.

mod cases;
mod cursor;
mod dictionary;
mod labels;
mod records;
mod text;

use std::collections::HashSet;

use super::form::Form;
use super::{SEGMENT, SLOT, segments, slots};
use crate::read::Input;
use crate::read::grid::{Cell, Grid, Tally};
use crate::variable::{SpssVariable, ValueLabel};
use crate::{Error, FileKind, Kind, Layout, Variable, columns, limits};
use cases::Cases;
use cursor::Cursor;
use dictionary::Entry;
use records::Records;
use text::Strings;

pub(crate) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"$FL2") || bytes.starts_with(b"$FL3") || is_encrypted(bytes)
}

fn is_encrypted(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x1c\0\0\0\0\0\0\0ENCRYPTEDSAV")
}

pub(crate) fn read(input: Input<'_>) -> Result<(Grid, Layout), Error> {
    let file = input.file;
    if is_encrypted(input.bytes) {
        return Err(Error::FileNeedsPassword { file: file.into() });
    }
    let damaged = || Error::damaged(file, FileKind::Spss);
    let records = &Records::read(input.bytes).ok_or_else(damaged)?;
    let entries = dictionary::entries(records).ok_or_else(damaged)?;
    limits::COLUMNS.check(file, entries.len())?;
    let strings = &Strings::new(input, records)?;
    let mut reader = Reader { file, records, strings, tally: Tally::default() };

    let described = entries.iter().map(|entry| reader.variable(entry));
    let mut described = described.collect::<Result<Vec<_>, _>>()?;
    let mut rows = reader.rows(&entries, &cases::data(input, records)?)?;
    labels::show(file, &mut rows, &mut described)?;

    let (mut names, mut variables) = (Vec::new(), Vec::new());
    for (entry, spss) in entries.iter().zip(described) {
        names.push(strings.label(entry.name)?);
        let label = strings.label(entry.record.label)?;
        variables.push(Variable { label, spss: Some(spss), parquet: None });
    }
    let columns = columns::distinct(&Vec::from_iter(names.iter().map(String::as_str)));
    let layout = Layout { format: FileKind::Spss, has_encoding: true, ..Layout::default() };
    Ok((Grid { columns, rows, variables, ..Grid::default() }, layout))
}

struct Reader<'a> {
    file: &'a str,
    records: &'a Records<'a>,
    strings: &'a Strings<'a>,
    tally: Tally,
}

impl Reader<'_> {
    fn variable(&mut self, entry: &Entry<'_>) -> Result<SpssVariable, Error> {
        let Entry { record, width, display, .. } = *entry;
        let set = self.records.labelled.get(&record.slot).map(|&set| &self.records.label_sets[set]);
        let (mut labels, mut known) = (Vec::new(), HashSet::new());
        for (value, label) in entry.long_labels.iter().chain(set.into_iter().flatten()) {
            let (value, label) = (self.value(entry, value)?.0, self.strings.label(label)?);
            // Counted like cells, since thousands of variables can share one large set.
            let label = self.tally.keep(self.file, 0, label, Kind::Text)?.text.into();
            if known.insert(value.clone()) {
                labels.push(ValueLabel { value, label, shown: String::new() });
            }
        }
        let text = |bytes: &[u8]| self.value(entry, bytes).map(|(text, _)| text);
        let missing = if record.missing.is_empty() { &entry.long_missing } else { &record.missing };
        let missing = missing.iter().map(|value| text(value)).collect::<Result<_, _>>()?;
        let missing_range = match record.missing_range {
            Some([low, high]) if width == 0 => Some([text(low)?, text(high)?]),
            _ => None,
        };
        let (formats, is_weight) = (record.formats, self.records.weight_slot == Some(record.slot));
        Ok(SpssVariable { width, formats, display, labels, missing, missing_range, is_weight })
    }

    fn rows(&mut self, entries: &[Entry<'_>], data: &[u8]) -> Result<Vec<Vec<Cell>>, Error> {
        let (file, count) = (self.file, self.records.cases);
        let (mut cases, mut rows, mut joined) = (Cases::new(self.records, data), vec![], vec![]);
        while count.map_or_else(|| !cases.are_done(), |count| rows.len() < count) {
            let case = cases.next().ok_or_else(|| Error::damaged(file, FileKind::Spss))?;
            let mut row = Vec::new();
            for (column, entry) in entries.iter().enumerate() {
                join(&case[entry.record.slot * SLOT..], entry.width.into(), &mut joined);
                let (text, kind) = self.value(entry, &joined)?;
                if !text.is_empty() {
                    row.push(self.tally.keep(file, column, text, kind)?);
                }
            }
            rows.push(row);
            limits::ROWS.check(file, rows.len())?;
            limits::CELLS.check(file, rows.len() * entries.len())?;
        }
        Ok(rows)
    }

    fn value(&self, entry: &Entry<'_>, bytes: &[u8]) -> Result<(String, Kind), Error> {
        if entry.width > 0 {
            return Ok((self.strings.text(bytes, entry.width.into())?, Kind::Text));
        }
        // Some programs leave a missing number as spaces.
        let number = Cursor { rest: bytes, ..self.records.data }.float();
        let number = number.filter(|_| bytes != [b' '; SLOT]);
        Ok(number.map(|number| Form::of(entry.record.formats[0]).shown(number)).unwrap_or_default())
    }
}

/// A variable's bytes, from the start of `case`. A character may lie across two segments.
fn join(case: &[u8], width: usize, joined: &mut Vec<u8>) {
    joined.clear();
    if width == 0 {
        return joined.extend_from_slice(&case[..SLOT]);
    }
    let length = segments(width).map(slots).sum::<usize>() * SLOT;
    for segment in case[..length].chunks(slots(SEGMENT) * SLOT) {
        joined.extend_from_slice(&segment[..segment.len().min(SEGMENT)]);
        // Zeros fill a segment whose writer would not cut a character.
        while joined.pop_if(|byte| *byte == 0).is_some() {}
    }
    joined.truncate(width);
}
