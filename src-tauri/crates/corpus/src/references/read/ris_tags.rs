//! What RIS's tags mean. EndNote's fields are read as these tags too.

use crate::references::fields::{Fields, Names};
use crate::references::reference::{Reference, Vocabulary};
use crate::references::types;

/// Tags whose untagged lines are further values.
pub(super) const LISTS: Names = "KW|UR|L1|L2|L4|SN|AU|A1|A2";

const TAGS: Vocabulary = Vocabulary {
    title: "TI|T1|CT|BT|ST",
    summary: "AB|N2",
    authors: "AU",
    groups: "",
    editors: "A2|ED",
    date: "PY|Y1|DA",
    journal: "JF|JO|SO|T2",
    abbreviation: "JA|J2",
    volume: "VL",
    issue: "IS",
    pages: "SP",
    last_page: "EP",
    doi: "DO|DI|M3",
    accession: "AN",
    keywords: "KW",
    urls: "UR|LK|L1|L2|L3|L4",
    issn: "SN",
    language: "LA",
    publisher: "PB",
    types: "TY|M3",
    pmid: "C2",
    pmc: "C2",
    mesh: "",
    kept: "BT|CT|DI|ED",
};

pub(super) fn reference(mut fields: Fields) -> Reference {
    for (tag, value) in &mut fields.0 {
        if tag == "A1" {
            *tag = "AU".into();
        } else if let Some((column, result)) = earlier_result(value).filter(|_| tag == "N1") {
            (*tag, *value) = (column.into(), result.into());
        }
    }
    let tags = match fields.values("TY").next().and_then(types::code) {
        Some("CHAP" | "ECHAP") => Vocabulary { journal: "T2|JF|JO|SO|BT", ..TAGS },
        Some("BOOK" | "EBOOK" | "EDBOOK") => Vocabulary { editors: "A3|A2|ED", ..TAGS },
        _ => TAGS,
    };
    Reference::of(fields, &tags)
}

/// The column and value in a note that an export added, such as `tagalong_label_2: relevant`.
fn earlier_result(note: &str) -> Option<(&str, &str)> {
    let (column, result) = note.split_once(": ")?;
    if column.contains("_is_") {
        return note.rsplit_once(": ").filter(|(_, result)| ["0", "1"].contains(result));
    }
    let kind = column.rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok());
    let (_, kind) = kind.map_or(column, |(name, _)| name).rsplit_once('_')?;
    ["label", "source", "confidence", "rank", "note"].contains(&kind).then_some((column, result))
}
