//! The document that the person is asked about, and why.

use serde::Serialize;
use tagalong_ids::ClassId;
use tagalong_learn::{Ask, Label, Occurrence, Reason, Scope};
use tagalong_messages::{Message, message};
use tagalong_pipeline::method;
use tagalong_study::labels::Labels;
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
    /// Whether it has copies that its label will not reach.
    alone: bool,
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
        let (document, is_blind) = (question.pool().document(row), question.awaits_own_label(row));
        // A check, or a second coder's own label, is given in sight of no other.
        let is_informed = reason == Reason::Again
            || !(is_blind || matches!(reason, Reason::Check | Reason::Final));
        let (earlier, newer) = document
            .and_then(|d| question.ledger().before_new_classes(d))
            .filter(|_| is_informed)
            .unzip();
        let classifies = question.task().allows(Capability::Classifying);
        let is_random = || method::strategy(&question.method).is_ok_and(|one| !one.is_selective());
        let (why, words) = match reason {
            Reason::Start => (Why::Start, message!("why-start")),
            Reason::Strategy if question.full_text.is_some() => {
                (Why::Strategy, message!("why-full-text"))
            }
            Reason::Strategy if is_random() => (Why::Strategy, message!("why-random")),
            Reason::Strategy if classifies => (Why::Strategy, message!("why-unsure")),
            Reason::Strategy => (Why::Strategy, message!("why-likeliest")),
            Reason::Check if !classifies => (Why::Check, message!("why-sample")),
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
        let is_alone = |at: Occurrence| {
            question.pool().copies(at.document) > 1
                && question.ledger().usual_scope(at, reason) == Scope::Row
        };
        let full = FullRow::of(study, row)?;
        Ok(Self {
            row: if is_blind { full.without_notes() } else { full },
            why,
            alone: question.pool().occurrence(row).is_some_and(is_alone),
            reason: (!question.is_blind()).then_some(words),
            can_guess: classifies
                && reason != Reason::Again
                && (question.can_predict() || method::reads_names(&question.method))
                && Labels::may_guess(study, row),
            earlier: earlier.map(|label| book.ids(label)),
        })
    }
}
