//! Reads a part's XML a piece at a time, so that a sheet's rows are never all in memory.

use std::io::{self, BufRead};

use quick_xml::events::{BytesStart, Event};

use super::element::{Element, Node};
use super::malformed;

/// Far beyond a real workbook's. Exports run in the app's own process, which these protect.
const DEEPEST: usize = 64;
const MOST_NODES: usize = 2_000_000;

pub enum Piece {
    /// The root or `sheetData`, without its children, which follow.
    Open(Element),
    Whole(Element),
    Close(Element),
}

pub struct Pieces<R> {
    reader: quick_xml::Reader<R>,
    buffer: Vec<u8>,
    open: Vec<Element>,
    /// In the piece that is being read.
    nodes: usize,
}

impl<R: BufRead> Pieces<R> {
    pub fn new(source: R) -> Self {
        let mut reader = quick_xml::Reader::from_reader(source);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), open: Vec::new(), nodes: 0 }
    }

    /// The whole part at once.
    pub fn root(mut self) -> io::Result<Element> {
        loop {
            match self.event()? {
                Event::Start(tag) => return self.element(tag, 0),
                Event::Eof => return Err(malformed()),
                _ => {}
            }
        }
    }

    fn event(&mut self) -> io::Result<Event<'static>> {
        self.buffer.clear();
        self.nodes += 1;
        Ok(self.reader.read_event_into(&mut self.buffer).map_err(|_| malformed())?.into_owned())
    }

    fn element(&mut self, tag: BytesStart<'static>, depth: usize) -> io::Result<Element> {
        let mut children = Vec::new();
        while depth < DEEPEST && self.nodes < MOST_NODES {
            children.push(match self.event()? {
                Event::Start(tag) => Node::Element(self.element(tag, depth + 1)?),
                Event::End(_) => return Ok(Element { tag, children }),
                Event::Eof => break,
                other => Node::Other(other),
            });
        }
        Err(malformed())
    }

    fn piece(&mut self) -> io::Result<Option<Piece>> {
        loop {
            self.nodes = 0;
            return match self.event()? {
                Event::Start(tag)
                    if self.open.is_empty() || tag.local_name().as_ref() == "sheetData" =>
                {
                    let element = Element { tag, children: Vec::new() };
                    self.open.push(element.clone());
                    Ok(Some(Piece::Open(element)))
                }
                Event::Start(tag) => Ok(Some(Piece::Whole(self.element(tag, 0)?))),
                Event::End(_) => Ok(self.open.pop().map(Piece::Close)),
                Event::Eof if self.open.is_empty() => Ok(None),
                Event::Eof => Err(malformed()),
                _ => continue,
            };
        }
    }
}

impl<R: BufRead> Iterator for Pieces<R> {
    type Item = io::Result<Piece>;

    fn next(&mut self) -> Option<Self::Item> {
        self.piece().transpose()
    }
}
