//! Several questions in one project.

use serde_json::{Value, json};

use crate::desk::{Desk, Problem, row_of};

fn csv(rows: std::ops::Range<usize>) -> String {
    let row = |n: usize| {
        let (liked, wish) =
            (["kind staff", "low price"][n % 2], ["more seats", "n/a", "longer hours"][n % 3]);
        format!(
            "{liked} {n},{wish}{},{}\n",
            if wish == "n/a" { String::new() } else { format!(" {n}") },
            ["seats", "", "hours"][n % 3]
        )
    };
    format!("liked,wish,code\n{}", String::from_iter(rows.map(row)))
}

fn add(desk: &Desk, name: &str, roles: Value, classes: &[&str]) -> Result<Value, Problem> {
    assert_eq!(desk.ask(json!({ "type": "ownRows" }))["kind"], "project");
    let method = json!({ "recipe": "words" });
    desk.try_ask(json!({ "type": "start", "name": name, "roles": roles, "classes": classes, "method": method, "path": "", "download": false }))
}

/// The second, which is open, came with its labels.
fn two() -> Desk {
    let desk = Desk::new();
    desk.start(
        &csv(0..60),
        json!({ "roles": { "text": ["liked"] }, "classes": ["staff", "price"] }),
    )
    .unwrap();
    (1..=6).for_each(|row| drop(desk.mark(row, &[(row - 1) % 2])));
    add(
        &desk,
        "What next?",
        json!({ "text": ["wish"], "labels": "code", "noAnswer": ["N/A"] }),
        &[],
    )
    .unwrap();
    desk
}

fn switch(desk: &Desk, question: u32) -> Value {
    desk.ask(json!({ "type": "openQuestion", "question": question }))
}

fn side_by_side(desk: &Desk) -> Vec<Value> {
    desk.ask(json!({ "type": "export", "path": desk.path("all.jsonl"), "options": { "exact": false, "questions": "all" } }));
    std::fs::read_to_string(desk.path("all.jsonl"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_has_its_own_labels_and_undo_and_all_are_exported_side_by_side() {
    let desk = two();
    let view = desk.reopen();
    assert_eq!(
        view["questions"],
        json!([{ "id": 1, "name": "liked" }, { "id": 2, "name": "What next?" }])
    );
    assert_eq!(
        json!([view["question"], view["labelled"], view["classes"][1]["code"]]),
        json!([2, 40, 2])
    );
    let rows = side_by_side(&desk);
    let own = |row: &Value| json!([row["tagalong_liked_label"], row["tagalong_What_next_label"]]);
    assert_eq!(
        [own(&rows[56]), own(&rows[58])],
        [json!(["staff", "hours"]), json!(["staff", null])]
    );

    let crossed = desk
        .ask(json!({ "type": "results", "by": { "type": "question", "question": 1 } }))["table"]
        .clone();
    assert_eq!(
        json!([crossed["title"], crossed["groups"][1]["name"], crossed["groups"][1]["rows"]]),
        json!(["liked", "price", 20])
    );

    assert_eq!(switch(&desk, 1)["labelled"], 6);
    assert_eq!(desk.ask(json!({ "type": "undo" }))["labelled"], 5);
    assert!(desk.export()[0]["tagalong_label"] == "staff" && switch(&desk, 2)["labelled"] == 40);
}

#[test]
fn added_rows_reach_every_question_and_are_taken_back_only_while_none_has_gone_on() {
    let desk = two();
    switch(&desk, 1);
    desk.with_file(&csv(60..90), json!({ "type": "addRows", "roles": { "text": ["liked"] } }))
        .unwrap();
    let rows = side_by_side(&desk);
    assert_eq!(
        json!([rows[87]["tagalong_What_next_label"], rows[88]["tagalong_What_next_source"]]),
        json!(["seats", "none"])
    );

    switch(&desk, 2);
    desk.decide(row_of(&desk.settled()), Some(0));
    switch(&desk, 1);
    assert!(desk.try_ask(json!({ "type": "undo" })).unwrap_err().message.contains("“What next?”"));
    switch(&desk, 2);
    desk.ask(json!({ "type": "undo" }));
    assert_eq!(desk.ask(json!({ "type": "undo" }))["rows"], 60);
    assert_eq!(switch(&desk, 1)["rows"], 60);
    desk.mark(9, &[0]);
    switch(&desk, 2);
    assert!(desk.try_ask(json!({ "type": "redo" })).unwrap_err().message.contains("“liked”"));
    assert_eq!(side_by_side(&desk).len(), 60);
}

#[test]
fn a_column_is_coded_twice_under_a_free_name_and_a_colleagues_file_goes_to_its_own_question() {
    let (desk, roles) = (two(), json!({ "text": ["liked"] }));
    assert!(
        add(&desk, " LIKED", roles.clone(), &["warm", "cold"])
            .unwrap_err()
            .message
            .contains("already")
    );
    assert!(add(&desk, "", roles.clone(), &["warm", "cold"]).is_err());
    assert_eq!(add(&desk, "Tone", roles, &["warm", "cold"]).unwrap()["labelled"], 0);
    let (path, sharing) = (
        desk.path("theirs.tagalong"),
        json!({ "colleague": "Second", "rows": { "type": "copy" }, "columns": [] }),
    );
    desk.ask(json!({ "type": "share", "sharing": sharing, "path": path }));
    let theirs = Desk::new();
    assert_eq!(theirs.open(&path).unwrap()["canAddQuestion"], false);
    theirs.decide(row_of(&theirs.settled()), Some(1));
    drop(theirs);

    switch(&desk, 1);
    assert!(
        desk.try_ask(json!({ "type": "merge", "path": path }))
            .unwrap_err()
            .message
            .contains("“Tone”")
    );
    assert!(desk.try_ask(json!({ "type": "removeQuestion" })).is_err());
    switch(&desk, 3);
    desk.ask(json!({ "type": "merge", "path": path }));
    let view = desk.ask(json!({ "type": "renameQuestion", "name": "Mood" }));
    assert_eq!(json!([view["labelled"], view["questions"][2]["name"]]), json!([1, "Mood"]));
    let view = desk.ask(json!({ "type": "removeQuestion" }));
    assert_eq!((view["questions"].as_array().unwrap().len(), &view["labelled"]), (2, &json!(6)));
}

#[test]
#[cfg_attr(windows, ignore = "Windows does not let an open file be deleted")]
fn a_deleted_file_comes_back_with_the_work_of_every_question() {
    let desk = two();
    desk.mark(1, &[0]);
    switch(&desk, 1);
    desk.mark(20, &[1]);
    std::fs::remove_file(desk.project()).unwrap();
    assert!(desk.try_ask(json!({ "type": "view" })).is_err());
    desk.ask(json!({ "type": "restore", "path": desk.project() }));
    assert_eq!(switch(&desk, 1)["labelled"], 7);
    switch(&desk, 2);
    assert_eq!(desk.exported_labels()[0], "hours/human");
}
