//! Makes each page one stream of text, with the forms that it draws set in place. pdf-extract
//! would follow a form that draws itself, run pictures as forms, and mix up fonts of one name.

use std::collections::HashMap;
use std::rc::Rc;

use pdf_extract::content::Content;
use pdf_extract::{Dictionary, Document, Object, ObjectId, Stream};

use super::content::{text_only, write};
use super::damaged;
use super::operations::{Operation, Operations};
use super::streams::{Unpacker, has_subtype};
use crate::{Error, limits};

#[derive(Default)]
pub(super) struct Page {
    pub content: Vec<u8>,
    pub fonts: Dictionary,
    tokens: usize,
    /// The forms that are being drawn, one inside another.
    within: Vec<ObjectId>,
}

pub(super) struct Pages<'a> {
    file: &'a str,
    document: &'a Document,
    unpacker: Unpacker<'a>,
    /// A letterhead is drawn on every page, and unpacked once.
    forms: HashMap<ObjectId, Rc<[u8]>>,
}

impl<'a> Pages<'a> {
    pub fn new(file: &'a str, document: &'a Document) -> Self {
        Self { file, document, unpacker: Unpacker::new(file), forms: HashMap::new() }
    }

    pub fn draw(&mut self, id: ObjectId) -> Result<Page, Error> {
        let document = self.document;
        let mut content = Vec::new();
        for part in document.get_page_contents(id) {
            content.extend(self.unpacker.unpack(self.stream(part)?)?);
            content.push(b'\n');
        }
        let parent = |node: &&'a Dictionary| document.get_dict_in_dict(node, b"Parent").ok();
        let resources = std::iter::successors(document.get_dictionary(id).ok(), parent)
            .take(limits::NESTING.most)
            .find_map(|node| document.get_dict_in_dict(node, b"Resources").ok());
        let mut page = Page::default();
        self.place(&mut page, &text_only(&content), resources)?;
        Ok(page)
    }

    fn stream(&self, id: ObjectId) -> Result<&'a Stream, Error> {
        self.document.get_object(id).and_then(Object::as_stream).map_err(|_| damaged(self.file))
    }

    fn place(
        &mut self,
        page: &mut Page,
        content: &[u8],
        resources: Option<&'a Dictionary>,
    ) -> Result<(), Error> {
        for Operation { operator, operands, tokens } in Operations(content) {
            page.tokens += tokens;
            limits::PAGE.check(self.file, page.tokens)?;
            if !matches!(operator, b"Tf" | b"Do") {
                write(&mut page.content, operands, operator);
                continue;
            }
            let parsed = Content::decode(&[operands, operator].concat()).ok();
            let parsed = parsed.and_then(|mut content| content.operations.pop());
            let named = |kind: &[u8], name: &[u8]| {
                self.document.get_dict_in_dict(resources?, kind).ok()?.get(name).ok()
            };
            match parsed.as_ref().map_or(&[][..], |parsed| &parsed.operands) {
                [Object::Name(name), size] => {
                    let font = named(b"Font", name).ok_or_else(|| damaged(self.file))?;
                    // A name means a font only within one page or form, unlike its address.
                    let (_, address) =
                        self.document.dereference(font).map_err(|_| damaged(self.file))?;
                    let (name, size) = (format!("F{address:p}"), size.as_float().unwrap_or(1.0));
                    write(&mut page.content, format!("/{name} {size} ").as_bytes(), operator);
                    if !page.fonts.has(name.as_bytes()) {
                        page.fonts.set(name, font.clone());
                    }
                }
                [Object::Name(name)] => {
                    if let Some(&Object::Reference(id)) = named(b"XObject", name) {
                        self.form(page, id, resources)?;
                    }
                }
                _ => return Err(damaged(self.file)),
            }
        }
        Ok(())
    }

    fn form(
        &mut self,
        page: &mut Page,
        id: ObjectId,
        outer: Option<&'a Dictionary>,
    ) -> Result<(), Error> {
        let form = self.stream(id)?;
        if !has_subtype(form, b"Form") {
            return Ok(());
        } else if page.within.contains(&id) {
            return Err(damaged(self.file));
        }
        let content = match self.forms.get(&id) {
            Some(known) => self.unpacker.count(known.len()).map(|()| known.clone())?,
            None => text_only(&self.unpacker.unpack(form)?).into(),
        };
        self.forms.insert(id, content.clone());

        page.within.push(id);
        limits::NESTING.check(self.file, page.within.len())?;
        write(&mut page.content, b"", b"q");
        if let Ok(matrix @ [_, _, _, _, _, _]) =
            form.dict.get(b"Matrix").and_then(|m| Ok(&m.as_array()?[..]))
        {
            let numbers = matrix.iter().map(|n| format!("{} ", n.as_float().unwrap_or(0.0)));
            write(&mut page.content, String::from_iter(numbers).as_bytes(), b"cm");
        }
        let own = self.document.get_dict_in_dict(&form.dict, b"Resources").ok();
        self.place(page, &content, own.or(outer))?;
        write(&mut page.content, b"", b"Q");
        page.within.pop();
        Ok(())
    }
}
