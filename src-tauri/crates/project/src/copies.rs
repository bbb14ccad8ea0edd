//! Checked copies of a project: backups, and the copy on which a migration works.

use std::path::Path;

use rusqlite::Connection;
use tempfile::TempPath;

use crate::create::temporary_beside;
use crate::{Error, Project};

impl Project {
    /// The copy takes its name only once SQLite has found it whole.
    pub fn back_up(&self, to: &Path) -> Result<(), Error> {
        self.checked_copy(to, "")?.persist(to).map_err(|error| Error::create(to, error.error))
    }

    /// Runs the SQL of `steps` on a copy and swaps that in, so a failure leaves the file as it was.
    pub(crate) fn migrate(self, steps: &[&str], format: usize) -> Result<(), Error> {
        let path = self.path().to_owned();
        let sql = format!("BEGIN; {}; PRAGMA user_version = {format}; COMMIT", steps.join(";"));
        let copy = self.checked_copy(&path, &sql)?;
        drop(self);
        copy.persist(&path).map_err(|error| Error::create(&path, error.error))
    }

    fn checked_copy(&self, beside: &Path, sql: &str) -> Result<TempPath, Error> {
        let file = temporary_beside(beside)?;
        let made = self.read(|connection| {
            connection.execute("VACUUM INTO ?", [file.path().to_string_lossy()])?;
            let copy = Connection::open(file.path())?;
            copy.execute_batch(sql)?;
            copy.query_row("PRAGMA quick_check(1)", (), |row| row.get::<_, String>(0))
        });
        match made? {
            verdict if verdict == "ok" => {
                file.as_file().sync_all().map_err(|error| Error::create(beside, error))?;
                Ok(file.into_temp_path())
            }
            fault => Err(self.damaged(&fault)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_happens_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("p.tagalong");
        let fixture =
            concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/format-1.tagalong");
        std::fs::copy(fixture, &path).unwrap();
        drop(Project::open(&path).unwrap());
        let (before, add) = (std::fs::read(&path).unwrap(), "ALTER TABLE classes ADD about TEXT");
        let migrate = |steps: &[&str]| Project::open(&path).unwrap().migrate(steps, 99);

        assert!(migrate(&[add, "DROP TABLE missing"]).is_err());
        assert!(std::fs::read(&path).unwrap() == before);
        migrate(&[add]).unwrap();
        assert!(matches!(Project::open(&path), Err(Error::Newer(_))));
        let count = "SELECT count(*) FROM classes WHERE about IS NULL";
        assert_eq!(
            Connection::open(&path).unwrap().query_row(count, (), |row| row.get::<_, u32>(0)),
            Ok(4)
        );
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
