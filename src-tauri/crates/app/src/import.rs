//! From a table and the roles of its columns to a new project.

use std::collections::HashMap;
use std::path::Path;

use serde::Deserialize;
use tagalong_corpus::{Row, Separator, Table, fold};
use tagalong_learn::Label;
use tagalong_project::{Aids, ClassId, Columns, Draft, NewProject, NewRow, Source};
use ts_rs::TS;

use crate::classes::{self, Codebook};
use crate::document::{Numbering, Size, text_of};
use crate::goal::Goal;
use crate::progress::{ROWS_BETWEEN_REPORTS, step};
use crate::{Error, Find, Home, Method, Stage, Watcher};

const COMMONEST: usize = 10;
const SHORT_BYTES: usize = 40;

/// Column names. With no text column named, it is guessed.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Roles {
    pub text: Vec<String>,
    /// Labels that some rows already have.
    pub labels: Option<String>,
    /// Right answers, which are only ever scored against.
    pub truth: Option<String>,
    /// Texts that mean there is none, such as `n/a`. Their rows are kept but never labelled.
    #[serde(default)]
    pub no_answer: Vec<String>,
    /// Whether a document may have any number of classes, which a cell then lists.
    #[serde(default)]
    pub several: bool,
}

/// What a new project is to do.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// If empty, they are those in the columns of labels and right answers.
    pub classes: &'a [String],
    pub find: Option<&'a Find>,
    pub method: &'a Method,
    pub seed: u64,
}

pub struct Import<'a> {
    pub(crate) table: &'a Table,
    pub(crate) text: Vec<usize>,
    pub(crate) labels: Option<usize>,
    pub(crate) truth: Option<usize>,
    pub(crate) no_answer: Vec<String>,
    pub(crate) several: bool,
}

impl<'a> Import<'a> {
    pub fn new(table: &'a Table, roles: &Roles, watcher: &dyn Watcher) -> Result<Self, Error> {
        let find =
            |name: &Option<String>| name.as_deref().map(|name| table.column(name)).transpose();
        let mut import = Self {
            table,
            text: Vec::new(),
            labels: find(&roles.labels)?,
            truth: find(&roles.truth)?,
            no_answer: roles.no_answer.iter().map(|text| fold(text)).collect(),
            several: roles.several,
        };
        let taken = import.class_columns();
        for name in &roles.text {
            let column = table.column(name)?;
            if taken.contains(&column) {
                return Err(Error::TextIsLabel(table.columns()[column].clone()));
            }
            if !import.text.contains(&column) {
                import.text.push(column);
            }
        }
        if import.text.is_empty() {
            import.text = table.guess_text(&taken);
            if import.text.is_empty() {
                return Err(Error::NoTextColumn(table.columns().join(", ")));
            }
            watcher.notice(&format!("Taking the text from {}.", import.text_columns()));
        }
        reading_notes(table).iter().for_each(|note| watcher.notice(note));
        Ok(import)
    }

    /// Empty if every text column is blank or no answer.
    pub(crate) fn text_in(&self, row: &Row<'_>) -> String {
        let is_answer = |&column: &usize| {
            let cell = row[column].trim();
            !cell.is_empty() && (self.no_answer.is_empty() || !self.no_answer.contains(&fold(cell)))
        };
        if self.text.iter().any(is_answer) { text_of(row, &self.text) } else { String::new() }
    }

    /// The short texts that come most often, with how often: candidates for no answer.
    pub(crate) fn commonest(&self) -> Vec<(String, usize)> {
        let mut counts: HashMap<String, (String, usize)> = HashMap::new();
        for row in self.table.rows() {
            let cells = self.text.iter().map(|&column| row[column].trim());
            for cell in cells.filter(|cell| (1..=SHORT_BYTES).contains(&cell.len())) {
                counts.entry(fold(cell)).or_insert_with(|| (cell.into(), 0)).1 += 1;
            }
        }
        let mut repeated = Vec::from_iter(counts.into_values().filter(|&(_, times)| times > 1));
        repeated.sort_unstable_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
        repeated.truncate(COMMONEST);
        repeated
    }

    fn class_columns(&self) -> Vec<usize> {
        self.labels.into_iter().chain(self.truth).collect()
    }

    fn text_columns(&self) -> String {
        let names = self.text.iter().map(|&column| format!("“{}”", self.table.columns()[column]));
        names.collect::<Vec<_>>().join(" and ")
    }

    pub(crate) fn no_text(&self) -> Error {
        Error::NoText(self.text_columns())
    }

    /// The classes in the columns of labels and right answers.
    pub(crate) fn classes_found(&self) -> Result<Vec<String>, Error> {
        classes::found_in(self.table, &self.class_columns(), self.several)
    }

    /// The label in a row's cell, if there is such a column and the cell is not blank.
    pub(crate) fn label_in(
        &self,
        cells: &Row<'_>,
        row: usize,
        column: Option<usize>,
        book: &Codebook,
    ) -> Result<Option<Label>, Error> {
        let read = |column: usize| {
            book.read(&cells[column]).map_err(|error| match error {
                Error::NoSuchClass { name, known } => {
                    let column = self.table.columns()[column].clone();
                    Error::StrayClass { row: row + 1, column, name, known }
                }
                other => other,
            })
        };
        column.filter(|&column| !cells[column].trim().is_empty()).map(read).transpose()
    }

    pub(crate) fn sources(&self) -> Vec<Source> {
        let source = |part: &tagalong_corpus::Part| Source {
            path: std::path::absolute(&part.path).unwrap_or_else(|_| part.path.clone()),
            rows: part.rows(),
            skipped: part.layout.skipped,
        };
        self.table.parts().iter().map(source).collect()
    }

    /// About `count` texts from all through the table.
    pub(crate) fn sample(&self, count: usize) -> Vec<String> {
        let rows = self.table.rows().step_by(self.table.row_count().div_ceil(count).max(1));
        rows.map(|row| self.text_in(&row)).collect()
    }

    /// The distinct texts, and the number of rows that have none.
    pub(crate) fn measure(&self) -> Result<(Size, usize), Error> {
        let (mut numbering, mut size, mut empty) = (Numbering::default(), Size::default(), 0);
        for row in self.table.rows() {
            let text = self.text_in(&row);
            empty += usize::from(numbering.number(&text).is_none());
            if numbering.count() > size.documents {
                size = Size { documents: numbering.count(), bytes: size.bytes + text.len() };
            }
        }
        if size.documents == 0 { Err(self.no_text()) } else { Ok((size, empty)) }
    }

    pub fn create(
        &self,
        path: &Path,
        Setup { classes, find, method, seed }: Setup<'_>,
        home: &Home,
        watcher: &dyn Watcher,
    ) -> Result<(), Error> {
        let classes = match classes {
            [] => Codebook::from_names(&self.classes_found()?, self.several).inspect(|found| {
                watcher.notice(&format!("The classes are: {}.", found.listed()));
            })?,
            named => Codebook::from_names(named, self.several)?,
        };
        let goal = Goal::new(find, &classes)?;
        method.check(&classes, &goal)?;
        let Goal { find, keywords, target } = goal;
        let (find, several) = (find.map(ClassId::nth), self.several);
        let mut draft = Draft::begin(
            path,
            &NewProject {
                coder: &home.coder(),
                seed,
                method,
                goal: &tagalong_project::Goal { find, keywords, target, several },
                aids: &Aids::default(),
                errand: None,
                classes: classes.classes(),
                columns: &Columns { names: self.table.columns().to_vec(), text: self.text.clone() },
                sources: &self.sources(),
            },
        )?;

        let mut numbering = Numbering::default();
        for (row, (cells, kinds)) in self.table.typed_rows().enumerate() {
            if row.is_multiple_of(ROWS_BETWEEN_REPORTS) {
                step(watcher, Stage::Importing, row, self.table.row_count())?;
            }
            let class = |column| {
                let label = self.label_in(&cells, row, column, &classes)?;
                Ok::<_, Error>(label.map(|label| classes.ids(label)))
            };
            let document = numbering.number(&self.text_in(&cells));
            draft.add(NewRow {
                cells: &cells,
                kinds: &String::from_iter(kinds.iter().map(|kind| kind.letter())),
                document,
                answer: class(self.truth)?,
                label: class(self.labels)?,
            })?;
        }
        if numbering.count() == 0 {
            return Err(self.no_text());
        }
        Ok(draft.finish()?)
    }
}

/// What the reader decided for itself, so that the person can tell if it was wrong.
pub(crate) fn reading_notes(table: &Table) -> Vec<String> {
    let mut notes = Vec::new();
    for part in table.parts() {
        let name = part.path.file_name().unwrap_or_default().to_string_lossy();
        let layout = &part.layout;
        if let (Some(sheet), [_, _, ..]) = (&layout.sheet, &layout.sheets[..]) {
            notes.push(format!(
                "Read “{sheet}” from {name}, which has: {}.",
                layout.sheets.join(", ")
            ));
        }
        if layout.separator == Some(Separator::Paragraph) {
            notes.push(format!("Each paragraph of {name} is one document."));
        }
        notes.extend(layout.left_out.iter().map(|why| format!("Left out: {why}")));
        if layout.header_row == Some(0) && layout.format != tagalong_corpus::FileKind::PlainText {
            notes.push(format!(
                "{name} has no row of column names, so its first row is a document."
            ));
        }
        match layout.skipped {
            0 => {}
            1 => notes.push(format!("Skipped 1 blank, title or extra header row in {name}.")),
            n => notes.push(format!("Skipped {n} blank, title or extra header rows in {name}.")),
        }
    }
    notes
}
