//! Web pages as documents.

use tagalong_corpus::ReadOptions;

use super::{saved, text};
use crate::support::*;

#[test]
fn a_page_is_its_content_with_a_line_for_each_block() {
    let page = "<!-- saved --><!DOCTYPE html><title>Site</title><script>let a = '<p>'</script>
        <header>Shop</header><nav>Home</nav><main><header><h1>Late  again</h1></header>
        <p>It was <b>la</b>te,\n and 10<sup>3</sup>&nbsp;m off<br>course<p hidden>Unseen
        <ul><li>Wet<li>Torn</ul><pre>a\n  b</pre><button>Share</button></main><footer>©</footer>";
    let expected = "Late again\nIt was late, and 10³ m off\ncourse\nWet\nTorn\na\n  b";
    assert_eq!(text("a", page), expected);
    assert_eq!(text("a.html", "Only <b>this</b>"), "Only this");
    assert_eq!(text("a.xhtml", "<html><head><title/></head><body>Text</body></html>"), "Text");
    assert_eq!(text("a.doc", saved("page.mht")), "Café\nOpen late");
    assert!(refusal("a.html", "<html><script>draw()</script></html>").contains("no text"));
}

#[test]
fn a_table_that_lays_a_page_out_or_illustrates_it_leaves_it_a_document() {
    let story = "The parcel came late, and nobody rang the bell.";
    let layout = format!("<table><tr><td>a<td>b<tr><td>c<td>{story}<tr><td>d<td>e</table>");
    assert_eq!(text("a.html", layout), format!("a\nb\nc\n{story}\nd\ne"));
    let article = format!("<p>{story}<table><tr><th>day<th>n<tr><td>Mon<td>2</table>");
    assert_eq!(text("a.html", article), format!("{story}\nday\nn\nMon\n2"));
}

#[test]
fn the_declared_encoding_is_used_unless_another_is_chosen() {
    let page = b"<html><meta http-equiv=Content-Type content='text/html; charset=koi8-r'>\xC4\xC1";
    assert_eq!(text("a.htm", page), "да");
    let options = ReadOptions { encoding: Some("windows-1252".into()), ..ReadOptions::default() };
    let chosen = read_as("a.htm", page, options).unwrap();
    assert!(column(&chosen, "text") == ["ÄÁ"] && chosen.parts()[0].layout.has_encoding);
    assert_eq!(text("a.htm", "<meta charset=\"utf-16\"><p>é"), "é");
    assert!(refusal("a.htm", b"<p>caf\xE9</p>").contains("Choose the encoding"));
}

#[test]
fn endless_nesting_is_refused() {
    assert!(refusal("a.html", "<div>".repeat(100_000)).contains("1,000 levels"));
}
