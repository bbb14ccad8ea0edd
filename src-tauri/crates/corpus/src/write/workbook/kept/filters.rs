//! Widens Excel tables over the new columns, and the hidden name that goes with an autofilter.

use std::io;

use tagalong_messages::message;

use super::super::package::{Element, Range, malformed};
use super::Plan;
use super::cells::xstring;
use super::site::Site;

pub(super) fn extend(plan: &mut Plan<'_>) -> io::Result<()> {
    for part in plan.package.related(&plan.sheet.part, "table")? {
        let mut table = plan.package.root(&part)?;
        let range = table.range("ref").ok_or_else(malformed)?;
        if !range.shares_rows(plan.site.range) {
            continue;
        } else if can_widen(&table, range, &plan.site) {
            widen(&mut table, &plan.site).ok_or_else(malformed)?;
            plan.changes.insert(part, Some(table));
        } else {
            let table = table.get("displayName").unwrap_or_default();
            plan.warnings.push(message!("workbook-table-stays", table));
        }
    }
    plan.site
        .filter
        .and_then(|filter| plan.site.widened(filter))
        .map_or(Ok(()), |wide| rename(plan, wide))
}

/// Excel repairs a table whose header cells are not its columns' names, or that has columns which
/// its query does not know.
fn can_widen(table: &Element, range: Range, site: &Site<'_>) -> bool {
    range.right + 1 == site.range.left
        && (range.top == site.names || table.number("headerRowCount") == Some(0))
        && table.get("tableType").is_none_or(|kind| kind == "worksheet")
}

fn widen(table: &mut Element, site: &Site<'_>) -> Option<()> {
    let stretch = |element: &mut Element| {
        let range = element.range("ref")?;
        element.set("ref", Range { right: site.range.right, ..range });
        Some(())
    };
    stretch(table)?;
    table.child("autoFilter").and_then(stretch);
    let columns = table.child("tableColumns")?;
    let last = columns.elements().filter_map(|column| column.number("id")).max()?;
    let new = Vec::from_iter(site.added.iter().zip(u64::from(last) + 1..).map(|(added, id)| {
        let name = xstring(&added.name).replace('\n', "_x000a_");
        columns.kin("tableColumn").with("id", id).with("name", name)
    }));
    columns.extend(new);
    columns.set("count", columns.elements().count());
    Some(())
}

fn rename(plan: &mut Plan<'_>, filter: Range) -> io::Result<()> {
    let mut workbook = plan.package.root(&plan.sheet.workbook)?;
    let is_its = |name: &&mut Element| {
        name.get("name").as_deref() == Some("_xlnm._FilterDatabase")
            && name.number("localSheetId") == Some(plan.sheet.index as u32)
    };
    if let Some(name) =
        workbook.child("definedNames").and_then(|all| all.elements_mut().find(is_its))
        && let Some((sheet, cells)) = name.raw_text().rsplit_once('!')
        && Range::parse(cells).is_some()
    {
        name.set_raw_text(format!("{sheet}!{}", filter.absolute()));
        plan.changes.insert(plan.sheet.workbook.clone(), Some(workbook));
    }
    Ok(())
}
