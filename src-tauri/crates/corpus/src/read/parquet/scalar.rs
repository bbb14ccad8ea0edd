//! The type of a stored Parquet column, and its values as the text of cells.

use num_bigint::BigInt;
use parquet::basic::{ConvertedType, LogicalType, TimeUnit, Type};
use parquet::data_type::{ByteArray, Int96};
use parquet::record::Field;
use parquet::schema::types::{ColumnDescPtr, ColumnDescriptor};
use tagalong_messages::message;

use super::leaf::Physical;
use crate::moment::{DAY, Moment};
use crate::variable::{ParquetColumn, Scalar, Shape, Unit};
use crate::{Kind, number};

/// The Julian day of 1 January 1970.
const UNIX_DAY: i128 = 2_440_588;
/// In bytes. Those of 76 digits take 32.
const LONGEST_DECIMAL: usize = 64;

pub(super) struct Stored {
    descriptor: ColumnDescPtr,
    /// What the values so far have shown it to be.
    pub column: ParquetColumn,
}

impl Stored {
    pub fn new(descriptor: ColumnDescPtr, classes: Vec<String>) -> Self {
        let scalar = scalar(&descriptor);
        let classes = if matches!(scalar, Scalar::Signed(_)) { classes } else { Vec::new() };
        let column = ParquetColumn { scalar, classes, shape: Shape::Single, never_null: true };
        Self { descriptor, column }
    }

    /// `None` if the file is damaged.
    pub fn shown(&mut self, value: Physical) -> Option<(String, Kind)> {
        Some(match value {
            Physical::Boolean(truth) => (truth.to_string().to_uppercase(), Kind::Truth),
            Physical::Whole(whole) => self.whole(whole),
            Physical::Int96(time) => self.int96(time),
            Physical::Float(number) => number::shown(number),
            Physical::Double(number) => number::shown(number),
            Physical::Bytes(bytes) => self.bytes(bytes)?,
        })
    }

    fn whole(&self, whole: i64) -> (String, Kind) {
        let (classes, wide) = (&self.column.classes, i128::from(whole));
        let text = match self.column.scalar {
            // Hugging Face's mark for a row with no label.
            _ if whole == -1 && !classes.is_empty() => return Default::default(),
            _ if (0..classes.len() as i64).contains(&whole) => {
                return (classes[whole as usize].clone(), Kind::Text);
            }
            Scalar::Date => return time(Moment::Date(wide * DAY), whole),
            Scalar::Time(unit) => return time(Moment::Clock(wide * unit.nanos()), whole),
            Scalar::Timestamp { unit, .. } => {
                return time(Moment::DateTime(wide * unit.nanos()), whole);
            }
            Scalar::Unsigned(64) => whole.cast_unsigned().to_string(),
            Scalar::Unsigned(_) => (whole as u32).to_string(),
            Scalar::Decimal { scale, .. } => number::with_point(whole, scale.into()),
            _ => whole.to_string(),
        };
        (text, Kind::Number)
    }

    /// It goes back in microseconds, which reach every year, unless it needs nanoseconds.
    fn int96(&mut self, value: Int96) -> (String, Kind) {
        let [low, high, day] = [0, 1, 2].map(|word| i128::from(value.data()[word]));
        let nanos = (day - UNIX_DAY) * DAY + (high << 32 | low);
        if nanos % Unit::Micros.nanos() != 0 {
            self.column.scalar = Scalar::Timestamp { unit: Unit::Nanos, utc: false };
        }
        time(Moment::DateTime(nanos), nanos)
    }

    fn bytes(&mut self, value: ByteArray) -> Option<(String, Kind)> {
        let bytes = value.data();
        let is_plain = |text: &&str| !text.contains(|c: char| c < ' ' && !"\t\n\r".contains(c));
        let text = match self.column.scalar {
            Scalar::Text => str::from_utf8(bytes).ok()?.into(),
            Scalar::Decimal { scale, .. } => {
                let whole = (bytes.len() <= LONGEST_DECIMAL).then_some(bytes);
                let whole = BigInt::from_signed_bytes_be(whole?);
                return Some((number::with_point(whole, scale.into()), Kind::Number));
            }
            Scalar::Float => match Field::convert_byte_array(&self.descriptor, value).ok()? {
                Field::Float16(half) => return Some(number::shown(half.to_f32())),
                _ => return None,
            },
            Scalar::Uuid => {
                let hex = format!("{:032x}", u128::from_be_bytes(bytes.try_into().ok()?));
                [&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-")
            }
            _ if self.descriptor.converted_type() == ConvertedType::INTERVAL => {
                self.column.shape = Shape::Other;
                let parts = <[[u8; 4]; 3]>::try_from(bytes.as_chunks().0).ok()?;
                let [months, days, millis] = parts.map(u32::from_le_bytes);
                format!("P{months}M{days}DT{}S", f64::from(millis) / 1000.0)
            }
            _ => match str::from_utf8(bytes).ok().filter(is_plain) {
                Some(text) => text.into(),
                None => {
                    self.column.shape = Shape::Other;
                    message!("parquet-binary", bytes = bytes.len()).to_string()
                }
            },
        };
        Some((text, Kind::Text))
    }
}

/// One that is beyond the calendar, as "infinity" is, stays as the number that was stored.
fn time(moment: Moment, stored: impl ToString) -> (String, Kind) {
    moment.text().map_or_else(|| (stored.to_string(), Kind::Text), |text| (text, Kind::Time))
}

/// The library derives a converted type from the logical one, wherever there is one to derive.
fn scalar(column: &ColumnDescriptor) -> Scalar {
    use ConvertedType as Converted;
    let unit = |unit: &TimeUnit| match unit {
        TimeUnit::MILLIS => Unit::Millis,
        TimeUnit::MICROS => Unit::Micros,
        TimeUnit::NANOS => Unit::Nanos,
    };
    match (column.logical_type_ref(), column.converted_type()) {
        (Some(LogicalType::Time(time)), _) => Scalar::Time(unit(&time.unit)),
        (Some(LogicalType::Timestamp(time)), _) => {
            Scalar::Timestamp { unit: unit(&time.unit), utc: time.is_adjusted_to_u_t_c }
        }
        (Some(LogicalType::Uuid), _) => Scalar::Uuid,
        (Some(LogicalType::Float16), _) => Scalar::Float,
        (Some(LogicalType::Unknown), _) => Scalar::Text,
        (_, Converted::UTF8 | Converted::ENUM | Converted::JSON) => Scalar::Text,
        (_, Converted::DATE) => Scalar::Date,
        (_, Converted::TIME_MILLIS) => Scalar::Time(Unit::Millis),
        (_, Converted::TIME_MICROS) => Scalar::Time(Unit::Micros),
        (_, Converted::TIMESTAMP_MILLIS) => Scalar::Timestamp { unit: Unit::Millis, utc: true },
        (_, Converted::TIMESTAMP_MICROS) => Scalar::Timestamp { unit: Unit::Micros, utc: true },
        (_, Converted::INT_8) => Scalar::Signed(8),
        (_, Converted::INT_16) => Scalar::Signed(16),
        (_, Converted::UINT_8) => Scalar::Unsigned(8),
        (_, Converted::UINT_16) => Scalar::Unsigned(16),
        (_, Converted::UINT_32) => Scalar::Unsigned(32),
        (_, Converted::UINT_64) => Scalar::Unsigned(64),
        (_, Converted::DECIMAL) => {
            match (column.type_precision().try_into(), column.type_scale().try_into()) {
                (Ok(precision), Ok(scale)) => Scalar::Decimal { precision, scale },
                _ => Scalar::Binary,
            }
        }
        _ => match column.physical_type() {
            Type::BOOLEAN => Scalar::Boolean,
            Type::INT32 => Scalar::Signed(32),
            Type::INT64 => Scalar::Signed(64),
            Type::INT96 => Scalar::Timestamp { unit: Unit::Micros, utc: false },
            Type::FLOAT => Scalar::Float,
            Type::DOUBLE => Scalar::Double,
            Type::BYTE_ARRAY | Type::FIXED_LEN_BYTE_ARRAY => Scalar::Binary,
        },
    }
}
