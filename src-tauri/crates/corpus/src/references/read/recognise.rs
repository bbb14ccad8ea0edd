//! Tells a file of references by how it starts.

use super::{bibtex, endnote, pubmed, ris, tidy, web_of_science, xml};
use crate::FileKind;
use crate::read::{Input, is_text};

/// Databases put a few lines about the export above the first record.
const PREAMBLE: usize = 10;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(crate) fn recognise(input: Input<'_>) -> Option<FileKind> {
    let (mut head, extension) = (input.head(), &*input.extension());
    // The encoding that was chosen may be UTF-16, with no mark to say so.
    head.retain(|c| c != '\0' || input.options.encoding.is_none());
    let head = &tidy(head);
    if xml::is_one(head) {
        let has = |element| head.contains(element);
        let is_endnote = has("<records>") && (has("<titles>") || has("<ref-type"));
        let pubmed = has("<PubmedArticleSet").then_some(FileKind::PubMed);
        return is_endnote.then_some(FileKind::EndNoteXml).or(pubmed);
    }
    let lines = &Vec::from_iter(head.lines().filter(|line| !line.trim().is_empty()));
    // An archive may hold a file of references without compressing it.
    if !is_text(head) || head.starts_with("%PDF") {
        return None;
    }
    let is_table = ["csv", "tsv"].contains(&extension) && lines.first()?.contains(SEPARATORS);
    by_contents(lines).filter(|_| !is_table || lines[0].starts_with(['@', '%'])).or_else(|| {
        let in_both = |mark| lines.iter().take(2).filter(|line| line.contains(mark)).count() == 2;
        let is_other = SEPARATORS.into_iter().any(in_both) || head.starts_with(['[', '{']);
        by_name(extension).filter(|_| !is_other || head.starts_with(['@', '%']))
    })
}

fn by_contents(lines: &[&str]) -> Option<FileKind> {
    let (mut preamble, mut quotes) = (0, 0);
    for at in 0..lines.len() {
        let rest = &lines[at..];
        // After an odd number of quotation marks, this is inside a table's cell.
        if quotes % 2 == 0 {
            let formats = [
                (FileKind::PubMed, pubmed::starts as fn(&[&str]) -> bool),
                (FileKind::Ris, ris::starts),
                (FileKind::WebOfScience, web_of_science::starts),
                (FileKind::EndNoteTagged, endnote::starts),
                (FileKind::BibTex, bibtex::starts),
            ];
            if let Some((format, _)) = formats.into_iter().find(|(_, starts)| starts(rest)) {
                // Ovid's search history can be longer, but prose only quotes a record.
                let is_most = format == FileKind::Ris && rest.len() > 2 * preamble;
                return (preamble <= PREAMBLE || is_most).then_some(format);
            }
        }
        if !rest[0].starts_with('%') {
            (preamble, quotes) = (preamble + 1, quotes + rest[0].matches('"').count());
        }
    }
    None
}

fn by_name(extension: &str) -> Option<FileKind> {
    match extension {
        "ris" => Some(FileKind::Ris),
        "nbib" => Some(FileKind::PubMed),
        "bib" | "bibtex" => Some(FileKind::BibTex),
        "ciw" => Some(FileKind::WebOfScience),
        "enw" => Some(FileKind::EndNoteTagged),
        _ => None,
    }
}
