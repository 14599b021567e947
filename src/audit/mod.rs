//! The home energy audit: what each appliance costs to run.

#[cfg(feature = "gui")]
pub(crate) mod view;
