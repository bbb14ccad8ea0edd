//! Files that are not read: other formats, damaged ones, and those past a limit.

use std::io::{Cursor, Write};

use tagalong_corpus::{ReadOptions, Separator};

use crate::support::*;

fn archive(entry: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(entry, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(b"<a/>").unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn another_kind_of_file_is_refused_by_its_real_name_whatever_it_is_called() {
    let padded = |start: &[u8]| [start, &[0, 1, 2, 0xFE].repeat(100)].concat();
    for (bytes, words) in [
        (padded(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), "a picture (PNG)"),
        (padded(b"\xFF\xD8\xFF\xE0\0\x10JFIF"), "a picture (JPG)"),
        (padded(b"RIFF\x24\0\0\0WAVEfmt "), "a sound recording (WAV)"),
        (padded(b"\x1F\x8B\x08"), "a compressed archive (GZ)"),
        (padded(b"SQLite format 3\0"), "a database"),
        (archive("answers.csv"), "a compressed archive (ZIP)"),
        (archive("ppt/presentation.xml"), "a presentation (PPTX)"),
        (
            b"<?xml version=\"1.0\"?>\n<feed>\n<entry>Late</entry>\n</feed>".into(),
            "XML of an unknown",
        ),
        (b"<?xml version=\"1.0\"?>\n<svg>\n</svg>".into(), "a picture (SVG)"),
        (b"BEGIN:VCARD\nFN:A\nEND:VCARD\n".into(), "in the vCard format"),
        (padded(b"\x07\x07"), "not a kind of file"),
    ] {
        for name in ["a", "a.csv", "a.txt"] {
            let said = refusal(name, &bytes);
            assert!(said.contains(words), "{name}: {said}");
        }
    }
    assert!(refusal("a.dta", padded(b"<stata_dta>")).contains("in the Stata format"));
    assert!(refusal("~$a.xlsx", padded(b"\x05owner")).contains("lock file"));
    assert!(refusal("a.xlsx", [0; 500]).contains("damaged"));
    // Any byte is a character in this encoding.
    let options = ReadOptions { encoding: Some("windows-1252".into()), ..ReadOptions::default() };
    assert!(read_as("a.csv", padded(b"\x07\x07"), options).is_err());
}

#[test]
fn text_that_starts_like_another_format_is_still_text() {
    for start in ["BMI", "MZ", "ID3", "PAR1", "GIF89a", "<b>", "From", "@id", "%"] {
        let table = read("a.csv", format!("{start},comment\n1,Late\n2,Kind\n"));
        assert_eq!(column(&table, "comment"), ["Late", "Kind"], "{start}");
    }
    let by_line = ReadOptions { separator: Some(Separator::Line), ..ReadOptions::default() };
    assert_eq!(
        read_as("a.txt", "<?xml is how it starts\nand so on", by_line).unwrap().row_count(),
        2
    );
}

#[test]
fn a_file_that_is_cut_short_is_called_what_it_was_meant_to_be() {
    for (name, kind) in [
        ("answers.xlsx", "a workbook"),
        ("answers.xls", "a workbook"),
        ("answers.ods", "a workbook"),
        ("letters/complaint/b.docx", "a Word file"),
        ("letters/praise/c.pdf", "a PDF file"),
    ] {
        let bytes = std::fs::read(fixture(name)).unwrap();
        let words = refusal(name, &bytes[..bytes.len() / 3]);
        assert!(
            words.contains(&format!("is damaged or incomplete, and cannot be read as {kind}. Get")),
            "{words}"
        );
    }
    assert!(refusal("a.json", r#"[{"a": "b"#).contains("JSON: it stops before its end."));
}

#[test]
fn a_file_past_a_limit_is_refused_by_name() {
    assert!(refusal("a.csv", format!("a{}\nb\n", ",a".repeat(20_000))).contains("16,384 columns"));
    assert!(refusal("a.txt", "a".repeat(10_000_001)).contains("10 MB in one cell"));
    assert!(
        refusal("a.jsonl", format!("{}1{}", "{\"a\":".repeat(5000), "}".repeat(5000)))
            .contains("nesting")
    );
    let lists = |depth| format!("[{{\"a\": {}{}}}]", "[".repeat(depth), "]".repeat(depth));
    assert!(refusal("a.json", lists(31)).contains("nesting"));
    assert_eq!(read("a.json", lists(30)).row_count(), 1);
    assert!(
        refusal("a.json", format!(r#"[{{"{}": {{"a": 1}}}}]"#, "k".repeat(2001)))
            .contains("2,000 bytes")
    );
    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    (0..201).for_each(|_| bomb.write_all(&[b' '; 1_000_000]).unwrap());
    assert!(refusal("a.docx", bomb.finish().unwrap().into_inner()).contains("200 MB"));
}

#[test]
fn an_ods_that_would_unfold_to_gigabytes_is_refused_first() {
    let ods = |rows: u32, columns: u32, text: &str| {
        let mut book = zip::ZipWriter::new(Cursor::new(Vec::new()));
        book.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
        write!(book, r#"<table:table><table:table-row table:number-rows-repeated="{rows}">"#)
            .unwrap();
        write!(book, r#"<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">"#).unwrap();
        write!(book, "{text}</table:table-cell></table:table-row></table:table>").unwrap();
        refusal("a.ods", book.finish().unwrap().into_inner())
    };
    assert!(ods(95_000, 1020, "x").contains("row 95000 and column 1020"));
    assert!(ods(1_000_000, 2, &"x".repeat(1000)).contains("1 GB once unpacked"));
}

#[test]
fn a_stray_null_character_does_not_turn_another_format_into_a_table_of_junk() {
    for (name, text) in [
        ("a.ris", "TY  - JOUR\nTI  - Frogs in ponds\0\nER  - \n"),
        ("a.bib", "@article{frogs,\n  title = {Frogs in ponds\0}\n}\n"),
        ("a.html", "<html><body><p>Frogs in ponds\0</p></body></html>"),
    ] {
        let clean = read(name, text.replace('\0', ""));
        let found = lines(&read(name, text)).join("\n").replace('\0', "");
        assert_eq!(found, lines(&clean).join("\n"));
    }
}
