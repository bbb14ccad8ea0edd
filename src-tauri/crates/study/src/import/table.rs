//! A table, and the roles of its columns.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tagalong_corpus::{
    Citation, Cleaning, FileKind, Part, Row, SPEAKER, Separator, Table, fold, list_in, position,
};
use tagalong_ids::RowId;
use tagalong_learn::Label;
use tagalong_messages::{Message, message};
use ts_rs::TS;

use super::Merging;
use crate::codebook::classes_in;
use crate::quality::is_thin;
use crate::task::Cardinality;
use crate::text::{CorpusSize, Document, Numbering, TextRule, value_of};
use crate::{Codebook, Error, Task, Watcher};

const COMMONEST: usize = 10;
const SHORT_BYTES: usize = 40;

/// Column names. With no text column named, it is guessed.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Roles {
    pub text: Vec<String>,
    /// Other columns that the machine learns from, such as the question asked or the speaker.
    #[serde(default)]
    pub also: Vec<String>,
    /// Labels that some rows already have.
    pub labels: Option<String>,
    /// Right answers, which are only ever scored against.
    pub truth: Option<String>,
    /// Texts that mean there is none, such as `n/a`. Their rows are kept but never labelled.
    #[serde(default)]
    pub no_answer: Vec<String>,
    /// Speakers whose rows are kept, and shown beside the others, but never labelled.
    #[serde(default)]
    pub left_out: Vec<String>,
    #[serde(default)]
    pub cleaning: Cleaning,
    #[serde(default)]
    pub merging: Merging,
}

/// Those that hold for later files too. Saved as JSON, so its fields are part of the file format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct KeptRoles {
    pub truth: Option<String>,
    pub no_answer: Vec<String>,
    pub left_out: Vec<String>,
}

impl KeptRoles {
    pub(super) fn or(self, earlier: Self) -> Self {
        let both = |earlier: Vec<String>, later| {
            let mut all = [earlier, later].concat();
            all.sort_by_cached_key(|text| fold(text));
            all.dedup_by_key(|text| fold(text));
            all
        };
        Self {
            truth: self.truth.or(earlier.truth),
            no_answer: both(earlier.no_answer, self.no_answer),
            left_out: both(earlier.left_out, self.left_out),
        }
    }
}

/// The rows that count as having no text. Both lists are folded.
#[derive(Clone)]
pub(super) struct Omitted {
    no_answer: Vec<String>,
    speakers: Vec<String>,
    speaker_column: Option<usize>,
}

impl Omitted {
    pub fn new(roles: &KeptRoles, columns: &[String]) -> Self {
        let [no_answer, speakers] = [&roles.no_answer, &roles.left_out]
            .map(|all| all.iter().map(|own| fold(own)).collect());
        Self { no_answer, speakers, speaker_column: position(columns, SPEAKER) }
    }

    /// Whether its speaker counts, and any of its text columns is neither blank nor no answer.
    pub fn has_text(&self, row: &Row<'_>, TextRule { columns, .. }: &TextRule) -> bool {
        let is_among = |all: &[String], cell: &str| !all.is_empty() && all.contains(&fold(cell));
        let mut cells = columns.iter().map(|&column| row[column].trim());
        self.speaker_column.is_none_or(|column| !is_among(&self.speakers, &row[column]))
            && cells.any(|cell| !cell.is_empty() && !is_among(&self.no_answer, cell))
    }
}

#[derive(Clone)]
pub struct Import<'a> {
    pub table: &'a Table,
    pub text: TextRule,
    /// `None` for one that a project has, and this table lacks.
    pub(crate) also: Vec<Option<usize>>,
    pub(super) labels: Option<usize>,
    pub truth: Option<usize>,
    pub(super) merging: Merging,
    pub(super) kept: KeptRoles,
    omitted: Omitted,
}

impl<'a> Import<'a> {
    pub fn new(table: &'a Table, roles: &Roles, watcher: &dyn Watcher) -> Result<Self, Error> {
        let find =
            |name: &Option<String>| name.as_deref().map(|name| table.column(name)).transpose();
        if roles.merging == Merging::References && !Citation::can_be_read_from(table.columns()) {
            return Err(Error::NothingToMatchBy);
        }
        let truth = find(&roles.truth)?;
        let kept = KeptRoles {
            truth: truth.map(|column| table.columns()[column].clone()),
            no_answer: roles.no_answer.clone(),
            left_out: roles.left_out.clone(),
        };
        let mut import = Self {
            table,
            text: TextRule { columns: Vec::new(), cleaning: roles.cleaning },
            also: Vec::new(),
            labels: find(&roles.labels)?,
            truth,
            merging: roles.merging,
            omitted: Omitted::new(&kept, table.columns()),
            kept,
        };
        let taken = import.class_columns();
        for name in &roles.text {
            let column = table.column(name)?;
            if taken.contains(&column) {
                return Err(Error::TextIsLabel { column: table.columns()[column].clone() });
            }
            if !import.text.columns.contains(&column) {
                import.text.columns.push(column);
            }
        }
        for name in &roles.also {
            let column = table.column(name)?;
            if taken.contains(&column) || import.text.columns.contains(&column) {
                return Err(Error::AlsoIsTaken { column: table.columns()[column].clone() });
            }
            if !import.also.contains(&Some(column)) {
                import.also.push(Some(column));
            }
        }
        if import.text.columns.is_empty() {
            let also = import.also.iter().flatten().copied();
            import.text.columns = table.guess_text(&Vec::from_iter(taken.into_iter().chain(also)));
            if import.text.columns.is_empty() {
                return Err(Error::NoTextColumn { columns: table.columns().into() });
            }
            watcher.notice(message!("import-text-from", columns = quoted(import.text_columns())));
        }
        reading_notes(table).into_iter().for_each(|note| watcher.notice(note));
        Ok(import)
    }

    /// Another table, whose columns of the same names have the same roles.
    pub fn alike<'b>(&self, table: &'b Table, watcher: &dyn Watcher) -> Result<Import<'b>, Error> {
        let name = |column: usize| self.table.columns()[column].clone();
        let (text, KeptRoles { no_answer, left_out, .. }) =
            (self.text_columns(), self.kept.clone());
        let also = self.also.iter().flatten().copied().map(name).collect();
        let roles = Roles {
            text,
            also,
            labels: self.labels.map(name),
            truth: self.truth.map(name),
            no_answer,
            left_out,
            cleaning: self.text.cleaning,
            merging: self.merging,
        };
        Import::new(table, &roles, watcher)
    }

    /// Refuses to leave out a speaker who never speaks, since that name was mistyped.
    pub fn require_speakers(&self) -> Result<(), Error> {
        let speaks = |name: &&String| {
            let column = self.omitted.speaker_column;
            column.is_some_and(|at| self.table.rows().any(|row| fold(&row[at]) == fold(name)))
        };
        let silent = self.kept.left_out.iter().find(|name| !speaks(name));
        silent.map_or(Ok(()), |name| Err(Error::NoSuchSpeaker { name: name.clone() }))
    }

    /// Empty if every text column is blank or no answer, or its speaker is left out.
    pub fn text_in(&self, row: &Row<'_>) -> String {
        if self.omitted.has_text(row, &self.text) { self.text.text(row) } else { String::new() }
    }

    pub fn document_in(&self, row: &Row<'_>) -> Document {
        let also = self.also.iter().map(|&column| value_of(&row[column?])).collect();
        Document { text: self.text_in(row), also }
    }

    /// The short texts that come most often, with how often: candidates for no answer.
    pub fn commonest(&self) -> Vec<(String, usize)> {
        let mut counts: HashMap<String, (String, usize)> = HashMap::new();
        for row in self.table.rows() {
            let cells = self.text.columns.iter().map(|&column| row[column].trim());
            for cell in cells.filter(|cell| (1..=SHORT_BYTES).contains(&cell.len())) {
                counts.entry(fold(cell)).or_insert_with(|| (cell.into(), 0)).1 += 1;
            }
        }
        let mut repeated = Vec::from_iter(counts.into_values().filter(|&(_, times)| times > 1));
        repeated.sort_unstable_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
        repeated.truncate(COMMONEST);
        repeated
    }

    pub(super) fn class_columns(&self) -> Vec<usize> {
        self.labels.into_iter().chain(self.truth).collect()
    }

    fn text_columns(&self) -> Vec<String> {
        self.text.columns.iter().map(|&column| self.table.columns()[column].clone()).collect()
    }

    pub fn no_text(&self) -> Error {
        Error::NoTextInColumns { columns: quoted(self.text_columns()) }
    }

    /// The classes in the columns of labels and right answers.
    pub fn classes_found(&self, task: &Task<String>) -> Result<Vec<String>, Error> {
        let found = classes_in(self.table, &self.class_columns(), task.cardinality())?;
        Ok(found.into_iter().map(|(name, _)| name).collect())
    }

    /// Those that have too few examples among the labels, or with none, among the right answers.
    pub fn thin_classes(&self, task: &Task<String>) -> Result<Vec<String>, Error> {
        let found =
            classes_in(self.table, self.labels.or(self.truth).as_slice(), task.cardinality())?;
        Ok(found.into_iter().filter(|&(_, rows)| is_thin(rows)).map(|(name, _)| name).collect())
    }

    /// The label in a row's cell, if there is such a column and the cell is not blank.
    pub(super) fn label_in(
        &self,
        row: RowId,
        cells: &Row<'_>,
        column: Option<usize>,
        book: &Codebook,
    ) -> Result<Option<Label>, Error> {
        let Some(index) = column else { return Ok(None) };
        let column = || self.table.columns()[index].clone();
        let (cell, is_single) = (&cells[index], book.task().cardinality() == Cardinality::One);
        let label = match list_in(cell).filter(|_| book.find(cell).is_none()) {
            None if cell.trim().is_empty() => return Ok(None),
            None => book.read(cell),
            Some(names) if names.is_empty() => return Ok(None),
            Some(names) if is_single && names.len() > 1 => {
                Err(Error::SeveralInCell { row, column: column() })
            }
            Some(names) => names.iter().map(|name| book.named(name)).collect(),
        };
        label.map(Some).map_err(|error| match error {
            Error::NoSuchClass { name, known } => {
                Error::StrayClass { row, column: column(), name, known }
            }
            other => other,
        })
    }

    /// About `count` texts from all through the table.
    pub fn sample(&self, count: usize) -> Vec<String> {
        let rows = self.table.rows().step_by(self.table.row_count().div_ceil(count).max(1));
        rows.map(|row| self.text_in(&row)).collect()
    }

    /// The distinct texts, and the number of rows that have none.
    pub fn measure(&self) -> Result<(CorpusSize, usize), Error> {
        let (mut numbering, mut bytes, mut empty) = (Numbering::default(), 0, 0);
        for document in self.table.rows().map(|row| self.document_in(&row)) {
            match numbering.number(&document) {
                Some((_, is_new)) => bytes += if is_new { document.text.len() } else { 0 },
                None => empty += 1,
            }
        }
        match numbering.count() {
            0 => Err(self.no_text()),
            _ if self.merging == Merging::References => {
                let extra = self.table.duplicates().merged.len() + empty;
                Ok((
                    CorpusSize {
                        documents: self.table.row_count().saturating_sub(extra).max(1),
                        bytes,
                    },
                    empty,
                ))
            }
            documents => Ok((CorpusSize { documents, bytes }, empty)),
        }
    }
}

pub(super) fn quoted(names: Vec<String>) -> Message {
    Message::all(names.iter().map(|name| message!("quoted", name)))
}

/// What the reader decided for itself, so that the person can tell if it was wrong.
pub fn reading_notes(table: &Table) -> Vec<Message> {
    let mut notes = Vec::new();
    for Part { path, layout, .. } in table.parts() {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if let (Some(sheet), sheets @ [_, _, ..]) = (&layout.sheet, &layout.sheets[..]) {
            notes.push(message!("import-read-sheet", sheet, file, sheets));
        }
        if layout.separator == Some(Separator::Paragraph) {
            notes.push(message!("import-paragraphs", file));
        }
        notes.extend(layout.left_out.iter().map(|why| message!("import-left-out", why)));
        if layout.header_row == Some(0) && layout.format != FileKind::PlainText {
            notes.push(message!("import-no-header", file));
        }
        // Blank lines are how plain text is laid out.
        if layout.skipped > 0 && layout.format != FileKind::PlainText {
            notes.push(message!("import-skipped", rows = layout.skipped, file));
        }
    }
    notes
}
