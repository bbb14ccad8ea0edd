//! Finding the rows of another file in the project, by their texts.

use std::collections::HashMap;

use tagalong_ids::{DocumentId, RowId};
use tagalong_learn::Occurrence;

use crate::text::Numbering;
use crate::{Error, Study, Watcher};

pub(crate) struct Matcher {
    texts: Numbering,
    /// Each document's rows that have not been matched, the first last.
    left: HashMap<DocumentId, Vec<RowId>>,
    first: Vec<RowId>,
}

impl Matcher {
    pub fn of(study: &Study, watcher: &dyn Watcher) -> Result<Self, Error> {
        let (pool, mut left) = (study.question().pool(), HashMap::<_, Vec<_>>::new());
        let copied = pool.occurrences().filter(|at| pool.copies(at.document) > 1);
        copied.for_each(|at| left.entry(at.document).or_default().push(at.row));
        left.values_mut().for_each(|rows| rows.reverse());
        let first = pool.document_ids().map(|document| pool.first_row(document)).collect();
        Ok(Self { texts: Numbering::of(&study.texts(watcher)?), left, first })
    }

    /// To be called for each of the file's rows in turn. Its second row with a text is the
    /// project's second with that text, and so on; any beyond the project's last are its first.
    pub fn next(&mut self, text: &str) -> Option<Occurrence> {
        let document = self.texts.find(text)?;
        let row = self.left.get_mut(&document).and_then(Vec::pop).unwrap_or(self.first[document]);
        Some(Occurrence { row, document })
    }
}
