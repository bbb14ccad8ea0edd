//! Classes that change midway: labels follow, and Undo brings everything back.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::desk::{Desk, TOPICS, answers, repository, row_of};

fn column(view: &Value, key: &str) -> Value {
    view["classes"].as_array().unwrap().iter().map(|class| class[key].clone()).collect()
}

fn by_hand(desk: &Desk) -> Vec<Option<String>> {
    desk.exported_labels().iter().map(|row| Some(row.strip_suffix("/human")?.to_owned())).collect()
}

#[test]
fn labels_follow_a_rename_a_merge_and_a_deletion_and_come_back_on_undo() {
    let desk = Desk::words();
    let (view, before) = (desk.label_rightly(40), desk.exported_labels());
    let (given, renamed) = (
        by_hand(&desk),
        json!({
            "type": "change", "class": 3, "name": " Goods ", "key": "g", "colour": 7, "definition": "What was sold"
        }),
    );
    desk.change_class(renamed).unwrap();
    desk.change_class(json!({ "type": "merge", "from": 0, "into": 2 })).unwrap();
    desk.change_class(json!({ "type": "delete", "class": 0 })).unwrap();

    let after = desk.reopen();
    assert_eq!(
        [column(&after, "name"), column(&after, "key")],
        [json!(["Payment", "Goods"]), json!(["3", "g"])]
    );
    assert_eq!(after["parked"], view["classes"][1]["labels"]);
    let followed = given.iter().map(|name| match name.as_deref()? {
        "Delivery" => None,
        "Product" => Some("Goods".to_owned()),
        _ => Some("Payment".to_owned()),
    });
    assert_eq!(by_hand(&desk), Vec::from_iter(followed));
    let edited = desk.exported_labels();
    assert!(edited.iter().all(|row| row.starts_with("Payment/") || row.starts_with("Goods/")));

    (0..3).for_each(|_| drop(desk.ask(json!({ "type": "undo" }))));
    assert_eq!(desk.exported_labels(), before);
    assert_eq!(desk.settled()["quality"], view["quality"]);
    desk.reopen();
    (0..3).for_each(|_| drop(desk.ask(json!({ "type": "redo" }))));
    assert_eq!(desk.exported_labels(), edited);
}

#[test]
fn a_corrected_label_does_not_come_back_when_its_new_class_is_deleted() {
    let desk = Desk::words();
    desk.mark(1, &[0]);
    desk.mark(1, &[1]);
    let view = desk.change_class(json!({ "type": "delete", "class": 1 })).unwrap();
    assert_eq!((&view["labelled"], &view["parked"]), (&json!(0), &json!(1)));
}

#[test]
fn a_new_step_ends_redo() {
    let desk = Desk::words();
    desk.label_rightly(2);
    assert!(desk.ask(json!({ "type": "undo" }))["undone"].is_object());
    desk.label_rightly(1);
    assert!(desk.reopen()["undone"].is_null() && desk.try_ask(json!({ "type": "redo" })).is_err());
}

#[test]
fn an_edit_that_makes_no_sense_is_refused_and_changes_nothing() {
    let desk = Desk::new();
    desk.start(
        "text\na\nb\n",
        json!({ "task": { "type": "search", "class": "yes", "keywords": "" } }),
    )
    .unwrap();
    let keyed = |key| json!({ "type": "change", "class": 0, "name": "yes", "key": key, "colour": 0, "definition": "" });
    for (change, says) in [
        (json!({ "type": "add", "name": " YES", "definition": "" }), "named twice"),
        (json!({ "type": "add", "name": " ", "definition": "" }), "needs a name"),
        (keyed("2"), "both have the key"),
        (keyed("?"), "letters or digits"),
        (json!({ "type": "delete", "class": 0 }), "looks for"),
        (json!({ "type": "delete", "class": 1 }), "at least two"),
        (json!({ "type": "merge", "from": 1, "into": 1 }), "itself"),
        (json!({ "type": "merge", "from": 1, "into": 200 }), "no longer there"),
    ] {
        let message = desk.change_class(change).unwrap_err().message;
        assert!(message.contains(says), "{message}");
    }
    assert!(desk.reopen()["last"].is_null());
}

#[test]
fn after_a_class_is_added_its_earlier_rows_are_asked_about_and_older_checks_are_marked() {
    let (desk, answers) = (Desk::new(), answers());
    let csv = std::fs::read_to_string(repository("tests/fixtures/shop.csv")).unwrap();
    desk.start(&csv, json!({ "classes": TOPICS[..3] })).unwrap();
    // Until it has a class, Product is put under Delivery.
    let mut hidden = Vec::new();
    for _ in 0..60 {
        let row = row_of(&desk.settled());
        hidden.extend((answers[row - 1] == 3).then_some(row));
        desk.decide(row, Some([0, 1, 2, 1][answers[row - 1]]));
    }
    desk.settled();
    desk.ask(json!({ "type": "beginCheck", "rows": 1 }));
    let checked = row_of(&desk.settled());
    assert_eq!(desk.decide(checked, Some(0))["quality"]["type"], "checked");
    desk.settled();

    let change = json!({ "type": "add", "name": "Product", "definition": "" });
    let added = desk.ask(json!({ "type": "changeClass", "change": change, "endsCheck": true }));
    assert_eq!((&added["checkOutdated"], &added["outdatedChecks"]), (&json!(true), &json!(13)));
    assert_eq!(added["classes"][3]["key"], "4");
    // Word counts need a few examples to go by, which the person looks up.
    let examples =
        (1..=600).filter(|row| answers[row - 1] == 3 && !hidden.contains(row) && *row != checked);
    examples.take(5).for_each(|row| drop((desk.mark(row, &[3]), desk.settled())));
    let mut again = Vec::new();
    for _ in 0..90 {
        let view = desk.settled();
        again.extend((view["document"]["why"] == "again").then(|| row_of(&view)));
        desk.decide(row_of(&view), Some(answers[row_of(&view) - 1]));
    }
    let found = hidden.iter().filter(|row| again.contains(row)).count();
    assert!(found >= 7 && again.len() < 35, "{found} of {hidden:?} in {again:?}");

    let mut view = desk.ask(json!({ "type": "revisit", "pile": "outdatedChecks" }));
    while view["revisiting"] != 0 {
        view = desk.decide(row_of(&view), Some(answers[row_of(&view) - 1]));
    }
    assert_eq!(view["outdatedChecks"], 0);
}

#[test]
fn a_varied_sample_can_be_read_before_any_class_is_named() {
    let desk = Desk::new();
    desk.open(&repository("tests/fixtures/shop.csv")).unwrap();
    let varied = |shown: &Value| {
        desk.ask(json!({ "type": "varied", "roles": { "text": ["message"] }, "shown": shown }))
    };
    let (first, csv) = (
        varied(&json!([])),
        std::fs::read_to_string(repository("tests/fixtures/shop.csv")).unwrap(),
    );
    let topic = |text: &Value| {
        csv.lines().find(|line| line.contains(text.as_str().unwrap()))?.rsplit(',').next()
    };
    let topics = Vec::from_iter(first.as_array().unwrap().iter().filter_map(topic));
    assert!(TOPICS.iter().all(|topic| topics.contains(topic)), "{topics:?}");
    let second = varied(&first);
    assert!(second[9].is_string());
    assert!(
        second.as_array().unwrap().iter().all(|text| !first.as_array().unwrap().contains(text))
    );
}

/// The class names, and each row's label and whether it is a bulk one.
type Plain = (Vec<String>, Vec<Option<(String, bool)>>);

/// Makes one change at random, to the project and to a plain copy of what it should then hold.
fn change_at_random(desk: &Desk, rng: &mut ChaCha8Rng, (names, rows): &mut Plain, step: usize) {
    let (class, row) = (rng.random_range(0..names.len()), rng.random_range(0..rows.len()));
    let (name, other, fresh) =
        (names[class].clone(), (class + 1) % names.len(), format!("c{step}"));
    let mut follow = |heir: Option<&String>| {
        for row in rows.iter_mut().filter(|row| row.as_ref().is_some_and(|own| own.0 == name)) {
            *row = heir.cloned().zip(row.as_ref().map(|own| own.1));
        }
    };
    let change = match rng.random_range(0..9) {
        0 if names.len() > 2 => {
            follow(Some(&names[other]));
            names.remove(class);
            json!({ "type": "merge", "from": class, "into": other })
        }
        1 if names.len() > 2 => {
            follow(None);
            names.remove(class);
            json!({ "type": "delete", "class": class })
        }
        2 => {
            follow(Some(&fresh));
            names[class].clone_from(&fresh);
            json!({ "type": "change", "class": class, "name": fresh, "key": format!("k{step}"), "colour": 0, "definition": "" })
        }
        3 | 4 => {
            names.push(fresh.clone());
            json!({ "type": "add", "name": fresh, "definition": "" })
        }
        5 => {
            rows[row..].fill(Some((name, true)));
            let selection =
                json!({ "list": desk.list(json!({})).1["list"], "stretches": [[row, 99]] });
            desk.in_bulk(&selection, Some(class), true).unwrap();
            return;
        }
        kind => {
            rows[row] = (kind != 6).then_some((name, false));
            desk.ask(
                json!({ "type": "mark", "row": row + 1, "label": (kind != 6).then(|| desk.label(&[class])) }),
            );
            return;
        }
    };
    desk.change_class(change).unwrap();
}

#[test]
fn any_run_of_edits_labels_undos_and_redos_matches_a_stack_of_plain_copies() {
    for seed in 0..5 {
        let (desk, mut rng) = (Desk::new(), ChaCha8Rng::seed_from_u64(seed));
        desk.start("text\none\ntwo\nthree\nfour\nfive\nsix\n", json!({})).unwrap();
        let mut done: Vec<Plain> = vec![(vec!["yes".into(), "no".into()], vec![None; 6])];
        let mut undone = Vec::new();
        for step in 0..60 {
            match rng.random_range(0..10) {
                0 => drop(desk.reopen()),
                1 | 2 if done.len() > 1 => {
                    undone.extend(done.pop());
                    desk.ask(json!({ "type": "undo" }));
                }
                3 | 4 if !undone.is_empty() => {
                    done.extend(undone.pop());
                    desk.ask(json!({ "type": "redo" }));
                }
                _ => {
                    let mut next = done[done.len() - 1].clone();
                    change_at_random(&desk, &mut rng, &mut next, step);
                    done.push(next);
                    undone.clear();
                }
            }
            let held = desk.exported_labels().into_iter().map(|row| {
                let (name, source) = row.split_once('/').unwrap();
                ["human", "bulk"].contains(&source).then(|| (name.to_owned(), source == "bulk"))
            });
            assert_eq!(Vec::from_iter(held), done[done.len() - 1].1, "seed {seed}, step {step}");
        }
    }
}

#[test]
fn a_class_keeps_its_id_when_another_goes_and_one_that_has_gone_is_refused() {
    let desk = Desk::words();
    let [account, delivery] = [0, 1].map(|position| desk.label(&[position]));
    desk.change_class(json!({ "type": "merge", "from": 0, "into": 3 })).unwrap();
    let mark = |label| desk.try_ask(json!({ "type": "mark", "row": 1, "label": label }));
    assert!(mark(account).unwrap_err().message.contains("no longer there"));
    mark(delivery).unwrap();
    assert_eq!(by_hand(&desk)[0].as_deref(), Some("Delivery"));
}
