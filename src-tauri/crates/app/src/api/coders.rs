//! The Coders screen: passing work to a colleague, taking it back, and settling disagreements.

use std::path::PathBuf;

use serde::Deserialize;
use tagalong_ids::{ClassId, RowId};
use tagalong_messages::{Message, message};
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_study::coders::{self, Agreement, Returned, Sharing};
use tagalong_study::{Study, Which, labelling};
use ts_rs::TS;

use super::call::Call;
use super::routes::{NoFields, Routes};
use crate::Error;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("share", share);
    routes.add("merge", merge);
    routes.add("forgetOtherCopy", |call, NoFields {}| {
        call.project()?.session.forget_other_copy();
        call.view()
    });
    routes.add("reclaim", |call, Colleague { colleague }| {
        call.commit(|study| Ok(coders::reclaim(study, &colleague)))
    });
    routes.add("agreement", |call, NoFields {}| Ok(Agreement::of(&call.study()?)?));
    routes.add("settle", |call, Settlement { row, label }| {
        call.commit(|study| labelling::settle(study, row, &label))
    });
}

#[derive(Deserialize, TS)]
struct Share {
    sharing: Sharing,
    path: PathBuf,
}

fn share(call: &Call<'_>, Share { sharing, path }: Share) -> Result<Message, Error> {
    let word_counts = method::choose(&MethodChoice::recipe("words"))?;
    let shared = coders::share(
        &call.project()?.session.current()?,
        &sharing,
        &word_counts,
        &path,
        call.job,
    )?;
    let (rows, file) = (shared.rows, path.file_name().unwrap_or_default().to_string_lossy());
    call.commit_and_say(|study| Ok((shared.edit(study), message!("shared", rows, file))))
}

#[derive(Deserialize, TS)]
struct Colleague {
    colleague: String,
}

#[derive(Deserialize, TS)]
struct Merge {
    path: PathBuf,
    colleague: Option<String>,
}

fn merge(call: &Call<'_>, Merge { path, colleague }: Merge) -> Result<Message, Error> {
    let session = &call.project()?.session;
    let theirs = Study::open(&path, Which::Preferably(session.study().question().id), "")?;
    let returned = Returned::read(&session.current()?, &theirs, colleague, call.job)?;
    let said = call.commit_and_say(|study| returned.merge_into(study))?;
    if session.snapshot().other_copy == Some(path) {
        session.forget_other_copy();
    }
    call.announce().map(|()| said)
}

#[derive(Deserialize, TS)]
struct Settlement {
    row: RowId,
    label: Vec<ClassId>,
}
