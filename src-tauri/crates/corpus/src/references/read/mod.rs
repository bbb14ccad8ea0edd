//! Files of references. All give the same columns, and one more for every other tag or field.

mod bibtex;
mod endnote;
mod pubmed;
mod recognise;
mod ris;
mod ris_tags;
mod web_of_science;
mod xml;

use tagalong_messages::message;

pub(crate) use recognise::recognise;

use super::reference::Reference;
use crate::read::Input;
use crate::read::grid::{Grid, Records};
use crate::{Error, FileKind, Kind, Layout, ReadOptions};

/// The table that a file's references are added to.
struct List<'a> {
    file: &'a str,
    format: FileKind,
    rows: Records<'a>,
    /// Each row's RIS record, without its ER line.
    records: Vec<String>,
}

impl List<'_> {
    fn add(&mut self, reference: Reference) -> Result<(), Error> {
        self.rows.begin()?;
        reference.cells().try_for_each(|(name, cell)| self.rows.add(&name, cell, Kind::Text))
    }

    fn damaged(&self) -> Error {
        Error::damaged(self.file, self.format)
    }

    /// For a mistake in the reference that follows the text `before`.
    fn mistake(&self, before: &str) -> Error {
        let line = before.matches('\n').count() + 1;
        let (file, format) = (self.file.into(), self.format.name());
        Error::FileSyntax { file, format, reason: message!("file-mistake-in-line", line) }
    }
}

pub(crate) fn read(input: Input<'_>, format: FileKind) -> Result<(Grid, Layout), Error> {
    let encoding = input.options.encoding.clone().or_else(|| xml::encoding(&input.head()));
    let options = &ReadOptions { encoding, ..ReadOptions::default() };
    let (file, text) = (input.file, &tidy(Input { options, ..input }.text()?));
    let mut list = List { file, format, rows: Records::new(file), records: Vec::new() };
    match format {
        FileKind::PubMed if xml::is_one(text) => pubmed::read_xml(text, &mut list),
        FileKind::PubMed => pubmed::read(text, &mut list),
        FileKind::BibTex => bibtex::read(text, &mut list),
        FileKind::WebOfScience => web_of_science::read(text, &mut list),
        FileKind::EndNoteXml => endnote::read_xml(text, &mut list),
        FileKind::EndNoteTagged => endnote::read(text, &mut list),
        _ => ris::read(text, &mut list),
    }?;
    let grid = Grid { records: list.records, ..list.rows.finish() };
    if grid.rows.is_empty() && !text.trim().is_empty() {
        return Err(Error::no_documents(file, message!("file-has-no-references")));
    }
    Ok((grid, Layout { format, has_encoding: true, ..Layout::default() }))
}

/// Lines end in `\n`, and lose the byte-order marks of files that were joined together. A return
/// is doubled where a Windows file has been through a text-mode copy.
fn tidy(text: String) -> String {
    let ends = ["\r\r\n", "\r\n", "\r", "\n\u{FEFF}"];
    ends.iter().fold(text, |text, end| text.replace(end, "\n"))
}
