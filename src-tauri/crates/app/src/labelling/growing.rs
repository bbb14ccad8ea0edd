//! More documents, or more labels, for a project under way.

use std::borrow::Cow;
use std::collections::HashSet;

use tagalong_corpus::{Kind, fold};
use tagalong_project::{Change, Decision, NewRow, Reason};

use super::Labelling;
use crate::document::Numbering;
use crate::indexed::{IndexedLedger, IndexedPool};
use crate::progress::{ROWS_BETWEEN_REPORTS, step};
use crate::report::count;
use crate::{Error, Import, Stage, Watcher};

impl Labelling {
    /// Appends a file's rows. The project has to be opened afresh, since its pool has changed.
    pub(crate) fn add_rows(
        mut self,
        import: &Import<'_>,
        watcher: &dyn Watcher,
    ) -> Result<(), Error> {
        let (places, new_columns) = self.line_up(import)?;
        let (mut numbering, book) = (Numbering::of(&self.all_texts()?), self.book().clone());
        let (table, width) = (import.table, self.columns.names.len() + new_columns.len());
        let mut addition =
            self.project.begin_adding(&self.coder, &new_columns, &import.sources())?;
        let mut has_text = false;
        for (row, (own, own_kinds)) in table.typed_rows().enumerate() {
            if row.is_multiple_of(ROWS_BETWEEN_REPORTS) {
                step(watcher, Stage::Importing, row, table.row_count())?;
            }
            let (mut cells, mut kinds) = (vec![Cow::Borrowed(""); width], Vec::new());
            own.iter().zip(&places).for_each(|(cell, &place)| cells[place] = cell.clone());
            kinds.resize(if own_kinds.is_empty() { 0 } else { width }, Kind::Text.letter());
            own_kinds.iter().zip(&places).for_each(|(kind, &place)| kinds[place] = kind.letter());
            let is_blank = import.text_in(&own).is_empty();
            let text = crate::document::text_of(&cells, &self.columns.text);
            has_text |= !is_blank;
            addition.add(NewRow {
                cells: &cells,
                kinds: &String::from_iter(kinds),
                document: if is_blank { None } else { numbering.number(&text) },
                answer: None,
                label: import
                    .label_in(&own, row, import.labels, &book)?
                    .map(|label| book.ids(label)),
            })?;
        }
        if has_text { Ok(addition.finish()?) } else { Err(import.no_text()) }
    }

    /// Where each of a file's columns goes, and the names of those that are new. Its text goes to
    /// the project's text columns, whatever it is called; the rest go by name.
    fn line_up(&self, import: &Import<'_>) -> Result<(Vec<usize>, Vec<String>), Error> {
        let (ours, theirs) = (&self.columns, import.table.columns());
        let namesake = |name: &String, among: &[usize]| {
            among.iter().copied().find(|&column| fold(&ours.names[column]) == fold(name))
        };
        let by_name: Option<HashSet<usize>> =
            import.text.iter().map(|&column| namesake(&theirs[column], &ours.text)).collect();
        let by_name = by_name.is_some_and(|found| found.len() == import.text.len());
        if !by_name && import.text.len() != ours.text.len() {
            return Err(Error::OtherTextColumns(self.text_columns().join("” and “")));
        }
        let mut free = Vec::from_iter((0..ours.names.len()).filter(|c| !ours.text.contains(c)));
        let mut new: Vec<String> = Vec::new();
        let place = |(column, name): (usize, &String)| {
            let known = match import.text.iter().position(|&text| text == column) {
                Some(_) if by_name => namesake(name, &ours.text),
                Some(order) => Some(ours.text[order]),
                None => namesake(name, &free),
            };
            free.retain(|&other| Some(other) != known);
            known.unwrap_or_else(|| {
                let is_free = |name: &String| !ours.names.contains(name) && !new.contains(name);
                let numbered = (2..).map(|number: u32| format!("{name}_{number}"));
                new.extend(std::iter::once(name.clone()).chain(numbered).find(is_free));
                ours.names.len() + new.len() - 1
            })
        };
        Ok((theirs.iter().enumerate().map(place).collect(), new))
    }

    /// Gives a file's labels to the documents with the same texts, unless they have one, and says
    /// what came of it. `known` numbers the project's texts.
    pub(crate) fn add_labels(
        &mut self,
        import: &Import<'_>,
        known: &Numbering,
    ) -> Result<String, Error> {
        let (book, ledger) = (self.book(), self.history.ledger());
        let (mut decisions, mut taken) = (Vec::new(), HashSet::new());
        let (mut strangers, mut differing) = (0, 0);
        for (row, cells) in import.table.rows().enumerate() {
            let Some(label) = import.label_in(&cells, row, import.labels, book)? else { continue };
            let Some(document) = known.find(&import.text_in(&cells)) else {
                strangers += 1;
                continue;
            };
            match ledger.label_at(document) {
                Some(own) => differing += usize::from(own != label),
                None if taken.insert(document) => decisions.push(Decision {
                    row: self.pool().first_row_at(document),
                    classes: Some(book.ids(label)),
                    reason: Reason::Imported,
                }),
                None => {}
            }
        }
        let mut said = format!("Took {}.", count(decisions.len(), "label"));
        if differing > 0 {
            said += &format!(
                " Kept yours for {} that the file labels otherwise.",
                count(differing, "row")
            );
        }
        if strangers > 0 {
            said += &format!(
                " Passed over {} whose text is not in the project.",
                count(strangers, "row")
            );
        }
        if !decisions.is_empty() {
            self.append(&Change::Decide(decisions), None)?;
        }
        Ok(said)
    }
}
