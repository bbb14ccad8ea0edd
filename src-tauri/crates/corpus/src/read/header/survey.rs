//! The header rows that survey tools put below the first. They are told by their shape, since their
//! words depend on the survey's language, and only on evidence that no respondent's row gives.

use std::borrow::Cow;
use std::collections::HashSet;

use super::{Record, holds_figures, is_figure};
use crate::fold;

/// Qualtrics's names for columns that hold a date or a code in every response.
const STAMPS: [&str; 4] = ["startdate", "enddate", "recordeddate", "responseid"];

/// How many rows restate the header. Qualtrics and others follow the columns' codes with a row of
/// questions, and Qualtrics in CSV with a row of import ids.
pub(super) fn restatements(header: &Record<'_>, below: &[Record<'_>]) -> usize {
    let has_questions = || below.split_first().is_some_and(|(row, rest)| asks(header, row, rest));
    let ids = below.iter().take(2).position(has_import_ids);
    ids.map_or_else(|| usize::from(has_questions()), |last| last + 1)
}

pub(super) fn has_import_ids(record: &Record<'_>) -> bool {
    ["{\"ImportId\"", "{'ImportId'"].iter().any(|start| record.cells[0].starts_with(start))
}

/// Whether a row has no figure in it, and different words wherever a response has figures.
fn asks(header: &Record<'_>, row: &Record<'_>, rest: &[Record<'_>]) -> bool {
    let plain = |text: &str| fold(text).replace(' ', "");
    let is_stamp = |&column: &usize| STAMPS.contains(&&*plain(header.cell(column)));
    let columns = || 0..header.cells.len();
    let stamps = Vec::from_iter(columns().filter(is_stamp));
    let figures = Vec::from_iter(columns().filter(|&column| holds_figures(rest, column)));
    let differ = |columns: &[usize]| {
        let is_words = |cell: &&str| cell.contains(char::is_alphabetic) && !cell.starts_with("R_");
        let words: HashSet<_> = columns.iter().map(|&c| row.cell(c)).filter(is_words).collect();
        words.len()
    };
    let is_respelled = |&column: &usize| plain(row.cell(column)) == plain(header.cell(column));
    // A respondent may decline every number, but the tool itself gives the id or the time.
    let is_automatic = |&column: &usize| column == 0 || rest[0].cell(column).contains(':');
    !row.cells.iter().any(|cell| is_figure(cell))
        && figures.iter().all(|&c| !row.cell(c).is_empty() || header.cell(c).is_empty())
        && (stamps.iter().any(is_respelled)
            || differ(&stamps) >= 2
            || (differ(&figures) >= 3 && figures.iter().any(is_automatic)))
}

/// SurveyMonkey's second row is blank under the respondent's ids and dates, and under each question
/// has its kind of answer or its parts.
pub(super) fn has_answer_kinds(second: &Record<'_>, rest: &[Record<'_>]) -> bool {
    let is_kind = |cell: &Cow<'_, str>| KINDS.contains(&cell.trim());
    let is_detail = |column: usize| {
        second.cell(column).is_empty() && rest.iter().all(|row| is_figure(row.cell(column)))
    };
    // “Response” alone may be a respondent's own word.
    let is_named = second.cells.iter().any(|cell| cell.trim() == KINDS[1])
        || (second.cells.iter().any(is_kind)
            && (second.cell(1).is_empty() || second.cells[1..].iter().all(is_kind)));
    (second.cell(0).is_empty() && is_named) || (!rest.is_empty() && (0..3).all(is_detail))
}

const KINDS: [&str; 2] = ["Response", "Open-Ended Response"];

/// A question with several parts is written above only the first of them.
pub(super) fn with_parts(questions: &[String], parts: &Record<'_>) -> Vec<String> {
    let mut question = "";
    let name = |(column, written): (usize, &'_ String)| {
        let part = parts.cell(column);
        if !written.trim().is_empty() {
            question = &questions[column];
        }
        match part {
            _ if part.is_empty() || KINDS.contains(&part) => written.clone(),
            part => format!("{question}: {part}"),
        }
    };
    questions.iter().enumerate().map(name).collect()
}
