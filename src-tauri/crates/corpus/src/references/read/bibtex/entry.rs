//! The syntax of one BibTeX entry: its key, and its fields with their `@string`s filled in.

use std::collections::HashMap;

use crate::limits::{self, Limit};

pub(super) enum Fault {
    Unfinished,
    Mistake,
    TooLong(Limit, usize),
}

/// The abbreviations that `@string` defines.
#[derive(Default)]
pub(super) struct Strings {
    values: HashMap<String, String>,
    /// The bytes that they have stood for, which can double with each definition.
    used: usize,
}

impl Strings {
    pub fn define(&mut self, fields: Vec<(String, String)>) {
        self.values.extend(fields);
    }
}

pub(super) struct Entry<'a> {
    pub key: &'a str,
    /// Names in lower case, and values in LaTeX.
    pub fields: Vec<(String, String)>,
    /// The bytes up to and including its closing brace.
    pub length: usize,
}

/// Finds the length of a value in braces, from just inside the first.
type End = fn(&str) -> Option<usize>;

impl<'a> Entry<'a> {
    /// `text` starts just inside the opening brace.
    pub fn of(text: &'a str, strings: &mut Strings) -> Result<Self, Fault> {
        Self::with(text, strings, braced)
            .or_else(|fault| Self::with(text, strings, to_line_end).map_err(|_| fault))
    }

    fn with(text: &'a str, strings: &mut Strings, end: End) -> Result<Self, Fault> {
        let (key, mut rest) = key(text);
        let mut fields = Vec::new();
        loop {
            rest = after_gap(rest);
            if let Some(after) = rest.strip_prefix(['}', ')']) {
                // More fields mean that one brace too many has closed the entry.
                let length = text.len() - after.len();
                let is_last = field_name(after_gap(after)).is_none();
                return is_last.then_some(Self { key, fields, length }).ok_or(Fault::Mistake);
            }
            let fault = || if rest.contains('}') { Fault::Mistake } else { Fault::Unfinished };
            let (name, after) = field_name(rest).ok_or_else(fault)?;
            rest = after;
            fields.push((name.to_lowercase(), value(&mut rest, strings, end)?));
        }
    }
}

/// Databases make keys of names, with any spaces, commas and accents that are in them, so a key
/// runs to the last comma that is on its line and before the first field.
fn key(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let stop = text.find(['=', '%', '\n', '@']).unwrap_or(text.len());
    let (line, is_field) = (&text[..stop], text[stop..].starts_with('='));
    let end = braced(line).or(line.rfind(',')).unwrap_or(if is_field { 0 } else { stop });
    (text[..end].trim_end_matches([',', ' ']), &text[end..])
}

/// Skips the commas, spaces and comments between fields.
fn after_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        match text.strip_prefix('%') {
            Some(comment) => text = comment.split_once('\n').map_or("", |(_, rest)| rest),
            None => return text,
        }
    }
}

/// Scopus has names such as `funding_text 1`.
fn field_name(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.split_at(text.find(|c| "={}\",@%".contains(c))?);
    let is_name = |name: &&str| !name.is_empty() && !name.contains('\n');
    Some(name.trim()).filter(is_name).zip(rest.strip_prefix('='))
}

/// Parts in braces, in quotation marks or bare, with `#` between them.
fn value(rest: &mut &str, strings: &mut Strings, end: End) -> Result<String, Fault> {
    let mut value = String::new();
    loop {
        *rest = rest.trim_start();
        let (part, after) = if let Some(inside) = rest.strip_prefix(['{', '"']) {
            let length = if rest.starts_with('{') { end(inside) } else { closed_by(inside, b'"') };
            let (part, after) = inside.split_at(length.ok_or(Fault::Unfinished)?);
            (part, &after[1..])
        } else {
            let length = rest.find([',', '}', ')', '#', '\n']).ok_or(Fault::Unfinished)?;
            let (word, after) = rest.split_at(length);
            let known = strings.values.get(&word.trim().to_lowercase());
            strings.used += known.map_or(0, String::len);
            (known.map_or(word.trim(), |known| known), after)
        };
        value.push_str(part);
        for (limit, length) in [(limits::CELL, value.len()), (limits::UNPACKED, strings.used)] {
            if length > limit.most {
                return Err(Fault::TooLong(limit, length));
            }
        }
        match after.trim_start().strip_prefix('#') {
            Some(more) => *rest = more,
            None => {
                *rest = after;
                return Ok(value);
            }
        }
    }
}

pub(super) fn braced(text: &str) -> Option<usize> {
    closed_by(text, b'}')
}

/// The place of the first `closer` that is neither escaped nor inside braces.
fn closed_by(text: &str, closer: u8) -> Option<usize> {
    let (mut depth, mut bytes) = (0_usize, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            _ if byte == closer && depth == 0 => return Some(at),
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

/// Databases copy an abstract's stray braces unescaped, but start each field on a new line. So the
/// value ends at the first brace that has the next field, or the entry's end, after it.
fn to_line_end(text: &str) -> Option<usize> {
    text.match_indices('}').map(|(at, _)| at).find(|&at| {
        let after = &text[at + 1..];
        let next = after.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let is_new_line = after[..after.len() - next.len()].contains('\n');
        let is_end = |rest: &str| rest.trim_start().is_empty();
        next.strip_prefix('}').is_some_and(is_end) || (is_new_line && field_name(next).is_some())
    })
}
