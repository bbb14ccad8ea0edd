//! Files that are one document each: Word, PDF, and in a folder plain text too.

use std::path::Path;
use std::time::Duration;

use docx_rs::{
    DocumentChild, InsertChild, MoveToChild, ParagraphChild, ReadDocxOptions, Run, RunChild,
    StructuredDataTag, StructuredDataTagChild, Table, TableCellContent, TableChild, TableRowChild,
};
use tagalong_messages::{Message, message};
use walkdir::{DirEntry, WalkDir};

use super::decode::decode;
use super::grid::{Grid, Records};
use super::{Seen, extension, guard, load, name};
use crate::{Error, FileKind, Kind, Layout, ReadOptions, limits};

const PATIENCE: Duration = Duration::from_secs(30);

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF")
        || (bytes.starts_with(b"PK") && guard::archive_has(bytes, "word/document.xml"))
}

pub(super) fn single(file: &str, bytes: Vec<u8>) -> Result<(Grid, Layout), Error> {
    let mut records = Records::new(file);
    add(&mut records, file, "", text_of(file, bytes)?)?;
    Ok((records.finish(), Layout { format: FileKind::Document, ..Layout::default() }))
}

/// The column `folder` has the name of the first subfolder, which may well be a label.
pub(super) fn folder(
    root: &Path,
    options: &ReadOptions,
    seen: &mut Seen,
) -> Result<(Grid, Layout), Error> {
    let is_hidden = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with('.')
            || name.starts_with("~$")
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name)
    };
    let walk = WalkDir::new(root).min_depth(1).max_depth(limits::NESTING.most).sort_by_file_name();
    let folder = name(root);
    let (mut records, mut left_out) = (Records::new(&folder), Vec::new());
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = match entry {
            Ok(entry) if entry.file_type().is_dir() && entry.depth() < limits::NESTING.most => {
                continue;
            }
            Ok(entry) => entry,
            Err(error) => {
                left_out.push(Error::unreadable(&name(error.path().unwrap_or(root)), error.into()));
                continue;
            }
        };
        let steps = entry.path().strip_prefix(root).unwrap_or(entry.path()).iter();
        let steps = Vec::from_iter(steps.map(|step| step.to_string_lossy()));
        let file = steps.join("/");
        match seen.once(entry.path(), &file, |_| read_entry(entry.path(), &file, options)) {
            Ok(text) => {
                add(&mut records, &file, if steps.len() > 1 { &steps[0] } else { "" }, text)?
            }
            Err(error) => left_out.push(error),
        }
    }
    let grid = records.finish();
    let has_repeats = left_out.iter().any(|error| matches!(error, Error::FileRepeated { .. }));
    if grid.rows.is_empty() && !has_repeats {
        let none = Error::no_documents(&folder, message!("folder-has-no-documents"));
        return Err(left_out
            .into_iter()
            .find(|error| matches!(error, Error::Encoding { .. } | Error::FileUnreadable { .. }))
            .unwrap_or(none));
    }
    let left_out = left_out.iter().map(Message::of).collect();
    Ok((
        grid,
        Layout { format: FileKind::Folder, has_encoding: true, left_out, ..Layout::default() },
    ))
}

fn add(records: &mut Records<'_>, file: &str, folder: &str, text: String) -> Result<(), Error> {
    records.begin()?;
    records.add("file", file.into(), Kind::Text)?;
    records.add("folder", folder.into(), Kind::Text)?;
    records.add("text", text, Kind::Text)
}

fn read_entry(path: &Path, file: &str, options: &ReadOptions) -> Result<String, Error> {
    let text = match &*extension(path) {
        "txt" | "md" if path.is_file() => {
            decode(file, &load(path, file)?, options.encoding.as_deref())?
        }
        "docx" | "pdf" if path.is_file() => text_of(file, load(path, file)?)?,
        _ => return Err(Error::NotADocument { file: file.into() }),
    };
    limits::CELL.check(file, text.len()).map(|()| text)
}

fn text_of(file: &str, bytes: Vec<u8>) -> Result<String, Error> {
    limits::DOCUMENT.check(file, bytes.len())?;
    let text = guard::apart(file, PATIENCE, move |file| {
        if !bytes.starts_with(b"PK") {
            return pdf_extract::extract_text_from_mem(&bytes).map_err(|error| match error {
                pdf_extract::OutputError::PdfError(pdf_extract::Error::Decryption(_)) => {
                    Error::FileNeedsPassword { file: file.into() }
                }
                _ => Error::broken(file),
            });
        }
        guard::check_unpacked(file, &bytes, limits::DOCUMENT)?;
        let options = ReadDocxOptions::default().with_image_previews(false);
        let word =
            docx_rs::read_docx_with_options(&bytes, options).map_err(|_| Error::broken(file))?;
        let mut text = Text::default();
        for child in &word.document.children {
            match child {
                DocumentChild::Paragraph(paragraph) => text.paragraph(&paragraph.children),
                DocumentChild::Table(table) => text.table(table),
                DocumentChild::StructuredDataTag(control) => text.control(control),
                _ => {}
            }
        }
        Ok(text.0)
    })?;
    match text.trim() {
        "" => Err(Error::FileHasNoText { file: file.into() }),
        text => Ok(text.into()),
    }
}

/// A Word file's text as it reads with every tracked change accepted.
#[derive(Default)]
struct Text(String);

impl Text {
    fn paragraph(&mut self, children: &[ParagraphChild]) {
        self.inline(children);
        self.0.push('\n');
    }

    fn inline(&mut self, children: &[ParagraphChild]) {
        for child in children {
            match child {
                ParagraphChild::Run(run) => self.run(run),
                ParagraphChild::Hyperlink(link) => self.inline(&link.children),
                ParagraphChild::StructuredDataTag(control) => self.control(control),
                ParagraphChild::Insert(inserted) => inserted.children.iter().for_each(|child| {
                    if let InsertChild::Run(run) = child {
                        self.run(run);
                    }
                }),
                ParagraphChild::MoveTo(moved) => moved.children.iter().for_each(|child| {
                    if let MoveToChild::Run(run) = child {
                        self.run(run);
                    }
                }),
                _ => {}
            }
        }
    }

    fn run(&mut self, run: &Run) {
        self.0.extend(run.children.iter().map(|child| match child {
            RunChild::Text(text) => &*text.text,
            RunChild::Tab(_) | RunChild::PTab(_) => "\t",
            RunChild::Break(_) | RunChild::CarriageReturn(_) => "\n",
            _ => "",
        }));
    }

    fn table(&mut self, table: &Table) {
        let cells = table.rows.iter().flat_map(|TableChild::TableRow(row)| &row.cells);
        for content in cells.flat_map(|TableRowChild::TableCell(cell)| &cell.children) {
            match content {
                TableCellContent::Paragraph(paragraph) => self.paragraph(&paragraph.children),
                TableCellContent::Table(inner) => self.table(inner),
                TableCellContent::StructuredDataTag(control) => self.control(control),
                TableCellContent::TableOfContents(_) => {}
            }
        }
    }

    /// A form's field.
    fn control(&mut self, control: &StructuredDataTag) {
        for child in &control.children {
            match child {
                StructuredDataTagChild::Run(run) => self.run(run),
                StructuredDataTagChild::Paragraph(paragraph) => self.paragraph(&paragraph.children),
                StructuredDataTagChild::Table(table) => self.table(table),
                StructuredDataTagChild::StructuredDataTag(inner) => self.control(inner),
                _ => {}
            }
        }
    }
}
