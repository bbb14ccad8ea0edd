//! The Documents screen: finding rows, and labelling them one at a time or in bulk.

use serde::Deserialize;
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::Scope;
use tagalong_study::bulk::{self, BulkChange, GivenLabels, Selected};
use tagalong_study::labelling;
use tagalong_study::results::By;
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtRow, Routes};
use crate::Error;
use crate::views::{FullRow, ListedRow, ProjectView, Query, Selection};

/// With this many, the page lets the person type one instead.
const GROUPS_OFFERED: usize = 200;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("list", |call, WithQuery { query }| {
        let project = call.project()?;
        project.lists.list(&project.session, &query, call.job)
    });
    routes.add("listed", |call, WithSelection { selection }| {
        ListedRow::all(&call.study()?, call.project()?.lists.rows(&selection)?)
    });
    routes.add("row", |call, AtRow { row }| FullRow::of(&call.study()?, row));
    routes.add("mark", |call, Mark { row, label, copies }| {
        let scope = copies.map(|too| if too { Scope::Document } else { Scope::Row });
        call.commit(|study| labelling::mark(study, row, label.as_deref(), scope))
    });
    routes.add("star", |call, Star { row, starred }| {
        call.change(|session| session.change(|study| Ok(study.set_star(row, starred)?)))
    });
    routes.add("groups", |call, Groups { by }| {
        let grouping = call.project()?.session.grouping(&call.study()?, by, call.job)?;
        Ok(Vec::from_iter(
            grouping.names().iter().take(GROUPS_OFFERED).map(|(name, _)| name.clone()),
        ))
    });
    routes.add("selected", |call, WithSelection { selection }| {
        Ok(Selected::of(call.study()?.question(), &call.project()?.lists.selected(&selection)?)
            .reach())
    });
    routes.add("labelInBulk", label_in_bulk);
}

#[derive(Deserialize, TS)]
struct WithQuery {
    query: Query,
}

#[derive(Deserialize, TS)]
struct Star {
    row: RowId,
    starred: bool,
}

#[derive(Deserialize, TS)]
struct Groups {
    by: By,
}

#[derive(Deserialize, TS)]
struct WithSelection {
    selection: Selection,
}

#[derive(Deserialize, TS)]
struct Mark {
    row: RowId,
    /// With none, the row's label is taken away.
    label: Option<Vec<ClassId>>,
    /// Whether its copies follow. Unless this says, they do if their label came from it.
    #[ts(optional)]
    copies: Option<bool>,
}

#[derive(Deserialize, TS)]
struct InBulk {
    selection: Selection,
    change: BulkChange,
    replace: bool,
}

fn label_in_bulk(
    call: &Call<'_>,
    InBulk { selection, change, replace }: InBulk,
) -> Result<ProjectView, Error> {
    let rows = call.project()?.lists.selected(&selection)?;
    let given = if replace { GivenLabels::Replace } else { GivenLabels::Keep };
    call.commit(|study| bulk::change(study, &rows, change, given))
}
