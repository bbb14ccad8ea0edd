//! Finds the records that are of the same paper. [`profile`] puts each into a form that can be
//! compared, and [`verdict`] judges a pair. Only records that share a key are judged.

mod profile;
mod verdict;

use std::collections::{BTreeSet, HashMap};

use super::Citation;
use profile::Profile;
use verdict::{Verdict, verdict};

/// Many records can share a key, as the abstracts of a conference share a DOI. Each is then judged
/// against so many of those that are next to it in order of title.
const NEIGHBOURS: usize = 20;
/// Of each of two groups, so many records are looked at for a reason to keep the groups apart.
const WITNESSES: usize = 6;

/// Records count from 0.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Duplicates {
    /// Each extra record, in order, with the one that is kept in its place.
    pub merged: Vec<(usize, usize)>,
    /// Kept records that may be of one paper, for a person to judge.
    pub doubts: Vec<[usize; 2]>,
}

impl Duplicates {
    /// The first records may be `settled` already, each with the one that is kept for it. They stay
    /// as they are, and the result is about the others.
    pub fn find(citations: impl Iterator<Item = Citation>, settled: &[usize]) -> Self {
        let records = Vec::from_iter(citations.map(|citation| Profile::of(&citation)));
        let mut pairs = Vec::from_iter(
            candidates(&records, settled.len())
                .map(|[a, b]| (verdict(&records[a], &records[b]), [a, b])),
        );
        // The surest first, so that a record that says little joins the paper that it is most like.
        pairs.sort_unstable();

        let (mut groups, mut doubts) = (Groups::of(settled, records.len()), Vec::new());
        for &(found, pair) in pairs.iter().take_while(|(found, _)| *found <= Verdict::Doubtful) {
            let [a, b] = pair.map(|record| groups.leader[record]);
            let are_at_odds = || {
                let witnesses = |leader: usize| groups.members[leader].iter().take(WITNESSES);
                let mut both = witnesses(a).flat_map(|&a| witnesses(b).map(move |&b| (a, b)));
                both.any(|(a, b)| verdict(&records[a], &records[b]) == Verdict::OtherWork)
            };
            match found {
                _ if a == b || (found != Verdict::Certain && are_at_odds()) => {}
                Verdict::Certain | Verdict::Same if a.max(b) >= settled.len() => groups.join(a, b),
                _ => doubts.push(pair),
            }
        }

        let fullest = |(leader, members): (usize, &Vec<usize>)| {
            let by = |&&record: &&usize| (records[record].fullness, std::cmp::Reverse(record));
            *members.iter().filter(|_| leader >= settled.len()).max_by_key(by).unwrap_or(&leader)
        };
        let fullest = Vec::from_iter(groups.members.iter().enumerate().map(fullest));
        let kept = |record: usize| fullest[groups.leader[record]];
        let doubts = doubts.into_iter().map(|pair| pair.map(kept)).filter(|[a, b]| a != b);
        let doubts = BTreeSet::from_iter(doubts.map(|[a, b]| [a.min(b), a.max(b)]));
        let merged = (settled.len()..records.len()).map(|record| (record, kept(record)));
        Self {
            merged: merged.filter(|(record, kept)| record != kept).collect(),
            doubts: doubts.into_iter().collect(),
        }
    }
}

/// The pairs that share a key, unless both are among the first `settled`.
fn candidates(records: &[Profile], settled: usize) -> impl Iterator<Item = [usize; 2]> {
    let mut by_title = Vec::from_iter(0..records.len());
    by_title.sort_by_key(|&record| (&records[record].title, records[record].year));
    let mut sharing: HashMap<u64, Vec<usize>> = HashMap::new();
    for record in by_title {
        records[record].keys.iter().for_each(|&key| sharing.entry(key).or_default().push(record));
    }
    let mut pairs = Vec::new();
    for all in sharing.values() {
        for (at, &a) in all.iter().enumerate() {
            let next = all[at + 1..].iter().take(NEIGHBOURS).filter(|&&b| a.max(b) >= settled);
            pairs.extend(next.map(|&b| [a.min(b), a.max(b)]));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.into_iter()
}

struct Groups {
    /// For each record.
    leader: Vec<usize>,
    /// For each record that leads a group.
    members: Vec<Vec<usize>>,
}

impl Groups {
    fn of(settled: &[usize], records: usize) -> Self {
        let leader = Vec::from_iter(settled.iter().copied().chain(settled.len()..records));
        let mut members = vec![Vec::new(); records];
        leader.iter().enumerate().for_each(|(record, &leader)| members[leader].push(record));
        Self { leader, members }
    }

    /// The earlier leads, so a settled group keeps its leader.
    fn join(&mut self, a: usize, b: usize) {
        let moved = std::mem::take(&mut self.members[a.max(b)]);
        moved.iter().for_each(|&record| self.leader[record] = a.min(b));
        self.members[a.min(b)].extend(moved);
    }
}
