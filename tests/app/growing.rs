//! More documents and more labels for a project under way, and its model on another file.

use serde_json::{Value, json};
use tagalong_app::ProblemCode;

use crate::desk::{Desk, answers, roles, row_of};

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
    let mut request = roles("addRows", "Comment", Some("code"));
    assert_eq!(desk.with_file(&csv, request.clone()).unwrap_err().code, ProblemCode::WouldEndCheck);
    request["endsCheck"] = true.into();
    assert_eq!(desk.ask(request), "Added 3 rows.");
    let view = desk.settled();
    assert_eq!(
        (&view["rows"], &view["labelled"], &view["last"]["what"]),
        (&json!(603), &json!(32), &json!("Added rows from a file"))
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

#[test]
fn adding_rows_is_undone_with_their_columns_and_other_rows_can_take_their_place() {
    let desk = Desk::new();
    desk.start("text\none\ntwo\n", json!({})).unwrap();
    desk.mark(1, &[0]);
    let before = desk.export();
    desk.with_file("text,month\nthree,May\nfour,May\n", roles("addRows", "text", None)).unwrap();
    desk.mark(3, &[1]);
    desk.ask(json!({ "type": "note", "row": 3, "text": "On three" }));
    (0..2).for_each(|_| drop(desk.ask(json!({ "type": "undo" }))));
    assert_eq!((desk.export(), desk.rows(json!({ "words": "three" }))), (before, vec![]));
    (0..2).for_each(|_| drop(desk.ask(json!({ "type": "redo" }))));
    assert_eq!(desk.export()[2]["tagalong_note"], "On three");

    (0..2).for_each(|_| drop(desk.ask(json!({ "type": "undo" }))));
    desk.with_file("text,place\nfive,North\n", roles("addRows", "text", None)).unwrap();
    assert_eq!(desk.reopen()["columns"], json!(["text", "place"]));
    let last = desk.export().pop().unwrap();
    assert_eq!(
        json!([last["text"], last["tagalong_source"], last.get("tagalong_note")]),
        json!(["five", "none", null])
    );
    assert_eq!(desk.rows(json!({ "words": "five" })), [3]);
}

#[test]
fn the_same_file_is_not_added_twice_and_a_longer_export_adds_only_what_is_new() {
    let (desk, csv) = (Desk::new(), "text\nNothing\nLate\nNothing\n");
    desk.start(csv, json!({})).unwrap();
    let add = |csv: &str| desk.with_file(csv, roles("addRows", "text", None));
    assert!(add(csv).unwrap_err().message.contains("already"));
    assert_eq!(
        add(&format!("{csv}Nothing\nRude\n")).unwrap(),
        "Added 2 rows. Passed over 3 that came in an earlier file."
    );
    assert_eq!(add("text\nLate\nCold\n").unwrap(), "Added 2 rows.");
    let texts = Vec::from_iter(desk.export().iter().map(|row| row["text"].clone()));
    assert_eq!(texts, ["Nothing", "Late", "Nothing", "Nothing", "Rude", "Late", "Cold"]);
}

#[test]
fn an_added_file_has_the_first_ones_no_answer_texts_and_right_answers() {
    let (desk, first) =
        (Desk::new(), json!({ "text": ["text"], "truth": "is", "noAnswer": ["N/A"] }));
    desk.start("text,is\ngood,yes\nbad,no\n", json!({ "roles": first })).unwrap();
    (0..2).for_each(|class| drop(desk.mark(class + 1, &[class])));
    std::fs::write(desk.path("more.csv"), "IS,text\nno,very good\nno,n/a\n").unwrap();
    let own = desk.ask(json!({ "type": "open", "paths": [desk.path("more.csv")], "forProject": true }))["roles"].clone();
    desk.ask(json!({ "type": "addRows", "roles": own }));
    assert_eq!(desk.exported_labels()[2..], ["yes/machine", "/none"]);
    assert_eq!(desk.settled()["quality"]["value"], 2.0 / 3.0);

    desk.with_file("text\nvery bad\n", roles("addRows", "text", None)).unwrap();
    assert!(desk.report().contains("Of the 3 rows that came with a right answer"));
}

#[test]
fn labels_from_tagalongs_own_csv_match_and_leave_bulk_labels_alone() {
    let (desk, other) = (Desk::new(), Desk::new());
    for one in [&desk, &other] {
        one.start("text\n=1+1 is wrong\n-not good\nplain\n", json!({ "classes": ["+good", "no"] }))
            .unwrap();
    }
    (1..=3).for_each(|row| drop(other.mark(row, &[0])));
    other.export_to(&other.path("out.csv")).unwrap();
    let csv = std::fs::read_to_string(other.path("out.csv")).unwrap();
    assert!(csv.contains("'=1+1 is wrong,'+good"));
    desk.in_bulk(&desk.list(json!({ "words": "plain" })).1, Some(1), false).unwrap();
    desk.with_file(&csv, roles("addLabels", "text", Some("tagalong_label"))).unwrap();
    assert_eq!(desk.exported_labels(), ["+good/imported", "+good/imported", "no/bulk"]);
}
