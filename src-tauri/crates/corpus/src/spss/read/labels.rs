//! Puts value labels in the place of values, so that each can be turned back into its value.

use std::collections::{HashMap, HashSet};

use crate::read::grid::{Cell, Tally};
use crate::variable::{SpssVariable, ValueLabel};
use crate::{Error, Kind};

pub(super) fn show(
    file: &str,
    rows: &mut [Vec<Cell>],
    variables: &mut [SpssVariable],
) -> Result<(), Error> {
    let mut present = vec![HashSet::new(); variables.len()];
    for Cell { column, text, .. } in rows.iter().flatten() {
        if !variables[*column as usize].labels.is_empty() {
            present[*column as usize].insert(&**text);
        }
    }
    for (variable, present) in variables.iter_mut().zip(present) {
        tell_apart(&mut variable.labels, present);
    }
    let shown = Vec::from_iter(variables.iter().map(|variable| {
        let pairs = variable.labels.iter().map(|label| (&*label.value, &*label.shown));
        HashMap::<&str, &str>::from_iter(pairs)
    }));
    let mut tally = Tally::default();
    for cell in rows.iter_mut().flatten() {
        let column = cell.column as usize;
        if let Some(&label) = shown[column].get(&*cell.text).filter(|&&label| label != &*cell.text)
        {
            *cell = tally.keep(file, column, label.into(), Kind::Text)?;
        }
    }
    Ok(())
}

/// A label that two values share, or that reads like an unlabelled value that is `present`, is
/// followed by its value in brackets.
fn tell_apart(labels: &mut [ValueLabel], mut present: HashSet<&str>) {
    let plain = |ValueLabel { value, label, .. }: &ValueLabel| {
        if label.is_empty() || value.is_empty() { value.clone() } else { label.clone() }
    };
    let mut uses: HashMap<String, usize> = HashMap::new();
    for label in labels.iter() {
        present.remove(&*label.value);
        *uses.entry(plain(label)).or_default() += 1;
    }
    for label in labels {
        label.shown = plain(label);
        if uses[&label.shown] > 1 || present.contains(&*label.shown) {
            while uses.contains_key(&label.shown) || present.contains(&*label.shown) {
                label.shown += &format!(" ({})", label.value);
            }
            uses.insert(label.shown.clone(), 1);
        }
    }
}
