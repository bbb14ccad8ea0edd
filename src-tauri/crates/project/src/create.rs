//! Making a project. It is built beside its destination and takes its name only when whole.

use std::path::Path;

use rusqlite::Connection;
use tagalong_disk::{name_anew, temporary_beside};
use tagalong_ids::QuestionId;

use crate::error::has_room_for_journal;
use crate::migration::{APPLICATION_ID, steps_from};
use crate::settings::put_project_setting;
use crate::{Assignment, Author, Error, NewQuestion, Rows, Source};

/// A dataset with one question.
pub struct NewProject<'a> {
    /// The UUID of whoever is making it.
    pub coder: &'a str,
    pub seed: u64,
    pub assignment: Option<&'a Assignment>,
    pub columns: &'a [String],
    pub sources: &'a [Source],
    pub question: NewQuestion<'a>,
}

impl NewProject<'_> {
    /// `fill` adds the rows. A failure leaves nothing behind.
    pub fn create<E: From<Error>>(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut Rows<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let path = &std::path::absolute(path).map_err(|error| Error::create(path, error))?;
        if path.exists() {
            return Err(Error::ProjectExists { path: path.into() }.into());
        } else if !has_room_for_journal(path) {
            return Err(Error::ProjectNameTooLong { path: path.into() }.into());
        }
        let failure = |error: rusqlite::Error| Error::create(path, error);
        let file = temporary_beside(path).map_err(|error| Error::create(path, error))?;
        // Declared after the file, since Windows cannot remove a file that is open.
        let connection = Connection::open(file.path()).map_err(failure)?;
        self.lay_out(&connection).map_err(failure)?;
        let author = Author {
            coder: self.coder,
            question: QuestionId::FIRST,
            seen: Default::default(),
            model: None,
        };
        fill(&mut Rows::begin(&connection, author, self.columns, self.sources, &failure)?)?;
        connection.execute_batch("COMMIT").map_err(failure)?;
        connection.close().map_err(|(_, error)| failure(error))?;
        Ok(name_anew(file, path).map_err(|error| Error::create(path, error))?)
    }

    fn lay_out(&self, connection: &Connection) -> rusqlite::Result<()> {
        // A file that fails is thrown away, so it needs no journal.
        connection.execute_batch(&format!(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;
             PRAGMA application_id = {APPLICATION_ID}; BEGIN; {}",
            steps_from(0)
        ))?;
        put_project_setting(connection, "id", &uuid::Uuid::new_v4().to_string())?;
        put_project_setting(connection, "seed", &self.seed)?;
        put_project_setting(connection, "assignment", &self.assignment)?;
        self.question.insert(connection, QuestionId::FIRST, self.coder)
    }
}
