//! Workbooks, JSON, references, plain text and folders, read and written.
#![allow(clippy::unwrap_used)]

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_corpus::{Error, Kind, ReadOptions, Separator, Table, Value, Writer};

const RIS: &str = "Provider: a database\n\nTY  - JOUR\nTI  - Study one\nAU  - Last, First\nAU  - Other, A.\nPY  - 2020\nAB  - It ran\n  on two lines\nLB  - 0\nER  - \n\nTY  - BOOK\nT1  - Study two\nER  - \n";
const PUBMED: &str = "\nPMID- 101\nTI  - Study one\nAB  - It ran\n      on two lines\n\nPMID- 102\nTI  - Study two\n";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/files").join(name)
}

fn read_as(name: &str, bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Table, Error> {
    Table::from_bytes(Path::new(name), bytes.as_ref(), &options)
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Table {
    read_as(name, bytes, ReadOptions::default()).unwrap()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read_as(name, bytes, ReadOptions::default()).unwrap_err().to_string()
}

/// The header, then the rows, with `|` between cells.
fn lines(table: &Table) -> Vec<String> {
    std::iter::once(table.columns().join("|"))
        .chain(table.rows().map(|row| row.join("|")))
        .collect()
}

fn column(table: &Table, name: &str) -> Vec<String> {
    table.rows().map(|row| row[table.column(name).unwrap()].to_string()).collect()
}

/// The file as read back, and the writer's warnings.
fn rewritten(table: &Table, name: &str) -> Result<(Table, Vec<String>), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut writer = Writer::create(&path, table.columns(), false)?;
    for (row, kinds) in table.typed_rows() {
        let kinds = kinds.into_iter().chain(std::iter::repeat(Kind::Text));
        writer.row(row.iter().zip(kinds).map(|(cell, kind)| Value::Cell(cell, kind)))?;
    }
    let warnings = writer.finish()?.iter().map(ToString::to_string).collect();
    Ok((Table::read(&[path], &ReadOptions::default())?, warnings))
}

#[test]
fn every_kind_of_workbook_gives_the_same_table_and_keeps_its_types_in_an_export() {
    let expected = [
        "id|code|day|paid|score|comment",
        "1|007|2025-04-03|TRUE|2.5|The parcel came late",
        "123456789012|NA|2025-04-04 14:30:00|FALSE|-5|Café staff were kind",
        "3|||||=1+1 is all I have to say",
    ];
    let kinds = |table: &Table| Vec::from_iter(table.typed_rows().map(|(_, kinds)| kinds));
    for name in ["answers.xlsx", "answers.xls", "answers.ods"] {
        let table = read("no extension", std::fs::read(fixture(name)).unwrap());
        assert_eq!(lines(&table), expected, "{name}");
        assert_eq!(
            kinds(&table)[1],
            [Kind::Number, Kind::Text, Kind::Time, Kind::Truth, Kind::Number, Kind::Text]
        );
        let (again, _) = rewritten(&table, "out.xlsx").unwrap();
        assert_eq!((lines(&again), kinds(&again)), (lines(&table), kinds(&table)), "{name}");
    }
}

#[test]
fn the_sheet_header_and_separator_can_be_chosen() {
    let book = std::fs::read(fixture("answers.xlsx")).unwrap();
    let sheet = |name: &str| ReadOptions {
        sheet: Some(name.into()),
        header_row: Some(0),
        ..ReadOptions::default()
    };
    assert_eq!(lines(&read_as("a", &book, sheet("about")).unwrap()), ["text", "Exported in April"]);
    assert!(
        read_as("a", &book, sheet("Other")).unwrap_err().to_string().contains("About, Answers")
    );
    let row = |row| ReadOptions { header_row: Some(row), ..ReadOptions::default() };
    assert_eq!(read_as("a", &book, row(4)).unwrap().columns()[1], "007");
    assert_eq!(lines(&read_as("a.csv", "a,b\n\nc,d\ne,f\n", row(3)).unwrap()), ["c|d", "e|f"]);
    let by = |separator| ReadOptions { separator: Some(separator), ..ReadOptions::default() };
    assert_eq!(
        lines(&read_as("a.csv", "a;b,c\nd;e,f\n", by(Separator::Comma)).unwrap()),
        ["a;b|c", "d;e|f"]
    );
    assert_eq!(
        lines(&read_as("a.txt", "a\r\nb\r\n \r\nc", by(Separator::Paragraph)).unwrap()),
        ["text", "a\nb", "c"]
    );
}

#[test]
fn wrapped_prose_is_read_by_paragraph_and_a_list_by_line() {
    let wrapped =
        "The parcel came late again, and when it did come the\nbox was open.\n\nThanks.\n";
    assert_eq!(read("a.txt", wrapped).row_count(), 2);
    let lower = "the parcel came late and the box was open\nstaff were kind and quick to help me with the form\n\nok\n";
    assert_eq!(read("a.txt", lower).row_count(), 3);
    assert_eq!(
        read("a.txt", "The parcel came late again\nlate and cold\n\nThanks\n").row_count(),
        3
    );
}

#[test]
fn a_surveys_second_header_row_is_no_answer() {
    let qualtrics = "StartDate,Q1\nStart Date,What could we do better?\n2025-04-03,Be on time\n";
    assert_eq!(lines(&read("a.csv", qualtrics)), ["StartDate|Q1", "2025-04-03|Be on time"]);
    let monkey = "Respondent ID,Why?,Rate us,\n,Open-Ended Response,Speed,Price\n11,Too slow,1,2\n";
    assert_eq!(
        lines(&read("a.csv", monkey))[..2],
        ["Respondent ID|Why?|Rate us: Speed|Rate us: Price", "11|Too slow|1|2"]
    );
}

#[test]
fn json_keeps_every_digit_wherever_its_list_is() {
    let records = [
        r#"{"id": 9007199254740993, "by": {"city": "Graz"}, "tags": ["a"], "n": 1.50}"#,
        r#"{"n": null, "id": "007"}"#,
    ];
    let list = format!("[{}]", records.join(","));
    let keyed = format!(r#"{{"errors": [], "result": {{"items": {list}}}}}"#);
    for (name, text) in [
        ("a.json", &list),
        ("a", &keyed),
        ("a.json", &format!("```json\n{list}\n```\n")),
        ("a.jsonl", &records.join("\r\n\r\n")),
        ("a.json", &records.join("\n")),
    ] {
        assert_eq!(
            lines(&read(name, text)),
            ["id|by.city|tags|n", r#"9007199254740993|Graz|["a"]|1.50"#, "007|||"]
        );
    }
    assert_eq!(lines(&read("a.json", r#"["one", "two"]"#)), ["text", "one", "two"]);
    assert!(refusal("a.jsonl", "{\"a\": 1}\n{\"a\": }\n").contains("line 2"));
    assert!(refusal("a.json", r#"{"a": 1}"#).contains("no list of records"));
}

#[test]
fn references_have_a_title_and_abstract_and_survive_an_export() {
    for (name, text) in [
        ("a.ris", RIS),
        ("a.txt", &RIS.replace('\n', "\r")),
        ("a.ris", &RIS.replace("AB  - ", "AB\u{A0} – ")),
        ("pubmed-set.txt", PUBMED),
    ] {
        let table = read(name, text);
        assert_eq!(column(&table, "title"), ["Study one", "Study two"]);
        assert_eq!(column(&table, "abstract"), ["It ran on two lines", ""]);
        assert_eq!(table.guess_text(&[]), [0, 1]);
    }
    let table = read("a.ris", RIS);
    assert_eq!(column(&table, "authors")[0], "Last, First; Other, A.");
    assert_eq!(lines(&rewritten(&table, "out.ris").unwrap().0), lines(&table));

    let forged = read("a.csv", "title,decision\n\"One\nER  - \nTY  - JOUR\",keep\n");
    assert_eq!(column(&rewritten(&forged, "out.ris").unwrap().0, "N1"), ["decision: keep"]);
    assert!(matches!(rewritten(&read("a.txt", "one"), "out.ris"), Err(Error::NotReferences)));
}

#[test]
fn a_folder_lists_what_it_cannot_read_and_takes_the_rest() {
    let table = Table::read(&[fixture("letters")], &ReadOptions::default()).unwrap();
    let expected = [
        "file|folder|text",
        "complaint/a.txt|complaint|The parcel came late",
        "complaint/b.docx|complaint|Fish & chips were cold\nOrder 12",
        "praise/c.pdf|praise|Café staff were kind",
    ];
    assert_eq!(lines(&table), expected);
    assert!(
        matches!(&table.parts()[0].layout.left_out[..], [why] if why.to_string().starts_with("praise/scan.pdf has no text"))
    );

    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("a.txt", &b"fine"[..]),
        ("b.pdf", b"%PDF-1.4 cut"),
        ("c.txt", b"caf\xE9"),
        ("d.png", b""),
        (".e.txt", b"x"),
    ] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let table = Table::read(&[folder.path().into()], &ReadOptions::default()).unwrap();
    assert_eq!((table.row_count(), table.parts()[0].layout.left_out.len()), (1, 3));
}

#[test]
fn what_excel_cannot_hold_is_never_cut_in_silence() {
    let long = read("a.txt", format!("short\n{}", "😀".repeat(16_384)));
    assert!(
        rewritten(&long, "out.xlsx")
            .unwrap_err()
            .to_string()
            .contains("row 2, column “text” has more than 32,767")
    );
    let (whole, warnings) = rewritten(&long, "out.csv").unwrap();
    assert!(lines(&whole) == lines(&long) && warnings[0].contains("32,767"));

    let odd = read("a.txt", "a bell \u{7} rings\n_x0007_ is how it is written");
    let (again, warnings) = rewritten(&odd, "out.xlsx").unwrap();
    assert!(lines(&again) == lines(&odd) && warnings[0].contains("control characters"));
}

#[test]
fn a_file_past_a_limit_is_refused_by_name() {
    assert!(refusal("a.csv", format!("a{}\nb\n", ",a".repeat(20_000))).contains("16,384 columns"));
    assert!(refusal("a.txt", "a".repeat(10_000_001)).contains("10 MB in one cell"));
    assert!(
        refusal("a.jsonl", format!("{}1{}", "{\"a\":".repeat(5000), "}".repeat(5000)))
            .contains("nesting")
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
fn any_cells_come_back_from_a_workbook_and_from_json_lines() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let pieces = [
        "a", " ", "\n", "\r", "\t", "=", "<", "&", "\"", "007", "1e5", "é", "😀", "\u{1}",
        "_x000D_",
    ];
    let mut cell = || {
        String::from_iter(
            (0..rng.random_range(0..6)).map(|_| pieces[rng.random_range(0..pieces.len())]),
        )
    };
    let rows = Vec::from_iter(
        (0..300)
            .map(|row| serde_json::json!({ "id": format!("r{row}"), "a": cell(), "b": cell() })),
    );
    let table = read("a.json", serde_json::to_string(&rows).unwrap());
    for name in ["out.xlsx", "out.jsonl"] {
        assert_eq!(lines(&rewritten(&table, name).unwrap().0), lines(&table), "{name}");
    }
}

#[test]
fn a_mangled_file_of_any_format_gives_a_rectangle_or_a_message() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let binary = ["answers.xlsx", "answers.xls", "answers.ods", "letters/praise/c.pdf"]
        .map(|name| (name, std::fs::read(fixture(name)).unwrap()));
    let text = [
        ("a.ris", RIS),
        ("a.nbib", PUBMED),
        ("a.json", r#"{"a": [{"b": "é", "c": {"d": [1]}}, 2]}"#),
    ];
    for (name, bytes) in binary.into_iter().chain(text.map(|(name, text)| (name, text.into()))) {
        for _ in 0..150 {
            let mut bytes = bytes.clone();
            for _ in 0..rng.random_range(1..4) {
                let [from, to] = [(); 2].map(|()| rng.random_range(0..bytes.len()));
                bytes[to] = bytes[from];
            }
            match read_as(name, &bytes, ReadOptions::default()) {
                Ok(table) => assert!(table.rows().all(|row| row.len() == table.columns().len())),
                Err(error) => {
                    assert!(error.to_string().contains(name.rsplit('/').next().unwrap()), "{error}")
                }
            }
        }
    }
}

#[test]
fn a_file_that_is_cut_short_is_called_what_it_was_meant_to_be() {
    for (name, kind) in [
        ("answers.xlsx", "an Excel file"),
        ("answers.xls", "an Excel file"),
        ("answers.ods", "a workbook"),
        ("letters/complaint/b.docx", "a Word file"),
        ("letters/praise/c.pdf", "a PDF file"),
    ] {
        let bytes = std::fs::read(fixture(name)).unwrap();
        let words = refusal(name, &bytes[..bytes.len() / 3]);
        assert!(words.contains(&format!("is damaged, or is not really {kind}. Get")), "{words}");
    }
    assert!(refusal("a.json", r#"[{"a": "b"#).contains("JSON: it stops before its end."));
}

#[cfg(unix)]
#[test]
fn a_place_that_cannot_be_written_is_explained_in_plain_words() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    std::fs::create_dir(folder.path().join("folder.csv")).unwrap();
    for (name, reason) in [
        ("file/a.csv", "part of its path is a file, not a folder."),
        ("absent/a.xlsx", "does not exist."),
        ("folder.csv", "it is a folder, not a file."),
        (&format!("{}.jsonl", "a".repeat(300)), "its name is too long"),
    ] {
        let writer = Writer::create(&folder.path().join(name), &["text".into()], false);
        let words = writer.and_then(Writer::finish).unwrap_err().to_string();
        assert!(words.contains(name) && words.contains(reason), "{words}");
    }
}
