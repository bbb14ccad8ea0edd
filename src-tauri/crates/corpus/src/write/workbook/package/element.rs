//! A part's XML, as elements that can be changed and written back. Names are compared without
//! their prefixes, and whatever is not changed keeps its bytes.

use std::io::{self, Write};

use quick_xml::XmlVersion;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, BytesText, Event};

use super::Range;

#[derive(Clone)]
pub struct Element {
    pub(super) tag: BytesStart<'static>,
    pub(super) children: Vec<Node>,
}

#[derive(Clone)]
pub(super) enum Node {
    Element(Element),
    Other(Event<'static>),
}

impl Element {
    pub fn is(&self, name: &str) -> bool {
        self.tag.local_name().as_ref() == name
    }

    /// An empty element in the same namespace.
    pub fn kin(&self, name: &str) -> Self {
        let prefix = self.tag.name().prefix().map(|prefix| format!("{}:", prefix.as_ref()));
        Self { tag: BytesStart::new(prefix.unwrap_or_default() + name), children: Vec::new() }
    }

    fn attribute(&self, name: &str) -> Option<Attribute<'_>> {
        let mut all = self.tag.attributes();
        let is_it = |own: &Attribute<'_>| {
            own.key.local_name().as_ref() == name && own.key.as_namespace_binding().is_none()
        };
        all.with_checks(false).flatten().find(is_it)
    }

    pub fn get(&self, name: &str) -> Option<String> {
        Some(self.attribute(name)?.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.attribute(name)?.value.trim().parse().ok()
    }

    pub fn unset(&mut self, name: &str) {
        if self.attribute(name).is_some() {
            let mut tag = BytesStart::new(self.tag.name().as_ref().to_owned());
            for own in self.tag.attributes().flatten().filter(|own| own.key.as_ref() != name) {
                // It may have stood between single quotation marks.
                let value = own.value.replace('"', "&quot;").into();
                tag.push_attribute(Attribute { key: own.key, value });
            }
            self.tag = tag;
        }
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.unset(name);
        self.tag.push_attribute((name, &*value.to_string()));
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub fn range(&self, name: &str) -> Option<Range> {
        Range::parse(&self.attribute(name)?.value)
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Other(_) => None,
        })
    }

    pub fn elements_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.children.iter_mut().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Other(_) => None,
        })
    }

    pub fn child(&mut self, name: &str) -> Option<&mut Self> {
        self.elements_mut().find(|element| element.is(name))
    }

    /// Leaves it empty.
    pub fn take_elements(&mut self) -> Vec<Self> {
        Vec::from_iter(self.children.drain(..).filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Other(_) => None,
        }))
    }

    pub fn extend(&mut self, elements: impl IntoIterator<Item = Self>) {
        self.children.extend(elements.into_iter().map(Node::Element));
    }

    pub fn holding(mut self, elements: impl IntoIterator<Item = Self>) -> Self {
        self.extend(elements);
        self
    }

    /// As it is written, with its references unresolved.
    pub fn raw_text(&self) -> String {
        String::from_iter(self.children.iter().map(|node| match node {
            Node::Other(Event::GeneralRef(name)) => format!("&{};", &**name),
            Node::Other(Event::Text(text)) => text.to_string(),
            Node::Other(Event::CData(text)) => quick_xml::escape::escape(&**text).into(),
            _ => String::new(),
        }))
    }

    pub fn set_raw_text(&mut self, text: String) {
        self.children = vec![Node::Other(Event::Text(BytesText::from_escaped(text)))];
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        if self.children.is_empty() {
            return write!(out, "<{}/>", &*self.tag);
        }
        self.open(out)?;
        for node in &self.children {
            match node {
                Node::Element(element) => element.write(out)?,
                Node::Other(event) => {
                    quick_xml::Writer::new(&mut *out).write_event(event.borrow())?
                }
            }
        }
        self.close(out)
    }

    pub fn open(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "<{}>", &*self.tag)
    }

    pub fn close(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "</{}>", self.tag.name().as_ref())
    }
}
