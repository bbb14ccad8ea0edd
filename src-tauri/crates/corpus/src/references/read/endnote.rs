//! EndNote's tagged format (.enw, which grew from refer) and its XML, both read as RIS's tags.

use super::ris_tags::{LISTS, reference};
use super::{List, xml};
use crate::Error;
use crate::references::fields::{Fields, is_among};

/// Each field's tag in RIS, its tag in .enw, and how the path to its XML element ends.
const FIELDS: &[(&str, &str, &str)] = &[
    ("TY", "%0", "ref-type"),
    ("TI", "%T", "titles/title"),
    ("AB", "%X", "abstract"),
    ("AU", "%A", "authors/author"),
    ("A2", "%E", "secondary-authors/author"),
    ("A3", "%Y", "tertiary-authors/author"),
    ("A4", "%?", "subsidiary-authors/author"),
    ("TA", "%H", "translated-authors/author"),
    ("JF", "%J", "periodical/full-title"),
    ("T2", "%B", "secondary-title"),
    ("T3", "%S", "tertiary-title"),
    ("J2", "%O", "alt-title"),
    ("JA", "", "periodical/abbr-1"),
    ("ST", "%!", "short-title"),
    ("TT", "%Q", "translated-title"),
    ("PY", "%D", "year"),
    ("DA", "%8", "pub-dates/date"),
    ("Y2", "%[", "access-date"),
    ("VL", "%V", "volume"),
    ("IS", "%N", "number"),
    ("IS", "", "issue"),
    ("SP", "%P", "pages"),
    ("SE", "%&", "section"),
    ("ET", "%7", "edition"),
    ("DO", "%R", "electronic-resource-num"),
    ("AN", "%M", "accession-num"),
    ("CN", "%L", "call-num"),
    ("SN", "%@", "isbn"),
    ("KW", "%K", "keyword"),
    ("L1", "%>", "pdf-urls/url"),
    ("UR", "%U", "url"),
    ("LA", "%G", "language"),
    ("PB", "%I", "publisher"),
    ("CY", "%C", "pub-location"),
    ("AD", "%+", "auth-address"),
    ("M3", "%9", "work-type"),
    ("N1", "%Z", "notes"),
    ("RN", "%<", "research-notes"),
    ("LB", "%F", "label"),
    ("DB", "%~", "remote-database-name"),
    ("DP", "%W", "remote-database-provider"),
    ("ID", "", "rec-number"),
    ("C1", "%1", "custom1"),
    ("C2", "%2", "custom2"),
    ("C3", "%3", "custom3"),
    ("C4", "%4", "custom4"),
];

/// These are about the library, and its path names the person's folders.
const LIBRARY: [&str; 3] = ["database", "source-app", "foreign-keys/key"];

fn tagged(line: &str) -> Option<(&str, &str)> {
    let (tag, value) = line.split_at_checked(2)?;
    let is_tag = matches!(tag.as_bytes(), [b'%', mark] if mark.is_ascii_graphic());
    (is_tag && (value.is_empty() || value.starts_with([' ', '\t']))).then_some((tag, value))
}

pub(super) fn starts(lines: &[&str]) -> bool {
    let has = |tag| lines.iter().take(200).any(|line| tagged(line).is_some_and(|it| it.0 == tag));
    match tagged(lines[0]) {
        Some(("%0", _)) => has("%T") || has("%A"),
        Some(_) => has("%T") && has("%A") && has("%D"),
        None => false,
    }
}

pub(super) fn read(text: &str, list: &mut List<'_>) -> Result<(), Error> {
    let (mut fields, mut above) = (Fields::default(), "");
    for line in text.lines() {
        match tagged(line) {
            Some((tag, value)) => {
                // In refer a blank line ends a record, but in EndNote it may be inside a field.
                let ends = match fields.0.first() {
                    Some((first, _)) if first == "TY" => tag == "%0",
                    first => first.is_some() && above.trim().is_empty(),
                };
                if ends {
                    list.add(reference(std::mem::take(&mut fields)))?;
                }
                let known = FIELDS.iter().find(|field| field.1 == tag);
                fields.push(known.map_or(tag, |field| field.0), value);
            }
            None => fields.continue_with(line, LISTS),
        }
        above = line;
    }
    if fields.0.is_empty() { Ok(()) } else { list.add(reference(fields)) }
}

pub(super) fn read_xml(text: &str, list: &mut List<'_>) -> Result<(), Error> {
    xml::read(text, "record", list, |elements| {
        let mut fields = Fields::default();
        for element in elements.iter().filter(|it| !LIBRARY.iter().any(|end| it.is(end))) {
            match FIELDS.iter().find(|field| element.is(field.2)).map(|field| field.0) {
                Some("TY") => fields.push("TY", &element.name),
                Some(tag) if is_among(tag, LISTS) => {
                    element.text.lines().for_each(|line| fields.push(tag, line));
                }
                Some(tag) => fields.push(tag, &element.text),
                None => fields.push(element.path.trim_start_matches("/record/"), &element.text),
            }
        }
        reference(fields)
    })
}
