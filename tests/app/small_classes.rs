//! Small classes: their names, finding more, other columns, matched counts and second looks.

use serde_json::{Value, json};

use crate::desk::{Desk, TOPICS, answers, repository, row_of};

fn likeliest(desk: &Desk, class: usize, passed: &[usize]) -> Vec<usize> {
    let found =
        desk.ask(json!({ "type": "likeliest", "class": desk.class(class), "passed": passed }));
    found.as_array().unwrap().iter().map(|one| one["row"].as_u64().unwrap() as usize).collect()
}

#[test]
fn a_class_is_guessed_and_found_by_its_name_before_any_label() {
    let (desk, answers) = (Desk::words(), answers());
    assert_eq!(desk.settled()["document"]["canGuess"], true);
    let rows = likeliest(&desk, 0, &[]);
    assert!(rows.iter().filter(|&&row| answers[row - 1] == 0).count() >= 7, "{rows:?}");
    let guess = desk.ask(json!({ "type": "guess", "row": rows[0] }));
    assert_eq!(json!([guess["label"], guess["confidence"]]), json!([desk.label(&[0]), null]));
    assert!(desk.exported_labels().iter().all(|label| label == "/none"));
}

#[test]
fn ticked_rows_are_one_step_and_neither_they_nor_those_passed_over_come_again() {
    let desk = Desk::words();
    let checks = desk.label_rightly(40)["quality"]["checks"].clone();
    let rows = likeliest(&desk, 2, &[]);
    let labels = Vec::from_iter(rows[..4].iter().map(|row| json!([row, desk.label(&[2])])));
    let view = desk.ask(json!({ "type": "labelTicked", "labels": labels }));
    assert_eq!(
        json!([view["labelled"], view["last"]["what"]]),
        json!([44, "Labelled 4 ticked rows"])
    );
    assert_eq!(desk.settled()["quality"]["checks"], checks);
    assert!(likeliest(&desk, 2, &rows[4..]).iter().all(|row| !rows.contains(row)));
    assert!(desk.try_ask(json!({ "type": "labelTicked", "labels": labels })).is_err());
    assert_eq!(desk.exported_labels()[rows[0] - 1], "Payment/human");
    assert_eq!(desk.ask(json!({ "type": "undo" }))["labelled"], 40);

    assert_eq!(desk.ask(json!({ "type": "beginCheck", "rows": 20 }))["canFindMore"], false);
    let during = json!({ "type": "likeliest", "class": desk.class(2), "passed": [] });
    assert!(desk.try_ask(during).unwrap_err().message.contains("hidden"));
}

/// Each text is said by both, and only the speaker tells its class. The first forty rows have theirs.
fn dialogue() -> String {
    let row = |n: usize| {
        let (speaker, class) = [("Nurse", "yes"), ("patient", "no")][n % 2];
        let speaker = if n.is_multiple_of(3) { speaker.to_uppercase() } else { speaker.into() };
        format!(
            "well then number {},{speaker},{n},{}\n",
            n / 2 % 50,
            if n < 40 { class } else { "" }
        )
    };
    format!("said,speaker,id,code\n{}", String::from_iter((0..120).map(row)))
}

fn with_speaker() -> Desk {
    let (desk, roles) =
        (Desk::new(), json!({ "text": ["said"], "also": ["speaker"], "labels": "code" }));
    desk.start(&dialogue(), json!({ "roles": roles })).unwrap();
    desk
}

#[test]
fn another_column_is_offered_learnt_from_and_parts_copies() {
    let desk = Desk::new();
    let plan = json!({ "type": "plan", "roles": { "text": ["said"], "labels": "code" } });
    let offers = desk.with_file(&dialogue(), plan).unwrap()["also"].clone();
    assert_eq!(
        offers,
        json!([{ "column": "speaker", "examples": ["NURSE", "patient"], "values": 2 }])
    );
    let taken = json!({ "roles": { "text": ["said"], "also": ["code"], "labels": "code" } });
    assert!(
        desk.start(&dialogue(), taken)
            .unwrap_err()
            .message
            .contains("already the text or its label")
    );

    let desk = with_speaker();
    assert_eq!(desk.reopen()["context"], json!([1]));
    for (row, label) in desk.exported_labels().iter().enumerate() {
        let source =
            [(40, "imported"), (100, "machine"), (120, "duplicate")].iter().find(|one| row < one.0);
        assert_eq!(*label, format!("{}/{}", ["yes", "no"][row % 2], source.unwrap().1));
    }
}

#[test]
fn later_files_bring_the_other_column_by_its_name_or_are_told_that_they_lack_it() {
    let (desk, roles) = (with_speaker(), json!({ "text": ["said"] }));
    let apply = json!({ "type": "apply", "roles": roles, "path": desk.path("applied.csv") });
    let written =
        desk.with_file("speaker,said\npatient,hello\nnurse,hello\n", apply.clone()).unwrap();
    let applied = std::fs::read_to_string(desk.path("applied.csv")).unwrap();
    assert!(
        applied.contains("patient,hello,no,") && applied.contains("nurse,hello,yes,"),
        "{applied}"
    );
    assert_eq!(written["warnings"], json!([]));
    let lacking = desk.with_file("said,id\nhello,1\n", apply).unwrap();
    assert!(lacking["warnings"][0].as_str().unwrap().contains("lacks “speaker”"));

    let more = "speaker,said\npatient,well then number 0\nvisitor,well then number 0\n";
    desk.with_file(more, json!({ "type": "addRows", "roles": roles })).unwrap();
    let labels = desk.exported_labels();
    assert!(
        labels[120] == "no/duplicate" && labels[121].ends_with("machine"),
        "{:?}",
        &labels[120..]
    );

    let coded = "speaker,said,code\npatient,well then number 30,yes\n";
    let roles = json!({ "text": ["said"], "also": ["speaker"], "labels": "code" });
    desk.with_file(coded, json!({ "type": "addLabels", "roles": roles })).unwrap();
    assert_eq!(desk.exported_labels()[61], "yes/imported");
}

#[test]
fn matching_the_counts_moves_only_the_machines_labels_as_the_summary_says() {
    let desk = Desk::words();
    desk.label_rightly(40);
    let usual = desk.export();
    let options = json!({ "exact": false, "counts": "matched" });
    desk.ask(json!({ "type": "export", "path": desk.path("matched.jsonl"), "options": options }));
    let lines = std::fs::read_to_string(desk.path("matched.jsonl")).unwrap();
    let matched =
        Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let moved =
        usual.iter().zip(&matched).filter(|(a, b)| a["tagalong_label"] != b["tagalong_label"]);
    let sources = Vec::from_iter(moved.map(|(_, row)| &row["tagalong_source"]));
    assert!(!sources.is_empty() && sources.iter().all(|source| *source == "machine"));

    let summary = desk.ask(json!({ "type": "summary", "counts": "matched" }));
    for (index, topic) in TOPICS.iter().enumerate() {
        let rows = matched.iter().filter(|row| row["tagalong_label"] == *topic).count();
        assert_eq!(summary["tally"]["byClass"][index][1], rows);
    }
    assert_eq!(desk.export(), usual);
}

#[test]
fn thin_and_mixed_up_classes_are_named_and_a_far_target_is_called_far() {
    // Nothing in their texts tells the two halves of the first topic apart.
    let table =
        tagalong_corpus::Table::read(&[repository("tests/fixtures/shop.csv")], &Default::default())
            .unwrap();
    let row = |(n, (cells, topic)): (usize, (tagalong_corpus::Row<'_>, usize))| {
        let class = if n < 3 {
            "rare"
        } else if topic == 3 {
            "c"
        } else {
            ["a", "b"][n % 2]
        };
        format!("\"{}\",{}\n", cells[1].replace('"', ""), if n < 200 { class } else { "" })
    };
    let mut rows = Vec::from_iter(table.rows().zip(answers()).enumerate().map(row));
    rows.extend((0..1000).map(|n| format!("my parcel number {n} is late,\n")));
    let (csv, roles) =
        (format!("text,code\n{}", rows.concat()), json!({ "text": ["text"], "labels": "code" }));
    let desk = Desk::new();
    assert_eq!(
        desk.with_file(&csv, json!({ "type": "plan", "roles": roles })).unwrap()["thin"],
        json!(["rare"])
    );
    desk.start(&csv, json!({ "roles": roles, "classes": [] })).unwrap();
    for _ in 0..30 {
        let row = row_of(&desk.settled());
        desk.decide(row, Some(row % 2));
    }
    let view = desk.settled();
    assert!(
        view["advice"].as_str().unwrap().contains("90% would take about"),
        "{}",
        view["advice"]
    );
    let thin = view["classes"].as_array().unwrap().iter().map(|class| class["thin"].clone());
    assert_eq!(Value::from_iter(thin), json!([false, false, false, true]));
    let first = desk.ask(json!({ "type": "quality" }))["mixUps"][0].clone();
    assert_eq!(first["classes"], desk.label(&[0, 1]));
    assert!(first["gain"].as_f64() > Some(0.2) && first["examples"][1].is_array(), "{first}");
}

#[test]
fn a_slip_in_a_check_is_asked_about_again_without_the_machines_label() {
    let (desk, answers) = (Desk::words(), answers());
    let mut slips = Vec::new();
    for turn in 0..160 {
        let view = desk.settled();
        let (row, slips_here) =
            (row_of(&view), turn < 30 && turn % 2 == 0 && view["document"]["why"] == "check");
        desk.decide(row, Some((answers[row - 1] + usize::from(slips_here)) % 4));
        slips.extend(slips_here.then_some(row));
    }
    let before = desk.settled();
    let doubts = desk.ask(json!({ "type": "quality" }))["doubts"].clone();
    assert!(
        doubts.as_array().unwrap().iter().all(|one| !slips.iter().any(|row| one["row"] == *row))
    );

    let (mut view, mut asked) =
        (desk.ask(json!({ "type": "revisit", "pile": "secondLook" })), Vec::new());
    while view["revisiting"] != 0 {
        let row = row_of(&view);
        assert_eq!(
            json!([view["document"]["canGuess"], view["document"]["earlier"]]),
            json!([false, null])
        );
        asked.push(row);
        view = desk.decide(row, Some(answers[row - 1]));
    }
    let found = asked.iter().filter(|row| slips.contains(row)).count();
    assert!(
        found > 0 && asked.len() >= 2 * found && before["secondLooks"] == asked.len(),
        "{asked:?} {slips:?}"
    );
    let [before, after] = [before, desk.settled()].map(|view| view["quality"].clone());
    assert!(
        after["value"].as_f64() > before["value"].as_f64() && after["checks"] == before["checks"]
    );
}
