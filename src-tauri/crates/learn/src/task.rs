//! What is asked about each document.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// Exactly one class.
    SingleLabel,
    /// Any number of classes, or none.
    MultiLabel,
    /// Whether it is of this rare class, which is to be found instead of labelling everything.
    Search(usize),
}
