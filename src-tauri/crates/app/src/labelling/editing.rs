//! Changing the classes, the notes and the reading aids of a project under way.

use serde::Deserialize;
use tagalong_project::{Aids, Change, Class, ClassEdit};
use ts_rs::TS;

use super::Labelling;
use crate::Error;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ClassChange {
    Add { name: String, definition: String },
    Change { class: usize, name: String, key: String, colour: u8, definition: String },
    Merge { from: usize, into: usize },
    Delete { class: usize },
}

impl Labelling {
    pub(crate) fn change_class(&mut self, change: &ClassChange) -> Result<(), Error> {
        let book = self.book();
        let edit = match *change {
            ClassChange::Add { ref name, ref definition } => {
                ClassEdit::Add(book.newcomer(self.project.next_class_id()?, name, definition))
            }
            ClassChange::Change { class, ref name, ref key, colour, ref definition } => {
                let [name, key, definition] =
                    [name, key, definition].map(|text| text.trim().into());
                let changed = Class { id: book.at(class)?.id, name, key, colour, definition };
                if changed == *book.at(class)? {
                    return Ok(());
                }
                ClassEdit::Change(changed)
            }
            ClassChange::Merge { from, into } => {
                ClassEdit::Merge { from: book.at(from)?.id, into: book.at(into)?.id }
            }
            ClassChange::Delete { class } if self.goal.find == Some(class) => {
                return Err(Error::ClassIsSought(book.at(class)?.name.clone()));
            }
            ClassChange::Delete { class } => ClassEdit::Delete(book.at(class)?.id),
        };
        book.edited(&edit)?;
        // The document on the screen is often the very one that needed the new class.
        self.append(&Change::Classes(edit), self.showing)
    }

    /// An empty text removes the row's note.
    pub(crate) fn set_notes(&mut self, notes: Vec<(usize, String)>) -> Result<(), Error> {
        notes.iter().try_for_each(|&(row, _)| self.has_row(row))?;
        self.project.set_notes(&notes)?;
        self.notes.extend(notes);
        self.notes.retain(|_, text| !text.is_empty());
        Ok(())
    }

    pub(crate) fn set_aids(&mut self, mut aids: Aids) -> Result<(), Error> {
        aids.context.retain(|&column| column < self.columns.names.len());
        aids.highlight.retain(|word| !word.trim().is_empty());
        self.project.set_aids(&aids)?;
        self.aids = aids;
        Ok(())
    }
}
