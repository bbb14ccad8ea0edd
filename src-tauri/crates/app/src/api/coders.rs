//! The Coders screen: passing work to a colleague, taking it back, and settling disagreements.

use std::path::PathBuf;

use serde::Deserialize;
use tagalong_ids::{ClassId, RowId};
use tagalong_messages::{Message, message};
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_study::coders::{self, Agreement, Returned, Sharing};
use tagalong_study::labelling;
use ts_rs::TS;

use super::call::Call;
use super::routes::{NoFields, Routes};
use crate::Error;
use crate::projects::open_study;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("share", share);
    routes.add("merge", merge);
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
    let rows = coders::share(&call.study()?, &sharing, &word_counts, &path, call.job)?;
    Ok(message!("shared", rows, file = path.file_name().unwrap_or_default().to_string_lossy()))
}

#[derive(Deserialize, TS)]
struct Merge {
    path: PathBuf,
    colleague: Option<String>,
}

fn merge(call: &Call<'_>, Merge { path, colleague }: Merge) -> Result<Message, Error> {
    let returned =
        Returned::read(&call.study()?, &open_study(&path, call.home())?, colleague, call.job)?;
    call.commit_and_say(|study| returned.merge_into(study))
}

#[derive(Deserialize, TS)]
struct Settlement {
    row: RowId,
    label: Vec<ClassId>,
}
