//! Column names: matching them, and keeping them distinct.

use std::collections::{HashMap, HashSet};

/// The form in which typed names are compared: case and surplus space do not count.
pub fn fold(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// An exact match first, since `Text` and `text` may both be there.
pub fn position(columns: &[String], name: &str) -> Option<usize> {
    let exact = columns.iter().position(|column| column == name);
    exact.or_else(|| columns.iter().position(|column| fold(column) == fold(name)))
}

/// A table's columns, to be matched with another file's: each once, and as in [`position`].
pub(crate) struct Places(HashMap<String, Vec<(String, usize)>>);

impl Places {
    pub fn of(columns: &[String]) -> Self {
        let mut places: HashMap<_, Vec<_>> = HashMap::new();
        columns
            .iter()
            .zip(0..)
            .for_each(|(name, at)| places.entry(fold(name)).or_default().push((name.clone(), at)));
        Self(places)
    }

    pub fn take(&mut self, name: &str) -> Option<usize> {
        let alike = self.0.get_mut(&fold(name)).filter(|alike| !alike.is_empty())?;
        Some(alike.remove(alike.iter().position(|(known, _)| known == name).unwrap_or(0)).1)
    }
}

/// Names a blank column by its number, and gives a repeated name a suffix.
pub(crate) fn distinct(header: &[&str]) -> Vec<String> {
    let given: HashSet<&str> = header.iter().copied().collect();
    let (mut used, mut times) = (HashSet::new(), HashMap::new());
    let name = |(index, &cell): (usize, &&str)| {
        let base =
            if cell.trim().is_empty() { format!("column {}", index + 1) } else { cell.into() };
        let free =
            |name: &String| !used.contains(name) && (name == cell || !given.contains(&**name));
        let earlier = *times.entry(base.clone()).and_modify(|times| *times += 1).or_insert(0);
        let name =
            suffixes(earlier).map(|suffix| format!("{base}{suffix}")).find(free).unwrap_or(base);
        used.insert(name.clone());
        name
    };
    header.iter().enumerate().map(name).collect()
}

/// The names of the columns that an export adds. If the input has any of them, they all get a
/// suffix, so that coding a second question never erases the first.
pub fn result_columns(input: &[String], prefix: &str, kinds: &[&str]) -> Vec<String> {
    let names =
        |suffix| Vec::from_iter(kinds.iter().map(|kind| format!("{prefix}_{kind}{suffix}")));
    let free = |names: &Vec<String>| names.iter().all(|name| position(input, name).is_none());
    suffixes(0).map(names).find(free).unwrap_or_default()
}

/// Nothing, then `_2`, `_3` and so on without end, less the first `skipped`.
fn suffixes(skipped: usize) -> impl Iterator<Item = String> {
    (1 + skipped..).map(|n: usize| if n == 1 { String::new() } else { format!("_{n}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invented_names_never_take_a_real_one() {
        assert_eq!(distinct(&["a", "", "a", "a_2"]), ["a", "column 2", "a_3", "a_2"]);
    }

    #[test]
    fn result_columns_move_aside_together() {
        let input = ["text".into(), "Tagalong_Source".into()];
        let expected = ["tagalong_label_2", "tagalong_source_2", "tagalong_confidence_2"];
        assert_eq!(
            result_columns(&input, "tagalong", &["label", "source", "confidence"]),
            expected
        );
        assert_eq!(result_columns(&input, "q1", &["label"]), ["q1_label"]);
    }
}
