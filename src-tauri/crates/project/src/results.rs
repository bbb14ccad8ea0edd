//! What the loop has worked out: the curve and the latest predictions.

use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::file::to_json;
use crate::{Error, EventId, Project};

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
    pub model: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prediction {
    /// A place in a list of labels that the caller keeps with the round.
    pub label: u32,
    pub confidence: f32,
}

impl Project {
    /// Oldest first, and including points whose tip has since been undone.
    pub fn curve(&self) -> Result<Vec<CurvePoint>, Error> {
        let sql = "SELECT tip, labels, share_labelled, accuracy_plus, estimate, low, high, model
                   FROM curve ORDER BY tip";
        self.select(sql, (), |row| {
            let estimate: Option<f64> = row.get(4)?;
            Ok(CurvePoint {
                tip: EventId(row.get(0)?),
                labels: row.get(1)?,
                share_labelled: row.get(2)?,
                accuracy_plus: row.get(3)?,
                estimate: match estimate {
                    Some(estimate) => Some([estimate, row.get(5)?, row.get(6)?]),
                    None => None,
                },
                model: row.get(7)?,
            })
        })
    }

    /// Replaces the saved round. `about` belongs to the caller; `predictions` has one for each
    /// document, or none.
    pub fn save_results(
        &mut self,
        about: &impl Serialize,
        predictions: &[Prediction],
    ) -> Result<(), Error> {
        let packed = pack(predictions);
        self.write(|transaction| {
            transaction.execute(
                "INSERT OR REPLACE INTO results VALUES (1, ?, ?)",
                (to_json(about)?, packed),
            )
        })
        .map(drop)
    }

    /// Adds to the curve. A point replaces one with the same tip.
    pub fn save_points(&mut self, points: &[CurvePoint]) -> Result<(), Error> {
        self.write(|transaction| {
            let sql = "INSERT OR REPLACE INTO curve VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
            for p in points {
                let [value, low, high] = p.estimate.map_or([None; 3], |all| all.map(Some));
                let row = (
                    p.tip.0,
                    p.labels,
                    p.share_labelled,
                    p.accuracy_plus,
                    value,
                    low,
                    high,
                    &p.model,
                );
                transaction.prepare_cached(sql)?.execute(row)?;
            }
            Ok(())
        })
    }

    /// The saved round. One that this version cannot make out is no loss: it is worked out again.
    pub fn results<T: DeserializeOwned>(&self) -> Result<Option<(T, Vec<Prediction>)>, Error> {
        Ok(self.select("SELECT about, predictions FROM results", (), unpack)?.pop().flatten())
    }
}

pub(crate) fn pack(predictions: &[Prediction]) -> Vec<u8> {
    let fields = |p: &Prediction| [p.label.to_le_bytes(), p.confidence.to_le_bytes()];
    predictions.iter().flat_map(fields).flatten().collect()
}

/// From the columns `about` and `predictions`.
pub(crate) fn unpack<T: DeserializeOwned>(
    row: &Row<'_>,
) -> rusqlite::Result<Option<(T, Vec<Prediction>)>> {
    let one = |&[a, b, c, d, confidence @ ..]: &[u8; 8]| Prediction {
        label: u32::from_le_bytes([a, b, c, d]),
        confidence: f32::from_le_bytes(confidence),
    };
    let predictions = row.get_ref(1)?.as_blob()?.as_chunks().0.iter().map(one).collect();
    let about = serde_json::from_str(row.get_ref(0)?.as_str()?).ok();
    Ok(about.map(|about| (about, predictions)))
}
