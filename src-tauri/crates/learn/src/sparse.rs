//! A sparse block of features, in compressed rows.

#[derive(Debug, Clone, PartialEq)]
pub struct Sparse {
    columns: usize,
    ends: Vec<usize>,
    entries: Vec<(u32, f32)>,
}

impl Sparse {
    pub fn new(columns: usize) -> Self {
        Self { columns, ends: vec![0], entries: Vec::new() }
    }

    /// Adds a row of `(column, value)` pairs, in which no column comes twice.
    pub fn push(&mut self, row: impl IntoIterator<Item = (u32, f32)>) {
        self.entries.extend(row);
        self.ends.push(self.entries.len());
    }

    pub fn rows(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn row(&self, row: usize) -> &[(u32, f32)] {
        &self.entries[self.ends[row]..self.ends[row + 1]]
    }

    pub(crate) fn entries_mut(&mut self) -> &mut [(u32, f32)] {
        &mut self.entries
    }

    pub(crate) fn select(&self, rows: &[usize]) -> Self {
        let mut selected = Self::new(self.columns);
        for &row in rows {
            selected.push(self.row(row).iter().copied());
        }
        selected
    }
}
