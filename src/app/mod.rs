//! The window: the only user of eframe and rfd.

mod bars;
mod chooser;
mod dispatch;
mod files;
#[cfg(feature = "internals")]
mod headless;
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

#[cfg(feature = "internals")]
pub use headless::Headless;
pub use launch::run_window;
