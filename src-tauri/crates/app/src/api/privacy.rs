//! Personal data: masking it in what goes out, erasing rows, and deleting the project.

use serde::Deserialize;
use tagalong_study::erasure::Erasure;
use tagalong_study::{Masking, Which};
use ts_rs::TS;

use super::call::Call;
use super::routes::{NoFields, Routes};
use crate::Error;
use crate::erasing::{delete_project, erase_rows};
use crate::session::Wanted;
use crate::views::{ProjectView, Selection};

pub(super) fn routes(routes: &mut Routes) {
    routes.add("masking", |call, NoFields {}| Ok(call.study()?.masking()?));
    routes.add("setMasking", |call, masking: Masking| Ok(call.study()?.set_masking(masking)?));
    routes.add("erasure", |call, Selected { selection }| {
        Ok(Erasure::of(&call.study()?, &call.project()?.lists.rows(&selection)?)?)
    });
    routes.add("erase", erase);
    routes.add("deleteProject", |call, NoFields {}| {
        let path = call.study()?.project().path().to_owned();
        call.close();
        delete_project(&path, call.home(), call.job)
    });
}

#[derive(Deserialize, TS)]
struct Selected {
    selection: Selection,
}

/// The project is closed meanwhile, which also ends the list that the selection is of.
fn erase(call: &Call<'_>, Selected { selection }: Selected) -> Result<ProjectView, Error> {
    let (rows, study) =
        (call.project()?.lists.rows(&selection)?, call.project()?.session.current()?);
    call.may_end_check(call.as_shown(&study)?)?;
    let (path, which) = (study.project().path().to_owned(), Which::Preferably(study.question().id));
    drop(study);
    call.close();
    let erased = erase_rows(&path, which, &rows, call.home(), call.job);
    let view = call.open(&path, which, Wanted::ModelIfHere)?;
    call.announce().and(erased).map(|_| view)
}
