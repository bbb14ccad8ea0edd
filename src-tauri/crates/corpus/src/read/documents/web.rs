//! A web page's file, which is HTML or a MIME archive of it (MHTML).

use tagalong_messages::message;

use super::mail;
use crate::read::Input;
use crate::read::markup::{self, html};
use crate::{Error, FileKind, limits};

/// An archive has a page for each frame, such as each sheet of a workbook.
pub(super) fn pages(input: Input<'_>) -> Result<Vec<html::Page>, Error> {
    let file = input.file;
    limits::DOCUMENT.check(file, input.bytes.len())?;
    let sources = match mail::recognise(input) {
        Some(_) => mail::archived_pages(input)?,
        None => vec![markup::text(input)?],
    };
    if sources.first().is_none_or(|source| html::is_cut_off(source)) {
        return Err(Error::damaged(file, FileKind::WebPage));
    }
    // To an HTML parser, XHTML's empty title is one that never ends.
    let pages = sources
        .into_iter()
        .map(|source| html::Page::parse(file, &source.replacen("<title/>", "", 1)));
    let mut pages = pages.collect::<Result<Vec<_>, _>>()?;
    if pages[0].is_frameset() {
        pages.remove(0);
    } else {
        // The frames inside an ordinary page are advertisements and the like.
        pages.truncate(1);
    }
    if pages.is_empty() {
        return Err(Error::no_documents(file, message!("page-is-only-frames")));
    }
    Ok(pages)
}

/// A web system names its page for the program that is to open it.
pub(super) fn is_table(input: Input<'_>, pages: &[html::Page]) -> bool {
    match &*input.extension() {
        "xls" | "xlsx" | "csv" => true,
        "doc" => false,
        _ => pages.iter().any(html::Page::is_mainly_tables),
    }
}

pub(super) fn text(pages: &[html::Page]) -> String {
    pages.iter().map(html::Page::text).collect()
}
