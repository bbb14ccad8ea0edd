//! Guesses which columns hold the text to be labelled.

use std::collections::HashSet;

use crate::{Row, fold, references};

const SAMPLE: usize = 2000;

/// The column with the most varied prose. A title goes with its abstract or body, but other
/// columns are never joined unasked: they may answer different questions.
pub(crate) fn text_columns<'a>(
    columns: &[String],
    rows: impl Iterator<Item = Row<'a>>,
    taken: &[usize],
) -> Vec<usize> {
    let names: Vec<String> = columns.iter().map(|name| fold(name)).collect();
    let mut distinct = vec![HashSet::new(); names.len()];
    for row in rows.take(SAMPLE) {
        for (seen, cell) in distinct.iter_mut().zip(row) {
            seen.insert(cell);
        }
    }
    let prose = |column: usize| distinct[column].iter().map(|cell| letters(cell)).sum::<usize>();
    let free = || (0..names.len()).filter(|column| !taken.contains(column));
    // In a list of references, the authors or their addresses may well be longer.
    let references = references::text_columns(columns);
    if let Some(text) = references.filter(|text| text.iter().all(|c| !taken.contains(c))) {
        return text;
    }
    // Documents and mail are read into these columns, and a list of recipients may be longer.
    let named = |name: &str| free().find(|&column| names[column] == name);
    let subject = named("from").and(named("subject"));
    if let Some(text) = named("file").and(named("folder")).and(named("text")) {
        return subject.into_iter().chain([text]).collect();
    }
    let best = free().rev().max_by_key(|&column| prose(column));
    let Some(best) = best.filter(|&column| prose(column) > 0) else { return Vec::new() };

    let is_body = ["abstract", "body", "description", "content", "text"].contains(&&*names[best]);
    let title = free().find(|&column| is_body && ["title", "headline"].contains(&&*names[column]));
    title.into_iter().chain([best]).collect()
}

/// The bytes of a cell's letters, so that a Chinese character counts for about three Latin ones.
/// Ids, links, e-mail addresses and nested records count for nothing.
fn letters(cell: &str) -> usize {
    let code = |c: char| c.is_ascii_digit() || "/@_".contains(c);
    let is_nested = cell.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
    if is_nested || (cell.is_ascii() && !cell.trim().contains(' ') && cell.contains(code)) {
        return 0;
    }
    cell.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum()
}
