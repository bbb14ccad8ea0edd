//! Makes a plain workbook of one with macros, or of a template. Excel opens neither as an xlsx.

use std::io;

use tagalong_messages::message;

use super::super::package::{Element, relationships_part};
use super::Plan;

const TYPES: &str = "[content_types].xml";
const PLAIN: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml";

pub(super) fn remove(plan: &mut Plan<'_>) -> io::Result<()> {
    let workbook = plan.sheet.workbook.clone();
    let related = plan.package.relationships(&workbook)?;
    // Macros from before VBA are sheets, which formulas and names refer to by number.
    if related.iter().any(|related| related.kind.ends_with("Macrosheet")) {
        return Err(io::Error::other(message!("workbook-has-macro-sheets")));
    }
    let projects = plan.package.related(&workbook, "vbaProject")?;
    for project in &projects {
        let signatures = plan.package.relationships(project)?.into_iter().map(|each| each.part);
        let parts = signatures.chain([project.clone(), relationships_part(project)]);
        plan.changes.extend(parts.map(|part| (part, None)));
    }
    if !projects.is_empty() {
        let part = relationships_part(&workbook);
        let list = without_vba(plan.package.root(&part)?, "Type");
        plan.changes.insert(part, Some(list));
    }

    let (mut types, mut was_plain) = (plan.package.root(TYPES)?, projects.is_empty());
    for entry in types.elements_mut() {
        if entry.get("ContentType").is_some_and(|own| own.ends_with(".main+xml") && own != PLAIN) {
            entry.set("ContentType", PLAIN);
            was_plain = false;
        }
    }
    if !was_plain {
        plan.changes.insert(TYPES.into(), Some(without_vba(types, "ContentType")));
        plan.warnings.push(match projects.is_empty() {
            true => message!("workbook-is-plain"),
            false => message!("workbook-lost-macros"),
        });
    }
    Ok(())
}

fn without_vba(mut list: Element, attribute: &str) -> Element {
    let is_vba =
        |entry: &Element| entry.get(attribute).is_some_and(|own| own.contains("vbaProject"));
    let others = list.take_elements().into_iter().filter(|entry| !is_vba(entry));
    list.holding(others)
}
