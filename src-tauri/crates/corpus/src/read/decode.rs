//! Bytes to text.

use encoding_rs::{Encoding, UTF_8};
use tagalong_messages::{Message, message};

use super::foreign::is_binary;
use crate::{Error, FileKind};

/// The encodings that spreadsheets commonly save in: WHATWG name, then plain name.
pub fn encodings() -> Vec<(&'static str, Message)> {
    vec![
        ("utf-8", message!("encoding-utf-8")),
        ("windows-1252", message!("encoding-windows-1252")),
        ("macintosh", message!("encoding-macintosh")),
        ("windows-1250", message!("encoding-windows-1250")),
        ("windows-1251", message!("encoding-windows-1251")),
        ("windows-1253", message!("encoding-windows-1253")),
        ("windows-1254", message!("encoding-windows-1254")),
        ("windows-1255", message!("encoding-windows-1255")),
        ("windows-1256", message!("encoding-windows-1256")),
        ("windows-874", message!("encoding-windows-874")),
        ("shift_jis", message!("encoding-shift-jis")),
        ("gb18030", message!("encoding-gb18030")),
        ("big5", message!("encoding-big5")),
        ("euc-kr", message!("encoding-euc-kr")),
        ("utf-16le", message!("encoding-utf-16le")),
    ]
}

/// A text may hold a stray null character, but none starts with them as archives and UTF-16 do.
pub(crate) fn is_text(text: &str) -> bool {
    !is_binary(text) && text.chars().take(16).all(|c| c != '\0')
}

/// A byte-order mark overrides `encoding`, which is UTF-8 unless named.
pub(crate) fn decode(file: &str, bytes: &[u8], encoding: Option<&str>) -> Result<String, Error> {
    let encoding = encoding.map_or(Ok(UTF_8), |name| {
        Encoding::for_label(name.as_bytes())
            .ok_or_else(|| Error::UnknownEncoding { name: name.into() })
    })?;
    let (text, used, malformed) = encoding.decode(bytes);
    if !is_text(&text) {
        let is_meant_so = FileKind::of_binary_name(file).is_some();
        return Err(if is_meant_so {
            Error::broken(file)
        } else {
            Error::NotText { file: file.into() }
        });
    } else if malformed {
        return Err(Error::Encoding { file: file.into(), encoding: used.name().into() });
    }
    Ok(text.into_owned())
}
