//! HTML and XML, and the tables that web systems save in them.

pub(super) mod html;
mod sheets;
pub(super) mod spreadsheet;
pub(super) mod xml;

use encoding_rs::Encoding;

use super::Input;
use super::decode::decode;
use crate::Error;

/// In the encoding that the person chose, or else in the one that the file declares.
pub(super) fn text(input: Input<'_>) -> Result<String, Error> {
    let declared = declared_encoding(&input.head().to_ascii_lowercase()).map(Encoding::name);
    decode(input.file, input.bytes, input.options.encoding.as_deref().or(declared))
}

fn declared_encoding(head: &str) -> Option<&'static Encoding> {
    let declared = tags(head).find_map(|tag| {
        let key = match tag_name(tag) {
            "?xml" => "encoding",
            "meta" => "charset",
            _ => return None,
        };
        let value = tag.split_once(key)?.1.trim_start().strip_prefix('=')?;
        let label = value.trim_start_matches([' ', '"', '\'']).split([' ', '"', '\'', ';', '/']);
        Encoding::for_label_no_replacement(label.into_iter().next()?.as_bytes())
    });
    // .NET declares UTF-16 in files that it saves as UTF-8. Real UTF-16 has a byte-order mark.
    declared.map(Encoding::output_encoding)
}

/// What stands between each `<` and `>`, outside comments. Good for a first look only.
fn tags(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            let open = rest.split_once('<')?.1;
            let is_comment = open.starts_with("!--");
            let (tag, after) = open.split_once(if is_comment { "-->" } else { ">" })?;
            rest = after;
            if !is_comment {
                return Some(tag);
            }
        }
    })
}

fn tag_name(tag: &str) -> &str {
    tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/')
}

/// The opening tag of an XML file's outermost element, if that has this name after its prefix.
pub(super) fn root<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    let root = tags(head).find(|tag| !tag.starts_with(['?', '!']))?;
    let is_named = tag_name(root).rsplit(':').next() == Some(name);
    (head.trim_start().starts_with('<') && is_named).then_some(root)
}
