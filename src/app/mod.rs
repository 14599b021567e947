//! The window: the only user of eframe and of the desktop.

mod almanac;
mod bars;
mod carry_over;
mod chooser;
mod dispatch;
mod files;
#[cfg(feature = "internals")]
mod headless;
mod home;
mod icon;
mod input;
mod instance;
mod launch;
mod opening;
mod pacing;
mod panels;
mod placement;
mod preferences;
#[cfg(test)]
mod proofreader;
#[cfg(test)]
pub(crate) mod rig;
mod sheet;
mod shell;
mod speaker;
mod system;
#[cfg(test)]
mod tests;
mod type_ahead;

#[cfg(feature = "internals")]
pub use headless::Headless;
pub use launch::run_window;
