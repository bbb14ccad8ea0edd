//! Documents, mail and web pages.

mod mail;
mod odt;
mod pdf;
mod rtf;
mod tables;
mod web;
mod word;

use std::io::{Cursor, Write};

use tagalong_corpus::{FileKind, ReadOptions};

use crate::support::*;

fn saved(name: &str) -> Vec<u8> {
    std::fs::read(fixture("documents").join(name)).unwrap()
}

fn text(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let table = read(name, bytes);
    assert_eq!(table.row_count(), 1);
    column(&table, "text").remove(0)
}

fn kind(name: &str, bytes: impl AsRef<[u8]>) -> Option<FileKind> {
    Some(read_as(name, bytes, ReadOptions::default()).ok()?.parts()[0].layout.format)
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_letter_reads_the_same_in_each_format_that_libreoffice_saves_it_in() {
    let expected = "About my order\nIt took 3-5 days to come.\nBox 7\nCafé\t€5\nСпасибо, 谢谢 😀\n\
        A   gap of 10³ metres\n12\n34\nYours\nNot counting Sunday.";
    for name in ["letter.docx", "letter.odt", "letter.fodt", "letter.rtf"] {
        for called in [name, "LETTER.DOC", "letter"] {
            assert_eq!(read(called, saved(name)).columns(), ["file", "folder", "text"]);
            let found = text(called, saved(name)).replace('\u{2011}', "-").replace("\n\t", "\n");
            assert_eq!(found, expected, "{name}");
        }
    }
}

#[test]
fn a_text_format_reads_the_same_however_an_editor_saved_it() {
    for name in [
        "letter.rtf",
        "letter.fodt",
        "message.eml",
        "inbox.mbox",
        "page.mht",
        "page.xls",
        "spreadsheet.xml",
    ] {
        let clean = String::from_utf8(saved(name)).unwrap().replace("\r\n", "\n");
        let marked = format!("\u{FEFF}{}\r\n\r\n", clean.replace('\n', "\r\n"));
        for bytes in [
            Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)),
            marked.into(),
            format!("\n{clean}").into(),
            clean.replace('\n', "\r").into(),
        ] {
            assert_eq!(lines(&read(name, bytes)), lines(&read(name, &clean)), "{name}");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_is_called_damaged_whatever_its_name() {
    for (name, called, kind) in [
        ("letter.docx", "a", "a Word file"),
        ("letter.odt", "a", "an OpenDocument text"),
        ("letter.fodt", "a", "an OpenDocument text"),
        ("letter.rtf", "a.doc", "an RTF document"),
        ("restricted-aes.pdf", "a", "a PDF file"),
        ("message.eml", "a", "an e-mail"),
        ("page.mht", "a.mht", "a web page"),
        ("page.xls", "a.xls", "a web page"),
        ("spreadsheet.xml", "a.xls", "an XML spreadsheet"),
    ] {
        let bytes = saved(name);
        for tenths in 5..10 {
            let words = refusal(called, &bytes[..bytes.len() * tenths / 10]);
            assert!(words.contains(&format!("cannot be read as {kind}")), "{words}");
        }
    }
}

#[test]
fn other_files_are_not_taken_for_documents() {
    let slides = zipped(&[("mimetype", "application/vnd.oasis.opendocument.presentation")]);
    assert!(!refusal("a.odp", slides).contains("OpenDocument text"));
    for (name, text) in [
        ("a.csv", "From,Subject\nAnn,Late\n"),
        ("a.txt", "From: ann@example.org\nTo: bob@example.org\nSubject: Late\n\nIt was late\n"),
        ("a", "Subject: maths\nSubject: art\n"),
        ("a.txt", "From 9:30 in 2025 we waited\nNote: nobody came\n"),
        ("a.csv", "<html><p>Buy now</p></html>,spam\n<html><p>Hello</p></html>,ham\n"),
        ("a.txt", "<html>Buy now</html>\n<html>Hello</html>\n"),
        ("a.txt", "<table> is the tag that I forget\nand so is <tr>\n"),
        ("a", "<p>Late</p>\n<p>Wet</p>\n"),
        ("a.xls", "id\tbody\n1\t<table><tr><td>x</td></tr></table>\n"),
        ("a.xml", "<?xml version=\"1.0\"?>\n<table>\n<row>Late</row>\n</table>"),
        ("a.csv", "id,text\n1,It starts with %PDF-1.4\n"),
    ] {
        let found = kind(name, text);
        assert!(matches!(found, None | Some(FileKind::Table | FileKind::PlainText)), "{text}");
    }
}
