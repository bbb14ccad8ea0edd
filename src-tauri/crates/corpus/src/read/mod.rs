//! Tells a file's format, by its first bytes before its name, and hands it to that format's reader.

mod bibliography;
mod decode;
mod delimited;
mod documents;
mod grid;
mod guard;
mod header;
mod json;
mod paragraphs;
mod seen;
mod workbook;

use std::borrow::Cow;
use std::path::Path;

use tagalong_messages::{Message, message};

pub use decode::encodings;
pub(crate) use seen::Seen;

use crate::{Error, Kind, Layout, ReadOptions, Separator, limits};
use delimited::Delimited;
use grid::{Grid, Records};

/// A cell for each of the table's columns.
pub type Row<'a> = Vec<Cow<'a, str>>;

#[derive(Debug)]
pub(crate) enum Content {
    /// Parsed afresh each time, so that its cells are never all in memory.
    Delimited(Delimited),
    Grid(Grid),
}

/// A row's cells, each with its column.
type Cells<'a> = Vec<(usize, Cow<'a, str>, Kind)>;

impl Content {
    pub fn columns(&self) -> &[String] {
        match self {
            Self::Delimited(file) => &file.columns,
            Self::Grid(grid) => &grid.columns,
        }
    }

    pub fn row_count(&self) -> usize {
        match self {
            Self::Delimited(file) => file.rows,
            Self::Grid(grid) => grid.rows.len(),
        }
    }

    pub fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        match self {
            Self::Delimited(file) => Box::new(file.rows().map(|row| {
                row.into_iter()
                    .enumerate()
                    .map(|(column, cell)| (column, cell, Kind::Text))
                    .collect()
            })),
            Self::Grid(grid) => Box::new(grid.rows.iter().map(|row| {
                row.iter()
                    .map(|cell| (cell.column as usize, Cow::from(&*cell.text), cell.kind))
                    .collect()
            })),
        }
    }
}

pub(crate) fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn load(path: &Path, name: &str) -> Result<Vec<u8>, Error> {
    let unreadable = |error| Error::unreadable(name, error);
    let about = path.metadata().map_err(unreadable)?;
    limits::FILE.check(name, about.len().try_into().unwrap_or(usize::MAX))?;
    // A pipe has no length, and may have no end.
    let mut bytes = Vec::with_capacity(about.len() as usize);
    let file = std::fs::File::open(path).map_err(unreadable)?;
    std::io::copy(&mut std::io::Read::take(file, limits::FILE.most as u64 + 1), &mut bytes)
        .map_err(unreadable)?;
    limits::FILE.check(name, bytes.len()).map(|()| bytes)
}

/// Has no rows only if they have all been `seen`, which its layout then says.
pub(crate) fn path(
    path: &Path,
    options: &ReadOptions,
    seen: &mut Seen,
) -> Result<(Content, Layout), Error> {
    let file = &name(path);
    let read = seen.once(path, file, |seen| {
        if path.is_dir() {
            let (grid, layout) = documents::folder(path, options, seen)?;
            return Ok((Content::Grid(grid), layout));
        }
        bytes(path, load(path, &path.display().to_string())?, options)
    });
    match read {
        Err(repeat @ Error::FileRepeated { .. }) => {
            let layout = Layout { left_out: vec![Message::of(&repeat)], ..Layout::default() };
            Ok((Content::Grid(Records::new(file).finish()), layout))
        }
        read => read,
    }
}

pub(crate) fn bytes(
    path: &Path,
    bytes: Vec<u8>,
    options: &ReadOptions,
) -> Result<(Content, Layout), Error> {
    let (file, extension) = (&name(path), &*extension(path));
    if documents::is_one(&bytes) {
        return checked(file, documents::single(file, bytes)?);
    } else if workbook::is_one(&bytes) {
        return checked(file, workbook::read(file, bytes, options)?);
    } else if bytes.starts_with(b"SQLite format") {
        return Err(Error::UnsupportedFile {
            file: file.into(),
            kind: message!("file-is-database"),
        });
    }

    let text = decode::decode(file, &bytes, options.encoding.as_deref())?;
    drop(bytes);
    let plain = ["txt", "md"].contains(&extension);
    let grid = match options.separator {
        None if json::is_one(extension, &text) => json::read(file, &text, extension, options)?,
        None if bibliography::is_one(extension, &text) => bibliography::read(file, &text)?,
        None if plain && paragraphs::are_wrapped(&text) => paragraphs::read(file, &text)?,
        Some(Separator::Paragraph) => paragraphs::read(file, &text)?,
        _ => {
            let (table, layout) = Delimited::read(file, text, plain, options)?;
            return Ok((Content::Delimited(table), layout));
        }
    };
    checked(file, grid).map(|(content, layout)| (content, Layout { has_encoding: true, ..layout }))
}

fn checked(file: &str, (grid, layout): (Grid, Layout)) -> Result<(Content, Layout), Error> {
    if grid.rows.is_empty() || grid.columns.is_empty() {
        return Err(Error::no_documents(file, message!("file-is-empty")));
    }
    Ok((Content::Grid(grid), layout))
}
