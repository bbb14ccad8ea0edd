//! More rows for a project under way.

use std::borrow::Cow;
use std::collections::HashSet;

use tagalong_corpus::{Kind, Origin, Row, Table, TypedRow, fold};
use tagalong_ids::RowId;
use tagalong_messages::{Message, message};
use tagalong_project::{NewRow, Setting};

use super::repeats::Repeats;
use super::table::{Import, KeptRoles, Roles, has_answer, quoted};
use crate::text::Numbering;
use crate::{Error, Queue, Stage, Study, Watcher};

/// The roles that a table's columns and texts have in the project, as far as it has them.
pub fn own_roles(study: &Study, table: &Table) -> Roles {
    let own = |name: &String| Some(table.columns()[table.column(name).ok()?].clone());
    let KeptRoles { truth, no_answer } = study.kept(Setting::Roles).unwrap_or_default();
    let text: Option<_> = study.text_columns().iter().map(own).collect();
    Roles {
        text: text.unwrap_or_default(),
        also: study.also_columns().iter().filter_map(own).collect(),
        labels: None,
        truth: truth.as_ref().and_then(own),
        no_answer,
    }
}

/// Appends a file's rows as one step, and says how many.
pub fn add_rows(
    study: &mut Study,
    import: &Import<'_>,
    watcher: &dyn Watcher,
) -> Result<Message, Error> {
    let (table, question, book) = (import.table, study.question(), study.question().book());
    let (targets, new_columns) = line_up(study, import)?;
    let width = study.dataset().columns().len() + new_columns.len();
    let lined_up = |own: &Row<'_>| {
        let mut cells = vec![Cow::Borrowed(""); width];
        own.iter()
            .zip(&targets)
            .for_each(|(cell, &column)| cells[column] = cell.to_string().into());
        cells
    };
    let repeats = Repeats::find(study, table.rows().map(|row| lined_up(&row)), watcher)?;
    let (mut numbering, mut sources) =
        (Numbering::of(&study.documents(watcher)?), import.sources());
    repeats.leave_out_of(&mut sources);

    let mut others = Vec::new();
    for one in study.other_questions() {
        let other = study.sibling(one.id)?;
        let KeptRoles { no_answer, .. } = other.kept(Setting::Roles).unwrap_or_default();
        let no_answer = Vec::from_iter(no_answer.iter().map(|text| fold(text)));
        others.push((Numbering::of(&other.documents(watcher)?), no_answer, other));
    }

    let last = question.history().imports().last;
    study.project().add_rows(study.author(), last, &new_columns, &sources, |rows| {
        let mut has_text = false;
        import.keep_originals(rows, &targets, |index| !repeats.has(index))?;
        for typed in table.typed_rows().filter(|typed| !repeats.has(typed.origin.row)) {
            let TypedRow { cells: own, kinds: own_kinds, origin: Origin { row: index, record } } =
                typed;
            watcher.at_row(Stage::Importing, index, table.row_count())?;
            let cells = lined_up(&own);
            let mut kinds = vec![Kind::Text.letter(); if own_kinds.is_empty() { 0 } else { width }];
            own_kinds.iter().zip(&targets).for_each(|(kind, &c)| kinds[c] = kind.letter());
            let is_blank = import.text_in(&own).is_empty();
            let document = (!is_blank).then(|| question.document_of(&cells));
            has_text |= !is_blank;
            let label = |column| import.label_in(RowId::at(index), &own, column, book);
            let elsewhere =
                &Vec::from_iter(others.iter_mut().map(|(numbering, no_answer, other)| {
                    let question = other.question();
                    let document = has_answer(&cells, &question.text_columns, no_answer)
                        .then(|| question.document_of(&cells));
                    (question.id, document.and_then(|one| Some(numbering.number(&one)?.0)))
                }));
            rows.add(NewRow {
                elsewhere,
                cells: &cells,
                kinds: &String::from_iter(kinds),
                record,
                document: document.and_then(|one| Some(numbering.number(&one)?.0)),
                answer: label(import.truth)?.map(|label| book.ids(label)),
                label: label(import.labels)?.map(|label| book.ids(label)),
            })?;
        }
        if has_text { Ok(()) } else { Err(import.no_text()) }
    })?;
    study.logged(Queue::default())?;
    study.keep(
        Setting::Roles,
        &import.kept_roles().or(study.kept(Setting::Roles).unwrap_or_default()),
    )?;
    let (rows, repeats) = (table.row_count() - repeats.count(), repeats.count());
    let added = message!("rows-added", rows, repeats);
    Ok(match missing_columns(study, table) {
        Some(missing) => Message::paragraph([added, missing]),
        None => added,
    })
}

/// A warning, if a table lacks any of the other columns that the machine learns from.
pub(crate) fn missing_columns(study: &Study, table: &Table) -> Option<Message> {
    let mut missing = study.also_columns();
    missing.retain(|name| table.column(name).is_err());
    (!missing.is_empty()).then(|| message!("also-missing", columns = quoted(missing)))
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
