//! Web of Science's plain text: a two-letter tag and a space, with further lines indented.

use super::List;
use crate::Error;
use crate::references::fields::{Fields, Names};
use crate::references::reference::{Reference, Vocabulary};

/// Tags with a value on each line.
const LISTS: Names = "AU|AF|BA|BF|BE|CA|GP|ED|CR|C1";

const TAGS: Vocabulary = Vocabulary {
    title: "TI",
    summary: "AB",
    authors: "AF|AU|BF|BA",
    groups: "CA|GP",
    editors: "BE|ED",
    date: "PY|PD",
    journal: "SO",
    abbreviation: "JI|J9",
    volume: "VL",
    issue: "IS",
    pages: "BP",
    last_page: "EP",
    doi: "DI",
    accession: "UT",
    keywords: "DE|ID",
    urls: "",
    issn: "SN|EI|BN",
    language: "LA",
    publisher: "PU",
    types: "PT|DT",
    pmid: "PM",
    pmc: "",
    mesh: "",
    kept: "PT",
};

fn tagged(line: &str) -> Option<(&str, &str)> {
    let (tag, value) = line.split_at_checked(2)?;
    let is_tag = matches!(tag.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z' | b'0'..=b'9']);
    (is_tag && (value.is_empty() || value.starts_with(' '))).then_some((tag, value.trim()))
}

pub(super) fn starts(lines: &[&str]) -> bool {
    match (tagged(lines[0]), lines.get(1).and_then(|line| tagged(line))) {
        (Some(("FN", _)), Some(("VR", _))) => true,
        (Some(("PT", kind)), Some(_)) => kind.len() == 1,
        _ => false,
    }
}

pub(super) fn read(text: &str, list: &mut List<'_>) -> Result<(), Error> {
    let mut fields = Fields::default();
    for line in text.lines() {
        match tagged(line) {
            Some(("FN" | "VR", _)) => {}
            Some(("ER" | "EF", "")) => add(&mut fields, list)?,
            Some(("PT", kind)) if kind.len() == 1 => {
                add(&mut fields, list)?;
                fields.push("PT", kind);
            }
            Some((tag, value)) => fields.push(tag, value),
            None => fields.continue_with(line, LISTS),
        }
    }
    if fields.0.is_empty() { Ok(()) } else { Err(list.damaged()) }
}

fn add(fields: &mut Fields, list: &mut List<'_>) -> Result<(), Error> {
    if fields.0.is_empty() {
        return Ok(());
    }
    list.add(Reference::of(std::mem::take(fields), &TAGS))
}
