//! Methods run against each other, stopped, resumed, saved and adopted.

use serde_json::{Value, json};
use tagalong_corpus::{ReadOptions, Table};

use crate::desk::{Desk, Problem, TOPICS, repository};
use crate::hub::{Fault, serve};

fn with_answers(desk: Desk) -> Desk {
    let csv = std::fs::read_to_string(repository("tests/fixtures/shop.csv")).unwrap();
    let roles = json!({ "text": ["message"], "truth": "topic" });
    desk.start(&csv, json!({ "classes": TOPICS, "roles": roles })).unwrap();
    desk
}

fn words(strategy: &str) -> Value {
    json!({ "recipe": "words", "strategy": strategy })
}

fn start(desk: &Desk, methods: &[Value]) -> Result<Value, Problem> {
    let design = json!({ "methods": methods, "runs": 3, "labels": 200 });
    desk.try_ask(json!({ "type": "compare", "design": design }))
}

fn until(desk: &Desk, is_so: impl Fn(&Value) -> bool) -> Value {
    let look = || desk.ask(json!({ "type": "comparison" }));
    desk.until(|_| is_so(&look()));
    look()
}

fn ended(desk: &Desk) -> Value {
    until(desk, |view| view["activity"].is_null())
}

#[test]
fn the_winner_is_ranked_first_saved_exported_and_adopted() {
    let desk = with_answers(Desk::new());
    start(&desk, &[words("random"), words("breaking-ties"), words("random")]).unwrap();
    let ranking = ended(&desk)["ranking"].clone();
    let rows = ranking["rows"].as_array().unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["result"]["rank"])), [2, 1]);
    assert!(ranking["ownLabels"] == false && ranking["share"] == 1.0);
    assert_eq!(desk.reopen()["labelled"], 0);
    let reopened = ended(&desk);
    assert_eq!(reopened["ranking"], ranking);
    assert!(reopened["svg"].as_str().unwrap().contains("Word counts · breaking ties"));

    desk.ask(json!({ "type": "saveComparison", "path": desk.path("curves.csv") }));
    let table = Table::read(&[desk.path("curves.csv")], &ReadOptions::default()).unwrap();
    // From 20 labels to 200 in tens. By the trapezium rule, each end counts half.
    assert_eq!(table.row_count(), 2 * 3 * 19);
    let winner = table.rows().filter(|row| row[2] == *"breaking-ties");
    let weight = |labels: &str| if ["20", "200"].contains(&labels) { 0.5 } else { 1.0 };
    let area: f64 = winner.map(|row| weight(&row[7]) * row[8].parse::<f64>().unwrap()).sum();
    assert!((area / 54.0 - rows[1]["result"]["aulc"].as_f64().unwrap()).abs() < 1e-4);
    assert!(
        desk.try_ask(json!({ "type": "saveComparison", "path": desk.path("input.csv") })).is_err()
    );

    let view =
        desk.ask(json!({ "type": "setMethod", "method": rows[1]["method"], "download": false }));
    assert_eq!(view["method"]["strategy"], "breaking-ties");
}

#[test]
fn stopped_and_reopened_it_resumes_and_ends_as_if_it_never_had() {
    let methods = [words("uncertainty"), json!({ "recipe": "recommended" })];
    let (endpoint, server) = serve(Fault::Stalls);
    let desk = with_answers(Desk::with_hub(&endpoint));
    start(&desk, &methods).unwrap();
    until(&desk, |view| view["activity"]["downloading"].as_f64() > Some(0.4));
    desk.label_rightly(3);
    desk.ask(json!({ "type": "stopComparing" }));
    desk.reopen();
    assert_eq!(ended(&desk)["ranking"]["share"], 0.5);

    server.lock().unwrap().fault = Fault::None;
    desk.change_class(json!({ "type": "merge", "from": 0, "into": 1 })).unwrap();
    desk.ask(json!({ "type": "compare" }));
    let straight = with_answers(Desk::with_hub(&endpoint));
    start(&straight, &methods).unwrap();
    assert_eq!(ended(&desk)["ranking"], ended(&straight)["ranking"]);
    assert_eq!(ended(&desk)["ranking"]["share"], 1.0);
}

#[test]
fn a_method_that_fails_says_why_and_the_others_go_on() {
    let desk = with_answers(Desk::new());
    start(&desk, &[json!({ "recipe": "recommended" }), words("random")]).unwrap();
    let rows = &ended(&desk)["ranking"]["rows"];
    assert!(rows[0]["failure"].as_str().unwrap().contains("online"));
    assert_eq!(rows[1]["result"]["rank"], 1);
}

#[test]
fn without_right_answers_it_takes_the_persons_labels_once_there_are_enough() {
    let (desk, methods) = (Desk::words(), [words("uncertainty"), words("egal")]);
    desk.label_rightly(79);
    assert!(start(&desk, &methods).unwrap_err().message.contains("takes 80 labelled"));
    desk.label_rightly(11);
    start(&desk, &methods).unwrap();
    let ranking = &ended(&desk)["ranking"];
    assert_eq!(
        json!(["ownLabels", "documents", "labels"].map(|key| &ranking[key])),
        json!([true, 90, 45])
    );
}
