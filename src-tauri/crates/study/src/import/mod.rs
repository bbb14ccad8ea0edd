//! Bringing a table in: as a new project, or as more rows or labels for one that is under way.

mod adding;
mod create;
mod table;

pub use adding::{FileLabels, add_rows, own_text_columns};
pub(crate) use create::Extras;
pub use create::NewStudy;
pub use table::{Import, Roles, reading_notes};
