//! The same two references in every format, however the file was saved.

use tagalong_corpus::{Error, FileKind, ReadOptions, Table};

use super::{as_ris, values};
use crate::support::*;

const FILES: [(&str, FileKind); 7] = [
    ("ponds.ris", FileKind::Ris),
    ("ponds.nbib", FileKind::PubMed),
    ("pubmed.xml", FileKind::PubMed),
    ("ponds.bib", FileKind::BibTex),
    ("ponds.ciw", FileKind::WebOfScience),
    ("ponds.enw", FileKind::EndNoteTagged),
    ("endnote.xml", FileKind::EndNoteXml),
];

fn text(name: &str) -> String {
    std::fs::read_to_string(fixture("references").join(name)).unwrap().replace("\r\n", "\n")
}

fn format(table: &Table) -> FileKind {
    table.parts()[0].layout.format
}

#[test]
fn every_format_gives_the_same_columns() {
    for (name, kind) in FILES {
        let table = read(name, text(name));
        assert_eq!((format(&table), table.guess_text(&[])), (kind, vec![0, 1]));
        for (own, cells) in [
            ("title", ["Frogs in café ponds", "Newts"]),
            ("abstract", ["Spawn fell by 30% in ponds with fish & ducks.", ""]),
            ("authors", ["Müller, Ana; van der Berg, Bo; Pond Watch Group", "Okafor, Cy"]),
            ("editors", ["", "Ito, Di"]),
            ("year", ["2021", "1999"]),
            ("date", ["2021/04/03", ""]),
            ("journal", ["Pond Notes", "The pond book"]),
            ("volume", ["4", ""]),
            ("issue", ["2", ""]),
            ("pages", ["215-220", ""]),
            ("doi", ["10.5555/Pond.1", ""]),
            ("keywords", ["frogs; spawn counts", ""]),
            ("type", ["Journal Article", "Book Chapter"]),
        ] {
            assert_eq!(column(&table, own), cells, "{own} in {name}");
        }
    }
}

#[test]
fn every_other_field_has_a_column_of_its_own() {
    for (name, own, cell) in [
        ("ponds.nbib", "pmid", "101"),
        ("ponds.nbib", "CN", "Pond Watch Group"),
        ("ponds.nbib", "AD", "Pond Institute."),
        ("pubmed.xml", "pmid", "101"),
        ("ponds.bib", "citation key", "M{\\\"u}ller, A.2021"),
        ("ponds.ciw", "CR", "Ito D, 1990, POND NOTES, V1, P1\nOkafor C, 1991, POND NOTES, V2, P9"),
        ("endnote.xml", "custom7", "e12"),
    ] {
        assert_eq!(column(&read(name, text(name)), own)[0], cell);
    }
}

#[test]
fn every_format_is_written_as_the_same_ris_with_its_other_fields_as_notes() {
    let expected = text("ponds.ris");
    for (name, _) in FILES {
        let ris = as_ris(&read(name, text(name)), &[]).replace("\r\n", "\n");
        let is_shared = |line: &&str| !line.starts_with("N1") && !line.starts_with("AN");
        let sorted = |ris: &str| {
            let mut lines = Vec::from_iter(ris.trim().lines().filter(is_shared).map(String::from));
            lines.sort();
            lines
        };
        assert_eq!(sorted(&ris), sorted(&expected), "{name}");
    }
    let ris = as_ris(&read("a.nbib", text("ponds.nbib")), &[]);
    assert!(values(&ris, "N1").contains(&"CN: Pond Watch Group"));
}

#[test]
fn a_file_is_the_same_however_it_was_saved_and_named() {
    for (name, _) in FILES {
        let text = text(name);
        let (clean, windows) = (lines(&read(name, &text)), text.replace('\n', "\r\n"));
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for (named, bytes) in [
            (&*name.to_uppercase(), format!("\u{FEFF}{windows}\r\n\r\n").into_bytes()),
            ("saved.txt", wide(&format!("\u{FEFF}{windows}"))),
            ("saved", text.replace('\n', "\r").into_bytes()),
            ("saved.csv", text.trim_end().into()),
            ("saved.ris", text.replace('\n', "\r\r\n").into_bytes()),
        ] {
            assert_eq!(lines(&read(named, bytes)), clean, "{name} as {named}");
        }
        let options = ReadOptions { encoding: Some("utf-16le".into()), ..ReadOptions::default() };
        assert_eq!(lines(&read_as(name, wide(&text), options).unwrap()), clean);
    }
}

#[test]
fn files_that_were_joined_give_all_their_references() {
    for (name, _) in FILES {
        let text = text(name);
        let titles = column(&read(name, format!("\u{FEFF}{text}").repeat(2)), "title");
        assert_eq!(titles, ["Frogs in café ponds", "Newts"].repeat(2), "{name}");
    }
    for name in ["ponds.ris", "ponds.ciw", "ponds.bib"] {
        let unended = format!("\u{FEFF}{}", text(name).trim_end_matches('\n'));
        let once = lines(&read(name, &unended));
        assert_eq!(lines(&read(name, unended.repeat(2))), [&once, &once[1..]].concat());
    }
}

#[test]
fn a_file_that_is_cut_short_is_called_damaged() {
    for (name, _) in FILES.into_iter().filter(|(name, _)| *name != "ponds.enw") {
        let text = text(name);
        let cut = read_as(name, &text[..text.find("ewts").unwrap()], ReadOptions::default());
        assert!(matches!(cut, Err(Error::BrokenFile { .. })), "{name}: {cut:?}");
    }
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    let text = text("endnote.xml").replace("UTF-8", "ISO-8859-1");
    let bytes = Vec::from_iter(text.chars().map(|c| u8::try_from(c).unwrap()));
    assert!(column(&read("a.xml", bytes), "authors")[0].starts_with("Müller"));
}

#[test]
fn pubmed_s_xml_keeps_the_headings_of_an_abstract_and_tells_exponents_from_digits() {
    let parts = r#"<AbstractText Label="AIM">Count.</AbstractText><AbstractText Label="RESULT">10<sup>3</sup> eggs, CO<sub>2</sub>"#;
    let table = read("a.xml", text("pubmed.xml").replace("<AbstractText>", parts));
    assert!(column(&table, "abstract")[0].starts_with("AIM: Count.\n\nRESULT: 10^3 eggs, CO2"));
}

#[test]
fn tables_and_prose_that_resemble_references_are_not_taken_for_them() {
    let quoted = "id,text\n1,\"Look:\nTY  - JOUR\nTI  - Frogs\nER  - \"\n2,Fine\n";
    for (name, text, kind) in [
        ("a.csv", quoted, FileKind::Table),
        ("a.txt", &quoted.replace(',', "\t"), FileKind::Table),
        ("a.ris", "title,abstract\nFrogs,Spawn fell\n", FileKind::Table),
        ("a.txt", "PT\tAU\tTI\nJ\tIto, D\tFrogs\n", FileKind::Table),
        ("a.txt", "@ann (hello), a = b\n@bo {wink}\n", FileKind::PlainText),
        ("a.txt", "%0 of them came\n% is low\n", FileKind::PlainText),
        ("a.txt", "TY - thank you\nOK - fine\n", FileKind::PlainText),
    ] {
        assert_eq!(format(&read(name, text)), kind, "{text}");
    }
    assert!(refusal("a.ris", "Your session has ended.\n").contains("no reference in it"));
    assert!(refusal("a.bib", "\n").contains("it is empty"));
}
