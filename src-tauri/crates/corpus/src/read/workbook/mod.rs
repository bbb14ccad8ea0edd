//! Excel and OpenDocument workbooks.

mod cells;
mod extent;
mod sheet;

use std::io::Cursor;
use std::time::Duration;

use calamine::{Reader, SheetType, SheetVisible, Sheets};
use tagalong_messages::message;

use super::grid::Grid;
use super::guard;
use crate::{Error, FileKind, Layout, ReadOptions, columns, limits};

const PATIENCE: Duration = Duration::from_secs(300);
/// Sheets are compared by their text in this many cells.
const SAMPLE: usize = 200_000;

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0])
}

pub(super) fn read(
    file: &str,
    bytes: Vec<u8>,
    options: &ReadOptions,
) -> Result<(Grid, Layout), Error> {
    let options = options.clone();
    guard::apart(file, PATIENCE, move |file| {
        guard::check_unpacked(file, &bytes, limits::UNPACKED)?;
        let mut book = open(file, &bytes)?;
        let sheets = Vec::from_iter(
            book.sheets_metadata().iter().filter(|s| s.typ == SheetType::WorkSheet).cloned(),
        );
        let names = Vec::from_iter(sheets.iter().map(|sheet| sheet.name.clone()));
        let chosen = match &options.sheet {
            Some(name) => columns::position(&names, name)
                .ok_or_else(|| Error::no_sheet(file, name, &names))?,
            None if names.len() == 1 => 0,
            // The first sheet is often a cover or a code book, so the one with most text is taken.
            None => {
                let mut worth = |index: usize| {
                    let rows =
                        cells::rows(file, &mut book, &names[index], SAMPLE).unwrap_or_default();
                    let bytes: usize = rows.values().flatten().map(|cell| cell.text.len()).sum();
                    (
                        rows.len() > 1 && sheets[index].visible == SheetVisible::Visible,
                        rows.len() > 1,
                        bytes,
                    )
                };
                let best = (0..names.len()).rev().max_by_key(|&index| worth(index));
                best.ok_or_else(|| Error::no_documents(file, message!("file-has-no-sheet")))?
            }
        };
        let rows = cells::rows(file, &mut book, &names[chosen], usize::MAX)?;
        let (grid, layout) = sheet::table(file, rows, options.header_row)?;
        Ok((
            grid,
            Layout {
                format: FileKind::Workbook,
                sheet: Some(names[chosen].clone()),
                sheets: names,
                ..layout
            },
        ))
    })
}

/// Each format is named, because calamine's own detection hides why a file does not open.
fn open<'a>(file: &str, bytes: &'a [u8]) -> Result<Book<'a>, Error> {
    let (has, data) = (|entry| guard::archive_has(bytes, entry), Cursor::new(bytes));
    let opened = if has("content.xml") {
        extent::check(file, bytes)?;
        calamine::Ods::new(data).map(Sheets::Ods).map_err(calamine::Error::from)
    } else if has("xl/workbook.bin") {
        calamine::Xlsb::new(data).map(Sheets::Xlsb).map_err(Into::into)
    } else {
        // An xlsx with a password is in the old format's container.
        match calamine::Xlsx::new(data.clone()) {
            Err(calamine::XlsxError::Password) => Err(calamine::XlsxError::Password.into()),
            Err(_) if !bytes.starts_with(b"PK") => {
                calamine::Xls::new(data).map(Sheets::Xls).map_err(Into::into)
            }
            opened => opened.map(Sheets::Xlsx).map_err(Into::into),
        }
    };
    opened.map_err(|error| match error {
        calamine::Error::Xlsx(calamine::XlsxError::Password)
        | calamine::Error::Xlsb(calamine::XlsbError::Password)
        | calamine::Error::Xls(calamine::XlsError::Password)
        | calamine::Error::Ods(calamine::OdsError::Password) => {
            Error::FileNeedsPassword { file: file.into() }
        }
        _ => Error::broken(file),
    })
}
