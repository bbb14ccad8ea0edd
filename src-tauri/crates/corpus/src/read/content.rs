//! A file's rows, once it has been read.

use std::borrow::Cow;

use super::delimited::Delimited;
use super::grid::Grid;
use crate::{Kind, Variable};

/// A cell for each of the table's columns.
pub type Row<'a> = Vec<Cow<'a, str>>;

#[derive(Debug)]
pub(crate) enum Content {
    /// Parsed afresh each time, so that its cells are never all in memory.
    Delimited(Delimited),
    Grid(Grid),
}

/// A row's cells, each with its column.
type Cells<'a> = Vec<(usize, Cow<'a, str>, Kind)>;

impl Content {
    pub fn columns(&self) -> &[String] {
        match self {
            Self::Delimited(file) => &file.columns,
            Self::Grid(grid) => &grid.columns,
        }
    }

    pub fn grid(&self) -> Option<&Grid> {
        match self {
            Self::Delimited(_) => None,
            Self::Grid(grid) => Some(grid),
        }
    }

    /// One for each column, or none.
    pub fn variables(&self) -> &[Variable] {
        match self {
            Self::Delimited(file) => &file.variables,
            Self::Grid(grid) => &grid.variables,
        }
    }

    pub fn row_count(&self) -> usize {
        match self {
            Self::Delimited(file) => file.rows,
            Self::Grid(grid) => grid.rows.len(),
        }
    }

    pub fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        match self {
            Self::Delimited(file) => Box::new(file.rows().map(|row| {
                row.into_iter()
                    .enumerate()
                    .map(|(column, cell)| (column, cell, Kind::Text))
                    .collect()
            })),
            Self::Grid(grid) => Box::new(grid.rows.iter().map(|row| {
                row.iter()
                    .map(|cell| (cell.column as usize, Cow::from(&*cell.text), cell.kind))
                    .collect()
            })),
        }
    }
}
