//! What differs from one desktop to another. Each system's module offers the same items:
//!
//! - `prepare` readies the options and gives a `Guest`, or says why there can be no window;
//! - that `Guest`, once it has arrived, follows the desktop for as long as the window lives;
//! - `work_area` is the part of a monitor that no bar covers, where the system tells;
//! - `choose_file` and `message_box` are its dialogs;
//! - a `SoundDevice` plays what is mixed.

#[cfg(not(any(windows, target_os = "macos")))]
mod freedesktop;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(any(windows, target_os = "macos"))]
mod native_dialogs;
#[cfg(any(windows, target_os = "macos"))]
mod native_sound;
#[cfg(windows)]
mod windows;

#[cfg(not(any(windows, target_os = "macos")))]
pub(super) use freedesktop::{SoundDevice, choose_file, message_box, prepare, work_area};
#[cfg(target_os = "macos")]
pub(super) use macos::{prepare, work_area};
#[cfg(any(windows, target_os = "macos"))]
pub(super) use native_dialogs::{choose_file, message_box};
#[cfg(any(windows, target_os = "macos"))]
pub(super) use native_sound::SoundDevice;
#[cfg(windows)]
pub(super) use windows::{prepare, work_area};
