//! What the loop has worked out: the curve, the latest round, and the rounds that final checks froze.

use std::sync::Arc;

use rusqlite::{Connection, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tagalong_ids::{EventId, QuestionId};

use crate::file::to_json;
use crate::{Error, Project};

#[derive(Debug, Clone, PartialEq)]
pub struct CurvePoint {
    /// The last decision that it takes in.
    pub tip: EventId,
    pub labels: u32,
    pub share_labelled: f64,
    /// Known only with right answers.
    pub accuracy_plus: Option<f64>,
    /// The estimate, then the low and high ends of its interval.
    pub estimate: Option<[f64; 3]>,
    /// A description for people, which nothing reads back.
    pub model: Arc<str>,
    /// The labels that had been given when its network was fine-tuned.
    pub tuned_at: Option<u32>,
}

pub struct SavedRound<About> {
    /// All but the predictions, in a form that belongs to the caller.
    pub about: About,
    /// One for each document, or none.
    pub predictions: Vec<Prediction>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prediction {
    /// An index into a list of labels that the caller keeps with the round.
    pub label: u32,
    pub confidence: f32,
}

impl Project {
    /// Oldest first, and including points whose tip has since been undone.
    pub fn curve(&self, question: QuestionId) -> Result<Vec<CurvePoint>, Error> {
        let sql = "SELECT tip, labels, share_labelled, accuracy_plus, estimate, low, high, model, tuned_at
                   FROM curve WHERE question = ? ORDER BY tip";
        self.select(sql, [question.0], |row| {
            Ok(CurvePoint {
                tip: EventId(row.get(0)?),
                labels: row.get(1)?,
                share_labelled: row.get(2)?,
                accuracy_plus: row.get(3)?,
                estimate: match row.get(4)? {
                    Some(estimate) => Some([estimate, row.get(5)?, row.get(6)?]),
                    None => None,
                },
                model: row.get(7)?,
                tuned_at: row.get(8)?,
            })
        })
    }

    /// Adds to the curve. A point replaces one with the same tip.
    pub fn save_points(&self, question: QuestionId, points: &[CurvePoint]) -> Result<(), Error> {
        self.write(|transaction| {
            let sql = "INSERT OR REPLACE INTO curve VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
            for point in points {
                let CurvePoint { labels, share_labelled: share, accuracy_plus: right, .. } = point;
                let [value, low, high] = point.estimate.map_or([None; 3], |all| all.map(Some));
                let (tip, model, tuned_at) = (point.tip.0, &*point.model, point.tuned_at);
                let row =
                    (question.0, tip, labels, share, right, value, low, high, model, tuned_at);
                transaction.prepare_cached(sql)?.execute(row)?;
            }
            Ok(())
        })
    }

    /// Replaces the latest round.
    pub fn save_round(
        &self,
        question: QuestionId,
        round: &SavedRound<impl Serialize>,
    ) -> Result<(), Error> {
        let sql = "INSERT OR REPLACE INTO results VALUES (?, ?, ?)";
        self.write(|transaction| round.insert(transaction, sql, question.0.into()))
    }

    /// One that this version cannot make out is no loss: it is worked out again.
    pub fn latest_round<About: DeserializeOwned>(
        &self,
        question: QuestionId,
    ) -> Result<Option<SavedRound<About>>, Error> {
        let sql = "SELECT about, predictions FROM results WHERE question = ?";
        Ok(self.select(sql, [question.0], SavedRound::read)?.pop().flatten())
    }

    pub fn frozen_round<About: DeserializeOwned>(
        &self,
        check: EventId,
    ) -> Result<Option<SavedRound<About>>, Error> {
        let sql = "SELECT about, predictions FROM checks WHERE event = ?";
        Ok(self.select(sql, [check.0], SavedRound::read)?.pop().flatten())
    }
}

impl<About: Serialize> SavedRound<About> {
    /// `sql` takes the key, `about` and `predictions`.
    pub(crate) fn insert(&self, into: &Connection, sql: &str, key: i64) -> rusqlite::Result<()> {
        let fields = |p: &Prediction| [p.label.to_le_bytes(), p.confidence.to_le_bytes()];
        let packed: Vec<u8> = self.predictions.iter().flat_map(fields).flatten().collect();
        into.execute(sql, (key, to_json(&self.about)?, packed)).map(drop)
    }
}

impl<About: DeserializeOwned> SavedRound<About> {
    fn read(row: &Row<'_>) -> rusqlite::Result<Option<Self>> {
        let one = |&[a, b, c, d, confidence @ ..]: &[u8; 8]| Prediction {
            label: u32::from_le_bytes([a, b, c, d]),
            confidence: f32::from_le_bytes(confidence),
        };
        let predictions = row.get_ref(1)?.as_blob()?.as_chunks().0.iter().map(one).collect();
        let about = serde_json::from_str(row.get_ref(0)?.as_str()?).ok();
        Ok(about.map(|about| Self { about, predictions }))
    }
}
