//! The rows that a question is asked of. It leaves out those that were erased, the references that
//! are duplicates of another, and at the full-text stage the records that screening did not keep.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use tagalong_ids::RowId;
use tagalong_project::{Decision, Event, Matches, Regrouping};
use xxhash_rust::xxh3::Xxh3;

use crate::Error;

#[derive(Debug, Clone, Default)]
pub struct Coverage {
    /// Each duplicate, with the record that is kept for it. `None` unless references are merged.
    kept: Option<BTreeMap<RowId, RowId>>,
    /// Kept records that may be of one paper.
    doubts: Vec<[RowId; 2]>,
    erased: BTreeSet<RowId>,
    screened_out: BTreeSet<RowId>,
}

impl Coverage {
    pub(crate) fn without(erased: BTreeSet<RowId>) -> Self {
        Self { erased, ..Self::default() }
    }

    /// With what the import found, and then what the person has judged.
    pub(crate) fn merging(self, found: Matches, judged: impl Iterator<Item = Regrouping>) -> Self {
        let mut next = BTreeMap::from_iter(found.merged.into_iter().map(|[row, kept]| (row, kept)));
        let mut parted = Vec::new();
        for regrouping in judged {
            match regrouping {
                Regrouping::Merge { row, kept } => drop(next.insert(row, kept)),
                Regrouping::Part { row, other } => {
                    next.remove(&row);
                    parted.push([row, other]);
                }
            }
        }
        // Only a damaged file has a circle.
        let last = |row| {
            let chain = std::iter::successors(Some(row), |row| next.get(row).copied());
            chain.take(next.len() + 1).last().unwrap_or(row)
        };
        let of_kept =
            |pair: [RowId; 2]| [last(pair[0]).min(last(pair[1])), last(pair[0]).max(last(pair[1]))];
        let parted = BTreeSet::from_iter(parted.into_iter().map(of_kept));
        let is_open = |pair: &[RowId; 2]| {
            pair[0] != pair[1]
                && !parted.contains(pair)
                && !pair.iter().any(|row| self.is_erased(*row))
        };
        let doubts = BTreeSet::from_iter(found.doubts.into_iter().map(of_kept).filter(is_open));
        let duplicates = next.keys().filter(|row| !self.is_erased(**row));
        let kept = Some(duplicates.map(|&row| (row, last(row))).collect());
        Self { kept, doubts: doubts.into_iter().collect(), ..self }
    }

    pub(crate) fn screening_out(self, rows: impl Iterator<Item = RowId>) -> Self {
        Self { screened_out: rows.filter(|&row| self.covers(row)).collect(), ..self }
    }

    pub fn covers(&self, row: RowId) -> bool {
        self.stand_in(row) == Some(row)
    }

    /// Says why, if it does not cover a row.
    pub fn require(&self, row: RowId) -> Result<(), Error> {
        match self.duplicate_of(row) {
            Some(kept) => Err(Error::RowIsDuplicate { row, kept }),
            None if self.is_erased(row) => Err(Error::RowIsErased { row }),
            None if self.screened_out.contains(&row) => Err(Error::RowIsScreenedOut { row }),
            None => Ok(()),
        }
    }

    /// The row itself, or the record that is kept for it, unless that is left out.
    pub fn stand_in(&self, row: RowId) -> Option<RowId> {
        let kept = self.duplicate_of(row).unwrap_or(row);
        (!self.is_erased(kept) && !self.screened_out.contains(&kept)).then_some(kept)
    }

    pub fn is_erased(&self, row: RowId) -> bool {
        self.erased.contains(&row)
    }

    pub fn erased(&self) -> usize {
        self.erased.len()
    }

    pub fn left_out(&self) -> usize {
        self.erased.len() + self.screened_out.len() + self.duplicates().len()
    }

    pub fn merges_references(&self) -> bool {
        self.kept.is_some()
    }

    pub fn duplicate_of(&self, row: RowId) -> Option<RowId> {
        self.kept.as_ref()?.get(&row).copied()
    }

    /// Each with the record that is kept for it, in order.
    pub fn duplicates(&self) -> impl ExactSizeIterator<Item = (RowId, RowId)> {
        self.kept.as_ref().map(BTreeMap::iter).unwrap_or_default().map(|(&row, &kept)| (row, kept))
    }

    /// A kept record, and then its duplicates.
    pub fn records_of(&self, kept: RowId) -> Vec<RowId> {
        let duplicates = self.duplicates().filter(|pair| pair.1 == kept).map(|pair| pair.0);
        std::iter::once(kept).chain(duplicates).collect()
    }

    pub fn doubts(&self) -> &[[RowId; 2]] {
        &self.doubts
    }

    /// Rounds and final checks are saved with this, and hold only while it stays. It is 0 if no row is left out.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Xxh3::new();
        let others = self.erased.iter().chain(&self.screened_out).copied();
        let rows = self.duplicates().map(|pair| pair.0).chain(others);
        rows.for_each(|row| hash.update(&(row.index() as u64).to_le_bytes()));
        if self.left_out() == 0 { 0 } else { hash.digest() }
    }

    /// Each row's document, from those that it was imported with. Where references are merged, records
    /// that were kept apart are asked about apart, even if their texts are the same.
    pub(crate) fn documents(&self, imported: Vec<Option<u32>>) -> Vec<Option<u32>> {
        if self.left_out() == 0 && !self.merges_references() {
            return imported;
        }
        let mut numbers = HashMap::new();
        let renumbered = |(index, document): (usize, Option<u32>)| {
            let own = document.filter(|_| self.covers(RowId::at(index)))? as usize;
            let next = numbers.len() as u32;
            Some(*numbers.entry(if self.merges_references() { index } else { own }).or_insert(next))
        };
        imported.into_iter().enumerate().map(renumbered).collect()
    }

    /// A decision on a duplicate is one on the record that is kept, and one on a row that is left out is none.
    pub(crate) fn applied_to<'a>(&self, step: &'a Event) -> Cow<'a, Event> {
        if self.left_out() == 0 || step.change.decisions().iter().all(|one| self.covers(one.row)) {
            return Cow::Borrowed(step);
        }
        let mut step = step.clone();
        if let Some(all) = step.change.decisions_mut() {
            let moved = |one: Decision| Some(Decision { row: self.stand_in(one.row)?, ..one });
            *all = all.drain(..).filter_map(moved).collect();
        }
        Cow::Owned(step)
    }
}
