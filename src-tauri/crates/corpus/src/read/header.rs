//! Finds the row that names a table's columns, in a text file or a sheet alike.

use std::borrow::Cow;

use tagalong_messages::message;

use crate::{Error, fold};

/// The records that are looked at.
pub(super) const SAMPLE: usize = 200;
const MAX_TITLE_ROWS: usize = 20;
/// A column name is seldom longer, unless it is a survey's question.
const SHORT_NAME: usize = 40;

#[derive(Debug)]
pub(crate) struct Record<'a> {
    /// From 1, with blank records counted.
    pub number: usize,
    /// In a text file, the byte at which it starts.
    pub start: usize,
    pub cells: Vec<Cow<'a, str>>,
    /// A cell begins with a quotation mark that does not enclose it, and was kept as typed.
    pub stray_quote: bool,
}

impl Record<'_> {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    /// Nothing in it, or only the fence that comes with a table copied from a chat or a web page.
    pub fn is_blank(&self) -> bool {
        let fence = |cell: &str| ["```", "```csv", "```tsv"].contains(&cell.trim());
        self.filled() == 0 || (self.cells.len() == 1 && fence(&self.cells[0]))
    }

    /// The number of cells up to the last that has something in it.
    pub fn reach(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }
}

pub(super) struct Header {
    /// Its record's number, or 0 if there is none.
    pub row: usize,
    /// As it stands in the file. Joined files repeat it further down.
    pub written: Option<Vec<String>>,
    /// One for each column, though some may be blank or alike.
    pub names: Vec<String>,
    /// The place in the sample of the first document.
    pub body: usize,
}

impl Header {
    /// `sample` has the first records that are not blank, from the `chosen` one if there is one.
    /// In a file of `lines`, the first is a document unless the person says otherwise.
    pub fn find(
        file: &str,
        sample: &[Record<'_>],
        chosen: Option<usize>,
        lines: bool,
    ) -> Result<Self, Error> {
        let empty = |why| Error::no_documents(file, why);
        let titles = if chosen.is_some() { 0 } else { title_rows(sample) };
        let rows = &sample[titles..];
        let nothing = if chosen.unwrap_or(0) > 1 {
            message!("file-ends-before-row")
        } else {
            message!("file-is-empty")
        };
        let first = rows.first().ok_or_else(|| empty(nothing))?;
        if chosen.map_or_else(|| lines || lacks_header(rows), |row| row == 0) {
            let width = rows.iter().map(|record| record.cells.len()).max().unwrap_or(0);
            let names = vec![if width == 1 { "text" } else { "" }.into(); width];
            return Ok(Self { row: 0, written: None, names, body: titles });
        }

        let written = Vec::from_iter(first.cells.iter().map(|cell| cell.to_string()));
        let (names, extra) = match rows.get(1).filter(|second| has_answer_kinds(first, second)) {
            Some(second) => (with_parts(&written, second), 1),
            None => (written.clone(), restatements(first, &rows[1..])),
        };
        rows.get(1 + extra).ok_or_else(|| empty(message!("file-is-only-header")))?;
        Ok(Self { row: first.number, written: Some(written), names, body: titles + 1 + extra })
    }
}

/// The number of records above the header: sparse ones, followed by a full row of names.
pub(super) fn title_rows(records: &[Record<'_>]) -> usize {
    let mut reaches: Vec<usize> = records.iter().map(Record::reach).collect();
    reaches.sort_unstable();
    let Some(&width) = reaches.get(reaches.len() / 2) else { return 0 };
    let is_title = |record: &&Record<'_>| {
        record.reach() < width && (record.filled() == 1 || record.filled() < width - 1)
    };
    let titles = records.iter().take(MAX_TITLE_ROWS).take_while(is_title).count();
    let names = |record: &Record<'_>| {
        let is_name = |cell: &str| cell.chars().count() <= SHORT_NAME || cell.contains('?');
        record.cells.iter().all(|cell| is_name(cell) && !is_number(cell))
    };
    if records.len() > titles + 1 && names(&records[titles]) { titles } else { 0 }
}

/// Whether the first record is a document like the rest: it starts a column of numbers, or one
/// of its cells keeps coming back below, as a label does.
fn lacks_header(records: &[Record<'_>]) -> bool {
    let Some((first, rest)) = records.split_first().filter(|(_, rest)| !rest.is_empty()) else {
        return false;
    };
    let numbered = records.iter().all(|record| is_number(&record.cells[0]));
    let recurs = |(column, cell): (usize, &std::borrow::Cow<'_, str>)| {
        let same = |r: &&Record<'_>| r.cells.get(column) == Some(cell) && r.cells != first.cells;
        !cell.trim().is_empty() && rest.iter().filter(same).count() >= 2
    };
    // A tick-box question's column repeats its name too, but is otherwise blank.
    let never_blank =
        |column: usize| rest.iter().all(|r| r.cells.get(column).is_some_and(|c| !c.is_empty()));
    numbered || first.cells.iter().enumerate().any(|cell| recurs(cell) && never_blank(cell.0))
}

/// Qualtrics follows the column names with a row of questions, in which `StartDate` comes again
/// as `Start Date`, and in CSV with a row of import ids.
fn restatements(header: &Record<'_>, below: &[Record<'_>]) -> usize {
    let is_ids = |record: &Record<'_>| record.cells[0].starts_with("{\"ImportId\"");
    let respells = |(name, cell): (&Cow<'_, str>, &Cow<'_, str>)| {
        !name.is_empty()
            && cell.trim().contains(' ')
            && fold(cell).replace(' ', "") == name.to_lowercase()
    };
    let questions =
        below.first().is_some_and(|row| header.cells.iter().zip(&row.cells).any(respells));
    below.iter().take(2).position(is_ids).map_or(usize::from(questions), |last| last + 1)
}

/// SurveyMonkey's second row is blank under the respondent's details, and under each question
/// has its kind of answer or its parts.
fn has_answer_kinds(header: &Record<'_>, second: &Record<'_>) -> bool {
    let is_kind = |cell: &Cow<'_, str>| ["Response", "Open-Ended Response"].contains(&cell.trim());
    header.cells.len() > 1 && second.cells[0].trim().is_empty() && second.cells.iter().any(is_kind)
}

/// A question with several parts is written above only the first of them.
fn with_parts(questions: &[String], parts: &Record<'_>) -> Vec<String> {
    let mut question = "";
    let name = |(column, written): (usize, &'_ String)| {
        let part = parts.cells.get(column).map_or("", |part| part.trim());
        if !written.trim().is_empty() {
            question = &questions[column];
        }
        match part {
            "" | "Response" | "Open-Ended Response" => written.clone(),
            part => format!("{question}: {part}"),
        }
    };
    questions.iter().enumerate().map(name).collect()
}

fn is_number(cell: &str) -> bool {
    let cell = cell.trim();
    cell.parse::<f64>().is_ok() && cell.contains(|c: char| c.is_ascii_digit())
}
