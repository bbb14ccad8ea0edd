//! The several questions of a project.

use serde::Deserialize;
use tagalong_ids::QuestionId;
use tagalong_study::Which;
use ts_rs::TS;

use super::routes::{NoFields, Routes};
use crate::session::Wanted;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("openQuestion", |call, Chosen { question }| {
        call.open(
            call.project()?.session.current()?.project().path(),
            Which::Preferably(question),
            Wanted::ModelIfHere,
        )
    });
    routes.add("renameQuestion", |call, Named { name }| {
        call.change(|session| session.change(|study| Ok(study.rename_question(&name)?)))
    });
    routes.add("removeQuestion", |call, NoFields {}| {
        let session = &call.project()?.session;
        session.back_up_anyway()?;
        session.change(|study| Ok(study.remove_question()?))?;
        call.open(session.study().project().path(), Which::First, Wanted::ModelIfHere)
    });
}

#[derive(Deserialize, TS)]
struct Chosen {
    question: QuestionId,
}

#[derive(Deserialize, TS)]
struct Named {
    name: String,
}
