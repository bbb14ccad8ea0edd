//! Copies the table's sheet, and puts in the new cells and their widths on the way.

use std::io::{self, Write};

use super::super::package::{Element, Piece, Range, malformed, reference};
use super::super::spool::{Cell, Rows};
use super::super::width;
use super::Plan;
use super::cells::{self, Cells, Numbering};
use super::site::Site;
use crate::Kind;

pub(super) fn write(
    plan: &mut Plan<'_>,
    rows: &mut impl Rows,
    out: &mut impl Write,
) -> io::Result<()> {
    let Plan { package, sheet, site, .. } = plan;
    let (mut columns, mut numbering) = (package.columns(sheet)?, Numbering::default());
    let mut places = site.placement.rows.iter().peekable();
    // The row for the names may be one that the sheet does not have.
    let mut names = Some(site.names);
    let mut root = None;
    for piece in package.pieces(&sheet.part)? {
        match piece? {
            Piece::Open(element) => {
                match &root {
                    Some(root) => widths(site, root, std::mem::take(&mut columns), out)?,
                    None => root = Some(element.clone()),
                }
                element.open(out)?;
            }
            Piece::Whole(mut row) if row.is("row") => {
                let (number, mut cells) = numbering.row(&mut row)?;
                if names.take_if(|names| *names < number).is_some() {
                    write_names(site, row.kin("row"), Cells::new(), out)?;
                }
                if names.take_if(|names| *names == number).is_some() {
                    write_names(site, row, cells, out)?;
                    continue;
                } else if places.next_if_eq(&&number).is_some() {
                    let values = rows.next().ok_or_else(malformed)??.cells;
                    let added = values.iter().skip(site.placement.columns.len());
                    for (value, column) in added.zip(site.range.left..=site.range.right) {
                        let cell = cells::element(&row, value);
                        cells
                            .extend(cell.map(|c| (column, c.with("r", reference(number, column)))));
                    }
                }
                write_row(row, cells, out)?;
            }
            Piece::Whole(list) if list.is("cols") => {}
            Piece::Whole(mut element) => {
                match element.range("ref") {
                    Some(used) if element.is("dimension") => {
                        element.set("ref", hull(used, site.range))
                    }
                    Some(filter) if element.is("autoFilter") => {
                        element.set("ref", site.widened(filter).unwrap_or(filter))
                    }
                    _ => {}
                }
                element.write(out)?;
            }
            Piece::Close(element) => {
                if names.take().is_some() {
                    write_names(site, element.kin("row"), Cells::new(), out)?;
                }
                element.close(out)?;
            }
        }
    }
    places.next().map_or(Ok(()), |_| Err(malformed()))
}

fn write_names(
    site: &Site<'_>,
    row: Element,
    mut cells: Cells,
    out: &mut impl Write,
) -> io::Result<()> {
    let neighbour = cells.range(..site.range.left).rfind(|(_, cell)| cells::is_filled(cell));
    let style = site.placement.header.and(neighbour).and_then(|(_, cell)| cell.number("s"));
    for (added, column) in site.added.iter().zip(site.range.left..) {
        let name = cells::element(&row, &Cell::Text(added.name.as_str().into(), Kind::Text));
        let name = name.map(|cell| cell.with("r", reference(site.names, column)));
        cells.extend(name.map(|cell| (column, cell.with("s", style.unwrap_or(0)))));
    }
    write_row(row.with("r", site.names + 1), cells, out)
}

fn write_row(mut row: Element, cells: Cells, out: &mut impl Write) -> io::Result<()> {
    // Only a hint, and no longer true.
    row.unset("spans");
    let others = row.take_elements();
    row.holding(cells.into_values().chain(others)).write(out)
}

/// The new columns are cut out of any `col` that covers them, which may hide or format them.
fn widths(
    site: &Site<'_>,
    root: &Element,
    own: Vec<(u32, u32, Element)>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (left, after) = (site.range.left, site.range.right + 1);
    let new = site.added.iter().zip(left..).map(|(added, column)| {
        (column, column, root.kin("col").with("width", width(added)).with("customWidth", 1))
    });
    let cut = own.into_iter().flat_map(|(min, max, col)| {
        [(min, max.min(left - 1), col.clone()), (min.max(after), max, col)]
    });
    let mut all = Vec::from_iter(cut.filter(|(min, max, _)| min <= max).chain(new));
    all.sort_by_key(|&(min, ..)| min);
    if all.is_empty() {
        return Ok(());
    }
    let all = all.into_iter().map(|(min, max, col)| col.with("min", min + 1).with("max", max + 1));
    root.kin("cols").holding(all).write(out)
}

fn hull(used: Range, new: Range) -> Range {
    let (top, bottom) = (used.top.min(new.top), used.bottom.max(new.bottom));
    Range { top, bottom, left: used.left.min(new.left), right: used.right.max(new.right) }
}
