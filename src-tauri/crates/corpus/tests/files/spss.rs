//! SPSS files, read and written. The expected values are those that `make_datasets.py` puts in.

use tagalong_corpus::{Contents, FileKind, Kind, ReadOptions, Table, Value, Variable};

use crate::datasets::{
    assert_survives, bytes, cells, comes_back, labelled, table, through, with_rows, written,
};
use crate::support::{column, lines, read, read_as, refusal, rewritten};

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

fn variable<'a>(table: &'a Table, name: &str) -> &'a Variable {
    &table.variables()[table.column(name).unwrap()]
}

fn codes(table: &Table, name: &str) -> Vec<String> {
    let labels = &variable(table, name).spss.as_ref().unwrap().labels;
    labels.iter().map(|own| format!("{}={}", own.value, own.label)).collect()
}

#[test]
fn cells_show_labels_dates_and_whole_long_answers_in_either_compression() {
    let long = format!("{}é{}", "x".repeat(254), " and so on".repeat(30));
    for name in ["answers.sav", "answers.zsav"] {
        let table = read("no extension", bytes(name));
        let expected = [
            "respondent_number|mood|visits|score|shop|day|sent|wait|réponse",
            &format!("101|Bad|5 (1)|2.5|North|2025-04-03|2025-04-03 14:30:00|14:30:00|{long}"),
            "102|Good|5|-0.1|South|1960-02-29|2025-04-04 00:00:00|00:00:05|Staff were kind",
            "103|Refused|No answer (98)||x||||",
            "104||No answer (99)|1000000000000000|||||  indented",
        ];
        assert_eq!(lines(&table), expected);
        assert_eq!(
            String::from_iter(cells(&table)[0].iter().map(|cell| cell.1.letter())),
            "nttntdddt"
        );
        assert_eq!(table.column("Anything else?").unwrap(), 8);
        let layout = &table.parts()[0].layout;
        assert!(layout.format == FileKind::Spss && layout.has_encoding);
    }
}

#[test]
fn the_declared_encoding_long_string_labels_and_durations_are_read() {
    let expected = [
        "city|day|took|age",
        "Север|2025-04-03|100:00:01.250|-1",
        "Москва|1999-12-31|-00:30:00|40",
    ];
    assert_eq!(lines(&table("cyrillic.sav")), expected);
}

#[test]
fn an_uncompressed_big_endian_file_with_no_count_of_cases_is_read() {
    assert_eq!(lines(&table("big-endian.sav")), ["MOOD|PLACE", "Good|Café", "0.5|Shop"]);
}

#[test]
fn a_compressed_file_with_no_count_of_cases_is_read_to_its_end() {
    for name in ["answers.sav", "answers.zsav", "cyrillic.sav"] {
        let mut uncounted = bytes(name);
        uncounted[80..84].fill(0xFF);
        assert_eq!(lines(&read(name, uncounted)), lines(&table(name)));
    }
}

#[test]
fn a_wrong_or_missing_encoding_is_asked_for_and_the_choice_is_used() {
    for code_page in [65001_i32, 2] {
        let file =
            replaced(&bytes("big-endian.sav"), &1252_i32.to_be_bytes(), &code_page.to_be_bytes());
        assert!(refusal("a.sav", &file).contains("not text in the UTF-8 encoding"));
        let options = ReadOptions { encoding: Some("windows-1251".into()), ..Default::default() };
        assert_eq!(column(&read_as("a.sav", file, options).unwrap(), "PLACE")[0], "Cafй");
    }
}

#[test]
fn half_a_character_at_the_end_of_a_full_string_is_left_off() {
    let rows = [vec![Value::Cell("late cafe", Kind::Text)]];
    let (file, _) = written("a.sav", Contents::of(&["text".into()]), &rows).unwrap();
    assert_eq!(lines(&read("a.sav", replaced(&file, b"cafe", b"caf\xC3")))[1], "late caf");
}

#[test]
fn a_file_that_is_cut_anywhere_is_called_damaged() {
    for name in ["answers.sav", "answers.zsav", "cyrillic.sav"] {
        let file = bytes(name);
        for length in (4..file.len()).step_by(3) {
            assert!(refusal(name, &file[..length]).contains("is damaged"), "{name} at {length}");
        }
    }
}

#[test]
fn an_encrypted_file_is_said_to_have_a_password() {
    let file = [&b"\x1c\0\0\0\0\0\0\0ENCRYPTEDSAV\x15"[..], &[0; 47]].concat();
    assert!(refusal("a.sav", file).contains("protected by a password"));
}

#[test]
fn variables_go_back_with_their_codes_missing_values_formats_and_measures() {
    for name in ["answers.sav", "cyrillic.sav"] {
        let (before, (after, warnings)) = (table(name), rewritten(&table(name), "a.sav").unwrap());
        assert_eq!((cells(&after), warnings), (cells(&before), vec![]));
        assert_eq!((after.columns(), after.variables()), (before.columns(), before.variables()));
    }
    let (after, _) = rewritten(&table("answers.sav"), "a.sav").unwrap();
    assert_eq!(codes(&after, "visits"), ["1=5", "98=No answer", "99=No answer"]);
    let spss = |name| variable(&after, name).spss.clone().unwrap();
    assert_eq!(spss("visits").missing_range.unwrap(), ["98", "99"]);
    let (ordinal, dollar_20_2) = (2, 0x04_14_02);
    assert_eq!(
        (spss("mood").missing, spss("mood").display.unwrap()[0]),
        (vec!["9".into()], ordinal)
    );
    assert_eq!(spss("score").formats[0], dollar_20_2);
}

#[test]
fn variables_survive_being_saved_as_json() {
    let table = table("cyrillic.sav");
    let json = serde_json::to_string(table.variables()).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Variable>>(&json).unwrap(), table.variables());
    assert_eq!(serde_json::from_str::<Variable>(r#"{"label":"Why?"}"#).unwrap().spss, None);
}

#[test]
fn text_that_the_dictionary_lacks_is_kept_and_the_change_is_told() {
    let csv = "mood,score,shop,day\nGood,about 3,The far east,2025-05-01\nSo-so,4,North,\n";
    let before = with_rows("answers.sav", csv);
    let (after, warnings) = rewritten(&before, "a.sav").unwrap();
    assert_eq!(lines(&after), lines(&before));
    assert_eq!(codes(&after, "mood"), ["1=Bad", "2=Good", "9=Refused", "10=So-so"]);
    assert_eq!(cells(&after)[4][5], ("2025-05-01".into(), Kind::Time));
    assert!(warnings[0].contains("“mood”") && warnings[0].contains("new code"));
    assert!(warnings[1].contains("“score”") && warnings[1].contains("string variable"));
    assert_eq!(warnings.len(), 2);
}

#[test]
fn a_column_is_numeric_only_if_nothing_is_lost() {
    let kept = |kind, texts: &[&str]| {
        let (kind, back) = comes_back("a.sav", kind, texts);
        assert_eq!(back, texts);
        kind
    };
    assert_eq!(kept(Kind::Number, &["-99", "", "151", "152", "9007199254740992"]), Kind::Number);
    assert_eq!(kept(Kind::Time, &["2025-04-03 14:30:00.100", "1582-10-15 00:00:00"]), Kind::Time);
    for lossy in ["007", "9007199254740993", "9007199254740994", "0.10000000000000000001"] {
        assert_eq!(kept(Kind::Number, &["1", lossy]), Kind::Text);
    }
    assert_eq!(kept(Kind::Time, &["2025-04-03", "1500-01-01"]), Kind::Text);
    assert_eq!(kept(Kind::Text, &["1", "2"]), Kind::Text);
    assert_eq!(comes_back("a.sav", Kind::Number, &["2.50", "1e-05"]).1, ["2.5", "0.00001"]);
}

#[test]
fn strings_of_every_width_at_the_edge_of_a_segment_come_back() {
    let widths = [1, 8, 9, 252, 254, 255, 256, 504, 505, 510, 511, 756, 757, 32_767];
    let text = |width: usize| "é".repeat(width / 2) + &"x".repeat(width % 2);
    let rows = vec![widths.map(|width| (text(width), Kind::Text)).to_vec()];
    assert_eq!(cells(&through("a.sav", &rows)), rows);
}

#[test]
fn a_cell_that_spss_cannot_hold_is_named() {
    let write = |text| {
        let rows = ["fine", text].map(|text| vec![Value::Cell(text, Kind::Text)]);
        written("a.sav", Contents::of(&["answer".into()]), &rows)
    };
    let long = "é".repeat(16_384);
    assert!(write(&long).unwrap_err().to_string().contains("row 2 of “answer” is longer"));
    assert!(write("late ").unwrap().1[0].contains("row 2 of “answer”"));
}

#[test]
fn names_are_made_valid_and_unique_and_the_real_ones_become_labels() {
    let long = "语".repeat(100);
    let names = ["Q 1?", "q_1", "2025", "with", "Text", "text", "end.", "कक्षा", "V0001", &long];
    let rows = [vec![Value::Cell("a", Kind::Text); names.len()]];
    let (file, warnings) = written("a.sav", Contents::of(&names.map(String::from)), &rows).unwrap();
    let table = read("a.sav", file);
    let expected = format!("Q_1_2|q_1|v2025|with_2|Text|text_2|end|कक्षा|V0001|{}", &long[..63]);
    assert_eq!(lines(&table)[0], expected);
    let labels = Vec::from_iter(table.variables().iter().map(|own| &*own.label));
    assert_eq!(labels, ["Q 1?", "", "2025", "with", "", "text", "end.", "", "", &long[..255]]);
    assert!(warnings[0].contains("cut short"));
}

#[test]
fn added_columns_are_coded_and_labelled() {
    let table = read("a.sav", labelled("a.sav"));
    let expected = [
        "text|label|labels|is_très_bon|confidence|rank|note",
        "a|très bon|late; très bon|Yes|0.875|300|007",
        "b||||||",
        "c|late||No|||",
    ];
    assert_eq!(lines(&table), expected);
    assert_eq!(codes(&table, "label"), ["1=late", "2=très bon"]);
    assert_eq!(codes(&table, "is_très_bon"), ["0=No", "1=Yes"]);
    assert_eq!(variable(&table, "is_très_bon").label, "The is très bon");
}

#[test]
fn any_table_survives_spss() {
    (0..100).for_each(|seed| assert_survives("a.sav", seed));
}
