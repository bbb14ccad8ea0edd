//! The report: one HTML file that needs nothing else and runs nothing. It holds no document's text.

mod facts;
mod figures;
mod methods;
mod page;

use tagalong_study::Study;

pub use figures::{ends, percent};

use crate::Error;

/// The study's last round must be up to date.
pub(crate) fn html(study: &Study) -> Result<String, Error> {
    Ok(page::of(&facts::Facts::of(study)?).into_string())
}
