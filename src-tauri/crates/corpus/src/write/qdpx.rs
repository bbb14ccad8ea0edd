//! A REFI-QDA project (version 1.5 of the standard, schema 1.0), which NVivo, MAXQDA and ATLAS.ti
//! import: a ZIP of `project.qde` and a text file for each source.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::failure;
use crate::{Error, Output};

pub const EXTENSION: &str = "qdpx";

pub struct Project {
    pub name: String,
    pub coders: Vec<String>,
    pub codes: Vec<Code>,
    pub sources: Vec<Source>,
}

pub struct Code {
    pub name: String,
    pub definition: String,
    /// Empty if it stands under none.
    pub heading: String,
}

#[derive(Default)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub selections: Vec<Selection>,
}

pub struct Selection {
    /// In Unicode code points, from 0.
    pub characters: Range<usize>,
    /// Places in the project's lists.
    pub codes: Vec<usize>,
    pub coder: usize,
    pub note: String,
}

type Xml = Writer<Vec<u8>>;

fn guid() -> String {
    uuid::Uuid::new_v4().to_string().to_uppercase()
}

/// XML has no way to write most control characters.
fn legal(text: &str) -> String {
    text.replace(|c| (c < ' ' && !"\t\n".contains(c)) || "\u{FFFE}\u{FFFF}".contains(c), " ")
}

fn element(
    xml: &mut Xml,
    name: &str,
    attributes: &[(&str, &str)],
    inner: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let values = Vec::from_iter(attributes.iter().map(|(_, value)| legal(value)));
    let attributes = attributes.iter().zip(&values).map(|((key, _), value)| (*key, &**value));
    xml.create_element(name).with_attributes(attributes).write_inner_content(inner).map(drop)
}

fn description(xml: &mut Xml, text: &str) -> io::Result<()> {
    if !text.is_empty() {
        xml.create_element("Description").write_text_content(BytesText::new(&legal(text)))?;
    }
    Ok(())
}

impl Project {
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let write = || {
            let (mut zip, options) =
                (ZipWriter::new(Output::create(path)?), SimpleFileOptions::default());
            let sources = Vec::from_iter(self.sources.iter().map(|_| guid()));
            zip.start_file("project.qde", options)?;
            zip.write_all(&self.description(&sources)?)?;
            for (source, id) in self.sources.iter().zip(&sources) {
                zip.start_file(format!("sources/{id}.txt"), options)?;
                zip.write_all(source.text.as_bytes())?;
            }
            zip.finish()?.finish()
        };
        write().map_err(failure(path))
    }

    fn description(&self, sources: &[String]) -> io::Result<Vec<u8>> {
        let [coders, codes] = [self.coders.len(), self.codes.len()]
            .map(|count| Vec::from_iter((0..count).map(|_| guid())));
        let mut xml = Writer::new(Vec::new());
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("utf-8"), None)))?;
        let origin = concat!("Tagalong ", env!("CARGO_PKG_VERSION"));
        let about =
            [("xmlns", "urn:QDA-XML:project:1.0"), ("name", &self.name), ("origin", origin)];
        element(&mut xml, "Project", &about, |xml| {
            element(xml, "Users", &[], |xml| {
                let mut all = self.coders.iter().zip(&coders);
                all.try_for_each(|(name, id)| {
                    element(xml, "User", &[("guid", id), ("name", name)], |_| Ok(()))
                })
            })?;
            element(xml, "CodeBook", &[], |xml| {
                element(xml, "Codes", &[], |xml| self.codebook(xml, &codes))
            })?;
            if sources.is_empty() {
                return Ok(());
            }
            element(xml, "Sources", &[], |xml| {
                let mut all = self.sources.iter().zip(sources);
                all.try_for_each(|(source, id)| source.describe(xml, id, &coders, &codes))
            })
        })?;
        Ok(xml.into_inner())
    }

    fn codebook(&self, xml: &mut Xml, ids: &[String]) -> io::Result<()> {
        let under = |xml: &mut Xml, heading: &str| {
            let mut own = self.codes.iter().zip(ids).filter(|(code, _)| code.heading == heading);
            own.try_for_each(|(code, id)| {
                let about = [("guid", &**id), ("name", &code.name), ("isCodable", "true")];
                element(xml, "Code", &about, |xml| description(xml, &code.definition))
            })
        };
        under(xml, "")?;
        let mut written = vec![""];
        for Code { heading, .. } in &self.codes {
            if !written.contains(&&**heading) {
                written.push(heading);
                let about = [("guid", &*guid()), ("name", heading), ("isCodable", "true")];
                element(xml, "Code", &about, |xml| under(xml, heading))?;
            }
        }
        Ok(())
    }
}

impl Source {
    fn describe(
        &self,
        xml: &mut Xml,
        id: &str,
        coders: &[String],
        codes: &[String],
    ) -> io::Result<()> {
        let path = format!("internal://{id}.txt");
        let about = [("guid", id), ("name", &self.name), ("plainTextPath", &path)];
        element(xml, "TextSource", &about, |xml| {
            self.selections.iter().try_for_each(
                |Selection { characters, codes: own, coder, note }| {
                    let [start, end] =
                        [characters.start, characters.end].map(|place| place.to_string());
                    let by = ("creatingUser", &*coders[*coder]);
                    let about =
                        [("guid", &*guid()), ("startPosition", &start), ("endPosition", &end), by];
                    element(xml, "PlainTextSelection", &about, |xml| {
                        description(xml, note)?;
                        own.iter().try_for_each(|&code| {
                            element(xml, "Coding", &[("guid", &guid()), by], |xml| {
                                element(xml, "CodeRef", &[("targetGUID", &codes[code])], |_| Ok(()))
                            })
                        })
                    })
                },
            )
        })
    }
}
