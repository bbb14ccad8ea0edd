//! What the tests of every format share.

use std::path::{Path, PathBuf};

use tagalong_corpus::{Error, Kind, ReadOptions, Table, TypedRow, Value, Writer};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/files").join(name)
}

pub fn read_as(name: &str, bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Table, Error> {
    Table::from_bytes(Path::new(name), bytes.as_ref(), &options)
}

pub fn read(name: &str, bytes: impl AsRef<[u8]>) -> Table {
    read_as(name, bytes, ReadOptions::default()).unwrap()
}

pub fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read_as(name, bytes, ReadOptions::default()).unwrap_err().to_string()
}

/// The header, then the rows, with `|` between cells.
pub fn lines(table: &Table) -> Vec<String> {
    std::iter::once(table.columns().join("|"))
        .chain(table.rows().map(|row| row.join("|")))
        .collect()
}

pub fn column(table: &Table, name: &str) -> Vec<String> {
    table.rows().map(|row| row[table.column(name).unwrap()].to_string()).collect()
}

/// Writes the table as it is, and returns the writer's warnings.
pub fn export(table: &Table, path: &Path) -> Result<Vec<String>, Error> {
    let mut writer = Writer::create(path, table.contents())?;
    for TypedRow { cells, kinds, origin } in table.typed_rows() {
        let kinds = kinds.into_iter().chain(std::iter::repeat(Kind::Text));
        writer.row(origin, cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell, kind)))?;
    }
    Ok(writer.finish()?.iter().map(ToString::to_string).collect())
}

/// The file as read back, and the writer's warnings.
pub fn rewritten(table: &Table, name: &str) -> Result<(Table, Vec<String>), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let warnings = export(table, &path)?;
    Ok((Table::read(&[path], &ReadOptions::default())?, warnings))
}
