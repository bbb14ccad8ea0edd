//! OpenDocument text, zipped or flat, as it reads with every tracked change accepted.

use std::collections::HashMap;

use super::package::Package;
use super::text::{Place, Text};
use crate::read::markup::xml::{Element, Node, Xml};
use crate::read::{Input, markup};
use crate::{Error, FileKind, limits};

const KIND: FileKind = FileKind::OpenDocumentText;
/// Templates and master documents have types that start with this too.
const TYPE: &str = "application/vnd.oasis.opendocument.text";

pub(super) fn is_one(input: Input<'_>, head: &str) -> bool {
    if !input.bytes.starts_with(b"PK\x03\x04") {
        return markup::root(head, "document").is_some_and(|root| root.contains(TYPE));
    }
    let is_named = ["odt", "ott"].contains(&&*input.extension());
    match Package::open(input, KIND) {
        Ok(mut package) if package.has("mimetype") => package.head("mimetype").starts_with(TYPE),
        Ok(mut package) => package.head("content.xml").contains("<office:text"),
        // The type is the first part and is not packed, so a file that is cut short still has it.
        Err(_) => head.contains(&format!("mimetype{TYPE}")) || is_named,
    }
}

pub(super) fn text(input: Input<'_>) -> Result<String, Error> {
    let mut reader = Reader::default();
    if !input.bytes.starts_with(b"PK") {
        reader.read(input.file, &markup::text(input)?)?;
        return Ok(reader.text.finish());
    }
    let mut package = Package::open(input, KIND)?;
    if package.head("META-INF/manifest.xml").contains(":encryption-data") {
        return Err(Error::FileNeedsPassword { file: input.file.into() });
    }
    if package.has("styles.xml") {
        reader.read(input.file, &package.xml("styles.xml")?)?;
    }
    reader.read(input.file, &package.xml("content.xml")?)?;
    Ok(reader.text.finish())
}

#[derive(Clone, Copy, Default)]
struct Style {
    hidden: bool,
    raised: bool,
}

/// What holds inside an element.
#[derive(Clone, Copy, Default)]
struct Context {
    place: Place,
    in_paragraph: bool,
    raised: bool,
}

#[derive(Default)]
struct Reader {
    text: Text,
    styles: HashMap<String, Style>,
    open: Vec<Context>,
    /// White space counts once, and not at the start of a paragraph.
    after_space: bool,
}

impl Reader {
    fn read(&mut self, file: &str, source: &str) -> Result<(), Error> {
        let mut xml = Xml::new(file, KIND, source);
        while let Some(node) = xml.next()? {
            let context = self.open.last().copied().unwrap_or_default();
            self.text.place = context.place;
            match node {
                Node::Start(element) if element.name() == "style" => {
                    self.define_style(&element, &mut xml)?;
                }
                Node::Start(element) if self.is_unseen(&element) => xml.skip()?,
                Node::Start(element) => self.start(&element, context),
                Node::Text(text) if context.in_paragraph => self.write(&text, context),
                Node::Text(_) => {}
                Node::End(end) => {
                    match end.name() {
                        "p" | "h" => self.text.end_paragraph(),
                        "ruby-text" => self.text.push(")"),
                        "frame" | "note" => self.after_space = false,
                        _ => {}
                    }
                    self.open.pop();
                }
            }
            limits::CELL.check(file, self.text.len())?;
        }
        Ok(())
    }

    fn style(&self, element: &Element<'_>, attribute: &str) -> Style {
        element.get(attribute).and_then(|name| self.styles.get(&name).copied()).unwrap_or_default()
    }

    fn define_style(&mut self, element: &Element<'_>, xml: &mut Xml<'_>) -> Result<(), Error> {
        let mut style = self.style(element, "parent-style-name");
        xml.within(|node| match node {
            Node::Start(inner) if inner.name() == "text-properties" => {
                style.hidden = inner.get("display").map_or(style.hidden, |how| how == "none");
                let is_raised = |at: String| !at.starts_with(['-', '0']) && !at.starts_with("sub");
                style.raised = inner.get("text-position").map_or(style.raised, is_raised);
            }
            _ => {}
        })?;
        self.styles.extend(element.get("name").map(|name| (name, style)));
        Ok(())
    }

    fn is_unseen(&self, element: &Element<'_>) -> bool {
        match element.name() {
            "master-styles" | "tracked-changes" | "annotation" | "note-citation" | "number"
            | "forms" | "script" | "object" | "binary-data" | "desc" => true,
            // A picture's title, unlike the field that shows the document's.
            "title" => !self.open.last().is_some_and(|context| context.in_paragraph),
            "section" => element.is("display", "none") || element.is("is-hidden", "true"),
            "hidden-text" => element.is("is-hidden", "true"),
            "p" | "h" | "span" => self.style(element, "style-name").hidden,
            _ => false,
        }
    }

    fn start(&mut self, element: &Element<'_>, mut context: Context) {
        let name = element.name();
        match name {
            "p" | "h" => (context.in_paragraph, context.raised) = (true, false),
            "span" => context.raised |= self.style(element, "style-name").raised,
            "note" => context = Context { place: Place::Note, ..Context::default() },
            "s" => {
                let count = element.number("c").unwrap_or(1).min(limits::CELL.most + 1);
                self.text.push(&" ".repeat(count));
            }
            "tab" => self.text.push("\t"),
            "line-break" => self.text.push("\n"),
            "ruby-text" => self.text.push("("),
            // Every frame and shape has an anchor.
            _ if name == "frame" || element.get("anchor-type").is_some() => {
                if context.in_paragraph && context.place == Place::Body {
                    context.place = Place::TextBox;
                }
                context.in_paragraph = false;
            }
            _ => {}
        }
        if ["p", "h", "s", "tab", "line-break"].contains(&name) {
            self.after_space = ["p", "h"].contains(&name);
        }
        self.open.push(context);
    }

    fn write(&mut self, text: &str, context: Context) {
        let collapsed = String::from_iter(text.chars().filter_map(|c| {
            let was_space = std::mem::replace(&mut self.after_space, c.is_ascii_whitespace());
            if self.after_space { (!was_space).then_some(' ') } else { Some(c) }
        }));
        if context.raised { self.text.push_raised(&collapsed) } else { self.text.push(&collapsed) }
    }
}
