//! Looking for one class of the sample among the others.

use serde_json::{Value, json};

use crate::desk::{Desk, answers, repository, row_of};

const PAYMENT: usize = 2;

fn search(keywords: &str) -> Desk {
    let (desk, csv) =
        (Desk::new(), std::fs::read_to_string(repository("tests/fixtures/shop.csv")).unwrap());
    let task = json!({ "type": "search", "class": "YES", "keywords": keywords });
    desk.start(&csv, json!({ "task": task })).unwrap();
    desk
}

fn read(desk: &Desk, answers: &[usize]) -> Value {
    let view = desk.settled();
    assert_eq!(view["document"]["why"], "strategy");
    desk.decide(row_of(&view), Some(usize::from(answers[row_of(&view) - 1] != PAYMENT)));
    desk.settled()["quality"].clone()
}

#[test]
fn keywords_lead_to_the_class_and_the_test_fires_with_its_recall_reached() {
    let (desk, answers) = (search("charged twice on my card, refund, invoice"), answers());
    assert_eq!(read(&desk, &answers)["found"], 1);
    let stopped = std::iter::repeat_with(|| read(&desk, &answers))
        .find(|search| search["stop"] == true)
        .unwrap();
    let [read, found] = ["read", "found"].map(|key| stopped[key].as_u64().unwrap() as usize);
    let all = answers.iter().filter(|&&answer| answer == PAYMENT).count();
    assert!(read < 500 && found as f64 >= 0.95 * all as f64, "{stopped}");
    assert_eq!(desk.reopen()["quality"], stopped);

    let rows = desk.export();
    let unread = Vec::from_iter(rows.iter().filter(|row| row["tagalong_source"] != "human"));
    assert!(
        unread
            .iter()
            .all(|row| row["tagalong_label"] == "not screened" && row["tagalong_source"] == "none")
    );
    let mut ranks =
        Vec::from_iter(unread.iter().map(|row| row["tagalong_rank"].as_u64().unwrap() as usize));
    ranks.sort_unstable();
    assert_eq!(ranks, Vec::from_iter(1..=600 - read));
    assert!(desk.try_ask(json!({ "type": "beginCheck", "rows": 10 })).is_err());
}

#[test]
fn known_documents_start_the_ranking_but_not_the_test() {
    let (desk, answers) = (search(""), answers());
    desk.settled();
    assert!(desk.export().iter().all(|row| row["tagalong_rank"].is_null()));
    let known = desk.rows(json!({ "words": "CHARGED" })).into_iter();
    for row in known.filter(|row| answers[row - 1] == PAYMENT).take(3) {
        desk.mark(row, &[0]);
    }
    let search = &desk.settled()["quality"];
    assert_eq!(
        (&search["found"], &search["untested"], &search["recallAtLeast"]),
        (&json!(3), &json!(3), &Value::Null)
    );
    let first = desk.export().iter().position(|row| row["tagalong_rank"] == 1).unwrap();
    assert_eq!(answers[first], PAYMENT);
}

#[test]
fn a_class_to_find_must_be_one_of_the_classes() {
    let find = json!({ "task": { "type": "search", "class": "maybe", "keywords": "" } });
    let desk = Desk::new();
    assert!(desk.start("text\none\n", find).unwrap_err().message.contains("no class “maybe”"));
    assert_eq!(desk.files(), ["input.csv"]);
}
