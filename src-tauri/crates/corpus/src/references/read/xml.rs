//! The records of an XML file, each as a flat list of the elements that hold text.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::List;
use crate::references::fields::{Names, is_among};
use crate::references::reference::Reference;
use crate::{Error, limits};

/// Elements that only style a part of their parent's text.
const STYLES: Names = "style|i|b|u|sup|sub|DispFormula";

#[derive(Default)]
pub(super) struct Element {
    /// From the record down, as in `/record/titles/title`.
    pub path: String,
    /// What an attribute calls it, such as an abstract's `METHODS`.
    pub name: String,
    pub text: String,
}

impl Element {
    /// Whether its path ends with these elements.
    pub fn is(&self, end: &str) -> bool {
        self.path.strip_suffix(end).is_some_and(|start| start.ends_with('/'))
    }
}

pub(super) fn is_one(text: &str) -> bool {
    ["<?xml", "<xml", "<records", "<!DOCTYPE Pubmed", "<Pubmed"]
        .iter()
        .any(|start| text.trim_start().starts_with(start))
}

/// The encoding that it declares. UTF-16 has a mark, unless the file has since been saved otherwise.
pub(super) fn encoding(head: &str) -> Option<String> {
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_str(head).read_event() else {
        return None;
    };
    Some(declaration.encoding()?.ok()?.to_lowercase()).filter(|name| !name.starts_with("utf"))
}

pub(super) fn read(
    text: &str,
    records: Names,
    list: &mut List<'_>,
    reference: impl Fn(Vec<Element>) -> Reference,
) -> Result<(), Error> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    let (mut open, mut closed, mut depth) = (Vec::<Element>::new(), Vec::new(), 0_usize);
    let is_style = |name: &str| is_among(name, STYLES) || name.starts_with("mml:");
    let mut is_raised = false;
    loop {
        let piece = match reader.read_event().map_err(|_| list.damaged())? {
            Event::Start(tag) if !is_style(tag.name().as_ref()) => {
                depth += 1;
                limits::NESTING.check(list.file, depth)?;
                let above = open.last().map(|parent| &*parent.path);
                if let Some(above) = above.or(is_among(tag.name().as_ref(), records).then_some(""))
                {
                    open.push(element(above, &tag));
                }
                continue;
            }
            Event::Start(tag) => {
                is_raised = tag.name().as_ref() == "sup" || tag.contains("superscript");
                continue;
            }
            Event::End(tag) if !is_style(tag.name().as_ref()) => {
                depth = depth.saturating_sub(1);
                if let Some(element) = open.pop() {
                    closed.extend(Some(element).filter(|it| !it.text.trim().is_empty()));
                    if open.is_empty() {
                        list.add(reference(std::mem::take(&mut closed)))?;
                    }
                }
                continue;
            }
            Event::Text(text) => text.xml10_content(),
            Event::CData(text) => text.xml10_content(),
            Event::GeneralRef(entity) => resolved(&entity).into(),
            Event::Eof => return if depth == 0 { Ok(()) } else { Err(list.damaged()) },
            _ => continue,
        };
        // An exponent must not run into the number before it.
        let is_exponent = std::mem::take(&mut is_raised) && !piece.starts_with(char::is_alphabetic);
        if let Some(Element { text, .. }) = open.last_mut() {
            text.extend((is_exponent && text.ends_with(char::is_numeric)).then_some('^'));
            text.push_str(&piece);
        }
    }
}

/// Only the end of a path is kept, so that one long name is not copied for each element in it.
fn element(above: &str, tag: &BytesStart<'_>) -> Element {
    let named = ["name", "Label", "IdType"].map(|key| tag.try_get_attribute(key).ok().flatten());
    let name = named.into_iter().flatten().next().map(|attribute| {
        let plain = quick_xml::escape::unescape(&attribute.value);
        plain.map_or_else(|_| attribute.value.to_string(), String::from)
    });
    let above = &above[above.ceil_char_boundary(above.len().saturating_sub(100))..];
    let path = format!("{above}/{}", tag.name().as_ref());
    Element { path, name: name.unwrap_or_default(), text: String::new() }
}

/// EndNote writes a line break as `&#xD;`.
fn resolved(entity: &BytesRef<'_>) -> String {
    let name = entity.xml10_content();
    match entity.resolve_char_ref() {
        Ok(Some('\r')) => "\n".into(),
        Ok(Some(c)) => c.into(),
        _ => resolve_xml_entity(&name).map_or_else(|| format!("&{name};"), String::from),
    }
}
