//! The several questions of one project. A [`Study`] has one of them open, and each has an Undo of
//! its own. Only the rows are shared.

use serde::Serialize;
use tagalong_corpus::fold;
use tagalong_ids::{EventId, QuestionId};
use tagalong_project::{Event, Project, SavedQuestion, Setting};
use ts_rs::TS;

use crate::history::History;
use crate::{Error, Question, Study};

#[derive(Debug, Clone, Serialize, TS)]
pub struct QuestionName {
    pub id: QuestionId,
    pub name: String,
    #[serde(skip)]
    #[ts(skip)]
    begun: EventId,
    #[serde(skip)]
    #[ts(skip)]
    touched: EventId,
}

/// Which question to open.
#[derive(Debug, Clone, Copy)]
pub enum Which<'a> {
    First,
    /// The one that was worked on last.
    Latest,
    /// This one, or the first if the file lacks it.
    Preferably(QuestionId),
    Named(&'a str),
}

impl Which<'_> {
    pub fn among(self, all: &[QuestionName]) -> Result<QuestionId, Error> {
        let found = match self {
            Self::First => None,
            Self::Latest => all.iter().max_by_key(|one| one.touched),
            Self::Preferably(id) => all.iter().find(|one| one.id == id),
            Self::Named(name) => {
                let known = || all.iter().map(|one| one.name.clone()).collect();
                let unknown = || Error::NoSuchQuestion { name: name.into(), known: known() };
                Some(all.iter().find(|one| fold(&one.name) == fold(name)).ok_or_else(unknown)?)
            }
        };
        Ok(found.map_or(QuestionId::FIRST, |one| one.id))
    }
}

/// One that was never named goes by its text columns.
pub(crate) fn all(project: &Project) -> Result<Vec<QuestionName>, Error> {
    let named = |SavedQuestion { id, mut name, begun, touched }| {
        if name.is_empty() {
            let (columns, text) = (
                project.columns(EventId(i64::MAX))?,
                project.required::<Vec<usize>>(id, Setting::Text)?,
            );
            name =
                Vec::from_iter(text.iter().filter_map(|&at| columns.get(at).map(String::as_str)))
                    .join(", ");
        }
        Ok(QuestionName { id, name, begun, touched })
    };
    project.questions()?.into_iter().map(named).collect()
}

impl Study {
    pub fn question_name(&self) -> &str {
        self.name_of(self.question().id).unwrap_or_default()
    }

    pub fn name_of(&self, question: QuestionId) -> Result<&str, Error> {
        let found = self.questions().iter().find(|one| one.id == question);
        found.map(|one| &*one.name).ok_or(Error::QuestionIsGone)
    }

    pub fn other_questions(&self) -> impl Iterator<Item = &QuestionName> {
        self.questions().iter().filter(|one| one.id != self.question().id)
    }

    /// Another question of the project, as its file has it.
    pub(crate) fn sibling(&self, question: QuestionId) -> Result<Self, Error> {
        Self::open(self.project().path(), Which::Preferably(question), self.author().coder)
    }

    /// Trimmed, unless it is blank or any of the questions but `own` has it.
    pub(crate) fn free_name<'a>(
        &self,
        name: &'a str,
        own: Option<QuestionId>,
    ) -> Result<&'a str, Error> {
        let is_taken = |one: &QuestionName| Some(one.id) != own && fold(&one.name) == fold(name);
        match name.trim() {
            "" => Err(Error::NamelessQuestion),
            name if self.questions().iter().any(is_taken) => {
                Err(Error::RepeatedQuestion { name: name.into() })
            }
            name => Ok(name),
        }
    }

    pub fn rename_question(&mut self, name: &str) -> Result<(), Error> {
        let id = self.question().id;
        self.project().rename_question(id, self.free_name(name, Some(id))?)?;
        self.catch_up()
    }

    pub fn remove_question(&self) -> Result<(), Error> {
        match self.question().id {
            QuestionId::FIRST => Err(Error::FirstQuestionStays),
            id => Ok(self.project().remove_question(id)?),
        }
    }

    /// Rows are taken back, or brought back, only if that is the `next` step of every question.
    pub(crate) fn require_shared(
        &self,
        import: &Event,
        next: fn(&History) -> Option<&Event>,
    ) -> Result<(), Error> {
        for one in self.questions() {
            let other = Question::load(self.project(), one.id)?;
            if one.begun > import.id
                || next(other.history()).is_none_or(|step| step.id != import.id)
            {
                return Err(Error::RowsAreInUse { question: one.name.clone() });
            }
        }
        Ok(())
    }
}
