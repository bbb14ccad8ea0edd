//! The questions that a project asks of its rows, and the rows that are starred in each.

use rusqlite::Connection;
use serde_json::Value;
use tagalong_ids::{ClassId, DocumentId, EventId, QuestionId, RowId};

use crate::classes::insert_class;
use crate::file::{row_id, to_json};
use crate::log::{insert_change, insert_event};
use crate::settings::put_setting;
use crate::{Author, Change, Class, Decision, Error, Project, Setting};

pub struct SavedQuestion {
    pub id: QuestionId,
    /// Empty for one that was never named.
    pub name: String,
    /// Its first event and its last.
    pub begun: EventId,
    pub touched: EventId,
}

#[derive(Clone, Copy)]
pub struct NewQuestion<'a> {
    pub classes: &'a [Class],
    pub settings: &'a [(Setting, Value)],
}

/// A row's document in a question, and its right answer.
pub type NewText = (Option<DocumentId>, Option<Vec<ClassId>>);

impl NewQuestion<'_> {
    pub(crate) fn insert(
        self,
        connection: &Connection,
        id: QuestionId,
        coder: &str,
    ) -> rusqlite::Result<()> {
        for (setting, value) in self.settings {
            put_setting(connection, id, *setting, value)?;
        }
        let named = insert_event(connection, coder, Some(id), "classes")?;
        self.classes.iter().try_for_each(|class| insert_class(connection, id, named, class))
    }
}

impl Project {
    /// Oldest first, and without those that were removed.
    pub fn questions(&self) -> Result<Vec<SavedQuestion>, Error> {
        let sql = "SELECT id, name,
                          ifnull((SELECT id FROM events WHERE question = questions.id ORDER BY id), 0),
                          ifnull((SELECT id FROM events WHERE question = questions.id ORDER BY id DESC), 0)
                   FROM questions WHERE NOT removed ORDER BY id";
        self.select(sql, (), |row| {
            let (id, name, begun, touched) = row.try_into()?;
            Ok(SavedQuestion {
                id: QuestionId(id),
                name,
                begun: EventId(begun),
                touched: EventId(touched),
            })
        })
    }

    /// Those that were removed too.
    pub fn every_question(&self) -> Result<Vec<QuestionId>, Error> {
        self.select("SELECT id FROM questions", (), |row| row.get(0).map(QuestionId))
    }

    /// `texts` has one for each row. Any `labels` are the new question's first step.
    pub fn add_question(
        &self,
        author: Author<'_>,
        name: &str,
        new: NewQuestion<'_>,
        texts: &[NewText],
        labels: Vec<Decision>,
    ) -> Result<QuestionId, Error> {
        self.transact("", |transaction| {
            self.require_last(transaction, author)?;
            let add = || {
                transaction.execute("INSERT INTO questions (name) VALUES (?)", [name])?;
                let question = QuestionId(transaction.last_insert_rowid() as u32);
                new.insert(transaction, question, author.coder)?;
                for (row, text) in (1..).zip(texts) {
                    insert_text(transaction, question, row, text)?;
                }
                if !labels.is_empty() {
                    let author = Author { question, model: None, ..author };
                    insert_change(transaction, author, &Change::Decide(labels))?;
                }
                Ok(question)
            };
            add().map_err(|error| self.failure(error))
        })
    }

    pub fn rename_question(&self, question: QuestionId, name: &str) -> Result<(), Error> {
        let sql = "UPDATE questions SET name = ? WHERE id = ?";
        self.write(|transaction| transaction.execute(sql, (name, question.0)).map(drop))
    }

    /// Its events stay in the log.
    pub fn remove_question(&self, question: QuestionId) -> Result<(), Error> {
        let sql = "UPDATE questions SET removed = 1 WHERE id = ?";
        self.write(|transaction| transaction.execute(sql, [question.0]).map(drop))
    }

    pub fn stars(&self, question: QuestionId) -> Result<Vec<RowId>, Error> {
        self.select("SELECT row FROM stars WHERE question = ?", [question.0], |row| row_id(row, 0))
    }

    pub fn set_star(&self, question: QuestionId, row: RowId, starred: bool) -> Result<(), Error> {
        let sql = match starred {
            true => "INSERT OR IGNORE INTO stars VALUES (?, ?)",
            false => "DELETE FROM stars WHERE question = ? AND row = ?",
        };
        self.write(|transaction| {
            transaction.execute(sql, (question.0, row.number() as i64)).map(drop)
        })
    }
}

pub(crate) fn insert_text(
    connection: &Connection,
    question: QuestionId,
    row: i64,
    (document, answer): &NewText,
) -> rusqlite::Result<()> {
    let sql = "INSERT INTO texts (question, row, document, answers) VALUES (?, ?, ?, ?)";
    let document = document.map(|document| document.index() as i64);
    let answers = answer.as_deref().map(to_json).transpose()?;
    connection.prepare_cached(sql)?.execute((question.0, row, document, answers)).map(drop)
}
