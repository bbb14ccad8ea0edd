//! Excel and OpenDocument workbooks.

mod cells;
mod digits;
mod extent;
mod formats;
pub(super) mod sheet;
mod shown;

use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Sheets};
use tagalong_messages::message;

pub(crate) use shown::shown;

use super::grid::Grid;
use super::{Input, archive};
use crate::{Error, FileKind, Layout, Original, Placement, columns, limits};
use formats::Formats;

/// Sheets are compared by their text in this many cells.
const SAMPLE: usize = 200_000;

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) fn is_one(bytes: &[u8]) -> bool {
    is_archive(bytes) || bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0])
}

/// A web page's script may have sent a byte-order mark or blank lines ahead of the download.
fn is_archive(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    bytes.trim_ascii_start().starts_with(b"PK\x03\x04")
}

pub(super) fn read(Input { file, bytes, options }: Input<'_>) -> Result<(Grid, Layout), Error> {
    archive::check_unpacked(file, bytes, limits::UNPACKED)?;
    let repacked = is_archive(bytes).then(|| archive::repacked(bytes));
    let repacked = repacked.transpose().map_err(|_| Error::broken(file))?;
    let bytes = repacked.as_deref().unwrap_or(bytes);
    let mut book = open(file, bytes)?;
    let sheets = Vec::from_iter(
        book.sheets_metadata().iter().filter(|s| s.typ == SheetType::WorkSheet).cloned(),
    );
    let names = Vec::from_iter(sheets.iter().map(|sheet| sheet.name.clone()));
    let chosen = match &options.sheet {
        Some(name) => {
            columns::position(&names, name).ok_or_else(|| Error::no_sheet(file, name, &names))?
        }
        None if names.len() == 1 => 0,
        // The first sheet is often a cover or a code book, so the one with most text is taken.
        None => {
            let mut worth = Vec::new();
            for sheet in &sheets {
                let is_visible = sheet.visible == SheetVisible::Visible;
                // A damaged sheet may be the table, and another must not pass for it.
                let rows = match cells::rows(file, &mut book, &sheet.name, &Formats::new(), SAMPLE)
                {
                    Err(_) if !is_visible => Default::default(),
                    rows => rows?,
                };
                let bytes: usize = rows.values().flatten().map(|cell| cell.text.len()).sum();
                worth.push((rows.len() > 1 && is_visible, rows.len() > 1, bytes));
            }
            let best = (0..names.len()).rev().max_by_key(|&index| worth[index]);
            best.ok_or_else(|| Error::no_documents(file, message!("file-has-no-sheet")))?
        }
    };
    let formats = formats(&book, bytes, &names[chosen]).unwrap_or_default();
    let rows = cells::rows(file, &mut book, &names[chosen], &formats, usize::MAX)?;
    let (sheet, is_xlsx) = (names[chosen].clone(), matches!(book, Sheets::Xlsx(_)));
    drop(book);
    let (grid, layout) = match repacked.filter(|_| is_xlsx) {
        Some(bytes) => {
            let (grid, layout, placement) = sheet::placed(file, rows, options.header_row)?;
            let placement = Placement { sheet: sheet.clone(), ..placement };
            (Grid { original: Some(Original { placement, bytes }), ..grid }, layout)
        }
        None => sheet::table(file, rows, options.header_row)?,
    };
    Ok((grid, Layout { format: FileKind::Workbook, sheet: Some(sheet), sheets: names, ..layout }))
}

fn formats(book: &Book<'_>, bytes: &[u8], sheet: &str) -> Option<Formats> {
    let index = book.sheets_metadata().iter().position(|own| own.name == sheet)?;
    match book {
        Sheets::Xls(_) => formats::xls(bytes, index),
        Sheets::Ods(_) => formats::ods(bytes, index),
        Sheets::Xlsx(_) | Sheets::Xlsb(_) => None,
    }
}

/// Each format is named, because calamine's own detection hides why a file does not open.
fn open<'a>(file: &str, bytes: &'a [u8]) -> Result<Book<'a>, Error> {
    let (has, data) = (|entry| archive::archive_has(bytes, entry), Cursor::new(bytes));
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
