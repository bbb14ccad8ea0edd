//! PubMed's own format (MEDLINE, or .nbib), and its XML, which is read as the same tags.

use super::{List, xml};
use crate::Error;
use crate::references::fields::Fields;
use crate::references::names;
use crate::references::reference::{Reference, Vocabulary};

const TAGS: Vocabulary = Vocabulary {
    title: "TI|BTI|TT",
    summary: "AB|OAB",
    authors: "FAU|AU",
    groups: "CN",
    editors: "FED|ED",
    date: "DP",
    journal: "JT",
    abbreviation: "TA",
    volume: "VI",
    issue: "IP",
    pages: "PG",
    last_page: "",
    doi: "LID|AID",
    accession: "book",
    keywords: "OT",
    urls: "",
    issn: "IS|ISBN",
    language: "LA",
    publisher: "PB",
    types: "kind|PT",
    pmid: "PMID",
    pmc: "PMC",
    mesh: "MH",
    kept: "AID|BTI|CN|ED|FED|OAB|TT",
};

/// How the path to an element ends, and its tag. The other elements are left out.
const ELEMENTS: &[(&str, &str)] = &[
    ("MedlineCitation/PMID", "PMID"),
    ("BookDocument/PMID", "PMID"),
    ("ArticleTitle", "TI"),
    ("BookTitle", "BTI"),
    ("VernacularTitle", "TT"),
    ("OtherAbstract/AbstractText", "OAB"),
    ("Abstract/AbstractText", "AB"),
    ("CopyrightInformation", "CI"),
    ("Book/AuthorList/Author/LastName", "FED"),
    ("Author/LastName", "FAU"),
    ("Author/CollectiveName", "CN"),
    ("Affiliation", "AD"),
    ("PubDate/Year", "DP"),
    ("PubDate/MedlineDate", "DP"),
    ("Journal/Title", "JT"),
    ("MedlineTA", "TA"),
    ("JournalIssue/Volume", "VI"),
    ("JournalIssue/Issue", "IP"),
    ("MedlinePgn", "PG"),
    ("ELocationID", "LID"),
    ("PubmedData/ArticleIdList/ArticleId", "AID"),
    ("Keyword", "OT"),
    ("Journal/ISSN", "IS"),
    ("Isbn", "ISBN"),
    ("Language", "LA"),
    ("PublisherName", "PB"),
    ("PublicationType", "PT"),
    ("DescriptorName", "MH"),
    ("PublicationStatus", "PST"),
];

/// Elements that go on from the one before, and what comes between them.
const SEQUELS: [(&str, &str); 5] = [
    ("Author/ForeName", ", "),
    ("Author/Suffix", ", "),
    ("PubDate/Month", " "),
    ("PubDate/Day", " "),
    ("QualifierName", "/"),
];

/// A tag is padded to four characters, as in `TI  - ` and `PMID- `.
fn tagged(line: &str) -> Option<(&str, &str)> {
    let (tag, rest) = line.split_at_checked(4)?;
    let (tag, value) = (tag.trim_end(), rest.strip_prefix('-')?);
    let is_tag = tag.len() > 1 && tag.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_tag && (value.is_empty() || value.starts_with(' '))).then_some((tag, value))
}

/// ERIC writes this format too, with no PMID.
pub(super) fn starts(lines: &[&str]) -> bool {
    matches!(tagged(lines[0]), Some(("PMID" | "OWN", _)))
        && lines.get(1).is_some_and(|line| tagged(line).is_some())
}

pub(super) fn read(text: &str, list: &mut List<'_>) -> Result<(), Error> {
    let (mut fields, mut above, mut has_ends) = (Fields::default(), "", false);
    for line in text.lines() {
        match tagged(line) {
            Some((tag, value)) => {
                let is_first = fields.0.first().is_some_and(|(first, _)| first == tag);
                if is_first && (tag == "PMID" || above.trim().is_empty()) {
                    has_ends = fields.has("SO");
                    list.add(reference(std::mem::take(&mut fields)))?;
                }
                fields.push(tag, value);
            }
            None => fields.continue_with(line, ""),
        }
        above = line;
    }
    // An article's record ends with its SO.
    if has_ends && !fields.has("SO|BTI") && !text.ends_with('\n') {
        return Err(list.damaged());
    }
    if fields.0.is_empty() { Ok(()) } else { list.add(reference(fields)) }
}

pub(super) fn read_xml(text: &str, list: &mut List<'_>) -> Result<(), Error> {
    xml::read(text, "PubmedArticle|PubmedBookArticle", list, |elements| {
        let mut fields = Fields::default();
        for element in elements {
            let sequel = SEQUELS.iter().find(|(end, _)| element.is(end));
            let tag = ELEMENTS.iter().find(|(end, _)| element.is(end)).map(|known| known.1);
            match (sequel.zip(fields.0.last_mut()), tag, &*element.name) {
                (Some(((_, between), (_, value))), ..) => value.extend([*between, &element.text]),
                (_, Some("AID"), "pmc") => fields.push("PMC", &element.text),
                (_, Some(tag @ ("AB" | "OAB")), label) if !["", "UNLABELLED"].contains(&label) => {
                    fields.push(tag, &format!("{label}: {}", element.text));
                }
                (_, Some(tag), _) => fields.push(tag, &element.text),
                _ => {}
            }
        }
        reference(fields)
    })
}

fn reference(mut fields: Fields) -> Reference {
    let book = fields.values("AID").find_map(|id| id.strip_suffix(" [bookaccession]"));
    let book = book.unwrap_or_default().to_string();
    fields.push("book", &book);
    // PubMed's types say what an article is like: a `Dataset` too is in a journal.
    let (kind, journal) = match (fields.has("BTI"), fields.has("TI")) {
        (true, true) => ("CHAP", "BTI"),
        (true, false) => ("BOOK", ""),
        _ => (if fields.has("JT|TA") { "JOUR" } else { "" }, TAGS.journal),
    };
    fields.push("kind", kind);
    if fields.has("FAU") {
        fields.remove("AU", |_| true);
    }
    for (tag, value) in &mut fields.0 {
        if tag == "AU" {
            *value = names::person(value);
        }
    }
    Reference::of(fields, &Vocabulary { journal, ..TAGS })
}
