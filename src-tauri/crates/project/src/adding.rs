//! Putting rows into a project, whether it is new or under way.

use std::borrow::Cow;
use std::path::PathBuf;

use rusqlite::{Connection, Statement};
use tagalong_ids::{ClassId, DocumentId, EventId, QuestionId, RowId};

use crate::file::to_json;
use crate::log::{insert_decision, insert_event};
use crate::questions::insert_text;
use crate::{Author, Decision, Error, Project, Reason, Scope};

/// Foreign keys have no indexes, so checking them would read every text for each row removed.
pub(crate) const UNCHECKED: &str = "PRAGMA foreign_keys = OFF";

pub struct Source {
    pub path: PathBuf,
    pub rows: usize,
    pub skipped: usize,
}

pub struct NewRow<'a> {
    pub cells: &'a [Cow<'a, str>],
    /// A letter for each cell, or empty if all are text.
    pub kinds: &'a str,
    /// Its RIS record, if it was read from one.
    pub record: Option<&'a str>,
    pub document: Option<DocumentId>,
    /// Its document in each of the other questions.
    pub elsewhere: &'a [(QuestionId, Option<DocumentId>)],
    pub answer: Option<Vec<ClassId>>,
    pub label: Option<Vec<ClassId>>,
}

/// Takes the rows of one import.
pub struct Rows<'a> {
    connection: &'a Connection,
    insert_row: Statement<'a>,
    question: QuestionId,
    import: EventId,
    failure: &'a dyn Fn(rusqlite::Error) -> Error,
}

impl Project {
    /// `columns` are those that the project does not have yet, and `fill` adds the rows. They follow
    /// those of the import `after`, in place of any that were undone. A failure changes nothing.
    pub fn add_rows<E: From<Error>>(
        &self,
        author: Author<'_>,
        after: EventId,
        columns: &[String],
        sources: &[Source],
        fill: impl FnOnce(&mut Rows<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let failure = |error| self.failure(error);
        self.transact(UNCHECKED, |transaction| {
            self.require_last(transaction, author)?;
            remove_imports_after(transaction, after).map_err(failure)?;
            fill(&mut Rows::begin(transaction, author, columns, sources, &failure)?)
        })
    }
}

/// Their events stay in the log, but all that names their rows goes, since other rows take the ids.
pub(crate) fn remove_imports_after(
    connection: &Connection,
    event: EventId,
) -> rusqlite::Result<()> {
    let kept = "(SELECT sum(rows) FROM sources WHERE event <= ?)";
    for (table, row) in [
        ("decisions", "row"),
        ("deliveries", "row"),
        ("notes", "row"),
        ("stars", "row"),
        ("texts", "row"),
        ("duplicates", "row"),
        ("doubts", "row"),
        ("erasures", "row"),
        ("records", "row"),
        ("rows", "id"),
    ] {
        connection.execute(&format!("DELETE FROM {table} WHERE {row} > {kept}"), [event.0])?;
    }
    connection.execute("DELETE FROM columns WHERE event > ?", [event.0])?;
    let undone = "(SELECT id FROM sources WHERE event > ?)";
    connection.execute(&format!("DELETE FROM originals WHERE source IN {undone}"), [event.0])?;
    connection.execute("DELETE FROM sources WHERE event > ?", [event.0]).map(drop)
}

impl<'a> Rows<'a> {
    pub(crate) fn begin(
        connection: &'a Connection,
        author: Author<'_>,
        columns: &[String],
        sources: &[Source],
        failure: &'a dyn Fn(rusqlite::Error) -> Error,
    ) -> Result<Self, Error> {
        let begin = || {
            let import = insert_event(connection, author.coder, None, "import")?;
            for name in columns {
                connection
                    .execute("INSERT INTO columns (name, event) VALUES (?, ?)", (name, import.0))?;
            }
            for Source { path, rows, skipped } in sources {
                connection.execute(
                    "INSERT INTO sources (event, path, rows, skipped) VALUES (?, ?, ?, ?)",
                    (import.0, path.to_string_lossy(), *rows as i64, *skipped as i64),
                )?;
            }
            let insert_row =
                connection.prepare("INSERT INTO rows (cells, kinds) VALUES (?, nullif(?, ''))")?;
            Ok(Self { connection, insert_row, question: author.question, import, failure })
        };
        begin().map_err(failure)
    }

    pub fn add(&mut self, new: NewRow<'_>) -> Result<(), Error> {
        self.insert(new).map_err(self.failure)
    }

    pub(crate) fn execute(
        &self,
        execute: impl FnOnce(&Connection, EventId) -> rusqlite::Result<usize>,
    ) -> Result<(), Error> {
        execute(self.connection, self.import).map(drop).map_err(self.failure)
    }

    fn insert(&mut self, new: NewRow<'_>) -> rusqlite::Result<()> {
        let row = self.insert_row.insert((to_json(new.cells)?, new.kinds))?;
        if let Some(record) = new.record {
            self.connection
                .prepare_cached("INSERT INTO records VALUES (?, ?)")?
                .execute((row, record))?;
        }
        insert_text(self.connection, self.question, row, &(new.document, new.answer))?;
        for &(question, document) in new.elsewhere {
            insert_text(self.connection, question, row, &(document, None))?;
        }
        if new.label.is_none() {
            return Ok(());
        }
        let row = RowId::from_number(row as usize);
        let decision =
            Decision { row, classes: new.label, reason: Reason::Imported, scope: Scope::Document };
        insert_decision(self.connection, self.question, self.import, &decision)
    }
}
