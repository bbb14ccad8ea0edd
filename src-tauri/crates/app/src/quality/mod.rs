//! Everything known about how good the labels are, for the Quality screen and the report.

mod checks;
mod confusion;
mod standing;

use serde::Serialize;
use tagalong_learn::{Reason, doubtful};
use ts_rs::TS;

pub(crate) use checks::{CheckState, CheckView, Interval};
pub(crate) use confusion::{Confusion, Evidence};
pub(crate) use standing::{Next, Quality};

use crate::document::excerpt;
use crate::labels::places;
use crate::{Error, Labelling};
use checks::Offer;

const DOUBTS_SHOWN: usize = 20;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct QualityView {
    /// Every final check that was tried, oldest first.
    pub(crate) checks: Vec<CheckView>,
    offer: Offer,
    /// The most trustworthy first.
    pub(crate) confusions: Vec<Confusion>,
    /// The most disputed labels, of `doubtful` in all.
    doubts: Vec<Doubt>,
    doubtful: usize,
    /// Whether word counts are standing in for the chosen model.
    stand_in: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Doubt {
    /// From 1.
    row: usize,
    text: String,
    given: Vec<usize>,
    suggested: Vec<usize>,
}

impl QualityView {
    pub(crate) fn of(labelling: &Labelling) -> Result<Self, Error> {
        let (ledger, classes) = (labelling.history().ledger(), labelling.book().count());
        let held_out = labelling.latest().map_or(&[][..], |outcome| &outcome.held_out);
        let pairs = |only: Option<Reason>| {
            let kept =
                held_out.iter().filter(|h| only.is_none() || ledger.reason(h.document) == only);
            kept.filter_map(|held| Some((ledger.label(held.document)?, held.predicted))).collect()
        };
        let evidence: [(Evidence, Vec<_>); 3] = [
            (Evidence::FinalCheck, labelling.finding().map(|f| f.pairs).unwrap_or_default()),
            (Evidence::RandomChecks, pairs(Some(Reason::Check))),
            (Evidence::AllLabels, pairs(None)),
        ];
        let known = evidence.into_iter().filter(|(_, pairs)| !pairs.is_empty());

        let doubts = doubtful(held_out, ledger);
        let shown = doubts.iter().take(DOUBTS_SHOWN).map(|held| {
            let row = labelling.pool().first_row(held.document).index();
            let given = ledger.label(held.document).unwrap_or(held.predicted);
            let text = excerpt(&labelling.text(row)?, 5000);
            Ok(Doubt {
                row: row + 1,
                text,
                given: places(given),
                suggested: places(held.predicted),
            })
        });
        Ok(Self {
            checks: CheckView::all(labelling)?,
            offer: Offer::of(labelling),
            confusions: known.map(|(from, pairs)| Confusion::new(from, &pairs, classes)).collect(),
            doubts: shown.collect::<Result<_, Error>>()?,
            doubtful: doubts.len(),
            stand_in: labelling.latest().is_some_and(|outcome| outcome.stand_in),
        })
    }
}
