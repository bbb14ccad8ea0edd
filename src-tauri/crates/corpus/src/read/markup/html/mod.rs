//! Web pages: one document each, unless they are there to hold a table.

mod outline;
mod source;
mod tables;
mod visible;

use html5ever::tendril::TendrilSink;
use scraper::{Html, HtmlTreeSink};
use tagalong_messages::message;

pub(in crate::read) use source::{is_cut_off, is_one};

use super::sheets;
use crate::read::Input;
use crate::read::grid::Grid;
use crate::{Error, FileKind, Layout, limits};
use outline::Outline;
use visible::View;

/// The bytes that are parsed between two looks at the depth.
const STEP: usize = 2048;

pub(in crate::read) struct Page(Html);

impl Page {
    pub fn parse(file: &str, mut source: &str) -> Result<Self, Error> {
        let sink = HtmlTreeSink::new(Html::new_document());
        let mut parser = html5ever::parse_document(sink, Default::default());
        if source::starts_inside_table(source) {
            parser.process("<table>".into());
        }
        while !source.is_empty() {
            let (step, rest) = source.split_at(source.ceil_char_boundary(STEP));
            parser.process(step.into());
            let html = parser.tokenizer.sink.sink.0.borrow();
            let depth = html.tree.nodes().next_back().map_or(0, |last| last.ancestors().count());
            limits::DEPTH.check(file, depth)?;
            source = rest;
        }
        Ok(Self(parser.finish()))
    }

    /// What a reader sees, with a line for each block.
    pub fn text(&self) -> String {
        Outline::of(&self.0, View::Reader).text
    }

    pub fn is_mainly_tables(&self) -> bool {
        let outline = Outline::of(&self.0, View::Reader);
        let data = tables::innermost(&outline).into_iter().filter(|table| table.holds_data());
        3 * data.map(|table| table.text.len()).sum::<usize>() > 2 * outline.text.len()
    }

    /// It only arranges other files, as does a workbook that Excel has saved as a web page.
    pub fn is_frameset(&self) -> bool {
        self.0.root_element().child_elements().any(|child| child.value().name() == "frameset")
    }
}

pub(in crate::read) fn table(input: Input<'_>, pages: Vec<Page>) -> Result<(Grid, Layout), Error> {
    let outlines = pages.into_iter().map(|page| Outline::of(&page.0, View::Spreadsheet));
    let sheets = tables::sheets(input.file, outlines)?;
    if sheets.is_empty() {
        return Err(Error::no_documents(input.file, message!("page-has-no-table")));
    }
    sheets::read(input, FileKind::WebPage, sheets)
}
