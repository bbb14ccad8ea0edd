//! The loop's rules, as the person meets them.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tagalong_ids::{ClassId, RowId};

use crate::desk::{Desk, row_of};

fn chart(desk: &Desk) -> Value {
    let frame = json!({ "width": 300, "height": 200, "line": [1, 2, 3], "grid": [9, 9, 9], "text": [7, 7, 7] });
    desk.ask(json!({ "type": "chart", "frame": frame }))
}

#[test]
fn the_estimate_comes_at_label_thirty_and_goes_if_that_label_is_undone() {
    let desk = Desk::words();
    let before = desk.label_rightly(29);
    assert_eq!(before["quality"]["documentsToGo"], 1);
    assert_eq!(before["document"]["why"], "check");
    assert_eq!(chart(&desk)["shows"], "shareLabelled");

    let quality = &desk.label_rightly(1)["quality"];
    let [low, value, high] = ["low", "value", "high"].map(|key| quality[key].as_f64().unwrap());
    assert!(low < value && value < high);
    assert_eq!(chart(&desk)["points"][0]["band"], json!([low, high]));

    let undone = desk.ask(json!({ "type": "undo" }));
    assert_eq!(undone["document"], before["document"]);
    assert_eq!(desk.settled()["quality"], before["quality"]);
}

#[test]
fn a_label_is_in_a_copy_of_the_file_taken_as_soon_as_it_is_acknowledged() {
    let (desk, colleague) = (Desk::words(), Desk::new());
    for labels in 1..=5 {
        desk.decide(row_of(&desk.until(|view| view["document"].is_object())), Some(labels % 4));
        let copy = colleague.path(&format!("{labels}.tagalong"));
        std::fs::copy(desk.project(), &copy).unwrap();
        assert_eq!(colleague.open(&copy).unwrap()["labelled"], labels);
    }
}

#[test]
fn reopening_shows_the_same_document_and_curve_before_any_refit() {
    let desk = Desk::words();
    let (view, curve) = (desk.label_rightly(35), chart(&desk));
    let reopened = desk.reopen();
    for key in ["document", "quality", "classes", "last"] {
        assert_eq!(reopened[key], view[key], "{key}");
    }
    assert_eq!(chart(&desk), curve);
}

#[test]
fn a_refit_never_changes_the_document_being_read() {
    let desk = Desk::words();
    desk.label_rightly(25);
    for class in [0, 1, 2, 3, 0, 1] {
        let at_once = desk.decide(row_of(&desk.settled()), Some(class));
        assert_eq!(row_of(&at_once), row_of(&desk.settled()));
    }
}

#[test]
fn any_run_of_labels_parks_undos_and_reopenings_matches_a_simple_list() {
    for seed in 0..4 {
        let (desk, mut rng) = (Desk::words(), ChaCha8Rng::seed_from_u64(seed));
        let mut decided: Vec<(Value, Option<usize>)> = Vec::new();
        for _ in 0..70 {
            let document = desk.until(|view| view["document"].is_object())["document"].clone();
            assert!(decided.iter().all(|(earlier, _)| earlier["row"] != document["row"]));
            match rng.random_range(0..10) {
                0 => drop(desk.reopen()),
                1 | 2 => {
                    let undone = desk.try_ask(json!({ "type": "undo" })).ok();
                    assert_eq!(
                        undone.map(|view| view["document"].clone()),
                        decided.pop().map(|d| d.0)
                    );
                }
                choice => {
                    let class = (choice > 3).then_some(choice % 4);
                    desk.decide(document["row"].as_u64().unwrap() as usize, class);
                    decided.push((document, class));
                }
            }
        }
        let mut expected = vec![None; 600];
        for (document, class) in &decided {
            expected[document["row"].as_u64().unwrap() as usize - 1] =
                class.map(|c| crate::desk::TOPICS[c]);
        }
        let exported = desk.exported_labels();
        assert_eq!(Vec::from_iter(exported.iter().map(|row| row.strip_suffix("/human"))), expected);
    }
}

#[test]
fn one_class_alone_gives_no_machine_labels_and_no_estimate() {
    let desk = Desk::words();
    for _ in 0..32 {
        desk.decide(row_of(&desk.settled()), Some(2));
    }
    assert_eq!(desk.settled()["quality"]["type"], "pending");
    assert_eq!(desk.exported_labels().iter().filter(|row| *row == "/none").count(), 568);
}

#[test]
fn when_the_pool_runs_out_the_parked_can_be_decided() {
    let desk = Desk::new();
    desk.start("text\none\ntwo\nthree\n", json!({})).unwrap();
    let parked = row_of(&desk.settled());
    for class in [None, Some(0), Some(1)] {
        desk.decide(row_of(&desk.settled()), class);
    }
    let view = desk.settled();
    assert_eq!(
        (&view["finished"], &view["document"], &view["parked"]),
        (&json!(true), &Value::Null, &json!(1))
    );
    assert_eq!(row_of(&desk.ask(json!({ "type": "revisit", "pile": "parked" }))), parked);
    desk.decide(parked, Some(0));
    assert_eq!(desk.settled()["quality"]["low"], 1.0);
}

#[test]
fn labels_given_by_another_program_meanwhile_are_kept() {
    let desk = Desk::words();
    let shown = row_of(&desk.settled());
    let (row, payment) = (RowId::from_number(shown % 600 + 1), [ClassId::nth(2)]);
    let other =
        tagalong_app::Session::open(&desk.project(), tagalong_study::Which::First, &desk.home)
            .unwrap();
    other.commit(|study| tagalong_study::labelling::decide(study, row, Some(&payment))).unwrap();
    assert_eq!(desk.decide(shown, Some(0))["labelled"], 2);
}

#[test]
fn the_project_can_be_read_and_exported_while_a_slow_change_is_under_way() {
    let desk = Desk::words();
    desk.label_rightly(5);
    desk.ask(json!({ "type": "welcome" }));
    let session =
        tagalong_app::Session::open(&desk.project(), tagalong_study::Which::First, &desk.home)
            .unwrap();
    let (job, out) = (tagalong_app::Job::new("test", drop), desk.path("out.csv"));
    let slow_undo = |study: &_| {
        let export = || session.export(&out, &Default::default(), &job).unwrap().rows;
        assert_eq!(std::thread::scope(|scope| scope.spawn(export).join().unwrap()), 600);
        tagalong_study::labelling::undo(study, None)
    };
    let before = session.study();
    session.commit(slow_undo).unwrap();
    assert_eq!([&before, &session.study()].map(|study| study.question().labelled()), [5, 4]);
}

#[test]
fn the_page_is_told_what_to_advise_and_offer_and_whether_a_check_stands() {
    let desk = Desk::words();
    let told = |view: &Value| json!([view["checkStands"], view["document"]["canGuess"]]);
    let first = desk.settled();
    assert!(first["advice"].as_str().unwrap().starts_with("Choose a class"));
    assert_eq!(told(&first), json!([false, true]));
    let view = desk.label_rightly(28);
    assert!(view["advice"].as_str().unwrap().contains("After 2 more documents,"));
    assert_eq!(told(&view), json!([false, true]));
    assert!(desk.label_rightly(1)["advice"].as_str().unwrap().contains("After 1 more document,"));
    desk.label_rightly(1);
    assert_eq!(told(&desk.ask(json!({ "type": "beginCheck", "rows": 2 }))), json!([true, false]));
    assert_eq!(desk.label_rightly(2)["checkStands"], true);
    assert_eq!(desk.ask(json!({ "type": "summary" }))["trust"], "checked");
    assert_eq!(desk.ask(json!({ "type": "endCheck" }))["checkStands"], false);
}

#[test]
fn the_windows_chart_divides_thousands_as_it_is_told_and_a_saved_one_never_does() {
    let desk = Desk::new();
    let rows = (0..1500).map(|row| format!("text {row},{}\n", ["yes", "no", ""][row % 3]));
    let roles = json!({ "text": ["text"], "labels": "tag" });
    desk.start(&format!("text,tag\n{}", String::from_iter(rows)), json!({ "roles": roles }))
        .unwrap();
    desk.settled();
    let frame = json!({ "width": 600, "height": 200, "line": [1, 2, 3], "grid": [9, 9, 9], "text": [7, 7, 7], "thousands": "." });
    for (frame, tick) in [(frame, "\n1.010\n"), (Value::Null, "\n1010\n")] {
        let chart = desk.ask(json!({ "type": "chart", "frame": frame }));
        assert!(chart["svg"].as_str().unwrap().contains(tick), "{chart}");
    }
}
