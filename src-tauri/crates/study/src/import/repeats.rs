//! The rows of an added file that the project already has.
//!
//! Two people can give the same answer, so rows that merely equal some earlier ones are new. They
//! are repeats if the whole file is in the project, or the whole of an earlier file is in this one,
//! as it is when a survey is exported again with another month's answers.

use std::borrow::Cow;
use std::collections::HashMap;

use tagalong_project::Source;
use xxhash_rust::xxh3::Xxh3;

use crate::{Error, Study, Watcher};

/// For each of the file's rows, whether it is one.
pub(super) struct Repeats(Vec<bool>);

impl Repeats {
    /// `rows` are in the project's columns. Refuses a file that has nothing new.
    pub fn find<'a>(
        study: &Study,
        rows: impl Iterator<Item = Vec<Cow<'a, str>>>,
        watcher: &dyn Watcher,
    ) -> Result<Self, Error> {
        let (theirs, mut ours) = (Vec::from_iter(rows.map(|cells| row_hash(&cells))), Vec::new());
        study.dataset().each_row(|_, cells| {
            ours.push(row_hash(&cells.values));
            watcher.go_on()
        })?;
        study.project().erasures(ours.len())?.into_iter().for_each(|(row, hash)| ours[row] = hash);
        let mut new = times(&theirs);
        if take(&mut times(&ours), &new) {
            return Err(Error::AlreadyAdded);
        }
        let mut ours = &ours[..];
        // Each document of a folder is a source, and is no evidence alone.
        for Source { rows, .. } in
            study.project().sources(study.question().history().imports().last)?
        {
            let earlier = ours.split_off(..rows).unwrap_or_default();
            if times(earlier).len() > 1 {
                take(&mut new, &times(earlier));
            }
        }
        let is_repeat =
            |key| new.get_mut(key).filter(|left| **left > 0).map(|left| *left -= 1).is_none();
        let mut repeats = Vec::from_iter(theirs.iter().rev().map(is_repeat));
        repeats.reverse();
        Ok(Self(repeats))
    }

    pub fn has(&self, index: usize) -> bool {
        self.0[index]
    }

    pub fn count(&self) -> usize {
        self.0.iter().filter(|&&is_repeat| is_repeat).count()
    }

    pub fn leave_out_of(&self, sources: &mut [Source]) {
        let mut rows = self.0.iter();
        for source in sources {
            source.rows = rows.by_ref().take(source.rows).filter(|&&is_repeat| !is_repeat).count();
        }
    }
}

/// Blank cells do not count, so neither do columns that came later. Erasures are saved with this.
pub(crate) fn row_hash(cells: &[impl AsRef<str>]) -> u128 {
    let mut hash = Xxh3::new();
    for (column, cell) in cells
        .iter()
        .map(|cell| cell.as_ref().trim())
        .enumerate()
        .filter(|(_, cell)| !cell.is_empty())
    {
        [&(column as u64).to_le_bytes()[..], &(cell.len() as u64).to_le_bytes(), cell.as_bytes()]
            .into_iter()
            .for_each(|part| hash.update(part));
    }
    hash.digest128()
}

fn times(keys: &[u128]) -> HashMap<u128, usize> {
    let mut times = HashMap::new();
    keys.iter().for_each(|&key| *times.entry(key).or_default() += 1);
    times
}

/// Takes `some` out of `all` if they are all there, and says whether they were.
fn take(all: &mut HashMap<u128, usize>, some: &HashMap<u128, usize>) -> bool {
    let has_all = some.iter().all(|(key, times)| all.get(key) >= Some(times));
    for (key, times) in some.iter().filter(|_| has_all) {
        all.entry(*key).and_modify(|left| *left -= times);
    }
    has_all
}
