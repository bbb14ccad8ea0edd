//! A literature review: its flow diagram, its duplicates and its full-text stage.

use serde::{Deserialize, Serialize};
use tagalong_ids::RowId;
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_study::Which;
use tagalong_study::review::duplicates::{self, Record};
use tagalong_study::review::{Flow, FullText};
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtRow, NoFields, Routes};
use crate::Error;
use crate::chart::Prisma;
use crate::session::Wanted;
use crate::views::ProjectView;

/// Of one paper.
const RECORDS_SHOWN: usize = 30;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("flow", |call, NoFields {}| {
        let flow = Flow::of(&call.study()?)?;
        Ok(FlowView { diagram: Prisma::of(&flow), flow })
    });
    routes.add("duplicates", duplicates);
    routes.add("mergeRecords", |call, Pair { row, other }| {
        call.commit(|study| duplicates::merge(study, [other, row]))
    });
    routes.add("partRecords", |call, Pair { row, other }| {
        call.commit(|study| duplicates::part(study, row, other))
    });
    routes.add("openFullText", open_full_text);
    routes.add("openDoi", open_doi);
    routes.add("setSampling", |call, Sampling { sampling }| {
        call.change(|session| session.change(|study| Ok(study.set_sampling(sampling)?)))
    });
}

#[derive(Serialize, TS)]
struct FlowView {
    flow: Flow,
    diagram: Prisma,
}

#[derive(Deserialize, TS)]
struct Pair {
    row: RowId,
    other: RowId,
}

#[derive(Deserialize, TS)]
struct Sampling {
    sampling: bool,
}

/// A place beyond the end of its list is the last.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
enum WhichRecords {
    Doubtful { at: usize },
    Merged { at: usize },
    Of { row: RowId },
}

#[derive(Deserialize, TS)]
struct Records {
    which: WhichRecords,
}

#[derive(Serialize, TS)]
struct DuplicatesView {
    /// The pairs in doubt, and the papers that have duplicates.
    doubtful: usize,
    merged: usize,
    /// The place in one of those lists of these records.
    at: usize,
    records: Vec<Record>,
}

fn duplicates(call: &Call<'_>, Records { which }: Records) -> Result<DuplicatesView, Error> {
    let study = call.study()?;
    let (coverage, merged) = (study.question().coverage(), duplicates::merged(&study));
    let within = |at: usize, count: usize| at.min(count.saturating_sub(1));
    let at = match which {
        WhichRecords::Doubtful { at } => within(at, coverage.doubts().len()),
        WhichRecords::Merged { at } => within(at, merged.len()),
        WhichRecords::Of { row } => {
            within(merged.partition_point(|&kept| kept < row), merged.len())
        }
    };
    let mut rows = match which {
        WhichRecords::Doubtful { .. } => coverage.doubts().get(at).map(Vec::from),
        _ => merged.get(at).map(|&kept| coverage.records_of(kept)),
    }
    .unwrap_or_default();
    rows.truncate(RECORDS_SHOWN);
    let records = duplicates::records(&study, &rows)?;
    Ok(DuplicatesView { doubtful: coverage.doubts().len(), merged: merged.len(), at, records })
}

/// Makes the stage if the project lacks it. Every full text is read, so it needs no model.
fn open_full_text(call: &Call<'_>, NoFields {}: NoFields) -> Result<ProjectView, Error> {
    let (session, method) =
        (&call.project()?.session, &method::choose(&MethodChoice::recipe("words"))?);
    let stage = session.change(|study| Ok(FullText::add(study, method)?))?;
    call.open(session.current()?.project().path(), Which::Preferably(stage), Wanted::ModelIfHere)
}

/// In the person's browser. Whatever the cell holds, the address is at doi.org.
fn open_doi(call: &Call<'_>, AtRow { row }: AtRow) -> Result<(), Error> {
    let mut link =
        url::Url::parse("https://doi.org").map_err(tagalong_pipeline::Error::internal)?;
    link.set_path(&call.study()?.citation(row)?.doi);
    webbrowser::open(link.as_str()).map_err(|_| Error::NoBrowser { link: link.into() })
}
