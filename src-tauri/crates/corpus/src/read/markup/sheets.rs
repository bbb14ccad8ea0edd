//! Chooses among a file's tables, as among a workbook's sheets.

use std::collections::BTreeMap;

use tagalong_messages::message;

use crate::read::grid::{Cell, Grid};
use crate::read::{Input, workbook};
use crate::{Error, FileKind, Layout, columns, limits};

#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    pub hidden: bool,
    /// By row, counted from 0.
    pub rows: BTreeMap<usize, Vec<Cell>>,
}

pub(super) fn read(
    Input { file, options, .. }: Input<'_>,
    format: FileKind,
    mut sheets: Vec<Sheet>,
) -> Result<(Grid, Layout), Error> {
    let names = columns::distinct(&Vec::from_iter(sheets.iter().map(|sheet| &*sheet.name)));
    let worth = |&index: &usize| {
        let Sheet { rows, hidden, .. } = &sheets[index];
        let bytes: usize = rows.values().flatten().map(|cell| cell.text.len()).sum();
        (rows.len() > 1 && !hidden, rows.len() > 1, bytes)
    };
    let chosen = match &options.sheet {
        Some(name) => {
            columns::position(&names, name).ok_or_else(|| Error::no_sheet(file, name, &names))?
        }
        None => (0..sheets.len())
            .rev()
            .max_by_key(worth)
            .ok_or_else(|| Error::no_documents(file, message!("file-has-no-sheet")))?,
    };
    let rows = sheets.swap_remove(chosen).rows;
    limits::ROWS.check(file, rows.len())?;
    let (grid, layout) = workbook::sheet::table(file, rows, options.header_row)?;
    let sheet = Some(names[chosen].clone());
    Ok((grid, Layout { format, has_encoding: true, sheet, sheets: names, ..layout }))
}
