//! What is asked about each document.

use crate::Label;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// Exactly one class.
    SingleLabel,
    /// Any number of classes, or none.
    MultiLabel,
    /// Whether it is of any of these rare classes, which are to be found instead of labelling everything.
    Search(Label),
}
