//! Every colour, size and font of the window.

mod colours;
pub(crate) mod size;
mod style;
#[cfg(test)]
mod tests;

pub(crate) use colours::*;
pub(crate) use style::{bold, install, regular};
