//! Everything known about how good the labels are.

mod advice;
mod classes;
mod confusion;
pub mod final_check;
mod headline;
mod search;

pub use advice::{Advice, Next, about_margin};
pub use classes::{FEWEST_EXAMPLES, MixUp, is_thin};
pub use confusion::{ClassScore, Confusion, Evidence};
pub use headline::{Interval, Quality, Trust};
pub use search::{Outlook, Search};
