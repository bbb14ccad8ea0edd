//! Another question for a project under way.

use tagalong_corpus::Table;
use tagalong_ids::{ClassId, QuestionId, RowId};
use tagalong_project::{Decision, NewQuestion, Reason, Scope};

use super::create::{Extras, NewStudy};
use super::table::Import;
use crate::text::Numbering;
use crate::{Error, Stage, Study, Watcher};

/// The project's own rows, to be set up as a file would be.
pub fn own_table(study: &Study, watcher: &dyn Watcher) -> Result<Table, Error> {
    let (dataset, mut rows) = (study.dataset(), Vec::new());
    dataset.each_row(|_, cells| {
        rows.push(cells.values);
        watcher.go_on()
    })?;
    Ok(Table::of_cells(
        study.project().path(),
        dataset.columns().into(),
        dataset.variables()?,
        rows,
    )?)
}

impl NewStudy<'_> {
    /// `import` is of the study's [own table](own_table).
    pub fn add_to(
        &self,
        study: &Study,
        name: &str,
        import: &Import<'_>,
        watcher: &dyn Watcher,
    ) -> Result<QuestionId, Error> {
        let (name, table) = (study.free_name(name, None)?, import.table);
        if (table.row_count(), table.columns())
            != (study.dataset().rows(), study.dataset().columns())
        {
            return Err(Error::RowsHaveChanged);
        }
        let free = study.project().next_class_id()?;
        let book = &self.book.numbered_from(free)?;
        let (mut numbering, mut texts, mut labels) = (Numbering::default(), Vec::new(), Vec::new());
        for (index, cells) in table.rows().enumerate() {
            watcher.at_row(Stage::Importing, index, table.row_count())?;
            let row = RowId::at(index);
            let ids = |column| -> Result<Option<Vec<ClassId>>, Error> {
                Ok(import.label_in(row, &cells, column, book)?.map(|label| book.ids(label)))
            };
            texts.push((
                numbering.number(&import.document_in(&cells)).map(|(id, _)| id),
                ids(import.truth)?,
            ));
            if let classes @ Some(_) = ids(import.labels)? {
                labels.push(Decision { row, classes, reason: Reason::Imported, scope: Scope::Row });
            }
        }
        if numbering.count() == 0 {
            return Err(import.no_text());
        }
        let settings = &NewStudy { book, ..*self }.settings(&Extras::of(import, book));
        let new = NewQuestion { classes: book.classes(), settings };
        Ok(study.project().add_question(study.author(), name, new, &texts, labels)?)
    }
}
