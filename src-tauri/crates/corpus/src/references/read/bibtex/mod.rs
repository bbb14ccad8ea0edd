//! BibTeX and BibLaTeX: finds the entries, and says what their fields mean.

mod entry;
mod latex;
mod people;
mod symbols;

use entry::{Entry, Fault, Strings};

use super::List;
use crate::Error;
use crate::references::fields::{Fields, Names, is_among};
use crate::references::reference::{Reference, Vocabulary};
use crate::references::{tables, types};

const FIELDS: Vocabulary = Vocabulary {
    title: "title",
    summary: "abstract",
    authors: "author",
    groups: "",
    editors: "editor",
    date: "year|date|month",
    journal: "journal|journaltitle|booktitle",
    abbreviation: "shortjournal|abbrev_source_title|journal-iso",
    volume: "volume",
    issue: "number|issue",
    pages: "pages",
    last_page: "",
    doi: "doi",
    accession: "unique-id",
    keywords: "keywords|keyword|author_keywords|keywords-plus",
    urls: "url",
    issn: "issn|eissn|isbn",
    language: "language|langid",
    publisher: "publisher|school|institution",
    types: "@|type|document_type",
    pmid: "pmid|pubmed_id",
    pmc: "pmcid",
    mesh: "",
    kept: "",
};

/// Fields that are not LaTeX, though some programs escape them as if they were.
const VERBATIM: Names = "url|doi|file|pdf|eprint";

/// The type in `@article{`, and what follows its brace. Only a known type may have a parenthesis
/// instead, since `@ann (hello)` is prose.
fn opening(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('@')?.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let kind = &text[..text.len() - rest.len()];
    let is_known = || types::code(kind).is_some() || is_among(kind, "@string|@preamble|@comment");
    let rest = rest.trim_start();
    let body = rest.strip_prefix('{').or_else(|| rest.strip_prefix('(').filter(|_| is_known()))?;
    (kind.len() > 1).then_some((kind, body))
}

pub(super) fn starts(lines: &[&str]) -> bool {
    lines[0].trim_start().starts_with('@') && {
        let text = lines[..lines.len().min(4)].join("\n");
        opening(text.trim_start()).is_some_and(|(kind, body)| {
            is_among(kind, "@string|@preamble|@comment")
                || body.split_once('=').is_some_and(|(start, _)| start.contains(','))
        })
    }
}

/// Where the next entry starts, so that a brace left open cannot swallow it.
fn next_entry(text: &str) -> usize {
    let is_start = |&at: &usize| {
        text[..at].trim_end_matches([' ', '\t']).ends_with(['\n', '}'])
            && opening(&text[at..]).is_some()
    };
    text.match_indices('@').map(|(at, _)| at).find(is_start).unwrap_or(text.len())
}

/// Whether text that opens no entry starts with an entry's type all the same.
fn lacks_brace(text: &str) -> bool {
    let word = text.strip_prefix('@').and_then(|rest| rest.split([' ', '\n']).next());
    word.and_then(|word| types::code(&format!("@{word}"))).is_some()
}

pub(super) fn read(text: &str, list: &mut List<'_>) -> Result<(), Error> {
    let (mut strings, mut at, mut end) = (Strings::default(), 0, 0);
    while let Some(found) = text[at..].find(['@', '%']) {
        let (before, rest) = text.split_at(at + found);
        let Some((kind, body)) = opening(rest) else {
            if before.ends_with('\n') && lacks_brace(rest) {
                return Err(list.mistake(before));
            }
            let comment = rest.starts_with('%').then(|| rest.find('\n').unwrap_or(rest.len()));
            at = before.len() + comment.unwrap_or(1);
            continue;
        };
        let start = text.len() - body.len();
        if end < start {
            end = start + next_entry(body);
        }
        if is_among(kind, "@comment|@preamble") {
            let hides_entries = body.trim_start().starts_with('@');
            let length = if hides_entries { entry::braced(body) } else { Some(end - start) };
            at = start + length.ok_or_else(|| list.mistake(before))?;
            continue;
        }
        let entry = match Entry::of(&text[start..end], &mut strings) {
            Ok(entry) => entry,
            Err(Fault::Unfinished) if end == text.len() => return Err(list.damaged()),
            Err(Fault::TooLong(limit, length)) => return limit.check(list.file, length),
            Err(_) => return Err(list.mistake(before)),
        };
        at = start + entry.length;
        if is_among(kind, "@string") {
            strings.define(entry.fields);
        } else {
            list.add(reference(kind, entry))?;
        }
    }
    Ok(())
}

fn reference(kind: &str, entry: Entry<'_>) -> Reference {
    let mut fields = Fields::default();
    fields.push("@", kind);
    fields.push("citation key", entry.key);
    for (name, value) in &entry.fields {
        let values = match &**name {
            "author" | "editor" => people::list(value),
            _ if is_among(name, VERBATIM) => vec![latex::unescaped(value)],
            _ if is_among(name, FIELDS.keywords) => tables::terms(&latex::plain(value)).collect(),
            _ => vec![latex::plain(value)],
        };
        values.iter().for_each(|value| fields.push(name, value));
    }
    Reference::of(fields, &FIELDS)
}
