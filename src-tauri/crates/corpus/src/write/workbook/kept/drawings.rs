//! Moves the charts and pictures beside the table to the right, if they would hide the new columns.

use std::io;

use super::super::package::{Element, LAST_COLUMN};
use super::Plan;

pub(super) fn move_aside(plan: &mut Plan<'_>) -> io::Result<()> {
    let (new, count) = (plan.site.range, plan.site.added.len() as u32);
    for part in plan.package.related(&plan.sheet.part, "drawing")? {
        let mut drawing = plan.package.root(&part)?;
        let starts = Vec::from_iter(drawing.elements_mut().map(|anchor| column(anchor, "from")));
        if !starts.iter().flatten().any(|start| (new.left..=new.right).contains(start)) {
            continue;
        }
        for (anchor, _) in
            drawing.elements_mut().zip(starts).filter(|&(_, at)| at >= Some(new.left))
        {
            for corner in ["from", "to"] {
                if let Some(at) = column(anchor, corner)
                    && let Some(col) = col(anchor, corner)
                {
                    col.set_raw_text(at.saturating_add(count).min(LAST_COLUMN).to_string());
                }
            }
        }
        plan.changes.insert(part, Some(drawing));
    }
    Ok(())
}

fn col<'a>(anchor: &'a mut Element, corner: &str) -> Option<&'a mut Element> {
    anchor.child(corner)?.child("col")
}

fn column(anchor: &mut Element, corner: &str) -> Option<u32> {
    col(anchor, corner)?.raw_text().trim().parse().ok()
}
