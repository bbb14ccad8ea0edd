//! One column of a row group, gathered in memory until the group is full.

use parquet::column::writer::ColumnWriter;
use parquet::data_type::{ByteArray, FixedLenByteArray};
use parquet::errors::Result;

use super::column::Cell;
use super::scalar::Physical;

#[derive(Default)]
pub(super) struct Chunk {
    defined: Vec<i16>,
    repeated: Vec<i16>,
    /// Those that are not null are in one of these.
    wholes: Vec<i64>,
    reals: Vec<f64>,
    bytes: Vec<ByteArray>,
}

impl Chunk {
    /// Returns how many values it took.
    pub fn push(&mut self, cell: Cell) -> usize {
        let before = self.defined.len();
        // A list is defined to 0 if it is null, 1 if it is empty, and 2 or 3 at an element.
        match cell {
            Cell::Single(value) => self.add(0, 0, value),
            Cell::List(None) => self.add(0, 0, None),
            Cell::List(Some(items)) if items.is_empty() => self.add(1, 0, None),
            Cell::List(Some(items)) => {
                for (index, item) in items.into_iter().enumerate() {
                    self.add(2, (index > 0).into(), item);
                }
            }
        }
        self.defined.len() - before
    }

    fn add(&mut self, defined: i16, repeated: i16, value: Option<Physical>) {
        self.defined.push(defined + i16::from(value.is_some()));
        self.repeated.push(repeated);
        match value {
            Some(Physical::Whole(whole)) => self.wholes.push(whole),
            Some(Physical::Real(real)) => self.reals.push(real),
            Some(Physical::Bytes(bytes)) => self.bytes.push(bytes.into()),
            None => {}
        }
    }

    pub fn write(self, to: &mut ColumnWriter<'_>) -> Result<usize> {
        fn each<A, B>(values: Vec<A>, convert: fn(A) -> B) -> Vec<B> {
            values.into_iter().map(convert).collect()
        }
        let Self { wholes, reals, bytes, .. } = self;
        let (defined, repeated) = (Some(&*self.defined), Some(&*self.repeated));
        match to {
            ColumnWriter::BoolColumnWriter(to) => {
                to.write_batch(&each(wholes, |whole| whole != 0), defined, repeated)
            }
            ColumnWriter::Int32ColumnWriter(to) => {
                to.write_batch(&each(wholes, |whole| whole as i32), defined, repeated)
            }
            ColumnWriter::Int64ColumnWriter(to) => to.write_batch(&wholes, defined, repeated),
            ColumnWriter::FloatColumnWriter(to) => {
                to.write_batch(&each(reals, |real| real as f32), defined, repeated)
            }
            ColumnWriter::DoubleColumnWriter(to) => to.write_batch(&reals, defined, repeated),
            ColumnWriter::ByteArrayColumnWriter(to) => to.write_batch(&bytes, defined, repeated),
            ColumnWriter::FixedLenByteArrayColumnWriter(to) => {
                to.write_batch(&each(bytes, FixedLenByteArray::from), defined, repeated)
            }
            // No type is stored so.
            ColumnWriter::Int96ColumnWriter(to) => to.write_batch(&[], defined, repeated),
        }
    }
}
