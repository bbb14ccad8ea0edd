//! The second stage of a review: a question that is asked of whichever records screening has kept.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tagalong_ids::{ClassId, DocumentId, QuestionId};
use tagalong_messages::message;
use tagalong_project::{NewQuestion, Setting};

use crate::codebook::ClassEntry;
use crate::import::{Extras, NewStudy};
use crate::{Codebook, Error, Method, Study, Task};

/// Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct FullText {
    /// The class for a report that could not be had. Any other that is not sought is a reason to exclude.
    pub(super) not_retrieved: ClassId,
}

pub fn full_text_question(study: &Study) -> Result<Option<QuestionId>, Error> {
    for id in study.questions().iter().map(|one| one.id) {
        if study.project().setting::<FullText>(id, Setting::FullText)?.is_some() {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

impl FullText {
    /// To the screening question, unless the project has the stage already.
    pub fn add(study: &Study, method: &Method) -> Result<QuestionId, Error> {
        let question = study.question();
        if let Some(id) = full_text_question(study)? {
            return Ok(id);
        } else if !study.is_review() {
            return Err(Error::NotAReview);
        } else if !question.pool().row_ids().any(|row| question.is_find(row)) {
            return Err(Error::NothingIncluded);
        }
        let book = &codebook(question.book())?.numbered_from(study.project().next_class_id()?)?;
        let extras = Extras {
            text: question.text.clone(),
            also_columns: question.also_columns.clone(),
            roles: study.kept(Setting::Roles).unwrap_or_default(),
            target: question.target,
            aids: question.aids.clone(),
            assignment: None,
            intake: Default::default(),
        };
        let new =
            NewStudy { book, method, seed: question.schedule.seed(), coder: study.author().coder };
        let mut settings = new.settings(&extras);
        settings.push((Setting::FullText, json!(Self { not_retrieved: book.classes()[1].id })));

        let saved = study.project().texts(question.id, study.dataset().rows())?.into_iter();
        let texts = Vec::from_iter(
            saved.map(|one| (one.document.map(|at| DocumentId::at(at as usize)), None)),
        );
        let name = message!("full-text-question").to_string();
        let new = NewQuestion { classes: book.classes(), settings: &settings };
        Ok(study.project().add_question(
            study.author(),
            study.free_name(&name, None)?,
            new,
            &texts,
            Vec::new(),
        )?)
    }
}

/// Its reasons to exclude are those of screening, if that had several, and otherwise the usual ones.
fn codebook(screening: &Codebook) -> Result<Codebook, Error> {
    let exclude = message!("full-text-exclude").to_string();
    let entry = |name: String, definition: String, heading: &str| ClassEntry {
        code: None,
        name,
        heading: heading.into(),
        definition,
    };
    let [include, not_retrieved, about] = [
        message!("full-text-include"),
        message!("full-text-not-retrieved"),
        message!("full-text-not-retrieved-about"),
    ]
    .map(|words| words.to_string());
    let is_reason = |name: &str| {
        ![&exclude, &include, &not_retrieved].iter().any(|own| own.eq_ignore_ascii_case(name))
    };
    let others =
        screening.classes().iter().enumerate().filter(|(at, _)| !screening.sought().contains(*at));
    let others = others.map(|(_, class)| class).filter(|class| is_reason(&class.name));
    let mut reasons = Vec::from_iter(
        others.map(|class| entry(class.name.clone(), class.definition.clone(), &exclude)),
    );
    if reasons.len() < 2 {
        let usual = [
            message!("full-text-population"),
            message!("full-text-intervention"),
            message!("full-text-outcome"),
            message!("full-text-design"),
        ];
        reasons = usual.map(|name| entry(name.to_string(), String::new(), &exclude)).into();
    }
    let task = Task::Search { class: include.clone(), keywords: String::new(), maybe: None };
    let entries =
        [vec![entry(include, String::new(), ""), entry(not_retrieved, about, "")], reasons]
            .concat();
    let names = Vec::from_iter(entries.iter().map(|entry| entry.name.clone()));
    Codebook::from_names(&names, &task)?.described(&entries)
}
