//! The Label screen, with Undo and the editing of classes.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, DocumentId, EventId, RowId};
use tagalong_learn::Label;
use tagalong_study::codebook::ClassChange;
use tagalong_study::labels::Labels;
use tagalong_study::{Aids, Pile, labelling};
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtRow, Framed, NoFields, Routes};
use crate::Error;
use crate::chart::{Frame, Series};
use crate::views::ListedRow;

const NEIGHBOURS: usize = 3;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("view", |call, NoFields {}| call.change(|session| session.current().map(drop)));
    routes.add("decide", |call, Decide { row, label }| {
        call.commit(|study| labelling::decide(study, row, label.as_deref()))
    });
    routes.add("undo", |call, AtStep { step }| call.commit(|study| labelling::undo(study, step)));
    routes.add("redo", |call, AtStep { step }| call.commit(|study| labelling::redo(study, step)));
    routes.add("revisit", |call, Revisit { pile }| {
        call.commit(|study| Ok(labelling::revisit(study, pile)))
    });
    routes.add("note", |call, Note { row, text }| {
        call.commit(|study| Ok(labelling::note(study, row, &text)))
    });
    routes.add("changeClass", |call, ChangeClass { change }| {
        call.commit(|study| labelling::change_class(study, &change))
    });
    routes.add("setAids", |call, aids: Aids| {
        call.change(|session| session.change(|study| Ok(study.set_aids(aids.clone())?)))
    });
    routes.add("guess", guess);
    routes.add("chart", |call, Framed { frame }| {
        Series::of(call.study()?.question()).draw(&frame.unwrap_or(Frame::PAPER))
    });
    routes.add("savePicture", |call, Picture { path, bytes }| {
        call.protect(&path)?;
        Ok(tagalong_corpus::write_bytes(&path, &bytes)?)
    });
}

#[derive(Deserialize, TS)]
struct Decide {
    row: RowId,
    /// With none, "decide later".
    label: Option<Vec<ClassId>>,
}

#[derive(Deserialize, TS)]
struct AtStep {
    /// The one that the screen named.
    #[ts(type = "number", optional)]
    step: Option<EventId>,
}

#[derive(Deserialize, TS)]
struct Revisit {
    /// With none, it goes back to the queue.
    pile: Option<Pile>,
}

#[derive(Deserialize, TS)]
struct Note {
    row: RowId,
    text: String,
}

#[derive(Deserialize, TS)]
struct ChangeClass {
    change: ClassChange,
}

/// One that the page has made of a figure that stands alone.
#[derive(Deserialize, TS)]
struct Picture {
    path: PathBuf,
    bytes: Vec<u8>,
}

#[derive(Serialize, TS)]
struct Guess {
    label: Vec<ClassId>,
    /// `None` for a guess that goes by the classes' names.
    confidence: Option<f32>,
    /// The labelled documents most like this one, among those that share a class with the guess.
    neighbours: Vec<ListedRow>,
}

fn guess(call: &Call<'_>, AtRow { row }: AtRow) -> Result<Guess, Error> {
    let study = call.study()?;
    let (question, document) = (study.question(), study.question().occurrence(row)?.document);
    let (guess, confidence) = match Labels::guess(&study, row)? {
        Some(predicted) => (predicted.label, predicted.confidence),
        None => {
            let by_names =
                call.project()?.session.fitter(&study, call.job)?.probabilities(question)?;
            let guess = by_names.and_then(|all| all.best(document));
            (guess.ok_or(tagalong_study::Error::NoModelYet)?, None)
        }
    };
    let supports = |&(other, label): &(DocumentId, Label)| {
        let shares = label.classes().any(|class| guess.contains(class));
        other != document && (shares || label == guess)
    };
    let examples = Vec::from_iter(question.ledger().labelled().filter(supports).map(|one| one.0));
    let likeness =
        call.project()?.session.features(call.job)?.features.likeness(document, &examples);
    let mut nearest = Vec::from_iter(likeness.into_iter().zip(examples).filter(|one| one.0 > 0.0));
    nearest.sort_by(|a, b| b.0.total_cmp(&a.0));
    let rows = nearest.iter().take(NEIGHBOURS).map(|one| question.representative(one.1));
    let label = question.book().ids(guess);
    Ok(Guess { label, confidence, neighbours: ListedRow::all(&study, rows)? })
}
