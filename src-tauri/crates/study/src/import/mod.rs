//! Bringing a table in: as a new project, or as more rows or labels for one that is under way.

mod adding;
mod also;
mod create;
mod intake;
mod labels;
mod offers;
mod question;
mod repeats;
mod sources;
mod table;

pub(crate) use adding::missing_columns;
pub use adding::{add_rows, own_roles};
pub use also::{AlsoOffer, also_offers};
pub(crate) use create::Extras;
pub use create::NewStudy;
pub(crate) use intake::KeptIntake;
pub use intake::{Merging, own_intake};
pub use labels::FileLabels;
pub use offers::Offers;
pub use question::own_table;
pub(crate) use repeats::row_hash;
pub(crate) use table::KeptRoles;
pub use table::{Import, Roles, reading_notes};
