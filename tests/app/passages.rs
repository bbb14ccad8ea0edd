//! Interviews that are split into passages, and mail that is cleaned.

use serde_json::{Value, json};

use crate::desk::Desk;

const TYPED: &str = "Q:\tHow is the bus?\nA:\tLate. Always late.\nQ:\tAnd the driver?\nA:\tKind.\n";
const TEAMS: &str = "WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.000\n<v Q>And the fare?</v>\n\n\
    2\n00:01:03.000 --> 00:01:04.000\n<v B>Too high &amp;</v>\n\n3\n00:01:04.000 --> 00:01:05.000\n<v B>rising.</v>\n\n\
    4\n00:01:06.000 --> 00:01:07.000\n<v Q>I see.</v>\n";

fn interviews(unit: &str) -> Desk {
    let desk = Desk::new();
    let paths = [desk.write("one.txt", TYPED), desk.write("two.vtt", TEAMS)];
    let split = json!({ "unit": unit, "column": "text", "cleaning": "asWritten" });
    desk.ask(json!({ "type": "open", "paths": paths, "intake": { "split": split } }));
    desk.start_previewed(json!({ "roles": { "text": ["text"], "leftOut": ["q"] } })).unwrap();
    desk
}

fn cells(desk: &Desk, names: &[&str]) -> Vec<String> {
    let text = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), String::from);
    desk.export()
        .iter()
        .map(|row| Vec::from_iter(names.iter().map(|name| text(&row[name]))).join("|"))
        .collect()
}

#[test]
fn each_turn_is_a_row_and_is_shown_between_its_neighbours() {
    let desk = interviews("turn");
    let rows = cells(&desk, &["document", "passage", "speaker", "text"]);
    assert_eq!(
        rows[3..6],
        ["one.txt|4|A|Kind.", "two.vtt|1|Q|And the fare?", "two.vtt|2|B|Too high & rising."]
    );
    assert_eq!(cells(&desk, &["time"])[5], "00:01:03");
    assert!(
        desk.try_ask(json!({ "type": "decide", "row": 1, "label": desk.label(&[0]) })).is_err()
    );

    let around = |row: usize| desk.ask(json!({ "type": "row", "row": row }))["passage"].clone();
    assert_eq!(around(4)["before"][1], json!({ "speaker": "Q", "text": "And the driver?" }));
    assert_eq!(
        (&around(4)["after"], around(6)["before"].as_array().unwrap().len()),
        (&json!([]), 1)
    );
}

#[test]
fn totals_count_each_documents_passages_and_later_files_are_split_alike() {
    let desk = interviews("sentence");
    let path = desk.write("three.txt", "Q: Well?\nC: Cold. Dirty.\nQ: Oh.\n");
    let preview = desk.ask(json!({ "type": "open", "paths": [path], "forProject": true }));
    desk.ask(json!({ "type": "addRows", "roles": preview["roles"] }));
    for (row, class) in [(2, 1), (3, 1), (5, 0), (7, 1), (10, 1), (11, 0)] {
        desk.mark(row, &[class]);
    }
    let options = json!({ "exact": true, "shape": "totals" });
    desk.ask(json!({ "type": "export", "path": desk.path("totals.csv"), "options": options }));
    let totals = std::fs::read_to_string(desk.path("totals.csv")).unwrap();
    let head = "document,tagalong_passages,tagalong_total_yes,tagalong_total_no";
    assert_eq!(
        Vec::from_iter(totals.lines()),
        [head, "one.txt,3,1,2", "two.vtt,1,0,1", "three.txt,2,1,1"]
    );

    let unsplit =
        desk.with_file("text\nWhole.\n", json!({ "type": "addRows", "roles": { "text": [] } }));
    assert!(unsplit.unwrap_err().message.contains("not split"));
}

#[test]
fn cleaning_changes_what_is_read_and_no_cell() {
    let desk = Desk::new();
    let signed = "It came late.\n\nKind regards,\nA. Customer";
    let csv = format!("text\n\"{signed}\"\n<p>It came late.</p>\nFine.\n");
    desk.start(&csv, json!({ "roles": { "text": ["text"], "cleaning": "cleaned" } })).unwrap();
    let row = desk.ask(json!({ "type": "row", "row": 1 }));
    assert_eq!((&row["text"], &row["copies"]), (&json!("It came late."), &json!(2)));
    assert_eq!(cells(&desk, &["text"])[0], signed);
    assert!(desk.rows(json!({ "words": "regards" })).is_empty());
}
