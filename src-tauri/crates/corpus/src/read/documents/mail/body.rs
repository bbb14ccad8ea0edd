//! What a message says: its plain text, or else the text of its HTML.

use encoding_rs::Encoding;
use mail_parser::decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode};
use mail_parser::{Encoding as Transfer, Message, MessagePart, MimeHeaders, PartType};

use crate::Error;
use crate::read::Input;
use crate::read::markup::{self, html::Page};

pub(super) fn text(input: Input<'_>, message: &Message<'_>) -> Result<String, Error> {
    // Some senders leave the plain part empty.
    for ids in [&message.text_body, &message.html_body] {
        let parts = ids.iter().filter_map(|&id| message.part(id));
        let texts = parts.map(|part| shown(input, message, part)).collect::<Result<Vec<_>, _>>()?;
        let texts = Vec::from_iter(texts.iter().map(|text| text.trim()).filter(|t| !t.is_empty()));
        if !texts.is_empty() {
            return Ok(texts.join("\n"));
        }
    }
    Ok(String::new())
}

fn shown(input: Input<'_>, message: &Message<'_>, part: &MessagePart<'_>) -> Result<String, Error> {
    let text = decoded(input, message, part)?.replace("\r\n", "\n");
    let says =
        |name, value: &str| attribute(part, name).is_some_and(|v| v.eq_ignore_ascii_case(value));
    Ok(match part.body {
        PartType::Html(_) => Page::parse(input.file, &text)?.text(),
        _ if says("format", "flowed") => {
            unflowed(&text, if says("delsp", "yes") { "" } else { " " })
        }
        _ => text,
    })
}

fn attribute<'a>(part: &'a MessagePart<'_>, name: &str) -> Option<&'a str> {
    part.content_type()?.attribute(name)
}

pub(super) fn charset(part: &MessagePart<'_>) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(attribute(part, "charset")?.as_bytes())
}

/// A part that names no character set is UTF-8. If it cannot be, the person is asked.
pub(super) fn decoded(
    input: Input<'_>,
    message: &Message<'_>,
    part: &MessagePart<'_>,
) -> Result<String, Error> {
    let text = match &part.body {
        PartType::Text(text) | PartType::Html(text) => &**text,
        _ => "",
    };
    if charset(part).is_some() || !text.contains(char::REPLACEMENT_CHARACTER) {
        return Ok(text.into());
    }
    let raw = message.raw_message.get(part.offset_body as usize..part.offset_end as usize);
    let bytes = raw.and_then(|raw| match part.encoding {
        Transfer::Base64 => base64_decode(raw),
        Transfer::QuotedPrintable => quoted_printable_decode(raw),
        Transfer::None => Some(raw.into()),
    });
    bytes.map_or_else(|| Ok(text.into()), |bytes| markup::text(Input { bytes: &bytes, ..input }))
}

/// RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply.
fn unflowed(text: &str, joint: &str) -> String {
    let (mut whole, mut open) = (String::new(), None);
    for line in text.lines() {
        let words = line.trim_start_matches('>');
        let quotes = &line[..line.len() - words.len()];
        let words = words.strip_prefix(' ').unwrap_or(words);
        if open == Some(quotes) && words != "-- " {
            whole.push_str(joint);
        } else {
            whole.extend(["\n", quotes, if quotes.is_empty() { "" } else { " " }]);
        }
        let flowing = words.strip_suffix(' ').filter(|_| words != "-- ");
        whole.push_str(flowing.unwrap_or(words));
        open = flowing.map(|_| quotes);
    }
    whole
}
