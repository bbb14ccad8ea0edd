//! The dataset: the person's columns and rows as they were read, and their notes on rows.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tagalong_corpus::{Contents, Format, Original, Source, Variable, position};
use tagalong_ids::RowId;
use tagalong_project::{Cells, Project};

use crate::Error;
use crate::history::Imports;
use crate::import::KeptIntake;
use crate::progress::CHUNK;

#[derive(Clone)]
pub struct Dataset {
    project: Arc<Project>,
    columns: Arc<[String]>,
    imports: Imports,
    intake: Arc<KeptIntake>,
    notes: Arc<HashMap<RowId, String>>,
}

impl Dataset {
    pub(crate) fn load(project: Arc<Project>, imports: Imports) -> Result<Self, Error> {
        let (columns, mut notes) = (project.columns(imports.last)?.into(), project.notes()?);
        notes.retain(|row, _| row.index() < imports.rows);
        let intake = Arc::new(KeptIntake::of(&project)?);
        Ok(Self { project, columns, imports, intake, notes: notes.into() })
    }

    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    pub fn rows(&self) -> usize {
        self.imports.rows
    }

    pub(crate) fn intake(&self) -> &KeptIntake {
        &self.intake
    }

    pub fn has_passages(&self) -> bool {
        self.intake.passages.is_some()
    }

    /// The name of each file, with the rows that came from it, in the order of the rows.
    pub(crate) fn files(&self) -> Result<Vec<(String, usize)>, Error> {
        let sources = self.project.sources(self.imports.last)?.into_iter();
        Ok(sources.map(|source| (file_name(&source.path), source.rows)).collect())
    }

    /// The files that the rows came from.
    pub fn sources(&self) -> Result<Vec<PathBuf>, Error> {
        Ok(self.project.sources(self.imports.last)?.into_iter().map(|source| source.path).collect())
    }

    /// What an export of it holds, before any column is added. Only a workbook needs the originals.
    pub(crate) fn contents(&self, format: Format) -> Result<Contents, Error> {
        let import = self.imports.last;
        let originals =
            if format == Format::Xlsx { self.project.originals(import)? } else { Vec::new() };
        let mut originals = originals.into_iter();
        let source = |source: tagalong_project::Source| Source {
            file: file_name(&source.path),
            rows: source.rows,
            original: originals
                .next()
                .flatten()
                .map(|(placement, bytes)| Original { placement, bytes }),
        };
        Ok(Contents {
            variables: self.variables()?,
            sources: self.project.sources(import)?.into_iter().map(source).collect(),
            ..Contents::of(&self.columns)
        })
    }

    pub(crate) fn variables(&self) -> Result<Vec<Variable>, Error> {
        Ok(self
            .project
            .variables(self.imports.last)?
            .into_iter()
            .map(Option::unwrap_or_default)
            .collect())
    }

    /// Finds a column by its name, exact or else regardless of case and spacing.
    pub fn column(&self, name: &str) -> Result<usize, Error> {
        let unknown =
            || Error::NoSuchColumnHere { name: name.into(), known: self.columns.to_vec() };
        position(&self.columns, name).ok_or_else(unknown)
    }

    pub(crate) fn each_cell(
        &self,
        column: usize,
        mut each: impl FnMut(String) -> Result<(), Error>,
    ) -> Result<(), Error> {
        (0..self.rows()).step_by(CHUNK).try_for_each(|first| {
            let cells =
                self.project.column(column, RowId::at(first), CHUNK.min(self.rows() - first))?;
            cells.into_iter().try_for_each(&mut each)
        })
    }

    pub fn row(&self, row: RowId) -> Result<Cells, Error> {
        self.require(row)?;
        Ok(self.project.cells(row, 1, self.columns.len())?.remove(0))
    }

    /// Goes through every row, reading a few at a time.
    pub fn each_row(
        &self,
        mut each: impl FnMut(RowId, Cells) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for first in (0..self.rows()).step_by(CHUNK) {
            let count = CHUNK.min(self.rows() - first);
            let chunk = self.project.cells(RowId::at(first), count, self.columns.len())?;
            (first..).zip(chunk).try_for_each(|(index, cells)| each(RowId::at(index), cells))?;
        }
        Ok(())
    }

    fn require(&self, row: RowId) -> Result<(), Error> {
        if row.index() < self.rows() {
            Ok(())
        } else {
            Err(Error::NoSuchRow { row, rows: self.rows() })
        }
    }

    pub fn note(&self, row: RowId) -> Option<&str> {
        self.notes.get(&row).map(String::as_str)
    }

    pub(crate) fn notes(&self) -> &HashMap<RowId, String> {
        &self.notes
    }

    /// An empty text removes the row's note.
    pub(crate) fn set_notes(&mut self, notes: Vec<(RowId, String)>) -> Result<(), Error> {
        notes.iter().try_for_each(|&(row, _)| self.require(row))?;
        self.project.set_notes(&notes)?;
        let all = Arc::make_mut(&mut self.notes);
        all.extend(notes);
        all.retain(|_, text| !text.is_empty());
        Ok(())
    }
}

/// A source's name. The project may have come from a system with the other kind of slash.
pub(crate) fn file_name(source: &Path) -> String {
    source.to_string_lossy().rsplit(['/', '\\']).next().unwrap_or_default().into()
}
