//! The ids that every layer shares. Each is a type of its own, so that a row cannot be passed
//! for a document, nor a class's id for its position in the codebook.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A row of the dataset. Its number counts from 1, as people, the project file and every message
/// count it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct RowId(usize);

impl RowId {
    /// Any number makes an id, even one that no row has.
    pub const fn from_number(number: usize) -> Self {
        Self(number)
    }

    pub const fn number(self) -> usize {
        self.0
    }

    /// The row at this index, counted from 0.
    pub const fn at(index: usize) -> Self {
        Self(index.wrapping_add(1))
    }

    pub const fn index(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

/// A text that is asked about once, however many rows have it. Documents count from 0 in order of
/// first appearance, so an index is also the document's row in a matrix of features.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DocumentId(usize);

impl DocumentId {
    pub const fn at(index: usize) -> Self {
        Self(index)
    }

    pub const fn index(self) -> usize {
        self.0
    }
}

/// A class, whatever it is renamed to and wherever it stands in the codebook. Ids are not reused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct ClassId(pub u32);

impl ClassId {
    /// The id that a new project gives the class at this index of its list.
    pub const fn nth(index: usize) -> Self {
        Self(index as u32 + 1)
    }
}

/// One of the questions that a project asks of its rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct QuestionId(pub u32);

impl QuestionId {
    pub const FIRST: Self = Self(1);
}

/// An entry of a project's log. Later events have larger ids, and the default comes before them all.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct EventId(pub i64);

/// Lets a list with an item for each row, or for each document, be indexed by that id.
macro_rules! index_by {
    ($($id:ty => $list:ty),*) => {$(
        impl<T> Index<$id> for $list {
            type Output = T;

            #[inline]
            fn index(&self, id: $id) -> &T {
                &self[id.index()]
            }
        }

        impl<T> IndexMut<$id> for $list {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut T {
                &mut self[id.index()]
            }
        }
    )*};
}

index_by!(RowId => [T], RowId => Vec<T>, DocumentId => [T], DocumentId => Vec<T>);
