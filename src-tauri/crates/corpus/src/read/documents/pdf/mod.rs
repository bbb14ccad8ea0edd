//! PDF files. pdf-extract turns glyphs into text, once each page has been cut down to its text.

mod content;
mod operations;
mod page;
mod streams;

use pdf_extract::{Document, Object, PlainTextOutput, Stream, dictionary};

use super::contains;
use crate::read::Input;
use crate::{Error, FileKind};
use page::Pages;

/// How far from each end of the file its marks may be.
const MARGIN: usize = 1024;
const START: &str = "%PDF-";
const END: &[u8] = b"%%EOF";

pub(super) fn is_one(input: Input<'_>, head: &str) -> bool {
    let bytes = input.bytes;
    let is_near_start = contains(&bytes[..bytes.len().min(MARGIN)], START.as_bytes());
    let has_end = bytes.trim_ascii_end().ends_with(END);
    head.trim_start().starts_with(START)
        || (is_near_start && (has_end || input.extension() == "pdf"))
}

fn damaged(file: &str) -> Error {
    Error::damaged(file, FileKind::Pdf)
}

pub(super) fn text(Input { file, bytes, .. }: Input<'_>) -> Result<String, Error> {
    let mut document = load(file, bytes)?;
    streams::check_unpacked(file, &document)?;
    let ids = Vec::from_iter(document.page_iter());
    if ids.len() < stated_pages(&document).max(1) {
        return Err(damaged(file));
    }
    let mut pages = Pages::new(file, &document);
    let drawn = ids.iter().map(|&id| pages.draw(id)).collect::<Result<Vec<_>, _>>()?;
    for (index, (id, page)) in ids.into_iter().zip(drawn).enumerate() {
        let contents = document.add_object(Stream::new(dictionary! {}, page.content));
        // pdf-extract starts a line only where the text moves, so no page lies where the last did.
        let height = if index % 2 == 0 { 0 } else { 100_000 };
        let page = dictionary! {
            "Type" => "Page",
            "MediaBox" => Vec::from([0, 0, 0, height].map(Object::from)),
            "Resources" => dictionary! { "Font" => page.fonts },
            "Contents" => contents,
        };
        document.set_object(id, page);
    }
    let mut text = String::new();
    pdf_extract::output_doc(&document, &mut PlainTextOutput::new(&mut text))
        .map_err(|_| damaged(file))?;
    Ok(if is_legible(&text) { text.replace('\0', "") } else { String::new() })
}

fn load(file: &str, bytes: &[u8]) -> Result<Document, Error> {
    let end = bytes.windows(END.len()).rposition(|window| window == END);
    let (whole, after) = bytes.split_at(end.ok_or_else(|| damaged(file))? + END.len());
    // Each update adds objects and another end. What else follows was added by a web server.
    if contains(after, b" obj") {
        return Err(damaged(file));
    }
    // The empty password is tried in loading.
    match Document::load_mem(whole) {
        Ok(document) if !document.trailer.has(b"Encrypt") => Ok(document),
        Ok(_) | Err(pdf_extract::Error::Decryption(_) | pdf_extract::Error::InvalidPassword) => {
            Err(Error::FileNeedsPassword { file: file.into() })
        }
        Err(_) => Err(damaged(file)),
    }
}

fn stated_pages(document: &Document) -> usize {
    let tree = document.catalog().and_then(|catalog| document.get_dict_in_dict(catalog, b"Pages"));
    let count = tree.and_then(|tree| tree.get_deref(b"Count", document)?.as_i64());
    count.map_or(0, |count| count.max(0) as usize)
}

/// A font that does not say which letters it draws gives control codes and private characters.
fn is_legible(text: &str) -> bool {
    let marks = || text.chars().filter(|c| !c.is_whitespace());
    let is_junk = |c: &char| c.is_control() || matches!(c, '\u{E000}'..='\u{F8FF}' | '\u{FFFD}');
    3 * marks().filter(is_junk).count() < marks().count()
}
