//! The window: the only user of eframe and rfd.

mod bars;
mod chooser;
mod dispatch;
mod files;
mod home;
mod icon;
mod launch;
mod pacing;
mod panels;
#[cfg(test)]
pub(crate) mod rig;
mod sheet;
mod shell;
#[cfg(test)]
mod tests;

pub use launch::run_window;
