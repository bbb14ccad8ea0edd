//! The classes that a project began with, and the edits to them that its log holds.

use serde::{Deserialize, Serialize};

use crate::{Error, Project};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassId(pub(crate) u32);

impl ClassId {
    /// The id that a new project gives the class at this place in its list.
    pub fn nth(place: usize) -> Self {
        Self(place as u32 + 1)
    }
}

/// Saved as JSON in an edit, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    /// What is pressed or typed to choose it.
    pub key: String,
    /// A place in the window's palette.
    pub colour: u8,
    pub definition: String,
}

impl Class {
    /// One of `count` in a new project. Up to ten get a digit each, and more get their numbers.
    pub fn nth(place: usize, count: usize, name: &str) -> Self {
        Self {
            id: ClassId::nth(place),
            name: name.into(),
            key: if count == 10 && place == 9 { 0 } else { place + 1 }.to_string(),
            colour: place as u8,
            definition: String::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClassEdit {
    Add(Class),
    Change(Class),
    Merge { from: ClassId, into: ClassId },
    Delete(ClassId),
}

impl Project {
    pub fn first_classes(&self) -> Result<Vec<Class>, Error> {
        let sql = "SELECT id, name, key, colour, definition, count(*) OVER () FROM classes
                   WHERE event = 1 ORDER BY id";
        self.select(sql, (), |row| {
            let (id, name): (u32, String) = (row.get(0)?, row.get(1)?);
            let count = row.get::<_, u32>(5)? as usize;
            let usual = Class::nth(id.saturating_sub(1) as usize, count, &name);
            Ok(Class {
                key: row.get::<_, Option<_>>(2)?.unwrap_or(usual.key),
                colour: row.get::<_, Option<_>>(3)?.unwrap_or(usual.colour),
                definition: row.get(4)?,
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
