//! The pool and the ledger by plain index, for the code that does not hold typed ids.

use tagalong_ids::{DocumentId, RowId};
use tagalong_learn::{Label, Ledger, Pool};

pub(crate) trait IndexedPool {
    fn document_at(&self, row: usize) -> Option<usize>;
    fn first_row_at(&self, document: usize) -> usize;
    fn copies_at(&self, document: usize) -> usize;
}

impl IndexedPool for Pool {
    fn document_at(&self, row: usize) -> Option<usize> {
        self.document(RowId::at(row)).map(DocumentId::index)
    }

    fn first_row_at(&self, document: usize) -> usize {
        self.first_row(DocumentId::at(document)).index()
    }

    fn copies_at(&self, document: usize) -> usize {
        self.copies(DocumentId::at(document))
    }
}

pub(crate) trait IndexedLedger {
    fn label_at(&self, document: usize) -> Option<Label>;
    fn bulk_label_at(&self, document: usize) -> Option<Label>;
    fn was_drawn_at(&self, document: usize) -> bool;
    fn contains_at(&self, document: usize) -> bool;
}

impl IndexedLedger for Ledger {
    fn label_at(&self, document: usize) -> Option<Label> {
        self.label(DocumentId::at(document))
    }

    fn bulk_label_at(&self, document: usize) -> Option<Label> {
        self.bulk_label(DocumentId::at(document))
    }

    fn was_drawn_at(&self, document: usize) -> bool {
        self.was_drawn(DocumentId::at(document))
    }

    fn contains_at(&self, document: usize) -> bool {
        self.contains(DocumentId::at(document))
    }
}
