//! Charts, as SVG. Those for the window hold only numbers and our own words, never the person's
//! text, so the page can put them straight into the document. The flow diagram, which names files and
//! reasons, is shown as an image.

mod comparison;
mod curve;
mod frame;
mod prisma;
mod results;

pub(crate) use comparison::draw_comparison;
pub(crate) use curve::{Measure, Series};
pub(crate) use frame::{COLOURS, Frame};
pub(crate) use prisma::Prisma;
pub(crate) use results::{MOST_PANELS, draw_results, largest_groups, title, usual_lines};
