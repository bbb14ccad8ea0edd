//! One stored column of a row group, a value at a time. The library's own reader of rows cuts INT96
//! times to milliseconds, and panics on intervals.

use std::collections::VecDeque;

use parquet::column::reader::{ColumnReader, ColumnReaderImpl};
use parquet::data_type::{ByteArray, DataType, Int96};

/// The rows that are decoded at once.
const BATCH: usize = 256;

pub(super) enum Physical {
    Boolean(bool),
    Whole(i64),
    Int96(Int96),
    Float(f32),
    Double(f64),
    Bytes(ByteArray),
}

#[derive(Clone, Copy)]
pub(super) struct Levels {
    pub defined: i16,
    pub repeated: i16,
}

pub(super) struct Leaf {
    reader: ColumnReader,
    levels: VecDeque<Levels>,
    /// Those that are not null.
    values: VecDeque<Physical>,
}

impl Leaf {
    pub fn new(reader: ColumnReader) -> Self {
        Self { reader, levels: VecDeque::new(), values: VecDeque::new() }
    }

    /// Readies the whole of the next row. `None` here and below means that the file is damaged.
    pub fn begin_row(&mut self) -> Option<()> {
        if self.levels.is_empty() {
            (self.levels, self.values) = match &mut self.reader {
                ColumnReader::BoolColumnReader(from) => batch(from, Physical::Boolean),
                ColumnReader::Int32ColumnReader(from) => batch(from, |n| Physical::Whole(n.into())),
                ColumnReader::Int64ColumnReader(from) => batch(from, Physical::Whole),
                ColumnReader::Int96ColumnReader(from) => batch(from, Physical::Int96),
                ColumnReader::FloatColumnReader(from) => batch(from, Physical::Float),
                ColumnReader::DoubleColumnReader(from) => batch(from, Physical::Double),
                ColumnReader::ByteArrayColumnReader(from) => batch(from, Physical::Bytes),
                ColumnReader::FixedLenByteArrayColumnReader(from) => {
                    batch(from, |bytes| Physical::Bytes(bytes.into()))
                }
            }?;
        }
        self.levels().filter(|levels| levels.repeated == 0).map(drop)
    }

    pub fn levels(&self) -> Option<Levels> {
        self.levels.front().copied()
    }

    /// Passes a null, or an empty list.
    pub fn skip(&mut self) -> Option<()> {
        self.levels.pop_front().map(drop)
    }

    pub fn value(&mut self) -> Option<Physical> {
        self.skip().and(self.values.pop_front())
    }
}

fn batch<T: DataType>(
    from: &mut ColumnReaderImpl<T>,
    physical: fn(T::T) -> Physical,
) -> Option<(VecDeque<Levels>, VecDeque<Physical>)> {
    let (mut defined, mut repeated, mut values) = (Vec::new(), Vec::new(), Vec::new());
    let read = from.read_records(BATCH, Some(&mut defined), Some(&mut repeated), &mut values);
    let (_, _, count) = read.ok()?;
    // Levels that can only be 0 are not stored.
    defined.resize(count, 0);
    repeated.resize(count, 0);
    let levels = defined.into_iter().zip(repeated);
    let levels = levels.map(|(defined, repeated)| Levels { defined, repeated });
    Some((levels.collect(), values.into_iter().map(physical).collect()))
}
