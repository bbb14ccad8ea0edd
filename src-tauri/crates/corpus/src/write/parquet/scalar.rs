//! How each type is stored in Parquet, and the text of cells as values of it.

use num_bigint::{BigInt, Sign};
use parquet::basic::{LogicalType, Repetition, TimeUnit, Type as Storage};
use parquet::errors::Result;
use parquet::schema::types::Type;

use crate::moment::{DAY, Moment};
use crate::number;
use crate::variable::{Scalar, Unit};

pub(super) enum Physical {
    Whole(i64),
    Real(f64),
    Bytes(Vec<u8>),
}

pub(super) fn field(name: &str, scalar: Scalar) -> Result<Type> {
    let time = |unit| match unit {
        Unit::Millis => TimeUnit::MILLIS,
        Unit::Micros => TimeUnit::MICROS,
        Unit::Nanos => TimeUnit::NANOS,
    };
    let whole = |bits: u8, is_signed| {
        let storage = if bits > 32 { Storage::INT64 } else { Storage::INT32 };
        (storage, Some(LogicalType::integer(bits as i8, is_signed)))
    };
    let (storage, logical) = match scalar {
        Scalar::Text => (Storage::BYTE_ARRAY, Some(LogicalType::String)),
        Scalar::Binary => (Storage::BYTE_ARRAY, None),
        Scalar::Boolean => (Storage::BOOLEAN, None),
        Scalar::Signed(bits @ (8 | 16 | 32)) => whole(bits, true),
        Scalar::Signed(_) => (Storage::INT64, None),
        Scalar::Unsigned(bits @ (8 | 16 | 32)) => whole(bits, false),
        Scalar::Unsigned(_) => whole(64, false),
        Scalar::Float => (Storage::FLOAT, None),
        Scalar::Double => (Storage::DOUBLE, None),
        Scalar::Decimal { precision, scale } => {
            let logical = LogicalType::decimal(scale.into(), precision.into());
            (Storage::FIXED_LEN_BYTE_ARRAY, Some(logical))
        }
        Scalar::Date => (Storage::INT32, Some(LogicalType::Date)),
        Scalar::Time(unit) => {
            let storage = if unit == Unit::Millis { Storage::INT32 } else { Storage::INT64 };
            (storage, Some(LogicalType::time(false, time(unit))))
        }
        Scalar::Timestamp { unit, utc } => {
            (Storage::INT64, Some(LogicalType::timestamp(utc, time(unit))))
        }
        Scalar::Uuid => (Storage::FIXED_LEN_BYTE_ARRAY, Some(LogicalType::Uuid)),
    };
    let field = Type::primitive_type_builder(name, storage).with_logical_type(logical);
    let field = match scalar {
        Scalar::Decimal { precision, scale } => field
            .with_precision(precision.into())
            .with_scale(scale.into())
            .with_length(decimal_bytes(precision) as i32),
        Scalar::Uuid => field.with_length(16),
        _ => field,
    };
    field.with_repetition(Repetition::OPTIONAL).build()
}

/// `None` if something of the text would be lost.
pub(super) fn value(scalar: Scalar, text: &str) -> Option<Physical> {
    let whole = || text.parse::<i128>().ok().filter(|whole| whole.to_string() == text);
    let count = |nanos: i128, unit: i128| (nanos % unit == 0).then(|| (nanos / unit).try_into());
    Some(match scalar {
        Scalar::Text | Scalar::Binary => Physical::Bytes(text.into()),
        Scalar::Boolean => {
            Physical::Whole(["FALSE", "TRUE"].iter().position(|&truth| truth == text)? as i64)
        }
        Scalar::Signed(bits) => {
            let half = 1 << (bits.clamp(8, 64) - 1);
            Physical::Whole(whole().filter(|whole| (-half..half).contains(whole))? as i64)
        }
        Scalar::Unsigned(bits) => {
            Physical::Whole(whole().filter(|whole| (0..1 << bits.min(64)).contains(whole))? as i64)
        }
        Scalar::Float => Physical::Real(number::exact::<f32>(text)?.into()),
        Scalar::Double => Physical::Real(number::exact(text)?),
        Scalar::Decimal { precision, scale } => Physical::Bytes(decimal(text, precision, scale)?),
        Scalar::Uuid => {
            let is_hex = |c: char| matches!(c, '0'..='9' | 'a'..='f' | '-');
            (text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && text.chars().all(is_hex))
                .then_some(())?;
            let whole = u128::from_str_radix(&text.replace('-', ""), 16).ok()?;
            Physical::Bytes(whole.to_be_bytes().into())
        }
        Scalar::Date | Scalar::Time(_) | Scalar::Timestamp { .. } => {
            let (nanos, unit) = match (scalar, Moment::parse(text)?) {
                (Scalar::Date, Moment::Date(nanos)) => (nanos, DAY),
                (Scalar::Time(unit), Moment::Clock(nanos @ 0..DAY)) => (nanos, unit.nanos()),
                (Scalar::Timestamp { unit, .. }, Moment::Date(nanos) | Moment::DateTime(nanos)) => {
                    (nanos, unit.nanos())
                }
                _ => return None,
            };
            Physical::Whole(count(nanos, unit)?.ok()?)
        }
    })
}

/// The fewest that hold so many digits and a sign.
fn decimal_bytes(precision: u8) -> usize {
    (BigInt::from(10).pow(precision.into()).bits() as usize + 1).div_ceil(8)
}

fn decimal(text: &str, precision: u8, scale: u8) -> Option<Vec<u8>> {
    // With room for a sign, a point and a zero before it.
    (text.len() <= usize::from(precision) + 3).then_some(())?;
    let whole: BigInt = number::without_point(text, scale.into())?;
    let fits = whole.magnitude().to_string().len() <= precision.into();
    (fits && number::with_point(&whole, scale.into()).starts_with(text)).then_some(())?;
    let (bytes, sign) =
        (whole.to_signed_bytes_be(), if whole.sign() == Sign::Minus { 0xFF } else { 0 });
    Some([vec![sign; decimal_bytes(precision) - bytes.len()], bytes].concat())
}
