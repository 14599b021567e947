//! From use to money. Estimates and readings are each added up into a [`Tally`] for a month, and one
//! function, [`Timetable::charge`], makes bills of those.

mod charges;
mod curve;
mod metered;
mod survey;
mod tally;
mod timetable;

pub(super) use charges::Extent;
pub(crate) use charges::{Charges, Part};
pub(super) use survey::{Covered, Survey};
pub(super) use tally::Tally;
pub(super) use timetable::{Load, Timetable};
