//! Class names: checking them, and matching what people type to them.

use std::collections::HashMap;

use tagalong_corpus::{Table, fold};
use unicode_normalization::UnicodeNormalization;

use crate::Error;

const MAX_CLASSES: usize = 100;

#[derive(Debug, Clone)]
pub(crate) struct ClassNames {
    names: Vec<String>,
    places: HashMap<String, usize>,
}

fn key(name: &str) -> String {
    fold(&name.nfkc().collect::<String>())
}

impl ClassNames {
    /// Blank names are passed over.
    pub fn new(names: &[String]) -> Result<Self, Error> {
        let names: Vec<String> =
            names.iter().map(|n| n.trim().to_owned()).filter(|n| !n.is_empty()).collect();
        let mut places = HashMap::new();
        for (place, name) in names.iter().enumerate() {
            if places.insert(key(name), place).is_some() {
                return Err(Error::RepeatedClass(name.clone()));
            }
        }
        match names.len() {
            0 | 1 => Err(Error::TooFewClasses),
            found if found > MAX_CLASSES => {
                Err(Error::TooManyClasses { found, limit: MAX_CLASSES })
            }
            _ => Ok(Self { names, places }),
        }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Regardless of case and surplus space.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.places.get(&key(name)).copied()
    }

    pub fn named(&self, name: &str) -> Result<usize, Error> {
        self.find(name)
            .ok_or_else(|| Error::NoSuchClass { name: name.into(), known: self.listed() })
    }

    pub fn listed(&self) -> String {
        self.names.join(", ")
    }
}

/// The classes that occur in these columns, each as it is first spelled: numbers in their order,
/// then words in theirs.
pub(crate) fn found_in(table: &Table, columns: &[usize]) -> Result<Vec<String>, Error> {
    let mut found = HashMap::new();
    for row in table.rows().take(if columns.is_empty() { 0 } else { usize::MAX }) {
        for &column in columns.iter().filter(|&&column| !row[column].trim().is_empty()) {
            found.entry(key(&row[column])).or_insert_with(|| row[column].trim().to_owned());
            if found.len() > MAX_CLASSES {
                let column = table.columns()[column].clone();
                return Err(Error::NotAClassColumn { column, limit: MAX_CLASSES });
            }
        }
    }
    let mut found: Vec<(String, String)> = found.into_iter().collect();
    found.sort_by_cached_key(|(key, _)| (key.parse().unwrap_or(i64::MAX), key.clone()));
    Ok(found.into_iter().map(|(_, name)| name).collect())
}
