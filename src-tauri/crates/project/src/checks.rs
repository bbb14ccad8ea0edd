//! Final checks. Each keeps the predictions that it froze, for good.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::file::to_json;
use crate::log::insert_change;
use crate::results::{pack, unpack};
use crate::{Change, ClassId, Error, EventId, Prediction, Project};

/// What was fixed when a check began. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckDesign {
    /// Which try this is, from 1.
    pub number: usize,
    /// The labels that the other fields name by their places here.
    pub sets: Vec<Vec<ClassId>>,
    /// Each row drawn, counted from 0, with the machine's label for it.
    pub rows: Vec<(usize, u32)>,
    /// Each label, with the rows that had been given it and the unread rows that had it.
    #[serde(rename = "classes")]
    pub strata: Vec<(u32, usize, usize)>,
}

impl Project {
    /// Logs the start of a check, with the round that it freezes, as in [`Self::save_results`].
    pub fn begin_check(
        &mut self,
        coder: &str,
        design: CheckDesign,
        about: &impl Serialize,
        predictions: &[Prediction],
    ) -> Result<(), Error> {
        self.write(|transaction| {
            let event = insert_change(transaction, coder, &Change::BeginCheck(design), None)?;
            let row = (event.0, to_json(about)?, pack(predictions));
            transaction.execute("INSERT INTO checks VALUES (?, ?, ?)", row).map(drop)
        })
    }

    /// The round that a check froze.
    pub fn frozen<T: DeserializeOwned>(
        &self,
        check: EventId,
    ) -> Result<(T, Vec<Prediction>), Error> {
        let sql = "SELECT about, predictions FROM checks WHERE event = ?";
        let found = self.select(sql, [check.0], unpack)?.pop().flatten();
        found.ok_or_else(|| self.damaged("a final check has lost its predictions"))
    }
}
