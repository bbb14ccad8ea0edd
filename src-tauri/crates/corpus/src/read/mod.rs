//! From a path to its rows.

mod archive;
mod content;
mod decode;
mod delimited;
mod documents;
mod folder;
mod foreign;
mod formats;
pub(crate) mod grid;
mod header;
mod input;
mod json;
mod markup;
mod paragraphs;
mod parquet;
mod process;
mod seen;
pub(crate) mod workbook;

use std::path::Path;

use tagalong_messages::{Message, message};

pub(crate) use content::Content;
pub use content::Row;
pub use decode::encodings;
pub(crate) use decode::is_text;
pub(crate) use input::Input;
pub use json::list_in;
pub use process::{isolate_readers, isolate_readers_in};

use crate::{Error, Layout, ReadOptions, Separator, limits};
use delimited::Delimited;
use formats::{Reader, Reply, Request};
use grid::{Grid, Records};
use process::Process;
use seen::Seen;

pub(crate) fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// What a reader sees of some HTML. `None` if it is nested too deeply.
pub(crate) fn text_of_html(source: &str) -> Option<String> {
    markup::html::Page::parse("", source).ok().map(|page| page.text())
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn load(path: &Path, name: &str) -> Result<Vec<u8>, Error> {
    let unreadable = |error| Error::unreadable(name, error);
    let about = path.metadata().map_err(unreadable)?;
    limits::FILE.check(name, about.len().try_into().unwrap_or(usize::MAX))?;
    // A pipe has no length, and may have no end.
    let mut bytes = Vec::with_capacity(about.len() as usize);
    let file = std::fs::File::open(path).map_err(unreadable)?;
    std::io::copy(&mut std::io::Read::take(file, limits::FILE.most as u64 + 1), &mut bytes)
        .map_err(unreadable)?;
    limits::FILE.check(name, bytes.len()).map(|()| bytes)
}

/// The reading of one table's files.
pub(crate) struct Reading<'a> {
    options: &'a ReadOptions,
    seen: Seen,
    process: Process,
}

impl<'a> Reading<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self { options, seen: Seen::default(), process: Process::default() }
    }

    /// Has no rows only if they have all been read before, which its layout then says.
    pub fn path(&mut self, path: &Path) -> Result<(Content, Layout), Error> {
        let file = &name(path);
        let read = self.once(path, file, |this| {
            if path.is_dir() {
                let (grid, layout) = this.folder(path)?;
                return Ok((Content::Grid(grid), layout));
            }
            this.bytes(file, load(path, &path.display().to_string())?)
        });
        match read {
            Err(repeat @ Error::FileRepeated { .. }) => {
                let layout = Layout { left_out: vec![Message::of(&repeat)], ..Layout::default() };
                Ok((Content::Grid(Records::new(file).finish()), layout))
            }
            read => read,
        }
    }

    pub fn bytes(&mut self, file: &str, bytes: Vec<u8>) -> Result<(Content, Layout), Error> {
        let (input, options) = (Input { file, bytes: &bytes, options: self.options }, self.options);
        if let Some(reader) = Reader::of(input) {
            return checked(file, self.apart(reader, file, bytes)?);
        } else if let Some(refusal) = foreign::refusal(input) {
            return Err(refusal);
        }
        let (text, plain) = (input.text()?, ["txt", "md"].contains(&&*input.extension()));
        drop(bytes);
        let by_paragraph = match options.separator {
            None => plain && paragraphs::are_wrapped(&text),
            Some(chosen) => chosen == Separator::Paragraph,
        };
        if by_paragraph {
            return checked(file, paragraphs::read(file, &text)?);
        }
        // A transcript may have a tab after each speaker's name, and is no table for that.
        let (tabs, after_names) = (text.matches('\t').count(), text.matches(":\t").count());
        let by_line = (plain && tabs > 1 && tabs == after_names).then_some(Separator::Line);
        let options = &ReadOptions { separator: options.separator.or(by_line), ..options.clone() };
        let (table, layout) = Delimited::read(file, text, plain, options)?;
        Ok((Content::Delimited(table), layout))
    }

    fn apart(&mut self, reader: Reader, file: &str, bytes: Vec<u8>) -> Reply {
        self.process.read(&Request {
            reader,
            file: file.into(),
            options: self.options.clone(),
            bytes,
        })
    }
}

fn checked(file: &str, (grid, layout): (Grid, Layout)) -> Result<(Content, Layout), Error> {
    if grid.rows.is_empty() || grid.columns.is_empty() {
        return Err(Error::no_documents(file, message!("file-is-empty")));
    }
    Ok((Content::Grid(grid), layout))
}
