//! A sheet's `row` and `c` elements: where they are, and how new ones are written.

use std::collections::BTreeMap;
use std::io;

use quick_xml::escape::partial_escape;

use super::super::package::{Element, LAST_COLUMN, LAST_ROW, malformed, reference};
use super::super::spool::Cell;

/// A row's `c` elements, by column.
pub(super) type Cells = BTreeMap<u32, Element>;

/// A row or cell without an `r` follows the one before.
#[derive(Default)]
pub(super) struct Numbering {
    next: u32,
}

impl Numbering {
    /// Takes the cells out of the row. It and they all get an `r`, so that others can come between.
    pub fn row(&mut self, row: &mut Element) -> io::Result<(u32, Cells)> {
        let (own, others): (Vec<_>, Vec<_>) =
            row.take_elements().into_iter().partition(|e| e.is("c"));
        row.extend(others);
        let stated = row.number("r").map(|number| number.wrapping_sub(1));
        let number = stated.or_else(|| Some(own.first()?.range("r")?.top)).unwrap_or(self.next);
        if !(self.next..=LAST_ROW).contains(&number) {
            return Err(malformed());
        }
        self.next = number + 1;
        row.set("r", number + 1);

        let (mut cells, mut next) = (Cells::new(), 0);
        for cell in own {
            let (column, cell) = match cell.range("r") {
                Some(place) if place.top == number => (place.left, cell),
                None if next <= LAST_COLUMN => (next, cell.with("r", reference(number, next))),
                _ => return Err(malformed()),
            };
            next = column + 1;
            if cells.insert(column, cell).is_some() {
                return Err(malformed());
            }
        }
        Ok((number, cells))
    }
}

/// With more than a style.
pub(super) fn is_filled(cell: &Element) -> bool {
    cell.elements().any(|child| !child.is("v") || !child.raw_text().is_empty())
}

/// Text goes in the cell itself, which leaves the shared strings as they are.
pub(super) fn element(row: &Element, value: &Cell<'_>) -> Option<Element> {
    let holding = |name: &str, text: String| {
        let mut element = row.kin(name);
        element.set_raw_text(text);
        element
    };
    match value {
        Cell::Blank => None,
        Cell::Number(number) => Some(row.kin("c").holding([holding("v", number.to_string())])),
        Cell::Text(text, _) => {
            let text = partial_escape(xstring(text)).replace('\r', "&#13;");
            let text = row.kin("is").holding([holding("t", text).with("xml:space", "preserve")]);
            Some(row.kin("c").with("t", "inlineStr").holding([text]))
        }
    }
}

/// ST_Xstring: a character that XML forbids is written `_xHHHH_`, and so is an underscore that
/// would be taken for the start of that.
pub(super) fn xstring(text: &str) -> String {
    let is_forbidden =
        |c: char| (c < ' ' && !"\t\n\r".contains(c)) || "\u{FFFE}\u{FFFF}".contains(c);
    let starts_code = |rest: &str| {
        let digits = rest.strip_prefix("_x").and_then(|rest| rest.split_at_checked(4));
        digits.is_some_and(|(digits, after)| {
            digits.bytes().all(|digit| digit.is_ascii_hexdigit())
                && after.starts_with(|c| c == '_' || is_forbidden(c))
        })
    };
    let mut written = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        if is_forbidden(letter) || starts_code(&text[at..]) {
            written += &format!("_x{:04X}_", u32::from(letter));
        } else {
            written.push(letter);
        }
    }
    written
}
