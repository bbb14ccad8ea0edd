//! The document that the person is asked about, and why.

use serde::Serialize;
use tagalong_ids::ClassId;
use tagalong_learn::{Ask, Label, Reason};
use tagalong_messages::{Message, message};
use tagalong_pipeline::method;
use tagalong_study::{Capability, Study};
use ts_rs::TS;

use super::rows::FullRow;
use crate::Error;

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DocumentView {
    #[serde(flatten)]
    row: FullRow,
    why: Why,
    /// The same in words. A blind sample gives none.
    reason: Option<Message>,
    /// Whether to offer the machine's guess.
    can_guess: bool,
    /// Its label, if that is older than some of the classes.
    earlier: Option<Vec<ClassId>>,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Start,
    Strategy,
    Check,
    Final,
    Again,
    Revisit,
}

impl DocumentView {
    pub(super) fn of(study: &Study, Ask { row, reason }: Ask) -> Result<Self, Error> {
        let (question, book) = (study.question(), study.question().book());
        let document = question.pool().document(row);
        let (earlier, newer) =
            document.and_then(|d| question.ledger().before_new_classes(d)).unzip();
        let classifies = question.task().allows(Capability::Classifying);
        let is_random = || method::strategy(&question.method).is_ok_and(|one| !one.is_selective());
        let (why, words) = match reason {
            Reason::Start => (Why::Start, message!("why-start")),
            Reason::Strategy if is_random() => (Why::Strategy, message!("why-random")),
            Reason::Strategy if classifies => (Why::Strategy, message!("why-unsure")),
            Reason::Strategy => (Why::Strategy, message!("why-likeliest")),
            Reason::Check => (Why::Check, message!("why-check")),
            Reason::Final => (Why::Final, message!("why-final")),
            Reason::Again => {
                let names = newer.into_iter().flat_map(Label::classes);
                let names =
                    names.map(|class| message!("quoted", name = book.classes()[class].name));
                let classes = names.reduce(|first, second| message!("or", first, second));
                (
                    Why::Again,
                    message!("why-again", classes = classes.unwrap_or(Message::verbatim(""))),
                )
            }
            Reason::Chosen | Reason::Imported | Reason::Review => {
                (Why::Revisit, message!("why-revisit", left = study.queue().left_to_revisit()))
            }
        };
        let is_fair = matches!(why, Why::Start | Why::Strategy | Why::Revisit);
        Ok(Self {
            row: FullRow::of(study, row)?,
            why,
            reason: (!question.is_blind()).then_some(words),
            can_guess: classifies && is_fair && !question.is_blind() && question.can_predict(),
            earlier: earlier.map(|label| book.ids(label)),
        })
    }
}
