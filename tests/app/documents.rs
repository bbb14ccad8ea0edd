//! Finding rows, labelling them one at a time or in bulk, and what helps while reading.

use serde_json::{Value, json};

use crate::desk::{Desk, TOPICS, answers, row_of};

#[test]
fn rows_are_found_by_words_class_source_and_confidence_and_sorted() {
    let desk = Desk::words();
    desk.label_rightly(61);
    let export = desk.export();
    let expect = |is_so: &dyn Fn(&Value) -> bool| {
        Vec::from_iter((1..=600).filter(|&r| is_so(&export[r - 1])))
    };
    let says = |row: &Value, word| row["message"].as_str().unwrap().to_lowercase().contains(word);
    let sure = |row: &Value| row["tagalong_confidence"].as_f64();

    assert!(desk.rows(json!({ "words": "PASSW" })).len() > 5);
    assert_eq!(desk.rows(json!({ "words": "PASSW" })), expect(&|row| says(row, "passw")));
    assert_eq!(
        desk.rows(json!({ "kind": "human", "class": desk.class(2) })),
        expect(&|row| row["tagalong_source"] == "human" && row["tagalong_label"] == "Payment")
    );
    let unsure = desk.rows(json!({ "confidence": [0.0, 0.5995], "order": "leastSure" }));
    let withheld =
        &desk.ask(json!({ "type": "list", "query": { "confidence": [0.0, 0.5995] } }))["withheld"];
    assert_eq!(
        unsure.len() + withheld.as_u64().unwrap() as usize,
        expect(&|row| sure(row).is_some_and(|sure| sure < 0.6)).len()
    );
    assert!(!unsure.is_empty() && unsure.is_sorted_by_key(|&row| sure(&export[row - 1])));
    let by_class = desk.rows(json!({ "kind": "human", "order": "class" }));
    assert!(by_class.is_sorted_by_key(|&row| export[row - 1]["tagalong_label"].as_str()));
    desk.mark(by_class[3], &[1]);
    assert_eq!(desk.rows(json!({ "order": "latest" }))[0], by_class[3]);
}

#[test]
fn more_like_this_begins_with_the_row_and_goes_on_with_its_like() {
    let desk = Desk::new();
    desk.start(
        "text,n\nred apple pie,1\nblue sky,2\n,3\nred car,4\napple pie hot,5\nblue car,6\n",
        json!({}),
    )
    .unwrap();
    assert_eq!(desk.rows(json!({ "like": 1 }))[..3], [1, 5, 4]);
    assert!(desk.try_ask(json!({ "type": "list", "query": { "like": 3 } })).is_err());
}

#[test]
fn a_selection_is_labelled_in_bulk_spares_given_labels_and_is_undone_at_once() {
    let desk = Desk::words();
    let (rows, all) = desk.list(json!({ "words": "refund" }));
    let own = rows[0]["row"].as_u64().unwrap() as usize;
    desk.mark(own, &[0]);
    let in_bulk = |class, replace| desk.in_bulk(&all, class, replace);
    let count = |label: &str| desk.exported_labels().iter().filter(|row| *row == label).count();

    let view = in_bulk(Some(2), false).unwrap();
    assert_eq!((&view["labelled"], &view["bulk"]), (&json!(1), &json!(rows.len() - 1)));
    assert_eq!(
        (count("Payment/bulk"), count("Account/human"), count("/none")),
        (rows.len() - 1, 1, 0)
    );
    in_bulk(Some(1), true).unwrap();
    assert_eq!((count("Delivery/bulk"), count("Account/human")), (rows.len(), 0));
    in_bulk(None, false).unwrap();
    assert_eq!(count("/none"), 600);

    (0..2).for_each(|_| drop(desk.ask(json!({ "type": "undo" }))));
    assert_eq!((count("Payment/bulk"), count("Account/human")), (rows.len() - 1, 1));
    desk.list(json!({}));
    assert!(in_bulk(Some(3), true).is_err(), "a selection outlived its list");
}

#[test]
fn a_final_check_draws_bulk_labels_and_finds_them_wrong() {
    let (desk, answers) = (Desk::words(), answers());
    desk.label_rightly(30);
    let (_, all) = desk.list(json!({}));
    desk.in_bulk(&all, Some(0), true).unwrap();
    let view = desk.settled();
    assert_eq!(view["labelled"], 10, "only the random checks keep their labels");
    assert!(view["quality"]["value"].as_f64().unwrap() < 0.6, "{}", view["quality"]);
    let mut view = desk.ask(json!({ "type": "beginCheck", "rows": 60 }));
    while view["document"].is_object() {
        view = desk.decide(row_of(&view), Some(answers[row_of(&view) - 1]));
    }
    assert!(view["quality"]["high"].as_f64().unwrap() < 0.6);
}

#[test]
fn the_guess_comes_with_labelled_neighbours_and_never_on_a_check() {
    let desk = Desk::words();
    let guess = |row: usize| desk.try_ask(json!({ "type": "guess", "row": row }));
    let row = row_of(&desk.label_rightly(38));
    let found = guess(row).unwrap();
    let neighbours = found["neighbours"].as_array().unwrap();
    assert!(!neighbours.is_empty());
    assert!(
        neighbours.iter().all(|near| near["label"] == found["label"] && near["source"] == "human")
    );

    let check = row_of(&desk.label_rightly(1));
    assert!(guess(check).unwrap_err().message.contains("hidden"));
    let withheld = |row: &Value| row["withheld"] == true && row["label"].is_null();
    assert!(desk.listed(check..=check).iter().all(withheld));
    desk.ask(json!({ "type": "beginCheck", "rows": 20 }));
    assert!(guess(1).is_err() && desk.list(json!({ "kind": "machine" })).0.iter().all(withheld));
    assert!(desk.rows(json!({ "kind": "machine", "class": desk.class(0) })).is_empty());
}

#[test]
fn notes_and_context_are_kept_and_notes_are_exported() {
    let desk = Desk::words();
    let row = row_of(&desk.settled());
    desk.ask(json!({ "type": "note", "row": row, "text": " Ask about this " }));
    desk.ask(json!({ "type": "setAids", "context": [0, 9], "highlight": ["refund"] }));
    let view = desk.reopen();
    assert_eq!(view["document"]["note"], "Ask about this");
    assert_eq!(view["document"]["context"], json!([["id", row.to_string()]]));
    assert_eq!(desk.rows(json!({ "kind": "noted" })), [row]);
    assert_eq!(desk.export()[row - 1]["tagalong_note"], "Ask about this");
    desk.ask(json!({ "type": "note", "row": row, "text": "" }));
    assert!(desk.export()[0].get("tagalong_note").is_none());
}

#[test]
fn no_guess_is_shown_for_a_row_that_a_check_will_draw() {
    let (desk, answers) = (Desk::words(), answers());
    desk.label_rightly(12);
    let all = [desk.listed(1..=300), desk.listed(301..=600)].concat();
    let by_class = (0..4).flat_map(|class| desk.rows(json!({ "class": desk.class(class) })));
    let mut seen = Vec::from_iter((1..=600).filter(|row| all[row - 1]["source"] == "machine"));
    assert!(seen.len() > 400);
    seen.extend(by_class);

    let mut checks = Vec::new();
    for count in 0..200 {
        if count == 100 {
            desk.ask(json!({ "type": "beginCheck", "rows": 80 }));
        }
        let view = desk.settled();
        let Some(why) = view["document"]["why"].as_str() else { break };
        checks.extend(["check", "final"].contains(&why).then(|| row_of(&view)));
        desk.decide(row_of(&view), Some(answers[row_of(&view) - 1]));
    }
    assert!(checks.len() > 90 && checks.iter().all(|row| !seen.contains(row)));
}

#[test]
fn a_bulk_label_for_a_whole_class_reaches_the_rows_that_are_withheld_from_its_list() {
    let desk = Desk::words();
    desk.label_rightly(20);
    let count = |label: &str| desk.exported_labels().iter().filter(|row| *row == label).count();
    let (machine, (listed, all)) =
        (count("Account/machine"), desk.list(json!({ "class": desk.class(0), "kind": "machine" })));
    assert!(listed.len() < machine);
    assert_eq!(desk.ask(json!({ "type": "selected", "selection": all }))["unread"], machine);
    desk.in_bulk(&all, Some(1), false).unwrap();
    assert_eq!(count("Delivery/bulk"), machine);
}

#[test]
fn a_check_whose_class_is_deleted_does_not_fall_back_on_a_bulk_label() {
    let desk = Desk::words();
    let check = row_of(&desk.label_rightly(2));
    desk.decide(check, Some(3));
    desk.in_bulk(&desk.list(json!({})).1, Some(0), false).unwrap();
    desk.change_class(json!({ "type": "delete", "class": 3 })).unwrap();
    assert!(desk.rows(json!({ "kind": "parked" })).contains(&check));
    assert!(!desk.exported_labels()[check - 1].ends_with("bulk"));
}

#[test]
fn one_early_bulk_label_does_not_swamp_the_model() {
    let (desk, answers) = (Desk::words(), answers());
    desk.label_rightly(24);
    let right = || {
        let rows = desk.export().into_iter().zip(&answers);
        rows.filter(|(row, answer)| row["tagalong_label"] == TOPICS[**answer]).count()
    };
    let before = right();
    desk.in_bulk(&desk.list(json!({ "words": "password" })).1, Some(0), false).unwrap();
    assert!(right() + 12 >= before, "{} after {before}", right());
}
