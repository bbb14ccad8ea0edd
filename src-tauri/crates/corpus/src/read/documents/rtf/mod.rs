//! Rich Text Format files.

mod fonts;
mod reader;
mod tokens;
mod words;

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::contains;
use crate::read::Input;
use crate::{Error, FileKind};
use reader::Reader;
use tokens::Tokens;

const START: &str = "{\\rtf";

pub(super) fn is_one(head: &str) -> bool {
    head.trim_start().starts_with(START)
}

pub(super) fn text(input: Input<'_>) -> Result<String, Error> {
    let bytes = escaped(input)?;
    let (mut tokens, mut texts) = (Tokens(bytes.trim_ascii_start()), Vec::new());
    // Files may have been joined.
    while tokens.0.starts_with(START.as_bytes()) {
        texts.push(Reader::new(input).read(&mut tokens)?);
        let padding = tokens.0.iter().take_while(|&&byte| byte <= b' ').count();
        tokens.0 = &tokens.0[padding..];
    }
    // A brace too many has closed the document before its text ended.
    if contains(tokens.0, b"\\par") {
        return Err(Error::damaged(input.file, FileKind::Rtf));
    }
    Ok(texts.join("\n"))
}

/// A text editor that adds a byte-order mark writes any character as itself.
fn escaped(input: Input<'_>) -> Result<Cow<'_, [u8]>, Error> {
    if Encoding::for_bom(input.bytes).is_none() {
        return Ok(input.bytes.into());
    }
    let mut bytes = Vec::new();
    for unit in input.text()?.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => bytes.push(byte),
            _ => bytes.extend(format!("{{\\uc0\\u{unit}}}").bytes()),
        }
    }
    Ok(bytes.into())
}
