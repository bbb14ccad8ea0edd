//! A model that learns from the labels, in the background.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::desk::{Desk, answers, repository, row_of};

fn desk(model: &str, tuning: &str, classifier: &str) -> Desk {
    let (desk, model) = (Desk::new(), repository(&format!("tests/fixtures/{model}")));
    desk.start_sample(
        json!({ "representation": model, "tuning": tuning, "classifier": classifier }),
        false,
    );
    desk.model_is("ready");
    desk
}

fn fine_tuned(desk: &Desk, labels: usize) -> Value {
    desk.until(|view| view["tuning"]["tunedAt"] == labels && view["settled"] == true)
}

fn networks(desk: &Desk) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(&desk.home.cache).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.join("checksum").exists()).collect()
}

fn marks(desk: &Desk) -> Value {
    desk.ask(json!({ "type": "chart" }))["marks"].clone()
}

fn report(desk: &Desk) -> String {
    desk.ask(json!({ "type": "saveReport", "path": desk.path("report.html") }));
    std::fs::read_to_string(desk.path("report.html")).unwrap()
}

#[test]
fn each_hundred_labels_bring_a_new_model_which_reopening_finds_again() {
    let desk = desk("tiny-bert", "light", "ridge");
    assert_eq!(desk.label_rightly(99)["tuning"]["labelsLeft"], 1);
    assert!(networks(&desk).is_empty());
    desk.label_rightly(1);
    fine_tuned(&desk, 100);
    let first = networks(&desk);
    desk.label_rightly(100);
    fine_tuned(&desk, 200);
    desk.until(|_| networks(&desk).len() == 1 && networks(&desk) != first);
    assert_eq!(marks(&desk), json!([100, 200]));
    assert!(report(&desk).contains("tuned on the first 200 labels, less the random checks"));

    // Not even a correction of what it was trained on brings the next fine-tuning forward.
    let trained_on = desk.rows(json!({ "kind": "human" }));
    trained_on[..5].iter().for_each(|&row| drop(desk.mark(row, &[(answers()[row - 1] + 1) % 4])));
    desk.label_rightly(1);
    let (network, exported) = (networks(&desk), desk.export());
    desk.reopen();
    assert_eq!(fine_tuned(&desk, 200)["tuning"]["state"]["type"], "idle");
    assert_eq!((networks(&desk), desk.export()), (network, exported.clone()));

    // Without the cache the saved results stand, and nothing is trained until somebody labels.
    let clear = json!({ "type": "clearCache" });
    assert!(desk.try_ask(clear.clone()).unwrap_err().message.contains("Close the project first"));
    desk.ask(json!({ "type": "welcome" }));
    desk.ask(clear);
    desk.reopen();
    let tuning = desk.model_is("ready")["tuning"].clone();
    assert_eq!((&tuning["state"]["type"], &tuning["due"]), (&json!("idle"), &json!(true)));
    assert_eq!(desk.export(), exported);
    desk.label_rightly(1);
    fine_tuned(&desk, 200);
}

#[test]
fn a_fine_tuning_that_is_cancelled_or_cut_off_changes_nothing_and_can_be_begun_again() {
    let desk = desk("tiny-bert", "full", "ridge");
    let row = row_of(&desk.label_rightly(99));
    assert_eq!(desk.decide(row, Some(0))["tuning"]["state"]["type"], "running");
    desk.ask(json!({ "type": "stopFineTuning" }));
    let view = desk.label_rightly(2);
    assert_eq!(
        (&view["tuning"]["state"]["type"], &view["tuning"]["due"]),
        (&json!("idle"), &json!(true))
    );

    let exported = desk.export();
    desk.ask(json!({ "type": "fineTune" }));
    desk.reopen();
    assert!(desk.model_is("ready")["tuning"]["tunedAt"].is_null());
    assert_eq!(desk.export(), exported);
    desk.ask(json!({ "type": "fineTune" }));
    fine_tuned(&desk, 100);
    assert_ne!(desk.export(), exported);
}

#[test]
fn a_fine_tuning_that_fails_says_why_and_labelling_goes_on() {
    let desk = desk("tiny-gpt2", "full", "ridge");
    desk.label_rightly(100);
    let view = desk.until(|view| view["tuning"]["state"]["type"] == "failed");
    assert!(view["tuning"]["state"]["message"].as_str().unwrap().contains("can be trained"));
    assert_eq!(desk.label_rightly(2)["quality"]["type"], "estimated");
}

#[test]
fn ridge_stands_in_for_a_network_until_it_is_trained_and_after_the_classes_change() {
    let desk = desk("vectors/glove.txt", "off", "kimcnn");
    desk.label_rightly(99);
    assert!(report(&desk).contains("classified by ridge"));
    desk.label_rightly(1);
    fine_tuned(&desk, 100);
    assert!(report(&desk).contains("classified by a convolutional network"));
    desk.change_class(json!({ "type": "merge", "from": 0, "into": 1 })).unwrap();
    assert!(report(&desk).contains("classified by ridge"));
    assert!(desk.exported_labels().iter().all(|label| !label.starts_with("Account")));
}
