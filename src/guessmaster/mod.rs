//! GuessMaster: find a birthday.

#[cfg(feature = "gui")]
pub(crate) mod view;
