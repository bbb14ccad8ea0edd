//! Workbooks, read and written.

mod fresh;
mod kept;
mod reading;

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use calamine::{Reader, Xlsx};
use tagalong_corpus::{Added, Contents, Kind, Table, TypedRow, Value, Values, Writer};
use zip::write::SimpleFileOptions;

use crate::support::{fixture, read};

type Parts = BTreeMap<String, String>;

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn book(name: &str) -> Vec<u8> {
    std::fs::read(fixture("workbooks").join(name)).unwrap()
}

fn parts(bytes: &[u8]) -> Parts {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut entry, mut text) = (archive.by_index(index).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        (entry.name().unwrap().into_owned(), text)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

fn packed(parts: &Parts, options: SimpleFileOptions) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A Strict workbook with absolute targets, whose one sheet has the given XML inside it.
fn with_sheet(xml: &str) -> Table {
    let main = r#"xmlns:x="http://purl.oclc.org/ooxml/spreadsheetml/main""#;
    let types = "http://purl.oclc.org/ooxml/officeDocument/relationships";
    let related = |kind: &str, target: &str| {
        let one = format!(r#"<Relationship Id="a" Type="{types}/{kind}" Target="/{target}"/>"#);
        format!("<Relationships>{one}</Relationships>")
    };
    let sheets = r#"<x:sheets><x:sheet name="S" sheetId="1" q:id="a"/></x:sheets>"#;
    let parts = [
        ("[Content_Types].xml", "<Types/>".into()),
        ("_rels/.rels", related("officeDocument", "xl/book.xml")),
        ("xl/book.xml", format!(r#"<x:workbook {main} xmlns:q="{types}">{sheets}</x:workbook>"#)),
        ("xl/_rels/book.xml.rels", related("worksheet", SHEET)),
        (SHEET, format!("<x:worksheet {main}>{}</x:worksheet>", prefixed(xml))),
    ];
    let parts = Parts::from(parts.map(|(name, text)| (name.into(), text)));
    read("a.xlsx", packed(&parts, SimpleFileOptions::default()))
}

fn prefixed(xml: &str) -> String {
    xml.replace('<', "<x:").replace("<x:/", "</x:")
}

/// Text cells without an `r`.
fn texts(texts: &[&str]) -> String {
    String::from_iter(texts.iter().map(|t| format!(r#"<c t="inlineStr"><is><t>{t}</t></is></c>"#)))
}

struct Export {
    bytes: Vec<u8>,
    warnings: Vec<String>,
}

impl Export {
    /// Each row as `edit` leaves it, if at all, with the label that it gives and a rank.
    fn of(
        table: &Table,
        contents: Contents,
        mut edit: impl FnMut(&mut TypedRow<'_>) -> Option<String>,
    ) -> Self {
        let added = [("label", Values::Text), ("rank", Values::Whole)]
            .map(|(name, values)| Added { name: name.into(), about: String::new(), values });
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.xlsx");
        let mut writer =
            Writer::create(&path, Contents { added: added.into(), ..contents }).unwrap();
        for mut row in table.typed_rows() {
            let Some(label) = edit(&mut row) else { continue };
            let kinds = row.kinds.into_iter().chain(std::iter::repeat(Kind::Text));
            let own = row.cells.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell, kind));
            let added = [Value::Text(&label), Value::Whole(row.origin.row + 1)];
            writer.row(row.origin, own.chain(added)).unwrap();
        }
        let warnings = writer.finish().unwrap().iter().map(ToString::to_string).collect();
        Self { bytes: std::fs::read(path).unwrap(), warnings }
    }

    fn whole(table: &Table) -> Self {
        Self::of(table, table.contents(), |_| Some("late".into()))
    }

    fn open(&self) -> Xlsx<Cursor<&[u8]>> {
        Xlsx::new(Cursor::new(&*self.bytes)).unwrap()
    }

    /// The first sheet's values, from the first row and column that have any.
    fn lines(&self) -> Vec<String> {
        let range = self.open().worksheet_range_at(0).unwrap().unwrap();
        range
            .rows()
            .map(|row| Vec::from_iter(row.iter().map(|c| c.to_string())).join("|"))
            .collect()
    }

    #[track_caller]
    fn assert_has(&self, part: &str, pieces: &[&str]) {
        let text = &parts(&self.bytes)[part];
        pieces.iter().for_each(|piece| assert!(text.contains(piece), "no {piece} in {text}"));
    }

    #[track_caller]
    fn assert_warns(&self, words: &str) {
        assert!(matches!(&self.warnings[..], [one] if one.contains(words)), "{:?}", self.warnings);
    }
}
