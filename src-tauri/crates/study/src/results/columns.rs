//! The dataset's other columns, as groups and as weights.

use std::collections::HashMap;

use serde::Serialize;
use tagalong_corpus::fold;
use tagalong_ids::RowId;
use tagalong_learn::Pool;
use ts_rs::TS;

use super::dates::may_be_dates;
use crate::{Error, Study, Watcher};

/// A column with more values than this is not offered for a table.
const MOST_GROUPS: usize = 60;

/// A column's cells. Capitals and spacing make no difference, and each value is as it is first spelled.
pub struct Values {
    pub(super) column: String,
    pub(super) distinct: Vec<String>,
    pub(super) of_row: Vec<u32>,
}

impl Values {
    pub fn read(study: &Study, column: usize, watcher: &dyn Watcher) -> Result<Self, Error> {
        let name = study.dataset().columns().get(column).ok_or(Error::RowsHaveChanged)?.clone();
        let mut values = Self { column: name, distinct: Vec::new(), of_row: Vec::new() };
        let (mut spelled, mut folded) = (HashMap::<String, u32>::new(), HashMap::new());
        study.dataset().each_cell(column, |cell| {
            let place = *spelled.entry(cell).or_insert_with_key(|cell| {
                *folded.entry(fold(cell)).or_insert_with(|| {
                    values.distinct.push(cell.trim().into());
                    values.distinct.len() as u32 - 1
                })
            });
            values.of_row.push(place);
            watcher.go_on()
        })?;
        Ok(values)
    }

    /// One for each row. Every row that has text must have one.
    pub fn weights(&self, pool: &Pool) -> Result<Vec<f64>, Error> {
        let (column, numbers) =
            (|| self.column.clone(), Vec::from_iter(self.distinct.iter().map(|cell| weight(cell))));
        let could_be_thousands = |cell: &&String| {
            cell.split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0")
        };
        let (commas, others): (Vec<_>, Vec<_>) =
            self.distinct.iter().partition(|cell| cell.contains(','));
        let is_large = |cell: &&String| weight(cell).is_some_and(|weight| weight >= 100.0);
        if let Some(value) = commas
            .first()
            .filter(|_| commas.iter().all(could_be_thousands) && others.iter().any(is_large))
        {
            return Err(Error::AmbiguousWeight { column: column(), value: value.to_string() });
        }
        let of_row = |row: RowId| match (numbers[self.of_row[row] as usize], pool.document(row)) {
            (_, None) => Ok(0.0),
            (Some(weight), _) => Ok(weight),
            (None, _) => Err(Error::BadWeight { row, column: column() }),
        };
        let weights = pool.row_ids().map(of_row).collect::<Result<Vec<_>, _>>()?;
        if weights.iter().any(|&weight| weight > 0.0) {
            Ok(weights)
        } else {
            Err(Error::NoWeight { column: column() })
        }
    }
}

pub(super) fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn weight(cell: &str) -> Option<f64> {
    number(cell).filter(|weight| (0.0..1e15).contains(weight))
}

/// The columns that seem to suit each use.
#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct ColumnOffers {
    pub groups: Vec<usize>,
    pub dates: Vec<usize>,
    pub weights: Vec<usize>,
}

impl ColumnOffers {
    pub fn of(study: &Study, watcher: &dyn Watcher) -> Result<Self, Error> {
        let mut first = vec![HashMap::<String, String>::new(); study.dataset().columns().len()];
        study.dataset().each_row(|_, cells| {
            for (seen, cell) in
                first.iter_mut().zip(cells.values).filter(|(seen, _)| seen.len() <= MOST_GROUPS)
            {
                if !cell.trim().is_empty() && !seen.contains_key(&cell) {
                    seen.entry(fold(&cell)).or_insert_with(|| cell.trim().into());
                }
            }
            watcher.go_on()
        })?;
        let mut offers = Self::default();
        for (column, seen) in first.into_iter().enumerate() {
            let values = Vec::from_iter(seen.into_values());
            let is_few = values.len() <= MOST_GROUPS;
            if values.len() < 2 || study.question().text.columns.contains(&column) {
                continue;
            } else if may_be_dates(&values) {
                offers.dates.push(column);
            } else if is_few && 2 * values.len() <= study.dataset().rows() {
                offers.groups.push(column);
            }
            // Whole numbers are ratings or ids, unless the column's name says otherwise.
            let weights: Option<Vec<f64>> = values.iter().map(|cell| weight(cell)).collect();
            let name = fold(&study.dataset().columns()[column]);
            let is_named = ["weight", "wgt", "wt", "gewicht", "poids", "peso"]
                .iter()
                .any(|word| name.contains(word));
            if is_named || weights.is_some_and(|all| all.iter().any(|weight| weight.fract() > 0.0))
            {
                offers.weights.push(column);
            }
        }
        Ok(offers)
    }
}
