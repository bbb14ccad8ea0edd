//! What was done to a project's first file, and so is done to every later one.

use serde::{Deserialize, Serialize};
use tagalong_corpus::{Duplicates, Intake, PassageColumns, Split, Table};
use tagalong_ids::{QuestionId, RowId};
use tagalong_project::{Matches, Project, Setting};
use ts_rs::TS;

use crate::{Error, Study};

/// Which rows are taken for one, besides those that have the same text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Merging {
    #[default]
    None,
    References,
}

/// Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct KeptIntake {
    pub intake: Intake,
    pub passages: Option<PassageColumns>,
    pub merging: Merging,
}

impl KeptIntake {
    pub fn of(project: &Project) -> Result<Self, Error> {
        Ok(project.setting(QuestionId::FIRST, Setting::Intake)?.unwrap_or_default())
    }
}

/// The project's, as far as a table has its columns.
pub fn own_intake(study: &Study, table: &Table) -> Intake {
    let Intake { mut drop, split } = study.dataset().intake().intake.clone();
    drop.retain(|name| table.column(name).is_ok());
    let placed = |split: Split| {
        let column = table.column(&split.column).ok().or(table.guess_text(&[]).pop())?;
        Some(Split { column: table.columns()[column].clone(), ..split })
    };
    Intake { drop, split: split.and_then(placed) }
}

pub(super) fn saved(Duplicates { merged, doubts }: &Duplicates) -> Matches {
    Matches {
        merged: merged.iter().map(|&(row, kept)| [row, kept].map(RowId::at)).collect(),
        doubts: doubts.iter().map(|&[earlier, later]| [later, earlier].map(RowId::at)).collect(),
    }
}
