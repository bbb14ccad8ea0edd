//! Rows that have the same text, and need not mean the same.

use serde_json::json;

use crate::desk::{Desk, row_of};

/// 300 distinct rows that words give away, then 300 of "Nothing", of which every other is a yes.
fn survey() -> Desk {
    let text = |row: usize| {
        if row > 300 {
            "Nothing".into()
        } else {
            format!("{} number{row}", ["good", "bad"][row % 2])
        }
    };
    let (desk, rows) = (
        Desk::new(),
        (1..=600).map(|row| format!("{},{row},{}\n", text(row), ["yes", "no"][row % 2])),
    );
    desk.start(
        &format!("text,id,answer\n{}", String::from_iter(rows)),
        json!({ "roles": { "text": ["text"] } }),
    )
    .unwrap();
    desk
}

fn truth(desk: &Desk) -> f64 {
    let rows = desk.export().into_iter().zip(1..);
    rows.filter(|(row, number)| row["tagalong_label"] == ["yes", "no"][number % 2]).count() as f64
        / 600.0
}

#[test]
fn copies_are_checked_in_their_own_context_and_the_figures_hold() {
    let desk = survey();
    let label = |count| {
        for _ in 0..count {
            let view = desk.settled();
            let own = (row_of(&view) > 300).then(|| json!(["id", row_of(&view).to_string()]));
            assert_eq!(view["document"]["context"], json!(Vec::from_iter(own)));
            desk.decide(row_of(&view), Some(row_of(&view) % 2));
        }
        let (quality, truth) = (desk.settled()["quality"].clone(), truth(&desk));
        let [low, high] = ["low", "high"].map(|end| quality[end].as_f64().unwrap());
        assert!(
            low <= truth && truth <= high && truth < 0.85 && high < 0.97,
            "{truth} and {quality}"
        );
    };
    label(100);
    desk.ask(json!({ "type": "beginCheck", "rows": 100 }));
    let before = desk.exported_labels();
    label(100);
    let changed = before.iter().zip(desk.exported_labels()).filter(|(old, new)| *old != new);
    assert_eq!(changed.count(), 100, "only the rows that were read may change");
}

#[test]
fn a_copy_is_corrected_alone_or_with_the_others() {
    let desk = Desk::new();
    desk.start("text\nYeah\nYeah\nYeah\nYeah\n", json!({})).unwrap();
    desk.mark(1, &[0]);
    assert_eq!(desk.mark(2, &[1])["labelled"], 2);
    assert_eq!(desk.exported_labels(), ["yes/human", "no/human", "yes/duplicate", "yes/duplicate"]);
    desk.ask(json!({ "type": "mark", "row": 1, "label": [2], "copies": false }));
    assert_eq!(desk.exported_labels(), ["no/human", "no/human", "yes/duplicate", "yes/duplicate"]);
    desk.ask(json!({ "type": "mark", "row": 3, "label": [2], "copies": true }));
    desk.mark(3, &[0]);
    desk.reopen();
    assert_eq!(desk.exported_labels(), ["no/human", "no/human", "yes/human", "yes/duplicate"]);
}

#[test]
fn there_is_no_hundred_percent_while_rows_are_unread_and_no_figure_without_an_answer() {
    let desk = Desk::new();
    let rows = (1..=300).map(|row| format!("{} number{row}\n", ["good", "bad"][row % 2]));
    desk.start(&format!("text\n{}", String::from_iter(rows)), json!({})).unwrap();
    for _ in 0..30 {
        let row = row_of(&desk.settled());
        desk.decide(row, Some(row % 2));
    }
    let value = desk.settled()["quality"]["value"].as_f64().unwrap();
    assert!((0.85..0.98).contains(&value), "{value}");
    let mut view = desk.ask(json!({ "type": "beginCheck", "rows": 20 }));
    while view["document"].is_object() {
        view = desk.decide(row_of(&view), None);
    }
    assert_eq!(view["quality"], json!({ "type": "undecided", "rows": 20 }));
    assert!(desk.report().contains("No figure yet Every row of the final check was put aside."));
}
