//! A page's text, and where in it each table and cell lies.

use std::ops::Range;

use scraper::{ElementRef, Html, Node};

use super::tables::{Slot, Table};
use super::visible::{View, has_style};
use crate::read::documents::raised;

const BLOCKS: [&str; 38] = [
    "address",
    "article",
    "aside",
    "blockquote",
    "caption",
    "center",
    "dd",
    "details",
    "div",
    "dl",
    "dt",
    "fieldset",
    "figcaption",
    "figure",
    "footer",
    "form",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "legend",
    "li",
    "main",
    "ol",
    "p",
    "pre",
    "section",
    "summary",
    "table",
    "td",
    "textarea",
    "th",
    "tr",
    "ul",
];

pub(super) struct Outline {
    pub text: String,
    /// In the order in which they start.
    pub tables: Vec<Table>,
    view: View,
    /// The tables that have started and not ended.
    open: Vec<usize>,
    /// White space has been passed, which shows only if more follows on the line.
    space: bool,
}

#[derive(Clone, Copy)]
enum WhiteSpace {
    Collapse,
    Preserve,
}

impl Outline {
    pub fn of(html: &Html, view: View) -> Self {
        let (text, tables, open) = Default::default();
        let mut outline = Self { text, tables, view, open, space: false };
        outline.element(html.root_element(), WhiteSpace::Collapse);
        outline
    }

    fn element(&mut self, element: ElementRef<'_>, mut white: WhiteSpace) {
        if !self.view.shows(element) {
            return;
        }
        let name = element.value().name();
        if ["pre", "textarea"].contains(&name) || has_style(element, "white-space:pre") {
            white = WhiteSpace::Preserve;
        }
        let is_block = BLOCKS.contains(&name);
        if is_block {
            self.end_line();
        }
        let start = self.text.len();
        self.enter(element);
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) => self.write(text, white),
                (_, Some(child)) => self.element(child, white),
                _ => {}
            }
        }
        self.leave(element, start..self.text.len());
        if is_block {
            self.end_line();
        }
    }

    fn enter(&mut self, element: ElementRef<'_>) {
        match (element.value().name(), self.open.last()) {
            ("br", _) => self.text.push('\n'),
            ("rt", _) => self.text.push('('),
            ("table", outer) => {
                let is_layout = element.attr("role") == Some("presentation");
                self.tables.push(Table { outer: outer.copied(), is_layout, ..Table::default() });
                self.open.push(self.tables.len() - 1);
            }
            ("tr", Some(&table)) => self.tables[table].rows.push(Vec::new()),
            _ => {}
        }
    }

    fn leave(&mut self, element: ElementRef<'_>, text: Range<usize>) {
        let table = self.open.last().map(|&table| &mut self.tables[table]);
        match (element.value().name(), table) {
            ("rt", _) => self.text.push(')'),
            ("sup", _) => {
                let inner = self.text.split_off(text.start);
                self.text.push_str(&raised(&self.text, &inner));
            }
            ("table", Some(table)) => {
                table.text = text;
                self.open.pop();
            }
            ("caption", Some(table)) => table.caption = text,
            ("td" | "th", Some(table)) => {
                table.rows.last_mut().into_iter().for_each(|row| {
                    row.push(Slot::new(element, text.clone()));
                });
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str, white: WhiteSpace) {
        for c in text.chars() {
            if c.is_ascii_whitespace() && matches!(white, WhiteSpace::Collapse) {
                self.space = true;
                continue;
            }
            if std::mem::take(&mut self.space) && !self.is_line_empty() {
                self.text.push(' ');
            }
            // Pages use the no-break space to fill empty cells and to keep a run of spaces.
            self.text.push(if c == '\u{A0}' { ' ' } else { c });
        }
    }

    fn is_line_empty(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn end_line(&mut self) {
        if !self.is_line_empty() {
            self.text.push('\n');
        }
    }
}
