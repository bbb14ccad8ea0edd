//! The append-only log: who decided what, when, why it was shown and under which model.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, Row};
use serde::Serialize;
use tagalong_ids::{EventId, QuestionId};

use crate::classes::insert_class;
use crate::file::{json, row_id, to_json};
use crate::{
    Change, CheckDesign, ClassEdit, Decision, Delivered, Delivery, Error, Event, Merge, Project,
    SavedRound, Scope,
};

/// The events after ?1 that are changes to the question ?2. An event of classes without an edit
/// only names the first classes.
pub(crate) const LATER: &str =
    "id > ?1 AND ifnull(question, ?2) = ?2 AND (kind != 'classes' OR detail IS NOT NULL)";

/// Who makes a change, and to which question.
#[derive(Clone, Copy)]
pub struct Author<'a> {
    /// A UUID.
    pub coder: &'a str,
    pub question: QuestionId,
    /// The last event that they know of. A change that was made without knowing a later one is refused.
    pub seen: EventId,
    /// A description of the model that is choosing the documents, and its strategy's id.
    pub model: Option<(&'a str, &'a str)>,
}

impl Project {
    /// The changes are on disk when this returns, all or none.
    pub fn append(&self, author: Author<'_>, changes: &[Change]) -> Result<(), Error> {
        self.log(author, |transaction| {
            changes.iter().try_for_each(|one| insert_change(transaction, author, one).map(drop))
        })
    }

    /// Logs the start of a final check, which keeps the round that it freezes for good.
    pub fn begin_check(
        &self,
        author: Author<'_>,
        design: CheckDesign,
        round: &SavedRound<impl Serialize>,
    ) -> Result<(), Error> {
        self.log(author, |transaction| {
            let event = insert_change(transaction, author, &Change::BeginCheck(design))?;
            round.insert(transaction, "INSERT INTO checks VALUES (?, ?, ?)", event.0)
        })
    }

    fn log(
        &self,
        author: Author<'_>,
        log: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), Error> {
        self.transact("", |transaction| {
            self.require_last(transaction, author)?;
            log(transaction).map_err(|error| self.failure(error))
        })
    }

    /// Whether the last event that an author knows of is the file's last.
    pub fn is_last(&self, author: Author<'_>) -> Result<bool, Error> {
        Ok(self.require_last(&*self.reconnected()?, author).is_ok())
    }

    pub(crate) fn require_last(
        &self,
        connection: &Connection,
        author: Author<'_>,
    ) -> Result<(), Error> {
        let sql = &format!("SELECT 1 FROM events WHERE {LATER}");
        match connection
            .prepare(sql)
            .and_then(|mut later| later.exists((author.seen.0, author.question.0)))
        {
            Ok(false) => Ok(()),
            Ok(true) => Err(Error::Overtaken),
            Err(error) => Err(self.failure(error)),
        }
    }

    /// The changes to a question after `seen`, whichever program wrote them, oldest first.
    pub fn events_after(&self, question: QuestionId, seen: EventId) -> Result<Vec<Event>, Error> {
        let sql = &format!("SELECT id, kind, undoes, detail,
                          iif(kind = 'import', (SELECT sum(rows) FROM sources WHERE event <= events.id), 0), at
                   FROM events WHERE {LATER} ORDER BY id");
        let events: Vec<Event> = self.read(|connection| {
            let mut select = connection.prepare_cached(sql)?;
            let read = |found: &Row<'_>| read_event(connection, question, found);
            select.query_map((seen.0, question.0), read)?.collect()
        })?;
        events.last().inspect(|last| self.has_seen(last));
        Ok(events)
    }

    /// The last event that both have, if one began as a copy of the other's file.
    pub fn last_shared(&self, other: &Self) -> Result<EventId, Error> {
        let times = |project: &Self| -> Result<Vec<(i64, i64)>, Error> {
            project.select("SELECT id, at FROM events ORDER BY id", (), |row| row.try_into())
        };
        let shared = times(self)?.into_iter().zip(times(other)?).take_while(|(a, b)| a == b);
        Ok(EventId(shared.last().map_or(0, |((id, _), _)| id)))
    }

    /// The UUIDs of those who have decided anything after an event.
    pub fn coders_after(&self, event: EventId) -> Result<Vec<String>, Error> {
        let sql = "SELECT DISTINCT uuid FROM events JOIN coders ON coder = coders.id
                   WHERE events.id > ? AND events.id IN (SELECT event FROM decisions)";
        self.select(sql, [event.0], |row| row.get(0))
    }

    /// The id of every strategy that has chosen a document.
    pub fn strategies(&self, question: QuestionId) -> Result<Vec<String>, Error> {
        let sql = "SELECT DISTINCT strategy FROM events JOIN decisions ON event = id
                   WHERE events.question = ? AND strategy IS NOT NULL AND reason = 'strategy'";
        self.select(sql, [question.0], |row| row.get(0))
    }

    /// The local date of an event, as YYYY-MM-DD. The default id gives that of the first.
    pub fn date(&self, event: EventId) -> Result<String, Error> {
        let sql =
            "SELECT date(at / 1000, 'unixepoch', 'localtime') FROM events WHERE id = max(?, 1)";
        self.read(|connection| connection.query_row(sql, [event.0], |row| row.get(0)))
    }
}

fn read_event(
    connection: &Connection,
    question: QuestionId,
    found: &Row<'_>,
) -> rusqlite::Result<Event> {
    let id = EventId(found.get(0)?);
    let decisions = || -> rusqlite::Result<_> {
        let sql = "SELECT row, classes, reason, scope = 'row' FROM decisions WHERE event = ? AND question = ? ORDER BY row";
        let one = |found: &Row<'_>| {
            let scope = if found.get(3)? { Scope::Row } else { Scope::Document };
            Ok(Decision {
                row: row_id(found, 0)?,
                classes: json(found, 1)?,
                reason: found.get(2)?,
                scope,
            })
        };
        connection.prepare_cached(sql)?.query_map((id.0, question.0), one)?.collect()
    };
    let change = match found.get_ref(1)?.as_str()? {
        "import" => Change::Import { rows: found.get::<_, u32>(4)? as usize, labels: decisions()? },
        "share" => Change::Share(json(found, 3)?),
        "merge" => Change::Merge(Merge { labels: decisions()?, ..json(found, 3)? }),
        "classes" => Change::Classes(json(found, 3)?),
        "check" => Change::BeginCheck(json(found, 3)?),
        "lock" => {
            Change::Lock(Delivery { rows: json(found, 3)?, labels: delivered(connection, id)? })
        }
        "unlock" => Change::Unlock,
        "regroup" => Change::Regroup(json(found, 3)?),
        "erase" => Change::Erase,
        "stop" => Change::StopCheck,
        "undo" => Change::Undo(EventId(found.get(2)?)),
        "redo" => Change::Redo(EventId(found.get(2)?)),
        _ => Change::Decide(decisions()?),
    };
    Ok(Event { id, at: found.get(5)?, change })
}

fn delivered(connection: &Connection, event: EventId) -> rusqlite::Result<Vec<Delivered>> {
    let sql = "SELECT row, classes, source, confidence FROM deliveries WHERE event = ?";
    let one = |found: &Row<'_>| {
        let source = found.get::<_, String>(2)?.into();
        Ok(Delivered {
            row: row_id(found, 0)?,
            classes: json(found, 1)?,
            source,
            confidence: found.get(3)?,
        })
    };
    connection.prepare(sql)?.query_map([event.0], one)?.collect()
}

pub(crate) fn insert_change(
    connection: &Connection,
    Author { coder, question, model, .. }: Author<'_>,
    change: &Change,
) -> rusqlite::Result<EventId> {
    let (kind, undoes, detail) = match change {
        Change::Import { .. } => ("import", None, None),
        Change::Decide(_) => ("decide", None, None),
        Change::Share(share) => ("share", None, Some(to_json(share)?)),
        Change::Merge(merge) => ("merge", None, Some(to_json(merge)?)),
        Change::Classes(edit) => ("classes", None, Some(to_json(edit)?)),
        Change::BeginCheck(design) => ("check", None, Some(to_json(design)?)),
        Change::Lock(delivery) => ("lock", None, Some(to_json(&delivery.rows)?)),
        Change::Unlock => ("unlock", None, None),
        Change::Regroup(regrouping) => ("regroup", None, Some(to_json(regrouping)?)),
        Change::Erase => ("erase", None, None),
        Change::StopCheck => ("stop", None, None),
        Change::Undo(event) => ("undo", Some(event.0), None),
        Change::Redo(event) => ("redo", Some(event.0), None),
    };
    let mut is_import =
        connection.prepare_cached("SELECT 1 FROM events WHERE id = ? AND kind = 'import'")?;
    let own = (!is_import.exists([undoes])? && *change != Change::Erase).then_some(question);
    let event = insert_event(connection, coder, own, kind)?;
    let (model, strategy) = model.filter(|_| kind == "decide").unzip();
    let sql = "UPDATE events SET undoes = ?, detail = ?, model = ?, strategy = ? WHERE id = ?";
    connection.prepare_cached(sql)?.execute((undoes, detail, model, strategy, event.0))?;
    for edit in change.class_edits() {
        if let ClassEdit::Add(class) | ClassEdit::Split { new: class, .. } = edit {
            insert_class(connection, question, event, &class)?;
        }
    }
    if let Change::Lock(Delivery { labels, .. }) = change {
        let sql = "INSERT INTO deliveries (event, row, classes, source, confidence) VALUES (?, ?, ?, ?, ?)";
        for Delivered { row, classes, source, confidence } in labels {
            let values = (event.0, row.number() as i64, to_json(classes)?, source, confidence);
            connection.prepare_cached(sql)?.execute(values)?;
        }
    }
    for decision in change.decisions() {
        insert_decision(connection, question, event, decision)?;
    }
    Ok(event)
}

pub(crate) fn insert_event(
    connection: &Connection,
    coder: &str,
    question: Option<QuestionId>,
    kind: &str,
) -> rusqlite::Result<EventId> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64;
    connection
        .prepare_cached("INSERT OR IGNORE INTO coders (uuid) VALUES (?)")?
        .execute([coder])?;
    let sql = "INSERT INTO events (at, coder, question, kind)
               VALUES (?, (SELECT id FROM coders WHERE uuid = ?), ?, ?)";
    connection.prepare_cached(sql)?.insert((now, coder, question.map(|q| q.0), kind)).map(EventId)
}

pub(crate) fn insert_decision(
    connection: &Connection,
    question: QuestionId,
    event: EventId,
    Decision { row, classes, reason, scope }: &Decision,
) -> rusqlite::Result<()> {
    let sql = "INSERT INTO decisions (event, question, row, classes, reason, scope) VALUES (?, ?, ?, ?, ?, ?)";
    let scope = match scope {
        Scope::Document => "document",
        Scope::Row => "row",
    };
    let values =
        (event.0, question.0, row.number() as i64, to_json(classes)?, reason.name(), scope);
    connection.prepare_cached(sql)?.execute(values).map(drop)
}
