//! A file on its way to being a project: what the Import and Set-up screens show of it.

use std::path::{Path, PathBuf};

use serde::Serialize;
use tagalong_learn::Start;
use ts_rs::TS;

use super::choices::Choices;
use super::suggestion::Suggestion;
use crate::basis::Basis;
use crate::document::{Numbering, excerpt};
use crate::import::reading_notes;
use crate::progress::Quiet;
use crate::{Error, Home, Import, ReadOptions, Roles, Table};

const SAMPLE: &[u8] = include_bytes!("../../../../../assets/sample.csv");
const SAMPLE_ANSWERS: &str = "topic";
const PREVIEW_ROWS: usize = 30;
const PREVIEW_CHARACTERS: usize = 200;
const LONGEST_VARIED: usize = 700;
const TEXTS_FOR_LANGUAGE: usize = 400;
/// A varied sample has this many texts, chosen from this many.
const VARIED: [usize; 2] = [20, 3000];

pub(super) struct Intake {
    pub table: Table,
    is_sample: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    name: String,
    columns: Vec<String>,
    first_rows: Vec<Vec<String>>,
    rows: usize,
    /// How the first file was read. A choice that its format lacks is `None`.
    format: String,
    has_encoding: bool,
    separator: Option<String>,
    header_row: Option<usize>,
    sheet: Option<String>,
    sheets: Vec<String>,
    notes: Vec<String>,
    /// The guessed text columns.
    text: Vec<String>,
    /// Preset only for the sample.
    truth: Option<String>,
    is_sample: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// Those in the columns of labels and right answers.
    classes: Vec<String>,
    /// Distinct texts.
    documents: usize,
    empty_rows: usize,
    /// A free name beside the file.
    path: PathBuf,
    suggestion: Suggestion,
    choices: Choices,
}

impl Intake {
    pub fn read(paths: &[PathBuf], reading: &ReadOptions) -> Result<Self, Error> {
        if paths.is_empty() {
            return Err(Error::NothingOpen);
        }
        Ok(Self { table: Table::read(paths, reading)?, is_sample: false })
    }

    pub fn sample() -> Result<Self, Error> {
        let table =
            Table::from_bytes(Path::new("Tagalong sample.csv"), SAMPLE, &ReadOptions::default())?;
        Ok(Self { table, is_sample: true })
    }

    pub fn preview(&self) -> Preview {
        let (table, first) = (&self.table, &self.table.parts()[0]);
        let name = first.path.file_name().unwrap_or_default().to_string_lossy();
        let shorten = |row: tagalong_corpus::Row<'_>| {
            row.iter().map(|cell| excerpt(cell, PREVIEW_CHARACTERS)).collect()
        };
        Preview {
            name: match table.parts().len() - 1 {
                0 => name.into(),
                others => format!("{name} and {others} more"),
            },
            columns: table.columns().to_vec(),
            first_rows: table.rows().take(PREVIEW_ROWS).map(shorten).collect(),
            rows: table.row_count(),
            format: first.layout.format.name().to_string(),
            has_encoding: first.layout.has_encoding,
            separator: first.layout.separator.map(|separator| separator.id().into()),
            header_row: first.layout.header_row,
            sheet: first.layout.sheet.clone(),
            sheets: first.layout.sheets.clone(),
            notes: reading_notes(table),
            text: table
                .guess_text(&[])
                .iter()
                .map(|&column| table.columns()[column].clone())
                .collect(),
            truth: self.is_sample.then(|| SAMPLE_ANSWERS.into()),
            is_sample: self.is_sample,
        }
    }

    pub fn commonest(&self, text: Vec<String>) -> Result<Vec<(String, usize)>, Error> {
        Ok(Import::new(&self.table, &Roles { text, ..Roles::default() }, &Quiet)?.commonest())
    }

    /// A typical text from each of the corpus's clusters, by word counts. None has been `shown`.
    pub fn varied(
        &self,
        roles: &Roles,
        shown: &[String],
        home: &Home,
    ) -> Result<Vec<String>, Error> {
        let (mut texts, mut seen) =
            (Import::new(&self.table, roles, &Quiet)?.sample(VARIED[1]), Numbering::default());
        texts.retain(|text| Some(seen.count() as u32) == seen.number(text));
        texts.retain(|text| !shown.contains(&excerpt(text, LONGEST_VARIED)));
        if texts.is_empty() {
            return Ok(texts);
        }
        let chosen = Start::Centres.choose(&Basis::stand_in(&texts, home).features, VARIED[0], 0);
        Ok(chosen.into_iter().map(|place| excerpt(&texts[place], LONGEST_VARIED)).collect())
    }

    pub fn plan(&self, roles: &Roles, home: &Home) -> Result<Plan, Error> {
        let import = Import::new(&self.table, roles, &Quiet)?;
        let (size, empty_rows) = import.measure()?;
        let (input, choices) = (&self.table.parts()[0].path, Choices::new(size, home));
        Ok(Plan {
            classes: import.classes_found()?,
            documents: size.documents,
            empty_rows,
            path: free_name(&if self.is_sample {
                home.documents.join(input)
            } else {
                input.clone()
            }),
            // The sample has to work with no network.
            suggestion: if self.is_sample {
                Suggestion::fixed("words")
            } else {
                Suggestion::new(&import.sample(TEXTS_FOR_LANGUAGE), |recipe| {
                    choices.seconds(recipe)
                })
            },
            choices,
        })
    }
}

pub(super) fn free_name(input: &Path) -> PathBuf {
    let stem = input.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|n: u32| input.with_file_name(format!("{stem} {n}.tagalong")));
    let mut names = std::iter::once(input.with_extension("tagalong")).chain(numbered);
    names.find(|name| !name.exists()).unwrap_or_default()
}
