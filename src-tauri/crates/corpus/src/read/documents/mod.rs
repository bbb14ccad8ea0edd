//! Documents, mail and web pages: which one a file is, and its rows.

mod equation;
mod field;
mod mail;
mod odt;
mod package;
mod pdf;
mod rtf;
mod subtitles;
mod symbol;
mod text;
mod web;
mod word;

use tagalong_messages::message;

pub(super) use text::raised;

use super::Input;
use super::grid::{Grid, Records};
use super::markup::{html, spreadsheet};
use crate::{Error, FileKind, Kind, Layout, limits};

pub(super) fn recognise(input: Input<'_>) -> Option<FileKind> {
    let head = &input.head();
    let first = |found: bool, kind| found.then_some(kind);
    first(odt::is_one(input, head), FileKind::OpenDocumentText)
        .or_else(|| first(word::is_one(input), FileKind::Word))
        .or_else(|| first(rtf::is_one(head), FileKind::Rtf))
        .or_else(|| first(pdf::is_one(input, head), FileKind::Pdf))
        .or_else(|| first(spreadsheet::is_one(head), FileKind::XmlSpreadsheet))
        .or_else(|| first(subtitles::is_one(input, head), FileKind::Subtitles))
        .or_else(|| mail::recognise(input))
        .or_else(|| first(html::is_one(input), FileKind::WebPage))
}

pub(super) fn read(input: Input<'_>, format: FileKind) -> Result<(Grid, Layout), Error> {
    let grid = match format {
        FileKind::XmlSpreadsheet => return spreadsheet::read(input),
        FileKind::WebPage => {
            let pages = web::pages(input)?;
            if web::is_table(input, &pages) {
                return html::table(input, pages);
            }
            document(input.file, format, &web::text(&pages))?
        }
        _ => read_in_folder(input, format)?,
    };
    let has_encoding = matches!(
        format,
        FileKind::WebPage | FileKind::Mail | FileKind::Mailbox | FileKind::Subtitles
    );
    Ok((grid, Layout { format, has_encoding, ..Layout::default() }))
}

/// Always documents: a web page is one, whatever tables it holds.
pub(super) fn read_in_folder(input: Input<'_>, kind: FileKind) -> Result<Grid, Error> {
    match kind {
        FileKind::Mail | FileKind::Mailbox => mail::read(input, kind),
        _ => document(input.file, kind, &text(input, kind)?),
    }
}

fn text(input: Input<'_>, kind: FileKind) -> Result<String, Error> {
    limits::DOCUMENT.check(input.file, input.bytes.len())?;
    match kind {
        FileKind::Word => word::text(input),
        FileKind::OpenDocumentText => odt::text(input),
        FileKind::Subtitles => Ok(subtitles::text(&input.text()?)),
        FileKind::Rtf => rtf::text(input),
        FileKind::Pdf => pdf::text(input),
        FileKind::WebPage => Ok(web::text(&web::pages(input)?)),
        _ => Err(Error::NotADocument { file: input.file.into() }),
    }
}

fn document(file: &str, kind: FileKind, text: &str) -> Result<Grid, Error> {
    match (text.trim(), kind) {
        ("", FileKind::WebPage) => Err(Error::no_documents(file, message!("page-has-no-text"))),
        ("", _) => Err(Error::FileHasNoText { file: file.into() }),
        (text, _) => {
            let mut records = Records::new(file);
            begin(&mut records, file, text.into())?;
            Ok(records.finish())
        }
    }
}

/// The cells that every document has.
fn begin(records: &mut Records<'_>, file: &str, text: String) -> Result<(), Error> {
    records.begin()?;
    records.add("file", file.into(), Kind::Text)?;
    records.add("folder", String::new(), Kind::Text)?;
    records.add("text", text, Kind::Text)
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}
