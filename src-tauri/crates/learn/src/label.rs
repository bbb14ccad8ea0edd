//! What a document is given: a set of classes. In most projects each set has exactly one.

/// Classes count from zero, and there are fewer than 128.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(u128);

impl Label {
    /// "None of these", where a document may have any number of classes.
    pub const EMPTY: Self = Self(0);

    pub fn of(class: usize) -> Self {
        Self(1 << class)
    }

    pub fn contains(self, class: usize) -> bool {
        self.0 >> class & 1 == 1
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// In rising order.
    pub fn classes(self) -> impl Iterator<Item = usize> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.checked_sub(1)?));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }
}

impl FromIterator<usize> for Label {
    fn from_iter<I: IntoIterator<Item = usize>>(classes: I) -> Self {
        classes.into_iter().map(Self::of).fold(Self::EMPTY, Self::with)
    }
}

impl std::fmt::Debug for Label {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_set().entries(self.classes()).finish()
    }
}
