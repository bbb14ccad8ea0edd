//! The classes that a question began with, and the edits to them that the log holds.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, EventId, QuestionId};

use crate::{Error, Project};

/// Saved as JSON in an edit, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    /// What is pressed or typed to choose it.
    pub key: String,
    /// An index into the window's palette.
    pub colour: u8,
    pub definition: String,
    #[serde(default)]
    pub code: Option<u32>,
    /// Empty if it is under none.
    #[serde(default)]
    pub heading: String,
}

impl Class {
    /// One of `count` in a new project. Its key is its number, but the last of ten or of a
    /// thousand gets 0, and so needs no digit more than the others.
    pub fn nth(index: usize, count: usize, name: &str) -> Self {
        let is_last_of_round_number = [10, 1000].contains(&count) && index + 1 == count;
        Self {
            id: ClassId::nth(index),
            name: name.into(),
            key: if is_last_of_round_number { 0 } else { index + 1 }.to_string(),
            colour: index as u8,
            definition: String::new(),
            code: None,
            heading: String::new(),
        }
    }

    /// The number that it goes by in the person's tables.
    pub fn code(&self) -> u32 {
        self.code.unwrap_or(self.id.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClassEdit {
    Add(Class),
    Change(Class),
    Merge {
        from: ClassId,
        into: ClassId,
    },
    Delete(ClassId),
    /// Adds a class for a part of what another has held.
    Split {
        from: ClassId,
        new: Class,
    },
    /// Additions and changes that are one step.
    Table(Vec<ClassEdit>),
    /// Those of a search.
    Keywords(String),
}

impl Project {
    pub fn first_classes(&self, question: QuestionId) -> Result<Vec<Class>, Error> {
        // The event that names them is the only one of its kind that holds no edit.
        let sql =
            "SELECT classes.id, name, key, colour, definition, count(*) OVER (), code, heading
                   FROM classes JOIN events ON event = events.id
                   WHERE classes.question = ? AND detail IS NULL ORDER BY classes.id";
        self.select(sql, [question.0], |row| {
            let (id, name): (u32, String) = (row.get(0)?, row.get(1)?);
            let count = row.get::<_, u32>(5)? as usize;
            let usual = Class::nth(id.saturating_sub(1) as usize, count, &name);
            Ok(Class {
                key: row.get::<_, Option<_>>(2)?.unwrap_or(usual.key),
                colour: row.get::<_, Option<_>>(3)?.unwrap_or(usual.colour),
                definition: row.get(4)?,
                code: row.get(6)?,
                heading: row.get(7)?,
                ..usual
            })
        })
    }

    /// An id that no class has had, not even one whose adding was undone.
    pub fn next_class_id(&self) -> Result<ClassId, Error> {
        let sql = "SELECT max(id) + 1 FROM classes";
        self.read(|connection| connection.query_row(sql, (), |row| row.get(0).map(ClassId)))
    }
}

pub(crate) fn insert_class(
    connection: &Connection,
    question: QuestionId,
    event: EventId,
    Class { id, name, key, colour, definition, code, heading }: &Class,
) -> rusqlite::Result<()> {
    let values = (id.0, event.0, name, key, colour, definition, question.0, code, heading);
    connection.execute("INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
}
