//! What a network's forward pass needs while it is being trained.

mod dropout;
mod gradients;
pub(crate) mod kernels;

pub(crate) use dropout::Dropout;
pub(crate) use gradients::{Gradients, Tape};
