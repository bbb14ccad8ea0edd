//! What the Import screen offers for a file. Each is offered only where it would make a difference.

use std::collections::HashMap;

use serde::Serialize;
use tagalong_corpus::{Citation, Cleaning, FileKind, SPEAKER, fold, position};
use ts_rs::TS;

use super::table::Import;
use crate::text::excerpt;

const SAMPLE: usize = 500;
/// Texts of so many bytes on average may be worth splitting.
const LONG: usize = 1000;
const MOST_SPEAKERS: usize = 40;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportOffers")]
pub struct Offers {
    /// In a list of references: the extra records, and the pairs that are in doubt.
    duplicates: Option<[usize; 2]>,
    can_split: bool,
    /// The share of the texts that cleaning changes, and the first rows as it leaves them.
    share_cleaned: f64,
    cleaned_rows: Vec<Vec<String>>,
    /// Each with their number of rows, the most first.
    speakers: Vec<(String, usize)>,
}

impl Offers {
    /// `shown` is the rows of the preview, and the characters of each cell.
    pub fn of(import: &Import<'_>, [rows, characters]: [usize; 2]) -> Self {
        let (table, columns) = (import.table, &import.text.columns);
        let sample = table.rows().step_by(table.row_count().div_ceil(SAMPLE).max(1));
        let cells = Vec::from_iter(sample.flat_map(|row| {
            Vec::from_iter(columns.iter().map(|&column| row[column].trim().to_owned()))
        }));
        let is_changed = |cell: &&String| {
            !Cleaning::Cleaned.apply(cell).split_whitespace().eq(cell.split_whitespace())
        };
        let cleaned = |(column, cell): (usize, &str)| {
            let cleaning =
                if columns.contains(&column) { Cleaning::Cleaned } else { Cleaning::AsWritten };
            excerpt(&cleaning.apply(cell), characters)
        };
        let is_list = Citation::are_listed_in(table.columns());
        let is_long = cells.iter().map(String::len).sum::<usize>() >= LONG * cells.len();
        let is_prose = table.parts().iter().any(|part| {
            use FileKind::*;
            matches!(
                part.layout.format,
                PlainText | Folder | Word | OpenDocumentText | Pdf | Rtf | Subtitles
            )
        });
        let speakers = speakers(import);
        Self {
            duplicates: is_list
                .then(|| [table.duplicates().merged.len(), table.duplicates().doubts.len()]),
            can_split: !is_list
                && (is_long || is_prose || !speakers.is_empty() || table.passages().is_some()),
            share_cleaned: cells.iter().filter(is_changed).count() as f64
                / cells.len().max(1) as f64,
            cleaned_rows: (table.rows().take(rows))
                .map(|row| row.iter().map(|cell| &**cell).enumerate().map(cleaned).collect())
                .collect(),
            speakers,
        }
    }
}

fn speakers(Import { table, .. }: &Import<'_>) -> Vec<(String, usize)> {
    let Some(column) = position(table.columns(), SPEAKER) else { return Vec::new() };
    let mut counts: HashMap<String, (String, usize)> = HashMap::new();
    for row in table.rows().filter(|row| !row[column].trim().is_empty()) {
        counts.entry(fold(&row[column])).or_insert_with(|| (row[column].trim().into(), 0)).1 += 1;
    }
    let mut all = Vec::from_iter(counts.into_values());
    all.sort_unstable_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    all.truncate(MOST_SPEAKERS);
    all
}
