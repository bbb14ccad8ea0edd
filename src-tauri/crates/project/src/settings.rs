//! The settings of a project and of each of its questions. They are saved as JSON, so the fields
//! of their values are part of the file format.

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tagalong_ids::{QuestionId, RowId};

use crate::file::{json, to_json};
use crate::{Damage, Error, Project};

/// What a question keeps, each in a form that belongs to the caller.
#[derive(Debug, Clone, Copy)]
pub enum Setting {
    /// The columns that make up the text.
    Text,
    /// The other columns that the machine learns from.
    Also,
    /// What the roles of the first file's columns mean for later files.
    Roles,
    Task,
    Target,
    Method,
    /// What is shown with each document.
    Aids,
    /// The last comparison of methods.
    Comparison,
    /// Which fine-tuned network is in use.
    Tuning,
    /// Labelled texts from another project.
    Borrowed,
    /// How closely the shares are to be known, if that is the target.
    Margin,
    /// Those that are handed in.
    Tables,
    /// Whether the text is cleaned before it is read.
    Cleaning,
    /// Marks the second stage of a review.
    FullText,
    /// Whether a search is reading a random sample.
    Sampling,
    /// The first question keeps these two for the whole dataset: what is done to each file that comes
    /// in, and what is masked in whatever goes out.
    Intake,
    Masking,
}

impl Setting {
    fn key(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Also => "also",
            Self::Roles => "roles",
            Self::Task => "task",
            Self::Target => "target",
            Self::Method => "method",
            Self::Aids => "aids",
            Self::Comparison => "comparison",
            Self::Tuning => "tuning",
            Self::Borrowed => "borrowed",
            Self::Margin => "margin",
            Self::Tables => "tables",
            Self::Cleaning => "cleaning",
            Self::FullText => "fullText",
            Self::Sampling => "sampling",
            Self::Intake => "intake",
            Self::Masking => "masking",
        }
    }
}

/// Marks a project that was made for a colleague to label and send back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    pub colleague: String,
    /// A sample to be labelled whole, with no help from the machine.
    pub blind: bool,
    /// The id of the project that made it, if that was known.
    #[serde(default)]
    pub from: Option<String>,
    /// That project's question, unless it was the first.
    #[serde(default)]
    pub question: Option<QuestionId>,
    /// The seed and the side of each half that the colleague's part lies in. The last is their own.
    #[serde(default)]
    pub halves: Vec<(u64, bool)>,
    /// That project's row for each of this one's, if the texts were masked and so match no longer.
    #[serde(default)]
    pub rows: Option<Vec<RowId>>,
}

impl Project {
    pub fn seed(&self) -> Result<u64, Error> {
        self.own_setting("seed")?.ok_or_else(|| self.damaged(Damage::LacksSetting { key: "seed" }))
    }

    pub fn assignment(&self) -> Result<Option<Assignment>, Error> {
        Ok(self.own_setting("assignment")?.flatten())
    }

    fn own_setting<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Error> {
        Ok(self
            .select("SELECT value FROM settings WHERE key = ?", [key], |row| json(row, 0))?
            .pop())
    }

    pub fn setting<T: DeserializeOwned>(
        &self,
        question: QuestionId,
        setting: Setting,
    ) -> Result<Option<T>, Error> {
        let sql = "SELECT value FROM question_settings WHERE question = ? AND key = ?";
        Ok(self.select(sql, (question.0, setting.key()), |row| json(row, 0))?.pop())
    }

    pub fn required<T: DeserializeOwned>(
        &self,
        question: QuestionId,
        setting: Setting,
    ) -> Result<T, Error> {
        let lacking = || self.damaged(Damage::LacksSetting { key: setting.key() });
        self.setting(question, setting)?.ok_or_else(lacking)
    }

    pub fn set(
        &self,
        question: QuestionId,
        setting: Setting,
        value: &impl Serialize,
    ) -> Result<(), Error> {
        self.write(|transaction| put_setting(transaction, question, setting, value))
    }
}

pub(crate) fn put_setting(
    connection: &Connection,
    question: QuestionId,
    setting: Setting,
    value: &impl Serialize,
) -> rusqlite::Result<()> {
    let sql = "INSERT OR REPLACE INTO question_settings VALUES (?, ?, ?)";
    connection.execute(sql, (question.0, setting.key(), to_json(value)?)).map(drop)
}

pub(crate) fn put_project_setting(
    connection: &Connection,
    key: &str,
    value: &impl Serialize,
) -> rusqlite::Result<()> {
    connection.execute("INSERT INTO settings VALUES (?, ?)", (key, to_json(value)?)).map(drop)
}
