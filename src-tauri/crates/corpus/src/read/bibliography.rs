//! RIS and PubMed files. A tag with no column of its own gets one named after it.

use biblib::{Author, Citation, CitationParser, PubMedParser, RisParser};
use tagalong_messages::message;

use super::grid::{Grid, Records};
use crate::references::{BETWEEN, FIELDS};
use crate::{Error, FileKind, Kind, Layout};

/// Databases put a few lines about the export above the first record.
fn opens_with(text: &str, tag: &str) -> bool {
    text.split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty())
        .take(10)
        .any(|line| line.trim_start().starts_with(tag))
}

pub(super) fn is_one(extension: &str, text: &str) -> bool {
    let unnamed = !["csv", "tsv"].contains(&extension);
    ["ris", "nbib"].contains(&extension)
        || (unnamed && ["TY  - ", "PMID- "].iter().any(|tag| opens_with(text, tag)))
}

pub(super) fn read(file: &str, text: &str) -> Result<(Grid, Layout), Error> {
    let text = text.replace("\r\n", "\n");
    let text = &String::from_iter(text.split(['\n', '\r']).map(|line| plain_tag(line) + "\n"));
    let (format, parsed) = if opens_with(text, "PMID-") {
        (FileKind::PubMed, PubMedParser::new().parse(text))
    } else {
        (FileKind::Ris, RisParser::new().parse(text))
    };
    let citations = parsed.map_err(|error| Error::FileSyntax {
        file: file.into(),
        format: format.name(),
        reason: match error.line {
            Some(line) => message!("file-mistake-in-line", line),
            None => message!("file-mistake"),
        },
    })?;
    let mut records = Records::new(file);
    for citation in citations {
        records.begin()?;
        for (name, value) in fields(citation) {
            if !value.is_empty() || ["title", "abstract"].contains(&&*name) {
                records.add(&name, value, Kind::Text)?;
            }
        }
    }
    Ok((records.finish(), Layout { format, ..Layout::default() }))
}

/// A word processor turns the spaces and hyphen after a tag into others that look the same.
fn plain_tag(line: &str) -> String {
    let Some((tag, rest)) = line.split_at_checked(2) else { return line.into() };
    let is_tag = tag.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    let mut rest = rest.chars();
    match [rest.next(), rest.next(), rest.next()] {
        [Some(' ' | '\u{A0}'), Some(' ' | '\u{A0}'), Some('-' | '–' | '—')] if is_tag => {
            format!("{tag}  - {}", rest.as_str().trim_start())
        }
        _ => line.into(),
    }
}

fn fields(from: Citation) -> Vec<(String, String)> {
    let author = |author: &Author| {
        let given =
            Vec::from_iter(author.given_name.iter().chain(&author.middle_name).map(String::as_str));
        if given.is_empty() {
            author.name.clone()
        } else {
            format!("{}, {}", author.name, given.join(" "))
        }
    };
    let date = from.date.as_ref().and_then(|date| {
        let day = date.day.map(|day| format!("/{day:02}")).unwrap_or_default();
        Some(format!("{}/{:02}{day}", date.year, date.month?))
    });
    let values: [Option<String>; FIELDS.len()] = [
        Some(from.title),
        from.abstract_text,
        Some(Vec::from_iter(from.authors.iter().map(author)).join(BETWEEN)),
        from.date.map(|date| date.year.to_string()),
        date,
        from.journal,
        from.volume,
        from.issue,
        from.pages,
        from.doi,
        from.accession_number,
        Some(from.keywords.join(BETWEEN)),
        Some(from.urls.join(BETWEEN)),
        Some(from.issn.join(BETWEEN)),
        from.language,
        from.publisher,
    ];
    let others = [
        ("type", Some(from.citation_type.join(BETWEEN))),
        ("J2", from.journal_abbr),
        ("pmid", from.pmid),
        ("pmc", from.pmc_id),
        ("mesh", Some(from.mesh_terms.join(BETWEEN))),
    ];
    let named = FIELDS.iter().map(|field| field.0).zip(values).chain(others);
    let mut extra =
        Vec::from_iter(from.extra_fields.into_iter().map(|(tag, all)| (tag, all.join("\n"))));
    extra.sort();
    named.map(|(name, value)| (name.into(), value.unwrap_or_default())).chain(extra).collect()
}
