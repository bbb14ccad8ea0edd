//! Making and opening projects, and every way in which that is refused.

use serde_json::json;

use crate::desk::Desk;

const CSV: &str = "id,text,tag\n1,good food,Yes\n2,bad food,\n3,good wine, no \n";

#[test]
fn a_refused_import_says_why_and_leaves_nothing_behind() {
    let many: Vec<String> = (0..1001).map(|n| format!("c{n}")).collect();
    for (csv, settings, message) in [
        ("", json!({}), "has no documents"),
        ("id,text\n1,\n2, \n", json!({ "roles": { "text": ["text"] } }), "no row has any text"),
        (CSV, json!({ "roles": { "text": ["body"] } }), "The columns are: id, text, tag"),
        (
            CSV,
            json!({ "roles": { "text": ["tag"], "labels": "tag" } }),
            "both the text and its label",
        ),
        (CSV, json!({ "classes": ["yes", " "] }), "at least two classes"),
        (CSV, json!({ "classes": ["yes", "Yes "] }), "named twice"),
        (CSV, json!({ "classes": many }), "up to 1000"),
        (
            CSV,
            json!({ "classes": ["yes", "maybe"], "roles": { "text": [], "labels": "tag" } }),
            "Row 3 has “no”",
        ),
        (CSV, json!({ "method": { "representation": "robert" } }), "roberta-base"),
        (CSV, json!({ "method": { "representation": "../up" } }), "no representation"),
    ] {
        let desk = Desk::new();
        let problem = desk.start(csv, settings).unwrap_err();
        assert!(problem.message.contains(message), "{}", problem.message);
        assert_eq!(desk.files(), ["input.csv"]);
    }
}

#[test]
fn existing_labels_give_the_classes_and_cannot_be_undone() {
    let desk = Desk::new();
    let view = desk
        .start(CSV, json!({ "classes": [], "roles": { "text": [], "labels": " TAG" } }))
        .unwrap();
    let classes = view["classes"].as_array().unwrap().iter();
    let counts = Vec::from_iter(classes.map(|class| [&class["name"], &class["labels"]]));
    assert_eq!(json!(counts), json!([["no", 1], ["Yes", 1]]));
    assert!(desk.try_ask(json!({ "type": "undo" })).is_err());
    assert_eq!(desk.settled()["document"]["row"], 2);
}

#[test]
fn a_project_is_never_replaced_and_the_next_gets_a_free_name() {
    let desk = Desk::new();
    let path = json!({ "path": desk.path("input.tagalong") });
    desk.start(CSV, path.clone()).unwrap();
    desk.decide(1, Some(0));
    assert!(desk.start(CSV, path).unwrap_err().message.contains("already exists"));
    let plan = desk.ask(json!({ "type": "plan", "roles": { "text": [] } }));
    assert_eq!(plan["path"], json!(desk.path("input 2.tagalong")));
    assert_eq!(desk.open(&desk.path("input.tagalong")).unwrap()["labelled"], 1);
}

#[test]
fn a_file_that_is_no_project_is_left_as_it_was_and_so_is_the_open_one() {
    let desk = Desk::new();
    desk.start(CSV, json!({})).unwrap();
    let real = std::fs::read(desk.project()).unwrap();
    let with = |at: usize, byte: u8| [&real[..at], &[byte], &real[at + 1..]].concat();
    for (bytes, message) in [
        (Vec::new(), "not a Tagalong project"),
        (CSV.repeat(20).into_bytes(), "not a Tagalong project"),
        (with(68, 0), "not a Tagalong project"),
        (with(63, 99), "newer Tagalong"),
        (real[..real.len() / 2].to_vec(), "damaged"),
    ] {
        let path = desk.path("other.tagalong");
        std::fs::write(&path, &bytes).unwrap();
        let problem = desk.open(&path).unwrap_err();
        assert!(problem.message.contains(message), "{}", problem.message);
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
    assert!(desk.open(&desk.path("gone.tagalong")).unwrap_err().message.contains("no project at"));
    assert_eq!(desk.decide(1, Some(0))["labelled"], 1);
}

/// A file in which each row's `tag` is given by its number.
fn tagged(rows: usize, tag: impl Fn(usize) -> String) -> String {
    let line = |row| format!("about t{0} and t{0}x in row {row},{1}\n", row % 1000, tag(row));
    format!("text,tag\n{}", String::from_iter((0..rows).map(line)))
}

fn from_tags() -> serde_json::Value {
    json!({ "classes": [], "roles": { "text": ["text"], "labels": "tag" } })
}

#[test]
fn a_thousand_classes_are_imported_learnt_and_exported() {
    let desk = Desk::new();
    let csv =
        tagged(3000, |row| if row < 2000 { format!("c{}", row % 1000) } else { String::new() });
    let view = desk.start(&csv, from_tags()).unwrap();
    assert_eq!(view["classes"].as_array().unwrap().len(), 1000);
    let labels = desk.exported_labels();
    assert!((2000..3000).all(|row| labels[row] == format!("c{}/machine", row % 1000)));
    let add = || desk.change_class(json!({ "type": "add", "name": "new", "definition": "" }));
    assert!(add().unwrap_err().message.contains("up to 1000"));
    desk.change_class(json!({ "type": "merge", "from": 999, "into": 0 })).unwrap();
    assert_eq!(add().unwrap()["classes"][999]["key"], "0");
}

#[test]
fn a_column_of_free_text_is_refused_as_labels_and_a_long_tail_of_classes_is_not() {
    type Tag = fn(usize) -> String;
    let refusal = |rows, tag: Tag| {
        Desk::new().start(&tagged(rows, tag), from_tags()).err().map(|problem| problem.message)
    };
    let free_text: [(_, Tag); 3] = [
        (101, |row| format!("remark {row}")),
        (900, |row| if row % 3 == 0 { format!("remark {row}") } else { "Nothing".into() }),
        (600, |row| format!("we waited for {} minutes and nobody came to tell us why", row / 2)),
    ];
    for (rows, tag) in free_text {
        assert!(refusal(rows, tag).unwrap().contains("looks like free text"));
    }
    assert!(refusal(2002, |row| format!("c{}", row / 2)).unwrap().contains("more than 1000"));
    // 400 classes, of which half occur once.
    assert_eq!(refusal(1000, |row| format!("c{}", if row < 400 { row } else { row % 200 })), None);
}
