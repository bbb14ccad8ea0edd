//! More rows, or more labels, for a project under way.

use std::borrow::Cow;
use std::collections::HashSet;

use tagalong_corpus::{Kind, Table, fold};
use tagalong_ids::{ClassId, DocumentId, RowId};
use tagalong_messages::{Message, message};
use tagalong_project::{Change, Decision, NewRow, Reason};

use super::table::{Import, quoted};
use crate::text::{Numbering, text_of};
use crate::{Edit, Error, Stage, Study, Watcher};

/// The names of the table's columns that are the project's text columns, if it has them all.
pub fn own_text_columns(study: &Study, table: &Table) -> Option<Vec<String>> {
    let own = |name: &String| Some(table.columns()[table.column(name).ok()?].clone());
    study.text_columns().iter().map(own).collect()
}

/// Appends a file's rows. The project then has to be opened afresh, since its pool has changed.
pub fn add_rows(study: Study, import: &Import<'_>, watcher: &dyn Watcher) -> Result<(), Error> {
    let (table, question, book) = (import.table, study.question(), study.question().book());
    let (targets, new_columns) = line_up(&study, import)?;
    let width = study.dataset().columns().len() + new_columns.len();
    let mut numbering = Numbering::of(&study.texts(watcher)?);

    study.project().add_rows(study.author(), &new_columns, &import.sources(), |rows| {
        let mut has_text = false;
        for (index, (own, own_kinds)) in table.typed_rows().enumerate() {
            watcher.at_row(Stage::Importing, index, table.row_count())?;
            let mut cells = vec![Cow::Borrowed(""); width];
            own.iter().zip(&targets).for_each(|(cell, &column)| cells[column] = cell.clone());
            let mut kinds = vec![Kind::Text.letter(); if own_kinds.is_empty() { 0 } else { width }];
            own_kinds.iter().zip(&targets).for_each(|(kind, &c)| kinds[c] = kind.letter());
            let is_blank = import.text_in(&own).is_empty();
            let text = (!is_blank).then(|| text_of(&cells, &question.text_columns));
            has_text |= !is_blank;
            let label = import.label_in(RowId::at(index), &own, import.labels, book)?;
            rows.add(NewRow {
                cells: &cells,
                kinds: &String::from_iter(kinds),
                document: text.and_then(|text| Some(numbering.number(&text)?.0)),
                answer: None,
                label: label.map(|label| book.ids(label)),
            })?;
        }
        if has_text { Ok(()) } else { Err(import.no_text()) }
    })
}

/// Where each of a file's columns goes, and the names of those that are new. Its text goes to the
/// project's text columns, whatever it is called; the rest go by name.
fn line_up(study: &Study, import: &Import<'_>) -> Result<(Vec<usize>, Vec<String>), Error> {
    let (ours, our_text) = (study.dataset().columns(), &study.question().text_columns);
    let theirs = import.table.columns();
    let namesake = |name: &String, among: &[usize]| {
        among.iter().copied().find(|&column| fold(&ours[column]) == fold(name))
    };
    let by_name: Option<HashSet<usize>> =
        import.text.iter().map(|&column| namesake(&theirs[column], our_text)).collect();
    let by_name = by_name.is_some_and(|found| found.len() == import.text.len());
    if !by_name && import.text.len() != our_text.len() {
        return Err(Error::OtherTextColumns { columns: quoted(study.text_columns()) });
    }
    let mut free = Vec::from_iter((0..ours.len()).filter(|column| !our_text.contains(column)));
    let mut new: Vec<String> = Vec::new();
    let target = |(column, name): (usize, &String)| {
        let known = match import.text.iter().position(|&text| text == column) {
            Some(_) if by_name => namesake(name, our_text),
            Some(order) => Some(our_text[order]),
            None => namesake(name, &free),
        };
        free.retain(|&other| Some(other) != known);
        known.unwrap_or_else(|| {
            let is_free = |name: &String| !ours.contains(name) && !new.contains(name);
            let numbered = (2..).map(|number: u32| format!("{name}_{number}"));
            new.extend(std::iter::once(name.clone()).chain(numbered).find(is_free));
            ours.len() + new.len() - 1
        })
    };
    Ok((theirs.iter().enumerate().map(target).collect(), new))
}

/// A file's labels, matched to the documents that have the same texts.
pub struct FileLabels {
    labels: Vec<(DocumentId, Vec<ClassId>)>,
    /// The rows whose text is not in the project.
    strangers: usize,
}

impl FileLabels {
    /// The slow part, which holds for any later state of the study.
    pub fn read(study: &Study, import: &Import<'_>, watcher: &dyn Watcher) -> Result<Self, Error> {
        let (book, known) = (study.question().book(), Numbering::of(&study.texts(watcher)?));
        let mut found = Self { labels: Vec::new(), strangers: 0 };
        for (index, cells) in import.table.rows().enumerate() {
            if let Some(label) = import.label_in(RowId::at(index), &cells, import.labels, book)? {
                match known.find(&import.text_in(&cells)) {
                    Some(document) => found.labels.push((document, book.ids(label))),
                    None => found.strangers += 1,
                }
            }
        }
        Ok(found)
    }

    /// The edit that gives them to the documents that have none, and what will have come of it.
    pub fn add_to(&self, study: &Study) -> Result<(Edit, Message), Error> {
        let question = study.question();
        let (mut decisions, mut taken, mut differing) = (Vec::new(), HashSet::new(), 0);
        for (document, classes) in &self.labels {
            let label = question.book().chosen(classes)?;
            match question.ledger().label(*document) {
                Some(own) => differing += usize::from(own != label),
                None if taken.insert(document) => decisions.push(Decision {
                    row: question.pool().first_row(*document),
                    classes: Some(classes.clone()),
                    reason: Reason::Imported,
                }),
                None => {}
            }
        }
        let said = [
            Some(message!("labels-took", labels = decisions.len())),
            (differing > 0).then(|| message!("labels-kept", rows = differing)),
            (self.strangers > 0).then(|| message!("labels-strangers", rows = self.strangers)),
        ];
        let edit = match decisions.is_empty() {
            true => Edit::new([], study.queue().clone()),
            false => Edit::new([Change::Decide(decisions)], study.queue().show(None)),
        };
        Ok((edit, Message::paragraph(said.into_iter().flatten())))
    }
}
