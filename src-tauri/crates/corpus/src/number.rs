//! Numbers as the text of cells, and back without loss.

use std::fmt::{Display, LowerExp};
use std::str::FromStr;

use crate::Kind;

/// Beyond 2^53 a double skips whole numbers, so an identifier's neighbours could not be held.
const LARGEST_WHOLE: f64 = 9_007_199_254_740_992.0;

pub(crate) trait Float: Copy + Display + LowerExp + FromStr + Into<f64> {}
impl Float for f32 {}
impl Float for f64 {}

/// With the fewest digits that give the number back. NaN and the infinities are text.
pub(crate) fn shown(number: impl Float) -> (String, Kind) {
    match number.into().abs() {
        0.0 | 1e-7..=LARGEST_WHOLE => (number.to_string(), Kind::Number),
        size if size.is_finite() => (format!("{number:e}"), Kind::Number),
        _ => (number.to_string(), Kind::Text),
    }
}

/// `None` if a digit would be lost, as of `007` or a long identifier. `2.50` loses nothing.
pub(crate) fn exact<F: Float>(text: &str) -> Option<F> {
    let number: F = text.parse().ok()?;
    if shown(number).0 == text {
        return Some(number);
    }
    let is_plain = match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'0', b'0'..=b'9', ..] => false,
        [b'0'..=b'9', ..] => number.into().abs() <= LARGEST_WHOLE || text.contains(['e', 'E']),
        _ => false,
    };
    (is_plain && significant(text) == significant(&format!("{number:e}"))).then_some(number)
}

fn significant(text: &str) -> String {
    let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
    mantissa.replace(['-', '.'], "").trim_matches('0').into()
}

/// `whole` divided by 10 to the power of `scale`, with that many decimals.
pub(crate) fn with_point(whole: impl Display, scale: usize) -> String {
    let whole = whole.to_string();
    let (sign, digits) = whole.split_at(usize::from(whole.starts_with('-')));
    let digits = format!("{digits:0>least$}", least = scale + 1);
    let (before, after) = digits.split_at(digits.len() - scale);
    format!("{sign}{before}{}{after}", if scale == 0 { "" } else { "." })
}

/// The reverse of [`with_point`]. `None` if there are too many decimals.
pub(crate) fn without_point<T: FromStr>(text: &str, scale: usize) -> Option<T> {
    let (before, after) = text.split_once('.').unwrap_or((text, ""));
    let fits = after.len() <= scale && before.ends_with(|c: char| c.is_ascii_digit());
    fits.then(|| format!("{before}{after:0<scale$}").parse().ok())?
}
