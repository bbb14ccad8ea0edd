//! The Results screen, and handing its tables in.

use serde::{Deserialize, Serialize};
use tagalong_messages::{Message, message};
use tagalong_study::results::{By, ColumnOffers, Table, Tables};
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtPath, NoFields, Routes};
use crate::Error;
use crate::chart::{Frame, draw_results, usual_lines};

pub(super) fn routes(routes: &mut Routes) {
    routes.add("columnOffers", |call, NoFields {}| -> Result<ColumnOffers, Error> {
        Ok(ColumnOffers::of(&call.study()?, call.job)?)
    });
    routes.add("results", results);
    routes.add("resultsChart", |call, Charted { by, lines, frame }| {
        let mask = if frame.is_none() { call.study()?.mask()? } else { Default::default() };
        draw_results(
            &table(call, by)?.masked(&mask),
            lines.as_deref(),
            &frame.unwrap_or(Frame::PAPER),
        )
    });
    routes.add("precision", precision);
    routes.add("setTables", set_tables);
    routes.add("saveWorkbook", |call, AtPath { path }| {
        call.project()?.session.workbook(&path, call.job)
    });
}

#[derive(Deserialize, TS)]
struct Grouped {
    by: Option<By>,
}

#[derive(Deserialize, TS)]
struct Charted {
    by: Option<By>,
    /// Of a trend, the places of the lines to draw, if they have been chosen.
    lines: Option<Vec<usize>>,
    /// With none, the figure stands alone.
    frame: Option<Frame>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ResultsView {
    table: Table,
    is_trend: bool,
    /// The places of the lines that a trend begins with.
    usual_lines: Vec<usize>,
    /// What the figures rest on, or why there are none.
    basis: Message,
    cautions: Vec<Message>,
}

fn table(call: &Call<'_>, by: Option<By>) -> Result<Table, Error> {
    let (session, study) = (&call.project()?.session, call.study()?);
    session.table(&study, by, study.tables().weight, call.job)
}

fn results(call: &Call<'_>, Grouped { by }: Grouped) -> Result<ResultsView, Error> {
    let (session, study) = (&call.project()?.session, call.study()?);
    let (table, question) =
        (session.table(&study, by, study.tables().weight, call.job)?, study.question());
    let (rows, unread) = (question.pool().rows_with_text(), question.unread());
    let basis = match table.margin() {
        None => message!("results-too-early"),
        Some(_) if unread == 0 => message!("results-all-read"),
        Some(_) => message!("results-basis", read = rows - unread),
    };
    let cautions = session.cautions(&study, by, call.job)?;
    Ok(ResultsView {
        is_trend: table.is_trend(),
        usual_lines: usual_lines(&table),
        table,
        basis,
        cautions,
    })
}

/// The advice under the curve, where the target is to know the shares.
fn precision(call: &Call<'_>, NoFields {}: NoFields) -> Result<Message, Error> {
    let (study, margin) = (call.study()?, table(call, None)?.margin());
    Ok(tagalong_study::quality::about_margin(study.question(), margin))
}

/// Weights that cannot be read are refused here, so that the screen still has a table.
fn set_tables(call: &Call<'_>, tables: Tables) -> Result<crate::views::ProjectView, Error> {
    call.change(|session| {
        session.weights(&session.study(), tables.weight, call.job)?;
        session.change(|study| Ok(study.set_tables(tables.clone())?))
    })
}
