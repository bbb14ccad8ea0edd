//! The Quality screen: the target, final checks, doubtful labels and the report.

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::doubtful;
use tagalong_study::quality::final_check::{self, Offer, TriedCheck};
use tagalong_study::quality::{Confusion, FEWEST_EXAMPLES, MixUp, Outlook};
use tagalong_study::text::{LONGEST_QUOTED, excerpt};
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtPath, NoFields, Routes};
use crate::Error;

const DOUBTS_SHOWN: usize = 20;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("quality", quality);
    routes.add("setTarget", |call, Target { target }| {
        call.change(|session| session.change(|study| Ok(study.set_target(target)?)))
    });
    routes.add("setMargin", |call, Margin { margin }| {
        call.change(|session| session.change(|study| Ok(study.set_margin(Some(margin))?)))
    });
    routes.add("beginCheck", |call, CheckRows { rows }| {
        call.settled()?;
        call.commit(|study| final_check::begin(study, Some(rows)))
    });
    // Complete or not, so that labelling can go on.
    routes.add("endCheck", |call, NoFields {}| call.commit(|study| Ok(final_check::end(study))));
    routes
        .add("saveReport", |call, AtPath { path }| call.project()?.session.report(&path, call.job));
}

#[derive(Deserialize, TS)]
struct Target {
    target: f64,
}

#[derive(Deserialize, TS)]
struct Margin {
    margin: f64,
}

#[derive(Deserialize, TS)]
struct CheckRows {
    rows: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct QualityView {
    checks: Vec<TriedCheck>,
    offer: Offer,
    /// In a search.
    outlook: Option<Outlook>,
    confusions: Vec<Confusion>,
    mix_ups: Vec<MixUp>,
    /// Below which a class is thin.
    fewest_examples: usize,
    /// The most disputed labels, of `doubtful` in all.
    doubts: Vec<Doubt>,
    doubtful: usize,
    /// Whether word counts are standing in for the chosen model.
    stand_in: bool,
}

#[derive(Serialize, TS)]
struct Doubt {
    row: RowId,
    text: String,
    given: Vec<ClassId>,
    suggested: Vec<ClassId>,
}

fn quality(call: &Call<'_>, NoFields {}: NoFields) -> Result<QualityView, Error> {
    let study = call.study()?;
    let (question, round) = (study.question(), study.question().latest_round());
    let held_out = round.and_then(|round| round.classified()).map_or(&[][..], |all| &all.held_out);
    let mut doubts = doubtful(held_out, question.ledger());
    doubts.retain(|held| !question.awaits_own_label(question.representative(held.document)));
    let shown = doubts.iter().take(DOUBTS_SHOWN).map(|held| {
        let (row, book) = (question.representative(held.document), question.book());
        let given = book.ids(question.ledger().label(held.document).unwrap_or(held.predicted));
        let text = excerpt(&study.text(row)?, LONGEST_QUOTED);
        Ok(Doubt { row, text, given, suggested: book.ids(held.predicted) })
    });
    Ok(QualityView {
        checks: final_check::tried(&study)?,
        offer: Offer::of(question),
        outlook: Outlook::of(question),
        confusions: Confusion::all(question),
        mix_ups: MixUp::commonest(&study)?,
        fewest_examples: FEWEST_EXAMPLES,
        doubts: shown.collect::<Result<_, Error>>()?,
        doubtful: doubts.len(),
        stand_in: round.is_some_and(|round| round.provenance.stand_in),
    })
}
