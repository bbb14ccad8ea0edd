//! Bytes to text.

use encoding_rs::{Encoding, UTF_8};

use crate::Error;

/// The encodings that spreadsheets commonly save in: WHATWG name, then plain name.
pub const ENCODINGS: [(&str, &str); 15] = [
    ("utf-8", "Unicode (UTF-8)"),
    ("windows-1252", "Western European (Windows)"),
    ("macintosh", "Western European (older Macs)"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1254", "Turkish"),
    ("windows-1255", "Hebrew"),
    ("windows-1256", "Arabic"),
    ("windows-874", "Thai"),
    ("shift_jis", "Japanese"),
    ("gb18030", "Simplified Chinese"),
    ("big5", "Traditional Chinese"),
    ("euc-kr", "Korean"),
    ("utf-16le", "Unicode (UTF-16)"),
];

/// A byte-order mark overrides `encoding`, which is UTF-8 unless named.
pub(crate) fn decode(file: &str, bytes: &[u8], encoding: Option<&str>) -> Result<String, Error> {
    let encoding = encoding.map_or(Ok(UTF_8), |name| {
        Encoding::for_label(name.as_bytes()).ok_or_else(|| Error::UnknownEncoding(name.into()))
    })?;
    let (text, used, malformed) = encoding.decode(bytes);
    // No text starts with null characters in it, but UTF-16 taken for anything else does.
    if malformed || text.chars().take(16).any(|c| c == '\0') {
        return Err(Error::Encoding { file: file.into(), encoding: used.name() });
    }
    Ok(text.into_owned())
}
