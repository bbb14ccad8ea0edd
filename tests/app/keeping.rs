//! Backups, old projects, and projects that were moved or come from someone else.

use std::path::Path;

use serde_json::{Value, json};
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
    let kept = std::fs::read_dir(&desk.home.backups).unwrap().map(|entry| entry.unwrap().path());
    let kept = kept.flat_map(std::fs::read_dir).flatten().map(|entry| entry.unwrap().path());
    assert_eq!(kept.filter(|path| path.extension().unwrap() == "tagalong").count(), 3);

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
#[cfg_attr(windows, ignore = "Windows does not let an open file be moved")]
fn a_project_moved_while_open_refuses_the_next_label_and_keeps_the_rest() {
    let desk = Desk::new();
    desk.start_sample(json!({ "recipe": "words" }), false);
    let (row, label) = (row_of(&desk.label_rightly(3)), desk.label(&[0]));
    std::fs::rename(desk.project(), desk.path("moved.tagalong")).unwrap();
    let refused =
        desk.try_ask(json!({ "type": "decide", "row": row, "label": label })).unwrap_err();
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
    let (desk, view) = opens_whole("format-1", |_| ());
    assert_eq!(
        (&view["labelled"], &view["target"], &view["quality"]["type"]),
        (&json!(45), &json!(0.8), &json!("checked"))
    );
    assert_eq!(desk.ask(json!({ "type": "undo" }))["quality"]["type"], "checking");
}

#[test]
fn a_project_of_format_2_opens_whole() {
    let (desk, view) = opens_whole("format-2", |_| ());
    assert_eq!(
        json!([
            view["task"]["type"],
            view["quality"]["type"],
            view["highlight"],
            view["classes"][0]["key"]
        ]),
        json!(["multiLabel", "checked", ["late"], "a"])
    );
    let agreement = desk.ask(json!({ "type": "agreement" }));
    assert_eq!(
        json!([agreement["colleagues"], agreement["disputed"], agreement["settled"]]),
        json!([[["Second", 3]], 1, 1])
    );
}

/// Opens a copy of a fixture, and checks that it exports what its release exported.
fn opens_whole(name: &str, prepare: impl Fn(&Path)) -> (Desk, Value) {
    let desk = Desk::new();
    std::fs::copy(repository(&format!("tests/fixtures/{name}.tagalong")), desk.project()).unwrap();
    prepare(&desk.project());
    let view = desk.open(&desk.project()).unwrap();
    desk.export();
    let expected = std::fs::read(repository(&format!("tests/fixtures/{name}.jsonl"))).unwrap();
    assert!(std::fs::read(desk.path("out.jsonl")).unwrap() == expected);
    (desk, view)
}

#[test]
fn a_search_of_format_2_opens_whole() {
    let (_, view) = opens_whole("format-2-search", |_| ());
    assert_eq!(
        json!([view["task"], view["target"], view["textColumns"], view["labelled"]]),
        json!([{ "type": "search", "class": 3, "keywords": "charged twice" }, 0.95, [1, 0], 12])
    );
}

#[test]
fn a_comparison_saved_in_format_2_is_still_there_and_resumes_on_the_same_rows() {
    let (desk, _) = opens_whole("format-2-compared", |_| ());
    let saved = desk.ask(json!({ "type": "comparison" }))["ranking"].clone();
    assert_eq!(json!([saved["documents"], saved["rows"][0]["result"]["rank"]]), json!([100, 1]));
    assert!(saved["rows"][1]["result"].is_null());

    // The same comparison, begun in this format, gives the same figures.
    let design = json!({ "methods": [saved["rows"][0]["method"]], "runs": 2, "labels": 50 });
    let connection = rusqlite::Connection::open(desk.project()).unwrap();
    let answers = || {
        let sql = "SELECT value -> 'answers' FROM question_settings WHERE key = 'comparison'";
        connection.query_row(sql, (), |row| row.get::<_, String>(0)).unwrap()
    };
    let migrated = answers();
    desk.ask(json!({ "type": "compare", "design": design }));
    desk.until(|_| desk.ask(json!({ "type": "comparison" }))["activity"].is_null());
    assert_eq!(answers(), migrated);
    assert_eq!(desk.ask(json!({ "type": "comparison" }))["ranking"]["rows"][0], saved["rows"][0]);
}

#[test]
fn a_read_only_project_of_an_older_format_opens_and_is_left_as_it_was() {
    for name in ["format-1", "format-2"] {
        let (desk, _) = opens_whole(name, |path| {
            let mut permissions = path.metadata().unwrap().permissions();
            permissions.set_readonly(true);
            std::fs::set_permissions(path, permissions).unwrap();
        });
        assert!(desk.try_ask(json!({ "type": "undo" })).unwrap_err().message.contains("read-only"));
        desk.ask(json!({ "type": "welcome" }));
        let fixture = std::fs::read(repository(&format!("tests/fixtures/{name}.tagalong")));
        assert!(std::fs::read(desk.project()).unwrap() == fixture.unwrap());
        assert_eq!(*desk.problems.lock().unwrap(), [""; 0]);
    }
}

#[test]
fn a_save_that_fails_while_closing_is_reported_and_the_labels_are_kept() {
    let desk = Desk::new();
    std::fs::write(&desk.home.backups, "a file, where the folder should be").unwrap();
    desk.start_sample(json!({ "recipe": "words" }), false);
    desk.label_rightly(3);
    assert_eq!(desk.reopen()["labelled"], 3);
    let problems = desk.problems.lock().unwrap().clone();
    assert!(
        matches!(&problems[..], [one] if one.contains("“p” closed") && one.contains(".backups") && !one.contains("p.tagalong") && !one.contains("os error")),
        "{problems:?}"
    );
}

#[test]
fn a_backup_made_while_labels_are_given_is_whole() {
    let desk = Desk::new();
    let rows = (0..4000).map(|row| format!("{row},{}\n", "x".repeat(1000)));
    let csv = format!("text,wide\n{}", String::from_iter(rows));
    desk.start(&csv, json!({ "roles": { "text": ["text"] } })).unwrap();
    let project = tagalong_project::Project::open(&desk.project()).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| (1..=30).for_each(|row| drop(desk.mark(row, &[0]))));
        (0..3).for_each(|copy| project.back_up(&desk.path(&format!("{copy}.tagalong"))).unwrap());
    });
    let open = |copy| desk.open(&desk.path(&format!("{copy}.tagalong"))).unwrap();
    let views = [0, 1, 2].map(open);
    assert!(views.iter().all(|view| view["rows"] == 4000));
    assert!(views.is_sorted_by_key(|view| view["labelled"].as_u64()));
}
