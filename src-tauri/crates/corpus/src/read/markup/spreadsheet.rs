//! Excel's XML Spreadsheet 2003.

use std::collections::HashMap;

use super::sheets::{self, Sheet};
use super::xml::{Element, Node, Xml};
use crate::read::Input;
use crate::read::grid::{Grid, Tally};
use crate::{Error, FileKind, Kind, Layout, limits};

pub(in crate::read) fn is_one(head: &str) -> bool {
    super::root(head, "Workbook").is_some_and(|root| root.contains(":office:spreadsheet"))
}

/// The rows of a sheet or the cells of a row. Each follows the last unless it has an `Index`.
#[derive(Default)]
struct Position {
    at: usize,
    next: usize,
}

impl Position {
    fn advance(&mut self, element: &Element<'_>, span: &str) {
        let index = element.number("Index").unwrap_or(0);
        self.at = self.next.max(index.saturating_sub(1));
        self.next = self.at + 1 + element.number(span).unwrap_or(0);
    }
}

pub(in crate::read) fn read(input: Input<'_>) -> Result<(Grid, Layout), Error> {
    let (file, text) = (input.file, super::text(input)?);
    let mut xml = Xml::new(file, FileKind::XmlSpreadsheet, &text);
    let (mut sheets, mut tally) = (Vec::<Sheet>::new(), Tally::default());
    let (mut row, mut column) = <(Position, Position)>::default();
    let (mut formats, mut style) = (HashMap::new(), None);
    while let Some(node) = xml.next()? {
        let Node::Start(element) = node else { continue };
        match (element.name(), sheets.last_mut()) {
            ("Style", _) => style = element.get("ID"),
            ("NumberFormat", _) => formats.extend(style.take().zip(element.get("Format"))),
            ("Worksheet", _) => {
                let name = element.get("Name").unwrap_or_else(|| (sheets.len() + 1).to_string());
                sheets.push(Sheet { name, ..Sheet::default() });
                row = Position::default();
            }
            ("Visible", Some(sheet)) => sheet.hidden = xml.text()?.contains("Hidden"),
            ("Row", _) => {
                row.advance(&element, "Span");
                column = Position::default();
            }
            ("Cell", _) => {
                column.advance(&element, "MergeAcross");
                style = element.get("StyleID");
            }
            ("Comment", _) => xml.skip()?,
            ("Data", Some(sheet)) => {
                let format = style.as_ref().and_then(|style| formats.get(style));
                let (text, kind) = shown(&element, xml.text()?, format.map_or("", |f| f));
                if !text.is_empty() {
                    limits::COLUMNS.check(file, column.at + 1)?;
                    let cell = tally.keep(file, column.at, text, kind)?;
                    sheet.rows.entry(row.at).or_default().push(cell);
                }
            }
            _ => {}
        }
    }
    sheets::read(input, FileKind::XmlSpreadsheet, sheets)
}

fn shown(data: &Element<'_>, text: String, format: &str) -> (String, Kind) {
    let value = text.trim();
    let typed = match (data.get("Type").as_deref(), value) {
        (Some("Number"), _) => number(value, format).map(|number| (number, Kind::Number)),
        (Some("DateTime"), _) => moment(value).map(|moment| (moment, Kind::Time)),
        (Some("Boolean"), "1") => Some(("TRUE".into(), Kind::Truth)),
        (Some("Boolean"), "0") => Some(("FALSE".into(), Kind::Truth)),
        _ => None,
    };
    typed.unwrap_or((text, Kind::Text))
}

/// A whole number stays as written, since it may be an identifier too long for a float. Excel
/// writes the others with 17 digits, as in 0.10000000000000001.
fn number(written: &str, format: &str) -> Option<String> {
    let number = written.parse::<f64>().ok().filter(|number| number.is_finite())?;
    let digits = if format.bytes().all(|byte| byte == b'0') { format.len().min(30) } else { 0 };
    let is_whole = written.bytes().all(|byte| byte.is_ascii_digit());
    Some(if is_whole { format!("{written:0>digits$}") } else { number.to_string() })
}

/// A time with no date is written on Excel's day zero.
fn moment(written: &str) -> Option<String> {
    let (day, time) = written.split_once('T')?;
    Some(match (day, time.trim_end_matches(".000")) {
        ("1899-12-31" | "1899-12-30", time) => time.into(),
        (day, "00:00:00") => day.into(),
        (day, time) => format!("{day} {time}"),
    })
}
