//! XML as a stream of elements and text, so that neither its size nor its depth builds a tree.

use std::borrow::Cow;

use quick_xml::events::{BytesEnd, BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::{Error, FileKind};

pub(in crate::read) enum Node<'a> {
    Start(Element<'a>),
    End(End<'a>),
    Text(Cow<'a, str>),
}

/// Names are without their prefixes, which each writer chooses for itself.
pub(in crate::read) struct Element<'a>(BytesStart<'a>);
pub(in crate::read) struct End<'a>(BytesEnd<'a>);

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).flatten();
        let found = attributes.find(|found| found.key.local_name().into_inner() == name)?;
        let value = found.normalized_value(XmlVersion::Implicit1_0);
        Some(value.unwrap_or_else(|_| found.value.clone()).into_owned())
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|found| found == value)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.trim().parse::<u32>().ok().map(|number| number as usize)
    }
}

impl End<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }
}

pub(in crate::read) struct Xml<'a> {
    file: &'a str,
    kind: FileKind,
    reader: Reader<&'a [u8]>,
    depth: usize,
}

impl<'a> Xml<'a> {
    pub fn new(file: &'a str, kind: FileKind, text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // Web systems paste people's words into XML without escaping them.
        reader.config_mut().allow_dangling_amp = true;
        Self { file, kind, reader, depth: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Node<'a>>, Error> {
        loop {
            return Ok(Some(match self.reader.read_event() {
                Ok(Event::Start(start)) => {
                    self.depth += 1;
                    Node::Start(Element(start))
                }
                Ok(Event::End(end)) => {
                    self.depth -= 1;
                    Node::End(End(end))
                }
                Ok(Event::Text(text)) => Node::Text(text.xml10_content()),
                Ok(Event::CData(text)) => Node::Text(text.xml10_content()),
                Ok(Event::GeneralRef(name)) => Node::Text(entity(&name)),
                Ok(Event::Eof) if self.depth == 0 => return Ok(None),
                Ok(Event::Eof) | Err(_) => return Err(Error::damaged(self.file, self.kind)),
                Ok(_) => continue,
            }));
        }
    }

    /// Shows `visit` everything in the element that has just started, and passes its end.
    pub fn within(&mut self, mut visit: impl FnMut(Node<'a>)) -> Result<(), Error> {
        let depth = self.depth;
        while let Some(node) = self.next()?.filter(|_| self.depth >= depth) {
            visit(node);
        }
        Ok(())
    }

    pub fn skip(&mut self) -> Result<(), Error> {
        self.within(drop)
    }

    /// All the text in the element that has just started.
    pub fn text(&mut self) -> Result<String, Error> {
        let mut all = String::new();
        self.within(|node| match node {
            Node::Text(text) => all.push_str(&text),
            Node::Start(element) if element.name().eq_ignore_ascii_case("br") => all.push('\n'),
            _ => {}
        })?;
        Ok(all)
    }
}

/// Web systems use HTML's names in XML too. One that means nothing was somebody's own `&`.
fn entity(name: &BytesRef<'_>) -> Cow<'static, str> {
    let named = || {
        let &(first, second) = html5ever::data::NAMED_ENTITIES.get(&*format!("{};", &**name))?;
        char::from_u32(first).filter(|_| second == 0)
    };
    let known = name.resolve_char_ref().ok().flatten().or_else(named);
    known.map_or_else(|| format!("&{};", &**name), String::from).into()
}
