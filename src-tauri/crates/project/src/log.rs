//! The append-only log: who decided what, when, why it was shown and under which model.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::Connection;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::{Deserialize, Serialize};

use crate::file::{json, to_json};
use crate::{CheckDesign, ClassId, Error, Project};

/// Later events have larger ids. The default comes before them all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EventId(pub(crate) i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Start,
    Strategy,
    Check,
    Chosen,
    Imported,
    Final,
    Review,
}

impl Reason {
    const ALL: [Self; 7] = [
        Self::Start,
        Self::Strategy,
        Self::Check,
        Self::Chosen,
        Self::Imported,
        Self::Final,
        Self::Review,
    ];

    fn name(self) -> &'static str {
        ["start", "strategy", "check", "chosen", "imported", "final", "review"][self as usize]
    }
}

impl FromSql for Reason {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        Self::ALL.into_iter().find(|reason| reason.name() == name).ok_or(FromSqlError::InvalidType)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub row: usize,
    /// Empty for "decide later".
    pub classes: Vec<ClassId>,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Decide(Decision),
    Undo(EventId),
    /// Written by [`Project::begin_check`] alone.
    BeginCheck(CheckDesign),
    StopCheck,
}

/// An import is one event with many decisions, so several of these may share an id.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    pub id: EventId,
    pub change: Change,
}

impl Project {
    /// The change is on disk when this returns. `coder` is a UUID.
    pub fn append(
        &mut self,
        coder: &str,
        change: &Change,
        model: Option<&str>,
    ) -> Result<(), Error> {
        self.write(|transaction| match change {
            Change::Undo(event) => {
                insert_event(transaction, coder, "undo", Some(*event), None).map(drop)
            }
            Change::Decide(decision) => {
                let event = insert_event(transaction, coder, "decide", None, model)?;
                insert_decision(transaction, event, decision)
            }
            Change::StopCheck => insert_event(transaction, coder, "stop", None, None).map(drop),
            Change::BeginCheck(_) => Err(rusqlite::Error::InvalidQuery),
        })
    }

    /// The changes after `seen`, whichever program wrote them, oldest first.
    pub fn events_after(&self, seen: EventId) -> Result<Vec<Event>, Error> {
        let sql = "SELECT id, kind, undoes, design, row - 1, classes, reason FROM events
                   LEFT JOIN decisions ON decisions.event = id LEFT JOIN checks ON checks.event = id
                   WHERE id > ? AND (kind IN ('undo', 'check', 'stop') OR row IS NOT NULL)
                   ORDER BY id, row";
        self.select(sql, [seen.0], |found| {
            let change = match found.get_ref(1)?.as_str()? {
                "undo" => Change::Undo(EventId(found.get(2)?)),
                "check" => Change::BeginCheck(json(found, 3)?),
                "stop" => Change::StopCheck,
                _ => Change::Decide(Decision {
                    row: found.get::<_, u32>(4)? as usize,
                    classes: json(found, 5)?,
                    reason: found.get(6)?,
                }),
            };
            Ok(Event { id: EventId(found.get(0)?), change })
        })
    }

    /// Every model that has chosen a document, as it was given to [`Self::append`].
    pub fn models(&self) -> Result<Vec<String>, Error> {
        self.select("SELECT DISTINCT model FROM events WHERE model IS NOT NULL", (), |row| {
            row.get(0)
        })
    }

    /// The local date of an event, as YYYY-MM-DD. The default id gives that of the first.
    pub fn date(&self, event: EventId) -> Result<String, Error> {
        let sql =
            "SELECT date(at / 1000, 'unixepoch', 'localtime') FROM events WHERE id = max(?, 1)";
        self.read(|connection| connection.query_row(sql, [event.0], |row| row.get(0)))
    }
}

pub(crate) fn insert_event(
    connection: &Connection,
    coder: &str,
    kind: &str,
    undoes: Option<EventId>,
    model: Option<&str>,
) -> rusqlite::Result<EventId> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64;
    connection
        .prepare_cached("INSERT OR IGNORE INTO coders (uuid) VALUES (?)")?
        .execute([coder])?;
    connection
        .prepare_cached(
            "INSERT INTO events (at, coder, kind, undoes, model)
             VALUES (?, (SELECT id FROM coders WHERE uuid = ?), ?, ?, ?)",
        )?
        .insert((now, coder, kind, undoes.map(|event| event.0), model))
        .map(EventId)
}

pub(crate) fn insert_decision(
    connection: &Connection,
    event: EventId,
    decision: &Decision,
) -> rusqlite::Result<()> {
    let Decision { row, classes, reason } = decision;
    connection
        .prepare_cached("INSERT INTO decisions VALUES (?, ?, ?, ?)")?
        .execute((event.0, *row as i64 + 1, to_json(classes)?, reason.name()))
        .map(drop)
}
