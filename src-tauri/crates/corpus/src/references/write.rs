//! Writes RIS: the record that a row came from, or else one made of its cells, and then the added
//! columns as notes.

use std::io::{self, Write};

use super::fields::{Fields, Names, is_among};
use super::reference::BETWEEN;
use super::{tables, types};
use crate::write::{Finished, Sink};
use crate::{Contents, Origin, Output, Value};

/// The tags of RIS that are read into columns of their own names.
const TAGS: Names = "A3|A4|AD|AV|BT|C1|C2|C3|C4|C5|C6|C7|C8|CN|CY|DB|DP|ET|ID|LB|M1|M2|N1|NV|OP|\
                     RN|RP|SE|ST|SV|T3|TA|TT|U1|U2|U3|U4|U5|Y2";
/// Columns that mark a row from Web of Science or PubMed, which mean other things by those tags.
const NOT_RIS: Names = "PT|OWN|PST";

struct Ris {
    output: Output,
    columns: Vec<String>,
    added: Vec<String>,
}

pub(crate) fn sink(output: Output, contents: Contents) -> io::Result<Box<dyn Sink>> {
    let added = contents.added.into_iter().map(|added| added.name).collect();
    Ok(Box::new(Ris { output, columns: contents.columns, added }))
}

impl Sink for Ris {
    fn row(&mut self, origin: Origin<'_>, values: &[Value<'_>]) -> io::Result<()> {
        let (own, added) = values.split_at(self.columns.len().min(values.len()));
        match origin.record {
            Some(record) => {
                record.lines().try_for_each(|line| write!(self.output, "{line}\r\n"))?;
            }
            None => self.made_record(filled(&self.columns, own))?,
        }
        filled(&self.added, added).0.iter().try_for_each(|(name, text)| self.note(name, text))?;
        write!(self.output, "ER  - \r\n\r\n")
    }

    fn finish(self: Box<Self>) -> io::Result<Finished> {
        Ok((self.output, Vec::new()))
    }
}

impl Ris {
    fn made_record(&mut self, cells: Fields) -> io::Result<()> {
        let tags = if cells.has(NOT_RIS) { "" } else { TAGS };
        let work = tables::reference(cells);
        let known = work.types.first().and_then(|name| types::code(name));
        let code = known.unwrap_or(if work.journal.is_empty() { "GEN" } else { "JOUR" });
        // Zotero and EndNote take a book's A2 for the editor of its series.
        let editor = if ["BOOK", "EBOOK", "EDBOOK"].contains(&code) { "A3" } else { "A2" };
        let range = work.pages.split_once('-').filter(|(_, last)| !last.contains(['-', ',', ';']));
        let (first_page, last_page) = range.unwrap_or((&work.pages, ""));
        let one = |value: &str| vec![value.to_string()];
        let fields = [
            ("TY", one(code)),
            ("TI", one(&work.title)),
            ("AU", work.authors),
            (editor, work.editors),
            ("PY", one(&work.date.year())),
            ("DA", one(&work.date.whole())),
            // Zotero takes JO for the abbreviation.
            ("T2", one(&work.journal)),
            ("J2", one(&work.abbreviation)),
            ("VL", one(&work.volume)),
            ("IS", one(&work.issue)),
            ("SP", one(first_page)),
            ("EP", one(last_page)),
            ("AB", one(&work.summary)),
            ("KW", work.keywords),
            ("DO", one(&work.doi)),
            ("UR", work.urls),
            ("SN", work.issn),
            ("AN", one(if work.accession.is_empty() { &work.pmid } else { &work.accession })),
            ("LA", work.language),
            ("PB", one(&work.publisher)),
            ("M3", one(&work.types[usize::from(known.is_some())..].join(BETWEEN))),
        ];
        for (tag, values) in fields {
            values.iter().try_for_each(|value| self.line(tag, value))?;
        }
        self.note("pmid", &work.pmid)?;
        work.others.0.iter().try_for_each(|(name, text)| {
            if is_among(name, tags) {
                text.lines().try_for_each(|value| self.line(name, value))
            } else {
                self.note(name, text)
            }
        })
    }

    fn note(&mut self, name: &str, text: &str) -> io::Result<()> {
        if text.is_empty() { Ok(()) } else { self.line("N1", &format!("{name}: {text}")) }
    }

    /// A value stays on one line, since anything that some reader takes for a line break could
    /// begin a tag.
    fn line(&mut self, tag: &str, value: &str) -> io::Result<()> {
        let breaks = |c: char| (c.is_control() && c != '\t') || "\u{2028}\u{2029}".contains(c);
        let lines = Vec::from_iter(value.split(breaks).filter(|line| !line.trim().is_empty()));
        if lines.is_empty() {
            Ok(())
        } else {
            write!(self.output, "{tag}  - {}\r\n", lines.join(" "))
        }
    }
}

fn filled(columns: &[String], values: &[Value<'_>]) -> Fields {
    let mut fields = Fields::default();
    for (name, text) in columns.iter().zip(values.iter().map(Value::text)) {
        if !text.trim().is_empty() {
            fields.push(name, &text);
        }
    }
    fields
}
