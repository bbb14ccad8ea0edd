//! A file that changes underneath: a second writer, and a sync that replaces, moves or deletes it.

use serde_json::{Value, json};
use tagalong_app::ProblemCode;

use crate::desk::Desk;

fn mark(row: usize) -> Value {
    json!({ "type": "mark", "row": row, "label": [1] })
}

fn given(desk: &Desk) -> Vec<usize> {
    desk.rows(json!({ "kind": "human" }))
}

/// A copy of the open project, in which someone has labelled these rows.
fn labelled_elsewhere(desk: &Desk, rows: &[usize]) -> Vec<u8> {
    let other = Desk::new();
    std::fs::copy(desk.project(), other.project()).unwrap();
    other.open(&other.project()).unwrap();
    rows.iter().for_each(|&row| drop(other.ask(mark(row))));
    std::fs::read(other.project()).unwrap()
}

#[test]
fn when_another_copy_takes_the_files_place_both_sets_of_labels_are_kept_and_merge() {
    for is_closed in [false, true] {
        let desk = Desk::words();
        desk.ask(mark(1));
        let theirs = labelled_elsewhere(&desk, &[2, 3, 4]);
        desk.change_class(json!({ "type": "add", "name": "Praise", "definition": "" })).unwrap();
        desk.mark(5, &[4]);
        desk.mark(2, &[1]);
        if is_closed {
            desk.ask(json!({ "type": "welcome" }));
        }
        std::fs::write(desk.project(), theirs).unwrap();
        if is_closed {
            desk.open(&desk.project()).unwrap();
        } else {
            assert!(desk.try_ask(mark(6)).unwrap_err().message.contains("was not saved"));
        }
        let path = desk.settled()["otherCopy"].clone();
        assert_eq!(
            (given(&desk), &path),
            (vec![1, 2, 3, 4], &json!(desk.path("p other copy.tagalong")))
        );

        desk.ask(json!({ "type": "merge", "path": path }));
        assert_eq!(desk.exported_labels()[3..5], ["Account/human", "Praise/human"]);
        let agreement = desk.ask(json!({ "type": "agreement" }));
        assert_eq!(json!([agreement["disputed"], agreement["alpha"]]), json!([1, null]));
        assert!(desk.settled()["otherCopy"].is_null() && desk.reopen()["otherCopy"].is_null());
        assert_eq!(given(&desk), [1, 2, 3, 4, 5]);
    }
}

#[test]
fn rows_that_were_added_here_are_kept_when_the_file_is_written_over() {
    let desk = Desk::words();
    let theirs = labelled_elsewhere(&desk, &[2]);
    desk.with_file(
        "message\nA new one\n",
        json!({ "type": "addRows", "roles": { "text": ["message"] } }),
    )
    .unwrap();
    desk.ask(mark(601));
    std::fs::write(desk.project(), theirs).unwrap();
    desk.ask(json!({ "type": "welcome" }));
    assert!(desk.problems.lock().unwrap()[0].contains("p other copy.tagalong"));
    desk.open(&desk.path("p other copy.tagalong")).unwrap();
    assert_eq!(given(&desk), [601]);
}

#[test]
fn a_copy_that_only_has_more_is_simply_followed() {
    let desk = Desk::words();
    desk.ask(mark(1));
    std::fs::write(desk.path("synced"), labelled_elsewhere(&desk, &[2])).unwrap();
    desk.put_in_projects_place(&desk.path("synced"));
    assert!(desk.ask(mark(3))["otherCopy"].is_null());
    desk.reopen();
    assert_eq!(given(&desk), [1, 2, 3]);
}

#[test]
#[cfg_attr(windows, ignore = "Windows does not let an open file be deleted")]
fn a_project_that_is_deleted_while_open_is_restored_whole_and_its_path_opens_again() {
    let desk = Desk::words();
    (1..=3).for_each(|row| drop(desk.ask(mark(row))));
    std::fs::remove_file(desk.project()).unwrap();
    for refused in [desk.try_ask(mark(4)), desk.open(&desk.project())].map(Result::unwrap_err) {
        assert!(
            refused.code == ProblemCode::Recoverable && refused.message.contains("3 labels"),
            "{refused:?}"
        );
    }
    let view = desk.ask(json!({ "type": "restore", "path": desk.project() }));
    assert_eq!(json!([view["path"], desk.ask(mark(4))["labelled"]]), json!([desk.project(), 4]));

    let other = Desk::new();
    other.start("text\none\ntwo\n", json!({})).unwrap();
    std::fs::copy(other.project(), desk.project()).unwrap();
    assert_eq!(desk.try_ask(mark(1)).unwrap_err().code, ProblemCode::Recoverable);
    let view = desk.open(&desk.project()).unwrap();
    assert_eq!(json!([view["rows"], view["labelled"], view["otherCopy"]]), json!([2, 0, null]));
}

#[test]
fn a_new_project_in_an_old_ones_place_is_never_offered_its_backups() {
    let desk = Desk::words();
    desk.ask(mark(1));
    for labelled in [false, true] {
        desk.ask(json!({ "type": "welcome" }));
        std::fs::remove_file(desk.project()).unwrap();
        desk.start("text\none\ntwo\n", json!({})).unwrap();
        labelled.then(|| desk.ask(mark(1)));
        desk.ask(json!({ "type": "welcome" }));
        std::fs::write(desk.project(), [0; 4096]).unwrap();
        assert_eq!(
            desk.open(&desk.project()).unwrap_err().code == ProblemCode::Recoverable,
            labelled
        );
    }
    assert_eq!(desk.ask(json!({ "type": "restore", "path": desk.project() }))["rows"], 2);
}

#[test]
fn two_writers_each_see_the_others_classes_labels_and_rows() {
    let (desk, other) = (Desk::words(), Desk::new());
    other.open(&desk.project()).unwrap();
    let add = |name: String| json!({ "type": "changeClass", "change": { "type": "add", "name": name, "definition": "" } });
    std::thread::scope(|scope| {
        for (writer, name) in [(&desk, "mine"), (&other, "theirs")] {
            scope.spawn(move || (0..4).for_each(|n| drop(writer.ask(add(format!("{name} {n}"))))));
        }
    });
    assert_eq!(desk.settled()["classes"].as_array().unwrap().len(), 12);

    let shown = desk.ask(mark(1));
    other.ask(mark(2));
    assert!(desk.try_ask(json!({ "type": "undo", "step": shown["last"]["id"] })).is_err());
    other.ask(mark(3));
    assert_eq!(desk.exported_labels()[..3], ["Account/human"; 3]);
    other
        .with_file(
            "message\nA new one\n",
            json!({ "type": "addRows", "roles": { "text": ["message"] } }),
        )
        .unwrap();
    assert_eq!(desk.ask(mark(601))["labelled"], 4);
    assert_eq!(desk.export().len(), 601);
}
