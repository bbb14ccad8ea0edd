//! What HTML's source says before it is parsed. The parser accepts any text at all.

use encoding_rs::UTF_8;

use crate::read::markup::{tag_name, tags};
use crate::read::{Input, is_text};

/// Elements that a whole page starts with, and a piece of HTML in a cell does not.
const OPENERS: [&str; 5] = ["head", "meta", "link", "style", "title"];
const TABLE_PARTS: [&str; 3] = ["tr", "thead", "tbody"];
const OTHERS: [&str; 21] = [
    "a", "article", "b", "body", "br", "center", "div", "font", "form", "h1", "h2", "h3", "h4",
    "img", "main", "p", "pre", "script", "section", "span", "ul",
];

pub(in crate::read) fn is_one(input: Input<'_>) -> bool {
    let head = input.head().to_ascii_lowercase();
    let is_declaration = |tag: &str| tag.starts_with(['?', '!']);
    let first = tags(&head).find(|tag| !is_declaration(tag) || tag.starts_with("!doctype html"));
    let first = first.map_or("", tag_name);
    let before = head.split('<').next().unwrap_or_default().trim();
    let is_page = ["!doctype", "html"].contains(&first);
    let has_table = tags(&head).any(|tag| tag_name(tag) == "tr");
    let opens =
        is_page || OPENERS.contains(&first) || (["body", "table"].contains(&first) && has_table);
    let is_known = |name| TABLE_PARTS.contains(&name) || OTHERS.contains(&name);
    let is_html = opens || is_known(first);
    match &*input.extension() {
        "html" | "htm" | "xhtml" => {
            (is_html || tags(&head).map(tag_name).any(is_known)) && is_text(&head)
        }
        // Text before the first tag is a title, unless it is divided into cells.
        "xls" | "xlsx" | "doc" if is_html && !before.contains(['\t', ',', ';', '"', '\0']) => {
            has_table || (before.is_empty() && (opens || ends_as_one_page(input)))
        }
        "csv" | "tsv" | "txt" | "md" => before.is_empty() && opens && ends_as_one_page(input),
        _ => before.is_empty() && (is_page || (opens && ends_as_one_page(input))),
    }
}

/// A list or a table whose cells hold HTML goes on after the first page in it has ended.
fn ends_as_one_page(input: Input<'_>) -> bool {
    let source = UTF_8.decode(input.bytes).0.to_ascii_lowercase();
    match source.split_once("</html>") {
        Some((_, after)) => after.trim().is_empty() || after.trim_start().starts_with("<!--"),
        None => {
            ["</table>", "</body>", "</div>"].iter().any(|end| source.trim_end().ends_with(end))
        }
    }
}

/// Excel reads rows with no `<table>` around them, where a browser would run them together.
pub(super) fn starts_inside_table(source: &str) -> bool {
    let first = tags(source).next().map_or("", tag_name);
    TABLE_PARTS.iter().any(|part| first.eq_ignore_ascii_case(part))
}

/// End tags are optional, so a page is cut off only if it stops inside a table's row, or in
/// mid-text although its writer does close what it opens.
pub(in crate::read) fn is_cut_off(source: &str) -> bool {
    let source = source.trim_end().to_ascii_lowercase();
    let last = |tags: &[&str]| tags.iter().filter_map(|tag| source.rfind(tag)).max();
    let in_row = last(&["<td", "<th>", "<th "]) > last(&["</table", "</body", "</html"])
        && !["</tr>", "</tbody>", "</script>"].iter().any(|end| source.ends_with(end));
    let in_text = last(&["</head>"]) > last(&["</body", "</html"]) && !source.ends_with('>');
    in_row || in_text
}
