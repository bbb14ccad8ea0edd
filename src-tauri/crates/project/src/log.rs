//! The append-only log: who decided what, when, why it was shown and under which model.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, EventId, QuestionId, RowId};

use crate::classes::insert_class;
use crate::file::{json, row_id, to_json};
use crate::{ClassEdit, Error, Project, SavedRound};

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
    pub row: RowId,
    /// `None` is "decide later", or in a review or a selection takes the label away.
    pub classes: Option<Vec<ClassId>>,
    pub reason: Reason,
}

/// What was fixed when a final check began. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckDesign {
    /// Which try this is, from 1.
    pub number: usize,
    /// The labels that the other fields name by their indices here.
    pub sets: Vec<Vec<ClassId>>,
    /// The index of each row drawn, with the machine's label for it.
    pub rows: Vec<(usize, u32)>,
    /// Each label, with the rows that had been given it and the unread rows that had it.
    #[serde(rename = "classes")]
    pub strata: Vec<(u32, usize, usize)>,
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

/// Who makes a change, and to which question.
#[derive(Clone, Copy)]
pub struct Author<'a> {
    /// A UUID.
    pub coder: &'a str,
    pub question: QuestionId,
    /// A description of the model that is choosing the documents, and its strategy's id.
    pub model: Option<(&'a str, &'a str)>,
}

impl Project {
    /// The changes are on disk when this returns, all or none.
    pub fn append(&self, author: Author<'_>, changes: &[Change]) -> Result<(), Error> {
        self.write(|transaction| {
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
        self.write(|transaction| {
            let event = insert_change(transaction, author, &Change::BeginCheck(design))?;
            round.insert(transaction, "INSERT INTO checks VALUES (?, ?, ?)", event.0)
        })
    }

    /// The changes to a question after `seen`, whichever program wrote them, oldest first.
    pub fn events_after(&self, question: QuestionId, seen: EventId) -> Result<Vec<Event>, Error> {
        // An event of classes without an edit only names the first classes.
        let sql = "SELECT id, kind, undoes, detail,
                          iif(kind = 'import', (SELECT sum(rows) FROM sources WHERE event <= events.id), 0)
                   FROM events
                   WHERE id > ?1 AND ifnull(question, ?2) = ?2 AND (kind != 'classes' OR detail IS NOT NULL)
                   ORDER BY id";
        self.read(|connection| {
            let mut select = connection.prepare_cached(sql)?;
            let read = |found: &Row<'_>| read_event(connection, question, found);
            select.query_map((seen.0, question.0), read)?.collect()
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

    /// The id of every strategy that has chosen a document.
    pub fn strategies(&self, question: QuestionId) -> Result<Vec<String>, Error> {
        let sql =
            "SELECT DISTINCT strategy FROM events WHERE question = ? AND strategy IS NOT NULL";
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
        let sql = "SELECT row, classes, reason FROM decisions WHERE event = ? AND question = ? ORDER BY row";
        let one = |found: &Row<'_>| {
            Ok(Decision { row: row_id(found, 0)?, classes: json(found, 1)?, reason: found.get(2)? })
        };
        connection.prepare_cached(sql)?.query_map((id.0, question.0), one)?.collect()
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

fn insert_change(
    connection: &Connection,
    Author { coder, question, model }: Author<'_>,
    change: &Change,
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
    let event = insert_event(connection, coder, Some(question), kind)?;
    let (model, strategy) = model.filter(|_| kind == "decide").unzip();
    let sql = "UPDATE events SET undoes = ?, detail = ?, model = ?, strategy = ? WHERE id = ?";
    connection.prepare_cached(sql)?.execute((undoes, detail, model, strategy, event.0))?;
    if let Change::Classes(ClassEdit::Add(class)) = change {
        insert_class(connection, question, event, class)?;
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
    Decision { row, classes, reason }: &Decision,
) -> rusqlite::Result<()> {
    let sql =
        "INSERT INTO decisions (event, question, row, classes, reason) VALUES (?, ?, ?, ?, ?)";
    let (row, reason) = (row.number() as i64, REASONS[*reason as usize].1);
    connection.prepare_cached(sql)?.execute((
        event.0,
        question.0,
        row,
        to_json(classes)?,
        reason,
    ))?;
    Ok(())
}
