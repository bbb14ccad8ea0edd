//! Finds the table in a sheet's cells.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::cells::Rows;
use crate::read::grid::{Cell, Grid};
use crate::read::header::{self, Header, Record};
use crate::{Error, Layout, columns};

pub(super) fn table(
    file: &str,
    mut rows: Rows,
    header_row: Option<usize>,
) -> Result<(Grid, Layout), Error> {
    let height = rows.last_key_value().map_or(0, |(row, _)| row + 1);
    rows.retain(|_, cells| cells.iter().any(|cell| !cell.text.trim().is_empty()));
    let strays = drop_strays(&mut rows);
    let used = Vec::from_iter(BTreeSet::from_iter(rows.values().flatten().map(|cell| cell.column)));
    for cell in rows.values_mut().flatten() {
        cell.column = used.partition_point(|&column| column < cell.column) as u32;
    }

    let from = header_row.unwrap_or(0).saturating_sub(1);
    let sample =
        rows.range(from..).take(header::SAMPLE).map(|(&row, cells)| record(row, cells, used.len()));
    let sample = Vec::from_iter(sample);
    let Header { row, written, names, body } = Header::find(file, &sample, header_row, false)?;
    let (body, written) = (sample[body].number - 1, written.unwrap_or_default());
    let repeats =
        |cells: &Vec<Cell>| written.len() > 1 && record(0, cells, used.len()).cells == written;
    let last = rows.last_key_value().map_or(height, |(row, _)| row + 1);
    let kept = Vec::from_iter(rows.split_off(&body).into_values().filter(|cells| !repeats(cells)));

    let names = Vec::from_iter(names.iter().map(String::as_str));
    let skipped = last + strays - kept.len() - usize::from(row > 0);
    let layout = Layout { header_row: Some(row), skipped, ..Layout::default() };
    Ok((Grid { columns: columns::distinct(&names), rows: kept }, layout))
}

/// A lone cell below the table and well to its right is a slip or a note, and no row.
fn drop_strays(rows: &mut Rows) -> usize {
    let right = |cells: &Vec<Cell>| cells.iter().map(|cell| cell.column).max().unwrap_or(0);
    let mut strays = 0;
    while let Some((_, last)) = rows.last_key_value().filter(|_| rows.len() > 1 && strays < 20) {
        let edge = rows.values().rev().skip(1).map(right).max().unwrap_or(0);
        if last.len() > 1 || right(last) <= edge + 1 {
            break;
        }
        rows.pop_last();
        strays += 1;
    }
    strays
}

fn record(row: usize, cells: &[Cell], width: usize) -> Record<'_> {
    let mut all = vec![Cow::Borrowed(""); width];
    cells.iter().for_each(|cell| all[cell.column as usize] = Cow::Borrowed(&cell.text));
    Record { number: row + 1, start: 0, cells: all, stray_quote: false }
}
