//! Downloading, encoding and changing the model, with labelling going on throughout.

use serde_json::json;

use crate::desk::{Desk, repository};
use crate::hub::{Fault, serve};

fn recommended(endpoint: &str, download: bool) -> Desk {
    let desk = Desk::with_hub(endpoint);
    desk.start_sample(json!({}), download);
    desk
}

#[test]
fn the_network_is_touched_only_with_consent_and_only_once() {
    let (endpoint, server) = serve(Fault::None);
    let desk = recommended(&endpoint, false);
    assert_eq!(
        desk.model_is("needsDownload")["model"]["model"],
        "intfloat/e5-small-v2 and sentence-transformers/all-MiniLM-L6-v2"
    );
    desk.label_rightly(12);
    assert_eq!(desk.ask(json!({ "type": "summary" }))["standIn"], true);
    assert!(server.lock().unwrap().requests.is_empty());

    desk.ask(json!({ "type": "resume" }));
    desk.model_is("ready");
    assert_eq!(desk.ask(json!({ "type": "summary" }))["standIn"], false);

    server.lock().unwrap().requests.clear();
    std::fs::remove_dir_all(&desk.home.cache).unwrap();
    desk.reopen();
    assert_eq!(desk.model_is("ready")["labelled"], 12);
    assert!(server.lock().unwrap().requests.is_empty());
}

#[test]
fn offline_it_says_so_and_labelling_goes_on() {
    let desk = Desk::new();
    desk.start_sample(json!({}), true);
    let view = desk.model_is("failed");
    assert!(view["model"]["message"].as_str().unwrap().contains("Check that you are online"));
    assert_eq!(desk.label_rightly(30)["quality"]["type"], "estimated");
}

#[test]
fn a_download_that_breaks_or_is_cancelled_can_be_tried_again() {
    for fault in [Fault::CutShort, Fault::Stalls] {
        let (endpoint, server) = serve(fault);
        let desk = recommended(&endpoint, true);
        if fault == Fault::Stalls {
            desk.until(|view| view["model"]["share"].as_f64() > Some(0.4));
            assert_eq!(desk.ask(json!({ "type": "pause" }))["model"]["type"], "paused");
        } else {
            desk.model_is("failed");
        }
        desk.label_rightly(2);
        server.lock().unwrap().fault = Fault::None;
        desk.ask(json!({ "type": "resume" }));
        assert_eq!(desk.model_is("ready")["labelled"], 2);
    }
}

#[test]
fn another_architecture_is_refused_by_name_before_its_weights_are_fetched() {
    let (endpoint, server) = serve(Fault::OtherArchitecture);
    let view = recommended(&endpoint, true).model_is("failed");
    assert!(view["model"]["message"].as_str().unwrap().contains("“t5”"));
    assert!(server.lock().unwrap().requests.iter().all(|file| file == "config.json"));
}

#[test]
fn changing_the_method_midway_keeps_every_label_and_changes_the_rest() {
    let desk = Desk::new();
    desk.start_sample(json!({ "recipe": "words" }), false);
    desk.label_rightly(20);
    let before = desk.exported_labels();

    let folder = repository("tests/fixtures/tiny-bert");
    let method = json!({ "representation": folder, "classifier": "svm", "strategy": "random", "pooling": "cls" });
    desk.ask(json!({ "type": "setMethod", "method": method, "download": false }));
    desk.model_is("ready");
    let after = desk.exported_labels();
    assert_ne!(after, before);
    assert!(
        before
            .iter()
            .zip(&after)
            .all(|(a, b)| a == b || a.ends_with("machine") && b.ends_with("machine"))
    );
    assert_eq!(desk.reopen()["method"]["classifier"], "svm");
}

#[test]
fn a_colleague_without_the_model_exports_the_same_labels() {
    let desk = recommended(&serve(Fault::None).0, true);
    desk.model_is("ready");
    desk.label_rightly(15);
    let ours = desk.export();
    desk.ask(json!({ "type": "welcome" }));

    let colleague = Desk::new();
    std::fs::copy(desk.project(), colleague.project()).unwrap();
    colleague.reopen();
    colleague.model_is("needsDownload");
    colleague.settled();
    assert_eq!(colleague.export(), ours);
}

#[test]
fn a_model_is_carried_over_as_a_folder_and_can_be_removed() {
    let (model, online) = ("intfloat/e5-small-v2", Desk::with_hub(&serve(Fault::None).0));
    online.start_sample(json!({ "recipe": "quick" }), true);
    let manage = |desk: &Desk, kind: &str, model: &str, folder: &str| {
        desk.try_ask(json!({ "type": kind, "model": model, "folder": online.path(folder) }))
    };
    online.model_is("ready");
    let listed = manage(&online, "copyModel", model, "").unwrap();
    assert!(
        listed["models"][0]["bytes"].as_f64() > Some(1e4)
            && listed["cacheBytes"].as_f64() > Some(1e4)
    );
    assert!(
        manage(&online, "removeModel", model, "").unwrap_err().message.contains("uses that model")
    );

    let offline = Desk::new();
    offline.start_sample(json!({ "recipe": "quick" }), false);
    offline.model_is("needsDownload");
    assert!(
        manage(&offline, "adoptModel", "roberta-base", "e5-small-v2")
            .unwrap_err()
            .message
            .contains(model)
    );
    assert!(
        manage(&offline, "adoptModel", model, ".cache")
            .unwrap_err()
            .message
            .contains("config.json")
    );
    let mut weights = std::fs::read(online.path("e5-small-v2/model.safetensors")).unwrap();
    let mut adopt_with_a_bit_flipped = || {
        *weights.last_mut().unwrap() ^= 1;
        std::fs::write(online.path("e5-small-v2/model.safetensors"), &weights).unwrap();
        manage(&offline, "adoptModel", model, "e5-small-v2")
    };
    let unnamed = json!({ "type": "adoptModel", "model": model, "folder": repository("tests/fixtures/tiny-bert") });
    assert!(
        offline.try_ask(unnamed).unwrap_err().message.contains("not those that Tagalong knows")
    );
    assert!(adopt_with_a_bit_flipped().unwrap_err().message.contains("damaged"));
    adopt_with_a_bit_flipped().unwrap();
    offline.model_is("ready");

    online.ask(json!({ "type": "welcome" }));
    std::fs::write(online.home.cache.join("mine.txt"), "kept").unwrap();
    assert!(manage(&online, "removeModel", "../.cache", "").is_err());
    manage(&online, "removeModel", model, "").unwrap();
    let listed = manage(&online, "clearCache", "", "").unwrap();
    assert!(listed["models"][0]["state"] == "absent" && listed["cacheBytes"] == 0.0);
    assert!(online.home.cache.join("mine.txt").exists());
}

#[test]
fn every_kind_of_representation_serves_in_the_window_and_is_named_in_the_report() {
    let desk = Desk::with_hub(&serve(Fault::None).0);
    desk.start_sample(json!({ "recipe": "words" }), false);
    desk.label_rightly(24);
    let (mut before, file) =
        (desk.exported_labels(), repository("tests/fixtures/vectors/glove.txt"));
    for (representation, strategy, named) in [
        ("xlnet-base-cased", "density", "xlnet/xlnet-base-cased"),
        ("someone/their-bert", "committee", "someone/their-bert"),
        ("fasttext", "egal", "facebook/fasttext-en-vectors"),
        (file.to_str().unwrap(), "contrastive", "from glove.txt"),
        ("tfidf-paper", "entropy", "Porter stems"),
        ("tfidf-ngrams", "breaking-ties", "50,000 commonest"),
        ("lda", "least-confidence", "latent Dirichlet"),
    ] {
        let method = json!({ "representation": representation, "classifier": "linear-svm", "strategy": strategy });
        desk.ask(json!({ "type": "setMethod", "method": method, "download": true }));
        desk.model_is("ready");
        assert_ne!(std::mem::replace(&mut before, desk.exported_labels()), before);
        assert!(desk.label_rightly(1)["failure"].is_null());
        desk.ask(json!({ "type": "saveReport", "path": desk.path("report.html") }));
        assert!(
            std::fs::read_to_string(desk.path("report.html")).unwrap().contains(named),
            "{named}"
        );
    }
}
