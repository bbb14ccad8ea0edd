//! The final check, the advice, doubtful labels and the report, as the person meets them.

use serde_json::{Value, json};

use crate::desk::{Desk, TOPICS, answers, row_of};

fn labelled(count: usize) -> Desk {
    let desk = Desk::new();
    desk.start_sample(json!({ "recipe": "words" }), false);
    desk.label_rightly(count);
    desk
}

fn send(desk: &Desk, kind: &str) -> Value {
    desk.ask(json!({ "type": kind }))
}

fn begin(desk: &Desk, rows: usize) -> Value {
    desk.ask(json!({ "type": "beginCheck", "rows": rows }))
}

fn states(desk: &Desk) -> Vec<Value> {
    let checks = send(desk, "quality")["checks"].as_array().unwrap().clone();
    checks.iter().map(|check| check["state"].clone()).collect()
}

fn report(desk: &Desk) -> String {
    desk.ask(json!({ "type": "saveReport", "path": desk.path("report.html") }));
    std::fs::read_to_string(desk.path("report.html")).unwrap()
}

#[test]
fn a_check_freezes_the_export_and_describes_it_on_any_machine() {
    let desk = labelled(40);
    let before = desk.exported_labels();
    assert_eq!(begin(&desk, 100)["document"]["why"], "final");
    assert_eq!(
        desk.label_rightly(99)["quality"],
        json!({ "type": "checking", "seen": 99, "rows": 100 })
    );
    let view = desk.label_rightly(1);
    assert_eq!(view["document"], Value::Null);

    let (after, answers) = (desk.exported_labels(), answers());
    let is_right = |labels: &[String], row: usize| labels[row].starts_with(TOPICS[answers[row]]);
    let changed = Vec::from_iter((0..600).filter(|&row| before[row] != after[row]));
    assert!(changed.len() == 100 && changed.iter().all(|&row| after[row].ends_with("/human")));
    let wrong = changed.iter().filter(|&&row| !is_right(&before, row)).count();
    let [value, low, high] = ["value", "low", "high"].map(|k| view["quality"][k].as_f64().unwrap());
    assert!((value - (1.0 - 460.0 * (wrong as f64 + 0.5) / 101.0 / 600.0)).abs() < 1e-9);
    let truth = (0..600).filter(|&row| is_right(&after, row)).count() as f64 / 600.0;
    assert!(wrong > 0 && low <= truth && truth <= high);

    let colleague = Desk::new();
    std::fs::copy(desk.project(), colleague.project()).unwrap();
    assert_eq!(colleague.open(&colleague.project()).unwrap()["quality"], view["quality"]);
    assert_eq!(colleague.exported_labels(), after);
}

#[test]
fn only_a_complete_check_meets_a_target() {
    let desk = labelled(60);
    let target = |target: f64| desk.try_ask(json!({ "type": "setTarget", "target": target }));
    assert_eq!(target(0.99).unwrap()["next"]["type"], "goOn");
    let easy = target(0.5).unwrap();
    assert_eq!(
        (&easy["next"]["type"], &easy["quality"]["type"]),
        (&json!("check"), &json!("estimated"))
    );
    assert!(!report(&desk).contains("is met"));

    begin(&desk, 40);
    assert_eq!(desk.label_rightly(40)["quality"]["met"], true);
    assert!(report(&desk).contains("The target of 50% is met."));
    assert_eq!(target(0.99).unwrap()["quality"]["met"], false);
    assert!(target(95.0).is_err());
    assert_eq!(desk.reopen()["target"], 0.99);
}

#[test]
fn labelling_on_outdates_a_check_and_undo_goes_back_through_it() {
    let desk = labelled(35);
    begin(&desk, 10);
    let last = desk.label_rightly(9)["document"].clone();
    let (checked, frozen) = (desk.label_rightly(1)["quality"].clone(), desk.exported_labels());

    send(&desk, "endCheck");
    let view = desk.label_rightly(1);
    assert_eq!(
        (&view["quality"]["type"], &view["checkOutdated"]),
        (&json!("estimated"), &json!(true))
    );
    assert_eq!(states(&desk), ["outOfDate"]);

    send(&desk, "undo");
    assert_eq!(send(&desk, "undo")["quality"], checked);
    assert_eq!(desk.exported_labels(), frozen);
    let inside = send(&desk, "undo");
    assert_eq!((&inside["quality"]["type"], &inside["document"]), (&json!("checking"), &last));

    // Undoing all of it takes its labels back, but not the try.
    (0..10).for_each(|_| drop(send(&desk, "undo")));
    assert_eq!(desk.reopen()["labelled"], 35);
    assert_eq!(states(&desk), ["unfinished"]);
    begin(&desk, 10);
    assert_eq!(desk.label_rightly(10)["quality"]["confidence"], 0.975);
    assert!(report(&desk).contains("Not finished"));
}

#[test]
fn a_check_stopped_before_its_first_row_is_no_try_and_a_new_method_ends_one() {
    let desk = labelled(35);
    let drawn = row_of(&begin(&desk, 10));
    assert!(desk.try_ask(json!({ "type": "beginCheck", "rows": 10 })).is_err());
    send(&desk, "endCheck");
    desk.mark(drawn, &[0]);
    assert!(states(&desk).is_empty());
    begin(&desk, 5);
    assert_eq!(desk.label_rightly(5)["quality"]["confidence"], 0.95);
    let method = json!({ "recipe": "words", "classifier": "svm" });
    desk.ask(
        json!({ "type": "setMethod", "method": method, "download": false, "endsCheck": true }),
    );
    assert_eq!(states(&desk), ["outOfDate"]);
}

#[test]
fn a_row_put_aside_widens_the_check_until_it_is_decided() {
    let desk = labelled(35);
    desk.decide(row_of(&desk.settled()), None);
    let parked = row_of(&begin(&desk, 20));
    desk.decide(parked, None);
    let wide = desk.label_rightly(19);
    assert_eq!((&wide["quality"]["type"], &wide["parked"]), (&json!("checked"), &json!(1)));
    assert!(report(&desk).contains("left 1 undecided"));

    assert_eq!(row_of(&desk.ask(json!({ "type": "revisit", "pile": "parked" }))), parked);
    let width = |view: &Value| {
        view["quality"]["high"].as_f64().unwrap() - view["quality"]["low"].as_f64().unwrap()
    };
    assert!(width(&desk.label_rightly(1)) < width(&wide));
    assert_eq!(states(&desk), ["current"]);
}

#[test]
fn a_tiny_corpus_is_checked_whole_and_says_why_when_it_cannot_be() {
    let desk = Desk::new();
    let classes = json!({ "classes": ["yes", "no", "never"] });
    desk.start("text\ngood one\nbad one\ngood two\nbad two\n", classes).unwrap();
    let reason = || send(&desk, "quality")["offer"]["reason"].as_str().unwrap().to_owned();
    desk.decide(1, Some(0));
    assert!(reason().contains("two classes"));
    desk.decide(2, Some(1));
    begin(&desk, 100);
    desk.decide(3, Some(0));
    let quality = &desk.decide(4, Some(1))["quality"];
    assert_eq!((&quality["rows"], &quality["low"]), (&json!(2), &json!(1.0)));
    let never = &send(&desk, "quality")["checks"][0]["result"]["shares"][2][1];
    assert_eq!(never, &json!({ "value": 0.0, "low": 0.0, "high": 0.0 }));
    assert!(reason().contains("every row has been read"));
}

#[test]
fn a_slip_heads_the_doubts_and_leaves_them_once_reviewed() {
    let desk = labelled(150);
    let (answers, export) = (answers(), desk.export());
    let sureness =
        |row: &usize| (export[*row]["tagalong_confidence"].as_f64().unwrap_or(0.0) * 1e3) as u32;
    let plain = (0..600).max_by_key(sureness).unwrap();
    desk.decide(plain + 1, Some((answers[plain] + 1) % 4));
    desk.settled();

    let before = send(&desk, "quality");
    assert_eq!(
        (&before["doubts"][0]["row"], &before["doubts"][0]["suggested"]),
        (&json!(plain + 1), &desk.label(&[answers[plain]]))
    );
    let sum = |table: usize, key: &str| {
        let scores = before["confusions"][table]["classes"].as_array().unwrap();
        scores.iter().map(|score| score[key].as_u64().unwrap()).sum::<u64>()
    };
    // The random checks are never doubted.
    let [checks, all] = [0, 1].map(|table| sum(table, "given") - sum(table, "agreed"));
    assert_eq!((sum(1, "given"), json!(all - checks)), (151, before["doubtful"].clone()));

    let kept = &before["doubts"][1];
    desk.mark(plain + 1, &[answers[plain]]);
    desk.ask(json!({ "type": "mark", "row": kept["row"], "label": kept["given"] }));
    desk.reopen();
    desk.settled();
    let doubts = send(&desk, "quality")["doubts"].as_array().unwrap().clone();
    assert!(
        !doubts.is_empty()
            && doubts.iter().all(|doubt| doubt["row"] != plain + 1 && doubt["row"] != kept["row"])
    );
    assert_eq!(desk.exported_labels()[plain], format!("{}/human", TOPICS[answers[plain]]));
}

#[test]
fn the_report_keeps_markup_as_text_and_replaces_nothing_precious() {
    let desk = Desk::new();
    let classes = json!({ "classes": ["<script>alert(1)</script>", "a & b"] });
    desk.start("<img src=x>\nsecret one\nsecret two\nsecret three\n", classes).unwrap();
    assert!(report(&desk).contains("a &amp; b"));
    desk.decide(2, Some(0));
    desk.decide(3, Some(1));
    let html = report(&desk);
    assert!(
        html.contains("&lt;script&gt;")
            && html.contains("<svg")
            && html.contains("has not been measured")
    );
    let folder = desk.path("").display().to_string();
    for unwanted in ["<script", "<img", "secret", "src=\"", "href=", folder.as_str()] {
        assert!(!html.contains(unwanted), "{unwanted}");
    }
    for precious in [desk.project(), desk.path("input.csv")] {
        assert!(desk.try_ask(json!({ "type": "saveReport", "path": precious })).is_err());
        assert!(
            desk.try_ask(json!({ "type": "savePicture", "path": precious, "bytes": [1] })).is_err()
        );
    }
}
