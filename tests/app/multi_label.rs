//! Several classes a document.

use serde_json::{Value, json};

use crate::desk::{Desk, row_of};

const CLASSES: [&str; 3] = ["Price", "Staff", "Source"];

/// Row n, from 0, has the classes of its three lowest bits.
fn classes(row: usize) -> Vec<usize> {
    (0..3).filter(|class| row >> class & 1 == 1).collect()
}

fn start(desk: &Desk) {
    let text = |row: usize| {
        let words = classes(row).into_iter().map(|c| ["too dear", "rude waiter", "local farm"][c]);
        let words = Vec::from_iter(words).join(" and ");
        format!(
            "{} on visit {}\n",
            if words.is_empty() { "nothing much" } else { &words },
            row + 1000
        )
    };
    desk.start(
        &format!("answer\n{}", String::from_iter((0..240).map(text))),
        json!({ "classes": CLASSES, "task": { "type": "multiLabel" } }),
    )
    .unwrap();
}

fn answer(desk: &Desk, view: &Value) -> Value {
    desk.ask(json!({ "type": "decide", "row": row_of(view), "label": desk.label(&classes(row_of(view) - 1)) }))
}

#[test]
fn whole_sets_are_learnt_estimated_checked_and_exported_with_a_column_each() {
    let desk = Desk::new();
    start(&desk);
    (0..45).for_each(|_| drop(answer(&desk, &desk.settled())));
    assert_eq!(desk.settled()["quality"]["type"], "estimated");
    desk.ask(json!({ "type": "beginCheck", "rows": 40 }));
    let mut view = desk.reopen();
    while view["document"].is_object() {
        view = answer(&desk, &view);
    }
    assert!((0.99..1.0).contains(&view["quality"]["value"].as_f64().unwrap()));
    let quality = desk.ask(json!({ "type": "quality" }));
    assert!(
        (quality["checks"][0]["result"]["shares"][1][1]["value"].as_f64().unwrap() - 0.5).abs()
            < 1e-9
    );
    assert!(quality["confusions"][0]["classes"][2]["agreed"].as_u64().unwrap() > 10);

    desk.reopen();
    for (row, exported) in desk.export().iter().enumerate() {
        let names = Vec::from_iter(classes(row).into_iter().map(|class| CLASSES[class]));
        assert_eq!(exported["tagalong_label"], names.join("; "));
        assert_ne!(exported["tagalong_source"], "none");
        for name in CLASSES {
            assert_eq!(exported[format!("tagalong_is_{name}")], u8::from(names.contains(&name)));
        }
    }
}

#[test]
fn merging_and_deleting_classes_change_only_their_part_of_a_set() {
    let desk = Desk::new();
    start(&desk);
    [&[0, 1][..], &[1, 2], &[2]]
        .into_iter()
        .zip(1..)
        .for_each(|(label, row)| drop(desk.mark(row, label)));
    desk.change_class(json!({ "type": "add", "name": "Other", "definition": "" })).unwrap();
    desk.change_class(json!({ "type": "delete", "class": 2 })).unwrap();
    desk.change_class(json!({ "type": "merge", "from": 1, "into": 0 })).unwrap();
    assert_eq!(desk.exported_labels()[..3], ["Price/human", "Price/human", "/human"]);
}

#[test]
fn a_cell_lists_its_classes_with_semicolons_bars_or_commas() {
    for cell in ["Price; staff", "staff|Price;", "\"Price, staff\""] {
        let (desk, roles) = (Desk::new(), json!({ "text": ["text"], "labels": "codes" }));
        desk.start(
            &format!("text,codes\none,Price\ntwo,{cell}\n"),
            json!({ "classes": [], "roles": roles, "task": { "type": "multiLabel" } }),
        )
        .unwrap();
        assert_eq!(desk.exported_labels(), ["Price/imported", "Price; staff/imported"], "{cell}");
    }
}

#[test]
fn what_cannot_take_several_says_so() {
    let desk = Desk::new();
    let refusal = |mut settings: Value| {
        settings["task"] = json!({ "type": "multiLabel" });
        desk.start("text\none\n", settings).unwrap_err().message
    };
    assert!(refusal(json!({ "method": { "recipe": "paper" } })).contains("ridge"));
    assert!(refusal(json!({ "classes": ["a;b", "c"] })).contains("divide"));
    desk.start("text\none\n", json!({})).unwrap();
    for label in [&[0, 1][..], &[], &[500]].map(|positions| desk.label(positions)) {
        assert!(desk.try_ask(json!({ "type": "mark", "row": 1, "label": label })).is_err());
    }
}
