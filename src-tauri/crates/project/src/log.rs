//! The append-only log: who decided what, when, why it was shown and under which model.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};

use crate::file::{json, to_json};
use crate::{CheckDesign, ClassEdit, ClassId, Error, Project};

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
    Again,
    /// One of a selection, which nobody need have read.
    Bulk,
    /// A colleague's.
    Merged,
    /// The last word on a disagreement.
    Settled,
}

const REASONS: [(Reason, &str); 11] = [
    (Reason::Start, "start"),
    (Reason::Strategy, "strategy"),
    (Reason::Check, "check"),
    (Reason::Chosen, "chosen"),
    (Reason::Imported, "imported"),
    (Reason::Final, "final"),
    (Reason::Review, "review"),
    (Reason::Again, "again"),
    (Reason::Bulk, "bulk"),
    (Reason::Merged, "merged"),
    (Reason::Settled, "settled"),
];

impl FromSql for Reason {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let known = REASONS.into_iter().find(|&(_, known)| known == name);
        known.map(|(reason, _)| reason).ok_or(FromSqlError::InvalidType)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub row: usize,
    /// `None` is "decide later", or in a review or a selection takes the label away.
    pub classes: Option<Vec<ClassId>>,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    /// Rows arrive, making this many in all, with the labels that they came with.
    Import {
        rows: usize,
        labels: Vec<Decision>,
    },
    /// All for one reason.
    Decide(Vec<Decision>),
    Merge {
        colleague: String,
        labels: Vec<Decision>,
    },
    Classes(ClassEdit),
    BeginCheck(CheckDesign),
    StopCheck,
    Undo(EventId),
    Redo(EventId),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    pub id: EventId,
    pub change: Change,
}

impl Change {
    pub fn decisions(&self) -> &[Decision] {
        match self {
            Self::Import { labels, .. } | Self::Decide(labels) | Self::Merge { labels, .. } => {
                labels
            }
            _ => &[],
        }
    }
}

impl Project {
    /// The change is on disk when this returns. `coder` is a UUID.
    pub fn append(
        &mut self,
        coder: &str,
        change: &Change,
        model: Option<&str>,
    ) -> Result<(), Error> {
        self.write(|transaction| insert_change(transaction, coder, change, model).map(drop))
    }

    /// The changes after `seen`, whichever program wrote them, oldest first.
    pub fn events_after(&self, seen: EventId) -> Result<Vec<Event>, Error> {
        // The first event only names the first classes.
        let sql = "SELECT id, kind, undoes, detail,
                          iif(kind = 'import', (SELECT sum(rows) FROM sources WHERE event <= events.id), 0)
                   FROM events WHERE id > max(?, 1) ORDER BY id";
        self.read(|connection| {
            let mut select = connection.prepare_cached(sql)?;
            select.query_map([seen.0], |found| read_event(connection, found))?.collect()
        })
    }

    /// The last event that both have, if one began as a copy of the other's file.
    pub fn last_shared(&self, other: &Self) -> Result<EventId, Error> {
        let times = |project: &Self| -> Result<Vec<(i64, i64)>, Error> {
            project.select("SELECT id, at FROM events ORDER BY id", (), |row| row.try_into())
        };
        let shared = times(self)?.into_iter().zip(times(other)?).take_while(|(a, b)| a == b);
        Ok(EventId(shared.last().map_or(0, |((id, _), _)| id)))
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

fn read_event(connection: &Connection, found: &Row<'_>) -> rusqlite::Result<Event> {
    let id = EventId(found.get(0)?);
    let decisions = || -> rusqlite::Result<_> {
        let sql = "SELECT row - 1, classes, reason FROM decisions WHERE event = ? ORDER BY row";
        let one = |found: &Row<'_>| {
            let row = found.get::<_, u32>(0)? as usize;
            Ok(Decision { row, classes: json(found, 1)?, reason: found.get(2)? })
        };
        connection.prepare_cached(sql)?.query_map([id.0], one)?.collect()
    };
    let change = match found.get_ref(1)?.as_str()? {
        "import" => Change::Import { rows: found.get::<_, u32>(4)? as usize, labels: decisions()? },
        "merge" => Change::Merge { colleague: json(found, 3)?, labels: decisions()? },
        "classes" => Change::Classes(json(found, 3)?),
        "check" => Change::BeginCheck(json(found, 3)?),
        "stop" => Change::StopCheck,
        "undo" => Change::Undo(EventId(found.get(2)?)),
        "redo" => Change::Redo(EventId(found.get(2)?)),
        _ => Change::Decide(decisions()?),
    };
    Ok(Event { id, change })
}

pub(crate) fn insert_change(
    connection: &Connection,
    coder: &str,
    change: &Change,
    model: Option<&str>,
) -> rusqlite::Result<EventId> {
    let (kind, undoes, detail) = match change {
        Change::Import { .. } => ("import", None, None),
        Change::Decide(_) => ("decide", None, None),
        Change::Merge { colleague, .. } => ("merge", None, Some(to_json(colleague)?)),
        Change::Classes(edit) => ("classes", None, Some(to_json(edit)?)),
        Change::BeginCheck(design) => ("check", None, Some(to_json(design)?)),
        Change::StopCheck => ("stop", None, None),
        Change::Undo(event) => ("undo", Some(event.0), None),
        Change::Redo(event) => ("redo", Some(event.0), None),
    };
    let event = insert_event(connection, coder, kind)?;
    connection
        .prepare_cached("UPDATE events SET undoes = ?, detail = ?, model = ? WHERE id = ?")?
        .execute((undoes, detail, model.filter(|_| kind == "decide"), event.0))?;
    if let Change::Classes(ClassEdit::Add(class)) = change {
        crate::create::insert_class(connection, event, class)?;
    }
    change.decisions().iter().try_for_each(|one| insert_decision(connection, event, one))?;
    Ok(event)
}

pub(crate) fn insert_event(
    connection: &Connection,
    coder: &str,
    kind: &str,
) -> rusqlite::Result<EventId> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64;
    connection
        .prepare_cached("INSERT OR IGNORE INTO coders (uuid) VALUES (?)")?
        .execute([coder])?;
    connection
        .prepare_cached(
            "INSERT INTO events (at, coder, kind) VALUES (?, (SELECT id FROM coders WHERE uuid = ?), ?)",
        )?
        .insert((now, coder, kind))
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
        .execute((event.0, *row as i64 + 1, to_json(classes)?, REASONS[*reason as usize].1))
        .map(drop)
}
