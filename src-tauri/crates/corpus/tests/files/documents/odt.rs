//! OpenDocument text.

use super::{text, zipped};
use crate::support::*;

const TYPE: (&str, &str) = ("mimetype", "application/vnd.oasis.opendocument.text");

fn odt(body: &str) -> Vec<u8> {
    zipped(&[TYPE, ("content.xml", &format!("<office:text>{body}</office:text>"))])
}

#[test]
fn white_space_counts_once_and_a_pictures_description_is_no_text() {
    let picture = "<draw:frame> <svg:title>Logo</svg:title><svg:desc>Blue</svg:desc></draw:frame>";
    let body = format!("<text:p>\n  One <text:span>\n two</text:span>{picture} three</text:p>");
    assert_eq!(text("a", odt(&body)), "One two three");
}

#[test]
fn a_password_is_named_and_endless_spaces_are_refused() {
    let manifest = ("META-INF/manifest.xml", "<manifest:encryption-data/>");
    assert!(refusal("a.odt", zipped(&[TYPE, manifest])).contains("password"));
    let spaces = r#"<text:p>a<text:s text:c="4000000000"/>b</text:p>"#;
    assert!(refusal("a.odt", odt(spaces)).contains("10 MB"));
}
