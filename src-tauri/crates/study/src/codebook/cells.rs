//! Labels as a cell or an argument spells them out.

use std::collections::HashMap;

use tagalong_corpus::{Table, list_in};
use tagalong_learn::Label;

use super::{Codebook, MOST_CLASSES, normalised};
use crate::Error;
use crate::task::Cardinality;

/// What divides a cell that lists several classes. An export writes the first.
const DIVIDERS: [char; 3] = [';', '|', '\n'];
/// A column with more values than this is free text, or ids, if this share of them occur only
/// once, or if they average this many words. Even a long tail of rare classes stays below both.
const MANY_VALUES: usize = 100;
const MOSTLY_UNIQUE: f64 = 0.8;
const SENTENCE_WORDS: f64 = 10.0;

impl Codebook {
    pub fn read(&self, text: &str) -> Result<Label, Error> {
        match (self.find(text), self.task.cardinality()) {
            (Some(class), _) => Ok(Label::of(class)),
            (None, Cardinality::One) => self.named(text).map(Label::of),
            (None, Cardinality::Any) => {
                parts(text, !text.contains(DIVIDERS)).map(|name| self.named(name)).collect()
            }
        }
    }

    pub fn write(&self, label: Label) -> String {
        Vec::from_iter(label.classes().map(|class| &*self.classes[class].name)).join("; ")
    }

    pub(super) fn can_be_listed(&self, name: &str) -> bool {
        self.task.cardinality() == Cardinality::One || !name.contains(DIVIDERS)
    }
}

fn parts(cell: &str, by_comma: bool) -> impl Iterator<Item = &str> {
    let parts = cell.split(move |c| DIVIDERS.contains(&c) || (by_comma && c == ','));
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// The classes that occur in these columns, each as it is first spelled: numbers in their order,
/// then words in theirs. Each comes with how often it occurs. Commas divide a list only where no cell
/// has a surer divider.
pub(crate) fn classes_in(
    table: &Table,
    columns: &[usize],
    cardinality: Cardinality,
) -> Result<Vec<(String, usize)>, Error> {
    let (mut found, is_list) = (HashMap::new(), cardinality == Cardinality::Any);
    for &index in columns {
        let column = || table.columns()[index].clone();
        let by_comma = is_list && !table.rows().any(|row| row[index].trim().contains(DIVIDERS));
        let mut times: HashMap<String, usize> = HashMap::new();
        for row in table.rows() {
            let cell = row[index].trim();
            let listed = list_in(cell);
            let names = match &listed {
                Some(names) => names.iter().map(|name| name.trim()).collect(),
                None if is_list => parts(cell, by_comma).collect(),
                None => vec![cell],
            };
            for name in names.into_iter().filter(|name| !name.is_empty()) {
                let key = normalised(name);
                *times.entry(key.clone()).or_default() += 1;
                found.entry(key).or_insert_with(|| (name.to_owned(), 0)).1 += 1;
            }
            if found.len() > MOST_CLASSES {
                return Err(Error::TooManyValues { column: column(), limit: MOST_CLASSES });
            }
        }
        if is_free_text(&times) {
            return Err(Error::FreeTextAsClasses { column: column(), limit: MANY_VALUES });
        }
    }
    let mut found = Vec::from_iter(found);
    found.sort_by_cached_key(|(key, _)| (key.parse().unwrap_or(i64::MAX), key.clone()));
    Ok(found.into_iter().map(|(_, class)| class).collect())
}

/// `times` says how often each of a column's values occurs.
fn is_free_text(times: &HashMap<String, usize>) -> bool {
    let values = times.len() as f64;
    let unique = times.values().filter(|&&times| times == 1).count() as f64;
    let words = times.keys().map(|value| value.split_whitespace().count()).sum::<usize>() as f64;
    times.len() > MANY_VALUES
        && (unique >= MOSTLY_UNIQUE * values || words >= SENTENCE_WORDS * values)
}
