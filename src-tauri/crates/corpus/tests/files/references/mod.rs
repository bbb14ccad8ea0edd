//! References, read and written.

mod bibtex;
mod duplicates;
mod formats;
mod ris;
mod round_trips;
mod tables;

use tagalong_corpus::{Added, Table, Value, Values, Writer};

/// The table as RIS, with the same added columns in every row.
fn as_ris(table: &Table, added: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut contents) = (folder.path().join("out.ris"), table.contents());
    let column =
        |name: &str| Added { name: name.into(), about: String::new(), values: Values::Text };
    contents.added = added.iter().map(|(name, _)| column(name)).collect();
    let mut writer = Writer::create(&path, contents).unwrap();
    for row in table.typed_rows() {
        let cells = row.cells.iter().map(|cell| &**cell).chain(added.iter().map(|it| it.1));
        writer.row(row.origin, cells.map(Value::Text)).unwrap();
    }
    writer.finish().unwrap();
    std::fs::read_to_string(path).unwrap()
}

/// The values of one tag, in all the records.
fn values<'a>(ris: &'a str, tag: &str) -> Vec<&'a str> {
    ris.lines().filter_map(|line| line.strip_prefix(tag)?.strip_prefix("  - ")).collect()
}
