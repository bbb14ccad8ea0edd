//! What holds across formats: the choices of how to read, folders, and writing.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_corpus::{Contents, Kind, ReadOptions, Separator, Table, Writer};

use crate::support::*;

#[test]
fn every_kind_of_workbook_gives_the_same_table_and_keeps_its_types_in_an_export() {
    let expected = [
        "id|code|day|paid|score|comment",
        "1|007|2025-04-03|TRUE|2.5|The parcel came late",
        "123456789012|NA|2025-04-04 14:30:00|FALSE|-5|Café staff were kind",
        "3|||||=1+1 is all I have to say",
    ];
    let kinds = |table: &Table| Vec::from_iter(table.typed_rows().map(|row| row.kinds));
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
        let writer = Writer::create(&folder.path().join(name), Contents::of(&["text".into()]));
        let words = writer.and_then(Writer::finish).unwrap_err().to_string();
        assert!(words.contains(name) && words.contains(reason), "{words}");
    }
}
