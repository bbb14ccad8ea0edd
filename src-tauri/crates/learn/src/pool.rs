//! Which rows share a text.

use tagalong_ids::{DocumentId, RowId};

/// A row, with the document that is its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Occurrence {
    pub row: RowId,
    pub document: DocumentId,
}

#[derive(Debug, Clone, Default)]
pub struct Pool {
    document_of_row: Vec<Option<u32>>,
    first_row: Vec<u32>,
    copies: Vec<u32>,
    rows_with_text: usize,
}

impl Pool {
    /// Takes each row's document, or `None` for a row without text. Returns `None` unless the
    /// documents are numbered from zero in order of first appearance.
    pub fn new(document_of_row: Vec<Option<u32>>) -> Option<Self> {
        let mut pool = Self::default();
        for (row, document) in document_of_row.iter().enumerate() {
            let Some(document) = document.map(|d| d as usize) else { continue };
            if document == pool.copies.len() {
                pool.first_row.push(row as u32);
                pool.copies.push(0);
            }
            *pool.copies.get_mut(document)? += 1;
            pool.rows_with_text += 1;
        }
        Some(Self { document_of_row, ..pool })
    }

    /// The same documents, as if the rows before this one had no text. A document may then have none.
    pub(crate) fn since(&self, first: RowId) -> Self {
        let mut pool = self.clone();
        for at in self.occurrences().take_while(|at| at.row < first) {
            pool.document_of_row[at.row] = None;
            pool.copies[at.document] -= 1;
            pool.rows_with_text -= 1;
        }
        for (row, document) in pool.document_of_row.iter().enumerate().rev() {
            document.inspect(|&document| pool.first_row[document as usize] = row as u32);
        }
        pool
    }

    pub fn rows(&self) -> usize {
        self.document_of_row.len()
    }

    pub fn rows_with_text(&self) -> usize {
        self.rows_with_text
    }

    pub fn documents(&self) -> usize {
        self.copies.len()
    }

    pub fn row_ids(&self) -> impl ExactSizeIterator<Item = RowId> + Clone + use<> {
        (0..self.rows()).map(RowId::at)
    }

    pub fn document_ids(&self) -> impl ExactSizeIterator<Item = DocumentId> + Clone + use<> {
        (0..self.documents()).map(DocumentId::at)
    }

    /// `None` for a row without text, or one that the pool lacks.
    pub fn document(&self, row: RowId) -> Option<DocumentId> {
        Some(DocumentId::at((*self.document_of_row.get(row.index())?)? as usize))
    }

    pub fn occurrence(&self, row: RowId) -> Option<Occurrence> {
        Some(Occurrence { row, document: self.document(row)? })
    }

    /// Every row that has text.
    pub fn occurrences(&self) -> impl Iterator<Item = Occurrence> {
        self.row_ids().filter_map(|row| self.occurrence(row))
    }

    pub fn first(&self, document: DocumentId) -> Occurrence {
        Occurrence { row: self.first_row(document), document }
    }

    pub fn first_row(&self, document: DocumentId) -> RowId {
        RowId::at(self.first_row[document] as usize)
    }

    /// The number of rows that have this text.
    pub fn copies(&self, document: DocumentId) -> usize {
        self.copies[document] as usize
    }
}
