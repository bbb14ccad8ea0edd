//! Adding, changing, splitting, merging and deleting classes.

use std::collections::HashSet;

use serde::Deserialize;
use tagalong_ids::ClassId;
use tagalong_messages::{Message, message};
use tagalong_project::{Class, ClassEdit};
use ts_rs::TS;

use super::{ClassEntry, Codebook, FEWEST_CLASSES, MOST_CLASSES, normalised};
use crate::{Error, Task};

/// Up to this many classes, a new one gets a key that is a single press.
const MOST_PRESSED: usize = 15;

/// What the person asks for. The log keeps the [`ClassEdit`] that comes of it.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ClassChange {
    Add {
        name: String,
        definition: String,
    },
    /// With no `code` or no `heading`, that stays as it is.
    Change {
        class: ClassId,
        name: String,
        key: String,
        colour: u8,
        definition: String,
        code: Option<u32>,
        heading: Option<String>,
    },
    Split {
        class: ClassId,
        name: String,
        definition: String,
    },
    Table {
        entries: Vec<ClassEntry>,
    },
    Merge {
        from: ClassId,
        into: ClassId,
    },
    Delete {
        class: ClassId,
    },
    Keywords {
        keywords: String,
    },
}

impl ClassChange {
    /// What an edit did, for Undo and Redo.
    pub fn describe(edit: &ClassEdit) -> Message {
        match edit {
            ClassEdit::Add(class) => message!("step-added-class", name = class.name),
            ClassEdit::Change(class) => message!("step-changed-class", name = class.name),
            ClassEdit::Split { new, .. } => message!("step-split-class", name = new.name),
            ClassEdit::Table(edits) => message!("step-took-codebook", classes = edits.len()),
            ClassEdit::Merge { .. } => message!("step-merged-classes"),
            ClassEdit::Delete(_) => message!("step-deleted-class"),
            ClassEdit::Keywords(_) => message!("step-changed-keywords"),
        }
    }
}

impl Codebook {
    /// `None` if it would change nothing. A class that it adds gets `free_id`.
    pub(crate) fn edit_for(&self, change: &ClassChange, free_id: ClassId) -> Option<ClassEdit> {
        Some(match *change {
            ClassChange::Add { ref name, ref definition } => {
                ClassEdit::Add(self.new_class(free_id, name, definition))
            }
            ClassChange::Change {
                class: id,
                ref name,
                ref key,
                colour,
                ref definition,
                code,
                ref heading,
            } => {
                let old = self.classes.iter().find(|class| class.id == id);
                let heading = heading
                    .as_ref()
                    .or(old.map(|old| &old.heading))
                    .map_or("", |text| text.trim())
                    .into();
                let code = code
                    .filter(|&code| old.is_none_or(|old| old.code() != code))
                    .or(old.and_then(|old| old.code));
                let [name, key, definition] =
                    [name, key, definition].map(|text| text.trim().into());
                let changed = Some(Class { id, name, key, colour, definition, code, heading });
                ClassEdit::Change(changed.filter(|class| old != Some(class))?)
            }
            ClassChange::Split { class: from, ref name, ref definition } => {
                let heading =
                    self.index(from).map(|at| self.classes[at].heading.clone()).unwrap_or_default();
                ClassEdit::Split {
                    from,
                    new: Class { heading, ..self.new_class(free_id, name, definition) },
                }
            }
            ClassChange::Table { ref entries } => ClassEdit::Table(
                Some(self.edits_for(entries, free_id)).filter(|edits| !edits.is_empty())?,
            ),
            ClassChange::Merge { from, into } => ClassEdit::Merge { from, into },
            ClassChange::Delete { class } => ClassEdit::Delete(class),
            ClassChange::Keywords { ref keywords } => match &self.task {
                Task::Search { keywords: old, .. } if old != keywords.trim() => {
                    ClassEdit::Keywords(keywords.trim().into())
                }
                _ => return None,
            },
        })
    }

    /// The codebook after some edits, or why they cannot be made.
    pub(crate) fn edited(&self, edits: &[ClassEdit]) -> Result<Self, Error> {
        let book = edits.iter().try_fold(self.clone(), |book, edit| book.after(edit))?;
        book.check().map(|()| book)
    }

    fn after(&self, edit: &ClassEdit) -> Result<Self, Error> {
        let mut book = self.clone();
        // Its heir would otherwise count as a find, even if that were the class for the rest.
        if let ClassEdit::Merge { from: gone, .. } | ClassEdit::Delete(gone) = *edit
            && let Task::Search { maybe, .. } = &mut book.task
        {
            maybe.take_if(|own| *own == gone);
        }
        match *edit {
            ClassEdit::Table(ref edits) => return self.edited(edits),
            ClassEdit::Split { from, ref new } => {
                return self.index(from).and_then(|_| self.after(&ClassEdit::Add(new.clone())));
            }
            ClassEdit::Add(ref class) => {
                book.indices.insert(class.id, book.classes.len());
                book.classes.push(class.clone());
            }
            ClassEdit::Change(ref class) => book.classes[self.index(class.id)?] = class.clone(),
            ClassEdit::Merge { from, into } if from == into => return Err(Error::MergeWithItself),
            ClassEdit::Merge { from, into } => {
                book.remove(self.index(from)?, Some(self.index(into)?));
                book.task = book.task.with_class(|&id| Ok(if id == from { into } else { id }))?;
            }
            ClassEdit::Delete(id) => {
                let index = self.index(id)?;
                if matches!(self.task, Task::Search { class, .. } if class == id) {
                    return Err(Error::ClassIsSought { name: self.classes[index].name.clone() });
                }
                book.deleted.extend(
                    self.indices
                        .iter()
                        .filter(|(_, own)| **own == index)
                        .map(|(&own, _)| (own, id)),
                );
                book.remove(index, None);
            }
            ClassEdit::Keywords(ref new) => {
                if let Task::Search { keywords, .. } = &mut book.task {
                    keywords.clone_from(new);
                }
            }
        }
        book.names.extend(book.classes.iter().map(|class| (normalised(&class.name), class.id)));
        Ok(book)
    }

    /// Whether there are classes enough for one to be merged away or deleted.
    pub fn can_lose_a_class(&self) -> bool {
        self.count() > FEWEST_CLASSES
    }

    /// The labels of the class that is `gone` pass to its `heir`.
    fn remove(&mut self, gone: usize, heir: Option<usize>) {
        self.classes.remove(gone);
        let moved = |(&id, &index): (&ClassId, &usize)| {
            let index = if index == gone { heir? } else { index };
            Some((id, index - usize::from(index > gone)))
        };
        self.indices = self.indices.iter().filter_map(moved).collect();
    }

    /// With a key and, while there are any left, a colour that no other class has.
    pub(crate) fn new_class(&self, id: ClassId, name: &str, definition: &str) -> Class {
        let is_pressed = self.classes.len() < MOST_PRESSED
            && self.classes.iter().all(|class| class.key.chars().count() == 1);
        let letters = name.to_lowercase();
        let presses = "1234567890".chars().chain(letters.chars().filter(char::is_ascii_lowercase));
        let presses = presses.chain('a'..='z').filter(|_| is_pressed).map(String::from);
        let numbers = (1..MOST_CLASSES).chain([0]).map(|number| number.to_string());
        let taken: HashSet<_> = self.classes.iter().map(|c| c.key.to_lowercase()).collect();
        let colour = (0..=u8::MAX).find(|&colour| self.classes.iter().all(|c| c.colour != colour));
        Class {
            id,
            name: name.trim().into(),
            key: presses.chain(numbers).find(|key| !taken.contains(key)).unwrap_or_default(),
            colour: colour.unwrap_or(self.classes.len() as u8),
            definition: definition.trim().into(),
            code: self.has_codes().then(|| self.free_code()),
            heading: String::new(),
        }
    }

    pub(super) fn free_code(&self) -> u32 {
        self.classes.iter().map(Class::code).max().unwrap_or(0).saturating_add(1)
    }
}
