//! Gathers each variable's parts from the records over which an SPSS dictionary spreads them.

use std::collections::{HashMap, VecDeque};

use super::cursor::Cursor;
use super::records::{Labels, Records, VariableRecord};
use super::text::unpadded;
use crate::spss::{SEGMENT, SLOT, extension, segments};

pub(super) struct Entry<'a> {
    /// Its first segment.
    pub record: &'a VariableRecord<'a>,
    pub name: &'a [u8],
    pub width: u16,
    pub display: Option<[i32; 3]>,
    pub long_labels: Labels<'a>,
    pub long_missing: Vec<&'a [u8]>,
}

pub(super) fn entries<'a>(records: &'a Records<'a>) -> Option<Vec<Entry<'a>>> {
    let mut names = Pairs::new(records.extension(extension::LONG_NAMES));
    let mut widths = Pairs::new(records.extension(extension::VERY_LONG_STRINGS));
    let mut labels = by_name(records.extension(extension::LONG_STRING_LABELS), long_labels);
    let mut missing = by_name(records.extension(extension::LONG_STRING_MISSING), long_missing);
    let (mut entries, mut next) = (Vec::new(), 0);
    while let Some(record) = records.variables.get(next) {
        let width = match (record.width == SEGMENT).then(|| widths.take(record.name)).flatten() {
            Some(digits) => str::from_utf8(digits).ok()?.trim().parse().ok()?,
            None => record.width as u16,
        };
        let display = display(records, next);
        for least in segments(width.into()) {
            let found = records.variables.get(next)?.width;
            (found.div_ceil(SLOT) == least.div_ceil(SLOT)).then_some(())?;
            next += 1;
        }
        let name = names.take(record.name).unwrap_or(record.name);
        let keys = [key(name), key(record.name)];
        let long_labels = keys.iter().find_map(|key| labels.remove(key)).unwrap_or_default();
        let long_missing = keys.iter().find_map(|key| missing.remove(key)).unwrap_or_default();
        entries.push(Entry { record, name, width, display, long_labels, long_missing });
    }
    Some(entries)
}

fn key(name: &[u8]) -> Vec<u8> {
    unpadded(name).to_ascii_uppercase()
}

/// `SHORT=value`, with tabs between. Some programs give several variables the same short name.
struct Pairs<'a>(HashMap<Vec<u8>, VecDeque<&'a [u8]>>);

impl<'a> Pairs<'a> {
    fn new(record: Cursor<'a>) -> Self {
        let mut pairs: HashMap<_, VecDeque<_>> = HashMap::new();
        for pair in record.rest.split(|byte| b"\t\0".contains(byte)) {
            if let Some(at) = pair.iter().position(|&byte| byte == b'=') {
                pairs.entry(key(&pair[..at])).or_default().push_back(&pair[at + 1..]);
            }
        }
        Self(pairs)
    }

    fn take(&mut self, name: &[u8]) -> Option<&'a [u8]> {
        self.0.get_mut(&key(name))?.pop_front()
    }
}

fn display(records: &Records<'_>, variable: usize) -> Option<[i32; 3]> {
    let mut from = records.extension(extension::DISPLAY);
    let size = from.rest.len() / records.variables.len();
    from.take(variable * size)?;
    match size {
        12 => Some([from.int()?, from.int()?, from.int()?]),
        // Older files have no column width.
        8 => Some([from.int()?, 8, from.int()?]),
        _ => None,
    }
}

/// Ends at an entry that is malformed, as some programs' are. The cases do not depend on it.
fn by_name<'a, T>(
    mut from: Cursor<'a>,
    read: fn(&mut Cursor<'a>) -> Option<T>,
) -> HashMap<Vec<u8>, T> {
    std::iter::from_fn(|| Some((key(from.counted()?), read(&mut from)?))).collect()
}

fn long_labels<'a>(from: &mut Cursor<'a>) -> Option<Labels<'a>> {
    let (_width, count) = (from.int()?, from.count()?);
    (0..count).map(|_| Some((from.counted()?, from.counted()?))).collect()
}

fn long_missing<'a>(from: &mut Cursor<'a>) -> Option<Vec<&'a [u8]>> {
    let (count, length) = (from.byte()?, from.count()?);
    let value = |_| {
        // Old versions of PSPP give the length again before each value.
        let mut ahead = *from;
        if ahead.count() == Some(length) {
            *from = ahead;
        }
        from.take(length)
    };
    (0..count).map(value).collect()
}
