//! RIS. Each record is also kept as it came, to be written again.

use super::List;
use super::ris_tags::{LISTS, reference};
use crate::references::fields::{Fields, Names, is_among};
use crate::references::types;
use crate::{Error, limits};

/// A run of tags with none of these, and no TY, is no record.
const SUBSTANCE: Names = "TI|T1|AB|N2|AU|A1";
/// What databases put above a record, besides its number.
const HEADINGS: [&str; 5] = ["Record #", "Provider:", "Content:", "Database:", "Link to the Ovid"];

/// A line such as `TI  - Hedges`.
#[derive(Clone, Copy)]
struct Tagged<'a> {
    tag: &'a str,
    value: &'a str,
    /// It has fewer than two spaces before the dash, as a wrapped line of prose may.
    is_loose: bool,
}

/// A word processor turns the spaces and the hyphen into others that look the same.
fn tagged(line: &str) -> Option<Tagged<'_>> {
    let (tag, rest) = line.trim_start().split_at_checked(2)?;
    let dashed = rest.trim_start();
    let value = dashed.strip_prefix(['-', '–', '—'])?;
    let is_loose = rest[..rest.len() - dashed.len()].chars().count() < 2;
    let is_tag = matches!(tag.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z' | b'0'..=b'9']);
    let is_apart = !is_loose || value.is_empty() || value.starts_with(char::is_whitespace);
    let value = value.trim_start_matches([' ', '\u{FEFF}']).trim();
    (is_tag && is_apart).then_some(Tagged { tag, value, is_loose })
}

pub(super) fn starts(lines: &[&str]) -> bool {
    let tags = || lines.iter().take(200).filter_map(|line| tagged(line));
    let is_typed = |line: Tagged<'_>| {
        line.tag == "TY" && (!line.is_loose || types::code(line.value).is_some())
    };
    tagged(lines[0]).is_some() && tags().any(is_typed) && tags().any(|line| line.tag != "TY")
}

/// The lines since the last record ended.
#[derive(Default)]
struct Record<'a> {
    lines: Vec<(&'a str, Option<Tagged<'a>>)>,
    last_tag: &'a str,
    has_type: bool,
    has_substance: bool,
}

impl<'a> Record<'a> {
    fn first(&self) -> Option<Tagged<'a>> {
        self.lines.first()?.1
    }

    fn is_one(&self) -> bool {
        self.has_type || self.has_substance
    }

    /// Whether a line that looks like a tag is one. `next` finds the tag that follows it.
    fn takes(&self, line: Tagged<'_>, next: impl FnOnce() -> Option<&'a str>) -> bool {
        let Some(first) = self.first().filter(|_| self.is_one()) else { return true };
        let is_prose = is_among(self.last_tag, "AB|N2|N1");
        match line.tag {
            "ER" if line.value.is_empty() || tagged(line.value).is_some() => true,
            "ER" if line.is_loose && !first.is_loose => false,
            "ER" => first.tag != "TY" || next().is_none_or(|tag| tag == "TY"),
            "TY" => !line.is_loose || first.is_loose || types::code(line.value).is_some(),
            tag => !line.is_loose || first.is_loose || (!is_prose && is_among(tag, SUBSTANCE)),
        }
    }

    /// Whether a tag begins another record, though no ER has ended this one. Some programs write
    /// TY among the other tags.
    fn ends_before(&self, tag: &str) -> bool {
        let Some(&(above, tagged)) = self.lines.last() else { return false };
        let is_apart = above.trim().is_empty();
        match tag {
            "TY" if self.has_type => true,
            _ if self.is_one() => is_apart && self.first().is_some_and(|first| first.tag == tag),
            _ => is_apart || (tag == "TY" && tagged.is_none()),
        }
    }

    fn push(&mut self, line: &'a str, tagged: Option<Tagged<'a>>) {
        if let Some(Tagged { tag, .. }) = tagged {
            self.last_tag = tag;
            self.has_type |= tag == "TY";
            self.has_substance |= is_among(tag, SUBSTANCE);
        }
        if tagged.is_some() || !self.lines.is_empty() {
            self.lines.push((line, tagged));
        }
    }

    /// Without an ER, the last field runs on into what stands above the next record.
    fn without_heading(mut self) -> Self {
        let is_heading = |line: &str| {
            line.trim().trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit())
                || HEADINGS.iter().any(|heading| line.starts_with(heading))
        };
        let tail = self.lines.iter().rev().take_while(|(line, _)| is_heading(line)).count();
        let start = self.lines.len() - tail;
        let blank = self.lines[start..].iter().position(|(line, _)| line.trim().is_empty());
        self.lines.truncate(start + blank.unwrap_or(tail));
        self
    }

    fn add_to(mut self, list: &mut List<'_>) -> Result<(), Error> {
        if !self.is_one() {
            return Ok(());
        }
        let mut fields = Fields::default();
        for (line, tagged) in &self.lines {
            match tagged {
                Some(line) => fields.push(line.tag, line.value),
                None => fields.continue_with(line, LISTS),
            }
        }
        // Reference managers find a record only by a first line that starts `TY  - `.
        self.lines.sort_by_key(|(_, tagged)| tagged.is_none_or(|line| line.tag != "TY"));
        let is_standard = self.lines[0].0.starts_with("TY  -");
        let mut text = String::from(if self.has_type { "" } else { "TY  - GEN\n" });
        for (line, tagged) in self.lines {
            match tagged.filter(|_| !is_standard) {
                Some(line) => text.extend([line.tag, "  - ", line.value, "\n"]),
                None => text.extend([line, "\n"]),
            }
        }
        limits::CELL.check(list.file, text.len())?;
        list.records.push(text);
        list.add(reference(fields))
    }
}

pub(super) fn read(text: &str, list: &mut List<'_>) -> Result<(), Error> {
    let (mut record, mut lines, mut has_ends) = (Record::default(), text.lines(), false);
    while let Some(mut line) = lines.next() {
        let next = || lines.clone().find_map(tagged).map(|line| line.tag);
        let mut tag = tagged(line).filter(|&tag| record.takes(tag, next));
        if let Some(end) = tag.filter(|line| line.tag == "ER") {
            std::mem::take(&mut record).add_to(list)?;
            // A file that was joined to this one may start on the same line.
            (line, tag, has_ends) = (end.value, tagged(end.value), true);
        } else if tag.is_some_and(|line| record.ends_before(line.tag)) {
            std::mem::take(&mut record).without_heading().add_to(list)?;
        }
        record.push(line, tag);
    }
    if record.is_one() && has_ends && !text.ends_with('\n') {
        return Err(list.damaged());
    }
    record.without_heading().add_to(list)
}
