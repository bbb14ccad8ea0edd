//! Parquet files, read and written. The expected values are those that `make_datasets.py` puts in.

use std::sync::Arc;

use ::parquet::data_type::Int32Type;
use ::parquet::file::reader::{FileReader, SerializedFileReader};
use ::parquet::file::writer::SerializedFileWriter;
use ::parquet::schema::parser::parse_message_type;
use serde_json::json;
use tagalong_corpus::{Contents, Kind, Value};

use crate::datasets::{
    assert_survives, bytes, cells, comes_back, labelled, table, with_rows, written,
};
use crate::support::{column, lines, read, refusal, rewritten};

fn opened(file: Vec<u8>) -> impl FileReader {
    SerializedFileReader::new(::bytes::Bytes::from(file)).unwrap()
}

#[test]
fn every_type_is_shown_exactly_and_a_null_is_blank() {
    let table = read("no extension", bytes("types.parquet"));
    let expected = [
        ("long", Kind::Number, "9007199254740993", "-9223372036854775808"),
        ("unsigned", Kind::Number, "18446744073709551615", "0"),
        ("small", Kind::Number, "-128", "127"),
        ("count", Kind::Number, "4294967295", "0"),
        ("single", Kind::Number, "0.1", "inf"),
        ("double", Kind::Number, "0.1", "1e300"),
        ("price", Kind::Number, "12.50", "-0.05"),
        ("wide", Kind::Number, "10000000000000000000000000000000000000", "-1"),
        ("paid", Kind::Truth, "TRUE", "FALSE"),
        ("day", Kind::Time, "2025-04-03", "1960-02-29"),
        ("millis", Kind::Time, "2025-04-03 14:30:00", "1969-12-31 23:59:59.500"),
        ("micros", Kind::Time, "2025-04-03 14:30:00", "9999-12-31 00:00:00"),
        ("nanos", Kind::Time, "2025-04-03 14:30:00.000000001", "1970-01-01 00:00:00"),
        ("clock", Kind::Time, "14:30:00", "00:00:00.250"),
        ("took", Kind::Number, "360000000000", "-90000000"),
        (
            "key",
            Kind::Text,
            "00000000-0000-0000-0000-000000000001",
            "ffffffff-ffff-ffff-ffff-ffffffffffff",
        ),
        ("bytes", Kind::Text, "café", "[6 bytes of binary data]"),
        ("shop", Kind::Text, "north", "north"),
        ("author.name", Kind::Text, "Ash", "Elm"),
        ("author.home.town", Kind::Text, "Ely", ""),
        ("tags", Kind::Text, r#"["late","a \"b\""]"#, "[]"),
        ("replies", Kind::Text, r#"[{"n":1,"by":null},{"n":2,"by":"Oak"}]"#, "[null]"),
        ("votes", Kind::Text, r#"{"up":2}"#, "{}"),
    ];
    assert_eq!(table.columns(), expected.map(|(name, ..)| name));
    for ((name, kind, first, second), cell) in expected.into_iter().zip(&cells(&table)[0]) {
        assert_eq!(column(&table, name), [first, second, ""]);
        assert_eq!(cell.1, kind, "{name}");
    }
}

#[test]
fn every_codec_is_read_in_every_row_group() {
    let table = table("codecs.parquet");
    for codec in ["none", "snappy", "gzip", "brotli", "lz4", "zstd"] {
        assert_eq!(column(&table, codec), ["late", "kind", "late"]);
    }
}

#[test]
fn sparks_timestamps_keep_their_microseconds_and_their_century() {
    let expected = ["sent", "2025-04-03 14:30:00.123456", "1500-01-02 00:00:00"];
    assert_eq!(lines(&table("int96.parquet")), expected);
}

#[test]
fn the_older_ways_to_write_a_list_are_read() {
    for field in [
        "repeated int32 n;",
        "required group n (LIST) { repeated int32 array; }",
        "required group n (LIST) { repeated group bag { required int32 item; } }",
    ] {
        let schema = Arc::new(parse_message_type(&format!("message m {{ {field} }}")).unwrap());
        let mut file = SerializedFileWriter::new(Vec::new(), schema, Arc::default()).unwrap();
        let mut group = file.next_row_group().unwrap();
        let mut leaf = group.next_column().unwrap().unwrap();
        let (defined, repeated) = (Some(&[1, 1, 0, 1][..]), Some(&[0, 1, 0, 0][..]));
        leaf.typed::<Int32Type>().write_batch(&[1, 2, 3], defined, repeated).unwrap();
        leaf.close().unwrap();
        group.close().unwrap();
        assert_eq!(
            lines(&read("a.parquet", file.into_inner().unwrap())),
            ["n", "[1,2]", "[]", "[3]"]
        );
    }
}

#[test]
fn a_pandas_index_is_left_out_unless_it_names_the_rows() {
    assert_eq!(lines(&table("filtered.parquet")), ["text|score", "late|0.5", "kind|"]);
    assert_eq!(column(&table("indexed.parquet"), "__index_level_0__"), ["r7", "r3"]);
}

#[test]
fn class_labels_show_their_names_and_go_back_as_class_labels() {
    let before = table("classes.parquet");
    let expected =
        ["text|label|topics", r#"late|neg|["price","staff"]"#, "kind|pos|[]", r#"fine||["staff"]"#];
    assert_eq!(lines(&before), expected);
    let (after, warnings) = rewritten(&before, "a.parquet").unwrap();
    assert_eq!((lines(&after), warnings), (lines(&before), vec![]));
    assert_eq!(after.variables(), before.variables());
    assert_eq!(after.variables()[1].parquet.as_ref().unwrap().classes, ["neg", "pos", "unused"]);
}

#[test]
fn columns_keep_their_types_and_those_that_cannot_are_named() {
    let before = table("types.parquet");
    let (after, warnings) = rewritten(&before, "a.parquet").unwrap();
    assert_eq!(cells(&after), cells(&before));
    let changed = before.variables().iter().zip(after.variables()).zip(before.columns());
    let changed = changed.filter(|((old, new), _)| old != new).map(|(_, name)| name);
    assert_eq!(Vec::from_iter(changed), ["bytes", "replies", "votes"]);
    assert!(warnings[0].ends_with(": bytes, replies, votes."));
}

#[test]
fn added_rows_that_do_not_fit_a_type_turn_its_column_to_text() {
    let csv = "small,price,day,tags,long\n128,1.005,2025-05-01,late,7\n1,1,2025-05-02,[],8\n";
    let before = with_rows("types.parquet", csv);
    let (after, warnings) = rewritten(&before, "a.parquet").unwrap();
    assert_eq!(lines(&after), lines(&before));
    assert!(warnings[0].ends_with(": small, price, bytes, tags, replies, votes."));
}

#[test]
fn a_column_has_a_type_only_if_nothing_is_lost() {
    let kept = |kind, texts: &[&str]| {
        let (kind, back) = comes_back("a.parquet", kind, texts);
        assert_eq!(back, texts);
        kind
    };
    for numbers in [["9007199254740993", "-1"], ["18446744073709551615", ""], ["1", "0.1"]] {
        assert_eq!(kept(Kind::Number, &numbers), Kind::Number);
    }
    assert_eq!(kept(Kind::Number, &["1", "007"]), Kind::Text);
    assert_eq!(kept(Kind::Number, &["0.5", "9007199254740993"]), Kind::Text);
    assert_eq!(kept(Kind::Truth, &["TRUE", ""]), Kind::Truth);
    assert_eq!(kept(Kind::Time, &["14:30:00", "100:00:00"]), Kind::Text);
    assert_eq!(kept(Kind::Text, &["1", "2 "]), Kind::Text);
}

#[test]
fn added_classes_are_numbers_that_hugging_face_has_the_names_of() {
    let file = opened(labelled("a.parquet"));
    let rows = Vec::from_iter(file.get_row_iter(None).unwrap().map(|row| {
        Vec::from_iter(row.unwrap().get_column_iter().map(|(_, value)| value.to_string())).join("|")
    }));
    let expected = [
        r#""a"|1|[0, 1]|1|0.875|300|"007""#,
        r#""b"|null|null|null|null|null|null"#,
        r#""c"|0|[]|0|null|null|null"#,
    ];
    assert_eq!(rows, expected);
    let pair = &file.metadata().file_metadata().key_value_metadata().unwrap()[0];
    let label = json!({ "_type": "ClassLabel", "names": ["late", "très bon"] });
    let features = json!({ "label": label, "labels": { "_type": "Sequence", "feature": label } });
    let about: serde_json::Value = serde_json::from_str(pair.value.as_ref().unwrap()).unwrap();
    assert_eq!((&*pair.key, about), ("huggingface", json!({ "info": { "features": features } })));
}

#[test]
fn a_large_table_is_written_in_several_row_groups() {
    let text = "x".repeat(1_000_000);
    let rows = vec![vec![Value::Cell(&text, Kind::Text)]; 70];
    let file = opened(written("a.parquet", Contents::of(&["text".into()]), &rows).unwrap().0);
    let groups = file.metadata().row_groups().iter().map(|group| group.num_rows());
    assert_eq!(Vec::from_iter(groups), [64, 6]);
}

#[test]
fn a_cut_file_is_damaged_an_encrypted_one_has_a_password_and_a_table_is_neither() {
    let file = bytes("classes.parquet");
    for length in 4..file.len() {
        assert!(refusal("a.parquet", &file[..length]).contains("is damaged"), "at {length}");
    }
    assert!(refusal("a.parquet", b"PARE\x20\0\0\0PARE").contains("protected by a password"));
    for csv in ["PARENT,child\nOak,Ash\n", "PAR1,PAR2\nOak,Ash\n"] {
        assert_eq!(lines(&read("a.csv", csv))[1], "Oak|Ash");
    }
}

#[test]
fn any_table_survives_parquet() {
    (0..100).for_each(|seed| assert_survives("a.parquet", seed));
}
