//! Passing work to a colleague and taking it back.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tagalong_app::ProblemCode;

use crate::desk::{Desk, answers, row_of};

fn share(desk: &Desk, colleague: &str, rows: Value) -> PathBuf {
    let path = desk.path(&format!("{colleague} {}.tagalong", desk.files().len()));
    let sharing = json!({ "colleague": colleague, "columns": [0], "rows": rows });
    desk.ask(json!({ "type": "share", "sharing": sharing, "path": path }));
    path
}

fn merge(desk: &Desk, path: &Path) -> String {
    desk.ask(json!({ "type": "merge", "path": path })).as_str().unwrap().into()
}

/// Labels every row of a sample rightly, but for the first `slips`, and returns their ids.
fn code(path: &Path, slips: usize) -> Vec<usize> {
    let (colleague, answers, mut ids) = (Desk::new(), answers(), Vec::new());
    let view = colleague.open(path).unwrap();
    assert_eq!((&view["labelled"], &view["blind"]), (&json!(0), &json!(true)));
    while colleague.settled()["finished"] == false {
        let view = colleague.settled();
        let id: usize = view["document"]["context"][0][1].as_str().unwrap().parse().unwrap();
        colleague
            .decide(row_of(&view), Some((answers[id - 1] + usize::from(ids.len() < slips)) % 4));
        colleague.ask(json!({ "type": "note", "row": row_of(&view), "text": "Surely this one" }));
        ids.push(id);
    }
    assert!(colleague.try_ask(json!({ "type": "guess", "row": 1 })).is_err());
    ids
}

fn agreement(desk: &Desk) -> Value {
    desk.ask(json!({ "type": "agreement" }))
}

#[test]
fn a_blind_sample_holds_only_what_was_chosen_and_its_disagreements_are_settled() {
    let desk = Desk::words();
    let row = row_of(&desk.settled());
    desk.ask(json!({ "type": "note", "row": row, "text": "a private remark" }));
    desk.label_rightly(20);
    let path = share(&desk, "Second", json!({ "type": "sample", "count": 20, "labelled": true }));
    let bytes = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
    assert!(
        ["private remark", "topic", "input.csv", "\"Account\"]"]
            .iter()
            .all(|kept| !bytes.contains(kept))
    );
    assert!(desk.try_ask(json!({ "type": "merge", "path": path })).is_err());

    let (ids, before) = (code(&path, 4), desk.exported_labels());
    let renamed = json!({ "type": "change", "class": 0, "name": "Login", "key": "1", "colour": 0, "definition": "" });
    desk.change_class(renamed).unwrap();
    assert_eq!(merge(&desk, &path), "Took 20 new labels from Second.");
    assert_eq!(merge(&desk, &path), "Took 0 new labels from Second.");
    let found = agreement(&desk);
    assert_eq!((&found["pairs"][0]["agreed"], &found["disputed"]), (&json!(16), &json!(4)));
    assert!((0.65..0.8).contains(&found["pairs"][0]["kappa"].as_f64().unwrap()));
    assert_eq!(desk.exported_labels()[ids[0] - 1], before[ids[0] - 1].replace("Account", "Login"));

    let dispute = &found["disputes"][0];
    desk.ask(json!({ "type": "settle", "row": dispute["row"], "label": dispute["labels"][1][1] }));
    desk.reopen();
    let settled = agreement(&desk);
    assert_eq!((&settled["disputed"], &settled["settled"]), (&json!(3), &json!(1)));
    assert_eq!((&settled["alpha"], &settled["pairs"]), (&found["alpha"], &found["pairs"]));
    desk.ask(json!({ "type": "saveReport", "path": desk.path("report.html") }));
    assert!(
        std::fs::read_to_string(desk.path("report.html")).unwrap().contains("1 of 4 disagreements")
    );
}

#[test]
fn rows_that_only_colleagues_labelled_are_taken_and_can_be_labelled_blind_afterwards() {
    let (desk, answers) = (Desk::words(), answers());
    for (name, slips) in [("Second", 0), ("Third", 2)] {
        let path = share(&desk, name, json!({ "type": "sample", "count": 12, "labelled": false }));
        code(&path, slips);
        merge(&desk, &path);
    }
    assert_eq!(desk.rows(json!({ "kind": "colleague" })).len(), 12);
    assert_eq!(agreement(&desk)["pairs"].as_array().unwrap().len(), 1);
    let mut view = desk.ask(json!({ "type": "revisit", "pile": "colleagues" }));
    while view["revisiting"] != 0 {
        let shown = &view["document"];
        assert_eq!(
            json!([shown["canGuess"], shown["note"], shown["remarks"]]),
            json!([false, null, []])
        );
        assert!(desk.try_ask(json!({ "type": "guess", "row": shown["row"] })).is_err());
        view = desk.decide(row_of(&view), Some(answers[row_of(&view) - 1]));
    }
    let found = agreement(&desk);
    let agreed =
        Vec::from_iter(found["pairs"].as_array().unwrap().iter().map(|pair| &pair["agreed"]));
    assert_eq!(
        json!([agreed, found["onlyTheirs"], found["disputed"]]),
        json!([[12, 10, 10], 0, 2])
    );
}

#[test]
fn a_copy_brings_back_only_the_colleagues_own_work_however_it_was_made() {
    for by_hand in [false, true] {
        let (desk, colleague) = (Desk::words(), Desk::new());
        desk.mark(1, &[0]);
        desk.mark(2, &[0]);
        let path = share(&desk, "Second", json!({ "type": "copy" }));
        if by_hand {
            std::fs::copy(desk.project(), &path).unwrap();
            assert_eq!(
                desk.try_ask(json!({ "type": "merge", "path": path })).unwrap_err().code,
                ProblemCode::NeedsName
            );
        }
        assert_eq!(colleague.open(&path).unwrap()["labelled"], 2);
        colleague
            .change_class(json!({ "type": "add", "name": "Praise", "definition": "" }))
            .unwrap();
        colleague.mark(2, &[1]);
        colleague.mark(3, &[4]);
        colleague.ask(json!({ "type": "note", "row": 3, "text": "Kind of them" }));
        desk.change_class(json!({ "type": "add", "name": "Other", "definition": "" })).unwrap();

        let said = desk.ask(json!({ "type": "merge", "path": path, "colleague": "Second" }));
        assert_eq!(said, "Took 2 new labels from Second. Added their classes: Praise.");
        assert_eq!(desk.exported_labels()[..3], ["Account/human", "Account/human", "Praise/human"]);
        assert_eq!(desk.export()[2]["tagalong_note"], "Second: Kind of them");
        // They saw the label that they changed, so it is a disagreement but no measure of any.
        let found = agreement(&desk);
        assert_eq!((&found["disputed"], &found["documents"]), (&json!(1), &json!(0)));
        let view = desk.ask(json!({ "type": "undo" }));
        assert_eq!(json!([view["labelled"], view["classes"][5]]), json!([2, null]));
        assert!(desk.export()[2].get("tagalong_note").is_none());
    }
}

#[test]
fn another_projects_labels_are_refused() {
    let (desk, other) = (Desk::words(), Desk::new());
    other.start("text\none\ntwo\n", json!({})).unwrap();
    other.mark(1, &[0]);
    let request = json!({ "type": "merge", "path": other.project(), "colleague": "Second" });
    assert!(desk.try_ask(request).unwrap_err().message.contains("None of the texts"));
    assert_eq!(desk.settled()["classes"].as_array().unwrap().len(), 4);
}

#[test]
fn a_second_sample_is_new_to_the_colleague_and_adds_to_the_first() {
    let desk = Desk::words();
    desk.label_rightly(25);
    let sample = json!({ "type": "sample", "count": 10, "labelled": true });
    let paths = ["Second", "second"].map(|name| share(&desk, name, sample.clone()));
    let [first, second] = [code(&paths[0], 3), code(&paths[1], 0)];
    assert!(first.iter().all(|id| !second.contains(id)));
    paths.iter().for_each(|path| drop(merge(&desk, path)));
    let pairs = agreement(&desk)["pairs"].clone();
    assert_eq!(json!([pairs[0]["documents"], pairs[0]["agreed"], pairs[1]]), json!([20, 17, null]));
}

#[test]
fn copies_divide_the_work_and_come_back_by_a_drop_with_their_bulk_labels() {
    let (desk, others) = (Desk::words(), [Desk::new(), Desk::new()]);
    desk.label_rightly(5);
    let paths = ["Second", "Third"].map(|name| share(&desk, name, json!({ "type": "copy" })));
    others.iter().zip(&paths).for_each(|(other, path)| drop(other.open(path).unwrap()));
    let mut rows = Vec::new();
    for coder in others.iter().chain([&desk]) {
        coder.label_rightly(40);
        rows.extend(coder.rows(json!({ "kind": "human" })));
    }
    rows.sort_unstable();
    rows.dedup();
    assert_eq!(rows.len(), 125);

    others[0].in_bulk(&others[0].list(json!({ "words": "refund" })).1, Some(2), false).unwrap();
    let dropped =
        |path: &Path| desk.ask(json!({ "type": "open", "paths": [path], "forProject": true }));
    assert_eq!(dropped(&paths[0])["type"], "returned");
    assert!(
        merge(&desk, &paths[0])
            .starts_with("Took 40 new labels from Second. Took their bulk labels")
    );
    assert!(desk.settled()["bulk"].as_u64() > Some(5));
    assert_eq!(agreement(&desk)["divided"], json!(["Third"]));
    desk.ask(json!({ "type": "reclaim", "colleague": "Third" }));
    assert_eq!(agreement(&desk)["divided"], json!([]));
    let unrelated = Desk::words();
    assert_eq!(dropped(&unrelated.project())["type"], "project");
}
