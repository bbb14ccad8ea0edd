//! An SPSS file's header and dictionary records, as they stand. The encoding comes last of all, so
//! their text is still bytes.

use std::collections::HashMap;

use super::cursor::{Cursor, Order};
use crate::spss::{SEGMENT, SLOT, record, slots};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Compression {
    #[default]
    None,
    Bytecode,
    Zlib,
}

/// A variable, or a segment of a very long string.
pub(super) struct VariableRecord<'a> {
    /// Its first slot in a case, from 0.
    pub slot: usize,
    pub width: usize,
    pub formats: [i32; 2],
    pub name: &'a [u8],
    pub label: &'a [u8],
    pub missing: Vec<&'a [u8]>,
    pub missing_range: Option<[&'a [u8]; 2]>,
}

/// Values, each with its label.
pub(super) type Labels<'a> = Vec<(&'a [u8], &'a [u8])>;

#[derive(Default)]
pub(super) struct Records<'a> {
    pub compression: Compression,
    pub bias: f64,
    pub cases: Option<usize>,
    pub weight_slot: Option<usize>,
    /// Those of a case.
    pub slots: usize,
    pub variables: Vec<VariableRecord<'a>>,
    pub label_sets: Vec<Labels<'a>>,
    /// The label set of the variable at a slot.
    pub labelled: HashMap<usize, usize>,
    extensions: HashMap<i32, &'a [u8]>,
    pub data: Cursor<'a>,
}

impl<'a> Records<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let order = match bytes.get(64..68)? {
            [2 | 3, 0, 0, 0] => Order::Little,
            [0, 0, 0, 2 | 3] => Order::Big,
            _ => return None,
        };
        let mut from = Cursor { rest: bytes.get(72..)?, order };
        let known = [Compression::None, Compression::Bytecode, Compression::Zlib];
        let mut records = Self {
            compression: *known.get(from.count()?)?,
            weight_slot: from.count().and_then(|slot| slot.checked_sub(1)),
            // A program that cannot go back to fill this in leaves -1 or 0.
            cases: from.count().filter(|&cases| cases > 0),
            bias: from.float()?,
            ..Self::default()
        };
        // The date, the time and the file's label.
        from.take(84)?;
        loop {
            match from.int()? {
                record::VARIABLE => records.variable(&mut from)?,
                record::VALUE_LABELS => records.value_labels(&mut from)?,
                record::DOCUMENT => {
                    let lines = from.count()?;
                    from.take(lines.checked_mul(80)?)?;
                }
                record::EXTENSION => {
                    let (subtype, size, count) = (from.int()?, from.count()?, from.count()?);
                    records.extensions.insert(subtype, from.take(size.checked_mul(count)?)?);
                }
                record::END => break,
                _ => return None,
            }
        }
        from.int()?;
        let is_whole = records.slots > 0 && records.slots == records.next_slot();
        is_whole.then_some(Self { data: from, ..records })
    }

    /// Empty if the file lacks it.
    pub fn extension(&self, subtype: i32) -> Cursor<'a> {
        Cursor { rest: self.extensions.get(&subtype).copied().unwrap_or_default(), ..self.data }
    }

    fn next_slot(&self) -> usize {
        self.variables.last().map_or(0, |last| last.slot + slots(last.width))
    }

    fn variable(&mut self, from: &mut Cursor<'a>) -> Option<()> {
        let (width, has_label, missing) = (from.int()?, from.int()? != 0, from.int()?);
        let (formats, name) = ([from.int()?, from.int()?], from.take(8)?);
        let label = if has_label { from.counted()? } else { &[] };
        from.take(label.len().next_multiple_of(4) - label.len())?;
        let (missing_range, missing) = match missing {
            0..=3 => (None, missing),
            -3 | -2 => (Some([from.take(SLOT)?, from.take(SLOT)?]), -2 - missing),
            _ => return None,
        };
        let missing = (0..missing).map(|_| from.take(SLOT)).collect::<Option<_>>()?;
        let slot = self.slots;
        self.slots += 1;
        // Each further slot of a string has a record of its own, of this width.
        if width == -1 {
            return Some(());
        }
        let width = usize::try_from(width).ok()?;
        (width <= SEGMENT && slot == self.next_slot()).then_some(())?;
        let record = VariableRecord { slot, width, formats, name, label, missing, missing_range };
        self.variables.push(record);
        Some(())
    }

    fn value_labels(&mut self, from: &mut Cursor<'a>) -> Option<()> {
        let mut labels = Labels::new();
        for _ in 0..from.count()? {
            let (value, length) = (from.take(SLOT)?, from.byte()?);
            let padded = from.take((length + 1).next_multiple_of(SLOT) - 1)?;
            labels.push((value, &padded[..length]));
        }
        (from.int()? == record::LABELLED_VARIABLES).then_some(())?;
        for _ in 0..from.count()? {
            self.labelled.insert(from.count()?.checked_sub(1)?, self.label_sets.len());
        }
        self.label_sets.push(labels);
        Some(())
    }
}
