//! What a document is given: a set of classes. In most projects each set has exactly one.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

const BITS: usize = u64::BITS as usize;
/// The most classes that fit beside the tag and the length.
const FEW: usize = 7;

/// Classes count from zero, and making a label of one beyond `u16::MAX` panics. Labels are ordered
/// as the numbers that have a bit for each of their classes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(Set);

/// A set takes the first form that holds it, so equal sets have equal forms. Lists are rising.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Set {
    Bits(u64),
    Few(u8, [u16; FEW]),
    /// Interned and never freed, so a union should be made in one step. A reference to a slice
    /// would make every label half as large again.
    Many(&'static Vec<u16>),
}

impl Label {
    /// "None of these", where a document may have any number of classes.
    pub const EMPTY: Self = Self(Set::Bits(0));

    pub fn of(class: usize) -> Self {
        if class < BITS { Self(Set::Bits(1 << class)) } else { Self::listing(&[narrow(class)]) }
    }

    pub fn union(labels: impl IntoIterator<Item = Self>) -> Self {
        labels.into_iter().flat_map(Self::classes).collect()
    }

    pub fn contains(self, class: usize) -> bool {
        match self.0 {
            Set::Bits(bits) => class < BITS && bits >> class & 1 == 1,
            _ => u16::try_from(class).is_ok_and(|class| self.list().binary_search(&class).is_ok()),
        }
    }

    /// Whether they have a class in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.classes().any(|class| other.contains(class))
    }

    /// In rising order.
    pub fn classes(self) -> impl Iterator<Item = usize> {
        ones(self.bits()).chain((0..self.list().len()).map(move |at| self.list()[at].into()))
    }

    /// Zero if it is a list.
    fn bits(self) -> u64 {
        if let Set::Bits(bits) = self.0 { bits } else { 0 }
    }

    /// Empty if it is bits.
    fn list(&self) -> &[u16] {
        match &self.0 {
            Set::Bits(_) => &[],
            Set::Few(length, classes) => &classes[..usize::from(*length)],
            Set::Many(classes) => classes,
        }
    }

    fn listing(classes: &[u16]) -> Self {
        static INTERNED: Mutex<BTreeSet<&'static Vec<u16>>> = Mutex::new(BTreeSet::new());
        let mut few = [0; FEW];
        if let Some(first) = few.get_mut(..classes.len()) {
            first.copy_from_slice(classes);
            return Self(Set::Few(classes.len() as u8, few));
        }
        let classes = classes.to_vec();
        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = interned.get(&classes).copied().unwrap_or_else(|| Box::leak(Box::new(classes)));
        interned.insert(kept);
        Self(Set::Many(kept))
    }
}

fn ones(bits: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.checked_sub(1)?));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn narrow(class: usize) -> u16 {
    u16::try_from(class).expect("a class is beyond any codebook")
}

impl FromIterator<usize> for Label {
    fn from_iter<I: IntoIterator<Item = usize>>(classes: I) -> Self {
        let (mut bits, mut list) = (0, Vec::new());
        for class in classes {
            if class < BITS { bits |= 1 << class } else { list.push(narrow(class)) }
        }
        if list.is_empty() {
            return Self(Set::Bits(bits));
        }
        list.extend(ones(bits).map(narrow));
        list.sort_unstable();
        list.dedup();
        Self::listing(&list)
    }
}

impl Default for Label {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Ord for Label {
    /// Every list has a class above all the bits.
    fn cmp(&self, other: &Self) -> Ordering {
        let by_list = self.list().iter().rev().cmp(other.list().iter().rev());
        by_list.then(self.bits().cmp(&other.bits()))
    }
}

impl PartialOrd for Label {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::fmt::Debug for Label {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_set().entries(self.classes()).finish()
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn a_label_takes_sixteen_bytes_even_when_optional() {
        assert_eq!([size_of::<Label>(), size_of::<Option<Label>>()], [16; 2]);
    }

    #[test]
    fn labels_behave_as_sets_and_are_ordered_as_numbers() {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut draw = || {
            let ranges = [0..4, 0..64, 60..70, 0..128, 0..1000, 990..1000];
            let range = ranges[rng.random_range(0..ranges.len())].clone();
            let size = [0, 1, 2, 7, 8, 30][rng.random_range(0..6)];
            let classes: Vec<usize> = (0..size).map(|_| rng.random_range(range.clone())).collect();
            (classes.iter().copied().collect::<Label>(), BTreeSet::from_iter(classes))
        };
        let digits =
            |set: &BTreeSet<usize>| Vec::from_iter((0..1000).rev().map(|c| set.contains(&c)));
        for _ in 0..3000 {
            let ((a, in_a), (b, in_b)) = (draw(), draw());
            assert!(a.classes().eq(in_a.iter().copied()), "{in_a:?}");
            let mut probes = (0..1001).chain([(1 << 16) + 64, usize::MAX]);
            assert!(probes.all(|class| a.contains(class) == in_a.contains(&class)), "{in_a:?}");
            assert_eq!((a == b, a.cmp(&b)), (in_a == in_b, digits(&in_a).cmp(&digits(&in_b))));
            let singles = in_a.union(&in_b).map(|&class| Label::of(class));
            assert_eq!(
                [Label::union([a, b]), Label::union(singles.clone())],
                [singles.fold(Label::EMPTY, |all, one| Label::union([all, one])); 2]
            );
            assert!(Label::union([a, b]).classes().eq(in_a.union(&in_b).copied()));
        }
    }
}
