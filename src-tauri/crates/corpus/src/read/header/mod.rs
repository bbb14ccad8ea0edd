//! Finds the row that names a table's columns, in a text file or a sheet alike.

mod survey;

use std::borrow::Cow;

use tagalong_messages::message;

use crate::{Error, Variable};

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
    /// Trimmed, and blank beyond the last.
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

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
    /// A survey's questions, one for each column, or none.
    pub variables: Vec<Variable>,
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
            return Ok(Self { row: 0, written: None, names, variables: Vec::new(), body: titles });
        }

        let written = Vec::from_iter(first.cells.iter().map(|cell| cell.to_string()));
        let (mut names, mut variables) = (written.clone(), Vec::new());
        let extra = match &rows[1..] {
            [second, rest @ ..] if names.len() > 1 && survey::has_answer_kinds(second, rest) => {
                names = survey::with_parts(&written, second);
                1
            }
            below => {
                let extra = survey::restatements(first, below);
                if let Some(asked) = below[..extra].first().filter(|r| !survey::has_import_ids(r)) {
                    // The oldest exports have no codes for their last columns.
                    names.extend((names.len()..asked.reach()).map(|c| asked.cell(c).into()));
                    variables.extend(
                        (0..names.len()).map(|c| Variable {
                            label: asked.cell(c).into(),
                            ..Variable::default()
                        }),
                    );
                }
                extra
            }
        };
        rows.get(1 + extra).ok_or_else(|| empty(message!("file-is-only-header")))?;
        Ok(Self {
            row: first.number,
            written: Some(written),
            names,
            variables,
            body: titles + 1 + extra,
        })
    }
}

/// The number of records above the header: sparse ones, followed by a full row of names.
pub(super) fn title_rows(records: &[Record<'_>]) -> usize {
    let mut reaches: Vec<usize> = records.iter().map(Record::reach).collect();
    reaches.sort_unstable();
    let Some(&width) = reaches.get(reaches.len() / 2) else { return 0 };
    let titles = |is_sparse: &dyn Fn(usize) -> bool| {
        let is_title = |record: &&Record<'_>| record.reach() < width && is_sparse(record.filled());
        let titles = records.iter().take(MAX_TITLE_ROWS).take_while(is_title).count();
        Some(titles).filter(|&titles| titles > 0 && records.len() > titles + 1)
    };
    let by_figures = titles(&|filled| filled <= 2.max(width / 2))
        .filter(|&titles| heads_figures(&records[titles], &records[titles + 1..]));
    let by_words = || {
        let titles = titles(&|filled| filled == 1 || filled < width - 1)?;
        let (header, body) = (&records[titles], &records[titles + 1..]);
        let is_short = |cell: &str| cell.chars().count() <= SHORT_NAME || cell.contains('?');
        let has_title = records[0].filled() == 1 && records[0].cells.concat().trim().contains(' ');
        let are_names = header.cells.iter().all(|cell| is_short(cell))
            || (has_title && is_unlike(header, body));
        (are_names && !header.cells.iter().any(|cell| is_number(cell))).then_some(titles)
    };
    by_figures.or_else(by_words).unwrap_or(0)
}

/// Whether a record that starts at the edge has words above a column of figures, as `id` is above ids.
fn heads_figures(header: &Record<'_>, body: &[Record<'_>]) -> bool {
    let heads = |column: usize| {
        header.cell(column).contains(char::is_alphabetic) && !is_figure(header.cell(column))
    };
    let figures = Vec::from_iter((0..header.cells.len()).filter(|&c| holds_figures(body, c)));
    let named = figures.iter().filter(|&&column| heads(column)).count();
    !header.cell(0).is_empty() && named > 0 && (heads(figures[0]) || 2 * named > figures.len())
}

/// Whether none of a record's cells comes again below it, and none is the rest of a sentence.
fn is_unlike(header: &Record<'_>, body: &[Record<'_>]) -> bool {
    header.cells.iter().enumerate().all(|(column, cell)| {
        !cell.starts_with(' ') && body.iter().all(|record| record.cell(column) != cell.trim())
    })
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

fn is_number(cell: &str) -> bool {
    let cell = cell.trim();
    cell.parse::<f64>().is_ok() && cell.contains(|c: char| c.is_ascii_digit())
}

/// A number, a date or a time, however it is written.
fn is_figure(cell: &str) -> bool {
    let cell = cell.trim().trim_end_matches(['A', 'P', 'M', 'Z']);
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || " .,:/+-T".contains(c))
        && !cell.starts_with('T')
}

/// Whether a column has figures in it, and nothing else.
fn holds_figures(records: &[Record<'_>], column: usize) -> bool {
    let mut cells =
        records.iter().map(|record| record.cell(column)).filter(|cell| !cell.is_empty());
    cells.next().is_some_and(is_figure) && cells.all(is_figure)
}
