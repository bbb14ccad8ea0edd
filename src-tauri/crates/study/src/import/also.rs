//! The other columns that the machine might learn from: short ones with few values.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::table::Import;
use crate::text::value_of;

const MOST_VALUES: usize = 30;
/// A value that few rows share teaches nothing.
const FEWEST_ROWS_A_VALUE: usize = 5;
/// Long enough for a survey's question.
const LONGEST_VALUE: usize = 200;
const VALUES_SHOWN: usize = 3;

#[derive(Debug, Serialize, TS)]
pub struct AlsoOffer {
    column: String,
    /// The commonest of its values.
    examples: Vec<String>,
    values: usize,
}

pub fn also_offers(import: &Import<'_>) -> Vec<AlsoOffer> {
    let (table, taken) =
        (import.table, [import.class_columns(), import.text.columns.clone()].concat());
    let most = MOST_VALUES.min(table.row_count() / FEWEST_ROWS_A_VALUE);
    let mut open = Vec::from_iter(
        (0..table.columns().len())
            .filter(|column| !taken.contains(column))
            .map(|column| (column, HashMap::<u128, (usize, String)>::new())),
    );
    for row in table.rows() {
        open.retain_mut(|(column, seen)| {
            let cell = row[*column].trim();
            if let Some(value) = value_of(cell) {
                seen.entry(value).or_insert_with(|| (0, cell.into())).0 += 1;
            }
            seen.len() <= most && cell.chars().count() <= LONGEST_VALUE
        });
    }
    let offer = |(column, seen): (usize, HashMap<u128, (usize, String)>)| {
        let mut all = Vec::from_iter(seen.into_values());
        all.sort_unstable_by(|a, b| b.0.cmp(&a.0).then(a.1.cmp(&b.1)));
        let (column, values) = (table.columns()[column].clone(), all.len());
        let examples = all.into_iter().take(VALUES_SHOWN).map(|(_, value)| value).collect();
        (values > 1).then_some(AlsoOffer { column, examples, values })
    };
    open.into_iter().filter_map(offer).collect()
}
