//! Requests that come twice, or that would cost work as a side effect.

use serde_json::json;
use tagalong_app::ProblemCode;

use crate::desk::{Desk, row_of};

#[test]
fn a_request_that_comes_twice_from_one_view_acts_once() {
    let desk = Desk::words();
    let row = row_of(&desk.label_rightly(3));
    let add = json!({ "type": "add", "name": "Praise", "definition": "" });
    for mut request in [
        json!({ "type": "decide", "row": row, "label": [1] }),
        json!({ "type": "undo" }),
        json!({ "type": "changeClass", "change": add }),
        json!({ "type": "settle", "row": 1, "label": [2] }),
    ] {
        request["commits"] = desk.settled()["commits"].clone();
        let once = desk.ask(request.clone());
        assert_eq!(desk.try_ask(request).unwrap_err().code, ProblemCode::Cancelled);
        assert_eq!(desk.settled()["last"], once["last"]);
    }
}

#[test]
fn nothing_ends_a_final_check_without_consent() {
    let desk = Desk::words();
    desk.label_rightly(12);
    let row = desk.rows(json!({ "kind": "human" }))[0];
    let (_, all) = desk.list(json!({ "words": "refund" }));
    for mut request in [
        json!({ "type": "mark", "row": row, "label": [2] }),
        json!({ "type": "settle", "row": row, "label": [3] }),
        json!({ "type": "labelInBulk", "selection": all, "change": { "type": "add", "class": 3 }, "replace": false }),
        json!({ "type": "changeClass", "change": { "type": "delete", "class": 4 } }),
        json!({ "type": "setMethod", "method": { "recipe": "words", "strategy": "random" }, "download": false }),
    ] {
        let begun = desk.ask(json!({ "type": "beginCheck", "rows": 10 }));
        assert_eq!(desk.try_ask(request.clone()).unwrap_err().code, ProblemCode::WouldEndCheck);
        assert_eq!(desk.settled()["quality"], begun["quality"]);
        request["endsCheck"] = true.into();
        assert_eq!(desk.ask(request)["checkStands"], false);
    }
}
