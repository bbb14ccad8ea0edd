//! One or more files, read as a single table of text.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::columns::Places;
use crate::read::grid::{Cell, Grid};
use crate::read::{self, Content, Reading};
use crate::{
    Citation, Contents, Duplicates, Error, Intake, Kind, Layout, Origin, Original, PassageColumns,
    ReadOptions, Row, Source, Variable, columns, guess, limits,
};

/// One of the files, or a folder.
#[derive(Debug)]
pub struct Part {
    pub path: PathBuf,
    pub layout: Layout,
    content: Content,
    /// For each of the file's columns, its place in the table.
    places: Vec<usize>,
}

impl Part {
    pub fn rows(&self) -> usize {
        self.content.row_count()
    }

    /// Its workbook, placed by the whole table's columns.
    pub fn original(&self) -> Option<Original> {
        let mut original = self.content.grid()?.original.clone()?;
        original.placement.move_columns(&self.places);
        Some(original)
    }
}

/// A row with all that an export needs to write it as it was.
pub struct TypedRow<'a> {
    pub cells: Row<'a>,
    /// One for each cell, or none if they are all text.
    pub kinds: Vec<Kind>,
    pub origin: Origin<'a>,
}

#[derive(Debug, Default)]
pub struct Table {
    columns: Vec<String>,
    /// One for each column, from the first file that describes it.
    variables: Vec<Variable>,
    parts: Vec<Part>,
    /// What has been done to it since it was read.
    intake: Intake,
    passages: Option<PassageColumns>,
    duplicates: OnceLock<Duplicates>,
}

impl Table {
    /// Columns of the same name line up; one that a file lacks is blank in that file's rows.
    /// A file that is named twice, whether itself or through a folder, is read the first time.
    pub fn read(paths: &[PathBuf], options: &ReadOptions) -> Result<Self, Error> {
        let (mut table, mut reading) = (Self::default(), Reading::new(options));
        for path in paths {
            let (content, layout) = reading.path(path)?;
            match table.parts.last_mut() {
                Some(last) if content.row_count() == 0 => {
                    last.layout.left_out.extend(layout.left_out)
                }
                _ => table.add(path, (content, layout))?,
            }
        }
        Ok(table)
    }

    pub fn from_bytes(name: &Path, bytes: &[u8], options: &ReadOptions) -> Result<Self, Error> {
        let mut table = Self::default();
        table.add(name, Reading::new(options).bytes(&read::name(name), bytes.into())?)?;
        Ok(table)
    }

    /// Of cells that are in memory already. `name` stands for its file.
    pub fn of_cells(
        name: &Path,
        columns: Vec<String>,
        variables: Vec<Variable>,
        rows: Vec<Vec<String>>,
    ) -> Result<Self, Error> {
        let filled = |row: Vec<String>| {
            let cells = (0..).zip(row).filter(|(_, text)| !text.is_empty());
            cells
                .map(|(column, text)| Cell { column, kind: Kind::Text, text: text.into() })
                .collect()
        };
        let grid = Grid {
            columns,
            variables,
            rows: rows.into_iter().map(filled).collect(),
            ..Grid::default()
        };
        let mut table = Self::default();
        table.add(name, (Content::Grid(grid), Layout::default())).map(|()| table)
    }

    /// The same files, each with another grid in place of its own.
    pub(crate) fn reshaped(
        self,
        grids: Vec<Grid>,
        intake: Intake,
        passages: Option<PassageColumns>,
    ) -> Result<Self, Error> {
        let mut table = Self { intake, passages, ..Self::default() };
        for (part, mut grid) in self.parts.into_iter().zip(grids) {
            let variable = |name| {
                let known = self.columns.iter().position(|own| own == name);
                known.map(|at| self.variables[at].clone()).unwrap_or_default()
            };
            grid.variables = grid.columns.iter().map(variable).collect();
            table.add(&part.path, (Content::Grid(grid), part.layout))?;
        }
        Ok(table)
    }

    pub fn intake(&self) -> &Intake {
        &self.intake
    }

    /// If its rows are passages.
    pub fn passages(&self) -> Option<&PassageColumns> {
        self.passages.as_ref()
    }

    /// Among its rows, taken as references. They are looked for once.
    pub fn duplicates(&self) -> &Duplicates {
        let citations = || self.rows().map(|row| Citation::of(&self.columns, &row));
        self.duplicates.get_or_init(|| Duplicates::find(citations(), &[]))
    }

    fn add(&mut self, path: &Path, (content, layout): (Content, Layout)) -> Result<(), Error> {
        let mut free = Places::of(&self.columns);
        let place = |column: &String| {
            free.take(column).unwrap_or_else(|| {
                self.columns.push(column.clone());
                self.columns.len() - 1
            })
        };
        let places = Vec::from_iter(content.columns().iter().map(place));
        self.variables.resize(self.columns.len(), Variable::default());
        for (&place, variable) in places.iter().zip(content.variables()) {
            if self.variables[place] == Variable::default() {
                self.variables[place] = variable.clone();
            }
        }
        self.parts.push(Part { path: path.into(), layout, content, places });
        let (name, rows) = (read::name(path), self.row_count());
        limits::COLUMNS.check(&name, self.columns.len())?;
        limits::ROWS.check(&name, rows)?;
        limits::CELLS.check(&name, rows * self.columns.len())
    }

    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// What an export of its rows holds, before any column is added.
    pub fn contents(&self) -> Contents {
        let source = |part: &Part| Source {
            file: read::name(&part.path),
            rows: part.rows(),
            original: part.original(),
        };
        let (variables, sources) =
            (self.variables.clone(), self.parts.iter().map(source).collect());
        Contents { variables, sources, ..Contents::of(&self.columns) }
    }

    /// Finds a column by its name or else its label, regardless of case and surrounding space.
    pub fn column(&self, name: &str) -> Result<usize, Error> {
        let is_labelled = |own: &Variable| {
            !own.label.is_empty() && columns::fold(&own.label) == columns::fold(name)
        };
        columns::position(&self.columns, name)
            .or_else(|| self.variables.iter().position(is_labelled))
            .ok_or_else(|| Error::NoSuchColumn { name: name.into(), columns: self.columns.clone() })
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn row_count(&self) -> usize {
        self.parts.iter().map(Part::rows).sum()
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.typed_rows().map(|row| row.cells)
    }

    pub fn typed_rows(&self) -> impl Iterator<Item = TypedRow<'_>> {
        let width = self.columns.len();
        let rows = self.parts.iter().flat_map(|part| {
            part.content.rows().enumerate().map(move |(index, own)| (part, index, own))
        });
        rows.enumerate().map(move |(row, (part, index, own))| {
            let (mut cells, mut kinds) = (vec![Cow::Borrowed(""); width], Vec::new());
            for (column, cell, kind) in own {
                cells[part.places[column]] = cell;
                if kind != Kind::Text {
                    kinds.resize(width, Kind::Text);
                    kinds[part.places[column]] = kind;
                }
            }
            let record = part.content.grid().and_then(|grid| Some(&**grid.records.get(index)?));
            TypedRow { cells, kinds, origin: Origin { row, record } }
        })
    }

    /// The column or columns most likely to hold the documents, leaving out those in `taken`.
    /// None, if no column has words in it.
    pub fn guess_text(&self, taken: &[usize]) -> Vec<usize> {
        guess::text_columns(&self.columns, self.rows(), taken)
    }
}
