//! Bringing a table in: as a new project, or as more rows or labels for one that is under way.

mod adding;
mod create;
mod labels;
mod repeats;
mod sources;
mod table;

pub use adding::{add_rows, own_roles};
pub(crate) use create::Extras;
pub use create::NewStudy;
pub use labels::FileLabels;
pub(crate) use table::KeptRoles;
pub use table::{Import, Roles, reading_notes};
