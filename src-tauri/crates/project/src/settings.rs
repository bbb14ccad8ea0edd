//! A project's settings. Each is saved as JSON, so their fields are part of the file format.

use rusqlite::{Connection, OptionalExtension};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::file::{json, to_json};
use crate::{ClassId, Error, Project};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// The class to find, in a project that is a search.
    pub find: Option<ClassId>,
    pub keywords: String,
    pub target: f64,
    /// Whether a document may have any number of classes.
    #[serde(default)]
    pub several: bool,
}

/// What is shown with each document.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    /// Columns, counted from 0.
    pub context: Vec<usize>,
    pub highlight: Vec<String>,
}

/// Marks a project that was made for a colleague to label and send back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errand {
    pub colleague: String,
    /// A sample to be labelled whole, with no help from the machine.
    pub blind: bool,
}

impl Project {
    pub fn seed(&self) -> Result<u64, Error> {
        self.required("seed")
    }

    /// The model and strategy, in a form that belongs to the caller.
    pub fn method<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.required("method")
    }

    pub fn set_method(&mut self, method: &impl Serialize) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, "method", method))
    }

    pub fn goal(&self) -> Result<Goal, Error> {
        self.required("goal")
    }

    pub fn set_goal(&mut self, goal: &Goal) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, "goal", goal))
    }

    pub fn aids(&self) -> Result<Aids, Error> {
        Ok(self.setting("aids")?.unwrap_or_default())
    }

    pub fn set_aids(&mut self, aids: &Aids) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, "aids", aids))
    }

    /// The last comparison of methods, in a form that belongs to the caller.
    pub fn comparison<T: DeserializeOwned>(&self) -> Result<Option<T>, Error> {
        self.setting("comparison")
    }

    pub fn set_comparison(&mut self, comparison: &impl Serialize) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, "comparison", comparison))
    }

    /// Which trained network is in use, in a form that belongs to the caller.
    pub fn tuning<T: DeserializeOwned>(&self) -> Result<Option<T>, Error> {
        self.setting("tuning")
    }

    pub fn set_tuning(&mut self, tuning: &impl Serialize) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, "tuning", tuning))
    }

    pub fn errand(&self) -> Result<Option<Errand>, Error> {
        Ok(self.setting("errand")?.flatten())
    }

    fn required<T: DeserializeOwned>(&self, key: &str) -> Result<T, Error> {
        self.setting(key)?.ok_or_else(|| self.damaged(&format!("it has no {key}")))
    }

    fn setting<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Error> {
        let sql = "SELECT value FROM settings WHERE key = ?";
        self.read(|connection| connection.query_row(sql, [key], |row| json(row, 0)).optional())
    }
}

pub(crate) fn put_setting(
    connection: &Connection,
    key: &str,
    value: &impl Serialize,
) -> rusqlite::Result<()> {
    connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, to_json(value)?))?;
    Ok(())
}
