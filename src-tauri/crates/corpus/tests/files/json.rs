//! JSON, as the standard has it and as programs really write it.

use tagalong_corpus::list_in;

use crate::support::*;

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
fn every_way_that_python_and_javascript_write_a_table_reads_the_same() {
    for (name, text) in [
        ("a.json", r#"[{"n": 1, "text": "It's NaN, // no"}, {"n": NaN, "text": "caf\u00e9"}]"#),
        ("a.txt", r#"[{'n': 1, 'text': "It's NaN, // no"}, {'n': nan, 'text': 'caf\xe9'}]"#),
        ("a.jsonl", "{'n': 1, 'text': 'It\\'s NaN, // no'},\n{'n': None, 'text': 'café'},\n"),
        ("a.jsonl", "{\"n\": 1, \"text\": \"It's NaN, // no\"}\n\u{FEFF}{\"text\": \"café\"}"),
        ("a.js", r#"window.YTD.a.part0 = [{"n": 1, "text": "It's NaN, // no"}, {"text": "café"}]"#),
        (
            "a.js",
            "// Made today\nconst a = [\n{n: 1, text: \"It's NaN, // no\"}, /* 2 */ {n: undefined, text: 'café',},\n];\nexport default a;",
        ),
        (
            "columns.json",
            r#"{"n": {"0": 1, "1": null}, "text": {"0": "It's NaN, // no", "1": "café"}}"#,
        ),
        ("lists.json", r#"{"n": [1, null], "text": ["It's NaN, // no", "café"]}"#),
        (
            "split.json",
            r#"{"columns": ["n", "text"], "index": [0, 1], "data": [[1, "It's NaN, // no"], [null, "café"]]}"#,
        ),
    ] {
        assert_eq!(lines(&read(name, text)), ["n|text", "1|It's NaN, // no", "|café"], "{text}");
    }
    let keyed = r#"{"r1": {"text": "Late", "tags": ["a"]}, "r2": {"text": "Kind", "tags": []}}"#;
    assert_eq!(lines(&read("a.json", keyed)), ["key|text|tags", r#"r1|Late|["a"]"#, "r2|Kind|[]"]);
    assert_eq!(
        lines(&read("a.json", "[('Late', 1), ('Kind', 0)]")),
        ["column 1|column 2", "Late|1", "Kind|0"]
    );
}

#[test]
fn half_an_emoji_costs_only_itself() {
    let table =
        read("a.json", r#"["cut \ud83d", "\ude00 cut", "whole \ud83d\udc4d", "path\\ud83d"]"#);
    assert_eq!(column(&table, "text"), ["cut \u{FFFD}", "\u{FFFD} cut", "whole 👍", r"path\ud83d"]);
}

#[test]
fn a_table_whose_cells_are_json_is_still_a_table() {
    assert_eq!(
        lines(&read("a.tsv", "{\"a\": 1}\tcomment\nx\tLate\n")),
        ["{\"a\": 1}|comment", "x|Late"]
    );
}

#[test]
fn a_cell_is_a_list_only_if_it_is_written_as_one() {
    for list in [r#"["a, b", "c"]"#, "['a, b', 'c']", "['a, b' 'c']", r#" ["a, b", null, "c",] "#] {
        assert_eq!(list_in(list).unwrap(), ["a, b", "c"], "{list}");
    }
    assert_eq!(list_in("[0, 12]").unwrap(), ["0", "12"]);
    assert!(list_in("[]").unwrap().is_empty());
    for other in ["[deleted]", "a, b", r#"[[0, 5, "name"]]"#, "[1] and [2]"] {
        assert_eq!(list_in(other), None, "{other}");
    }
}
