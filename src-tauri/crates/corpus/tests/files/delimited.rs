//! Files as people save and type them read like clean ones, or are refused with the cause.

use std::path::Path;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_corpus::{Contents, Error, Origin, ReadOptions, Table, Value, Writer, unguarded};

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Table, Error> {
    Table::from_bytes(Path::new(name), bytes.as_ref(), &ReadOptions::default())
}

/// The header, then the rows.
fn grid(table: &Table) -> Vec<Vec<String>> {
    let rows = table.rows().map(|row| row.into_iter().map(String::from).collect());
    std::iter::once(table.columns().to_vec()).chain(rows).collect()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read(name, bytes).unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_one_table_reads_the_same() {
    let expected = [["id", "comment"], ["007", "Late, and \"cold\""], ["8", "Fine"]];
    for (what, text) in [
        ("clean", "id,comment\n007,\"Late, and \"\"cold\"\"\"\n8,Fine\n"),
        ("Windows", "\u{FEFF}id,comment\r\n007,\"Late, and \"\"cold\"\"\"\r\n8,Fine"),
        ("old Mac", "id,comment\r007,\"Late, and \"\"cold\"\"\"\r8,Fine\r"),
        ("semicolons", "id;comment\n007;Late, and \"cold\"\n8;Fine\n"),
        ("tabs", "id\tcomment\n007\tLate, and \"cold\"\n8\tFine\n"),
        ("sep line", "sep=;\r\nid;comment\r\n007;Late, and \"cold\"\r\n8;Fine\r\n"),
        ("backslashes", "id,comment\n007,\"Late, and \\\"cold\\\"\"\n8,Fine\n"),
        ("title", "Spring survey\n\nid;comment\n007;Late, and \"cold\"\n8;Fine\n"),
        (
            "padding",
            "Spring survey;;;\n;;;\nid;comment;;\n007;Late, and \"cold\";;\n;;;\n8;Fine;;\n",
        ),
        ("copied", "```csv\nid;comment\n007;Late, and \"cold\"\n8;Fine\n```\n"),
        ("joined files", "id;comment\n007;Late, and \"cold\"\nid;comment\n8;Fine\n"),
        ("Qualtrics", "id;comment\nID;Why?\n{\"ImportId\":1};{}\n007;Late, and \"cold\"\n8;Fine\n"),
    ] {
        assert_eq!(grid(&read("a.csv", text).unwrap()), expected, "{what}");
    }
    let utf16 = "\u{FEFF}id\tcomment\n007\tLate, and \"cold\"\n8\tFine\n".encode_utf16();
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    assert_eq!(grid(&read("a.txt", utf16).unwrap()), expected);
}

#[test]
fn commas_in_a_single_column_are_only_commas() {
    let table = read("a.csv", "comment\nlate, cold\nkind, quick\n\"quoted, too\"\n").unwrap();
    assert_eq!(grid(&table), [["comment"], ["late, cold"], ["kind, quick"], ["quoted, too"]]);
    assert_eq!(
        grid(&read("a.txt", "\"one, two\n\nthree\"\n").unwrap()),
        [["text"], ["\"one, two"], ["three\""]]
    );
}

#[test]
fn quotation_marks_that_enclose_nothing_are_kept() {
    let table =
        read("a.csv", "id,text\n1,\"Fast\" it was not\n2,\"It never came\n3,Fine\n").unwrap();
    assert_eq!(
        grid(&table)[1..],
        [["1", "\"Fast\" it was not"], ["2", "\"It never came"], ["3", "Fine"]]
    );
}

#[test]
fn marks_in_unquoted_tsv_swallow_no_rows_and_real_quoting_still_holds() {
    for rows in [
        [["1", "\"Next day, they said", "4"], ["2", "Fine", "3"], ["3", "It is 15\"", "2"]],
        [["1", "\"Next day", "15\""], ["2", "Fine", "3"], ["3", "\"Great\"", "2"]],
    ] {
        for end in ["\n", "\r\n"] {
            let text =
                format!("id\tcomment\tsize{end}{}", rows.map(|row| row.join("\t")).join(end));
            assert_eq!(grid(&read("a.tsv", text).unwrap())[1..], rows);
        }
    }
    for (text, cell) in [
        ("id\tcomment\n1\t\"Late\nand cold\"\n", "Late\nand cold"),
        ("id\tcomment\n1\t\"Late\tand cold\"\n", "Late\tand cold"),
        ("id\tcomment\r\n1\t\"Late\n2\tcold\"\r\n", "Late\n2\tcold"),
        ("id,comment\n1,\"Late\nThanks, Ann\"\n", "Late\nThanks, Ann"),
    ] {
        assert_eq!(grid(&read("a.tsv", text).unwrap())[1..], [["1", cell]]);
    }
}

#[test]
fn a_missing_header_costs_no_row_and_can_be_overruled() {
    let text = "good fun,pos\ndull,neg\nfine,pos\nlovely,pos\n";
    assert_eq!(
        grid(&read("a.csv", text).unwrap())[..2],
        [["column 1", "column 2"], ["good fun", "pos"]]
    );
    let options = ReadOptions { header_row: Some(1), ..ReadOptions::default() };
    assert_eq!(
        Table::from_bytes(Path::new("a.csv"), text.as_bytes(), &options).unwrap().row_count(),
        3
    );
}

#[test]
fn short_rows_and_an_unnamed_index_are_fine() {
    let table = read("a.csv", ",text,label\n0,good,pos\n1,dull\n").unwrap();
    assert_eq!(
        grid(&table),
        [["column 1", "text", "label"], ["0", "good", "pos"], ["1", "dull", ""]]
    );
}

#[test]
fn what_cannot_be_read_in_one_way_is_refused_with_the_cause() {
    assert!(refusal("a.csv", "").contains("a.csv has no documents"));
    assert!(refusal("a.csv", "id,text\n,\n").contains("only a header"));
    assert!(
        refusal("a.csv", "id,text\n1,fine\n2,late, cold\n3,ok\n")
            .contains("line 3: there are 3 cells")
    );
    assert!(
        refusal("a.csv", "id,text\r\n1,ok\r\n2,\"open\r\nand on\r\n")
            .contains("line 3: a quotation mark")
    );
    assert!(refusal("a.csv", b"id,text\n1,caf\xE9\n").contains("encoding"));
    assert!(refusal("a.csv", b"i\0d\0\n\0a\0").contains("encoding"));
    assert!(refusal("a.csv", b"PK\x03\x04....").contains("damaged"));
    let missing = read("a.csv", "id,Comments\n1,ok\n").unwrap().column("body").unwrap_err();
    assert!(missing.to_string().contains("id, Comments"));
}

#[test]
fn the_text_is_guessed_to_be_the_prose() {
    let guess = |text: &str| read("a.csv", text).unwrap().guess_text(&[]);
    assert_eq!(guess("link,note\nhttps://example.org/a/very/long/path,Too slow\n"), [1]);
    assert_eq!(guess("country,answer\nNetherlands,服务很好\nNetherlands,食物很差\n"), [1]);
    assert_eq!(guess("Title,Year,Abstract\nOn cats,2020,Cats sit on mats\n"), [0, 2]);
    assert!(guess("id,score\nR_1,5\nR_2,4\n").is_empty());
    assert_eq!(guess("Q1,Q2\nThe food,The slow and surly service\n"), [1]);
}

#[test]
fn several_files_line_up_by_column_name() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["a.csv", "b.tsv"].map(|name| folder.path().join(name));
    std::fs::write(&paths[0], "id,text\n1,one\n").unwrap();
    std::fs::write(&paths[1], "Text \tyear\ntwo\t2025\n").unwrap();
    let table = Table::read(&paths, &ReadOptions::default()).unwrap();
    assert_eq!(grid(&table), [["id", "text", "year"], ["1", "one", ""], ["", "two", "2025"]]);
}

fn random_text(rng: &mut ChaCha8Rng, longest: usize) -> String {
    let pieces = ["\"", ",", ";", "\t", "\n", "\r\n", "\\", " ", "é", "语", "word", "0", "="];
    (0..rng.random_range(0..longest)).map(|_| pieces[rng.random_range(0..pieces.len())]).collect()
}

#[test]
fn whatever_is_written_is_read_back() {
    let (mut rng, folder) = (ChaCha8Rng::seed_from_u64(1), tempfile::tempdir().unwrap());
    for case in 0..300 {
        let mut rows = vec![["id", "first", "second"].map(String::from).to_vec()];
        for row in 0..rng.random_range(1..12) {
            rows.push(vec![format!("r{row}"), random_text(&mut rng, 8), random_text(&mut rng, 8)]);
        }
        let path = folder.path().join(["a.csv", "a.tsv"][case % 2]);
        let mut writer =
            Writer::create(&path, Contents { exact: true, ..Contents::of(&rows[0]) }).unwrap();
        rows[1..].iter().for_each(|row| {
            writer.row(Origin::default(), row.iter().map(|c| Value::Text(c))).unwrap()
        });
        writer.finish().unwrap();
        assert_eq!(
            grid(&Table::read(&[path], &ReadOptions::default()).unwrap()),
            rows,
            "case {case}"
        );
    }
}

#[test]
fn any_text_gives_a_rectangle_or_a_message() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let tables: Vec<Table> =
        (0..20_000).filter_map(|_| read("a.csv", random_text(&mut rng, 30)).ok()).collect();
    assert!(tables.len() > 1000);
    for table in tables {
        assert_eq!(table.rows().count(), table.row_count());
        assert!(table.rows().all(|row| row.len() == table.columns().len()));
    }
}

#[test]
fn formulas_are_guarded_and_numbers_are_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.csv");
    let mut writer = Writer::create(&path, Contents::of(&["=head".into()])).unwrap();
    for cell in ["=1+1", " @x", "-2+3", "-5", "+1.5e3", "-", "a=b"] {
        writer.row(Origin::default(), [Value::Text(cell)].into_iter()).unwrap();
    }
    assert!(!path.exists(), "an unfinished export has no name");
    writer.finish().unwrap();
    let expected = "\u{FEFF}'=head\r\n'=1+1\r\n' @x\r\n'-2+3\r\n-5\r\n+1.5e3\r\n-\r\na=b\r\n";
    assert_eq!(std::fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn a_file_that_is_named_twice_is_read_once_with_a_note() {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(root.path().join("all/inner")).unwrap();
    for name in ["all/a.txt", "all/inner/b.txt", "all/c.csv"] {
        std::fs::write(root.path().join(name), "text\tid\nThe parcel came late\t1\n").unwrap();
    }
    for (inputs, rows, repeats) in [
        (["all/c.csv", "all/inner/../c.csv"], 1, 1),
        (["all", "all/a.txt"], 2, 1),
        (["all/a.txt", "all"], 2, 1),
        (["all", "all"], 2, 1),
        (["all", "all/inner"], 2, 1),
        (["all", "all/c.csv"], 3, 0),
    ] {
        let paths = inputs.map(|name| root.path().join(name));
        let table = Table::read(&paths, &ReadOptions::default()).unwrap();
        let notes = table.parts().iter().flat_map(|part| &part.layout.left_out);
        let noted = notes.filter(|note| note.to_string().contains("more than once")).count();
        assert_eq!((table.row_count(), noted), (rows, repeats), "{inputs:?}");
        assert!(table.parts().iter().all(|part| part.rows() > 0));
    }
}

#[test]
fn a_guarded_cell_can_be_had_back() {
    let cells = ["=1+1", " @x", "-2+3", "-5", "'-5", "'tis", "'", "''=1", " '=1"];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.csv");
    let mut writer = Writer::create(&path, Contents::of(&["id".into(), "text".into()])).unwrap();
    for (id, cell) in cells.into_iter().enumerate() {
        writer.row(Origin::default(), [Value::Whole(id), Value::Text(cell)].into_iter()).unwrap();
    }
    writer.finish().unwrap();
    let table = Table::read(&[path], &ReadOptions::default()).unwrap();
    assert_eq!(Vec::from_iter(table.rows().map(|row| unguarded(&row[1]).to_owned())), cells);
}
