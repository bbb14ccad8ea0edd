//! Drafting a codebook, keeping it as a table, splitting a class, and using it all again.

use serde_json::{Value, json};

use crate::desk::{Desk, TOPICS, answers, repository, row_of};
use crate::survey;

fn entries(desk: &Desk) -> Value {
    let classes = desk.settled()["classes"].as_array().unwrap().clone();
    classes.iter().map(|one| json!([one["code"], one["name"], one["heading"]])).collect()
}

#[test]
fn themes_are_drafted_from_words_while_the_model_is_not_here() {
    let desk = Desk::new();
    desk.ask(json!({ "type": "sample" }));
    let request = json!({ "type": "suggest", "roles": { "text": ["answer"] }, "method": {}, "count": 12, "download": false });
    let draft = desk.ask(request);
    let themes = draft["themes"].as_array().unwrap();
    assert!(draft["standIn"] == true && draft["megabytes"].is_number() && themes.len() == 12);
    assert!(
        (themes.iter().map(|theme| theme["share"].as_f64().unwrap()).sum::<f64>() - 1.0).abs()
            < 1e-9
    );
    let drivers = themes
        .iter()
        .find(|theme| theme["name"].as_str().unwrap().to_lowercase().contains("driver"))
        .unwrap();
    assert!(drivers["share"].as_f64().unwrap() > 0.05 && drivers["examples"][2].is_string());
}

#[test]
fn a_table_updates_and_adds_classes_in_one_step_and_is_saved_as_it_can_be_read() {
    let desk = Desk::words();
    desk.label_rightly(6);
    let before = entries(&desk);
    let pasted = json!({ "type": "pastedCodebook", "text": "Code\tName\tNet\n2\taccount\tUs\n1\tPayment\tUs\n7\t=Other\t" });
    let change = json!({ "type": "table", "entries": desk.ask(pasted) });
    desk.change_class(change).unwrap();
    let expected = json!([
        [2, "account", "Us"],
        [8, "Delivery", ""],
        [1, "Payment", "Us"],
        [4, "Product", ""],
        [7, "=Other", ""]
    ]);
    desk.reopen();
    assert_eq!(entries(&desk), expected);
    let clash = json!({ "type": "change", "class": 3, "name": "Product", "key": "4", "colour": 0, "definition": "", "code": 7 });
    assert!(desk.change_class(clash).unwrap_err().message.contains("cannot both have the code 7"));

    for file in ["book.xlsx", "book.csv"] {
        desk.ask(json!({ "type": "saveCodebook", "path": desk.path(file) }));
        let read =
            desk.ask(json!({ "type": "readCodebook", "path": desk.path(file) }))["entries"].clone();
        let read = read
            .as_array()
            .unwrap()
            .iter()
            .map(|one| json!([one["code"], one["name"], one["heading"]]));
        assert_eq!(Value::from_iter(read), expected);
    }
    desk.ask(json!({ "type": "undo" }));
    assert_eq!(entries(&desk), before);
}

#[test]
fn a_column_of_codes_takes_its_names_from_the_codebook() {
    let (desk, book) = (
        Desk::new(),
        json!([{ "code": 20, "name": "Price" }, { "code": 1, "name": "Staff" }, { "code": 2, "name": "Rest" }]),
    );
    let settings = json!({ "roles": { "text": ["text"], "labels": "code" }, "classes": ["1", "20", "Rest"], "entries": book });
    desk.start("text,code\nkind,1\ndear,20\n", settings).unwrap();
    assert_eq!(desk.exported_labels(), ["Staff/imported", "Price/imported"]);
    assert_eq!(desk.export()[1]["tagalong_code"], 20);
}

#[test]
fn after_a_split_just_the_classs_own_documents_are_asked_about_again() {
    let (desk, answers) = (Desk::words(), answers());
    let own = desk.label_rightly(40)["classes"][1]["labels"].as_u64().unwrap();
    let parts = desk
        .ask(json!({ "type": "missing", "among": { "type": "class", "class": desk.class(1) } }));
    assert!(parts["themes"][1].is_object());
    desk.change_class(json!({ "type": "split", "class": 1, "name": "Late", "definition": "" }))
        .unwrap();
    // The document that was on the screen stays there.
    desk.decide(row_of(&desk.settled()), None);
    for turn in 0..own {
        let view = desk.settled();
        assert!(view["document"]["why"] == "again" && answers[row_of(&view) - 1] == 1);
        desk.decide(row_of(&view), Some(if turn == 0 { 4 } else { 1 }));
    }
    let view = desk.settled();
    assert!(
        view["document"]["why"] != "again"
            && view["classes"][4]["labels"] == 1
            && view["outdatedChecks"] == 0
    );
}

#[test]
fn rows_that_were_put_aside_are_among_those_that_fit_no_class() {
    let desk = survey::started(0..1012);
    survey::label(&desk, 40);
    let rows = survey::rows();
    let parked =
        Vec::from_iter((0..1012).filter(|&at| rows[at][3].to_lowercase().contains("wheelchair")));
    parked
        .iter()
        .for_each(|at| drop(desk.try_ask(json!({ "type": "mark", "row": at + 1, "label": null }))));
    let draft =
        desk.ask(json!({ "type": "missing", "among": { "type": "unfitting" }, "count": 40 }));
    assert!(
        !parked.is_empty() && draft["themes"].to_string().to_lowercase().contains("wheelchair")
    );
}

#[test]
fn what_was_learnt_in_one_project_starts_the_next_well_ahead() {
    let shop = std::fs::read_to_string(repository("tests/fixtures/shop.csv")).unwrap();
    let (lines, answers) = (Vec::from_iter(shop.lines()), answers());
    let first = Desk::new();
    first
        .start(
            &lines[..301].join("\n"),
            json!({ "roles": { "text": ["message"], "labels": "topic" }, "classes": [] }),
        )
        .unwrap();
    let found = first.ask(json!({ "type": "readCodebook", "path": first.project() }));
    assert_eq!(found["examples"], 300);
    let right = |lender: Value| {
        let (desk, csv) = (Desk::new(), [&lines[..1], &lines[301..]].concat().join("\n"));
        let settings = json!({ "roles": { "text": ["message"] }, "classes": TOPICS, "entries": found["entries"], "lender": lender });
        desk.start(&csv, settings).unwrap();
        (1..=8).for_each(|row| drop(desk.mark(row, &[answers[299 + row]])));
        desk.reopen();
        desk.export().iter().filter(|row| row["tagalong_label"] == row["topic"]).count()
    };
    let (with, without) = (right(json!(first.project())), right(Value::Null));
    assert!(with > without + 45, "{with} {without}");
}
