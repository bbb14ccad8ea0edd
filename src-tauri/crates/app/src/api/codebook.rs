//! A codebook on its way in or out.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tagalong_project::Project;
use tagalong_study::codebook::{self, ClassEntry};
use tagalong_study::{Study, Which};
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtPath, Routes};
use crate::Error;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("pastedCodebook", |_, Pasted { text }| Ok(codebook::pasted(&text)?));
    routes.add("readCodebook", read);
    routes.add("saveCodebook", |call, AtPath { path }| {
        call.protect(&path)?;
        Ok(call.study()?.question().book().save(&path)?)
    });
}

#[derive(Deserialize, TS)]
struct Pasted {
    text: String,
}

#[derive(Serialize, TS)]
struct FoundCodebook {
    entries: Vec<ClassEntry>,
    /// If it is a project's: how many labelled texts that has to learn from.
    examples: usize,
    /// And whether its documents have several classes.
    several: bool,
}

/// A project lends the question that was worked on last.
pub(super) fn lender(path: PathBuf) -> Result<Study, Error> {
    Ok(Study::open(&path, Which::Latest, "")?)
}

fn read(_: &Call<'_>, AtPath { path }: AtPath) -> Result<FoundCodebook, Error> {
    if !Project::looks_like_one(&path) {
        return Ok(FoundCodebook {
            entries: codebook::in_file(&path)?,
            examples: 0,
            several: false,
        });
    }
    let other = lender(path)?;
    let (book, examples) = (other.question().book(), codebook::to_lend(&other)?.len());
    Ok(FoundCodebook {
        entries: book.entries(),
        examples,
        several: *book.task() == tagalong_study::Task::MultiLabel,
    })
}
