//! A folder of documents.

use std::path::Path;

use tagalong_messages::{Message, message};
use walkdir::{DirEntry, WalkDir};

use super::formats::Reader;
use super::grid::{Grid, Records};
use super::{Input, Reading, documents, extension, foreign, load, name};
use crate::{Error, FileKind, Kind, Layout, limits};

/// Files of other names are not opened, since a folder may hold a great deal else.
const DOCUMENTS: [&str; 17] = [
    "docx", "docm", "dotx", "doc", "odt", "fodt", "rtf", "pdf", "html", "htm", "xhtml", "mht",
    "mhtml", "eml", "mbox", "vtt", "srt",
];

impl Reading<'_> {
    /// The column `folder` has the name of the first subfolder, which may well be a label.
    pub(super) fn folder(&mut self, root: &Path) -> Result<(Grid, Layout), Error> {
        let is_hidden = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            name.starts_with('.')
                || name.starts_with("~$")
                || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name)
        };
        let walk =
            WalkDir::new(root).min_depth(1).max_depth(limits::NESTING.most).sort_by_file_name();
        let folder = name(root);
        let (mut records, mut left_out) = (Records::new(&folder), Vec::new());
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            let entry = match entry {
                Ok(entry) if entry.file_type().is_dir() && entry.depth() < limits::NESTING.most => {
                    continue;
                }
                Ok(entry) => entry,
                Err(error) => {
                    left_out
                        .push(Error::unreadable(&name(error.path().unwrap_or(root)), error.into()));
                    continue;
                }
            };
            let steps = entry.path().strip_prefix(root).unwrap_or(entry.path()).iter();
            let steps = Vec::from_iter(steps.map(|step| step.to_string_lossy()));
            let file = steps.join("/");
            match self.once(entry.path(), &file, |this| this.documents(entry.path(), &file)) {
                Ok(grid) => add(&mut records, grid, if steps.len() > 1 { &steps[0] } else { "" })?,
                Err(error) => left_out.push(error),
            }
        }
        let grid = records.finish();
        let has_repeats = left_out.iter().any(|error| matches!(error, Error::FileRepeated { .. }));
        if grid.rows.is_empty() && !has_repeats {
            let none = Error::no_documents(&folder, message!("folder-has-no-documents"));
            let is_cause = |error: &Error| !matches!(error, Error::NotADocument { .. });
            // Choosing an encoding may be all that is needed, so that is said first.
            left_out.sort_by_key(|error| !matches!(error, Error::Encoding { .. }));
            return Err(left_out.into_iter().find(is_cause).unwrap_or(none));
        }
        let left_out = left_out.iter().map(Message::of).collect();
        Ok((
            grid,
            Layout { format: FileKind::Folder, has_encoding: true, left_out, ..Layout::default() },
        ))
    }

    fn documents(&mut self, path: &Path, file: &str) -> Result<Grid, Error> {
        let (extension, not_one) =
            (&*extension(path), || Error::NotADocument { file: file.into() });
        let is_plain = ["txt", "md"].contains(&extension);
        // Mail programs name their files by number, or with no extension.
        let may_be_mail = extension.bytes().all(|byte| byte.is_ascii_digit());
        if !path.is_file() || !(is_plain || may_be_mail || DOCUMENTS.contains(&extension)) {
            return Err(not_one());
        }
        let bytes = load(path, file)?;
        let input = Input { file, bytes: &bytes, options: self.options };
        if is_plain {
            return plain(input);
        }
        let reader = match documents::recognise(input) {
            Some(kind) => Reader::DocumentInFolder(kind),
            None if may_be_mail => return Err(not_one()),
            None => return Err(foreign::in_container(input).unwrap_or_else(|| Error::broken(file))),
        };
        Ok(self.apart(reader, file, bytes)?.0)
    }
}

fn plain(input: Input<'_>) -> Result<Grid, Error> {
    let mut records = Records::new(input.file);
    records.begin()?;
    for (name, text) in
        [("file", input.file.into()), ("folder", String::new()), ("text", input.text()?)]
    {
        records.add(name, text, Kind::Text)?;
    }
    Ok(records.finish())
}

fn add(records: &mut Records<'_>, documents: Grid, folder: &str) -> Result<(), Error> {
    for mut cells in documents.rows {
        records.begin()?;
        for (name, column) in documents.columns.iter().zip(0..) {
            let cell = cells.extract_if(.., |cell| cell.column == column).next();
            let (text, kind) = cell.map(|cell| (cell.text.into(), cell.kind)).unwrap_or_default();
            records.add(name, if name == "folder" { folder.into() } else { text }, kind)?;
        }
    }
    Ok(())
}
