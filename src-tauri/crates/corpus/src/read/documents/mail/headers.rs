//! A message's header: whether a file starts with one, and the columns that it gives.

use mail_parser::{Addr, Address, DateTime, HeaderForm, Message, MessageParser, MimeHeaders};

use super::mbox;
use crate::read::Input;
use crate::read::decode::decode;
use crate::{Error, FileKind};

/// People type these at the top of a memo too.
const TYPED: [&str; 5] = ["from", "to", "cc", "subject", "date"];
const MACHINE_MADE: [&str; 7] = [
    "received",
    "return-path",
    "delivered-to",
    "message-id",
    "mime-version",
    "content-type",
    "x-mozilla-status",
];

pub(super) fn field_name(line: &[u8]) -> Option<&[u8]> {
    let length =
        line.iter().take_while(|b| b.is_ascii_alphanumeric() || b"-_.".contains(b)).count();
    (length > 0 && line.get(length) == Some(&b':')).then(|| &line[..length])
}

pub(in crate::read::documents) fn recognise(input: Input<'_>) -> Option<FileKind> {
    let head = input.head().replace("\r\n", "\n").replace('\r', "\n");
    let lines = Vec::from_iter(head.trim_start().lines().take_while(|line| !line.is_empty()));
    let (first, second) = (lines.first()?, lines.get(1).unwrap_or(&""));
    let extension = &*input.extension();
    if extension == "mbox" && first.starts_with("From ") {
        return Some(FileKind::Mailbox);
    }
    let is_mailbox = mbox::starts_message(first.as_bytes(), second.as_bytes());
    let fields =
        lines[usize::from(is_mailbox)..].iter().filter(|line| !line.starts_with([' ', '\t']));
    let fields = Vec::from_iter(fields.map_while(|line| {
        let (name, value) = line.split_at(field_name(line.as_bytes())?.len());
        Some((name.to_ascii_lowercase(), value[1..].trim()))
    }));
    let value = |name: &str| fields.iter().find(|field| field.0 == name).map(|field| field.1);
    let count = |names: &[&str]| names.iter().filter(|name| value(name).is_some()).count();
    let (typed, machine_made) = (count(&TYPED), count(&MACHINE_MADE));

    let is_addressed = value("from").is_some_and(|from| from.contains('@'))
        && value("date").and_then(DateTime::parse_rfc822).is_some_and(|date| date.is_valid());
    let is_mime = match extension {
        _ if is_mailbox => typed + machine_made > 0,
        "eml" | "mbox" | "mht" | "mhtml" => typed + machine_made > 0,
        "txt" | "md" | "csv" | "tsv" => machine_made > 0 && typed + machine_made > 2,
        _ => is_addressed || (machine_made > 0 && typed + machine_made > 1),
    };
    let is_related = value("content-type").is_some_and(|kind| kind.contains("multipart/related"));
    let is_unsent = count(&["to", "cc", "received"]) == 0 && extension != "eml";
    is_mime.then_some(match extension {
        _ if is_mailbox => FileKind::Mailbox,
        "mht" | "mhtml" => FileKind::WebPage,
        _ if is_unsent && (is_related || ["xls", "doc"].contains(&extension)) => FileKind::WebPage,
        _ => FileKind::Mail,
    })
}

pub(super) fn cells(
    input: Input<'_>,
    message: &Message<'_>,
) -> Result<Vec<(&'static str, String)>, Error> {
    let mut cells = fields(message);
    // Older programs write a header's accents as bare bytes, in the character set of the body.
    if cells.iter().any(|(_, text)| text.contains(char::REPLACEMENT_CHARACTER)) {
        let header = message.raw_message.get(..message.root_part().offset_body as usize);
        let charset = message.parts.iter().find_map(super::body::charset).map(|found| found.name());
        let charset = input.options.encoding.as_deref().or(charset);
        let header = decode(input.file, header.unwrap_or_default(), charset)?;
        cells = MessageParser::new().parse_headers(&header).map_or(cells, |again| fields(&again));
    }
    let names = message
        .attachments()
        .filter_map(|part| part.attachment_name().or_else(|| part.message()?.subject()));
    cells.push(("attachments", Vec::from_iter(names).join("; ")));
    let labels = message.header_as("X-Gmail-Labels", HeaderForm::Text);
    cells.extend(labels.first().and_then(|all| Some(("gmail_labels", all.as_text()?.into()))));
    Ok(cells)
}

/// The date is by the sender's clock, as it is written.
fn fields(message: &Message<'_>) -> Vec<(&'static str, String)> {
    let date = message.date().filter(|date| date.is_valid()).map(|date| {
        let DateTime { year, month, day, hour, minute, second, .. } = date;
        format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
    });
    vec![
        ("subject", message.subject().unwrap_or_default().into()),
        ("from", people(message.from())),
        ("to", people(message.all_to())),
        ("cc", people(message.all_cc())),
        ("date", date.unwrap_or_default()),
    ]
}

fn people<'a>(fields: impl IntoIterator<Item = &'a Address<'a>>) -> String {
    let person = |person: &Addr<'_>| match (person.name(), person.address()) {
        (Some(name), Some(address)) if name != address => Some(format!("{name} <{address}>")),
        (name, address) => address.or(name).map(String::from),
    };
    Vec::from_iter(fields.into_iter().flat_map(Address::iter).filter_map(person)).join("; ")
}
