//! Writes rows as RIS records. A column with no tag of its own, such as the decision, is a note.

use std::io::{self, Write};

use super::Value;
use crate::references::{BETWEEN, FIELDS, TYPES};

pub(super) fn record(
    out: &mut impl Write,
    columns: &[String],
    values: &[Value<'_>],
) -> io::Result<()> {
    // A line break inside a value could begin a tag.
    let mut line =
        |tag: &str, value: &str| write!(out, "{tag}  - {}\r\n", value.replace(['\r', '\n'], " "));
    let fields = Vec::from_iter(
        columns
            .iter()
            .zip(values.iter().map(Value::text))
            .filter(|(_, text)| !text.trim().is_empty()),
    );
    let kind = fields
        .iter()
        .find(|(name, _)| *name == "type")
        .and_then(|(_, text)| text.split(BETWEEN).next());
    let is_code =
        |code: &&str| code.len() <= 7 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    let code = TYPES
        .iter()
        .find(|(name, _)| Some(*name) == kind)
        .map(|known| known.1)
        .or(kind.filter(is_code));
    line("TY", code.unwrap_or("GEN"))?;
    for (name, text) in &fields {
        match FIELDS.iter().find(|field| field.0.eq_ignore_ascii_case(name)) {
            Some((_, tag, true)) => text.split(BETWEEN).try_for_each(|one| line(tag, one))?,
            Some((_, tag, false)) => line(tag, text)?,
            None if is_tag(name) => text.lines().try_for_each(|one| line(name, one))?,
            None if *name == "type" && code.is_some() && !text.contains(BETWEEN) => {}
            None => line("N1", &format!("{name}: {text}"))?,
        }
    }
    write!(out, "ER  - \r\n\r\n")
}

fn is_tag(name: &str) -> bool {
    matches!(name.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z' | b'0'..=b'9'])
        && !["TY", "ER"].contains(&name)
}
