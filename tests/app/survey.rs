//! The sample survey, with its right answers kept on our side.

use std::ops::Range;

use serde_json::{Value, json};
use tagalong_corpus::{ReadOptions, Table};

use crate::desk::{Desk, repository, row_of};

pub const LATE: &str = "Late or cancelled";

/// Each is its id, date, area, answer and theme.
pub fn rows() -> Vec<Vec<String>> {
    let table = Table::read(&[repository("assets/sample.csv")], &ReadOptions::default()).unwrap();
    table.rows().map(|row| row.iter().map(|cell| cell.to_string()).collect()).collect()
}

pub fn csv(range: Range<usize>) -> String {
    let line =
        |row: &Vec<String>| format!("{},\"{}\"\n", row[..3].join(","), row[3].replace('"', "\"\""));
    format!("id,date,area,answer\n{}", String::from_iter(rows()[range].iter().map(line)))
}

pub fn themes() -> Vec<String> {
    let all = rows().into_iter().map(|row| row[4].clone()).filter(|theme| !theme.is_empty());
    std::collections::BTreeSet::from_iter(all).into_iter().collect()
}

pub fn started(range: Range<usize>) -> Desk {
    let desk = Desk::new();
    desk.start(&csv(range), json!({ "roles": { "text": ["answer"] }, "classes": themes() }))
        .unwrap();
    desk
}

/// Gives the right answers, and says to which rows.
pub fn label(desk: &Desk, count: usize) -> Vec<usize> {
    let rows = rows();
    let one = |_| {
        let view = desk.settled();
        let (row, mut classes) = (row_of(&view), view["classes"].as_array().unwrap().iter());
        let class = classes.find(|class| class["name"] == rows[row - 1][4]).unwrap();
        desk.ask(json!({ "type": "decide", "row": row, "label": [class["id"]] }));
        row
    };
    let asked = (0..count).map(one).collect();
    desk.settled();
    asked
}

pub fn add(desk: &Desk, csv: &str) -> Value {
    desk.with_file(csv, json!({ "type": "addRows", "roles": { "text": ["answer"] } })).unwrap();
    desk.settled()
}
