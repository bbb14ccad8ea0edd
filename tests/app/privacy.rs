//! Personal data: leaving it out, masking it, erasing it, and deleting a project.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::desk::{Desk, repository};

const SECRET: &str = "zyzzyva";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries =
        std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn holding(desk: &Desk, bytes: &[u8]) -> Vec<PathBuf> {
    let has = |path: &PathBuf| {
        std::fs::read(path).unwrap_or_default().windows(bytes.len()).any(|own| own == bytes)
    };
    files_in(&desk.path("")).into_iter().filter(has).collect()
}

fn erase(desk: &Desk, words: &str) -> Value {
    desk.ask(json!({ "type": "erase", "selection": desk.list(json!({ "words": words })).1 }))
}

fn letters() -> String {
    let long = format!("{SECRET} ").repeat(2000);
    format!("id,text\n1,first\n{SECRET}-id,{long}\n3,third\n4,fourth\n")
}

#[test]
fn an_erased_row_is_in_no_byte_of_any_file_that_is_kept() {
    let (desk, other) = (Desk::new(), Desk::new());
    let method = json!({ "representation": repository("tests/fixtures/tiny-bert") });
    desk.start(&letters(), json!({ "roles": { "text": ["text"] }, "method": method })).unwrap();
    desk.model_is("ready");
    [(1, 0), (2, 1), (3, 1)].into_iter().for_each(|(row, class)| drop(desk.mark(row, &[class])));
    desk.ask(json!({ "type": "note", "row": 2, "text": format!("about {SECRET}") }));

    let (path, rows) = (other.path("theirs.tagalong"), json!({ "type": "copy" }));
    desk.ask(json!({ "type": "share", "path": path, "sharing": { "colleague": "Second", "columns": [], "rows": rows } }));
    other.open(&path).unwrap();
    other.mark(4, &[0]);
    _ = [(2, SECRET), (4, "kept")].map(|(row, text)| {
        other.ask(json!({ "type": "note", "row": row, "text": format!("their {text}") }))
    });
    desk.ask(json!({ "type": "merge", "path": path }));
    desk.reopen();
    std::fs::remove_file(desk.path("input.csv")).unwrap();
    let vector_key =
        xxhash_rust::xxh3::xxh3_128(format!("{SECRET} ").repeat(2000).trim().as_bytes())
            .to_le_bytes();
    assert!(
        holding(&desk, SECRET.as_bytes()).len() >= 2 && !holding(&desk, &vector_key).is_empty()
    );

    assert_eq!(erase(&desk, SECRET)["covered"], 3);
    desk.model_is("ready");
    assert_eq!(
        [holding(&desk, SECRET.as_bytes()), holding(&desk, &vector_key)].concat(),
        [] as [PathBuf; 0]
    );
    assert_eq!(desk.exported_labels(), ["yes/human", "no/human", "yes/human"]);
    assert_eq!(desk.export()[2]["tagalong_note"], "Second: their kept");
    while desk.try_ask(json!({ "type": "undo" })).is_ok() {}
    assert_eq!(desk.reopen()["covered"], 3);
}

#[test]
fn an_erased_row_leaves_the_kept_workbook_and_does_not_come_back_with_the_next_export() {
    let desk = Desk::new();
    desk.start(&letters(), json!({ "roles": { "text": ["text"] } })).unwrap();
    desk.export_to(&desk.path("book.xlsx")).unwrap();
    erase(&desk, SECRET);
    let add = json!({ "type": "addRows", "roles": { "text": ["text"] } });
    desk.with_file(&format!("{}5,fifth\n6,first\n", letters()), add).unwrap();
    assert_eq!(desk.rows(json!({})), [1, 3, 4, 5, 6]);
    assert_eq!(desk.mark(1, &[0])["copies"], 1);

    desk.open(&desk.path("book.xlsx")).unwrap();
    let path = desk.path("book.tagalong");
    desk.start_previewed(json!({ "roles": { "text": ["text"] }, "path": path })).unwrap();
    assert!(holding(&desk, b"xl/worksheets").contains(&path));
    erase(&desk, SECRET);
    assert_eq!(holding(&desk, b"xl/worksheets"), [desk.path("book.xlsx")]);
    // Even the last rows can go.
    assert_eq!(erase(&desk, "")["covered"], 0);
    desk.ask(json!({ "type": "welcome" }));
    assert_eq!(
        (desk.open(&path).unwrap()["finished"].clone(), desk.export().len()),
        (json!(true), 0)
    );
}

#[test]
fn a_column_that_was_left_out_stays_out_of_later_files() {
    let desk = Desk::new();
    let path = desk.write("in.csv", &format!("name,text\n{SECRET},one\nb,two\n"));
    desk.ask(json!({ "type": "open", "paths": [path], "intake": { "drop": ["name"] } }));
    desk.start_previewed(json!({})).unwrap();
    let path = desk.write("in.csv", &format!("text,Name\nthree,{SECRET}\n"));
    let preview = desk.ask(json!({ "type": "open", "paths": [path], "forProject": true }));
    desk.ask(json!({ "type": "addRows", "roles": preview["roles"] }));
    assert_eq!(
        (desk.reopen()["columns"].clone(), holding(&desk, SECRET.as_bytes())),
        (json!(["text"]), vec![path])
    );
}

#[test]
fn masking_reaches_whatever_goes_out_and_a_masked_file_still_comes_back() {
    let (desk, other) = (Desk::new(), Desk::new());
    let csv = format!(
        "text,by\n{SECRET} is on 07700 900123,{SECRET}\nwrite to a@example.org,b\nplain,b\n"
    );
    desk.start(&csv, json!({ "roles": { "text": ["text"] } })).unwrap();
    desk.ask(json!({ "type": "setMasking", "on": true, "names": [SECRET] }));
    let (path, rows) =
        (other.path("theirs.tagalong"), json!({ "type": "sample", "count": 3, "labelled": false }));
    desk.ask(json!({ "type": "share", "path": path, "sharing": { "colleague": "Second", "columns": [1], "rows": rows } }));
    assert!(holding(&other, SECRET.as_bytes()).is_empty());
    other.open(&path).unwrap();
    let about_phone = other.rows(json!({ "words": "phone" }));
    (1..=3).for_each(|row| drop(other.mark(row, &[usize::from(!about_phone.contains(&row))])));
    desk.ask(json!({ "type": "merge", "path": path }));
    assert_eq!(desk.exported_labels(), ["yes/human", "no/human", "no/human"]);

    desk.ask(json!({ "type": "note", "row": 1, "text": format!("ask {SECRET}") }));
    let rows = desk.export();
    assert_eq!(
        [&rows[0]["text"], &rows[0]["tagalong_note"], &rows[1]["text"]],
        ["[name 1] is on [phone]", "ask [name 1]", "write to [email]"]
    );
    desk.ask(json!({ "type": "star", "row": 1, "starred": true }));
    desk.ask(json!({ "type": "setTables", "breakdowns": [{ "type": "column", "column": 1 }], "weight": null }));
    let report = desk.report();
    assert!(report.contains("[name 1] is on [phone]") && !report.contains(SECRET));
    assert!(
        desk.ask(json!({ "type": "row", "row": 1 }))["text"].as_str().unwrap().contains(SECRET)
    );
}

#[test]
fn deleting_a_project_takes_its_backups_and_those_of_one_that_is_gone_are_listed() {
    let desk = Desk::new();
    let strays = || desk.ask(json!({ "type": "settings" }))["strayBackups"].clone();
    let begin = || {
        desk.start(&letters(), json!({})).unwrap();
        std::fs::remove_file(desk.path("input.csv")).unwrap();
        desk.mark(1, &[0]);
        desk.reopen();
    };
    begin();
    assert_eq!(strays(), json!([]));
    desk.ask(json!({ "type": "deleteProject" }));
    assert_eq!(holding(&desk, SECRET.as_bytes()), [] as [PathBuf; 0]);

    begin();
    desk.ask(json!({ "type": "welcome" }));
    std::fs::remove_file(desk.project()).unwrap();
    let stray = strays()[0].clone();
    assert_eq!(
        [&stray["name"], &stray["labels"], &stray["canRestore"]],
        [&json!("p"), &json!(1), &json!(true)]
    );
    desk.ask(json!({ "type": "deleteBackups", "id": ".." }));
    assert!(!holding(&desk, SECRET.as_bytes()).is_empty());
    desk.ask(json!({ "type": "deleteBackups", "id": stray["id"] }));
    assert_eq!((strays(), holding(&desk, SECRET.as_bytes())), (json!([]), Vec::new()));
}
