//! Solitaire Dominoes: lay the whole bag.

#[cfg(feature = "gui")]
pub(crate) mod view;
