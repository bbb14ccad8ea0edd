//! An export gives back the file that came in, and nothing of it goes where it should not.

use std::io::Read;
use std::path::Path;

use serde_json::{Value, json};
use tagalong_corpus::{ReadOptions, Table};

use crate::desk::{Desk, repository};

const RIS: &str = "TY  - CHAP\r\nTI  - Hedges\r\nA2  - Editor, E.\r\nZZ  - a private remark\r\nER  - \r\n\r\n\
                   TY  - JOUR\r\nTI  - Moths\r\nAU  - The Moth Study Group\r\nER  - \r\n";

/// The source is gone by the time this returns.
fn started(name: &str, bytes: impl AsRef<[u8]>, settings: Value) -> Desk {
    let desk = Desk::new();
    std::fs::write(desk.path(name), bytes).unwrap();
    let preview = desk.open(&desk.path(name)).unwrap();
    let mut request = json!({
        "type": "start", "roles": preview["roles"], "classes": ["yes", "no"],
        "method": { "recipe": "words" }, "path": desk.project(), "download": false,
    });
    request.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    desk.ask(request);
    std::fs::remove_file(desk.path(name)).unwrap();
    desk.reopen();
    desk
}

fn workbook() -> Vec<u8> {
    std::fs::read(repository("tests/fixtures/files/answers.xlsx")).unwrap()
}

fn table(path: &Path) -> Table {
    Table::read(&[path.into()], &ReadOptions::default()).unwrap()
}

fn sheets(desk: &Desk) -> Vec<String> {
    table(&desk.path("out.xlsx")).parts()[0].layout.sheets.clone()
}

/// Every part of a workbook, unpacked.
fn unpacked(path: &Path) -> String {
    let (mut archive, mut all) =
        (zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap(), Vec::new());
    for index in 0..archive.len() {
        archive.by_index(index).unwrap().read_to_end(&mut all).unwrap();
    }
    String::from_utf8_lossy(&all).into()
}

fn only_given(desk: &Desk, name: &str) -> Value {
    let options = json!({ "exact": false, "only": { "given": true } });
    desk.ask(json!({ "type": "export", "path": desk.path(name), "options": options }))
}

#[test]
fn a_workbook_comes_back_whole_without_its_source_until_rows_are_added_or_left_out() {
    let desk = started("a.xlsx", workbook(), json!({}));
    assert_eq!(desk.ask(json!({ "type": "summary" }))["usualFormat"], "xlsx");
    desk.mark(2, &[0]);
    assert_eq!(desk.export_to(&desk.path("out.xlsx")).unwrap()["warnings"], json!([]));
    assert_eq!(sheets(&desk), ["About", "Answers"]);
    let out = table(&desk.path("out.xlsx"));
    let labels = Vec::from_iter(
        out.rows().map(|row| row[out.column("tagalong_label").unwrap()].to_string()),
    );
    assert_eq!(labels, ["", "yes", ""]);

    assert_eq!(only_given(&desk, "out.xlsx")["warnings"].as_array().unwrap().len(), 1);
    let parts = unpacked(&desk.path("out.xlsx"));
    assert!(
        parts.contains("staff were kind") && !parts.contains("parcel") && !parts.contains("About")
    );

    let more = json!({ "type": "addRows", "roles": { "text": ["comment"] } });
    desk.with_file("comment,month\nA new remark,May\n", more).unwrap();
    let written = desk.export_to(&desk.path("out.xlsx")).unwrap();
    assert_eq!((&written["rows"], written["warnings"].as_array().unwrap().len()), (&json!(4), 1));
    desk.ask(json!({ "type": "undo" }));
    desk.export_to(&desk.path("out.xlsx")).unwrap();
    assert_eq!(sheets(&desk), ["About", "Answers"]);
    assert!(!unpacked(&desk.path("out.xlsx")).contains("A new remark"));
}

#[test]
fn references_come_back_line_for_line_and_an_undone_import_leaves_none_behind() {
    let desk = started("a.ris", RIS, json!({}));
    let add = |name: &str, title: &str| {
        std::fs::write(desk.path(name), format!("TY  - JOUR\nT1  - {title}\nER  - \n")).unwrap();
        let preview = desk.open(&desk.path(name)).unwrap();
        desk.ask(json!({ "type": "addRows", "roles": preview["roles"] }));
    };
    add("b.ris", "Undone");
    desk.ask(json!({ "type": "undo" }));
    add("c.ris", "Barrels");
    desk.mark(2, &[0]);
    desk.export_to(&desk.path("out.ris")).unwrap();
    let out = std::fs::read_to_string(desk.path("out.ris")).unwrap();
    let own =
        Vec::from_iter(out.lines().filter(|line| !line.contains("tagalong_") && !line.is_empty()));
    let came = RIS.lines().filter(|line| !line.is_empty());
    assert_eq!(own, Vec::from_iter(came.chain(["TY  - JOUR", "T1  - Barrels", "ER  - "])));
    assert!(out.contains("Group\r\nN1  - tagalong_label: yes\r\n"), "{out}");

    only_given(&desk, "out.ris");
    assert!(!std::fs::read_to_string(desk.path("out.ris")).unwrap().contains("Hedges"));
}

#[test]
fn a_colleagues_file_has_neither_the_workbook_nor_the_records() {
    for (name, bytes, secret) in
        [("a.xlsx", workbook(), "xl/workbook.xml"), ("a.ris", RIS.into(), "ZZ  - ")]
    {
        let desk = started(name, bytes, json!({}));
        let has = |path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(secret);
        let sharing = json!({ "colleague": "B", "columns": [], "rows": { "type": "copy" } });
        desk.ask(json!({ "type": "share", "sharing": sharing, "path": desk.path("b.tagalong") }));
        assert!(has(desk.project()) && !has(desk.path("b.tagalong")), "{name}");
    }
}

#[test]
fn a_surveys_questions_and_each_class_reach_spss() {
    let csv = "StartDate,Q1\nStart Date,What went wrong?\n2025-04-03,Late\n2025-04-04,Rude\n";
    let desk = started("a.csv", csv, json!({}));
    desk.mark(1, &[1]);
    let listed = desk.ask(json!({ "type": "summary", "format": "sav" }))["columns"].clone();
    assert_eq!(listed[3]["suffix"], "is_…");
    desk.export_to(&desk.path("out.sav")).unwrap();
    let out = table(&desk.path("out.sav"));
    let first = |name: &str| out.rows().next().unwrap()[out.column(name).unwrap()].to_string();
    assert_eq!(["What went wrong?", "tagalong_label"].map(first), ["Late", "no"]);
    assert_ne!(first("tagalong_is_yes"), first("tagalong_is_no"));
}

#[test]
fn a_list_in_the_labels_column_gives_its_classes_and_stays_as_it_was() {
    let csv = "text,label\na,\"['late, very']\"\nb,[]\nc,\"[\"\"rude\"\", \"\"late, very\"\"]\"\n";
    let roles = json!({ "text": ["text"], "labels": "label" });
    let settings = |task| json!({ "roles": roles, "classes": ["late, very", "rude"], "task": { "type": task } });
    let said = Desk::new().start(csv, settings("singleLabel")).unwrap_err().message;
    assert!(said.contains("Row 3 lists several classes in the column “label”"), "{said}");

    let desk = Desk::new();
    std::fs::write(desk.path("a.csv"), csv).unwrap();
    desk.open(&desk.path("a.csv")).unwrap();
    let plan = desk.ask(json!({ "type": "plan", "roles": roles }));
    assert_eq!(plan["classes"], json!(["late, very", "rude"]));
    desk.start(csv, settings("multiLabel")).unwrap();
    let labels = desk.exported_labels();
    assert_eq!([&labels[0], &labels[2]], ["late, very/imported", "late, very; rude/imported"]);
    assert!(!labels[1].ends_with("imported"));
    assert_eq!(desk.export()[0]["label"], "['late, very']");
}
