//! A table in memory that holds only its filled cells, and stays within the limits as it grows.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{Error, Kind, Original, Variable, columns, limits};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub column: u32,
    pub kind: Kind,
    pub text: Box<str>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Grid {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// One for each column, or none.
    pub variables: Vec<Variable>,
    /// Each row's RIS record as it came, or none.
    pub records: Vec<String>,
    pub original: Option<Original>,
}

/// Counts what is kept. A small workbook can name one long text in millions of cells.
#[derive(Default)]
pub(crate) struct Tally {
    cells: usize,
    bytes: usize,
}

impl Tally {
    pub fn keep(
        &mut self,
        file: &str,
        column: usize,
        text: String,
        kind: Kind,
    ) -> Result<Cell, Error> {
        (self.cells, self.bytes) = (self.cells + 1, self.bytes + text.len());
        limits::CELL.check(file, text.len())?;
        limits::FILLED.check(file, self.cells)?;
        limits::UNPACKED.check(file, self.bytes)?;
        Ok(Cell { column: column as u32, kind, text: text.into() })
    }
}

/// Builds a grid from records whose fields have names. Columns come in order of first appearance.
pub(crate) struct Records<'a> {
    file: &'a str,
    grid: Grid,
    /// A name that comes twice in one record has a column for each time.
    places: HashMap<String, Vec<usize>>,
    /// The last row to have filled each column.
    filled: Vec<usize>,
    tally: Tally,
}

impl<'a> Records<'a> {
    pub fn new(file: &'a str) -> Self {
        let (grid, places, filled, tally) = Default::default();
        Self { file, grid, places, filled, tally }
    }

    pub fn begin(&mut self) -> Result<(), Error> {
        self.grid.rows.push(Vec::new());
        limits::ROWS.check(self.file, self.grid.rows.len())
    }

    /// Adds a field to the record last begun.
    pub fn add(&mut self, name: &str, text: String, kind: Kind) -> Result<(), Error> {
        let row = self.grid.rows.len();
        let known =
            self.places.get(name).and_then(|all| all.iter().find(|&&c| self.filled[c] != row));
        let column = known.copied().unwrap_or_else(|| {
            self.places.entry(name.into()).or_default().push(self.filled.len());
            self.grid.columns.push(name.into());
            self.filled.push(row);
            self.filled.len() - 1
        });
        limits::COLUMNS.check(self.file, self.filled.len())?;
        self.filled[column] = row;
        if let Some(cells) = self.grid.rows.last_mut().filter(|_| !text.is_empty()) {
            cells.push(self.tally.keep(self.file, column, text, kind)?);
        }
        Ok(())
    }

    pub fn finish(self) -> Grid {
        let names = Vec::from_iter(self.grid.columns.iter().map(String::as_str));
        Grid { columns: columns::distinct(&names), ..self.grid }
    }
}
