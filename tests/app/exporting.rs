//! What an export holds, and what it will not overwrite.

use serde_json::json;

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
    assert!(rows[4]["tagalong_confidence"].as_f64().unwrap() >= 0.5);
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
fn neither_the_project_nor_its_input_is_ever_overwritten() {
    let (desk, csv) = (Desk::new(), "text\none\ntwo\n");
    desk.start(csv, json!({})).unwrap();
    std::fs::copy(desk.project(), desk.path("project.csv")).unwrap();
    for project in [desk.project(), desk.path("project.csv")] {
        assert!(desk.export_to(&project).unwrap_err().message.contains("is a Tagalong project"));
    }
    let input = desk.path(".settings/../input.csv");
    assert!(desk.export_to(&input).unwrap_err().message.contains("never overwritten"));
    assert!(desk.export_to(&desk.path("out.pdf")).unwrap_err().message.contains(".jsonl"));
    assert!(
        desk.export_to(&desk.path("nowhere/out.csv"))
            .unwrap_err()
            .message
            .contains("Could not write")
    );
    assert_eq!(std::fs::read_to_string(&input).unwrap(), csv);
    assert_eq!(desk.files(), ["input.csv", "p.tagalong", "project.csv"]);

    // Not under another name either, nor once the two have been moved together.
    std::fs::create_dir(desk.path("moved")).unwrap();
    std::fs::hard_link(&input, desk.path("link.csv")).unwrap();
    assert!(desk.export_to(&desk.path("link.csv")).is_err());
    desk.ask(json!({ "type": "welcome" }));
    for name in ["input.csv", "p.tagalong"] {
        std::fs::rename(desk.path(name), desk.path("moved").join(name)).unwrap();
    }
    desk.open(&desk.path("moved/p.tagalong")).unwrap();
    assert!(
        desk.export_to(&desk.path("moved/input.csv"))
            .unwrap_err()
            .message
            .contains("never overwritten")
    );
}

#[test]
fn a_typed_name_is_given_its_extension_and_cut_to_fit_without_replacing_a_file() {
    let desk = Desk::new();
    let mended = |name: &str| {
        let path = desk.ask(json!({ "type": "destination", "path": desk.path(name), "extensions": ["csv", "xlsx"] }));
        std::path::Path::new(path.as_str().unwrap())
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned()
    };
    std::fs::write(desk.path("taken.csv"), "").unwrap();
    let typed = ["a", "a.XLSX", "May 1.2", "taken", "taken.csv"];
    assert_eq!(typed.map(mended), ["a.csv", "a.XLSX", "May 1.2.csv", "taken 2.csv", "taken.csv"]);
    assert_eq!(mended(&"é".repeat(200)), "é".repeat(100) + ".csv");

    let input = desk.path(&("long ".repeat(50) + ".csv"));
    std::fs::write(&input, "text\none\ntwo\n").unwrap();
    desk.open(&input).unwrap();
    let path = desk.ask(json!({ "type": "plan", "roles": { "text": [] } }))["path"].clone();
    desk.start("text\none\ntwo\n", json!({ "path": path })).unwrap();
    assert_eq!(desk.mark(1, &[0])["labelled"], 1);

    let longest = desk.path(&("x".repeat(246) + ".tagalong"));
    let refused = desk.start("text\none\ntwo\n", json!({ "path": longest })).unwrap_err();
    assert!(refused.message.contains("too long") && !longest.exists());
    std::fs::copy(path.as_str().unwrap(), &longest).unwrap();
    desk.open(&longest).unwrap();
    assert!(desk.try_ask(json!({ "type": "undo" })).unwrap_err().message.contains("too long"));
}

#[test]
fn an_export_can_hold_only_some_rows() {
    let desk = Desk::new();
    desk.start_sample(json!({ "recipe": "words" }), false);
    desk.label_rightly(60);
    let all = desk.export();
    let only = |only| {
        let options = json!({ "exact": false, "only": only });
        desk.try_ask(json!({ "type": "export", "path": desk.path("some.csv"), "options": options }))
    };
    assert_eq!(only(json!({ "given": true })).unwrap()["rows"], 60);
    let sure = |row: &&serde_json::Value| {
        row["tagalong_label"] == "Payment"
            && row["tagalong_confidence"].as_f64().is_none_or(|p| p >= 0.7)
    };
    let expected = all.iter().filter(sure).count();
    assert!(
        expected > 20
            && expected < all.iter().filter(|row| row["tagalong_label"] == "Payment").count()
    );
    assert_eq!(
        only(json!({ "given": false, "class": desk.class(2), "confidence": 0.7 })).unwrap()["rows"],
        expected
    );
    assert!(
        only(json!({ "given": false, "class": desk.class(4) })).is_err()
            && only(json!({ "given": false, "confidence": 70 })).is_err()
    );
}

#[test]
fn no_answers_are_exported_but_never_asked_about_or_counted() {
    let (desk, csv) = (Desk::new(), "id,text\n1,good food\n2,N/A\n3,-99\n4,n/a \n5,bad food\n");
    std::fs::write(desk.path("input.csv"), csv).unwrap();
    desk.open(&desk.path("input.csv")).unwrap();
    assert_eq!(desk.ask(json!({ "type": "commonest", "text": ["text"] })), json!([["N/A", 2]]));
    desk.start(csv, json!({ "roles": { "text": ["text"], "noAnswer": ["n/a", "-99"] } })).unwrap();
    assert_eq!(desk.decide(1, Some(0))["quality"]["shareLabelled"], 0.5);
    assert_eq!(desk.decide(5, Some(1))["finished"], true);
    assert_eq!(desk.exported_labels(), ["yes/human", "/none", "/none", "/none", "no/human"]);
    assert_eq!(desk.export()[2]["text"], "-99");
}
