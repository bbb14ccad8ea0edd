//! Backups, old projects, and projects that were moved or come from someone else.

use serde_json::json;
use tagalong_app::ProblemCode;

use crate::desk::{Desk, repository, row_of};

#[test]
fn a_damaged_project_offers_its_latest_backup_and_is_left_alone() {
    let desk = Desk::new();
    desk.start_sample(json!({ "recipe": "words" }), false);
    for _ in 0..5 {
        desk.label_rightly(2);
        desk.reopen();
    }
    desk.ask(json!({ "type": "welcome" }));
    let folder = std::fs::read_dir(&desk.home.backups).unwrap().next().unwrap().unwrap();
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3);

    let whole = std::fs::read(desk.project()).unwrap();
    for damaged in [&whole[..whole.len() / 2], &[0; 4096]] {
        std::fs::write(desk.project(), damaged).unwrap();
        let problem = desk.open(&desk.project()).unwrap_err();
        assert!(problem.code == ProblemCode::Recoverable && problem.message.contains("10 labels"));
        assert_eq!(desk.ask(json!({ "type": "restore", "path": desk.project() }))["labelled"], 10);
        assert!(std::fs::read(desk.project()).unwrap() == damaged);
    }
    assert_eq!(
        desk.files(),
        ["input.csv", "p restored 2.tagalong", "p restored.tagalong", "p.tagalong"]
    );
}

#[test]
#[cfg(unix)]
fn a_project_moved_while_open_refuses_the_next_label_and_keeps_the_rest() {
    let desk = Desk::new();
    desk.start_sample(json!({ "recipe": "words" }), false);
    let row = row_of(&desk.label_rightly(3));
    std::fs::rename(desk.project(), desk.path("moved.tagalong")).unwrap();
    let refused = desk.try_ask(json!({ "type": "decide", "row": row, "label": [0] })).unwrap_err();
    assert!(refused.message.contains("has been moved"), "{}", refused.message);
    assert_eq!(desk.open(&desk.path("moved.tagalong")).unwrap()["labelled"], 3);
}

#[test]
fn a_project_with_sql_planted_in_it_is_refused() {
    let desk = Desk::new();
    std::fs::copy(repository("tests/fixtures/format-1.tagalong"), desk.project()).unwrap();
    let trigger = "CREATE TRIGGER t AFTER INSERT ON events BEGIN DELETE FROM decisions; END";
    rusqlite::Connection::open(desk.project()).unwrap().execute_batch(trigger).unwrap();
    assert!(desk.open(&desk.project()).unwrap_err().message.contains("triggers"));
}

#[test]
fn a_project_of_format_1_opens_whole() {
    let desk = Desk::new();
    std::fs::copy(repository("tests/fixtures/format-1.tagalong"), desk.project()).unwrap();
    let view = desk.open(&desk.project()).unwrap();
    assert_eq!(
        (&view["labelled"], &view["target"], &view["quality"]["type"]),
        (&json!(45), &json!(0.8), &json!("checked"))
    );
    desk.export();
    let expected = std::fs::read(repository("tests/fixtures/format-1.jsonl")).unwrap();
    assert!(std::fs::read(desk.path("out.jsonl")).unwrap() == expected);
    assert_eq!(desk.ask(json!({ "type": "undo" }))["quality"]["type"], "checking");
}

#[test]
fn a_project_of_format_2_opens_whole() {
    let desk = Desk::new();
    std::fs::copy(repository("tests/fixtures/format-2.tagalong"), desk.project()).unwrap();
    let view = desk.open(&desk.project()).unwrap();
    assert_eq!(
        json!([
            view["several"],
            view["quality"]["type"],
            view["highlight"],
            view["classes"][0]["key"]
        ]),
        json!([true, "checked", ["late"], "a"])
    );
    let agreement = desk.ask(json!({ "type": "agreement" }));
    assert_eq!(
        json!([agreement["colleagues"], agreement["disputed"], agreement["settled"]]),
        json!([[["Second", 3]], 1, 1])
    );
    desk.export();
    let expected = std::fs::read(repository("tests/fixtures/format-2.jsonl")).unwrap();
    assert!(std::fs::read(desk.path("out.jsonl")).unwrap() == expected);
}
