//! The dialog that finds more of one class.

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::Label;
use tagalong_study::{Task, finding};
use ts_rs::TS;

use super::call::Call;
use super::routes::Routes;
use crate::Error;
use crate::views::FullRow;

const SCREENFUL: usize = 10;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("likeliest", likeliest);
    routes.add("labelTicked", |call, Ticked { labels }| {
        call.commit(|study| finding::label(study, &labels))
    });
}

#[derive(Deserialize, TS)]
struct Sought {
    class: ClassId,
    /// Rows that were shown, and left unticked.
    passed: Vec<RowId>,
}

#[derive(Deserialize, TS)]
struct Ticked {
    labels: Vec<(RowId, Vec<ClassId>)>,
}

#[derive(Serialize, TS)]
struct Likely {
    #[serde(flatten)]
    row: FullRow,
    /// What a tick gives it: the class, and where it may have several, the others that are likely.
    label: Vec<ClassId>,
}

fn likeliest(call: &Call<'_>, Sought { class, passed }: Sought) -> Result<Vec<Likely>, Error> {
    let (study, session) = (call.study()?, &call.project()?.session);
    let (question, candidates) = (study.question(), finding::candidates(&study, &passed)?);
    let class = question.book().index(class)?;
    let probabilities = session.fitter(&study, call.job)?.probabilities(question)?;
    let found =
        probabilities.and_then(|all| Some((all.likeliest(class, &candidates, SCREENFUL)?, all)));
    let (documents, probabilities) = found.ok_or(tagalong_study::Error::NothingToGoBy)?;
    let likely = |document| {
        let label = match question.task() {
            Task::MultiLabel => Label::union([Label::of(class), probabilities.probable(document)]),
            Task::SingleLabel | Task::Search { .. } => Label::of(class),
        };
        let row = FullRow::of(&study, question.representative(document))?;
        Ok(Likely { row, label: question.book().ids(label) })
    };
    documents.into_iter().map(likely).collect()
}
