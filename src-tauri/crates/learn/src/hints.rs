//! What is known of the classes before any label.

use crate::{Features, Label};

pub struct Hints {
    /// A row for each class's name, and then for each example. In a search, one for the keywords.
    pub features: Features,
    /// The labels of examples from another project.
    pub examples: Vec<Label>,
}

impl Hints {
    pub fn of_names(features: Features) -> Self {
        Self { features, examples: Vec::new() }
    }

    pub(crate) fn names(&self) -> usize {
        self.features.rows() - self.examples.len()
    }

    /// One for each row.
    pub(crate) fn labels(&self) -> Vec<Label> {
        (0..self.names()).map(Label::of).chain(self.examples.iter().copied()).collect()
    }
}
