//! The Import screen: previewing a file, and taking it to the open project.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_corpus::{
    Citation, Cleaning, FileKind, Format, Intake, Part, ReadOptions, Row, SPEAKER, Separator,
    Table, Variable, fold,
};
use tagalong_messages::{Message, message};
use tagalong_project::Project;
use tagalong_study::coders::is_related;
use tagalong_study::export::{ExportOptions, Written};
use tagalong_study::import::{
    self, FileLabels, Import, Merging, Offers, Roles, own_intake, own_roles, own_table,
    reading_notes,
};
use tagalong_study::text::excerpt;
use tagalong_study::{Study, Unwatched, Which};
use ts_rs::TS;

use super::call::{Call, OpenFile, Previewed};
use super::routes::{NoFields, Routes};
use crate::Error;
use crate::session::Wanted;
use crate::views::ProjectView;

const SAMPLE: &[u8] = include_bytes!("../../../../../assets/sample.csv");
const SAMPLE_ANSWERS: &str = "theme";
const PREVIEW_ROWS: usize = 30;
const PREVIEW_CHARACTERS: usize = 200;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("open", open);
    routes.add("sample", sample);
    routes.add("ownRows", own_rows);
    routes.add("commonest", commonest);
    routes.add("offers", |call, TextColumns { text }| {
        let (file, roles) = (call.file()?, Roles { text, ..Roles::default() });
        Ok(Offers::of(
            &Import::new(&file.table, &roles, &Unwatched)?,
            [PREVIEW_ROWS, PREVIEW_CHARACTERS],
        ))
    });
    routes.add("addRows", add_rows);
    routes.add("addLabels", add_labels);
    routes.add("apply", apply);
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct Open {
    paths: Vec<PathBuf>,
    encoding: Option<String>,
    header_row: Option<usize>,
    separator: Option<String>,
    sheet: Option<String>,
    /// With none, it is the open project’s if the file is meant for that.
    #[serde(default)]
    intake: Option<Intake>,
    /// Whether the file is meant for the open project, and so has its text where that has.
    #[serde(default)]
    for_project: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Opened {
    Preview(Box<Preview>),
    Project(Box<ProjectView>),
    /// A colleague's file or another copy of the open project, which is to be merged.
    Returned,
}

/// Opens a project, or previews any other files and leaves the open project open.
fn open(call: &Call<'_>, request: Open) -> Result<Opened, Error> {
    let Open { paths, encoding, header_row, separator, sheet, intake, for_project } = request;
    let study = call.study().ok().filter(|_| for_project);
    match &paths[..] {
        [] => return Err(Error::NothingOpen),
        [path] if study.as_ref().is_some_and(|study| is_returned(path, study)) => {
            return Ok(Opened::Returned);
        }
        [path] if is_project(path) => {
            return Ok(Opened::Project(
                call.open(path, Which::Latest, Wanted::ModelIfHere)?.into(),
            ));
        }
        _ => {}
    }
    let separator = separator.as_deref().and_then(Separator::from_id);
    let table = Table::read(&paths, &ReadOptions { encoding, header_row, separator, sheet })?;
    let intake = intake.or_else(|| study.as_ref().map(|study| own_intake(study, &table)));
    let (columns_read, table) =
        (table.columns().to_vec(), intake.unwrap_or_default().apply(table)?);
    let mut roles = study.map_or_else(|| usual_roles(&table), |study| own_roles(&study, &table));
    if let Some(split) = &table.intake().split {
        roles.text = vec![split.column.clone()];
    }
    let preview = preview(call, OpenFile { table, kind: Previewed::File }, roles);
    Ok(Opened::Preview(Preview { columns_read, ..preview }.into()))
}

/// References are merged and mail is cleaned, unless the person says otherwise.
fn usual_roles(table: &Table) -> Roles {
    let is_mail = |part: &Part| matches!(part.layout.format, FileKind::Mail | FileKind::Mailbox);
    let is_cleaned = table.parts().iter().any(is_mail) && table.passages().is_none();
    Roles {
        merging: if Citation::are_listed_in(table.columns()) {
            Merging::References
        } else {
            Merging::None
        },
        cleaning: if is_cleaned { Cleaning::Cleaned } else { Cleaning::AsWritten },
        ..Roles::default()
    }
}

fn is_returned(path: &Path, study: &Study) -> bool {
    let is_other =
        is_project(path) && path.canonicalize().ok() != study.project().path().canonicalize().ok();
    is_other && Project::open(path).is_ok_and(|other| is_related(study, &other).unwrap_or(false))
}

fn is_project(path: &Path) -> bool {
    path.extension().is_some_and(|e| e.eq_ignore_ascii_case("tagalong"))
        || Project::looks_like_one(path)
}

fn sample(call: &Call<'_>, NoFields {}: NoFields) -> Result<Preview, Error> {
    let name = PathBuf::from(format!("{}.csv", message!("sample-name")));
    let table = Table::from_bytes(&name, SAMPLE, &ReadOptions::default())?;
    let roles = Roles { truth: Some(SAMPLE_ANSWERS.into()), ..Roles::default() };
    Ok(preview(call, OpenFile { table, kind: Previewed::Sample }, roles))
}

/// Previews the open project's rows, to ask another question of them. It suggests a column that none has.
fn own_rows(call: &Call<'_>, NoFields {}: NoFields) -> Result<Preview, Error> {
    let study = call.project()?.session.current()?;
    let table = own_table(&study, call.job)?;
    let is_prose =
        |&column: &usize| table.rows().any(|row| row[column].split_whitespace().nth(6).is_some());
    let mut other = table.guess_text(&study.question().text.columns);
    other.retain(is_prose);
    let text = if other.is_empty() {
        study.text_columns()
    } else {
        other.iter().map(|&at| table.columns()[at].clone()).collect()
    };
    let roles = Roles { text, also: Vec::new(), truth: None, ..own_roles(&study, &table) };
    Ok(preview(call, OpenFile { table, kind: Previewed::Project }, roles))
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Preview {
    name: Message,
    columns: Vec<String>,
    /// The file’s own, before any were left out or added, and what was done to it.
    columns_read: Vec<String>,
    intake: Intake,
    /// Whether it is a list of references, and whether its rows are passages with speakers.
    has_references: bool,
    speaker_column: Option<String>,
    /// For each column, the question or label that the file gives it, or nothing.
    column_labels: Vec<String>,
    first_rows: Vec<Vec<String>>,
    rows: usize,
    /// How the first file was read. A choice that its format lacks is `None`.
    format: Message,
    has_encoding: bool,
    separator: Option<&'static str>,
    header_row: Option<usize>,
    sheet: Option<String>,
    sheets: Vec<String>,
    /// Whether those are the lists of a JSON file.
    sheets_are_lists: bool,
    notes: Vec<Message>,
    /// The extension for a labelled copy of it.
    usual_format: &'static str,
    /// Those to start with.
    roles: Roles,
    kind: Previewed,
}

/// Keeps the file for the requests that follow. If `roles` has no text columns, they are guessed.
fn preview(call: &Call<'_>, file: OpenFile, mut roles: Roles) -> Preview {
    let file = call.window.file.lock().insert(Arc::new(file)).clone();
    let (table, first) = (&file.table, &file.table.parts()[0]);
    let name = first.path.file_name().unwrap_or_default().to_string_lossy();
    let shorten = |row: Row<'_>| row.iter().map(|cell| excerpt(cell, PREVIEW_CHARACTERS)).collect();
    // Qualtrics labels `StartDate` as `Start Date`, which says no more.
    let label = |(variable, name): (&Variable, &String)| {
        let adds = fold(&variable.label).replace(' ', "") != fold(name).replace(' ', "");
        if adds { excerpt(&variable.label, PREVIEW_CHARACTERS) } else { String::new() }
    };
    if roles.text.is_empty() {
        roles.text = table.guess_text(&[]).iter().map(|&c| table.columns()[c].clone()).collect();
    }
    Preview {
        name: message!("files-name", name, others = table.parts().len() - 1),
        columns: table.columns().to_vec(),
        columns_read: table.columns().to_vec(),
        intake: table.intake().clone(),
        has_references: Citation::are_listed_in(table.columns()),
        speaker_column: table
            .passages()
            .and(table.column(SPEAKER).ok())
            .map(|at| table.columns()[at].clone()),
        column_labels: table.variables().iter().zip(table.columns()).map(label).collect(),
        first_rows: table.rows().take(PREVIEW_ROWS).map(shorten).collect(),
        rows: table.row_count(),
        format: first.layout.format.name(),
        has_encoding: first.layout.has_encoding,
        separator: first.layout.separator.map(Separator::id),
        header_row: first.layout.header_row,
        sheet: first.layout.sheet.clone(),
        sheets: first.layout.sheets.clone(),
        sheets_are_lists: first.layout.format == FileKind::Json,
        notes: reading_notes(table),
        usual_format: Format::nearest(&first.path, table.columns()).extension(),
        roles,
        kind: file.kind,
    }
}

#[derive(Deserialize, TS)]
struct TextColumns {
    text: Vec<String>,
}

/// The short texts that come most often in these columns, with how often.
fn commonest(
    call: &Call<'_>,
    TextColumns { text }: TextColumns,
) -> Result<Vec<(String, usize)>, Error> {
    Ok(Import::new(&call.file()?.table, &Roles { text, ..Roles::default() }, &Unwatched)?
        .commonest())
}

#[derive(Deserialize, TS)]
struct WithRoles {
    roles: Roles,
}

fn add_rows(call: &Call<'_>, WithRoles { roles }: WithRoles) -> Result<Message, Error> {
    let (file, session) = (call.file()?, &call.project()?.session);
    let import = Import::new(&file.table, &roles, call.job)?;
    let said = session.change(|study| {
        call.may_end_check(call.as_shown(study)?)?;
        Ok(import::add_rows(study, &import, call.job)?)
    })?;
    *call.window.file.lock() = None;
    // Nothing else would have these rows if the file were lost. Closing reports a failure.
    session.back_up().ok();
    call.announce().map(|()| said)
}

fn add_labels(call: &Call<'_>, WithRoles { roles }: WithRoles) -> Result<Message, Error> {
    let file = call.file()?;
    let labels = FileLabels::read(
        &call.project()?.session.current()?,
        &Import::new(&file.table, &roles, call.job)?,
        call.job,
    )?;
    call.commit_and_say(|study| labels.add_to(study))
}

#[derive(Deserialize, TS)]
struct Apply {
    roles: Roles,
    path: PathBuf,
}

fn apply(call: &Call<'_>, Apply { roles, path }: Apply) -> Result<Written, Error> {
    let file = call.file()?;
    let import = Import::new(&file.table, &roles, call.job)?;
    call.project()?.session.apply(&import, &path, &ExportOptions::default(), call.job)
}
