//! The Documents screen: finding rows, and labelling them one at a time or in bulk.

use serde::{Deserialize, Serialize};
use tagalong_ids::ClassId;
use tagalong_study::labelling::{self, GivenLabels, Selected};
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtRow, Routes, RowLabel};
use crate::Error;
use crate::views::{FullRow, ListedRow, ProjectView, Query, Selection};

pub(super) fn routes(routes: &mut Routes) {
    routes.add("list", |call, WithQuery { query }| {
        let project = call.project()?;
        project.lists.list(&project.session, &query, call.job)
    });
    routes.add("listed", |call, WithSelection { selection }| {
        ListedRow::all(&call.study()?, call.project()?.lists.rows(&selection)?)
    });
    routes.add("row", |call, AtRow { row }| FullRow::of(&call.study()?, row));
    // With no label, takes the row's label away.
    routes.add("mark", |call, RowLabel { row, label }| {
        call.commit(|study| labelling::mark(study, row, label.as_deref()))
    });
    routes.add("selected", selected);
    routes.add("labelInBulk", label_in_bulk);
}

#[derive(Deserialize, TS)]
struct WithQuery {
    query: Query,
}

#[derive(Deserialize, TS)]
struct WithSelection {
    selection: Selection,
}

/// How many of a selection's documents have no label, one that could go, and one that stays.
#[derive(Serialize, TS)]
struct SelectionCounts {
    unread: usize,
    read: usize,
    checks: usize,
}

fn selected(
    call: &Call<'_>,
    WithSelection { selection }: WithSelection,
) -> Result<SelectionCounts, Error> {
    let all = Selected::of(call.study()?.question(), &call.project()?.lists.rows(&selection)?);
    Ok(SelectionCounts { unread: all.unread.len(), read: all.read.len(), checks: all.checks.len() })
}

#[derive(Deserialize, TS)]
struct BulkLabel {
    selection: Selection,
    /// With none, the selection is cleared.
    label: Option<Vec<ClassId>>,
    replace: bool,
}

fn label_in_bulk(call: &Call<'_>, bulk: BulkLabel) -> Result<ProjectView, Error> {
    let rows = call.project()?.lists.rows(&bulk.selection)?;
    let given = if bulk.replace { GivenLabels::Replace } else { GivenLabels::Keep };
    call.commit(|study| labelling::label_in_bulk(study, &rows, bulk.label.as_deref(), given))
}
