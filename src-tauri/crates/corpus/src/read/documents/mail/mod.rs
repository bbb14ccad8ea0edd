//! E-mail, one message or a mailbox of them, and the MIME archives that web pages are saved in.

mod body;
mod headers;
mod mbox;

use std::borrow::Cow;

use encoding_rs::Encoding;
use mail_parser::{Message, MessageParser, MimeHeaders, PartType};

pub(super) use headers::recognise;

use super::{begin, contains};
use crate::read::Input;
use crate::read::grid::{Grid, Records};
use crate::{Error, FileKind, Kind};

pub(super) fn read(input: Input<'_>, kind: FileKind) -> Result<Grid, Error> {
    let (file, bytes) = (input.file, as_sent(input)?);
    let sources: Box<dyn Iterator<Item = Cow<'_, [u8]>>> = match kind {
        FileKind::Mailbox => Box::new(mbox::messages(&bytes).map(Cow::Owned)),
        _ => Box::new(std::iter::once(Cow::Borrowed(&*bytes))),
    };
    let (mut records, mut sources) = (Records::new(file), sources.peekable());
    while let Some(source) = sources.next() {
        // The parser drops the last header of a message that has no body and no blank line.
        let source = [&source[..], b"\n\n"].concat();
        let message = MessageParser::new().parse(&source).filter(|m| !m.parts.is_empty());
        let message = message.filter(|message| sources.peek().is_some() || !is_cut_off(message));
        let message = message.ok_or_else(|| Error::damaged(file, kind))?;
        if kind == FileKind::Mailbox && mbox::is_deleted(&message) {
            continue;
        }
        begin(&mut records, file, body::text(input, &message)?)?;
        for (name, text) in headers::cells(input, &message)? {
            records.add(name, text, if name == "date" { Kind::Time } else { Kind::Text })?;
        }
    }
    Ok(records.finish())
}

/// The HTML in an archive, with the main page first.
pub(super) fn archived_pages(input: Input<'_>) -> Result<Vec<String>, Error> {
    let bytes = as_sent(input)?;
    let archive = MessageParser::new().parse(&bytes).filter(|archive| !is_cut_off(archive));
    let archive = archive.ok_or_else(|| Error::damaged(input.file, FileKind::WebPage))?;
    let pages = archive.parts.iter().filter(|part| matches!(part.body, PartType::Html(_)));
    pages.map(|page| body::decoded(input, &archive, page)).collect()
}

/// Undoes what a text editor does: a byte-order mark, UTF-16, and lines that end in a lone CR.
fn as_sent(input: Input<'_>) -> Result<Cow<'_, [u8]>, Error> {
    let mut bytes = match Encoding::for_bom(input.bytes) {
        Some(_) => Cow::Owned(input.text()?.trim_start().into()),
        None => Cow::Borrowed(input.bytes.trim_ascii_start()),
    };
    if !bytes.contains(&b'\n') {
        bytes.to_mut().iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    Ok(bytes)
}

/// Only a message in parts has a mark at its end.
fn is_cut_off(message: &Message<'_>) -> bool {
    let boundary =
        message.parts.first().and_then(|root| root.content_type()?.attribute("boundary"));
    boundary.is_some_and(|mark| !contains(&message.raw_message, format!("--{mark}--").as_bytes()))
}
