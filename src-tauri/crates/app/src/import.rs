//! From a table and the roles of its columns to a new project.

use std::path::Path;

use serde::Deserialize;
use tagalong_corpus::Table;
use tagalong_project::{ClassId, Columns, Draft, NewProject, NewRow, Source};
use ts_rs::TS;

use crate::classes::{self, ClassNames};
use crate::document::{Numbering, Size, text_of};
use crate::goal::Goal;
use crate::progress::step;
use crate::{Error, Find, Home, Method, Stage, Watcher};

const ROWS_BETWEEN_REPORTS: usize = 5000;
const SAMPLED: usize = 400;

/// Column names. With no text column named, it is guessed.
#[derive(Debug, Clone, Default, Deserialize, TS)]
pub struct Roles {
    pub text: Vec<String>,
    /// Labels that some rows already have.
    pub labels: Option<String>,
    /// Right answers, which are only ever scored against.
    pub truth: Option<String>,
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
    labels: Option<usize>,
    pub(crate) truth: Option<usize>,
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
        classes::found_in(self.table, &self.class_columns())
    }

    /// Texts from all through the table, for judging its language.
    pub(crate) fn sample(&self) -> Vec<String> {
        let rows = self.table.rows().step_by(self.table.row_count().div_ceil(SAMPLED).max(1));
        rows.map(|row| text_of(&row, &self.text)).collect()
    }

    /// The distinct texts, and the number of rows that have none.
    pub(crate) fn measure(&self) -> Result<(Size, usize), Error> {
        let (mut numbering, mut size, mut empty) = (Numbering::default(), Size::default(), 0);
        for row in self.table.rows() {
            let text = text_of(&row, &self.text);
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
            [] => ClassNames::new(&self.classes_found()?).inspect(|found| {
                watcher.notice(&format!("The classes are: {}.", found.listed()));
            })?,
            named => ClassNames::new(named)?,
        };
        let Goal { find, keywords, target } = Goal::new(find, &classes)?;
        let source = |part: &tagalong_corpus::Part| Source {
            path: std::path::absolute(&part.path).unwrap_or_else(|_| part.path.clone()),
            rows: part.rows(),
            skipped: part.skipped(),
        };
        let mut draft = Draft::begin(
            path,
            &NewProject {
                coder: &home.coder(),
                seed,
                method,
                goal: &tagalong_project::Goal { find: find.map(ClassId::nth), keywords, target },
                classes: classes.names(),
                columns: &Columns { names: self.table.columns().to_vec(), text: self.text.clone() },
                sources: &self.table.parts().iter().map(source).collect::<Vec<_>>(),
            },
        )?;

        let mut numbering = Numbering::default();
        for (row, cells) in self.table.rows().enumerate() {
            if row.is_multiple_of(ROWS_BETWEEN_REPORTS) {
                step(watcher, Stage::Importing, row, self.table.row_count())?;
            }
            let class = |column: Option<usize>| {
                let filled = column.filter(|&column| !cells[column].trim().is_empty());
                let find = |column: usize| {
                    classes.find(&cells[column]).ok_or_else(|| Error::StrayClass {
                        row: row + 1,
                        column: self.table.columns()[column].clone(),
                        name: cells[column].trim().into(),
                        known: classes.listed(),
                    })
                };
                filled.map(find).transpose()
            };
            let document = numbering.number(&text_of(&cells, &self.text));
            draft.add(&NewRow {
                cells: &cells,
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
        if !part.has_header() {
            notes.push(format!(
                "{name} has no row of column names, so its first row is a document."
            ));
        }
        match part.skipped() {
            0 => {}
            1 => notes.push(format!("Skipped 1 blank, title or extra header row in {name}.")),
            n => notes.push(format!("Skipped {n} blank, title or extra header rows in {name}.")),
        }
    }
    notes
}
