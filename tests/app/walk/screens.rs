//! Every screen's counts, the report and the export, against the model and each other.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::model::{Label, Model};
use crate::desk::Desk;

/// Each row's label and source.
pub fn exported(desk: &Desk) -> Vec<(Label, String)> {
    let row = |row: &Value| {
        let source = row["tagalong_source"].as_str().unwrap();
        let names = row["tagalong_label"].as_str().filter(|_| source != "none").unwrap_or_default();
        (names.split_terminator("; ").map(String::from).collect(), source.into())
    };
    desk.export().iter().map(row).collect()
}

/// What is wrong, if anything.
pub fn compare(desk: &Desk, model: &Model) -> Result<(), String> {
    let (export, view) = (exported(desk), desk.settled());
    let is_search = view["task"]["type"] == "search";
    let same = |what: &str, found: Value, expected: Value| match found == expected {
        true => Ok(()),
        false => Err(format!("{what} gives {found}, not {expected}")),
    };

    let shared = model.texts.values().filter_map(|text| text.label.as_ref());
    let bulk = model
        .bulk
        .iter()
        .filter(|(text, _)| model.texts.get(*text).is_none_or(|own| own.label.is_none()));
    let predicts = !is_search && BTreeSet::from_iter(shared.chain(bulk.map(|one| one.1))).len() > 1;
    same("the export's length", json!(export.len()), json!(model.rows.len()))?;
    for (row, found) in export.iter().enumerate() {
        let expected = match model.expected(row) {
            Some((label, source)) => (label, source.replace("colleague", "human")),
            None if predicts && !model.rows[row].is_empty() => (found.0.clone(), "machine".into()),
            None => (Label::new(), "none".into()),
        };
        same(&format!("row {}", row + 1), json!(found), json!(expected))?;
    }

    let from = |source: &str| export.iter().filter(|row| row.1 == source).count();
    let in_class = |name: &String, sources: &[&str]| {
        export
            .iter()
            .filter(|row| {
                row.0.contains(name) && (sources.is_empty() || sources.contains(&&*row.1))
            })
            .count()
    };
    let (read, own) = (from("human") + from("imported"), ["human", "imported"]);
    let classes = view["classes"].as_array().unwrap();
    same(
        "Label",
        json!([view["rows"], view["labelled"], view["copies"], view["bulk"], view["checkStands"]]),
        json!([export.len(), read, from("duplicate"), from("bulk"), model.frozen.is_some()]),
    )?;
    same(
        "Label's classes",
        classes.iter().map(|class| json!([class["name"], class["labels"]])).collect(),
        model.classes.iter().map(|name| json!([name, in_class(name, &own)])).collect(),
    )?;

    let quality = &view["quality"];
    if is_search {
        let sought = classes.iter().position(|class| class["id"] == view["task"]["class"]).unwrap();
        same(
            "Quality",
            json!([
                quality["read"],
                quality["unreadLabelled"],
                quality["unscreened"],
                quality["found"]
            ]),
            json!([
                read,
                from("duplicate") + from("bulk"),
                from("none"),
                in_class(&model.classes[sought], &own)
            ]),
        )?;
    } else if let Some(value) = quality["value"].as_f64() {
        let unread = from("duplicate") + from("bulk") + from("machine");
        same("whether Quality says 100%", json!(value == 1.0), json!(unread == 0))?;
    }

    let (tally, report) = (desk.ask(json!({ "type": "summary" }))["tally"].clone(), desk.report());
    let listed = |query| {
        let list = desk.ask(json!({ "type": "list", "query": query }));
        list["rows"].as_u64().unwrap() + list["withheld"].as_u64().unwrap()
    };
    for (source, kinds, title) in [
        ("human", &["human", "colleague"][..], "Labelled by a person"),
        ("imported", &["imported"], "Imported with a label"),
        ("duplicate", &["duplicate"], "Copies of those"),
        ("bulk", &["bulk"], "Labelled in bulk"),
        ("machine", &["machine"], "Labelled by the machine"),
        ("none", &["unlabelled"], if is_search { "Not screened" } else { "Without a label" }),
    ] {
        let in_documents: u64 = kinds.iter().map(|kind| listed(json!({ "kind": kind }))).sum();
        let in_report = report
            .split(title)
            .nth(1)
            .map_or(0, |rest| rest.split(' ').nth(1).unwrap().parse().unwrap());
        same(
            source,
            json!([tally[source], in_documents, in_report]),
            json!(vec![from(source); 3]),
        )?;
    }
    for (at, name) in model.classes.iter().enumerate() {
        let (all, given) = (in_class(name, &[]), in_class(name, &own));
        let in_report = report.contains(&format!(" {name} {given} {all} "));
        let found = json!([
            tally["byClass"][at][1],
            listed(json!({ "class": classes[at]["id"] })),
            in_report
        ]);
        same(name, found, json!([all, all, true]))?;
    }
    let unscreened = is_search && from("none") > 1;
    let sentences = [
        (from("human") > 1, format!("labelled {} rows.", from("human"))),
        (unscreened, format!(" {} rows were not screened", from("none"))),
    ];
    match sentences.into_iter().find(|(is_due, sentence)| *is_due && !report.contains(sentence)) {
        Some((_, sentence)) => Err(format!("the methods paragraph lacks “{sentence}”")),
        None => Ok(()),
    }
}
