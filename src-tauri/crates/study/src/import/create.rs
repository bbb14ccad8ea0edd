//! Making a project.

use std::path::Path;

use serde_json::{Value, json};
use tagalong_corpus::{Origin, TypedRow};
use tagalong_ids::RowId;
use tagalong_project::{Assignment, NewProject, NewQuestion, NewRow, Rows, Setting, Source};

use super::intake::{self, KeptIntake, Merging};
use super::table::{Import, KeptRoles};
use crate::text::{Numbering, TextRule};
use crate::{Aids, Codebook, Error, Method, Stage, Watcher};

pub struct NewStudy<'a> {
    pub book: &'a Codebook,
    pub method: &'a Method,
    pub seed: u64,
    /// The UUID of whoever is making it.
    pub coder: &'a str,
}

/// What a table and the task decide for a new project, and a colleague's takes from ours.
pub(crate) struct Extras {
    pub text: TextRule,
    pub also_columns: Vec<usize>,
    pub roles: KeptRoles,
    pub target: f64,
    pub aids: Aids,
    pub assignment: Option<Assignment>,
    pub intake: KeptIntake,
}

impl Extras {
    pub(super) fn of(import: &Import<'_>, book: &Codebook) -> Self {
        let also_columns = Vec::from_iter(import.also.iter().flatten().copied());
        Self {
            text: import.text.clone(),
            roles: import.kept.clone(),
            target: book.task().usual_target(),
            // The person sees whatever the machine does.
            aids: Aids { context: also_columns.clone(), ..Aids::default() },
            also_columns,
            assignment: None,
            intake: KeptIntake {
                intake: import.table.intake().clone(),
                passages: import.table.passages().cloned(),
                merging: import.merging,
            },
        }
    }
}

impl NewStudy<'_> {
    pub fn import(
        &self,
        import: &Import<'_>,
        path: &Path,
        watcher: &dyn Watcher,
    ) -> Result<(), Error> {
        let (table, book) = (import.table, self.book);
        self.create(path, &Extras::of(import, book), table.columns(), &import.sources(), |rows| {
            let mut numbering = Numbering::default();
            import.keep_originals(rows, &Vec::from_iter(0..table.columns().len()), |_| true)?;
            for TypedRow { cells, kinds, origin: Origin { row: index, record } } in
                table.typed_rows()
            {
                watcher.at_row(Stage::Importing, index, table.row_count())?;
                let label = |column| import.label_in(RowId::at(index), &cells, column, book);
                rows.add(NewRow {
                    cells: &cells,
                    kinds: &String::from_iter(kinds.iter().map(|kind| kind.letter())),
                    record,
                    document: numbering.number(&import.document_in(&cells)).map(|(id, _)| id),
                    elsewhere: &[],
                    answer: label(import.truth)?.map(|label| book.ids(label)),
                    label: label(import.labels)?.map(|label| book.ids(label)),
                })?;
            }
            if import.merging == Merging::References {
                rows.keep_matches(&intake::saved(table.duplicates()))?;
            }
            if numbering.count() == 0 { Err(import.no_text()) } else { Ok(()) }
        })
    }

    pub(crate) fn create(
        &self,
        path: &Path,
        extras: &Extras,
        columns: &[String],
        sources: &[Source],
        fill: impl FnOnce(&mut Rows<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let settings =
            &[self.settings(extras), vec![(Setting::Intake, json!(extras.intake))]].concat();
        let question = NewQuestion { classes: self.book.classes(), settings };
        let (coder, seed, assignment) = (self.coder, self.seed, extras.assignment.as_ref());
        NewProject { coder, seed, assignment, columns, sources, question }.create(path, fill)
    }

    pub(crate) fn settings(&self, extras: &Extras) -> Vec<(Setting, Value)> {
        vec![
            (Setting::Borrowed, json!(*self.book.borrowed)),
            (Setting::Text, json!(extras.text.columns)),
            (Setting::Cleaning, json!(extras.text.cleaning)),
            (Setting::Also, json!(extras.also_columns)),
            (Setting::Roles, json!(extras.roles)),
            (Setting::Task, json!(self.book.task())),
            (Setting::Target, json!(extras.target)),
            (Setting::Method, json!(self.method)),
            (Setting::Aids, json!(extras.aids)),
        ]
    }
}
