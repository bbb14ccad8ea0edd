//! What a project keeps of the files that its rows came from.

use std::path::PathBuf;

use tagalong_corpus::{Original, Part, Variable};
use tagalong_project::{Rows, Source};

use super::Import;
use crate::Error;

impl Import<'_> {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.table.parts().iter().map(|part| part.path.clone()).collect()
    }

    pub(super) fn sources(&self) -> Vec<Source> {
        let source = |part: &Part| Source {
            path: std::path::absolute(&part.path).unwrap_or_else(|_| part.path.clone()),
            rows: part.rows(),
            skipped: part.layout.skipped,
        };
        self.table.parts().iter().map(source).collect()
    }

    /// `places` has the dataset's column for each of the table's, and `is_added` says whether the
    /// table's row of an index goes in.
    pub(super) fn keep_originals(
        &self,
        rows: &Rows<'_>,
        places: &[usize],
        is_added: impl Fn(usize) -> bool,
    ) -> Result<(), Error> {
        for (variable, &column) in self.table.variables().iter().zip(places) {
            if *variable != Variable::default() {
                rows.describe(column, variable)?;
            }
        }
        let mut first = 0;
        for (source, part) in self.table.parts().iter().enumerate() {
            if let Some(Original { mut placement, bytes }) = part.original() {
                let mut added = (first..).map(&is_added);
                placement.rows.retain(|_| added.next() == Some(true));
                placement.move_columns(places);
                rows.keep_original(source, &placement, &bytes)?;
            }
            first += part.rows();
        }
        Ok(())
    }
}
