//! The formats, and bringing a project from an older one to today's.

use rusqlite::{Connection, TransactionBehavior};

use crate::backup::Check;
use crate::error::is_read_only;
use crate::{Error, Project};

/// "TGLG".
pub(crate) const APPLICATION_ID: i32 = 0x5447_4C47;
/// The SQL that makes each format from the one before it.
const FORMATS: [&str; 3] =
    [include_str!("formats/1.sql"), include_str!("formats/2.sql"), include_str!("formats/3.sql")];
pub(crate) const FORMAT: usize = FORMATS.len();

/// The SQL that leads to today's format. An empty database has format 0.
pub(crate) fn steps_from(format: usize) -> String {
    let steps = FORMATS.iter().zip(1..).skip(format);
    Vec::from_iter(steps.map(|(sql, next)| format!("{sql}; PRAGMA user_version = {next}")))
        .join(";")
}

impl Project {
    /// A file that is read-only, or in a folder that is, stays as it is, and the project then reads
    /// from a private copy.
    pub(crate) fn migrate(&self) -> Result<(), Error> {
        let mut connection = self.connection();
        let is_locked = self.path().metadata().is_ok_and(|file| file.permissions().readonly());
        match (!is_locked).then(|| migrate(&mut connection, steps_from)) {
            Some(Ok(check)) => return self.require_whole(check),
            Some(Err(error)) if !is_read_only(&error) => return Err(self.failure(error)),
            _ => {}
        }
        // Without a name, SQLite keeps a database among the temporary files until it closes.
        let mut copy = Connection::open("").map_err(|error| self.failure(error))?;
        self.copy_into(&mut copy).map_err(|error| self.failure(error))?;
        let check = migrate(&mut copy, steps_from).and_then(|check| {
            copy.execute_batch("PRAGMA query_only = ON")?;
            Ok(check)
        });
        *connection = copy;
        self.known.lock().is_detached = true;
        self.require_whole(check.map_err(|error| self.failure(error))?)
    }
}

/// One transaction, which is committed only if SQLite finds the result whole. Another program may
/// have got there first, so the format is read within it.
fn migrate(
    connection: &mut Connection,
    steps: impl Fn(usize) -> String,
) -> rusqlite::Result<Check> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let format: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    transaction.execute_batch(&steps(format as usize))?;
    let check = Check::of(&transaction)?;
    if check.is_whole() { transaction.commit().map(|()| check) } else { Ok(check) }
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use tagalong_ids::{EventId, QuestionId};

    use super::*;

    fn old_project(folder: &tempfile::TempDir, format: usize) -> PathBuf {
        let (path, crate_folder) = (folder.path().join("p.tagalong"), env!("CARGO_MANIFEST_DIR"));
        let fixture = format!("{crate_folder}/../../../tests/fixtures/format-{format}.tagalong");
        std::fs::copy(fixture, &path).unwrap();
        path
    }

    #[test]
    fn a_migration_happens_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let path = old_project(&folder, 1);
        drop(Project::open(&path).unwrap());
        let (before, add) = (std::fs::read(&path).unwrap(), "ALTER TABLE classes ADD about TEXT");
        let migrate =
            |last| migrate(&mut Connection::open(&path).unwrap(), |_| format!("{add}; {last}"));

        assert!(migrate("DROP TABLE missing").is_err());
        assert!(std::fs::read(&path).unwrap() == before);
        migrate("PRAGMA user_version = 99").unwrap();
        assert!(matches!(Project::open(&path), Err(Error::ProjectIsNewer { .. })));
        let count = "SELECT count(*) FROM classes WHERE about IS NULL";
        assert_eq!(
            Connection::open(&path).unwrap().query_row(count, (), |row| row.get::<_, u32>(0)),
            Ok(4)
        );
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn what_was_spelled_out_in_a_models_description_becomes_data() {
        let folder = tempfile::tempdir().unwrap();
        let path = old_project(&folder, 2);
        let sql = "UPDATE events SET model = '/my models/a@b:mean ridge breaking-ties' WHERE kind = 'decide';
                   DELETE FROM curve;
                   INSERT INTO curve (tip, labels, share_labelled, model)
                   VALUES (3, 1, 0.1, 'a@b:mean ridge egal'), (4, 2, 0.2, 'a@b:mean tuned@200 ridge egal')";
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        let project = Project::open(&path).unwrap();
        project.write(|log| log.execute("UPDATE decisions SET reason = 'strategy'", ())).unwrap();
        assert_eq!(project.strategies(QuestionId::FIRST).unwrap(), ["breaking-ties"]);
        let curve = project.curve(QuestionId::FIRST).unwrap();
        assert_eq!(Vec::from_iter(curve.iter().map(|point| point.tuned_at)), [None, Some(200)]);
    }

    #[test]
    fn the_texts_that_meant_no_answer_are_found_from_the_rows_that_had_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = old_project(&folder, 2);
        let sql = "UPDATE rows SET document = NULL, cells = json_set(
                       cells, '$[' || (SELECT id - 1 FROM columns WHERE text_order = 0) || ']', iif(id = 1, '', ' n/a')
                   ) WHERE id < 4";
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        let roles = Project::open(&path).unwrap().setting(QuestionId::FIRST, crate::Setting::Roles);
        assert_eq!(roles.unwrap(), Some(serde_json::json!({ "noAnswer": ["n/a"] })));
    }

    #[test]
    fn a_second_question_with_labels_and_a_delivery_leaves_the_first_alone() {
        let folder = tempfile::tempdir().unwrap();
        let project = Project::open(&old_project(&folder, 2)).unwrap();
        let read = |question| {
            let events = project.events_after(question, EventId::default()).unwrap();
            (
                project.first_classes(question).unwrap(),
                project.texts(question, 999).unwrap(),
                events,
            )
        };
        let before = read(QuestionId::FIRST);
        let sql = "INSERT INTO questions VALUES (2, 'Tone', 0);
                   INSERT INTO events (id, at, coder, kind, question)
                   VALUES (900, 0, 1, 'classes', 2), (901, 0, 1, 'decide', 2);
                   INSERT INTO classes (id, event, name, question) VALUES (50, 900, 'warm', 2), (51, 900, 'cold', 2);
                   INSERT INTO texts VALUES (2, 1, 0, NULL), (2, 2, 0, '[50]');
                   INSERT INTO decisions VALUES (901, 2, 1, '[51]', 'chosen', 'row');
                   INSERT INTO deliveries VALUES (901, 1, '[50]', 'machine', 0.9)";
        project.write(|transaction| transaction.execute_batch(sql)).unwrap();
        assert_eq!(read(QuestionId::FIRST), before);
        let (classes, texts, events) = read(QuestionId(2));
        assert_eq!((classes[1].name.as_str(), texts.len()), ("cold", 2));
        assert_eq!(events.iter().flat_map(|event| event.change.decisions()).count(), 1);
    }
}
