//! More rows for a project under way.

use std::borrow::Cow;
use std::collections::HashSet;

use tagalong_corpus::{Citation, Duplicates, Intake, Kind, Origin, Row, Table, TypedRow, fold};
use tagalong_ids::{QuestionId, RowId};
use tagalong_messages::{Message, message};
use tagalong_project::{NewRow, Setting};

use super::intake::{self, Merging};
use super::repeats::Repeats;
use super::table::{Import, KeptRoles, Omitted, Roles, quoted};
use crate::text::Numbering;
use crate::{Error, Queue, Stage, Study, Watcher};

/// The roles that a table's columns and texts have in the project, as far as it has them.
pub fn own_roles(study: &Study, table: &Table) -> Roles {
    let own = |name: &String| Some(table.columns()[table.column(name).ok()?].clone());
    let KeptRoles { truth, no_answer, left_out } = study.kept(Setting::Roles).unwrap_or_default();
    let text: Option<_> = study.text_columns().iter().map(own).collect();
    Roles {
        text: text.unwrap_or_default(),
        also: study.also_columns().iter().filter_map(own).collect(),
        labels: None,
        truth: truth.as_ref().and_then(own),
        no_answer,
        left_out,
        cleaning: study.question().text.cleaning,
        merging: Merging::None,
    }
}

/// Appends a file's rows as one step, and says how many.
pub fn add_rows(
    study: &mut Study,
    import: &Import<'_>,
    watcher: &dyn Watcher,
) -> Result<Message, Error> {
    let (table, question, book) = (import.table, study.question(), study.question().book());
    let unit = |intake: &Intake| intake.split.as_ref().map(|split| split.unit);
    if unit(table.intake()) != unit(&study.dataset().intake().intake) {
        return Err(Error::OtherSplit);
    }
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
    let (mut numbering, mut sources) = (Numbering::saved(study, watcher)?, import.sources());
    repeats.leave_out_of(&mut sources);

    let columns = &[study.dataset().columns(), &new_columns].concat();
    let added = table.rows().enumerate().filter(|(index, _)| !repeats.has(*index));
    let citations = added.map(|(_, row)| Citation::of(columns, &lined_up(&row)));
    let duplicates = duplicates_among(study, citations, watcher)?;
    let mut others = Vec::new();
    for one in study.other_questions() {
        let other = study.sibling(one.id)?;
        let omitted = Omitted::new(&other.kept(Setting::Roles).unwrap_or_default(), columns);
        others.push((Numbering::saved(&other, watcher)?, omitted, other));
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
                &Vec::from_iter(others.iter_mut().map(|(numbering, omitted, other)| {
                    let question = other.question();
                    let document = omitted
                        .has_text(&cells, &question.text)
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
        duplicates.iter().try_for_each(|found| rows.keep_matches(&intake::saved(found)))?;
        if has_text { Ok(()) } else { Err(import.no_text()) }
    })?;
    study.logged(Queue::default())?;
    study.keep(
        Setting::Roles,
        &import.kept.clone().or(study.kept(Setting::Roles).unwrap_or_default()),
    )?;
    let mut kept = study.dataset().intake().clone();
    kept.intake.drop.extend(Vec::from_iter(
        table.intake().drop.iter().filter(|name| !kept.intake.drop.contains(name)).cloned(),
    ));
    study.project().set(QuestionId::FIRST, Setting::Intake, &kept)?;
    let (rows, repeats) = (table.row_count() - repeats.count(), repeats.count());
    let merged = duplicates.map(|found| found.merged.len());
    let said = [
        Some(message!("rows-added", rows, repeats)),
        merged.map(|duplicates| message!("rows-merged", duplicates, new = rows - duplicates)),
        missing_columns(study, table),
    ];
    Ok(Message::paragraph(said.into_iter().flatten()))
}

/// Of the records that are being added, if the project merges references.
fn duplicates_among(
    study: &Study,
    added: impl Iterator<Item = Citation>,
    watcher: &dyn Watcher,
) -> Result<Option<Duplicates>, Error> {
    let (dataset, coverage) = (study.dataset(), study.question().coverage());
    if !coverage.merges_references() {
        return Ok(None);
    }
    let (mut earlier, mut settled) = (Vec::new(), Vec::new());
    dataset.each_row(|row, cells| {
        earlier.push(Citation::of(dataset.columns(), &cells.values));
        settled.push(coverage.duplicate_of(row).unwrap_or(row).index());
        watcher.go_on()
    })?;
    let mut found = Duplicates::find(earlier.into_iter().chain(added), &settled);
    // The person may have judged two earlier papers already.
    found.doubts.retain(|&[_, later]| later >= settled.len());
    Ok(Some(found))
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
    let (ours, our_text) = (study.dataset().columns(), &study.question().text.columns);
    let theirs = import.table.columns();
    let namesake = |name: &String, among: &[usize]| {
        among.iter().copied().find(|&column| fold(&ours[column]) == fold(name))
    };
    let by_name: Option<HashSet<usize>> =
        import.text.columns.iter().map(|&column| namesake(&theirs[column], our_text)).collect();
    let by_name = by_name.is_some_and(|found| found.len() == import.text.columns.len());
    if !by_name && import.text.columns.len() != our_text.len() {
        return Err(Error::OtherTextColumns { columns: quoted(study.text_columns()) });
    }
    let mut free = Vec::from_iter((0..ours.len()).filter(|column| !our_text.contains(column)));
    let mut new: Vec<String> = Vec::new();
    let target = |(column, name): (usize, &String)| {
        let known = match import.text.columns.iter().position(|&text| text == column) {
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
