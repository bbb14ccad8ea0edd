//! What the page is shown, where more than one request needs it.

mod choices;
mod document;
mod listing;
mod model;
mod project;
mod query;
mod rows;
mod search;
mod step;
mod suggestion;

pub(crate) use choices::Choices;
pub(crate) use listing::{Lists, Selection};
pub(crate) use project::ProjectView;
pub(crate) use query::Query;
pub(crate) use rows::{FullRow, ListedRow};
pub(crate) use suggestion::Suggestion;
