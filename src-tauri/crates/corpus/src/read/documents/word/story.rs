//! WordprocessingML as a reader sees it, with every tracked change accepted.

use std::collections::HashSet;

use super::fields::Fields;
use super::styles::{Properties, Styles};
use crate::read::documents::equation;
use crate::read::documents::symbol::{self, SymbolFont};
use crate::read::documents::text::{Place, Text};
use crate::read::markup::xml::{Element, Node, Xml};
use crate::{Error, limits};

pub(super) struct Story<'a> {
    pub text: Text,
    file: &'a str,
    styles: &'a Styles,
    state: State,
}

#[derive(Default)]
struct State {
    open: Vec<Open>,
    paragraph: Paragraph,
    run: Properties,
    fields: Fields,
    /// The notes that the text refers to, by their element's name and id.
    notes: HashSet<(&'static str, String)>,
    /// Ruby's reading, which is stored before the text that it belongs to.
    reading: String,
}

#[derive(Clone, Copy, Default)]
struct Paragraph {
    is_hidden: Option<bool>,
    /// Its mark is deleted or hidden, so the next paragraph continues it.
    runs_on: bool,
}

/// An element that has started, with what is needed at its end.
enum Open {
    Paragraph { outer: Paragraph },
    TextBox { outer: Place },
    Alternatives { length_before: usize },
    Reading { mark: usize },
    Ruby,
    Equation(Box<equation::Part>),
    Other,
}

impl<'a> Story<'a> {
    pub fn new(file: &'a str, styles: &'a Styles) -> Self {
        Self { text: Text::default(), file, styles, state: State::default() }
    }

    /// Reads to the end, or to another file that belongs here, and gives that one's id.
    pub fn read_to_import(&mut self, xml: &mut Xml<'_>) -> Result<Option<String>, Error> {
        while let Some(node) = xml.next()? {
            match node {
                Node::Start(element) if element.name() == "altChunk" => {
                    return xml.skip().map(|()| Some(element.get("id").unwrap_or_default()));
                }
                Node::Start(element) if self.is_unseen(&element) => xml.skip()?,
                Node::Start(element) => self.start(&element, xml)?,
                Node::End(_) => self.end(),
                Node::Text(_) => {}
            }
            limits::CELL.check(self.file, self.text.len())?;
        }
        Ok(None)
    }

    fn is_unseen(&self, element: &Element<'_>) -> bool {
        let is_cited =
            |kind| element.get("id").is_some_and(|id| self.state.notes.contains(&(kind, id)));
        match (element.name(), self.state.open.last()) {
            ("del" | "moveFrom" | "sdtPr" | "sdtEndPr" | "ctrlPr" | "accPr", _) => true,
            ("footnote", _) => !is_cited("footnote"),
            ("endnote", _) => !is_cited("endnote"),
            // They are the same thing for newer and older programs. The first with text is taken.
            (_, Some(&Open::Alternatives { length_before })) => self.text.len() > length_before,
            _ => false,
        }
    }

    fn start(&mut self, element: &Element<'_>, xml: &mut Xml<'_>) -> Result<(), Error> {
        match element.name() {
            "t" => self.write(&xml.text()?),
            "instrText" => self.state.fields.add_code(&xml.text()?),
            "ffData" => self.state.fields.read_answer(xml)?,
            "pPr" => {
                let mark = Properties::read(xml)?;
                let is_hidden = self.styles.named_by(&mark).hidden;
                let runs_on = mark.deleted || mark.hidden.or(is_hidden) == Some(true);
                self.state.paragraph = Paragraph { is_hidden, runs_on };
            }
            "rPr" => {
                let own = Properties::read(xml)?;
                let style = self.styles.named_by(&own);
                self.state.run = own.over(&style);
            }
            _ => {
                self.mark(element);
                let open = self.open(element.name());
                self.state.open.push(open);
            }
        }
        Ok(())
    }

    /// Elements that say all in their attributes.
    fn mark(&mut self, element: &Element<'_>) {
        let name = element.name();
        match name {
            "r" => self.state.run = Properties::default(),
            "tab" | "ptab" => self.write("\t"),
            "br" | "cr" => self.write("\n"),
            "noBreakHyphen" => self.show("-"),
            "sym" | "symEx" => {
                let code = element.get("char").and_then(|hex| u32::from_str_radix(&hex, 16).ok());
                let font = element.get("font").and_then(|name| SymbolFont::named(&name));
                self.show(&symbol::shown(font, &String::from_iter(code.and_then(char::from_u32))));
            }
            "fldChar" => {
                let drawn = self.state.fields.pass(element, self.text.len());
                self.show(&drawn.unwrap_or_default());
            }
            "footnoteReference" | "endnoteReference" if self.is_showing() => {
                let kind = if name.starts_with("foot") { "footnote" } else { "endnote" };
                self.state.notes.extend(element.get("id").map(|id| (kind, id)));
            }
            "begChr" | "endChr" | "chr" => {
                if let [.., Open::Equation(part), _] = &mut self.state.open[..] {
                    part.set(name, element.get("val").unwrap_or_default());
                }
            }
            _ => {}
        }
    }

    fn open(&mut self, name: &str) -> Open {
        match name {
            "p" => Open::Paragraph { outer: std::mem::take(&mut self.state.paragraph) },
            "txbxContent" => {
                Open::TextBox { outer: std::mem::replace(&mut self.text.place, Place::TextBox) }
            }
            "AlternateContent" => Open::Alternatives { length_before: self.text.len() },
            "rt" => Open::Reading { mark: self.text.here().len() },
            "ruby" => Open::Ruby,
            _ => equation::Part::start(name, &mut self.text)
                .map_or(Open::Other, |part| Open::Equation(part.into())),
        }
    }

    fn end(&mut self) {
        match self.state.open.pop() {
            Some(Open::Paragraph { outer }) => {
                let ended = std::mem::replace(&mut self.state.paragraph, outer);
                if !ended.runs_on {
                    self.text.end_paragraph();
                }
            }
            Some(Open::TextBox { outer }) => self.text.place = outer,
            Some(Open::Reading { mark }) => self.state.reading = self.text.take_from(mark),
            Some(Open::Ruby) if !self.state.reading.is_empty() => {
                self.text.push(&format!("({})", std::mem::take(&mut self.state.reading)));
            }
            Some(Open::Equation(part)) => part.end(&mut self.text),
            _ => {}
        }
    }

    fn is_showing(&self) -> bool {
        self.state.fields.is_showing()
            && self.state.run.hidden.or(self.state.paragraph.is_hidden) != Some(true)
    }

    fn write(&mut self, text: &str) {
        self.show(&symbol::shown(self.state.run.font.flatten(), text));
    }

    fn show(&mut self, text: &str) {
        match self.state.run.raised {
            _ if !self.is_showing() => {}
            Some(true) => self.text.push_raised(text),
            _ => self.text.push(text),
        }
    }
}
