//! The formats of the cells that are identifiers in xls and ods, which calamine does not give.

use std::collections::HashMap;
use std::io::{BufReader, Cursor, Read};
use std::rc::Rc;

use quick_xml::events::Event;

use super::digits;
use super::extent::Extent;

/// By row and column, counted from 0.
pub(super) type Formats = HashMap<(usize, usize), Rc<str>>;

// The record types of [MS-XLS] 2.3.
const FORMULA: u16 = 0x06;
const EOF: u16 = 0x0A;
const BOUND_SHEET: u16 = 0x85;
const MUL_RK: u16 = 0xBD;
const XF: u16 = 0xE0;
const NUMBER: u16 = 0x203;
const RK: u16 = 0x27E;
const FORMAT: u16 = 0x41E;

/// For a file from Excel 97 or later.
pub(super) fn xls(bytes: &[u8], sheet: usize) -> Option<Formats> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
    file.open_stream("Workbook").ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    let (mut codes, mut styles, mut starts) = (HashMap::new(), Vec::new(), Vec::new());
    for (kind, data) in records(&stream) {
        match kind {
            FORMAT => {
                let code = string(data).filter(|code| digits::identifier(1.0, code).is_some());
                codes.insert(word(data, 0)?, code.map(Rc::<str>::from));
            }
            XF => styles.push(word(data, 2)?),
            BOUND_SHEET => starts.push(u32::from_le_bytes(*data.first_chunk()?) as usize),
            _ => {}
        }
    }
    let mut formats = Formats::new();
    for (kind, data) in records(stream.get(*starts.get(sheet)?..)?) {
        let cells = match kind {
            NUMBER | RK | FORMULA => 1,
            MUL_RK => data.len().saturating_sub(6) / 6,
            _ => continue,
        };
        let (row, first) = (word(data, 0)?.into(), usize::from(word(data, 2)?));
        for cell in 0..cells {
            let id = styles.get(usize::from(word(data, 4 + 6 * cell)?));
            let code = id.and_then(|id| codes.get(id)?.clone());
            formats.extend(code.map(|code| ((row, first + cell), code)));
        }
    }
    Some(formats)
}

/// Each one's type and data, up to the end of the workbook's globals or of a sheet's cells.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let kind = word(stream, 0).filter(|&kind| kind != EOF)?;
        let (data, rest) = stream.get(4..)?.split_at_checked(word(stream, 2)?.into())?;
        stream = rest;
        Some((kind, data))
    })
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*data.get(at..)?.first_chunk()?))
}

/// A format's code, which is in UTF-16, or without its high bytes if they are all zero.
fn string(data: &[u8]) -> Option<String> {
    let (is_wide, letters) = (data.get(4)? & 1 == 1, data.get(5..)?);
    let letter = |at: usize| match is_wide {
        true => word(letters, 2 * at),
        false => letters.get(at).map(|&low| low.into()),
    };
    String::from_utf16(&(0..word(data, 2)?.into()).map(letter).collect::<Option<Vec<_>>>()?).ok()
}

/// An ods holds each number's text as it was shown, and the format is worked out from that.
pub(super) fn ods(bytes: &[u8], sheet: usize) -> Option<Formats> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let content = BufReader::new(archive.by_name("content.xml").ok()?);
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let (mut formats, mut extent) = (Formats::new(), Extent::default());
    let (mut value, mut shown) = (None, String::new());
    while extent.sheets <= sheet + 1 {
        buffer.clear();
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) if tag.name().as_ref() == "table:table-cell" => {
                extent.enter(&tag).ok()?;
                let own = tag.try_get_attribute("office:value").ok()?;
                value = own.filter(|_| extent.sheets > sheet).map(|own| own.value.into_owned());
            }
            Event::Start(tag) | Event::Empty(tag) => {
                extent.enter(&tag).ok()?;
                // A comment's paragraphs come before the cell's own.
                if tag.name().as_ref() == "text:p" {
                    shown.clear();
                }
            }
            Event::Text(text) if value.is_some() => shown.push_str(&text),
            Event::End(tag) if tag.name().as_ref() == "table:table-cell" => {
                if let Some(code) = value.take().and_then(|value| code(shown.trim(), &value)) {
                    formats.extend(extent.places().map(|place| (place, code.clone())));
                }
                shown.clear();
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Some(formats)
}

/// If the digits are the value's, with zeros before them or hyphens among them.
fn code(shown: &str, value: &str) -> Option<Rc<str>> {
    let digits = String::from_iter(shown.chars().filter(char::is_ascii_digit));
    let is_marked = digits.len() > value.len() || shown.trim_matches('-').contains('-');
    let is_same = digits.trim_start_matches('0') == value.trim_start_matches('0');
    let symbol = |c: char| if c.is_ascii_digit() { "0".into() } else { format!("\\{c}") };
    (is_marked && is_same && !shown.contains(['.', ',', '%']))
        .then(|| String::from_iter(shown.chars().map(symbol)).into())
}
