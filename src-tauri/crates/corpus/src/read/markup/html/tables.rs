//! Tells tables of data from those that lay a page out, and puts their cells in rows and columns.

use std::collections::BTreeMap;
use std::ops::Range;

use scraper::ElementRef;

use super::outline::Outline;
use crate::read::grid::{Cell, Tally};
use crate::read::markup::sheets::Sheet;
use crate::{Error, Kind, limits};

/// Each range is of the outline's text.
#[derive(Default)]
pub(super) struct Table {
    pub text: Range<usize>,
    pub caption: Range<usize>,
    pub rows: Vec<Vec<Slot>>,
    pub outer: Option<usize>,
    /// The page says so itself.
    pub is_layout: bool,
}

pub(super) struct Slot {
    text: Range<usize>,
    columns: u16,
    rows: u16,
    is_heading: bool,
}

impl Slot {
    pub fn new(cell: ElementRef<'_>, text: Range<usize>) -> Self {
        let span = |name| cell.attr(name).and_then(|n| n.trim().parse().ok()).unwrap_or(1).max(1);
        let is_heading = cell.value().name() == "th";
        Self { text, columns: span("colspan"), rows: span("rowspan"), is_heading }
    }
}

impl Table {
    /// It has a row of headings, or else rows of several cells. A layout has few such rows, and
    /// most of its text in one cell.
    pub fn holds_data(&self) -> bool {
        let is_header = |row: &Vec<Slot>| !row.is_empty() && row.iter().all(|slot| slot.is_heading);
        let is_full =
            |row: &&Vec<Slot>| row.iter().filter(|slot| !slot.text.is_empty()).count() > 1;
        let full = self.rows.iter().filter(is_full).count();
        let is_even =
            full > 5 || self.rows.iter().flatten().all(|slot| !self.is_mostly(slot.text.len()));
        let has_header = self.rows.iter().rev().skip(1).any(is_header);
        !self.is_layout && (has_header || (full > 2 && 2 * full > self.rows.len() && is_even))
    }

    fn is_mostly(&self, bytes: usize) -> bool {
        2 * bytes > self.text.len()
    }
}

/// The tables that are more than a frame around others. One inside them is just a cell's text.
pub(super) fn innermost(outline: &Outline) -> Vec<&Table> {
    let tables = &outline.tables;
    let (mut nested, mut wraps_data) = (vec![0; tables.len()], vec![false; tables.len()]);
    for (index, table) in tables.iter().enumerate().rev() {
        let Some(outer) = table.outer else { continue };
        nested[outer] += table.text.len();
        wraps_data[outer] |=
            tables[outer].is_mostly(table.text.len()) && (wraps_data[index] || table.holds_data());
    }
    let mut found = Vec::<&Table>::new();
    for (index, table) in tables.iter().enumerate() {
        let is_frame = wraps_data[index] || (table.is_mostly(nested[index]) && !table.holds_data());
        let is_in_cell = found.last().is_some_and(|last| table.text.start < last.text.end);
        if !is_frame && !is_in_cell {
            found.push(table);
        }
    }
    found
}

/// A table that starts with the same row as the one before is its next page, and joins it.
pub(super) fn sheets(
    file: &str,
    outlines: impl Iterator<Item = Outline>,
) -> Result<Vec<Sheet>, Error> {
    let (mut sheets, mut tally) = (Vec::<Sheet>::new(), Tally::default());
    for outline in outlines {
        for table in innermost(&outline) {
            let rows = cells(file, &outline.text, table, &mut tally)?;
            let caption = outline.text.get(table.caption.clone()).unwrap_or_default();
            let caption = caption.trim().lines().next();
            match sheets.last_mut() {
                _ if rows.is_empty() => {}
                Some(last)
                    if caption.is_none_or(|caption| caption == last.name)
                        && first_row(&rows).len() > 1
                        && first_row(&rows) == first_row(&last.rows) =>
                {
                    let below = last.rows.last_key_value().map_or(0, |(row, _)| row + 1);
                    last.rows.extend(rows.into_iter().map(|(row, cells)| (below + row, cells)));
                }
                _ => {
                    let name = caption.map_or(format!("table {}", sheets.len() + 1), Into::into);
                    sheets.push(Sheet { name, rows, hidden: false });
                }
            }
        }
    }
    Ok(sheets)
}

fn first_row(rows: &BTreeMap<usize, Vec<Cell>>) -> Vec<&str> {
    rows.values().take(1).flatten().map(|cell| &*cell.text).collect()
}

/// A cell that spans columns is in the first of them. A value that spans rows is in them all.
fn cells(
    file: &str,
    text: &str,
    table: &Table,
    tally: &mut Tally,
) -> Result<BTreeMap<usize, Vec<Cell>>, Error> {
    let (mut rows, mut placed) = (BTreeMap::<_, Vec<_>>::new(), 0);
    // By column, the cells that reach this row, each with the row in which it starts.
    let mut reaching = BTreeMap::<usize, (usize, &Slot)>::new();
    for (row, slots) in table.rows.iter().enumerate() {
        reaching.retain(|_, (first, slot)| row < *first + usize::from(slot.rows));
        let mut column = 0;
        for slot in slots {
            while let Some((_, taken)) = reaching.get(&column) {
                column += usize::from(taken.columns);
            }
            limits::COLUMNS.check(file, column + 1)?;
            reaching.insert(column, (row, slot));
        }
        placed += reaching.len();
        limits::CELLS.check(file, placed)?;
        for (&column, &(first, slot)) in &reaching {
            let text = text.get(slot.text.clone()).unwrap_or_default().trim();
            // The formula ="007" is how a web system keeps Excel from dropping zeros.
            let quoted = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
            let text = quoted.filter(|quoted| !quoted.contains('"')).unwrap_or(text);
            if !text.is_empty() && (first == row || !slot.is_heading) {
                rows.entry(row).or_default().push(tally.keep(
                    file,
                    column,
                    text.into(),
                    Kind::Text,
                )?);
            }
        }
    }
    Ok(rows)
}
