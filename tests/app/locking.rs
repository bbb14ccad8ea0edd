//! Next month's file: labels that were handed in stay, and the new rows get a figure of their own.

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::survey;

fn lock(desk: &Desk, counts: &str) -> Value {
    desk.ask(json!({ "type": "lock", "counts": counts, "questions": "all" }))
}

#[test]
fn locked_rows_stay_whatever_is_learnt_and_the_loop_works_on_the_new_ones() {
    let desk = survey::started(0..700);
    survey::label(&desk, 80);
    let handed_in = desk.export();
    let view = lock(&desk, "unmatched");
    assert_eq!(
        json!([view["locked"], view["document"], view["canFindMore"]]),
        json!([700, null, false])
    );
    assert!(
        desk.try_ask(json!({ "type": "beginCheck", "rows": 10 }))
            .unwrap_err()
            .message
            .contains("locked")
    );

    let view = survey::add(&desk, &survey::csv(700..1012));
    assert_eq!(view["newRows"]["type"], "alone");
    assert!(survey::label(&desk, 60).iter().all(|&row| row > 700));
    let (_, all) = desk.list(json!({ "words": "driver" }));
    desk.in_bulk(&all, Some(3), false).unwrap();
    desk.ask(json!({ "type": "undo" }));
    desk.reopen();
    let (now, rows) = (desk.export(), survey::rows());
    assert_eq!(now[..700], handed_in);
    let new = Vec::from_iter((700..1012).filter(|&at| !rows[at][4].is_empty()));
    let right = new.iter().filter(|&&at| now[at]["tagalong_label"] == rows[at][4]).count() as f64
        / new.len() as f64;
    let quality = desk.settled()["quality"].clone();
    assert!(
        quality["low"].as_f64() <= Some(right) && Some(right) <= quality["high"].as_f64(),
        "{right} {quality}"
    );
    assert!(desk.report().contains("added after the others had been locked"));

    desk.ask(json!({ "type": "beginCheck", "rows": 20 }));
    assert!(survey::label(&desk, 20).iter().all(|&row| row > 700));
    let view = desk.ask(json!({ "type": "unlock", "endsCheck": true }));
    assert_eq!(json!([view["locked"], view["newRows"]["type"]]), json!([0, "among"]));
    assert_eq!(desk.settled()["quality"]["type"], "pending");
    assert_ne!(desk.export()[..700], handed_in);
    desk.ask(json!({ "type": "undo" }));
    assert_eq!(desk.export()[..700], handed_in);
}

#[test]
fn a_matched_export_is_locked_as_it_was_and_follows_a_correction_and_a_merger() {
    let desk = survey::started(0..400);
    survey::label(&desk, 50);
    let tally = |counts| {
        desk.ask(json!({ "type": "summary", "counts": counts }))["tally"]["byClass"].clone()
    };
    let matched = tally("matched");
    assert_ne!(tally("unmatched"), matched);
    lock(&desk, "matched");
    assert_eq!([tally("unmatched"), tally("matched")], [matched.clone(), matched]);

    let before = desk.exported_labels();
    let row = before.iter().position(|label| label == "Drivers/machine").unwrap();
    desk.mark(row + 1, &[0]);
    desk.change_class(json!({ "type": "merge", "from": 3, "into": 4 })).unwrap();
    let mut expected =
        Vec::from_iter(before.iter().map(|label| label.replace("Drivers", "Fares and tickets")));
    expected[row] = "Accessibility/human".into();
    assert_eq!(desk.exported_labels(), expected);
}

#[test]
fn without_a_lock_the_new_rows_still_get_a_figure_and_their_new_theme_is_found() {
    let desk = survey::started(0..600);
    survey::label(&desk, 40);
    let places =
        ["station", "market", "school", "hospital", "bridge", "park", "library", "harbour"];
    let strike = |n: usize| {
        format!(
            "{n},2026-01-05,North,picket line and strike action near the {} for {n} days\n",
            places[n % 8]
        )
    };
    let view =
        survey::add(&desk, &(survey::csv(600..750) + &String::from_iter((0..40).map(strike))));
    assert_eq!(
        view["newRows"],
        json!({ "type": "among", "rows": view["newRows"]["rows"], "estimate": null })
    );
    let cautions = desk.ask(json!({ "type": "results" }))["cautions"].clone();
    assert!(cautions[0].as_str().unwrap().contains("too few random checks"));
    let themes =
        desk.ask(json!({ "type": "missing", "among": { "type": "newest" } }))["themes"].clone();
    let is_strike = |theme: &Value| theme["examples"][0].as_str().unwrap().contains("strike");
    assert!(themes[0].is_object() && themes.as_array().unwrap().iter().all(is_strike), "{themes}");

    for _ in 0..30 {
        desk.decide(crate::desk::row_of(&desk.settled()), Some(0));
    }
    let (all, new) =
        (desk.settled()["quality"].clone(), desk.reopen()["newRows"]["estimate"].clone());
    let width = |one: &Value| one["high"].as_f64().unwrap() - one["low"].as_f64().unwrap();
    assert!(width(&new) > width(&all), "{new} {all}");
}
