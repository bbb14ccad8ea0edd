//! What an export holds, and what it will not overwrite.

use serde_json::json;
use tagalong_app::ProblemCode;

use crate::desk::Desk;

#[test]
fn every_row_says_where_its_label_came_from() {
    let desk = Desk::new();
    let csv = "id,text,tag\n1,good food,\n2,good  food ,\n3,,\n4,bad wine,no\n5,good fun,\n6,bad wine,\n7,,yes\n";
    desk.start(csv, json!({ "roles": { "text": ["text"], "labels": "tag" } })).unwrap();
    desk.decide(2, Some(0));
    let expected = [
        "yes/duplicate",
        "yes/human",
        "/none",
        "no/imported",
        "yes/machine",
        "no/duplicate",
        "yes/imported",
    ];
    assert_eq!(desk.exported_labels(), expected);
    let rows = desk.export();
    assert_eq!(rows[1]["text"], "good  food ");
    let confident = rows.iter().map(|row| row["tagalong_confidence"].is_number());
    assert_eq!(Vec::from_iter(confident), [false, false, false, false, true, false, false]);
}

#[test]
fn coding_an_export_again_keeps_the_first_labels() {
    let desk = Desk::new();
    desk.start("text,tagalong_label\nfine words,old\n", json!({ "roles": { "text": ["text"] } }))
        .unwrap();
    desk.decide(1, Some(1));
    let row = &desk.export()[0];
    assert_eq!((&row["tagalong_label"], &row["tagalong_label_2"]), (&json!("old"), &json!("no")));
}

#[test]
fn the_project_is_never_overwritten_and_the_input_only_when_asked() {
    let (desk, csv) = (Desk::new(), "text\none\ntwo\n");
    desk.start(csv, json!({})).unwrap();
    std::fs::copy(desk.project(), desk.path("project.csv")).unwrap();
    for project in [desk.project(), desk.path("project.csv")] {
        assert!(
            desk.export_to(&project, true).unwrap_err().message.contains("is a Tagalong project")
        );
    }
    let input = desk.path(".settings/../input.csv");
    assert_eq!(desk.export_to(&input, false).unwrap_err().code, ProblemCode::WouldReplaceInput);
    assert!(desk.export_to(&desk.path("out.pdf"), false).unwrap_err().message.contains(".jsonl"));
    assert!(
        desk.export_to(&desk.path("nowhere/out.csv"), false)
            .unwrap_err()
            .message
            .contains("Could not write")
    );
    assert_eq!(std::fs::read_to_string(&input).unwrap(), csv);
    assert_eq!(desk.files(), ["input.csv", "p.tagalong", "project.csv"]);

    desk.export_to(&input, true).unwrap();
    assert!(std::fs::read_to_string(&input).unwrap().contains("text,tagalong_label"));
}
