//! Splits a mailbox into messages. mail-parser's splitter starts one at every line of a body that
//! begins with "From ", and not every program escapes those.

use mail_parser::Message;

use super::headers::field_name;

/// `From sender Thu Apr  3 14:30:00 2025`, or in Thunderbird `From -` or less, and then a header.
pub(super) fn starts_message(line: &[u8], next: &[u8]) -> bool {
    let Some(rest) = line.strip_prefix(b"From ").map(<[u8]>::trim_ascii) else { return false };
    let is_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    let is_year = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_digit);
    let has_date = rest.windows(4).any(is_time) && rest.windows(4).any(is_year);
    (has_date || !rest.contains(&b' ')) && field_name(next).is_some()
}

pub(super) fn messages(mailbox: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut lines = mailbox.split_inclusive(|&byte| byte == b'\n').skip(1).peekable();
    std::iter::from_fn(move || {
        lines.peek()?;
        let mut message = Vec::new();
        while let Some(line) = lines.next() {
            if lines.peek().is_some_and(|next| starts_message(line, next)) {
                break;
            }
            let quotes = line.iter().take_while(|&&byte| byte == b'>').count();
            let is_escaped = quotes > 0 && line[quotes..].starts_with(b"From ");
            message.extend_from_slice(&line[usize::from(is_escaped)..]);
        }
        Some(message)
    })
}

/// Thunderbird leaves a deleted or moved message in the file, with a flag, until it compacts it.
pub(super) fn is_deleted(message: &Message<'_>) -> bool {
    const EXPUNGED: u16 = 0x0008;
    let status = message.header_raw("X-Mozilla-Status").unwrap_or_default();
    u16::from_str_radix(status.trim(), 16).is_ok_and(|flags| flags & EXPUNGED != 0)
}
