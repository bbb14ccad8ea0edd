//! More documents and more labels for a project under way, and its model on another file.

use serde_json::{Value, json};

use crate::desk::{Desk, answers, row_of};

fn roles(kind: &str, text: &str, labels: Option<&str>) -> Value {
    json!({ "type": kind, "roles": { "text": [text], "labels": labels } })
}

#[test]
fn added_rows_line_up_keep_every_label_and_start_the_estimate_again() {
    let (desk, answers) = (Desk::words(), answers());
    desk.label_rightly(30);
    let mut view = desk.ask(json!({ "type": "beginCheck", "rows": 600 }));
    view = desk.decide(row_of(&view), Some(answers[row_of(&view) - 1]));
    let (before, twin) = (desk.export(), row_of(&view));
    let csv = format!(
        "Comment,ID,month,code\nA new parcel is late,a,May,delivery\n\"{}\",b,May,\n,c,May,\n",
        before[twin - 1]["message"].as_str().unwrap().replace('"', "\"\"")
    );
    let view = desk.with_file(&csv, roles("addRows", "Comment", Some("code"))).unwrap();
    assert_eq!(
        (&view["rows"], &view["labelled"], &view["last"]),
        (&json!(603), &json!(32), &Value::Null)
    );
    assert_eq!(desk.settled()["quality"]["documentsToGo"], 30);

    desk.reopen();
    desk.mark(twin, &[3]);
    let after = desk.export();
    let cells = |row: usize, keys: [&str; 4]| keys.map(|key| after[row][key].as_str().unwrap());
    let keys = ["id", "message", "month", "tagalong_source"];
    assert_eq!(cells(600, keys), ["a", "A new parcel is late", "May", "imported"]);
    assert_eq!(
        [cells(601, keys)[3], cells(602, keys)[3], cells(0, keys)[2]],
        ["duplicate", "none", ""]
    );
    for (old, new) in before.iter().zip(&after).filter(|(old, _)| old["tagalong_source"] == "human")
    {
        assert_eq!(
            (&old["tagalong_label"], "human"),
            (&new["tagalong_label"], new["tagalong_source"].as_str().unwrap())
        );
    }
}

#[test]
fn an_added_twin_keeps_its_own_label_and_leaves_the_persons_alone() {
    let desk = Desk::new();
    desk.start("text\none\ntwo\n", json!({})).unwrap();
    desk.mark(1, &[0]);
    desk.with_file("text,code\none,no\ntwo,no\n", roles("addRows", "text", Some("code"))).unwrap();
    assert_eq!(desk.exported_labels(), ["yes/human", "no/duplicate", "no/imported", "no/imported"]);
}

#[test]
fn a_file_that_cannot_be_added_leaves_the_project_as_it_was() {
    let desk = Desk::words();
    desk.label_rightly(3);
    let refused = desk.with_file(
        "message,code\nfine,Account\nodd,Other\n",
        roles("addRows", "message", Some("code")),
    );
    assert!(refused.unwrap_err().message.contains("Row 2 has “Other”"));
    let two = json!({ "type": "addRows", "roles": { "text": ["a", "b"] } });
    assert!(desk.with_file("a,b\nsome,words\n", two).unwrap_err().message.contains("“message”"));
    let view = desk.reopen();
    assert_eq!(
        (&view["rows"], &view["columns"]),
        (&json!(600), &json!(["id", "message", "topic"]))
    );
}

#[test]
fn labels_from_a_file_go_by_text_and_never_replace_the_persons() {
    let desk = Desk::new();
    desk.start("text\none\ntwo\nthree\n", json!({})).unwrap();
    desk.mark(1, &[0]);
    let csv = "code,words\nno,one\nNO, two \nyes,four\n,three\n";
    let said = desk.with_file(csv, roles("addLabels", "words", Some("code"))).unwrap();
    let message = said.as_str().unwrap();
    assert!(
        ["Took 1 label", "Kept yours for 1", "Passed over 1"]
            .iter()
            .all(|part| message.contains(part))
    );
    assert_eq!(desk.exported_labels()[..2], ["yes/human", "no/imported"]);
    assert_eq!(desk.ask(json!({ "type": "undo" }))["labelled"], 1);
}

#[test]
fn the_model_labels_another_file_as_it_labels_its_own_rows() {
    let desk = Desk::words();
    let csv = std::fs::read_to_string(desk.path("input.csv")).unwrap();
    let apply = |name: &str| {
        let request = json!({ "type": "apply", "roles": { "text": [] }, "path": desk.path(name) });
        desk.with_file(&csv, request)
    };
    assert!(apply("new.jsonl").unwrap_err().message.contains("two classes"));
    desk.label_rightly(45);
    assert!(apply("more.csv").is_err() && apply("p.tagalong").is_err());
    assert_eq!(apply("new.jsonl").unwrap()["rows"], 600);

    let applied = std::fs::read_to_string(desk.path("new.jsonl")).unwrap();
    let pairs =
        applied.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).zip(desk.export());
    let machine = Vec::from_iter(pairs.filter(|(_, own)| own["tagalong_source"] == "machine"));
    assert!(machine.len() == 555 && machine.iter().all(|(applied, own)| applied == own));
}
