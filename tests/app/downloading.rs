//! Getting a model over a network that is slow, breaks or meddles, or with no network at all.

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use crate::desk::{Desk, repository};
use crate::hub::{Fault, serve};

const WEIGHTS: &str = "model.safetensors";

fn quick(endpoint: &str) -> Desk {
    let desk = Desk::with_hub(endpoint);
    desk.start_sample(json!({ "recipe": "quick" }), true);
    desk
}

fn published(file: &str) -> Vec<u8> {
    fs::read(repository("tests/fixtures/tiny-bert").join(file)).unwrap()
}

fn stored(desk: &Desk, file: &str) -> PathBuf {
    let snapshots = desk.home.hub.folder.join("models--intfloat--e5-small-v2/snapshots");
    snapshots.join("c".repeat(40)).join(file)
}

#[test]
fn a_connection_that_keeps_dropping_sends_each_byte_once_and_nothing_else_is_asked_for() {
    let (endpoint, server) = serve(Fault::Drops);
    let desk = quick(&endpoint);
    desk.model_is("ready");
    assert_eq!(fs::read(stored(&desk, WEIGHTS)).unwrap(), published(WEIGHTS));
    let server = server.lock().unwrap();
    assert_eq!(server.bytes_sent, published(WEIGHTS).len());
    assert!(server.requests.iter().all(|file| file.ends_with(".json") || file == WEIGHTS));
    let once = ["config.json", "tokenizer.json", WEIGHTS].map(|file| published(file).len());
    let listed = desk.ask(json!({ "type": "settings" }));
    assert_eq!(listed["models"][0]["bytes"], (once.iter().sum::<usize>() + 40) as f64);
}

#[test]
fn a_download_goes_on_where_it_stopped_even_after_a_filter_has_answered() {
    let (endpoint, server) = serve(Fault::Stalls);
    let desk = quick(&endpoint);
    desk.until(|view| view["model"]["share"].as_f64() > Some(0.499));
    desk.reopen();
    desk.model_is("needsDownload");
    for (fault, state) in [(Fault::Page, "failed"), (Fault::None, "ready")] {
        server.lock().unwrap().fault = fault;
        desk.ask(json!({ "type": "resume" }));
        desk.model_is(state);
    }
    assert!(server.lock().unwrap().bytes_sent < published(WEIGHTS).len() * 101 / 100);
}

#[test]
fn a_download_that_was_given_up_can_be_removed() {
    let desk = quick(&serve(Fault::Stalls).0);
    desk.until(|view| view["model"]["share"].as_f64() > Some(0.499));
    desk.ask(json!({ "type": "welcome" }));
    let listed = &desk.ask(json!({ "type": "settings" }))["models"][0];
    assert_eq!(listed["state"], "incomplete");
    assert!(listed["bytes"].as_f64() > Some(published(WEIGHTS).len() as f64 / 2.0));
    let settings = desk.ask(json!({ "type": "removeModel", "model": listed["model"] }));
    assert_eq!(settings["models"][0]["state"], "absent");
}

#[test]
fn what_is_not_the_published_file_never_counts_and_trying_again_mends_it() {
    for (fault, said) in [(Fault::Page, "sign in first"), (Fault::Garbles, "as it was published")] {
        let (endpoint, server) = serve(fault);
        let desk = quick(&endpoint);
        assert!(desk.model_is("failed")["model"]["message"].as_str().unwrap().contains(said));
        assert!(!stored(&desk, WEIGHTS).exists());
        server.lock().unwrap().fault = Fault::None;
        desk.ask(json!({ "type": "resume" }));
        desk.model_is("ready");
    }
}

#[test]
fn a_page_that_is_in_the_models_place_already_is_replaced_from_the_window() {
    let (endpoint, server) = serve(Fault::None);
    let desk = quick(&endpoint);
    desk.model_is("ready");
    for file in ["config.json", "tokenizer.json", WEIGHTS] {
        fs::write(stored(&desk, file), "<html>This site is blocked.</html>").unwrap();
        desk.reopen();
        desk.model_is("needsDownload");
        desk.ask(json!({ "type": "resume" }));
        desk.model_is("ready");
        assert_eq!(fs::read(stored(&desk, file)).unwrap(), published(file));
    }
    assert_eq!(server.lock().unwrap().bytes_sent, 2 * published(WEIGHTS).len());
}

#[test]
fn a_model_that_came_with_the_installer_needs_no_network() {
    let (online, offline) = (quick(&serve(Fault::None).0), Desk::new());
    online.model_is("ready");
    fs::rename(&online.home.hub.folder, offline.home.hub.bundled.as_ref().unwrap()).unwrap();
    offline.start_sample(json!({ "recipe": "quick" }), false);
    offline.model_is("ready");
    assert_eq!(offline.ask(json!({ "type": "settings" }))["models"][0]["state"], "bundled");
    assert!(!offline.home.hub.folder.exists());
}
