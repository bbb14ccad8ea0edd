//! The report says only what happened.

use serde_json::json;

use crate::desk::{Desk, answers, repository, row_of};

fn sample() -> String {
    std::fs::read_to_string(repository("tests/fixtures/shop.csv")).unwrap()
}

#[test]
fn imported_labels_are_not_called_active_learning() {
    let desk = Desk::new();
    desk.start(
        "text,is\ngood,yes\nbad,no\nvery good,\n",
        json!({ "roles": { "text": ["text"], "labels": "is" } }),
    )
    .unwrap();
    let report = desk.report();
    assert!(report.contains(
        "Labels for 2 rows were imported, and taken to be right. The classifier labelled 1 row."
    ));
    assert!(
        ["active learning", "were chosen", "A person", "Strategy"]
            .iter()
            .all(|untrue| !report.contains(untrue))
    );
}

#[test]
fn the_last_point_is_called_the_final_check_only_if_it_is() {
    for truth in [None, Some("topic")] {
        let (desk, roles) = (Desk::new(), json!({ "text": ["message"], "truth": truth }));
        desk.start(&sample(), json!({ "roles": roles, "classes": crate::desk::TOPICS })).unwrap();
        desk.label_rightly(12);
        let mut view = desk.ask(json!({ "type": "beginCheck", "rows": 10 }));
        while view["document"].is_object() {
            view = desk.decide(row_of(&view), Some(answers()[row_of(&view) - 1]));
        }
        let points = desk.ask(json!({ "type": "chart", "frame": null }))["points"].clone();
        let is_check =
            points.as_array().unwrap().last().unwrap()["value"] == view["quality"]["value"];
        assert_eq!(
            [is_check, desk.report().contains("last point is the final check")],
            [truth.is_none(); 2]
        );
    }
}

#[test]
fn a_search_has_its_keywords_changed_and_is_told_of_those_that_match_nothing() {
    let (desk, task) =
        (Desk::new(), json!({ "type": "search", "class": "yes", "keywords": "passwrod" }));
    desk.start(&sample(), json!({ "task": task })).unwrap();
    let absent =
        desk.ask(json!({ "type": "absentKeywords", "keywords": "Refund, passwrod refun" }));
    assert_eq!(absent, json!(["passwrod", "refun"]));
    desk.change_class(json!({ "type": "keywords", "keywords": "password" })).unwrap();
    desk.decide(row_of(&desk.settled()), Some(1));
    desk.decide(row_of(&desk.settled()), Some(1));
    assert!(
        desk.settled()["document"]["text"].as_str().unwrap().to_lowercase().contains("password")
    );

    desk.decide(row_of(&desk.settled()), Some(0));
    desk.with_file(
        "message\nA new one\n",
        json!({ "type": "addRows", "roles": { "text": ["message"] } }),
    )
    .unwrap();
    let report = desk.report();
    assert!(
        report.contains("The test leaves out 1 find")
            && report.contains("598 rows were not screened")
    );
}
