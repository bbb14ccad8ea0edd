//! A literature review: a search among references, their duplicates, a second stage for the full
//! texts, and the counts of PRISMA 2020.

pub mod duplicates;
mod flow;
mod full_text;

use tagalong_corpus::Citation;
use tagalong_ids::{QuestionId, RowId};

pub use flow::{Assessed, Flow};
pub use full_text::{FullText, full_text_question};

use crate::{Error, Study, Task};

impl Study {
    /// Whether the open question is either stage of one.
    pub fn is_review(&self) -> bool {
        let question = self.question();
        let is_screening = question.id == QuestionId::FIRST
            && matches!(question.task(), Task::Search { .. })
            && question.assignment.is_none()
            && (question.coverage().merges_references() || self.has_references());
        is_screening || question.full_text.is_some()
    }

    pub fn has_references(&self) -> bool {
        Citation::are_listed_in(self.dataset().columns())
    }

    pub fn citation(&self, row: RowId) -> Result<Citation, Error> {
        Ok(Citation::of(self.dataset().columns(), &self.dataset().row(row)?.values))
    }
}
