//! The Results screen on the sample survey, and what is handed in.

use std::io::Read;

use serde_json::{Value, json};
use tagalong_corpus::{ReadOptions, Table};

use crate::desk::{Desk, row_of};
use crate::survey::{self, LATE};

fn table(desk: &Desk, by: Value) -> Value {
    desk.ask(json!({ "type": "results", "by": by }))["table"].clone()
}

fn line(table: &Value, name: &str) -> Value {
    table["lines"].as_array().unwrap().iter().find(|line| line["name"] == name).unwrap().clone()
}

fn holds(interval: &Value, truth: f64) -> bool {
    interval["low"].as_f64() <= Some(truth) && Some(truth) <= interval["high"].as_f64()
}

fn area() -> Value {
    json!({ "type": "column", "column": 2 })
}

fn quarter() -> Value {
    json!({ "type": "period", "column": 1, "period": "quarter" })
}

#[test]
fn the_samples_finding_is_made_and_a_matched_export_agrees_with_it() {
    let desk = survey::started(0..1012);
    let early = desk.ask(json!({ "type": "results", "by": area() }));
    assert!(
        early["basis"].as_str().unwrap().contains("no shares yet")
            && early["table"]["lines"][0]["overall"].is_null()
    );
    assert!(desk.try_ask(json!({ "type": "saveWorkbook", "path": desk.path("r.xlsx") })).is_err());
    assert_eq!(
        desk.ask(json!({ "type": "columnOffers" })),
        json!({ "groups": [2], "dates": [1], "weights": [] })
    );

    survey::label(&desk, 300);
    let by_area = table(&desk, area());
    let names = by_area["groups"].as_array().unwrap().iter().map(|group| group["name"].clone());
    assert_eq!(
        (Value::from_iter(names), &by_area["rows"]),
        (json!(["East", "North", "South", "West"]), &json!(1000))
    );
    let late = line(&by_area, LATE);
    assert!(holds(&late["overall"], 0.22) && holds(&late["cells"][1]["share"], 0.352), "{late}");
    assert_eq!(late["cells"][1]["difference"], "higher");
    let trend = line(&table(&desk, quarter()), LATE)["cells"].clone();
    assert_eq!([&trend[1]["difference"], &trend[2]["difference"]], ["lower", "higher"], "{trend}");
    assert!(holds(&trend[0]["share"], 0.129) && holds(&trend[3]["share"], 0.306), "{trend}");

    let tally =
        desk.ask(json!({ "type": "summary", "counts": "matched" }))["tally"]["byClass"].clone();
    // Copies keep one label, and the commonest answer has twelve.
    for own in by_area["lines"].as_array().unwrap() {
        let rows = tally.as_array().unwrap().iter().find(|one| one[0] == own["class"]).unwrap()[1]
            .as_f64()
            .unwrap();
        assert!(
            (rows - 1000.0 * own["overall"]["value"].as_f64().unwrap()).abs() <= 12.0,
            "{rows} {own}"
        );
    }

    let (listed, _) = desk.list(json!({ "class": late["class"], "within": [area(), "north"] }));
    let rows = survey::rows();
    assert!(
        listed.len() > 50
            && listed
                .iter()
                .all(|one| rows[one["row"].as_u64().unwrap() as usize - 1][2] == "North")
    );

    desk.ask(json!({ "type": "setMargin", "margin": 0.02 }));
    assert!(
        desk.ask(json!({ "type": "precision" }))
            .as_str()
            .unwrap()
            .contains("±2 would take roughly")
    );
    desk.ask(json!({ "type": "setMargin", "margin": 0.1 }));
    assert!(desk.ask(json!({ "type": "precision" })).as_str().unwrap().contains("you can stop"));
    assert_eq!(desk.reopen()["margin"], 0.1);
    assert_eq!(desk.ask(json!({ "type": "setTarget", "target": 0.8 }))["margin"], Value::Null);
}

const CODED: &str = "text,code,team,wt,when\n\
    one,a; b,=1+1,2,03/04/2025\ntwo,b,=1+1 ,\"0,5\",04/04/2025\n<three>,c,x & y,1.5,05/04/2025\nfour,a,,1,\n,,x & y,,\n";

fn coded() -> Desk {
    let desk = Desk::new();
    let entries = json!([{ "code": 10, "name": "a", "heading": "H" }, { "code": 20, "name": "b", "heading": "h" }]);
    let roles = json!({ "text": ["text"], "labels": "code" });
    desk.start(CODED, json!({ "roles": roles, "classes": [], "entries": entries, "task": { "type": "multiLabel" } })).unwrap();
    desk
}

#[test]
fn rows_that_are_all_read_give_exact_shares_by_heading_and_weight_and_bad_columns_say_why() {
    let desk = coded();
    let shares = || {
        let lines = table(&desk, Value::Null)["lines"].as_array().unwrap().clone();
        Value::from_iter(lines.iter().map(|line| json!([line["name"], line["overall"]["low"]])))
    };
    assert_eq!(shares(), json!([["H", 0.75], ["a", 0.5], ["b", 0.5], ["c", 0.25]]));
    let weigh = |column: usize| {
        desk.try_ask(json!({ "type": "setTables", "breakdowns": [], "weight": column }))
    };
    assert!(weigh(2).unwrap_err().message.starts_with("Row 1 has no weight in the column “team”"));
    weigh(3).unwrap();
    assert_eq!(shares(), json!([["H", 0.7], ["a", 0.6], ["b", 0.5], ["c", 0.3]]));
    let groups = table(&desk, json!({ "type": "column", "column": 2 }))["groups"].clone();
    let groups =
        groups.as_array().unwrap().iter().map(|group| json!([group["name"], group["rows"]]));
    assert_eq!(Value::from_iter(groups), json!([["=1+1", 2], ["x & y", 1], ["", 1]]));
    let dated =
        json!({ "type": "results", "by": { "type": "period", "column": 4, "period": "month" } });
    assert!(
        desk.try_ask(dated)
            .unwrap_err()
            .message
            .contains("whether the day or the month comes first")
    );
    assert_eq!(desk.rows(json!({ "heading": "H" })), [1, 2, 4]);
    let first = desk.export()[0].clone();
    assert_eq!(json!([first["tagalong_code"], first["tagalong_heading"]]), json!(["10; 20", "H"]));
}

#[test]
fn the_workbook_and_the_report_hold_the_chosen_tables_and_the_starred_rows_as_text() {
    let desk = coded();
    desk.ask(json!({ "type": "star", "row": 3, "starred": true }));
    assert!(desk.try_ask(json!({ "type": "star", "row": 5, "starred": true })).is_err());
    desk.ask(json!({ "type": "setTables", "breakdowns": [area()], "weight": null }));
    desk.reopen();
    assert_eq!(desk.rows(json!({ "kind": "starred" })), [3]);
    let path = desk.path("results.xlsx");
    desk.ask(json!({ "type": "saveWorkbook", "path": path }));
    let sheet = |name: &str| {
        let options =
            ReadOptions { sheet: Some(name.into()), header_row: Some(0), ..ReadOptions::default() };
        let table = Table::read(std::slice::from_ref(&path), &options).unwrap();
        Vec::from_iter(table.rows().map(|row| row.join("|"))).join("\n")
    };
    assert!(sheet("By team").contains("Share|All|=1+1|x & y|(blank)"), "{}", sheet("By team"));
    assert!(sheet("Quotations").ends_with("c|<three>|3") && sheet("Codebook").contains("20|b|h|"));
    let mut archive = zip::ZipArchive::new(std::fs::File::open(&path).unwrap()).unwrap();
    let mut part = |name: &str| {
        let mut text = String::new();
        archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    assert!(
        part("xl/charts/chart1.xml").contains("<c:errBars>")
            && part("xl/charts/chart2.xml").contains("'By team'!$C$5:$C$8")
    );
    assert!(!part("xl/worksheets/sheet2.xml").contains("<f>"));

    let report = desk.report();
    assert!(
        report.contains("Share of each class, by team")
            && report.contains("&lt;three&gt;")
            && !report.contains("four")
    );
    let svg = desk.ask(json!({ "type": "resultsChart", "by": area() }));
    assert!(svg.as_str().unwrap().contains("x &amp; y"));
    assert!(
        desk.try_ask(json!({ "type": "saveWorkbook", "path": desk.path("input.csv") })).is_err()
    );
}

#[test]
fn an_undone_label_changes_the_shares_back() {
    let desk = survey::started(0..300);
    survey::label(&desk, 40);
    let before = table(&desk, quarter());
    desk.decide(row_of(&desk.settled()), Some(0));
    assert_ne!(table(&desk, quarter()), before);
    desk.ask(json!({ "type": "undo" }));
    let share = |table: &Value| line(table, LATE)["overall"]["value"].as_f64().unwrap();
    assert!((share(&table(&desk, quarter())) - share(&before)).abs() < 1e-5);
}

#[test]
fn a_trend_leaves_a_first_month_of_a_few_rows_to_the_table() {
    let desk = Desk::new();
    let month = |n: usize| if n < 3 { 1 } else { 2 + n % 2 };
    let row = |n| format!("text {n},2025-0{}-10,{}\n", month(n), ["a", "b", "b"][n % 3]);
    let csv = format!("text,date,code\n{}", String::from_iter((0..70).map(row)));
    let roles = json!({ "text": ["text"], "labels": "code" });
    desk.start(&csv, json!({ "roles": roles, "classes": [] })).unwrap();
    let by = json!({ "type": "period", "column": 1, "period": "month" });
    assert_eq!(table(&desk, by.clone())["groups"][0]["name"], "2025-01");
    let svg = desk.ask(json!({ "type": "resultsChart", "by": by })).to_string();
    assert!(svg.contains("2025-02") && !svg.contains("2025-01"));
}
