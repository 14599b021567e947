//! Linux and its kin: X11 or Wayland, and the desktop portal.

mod dialogs;
mod display;
mod sound;
mod theme;

pub(in crate::app) use dialogs::{choose_file, message_box};
pub(in crate::app) use display::work_area;
pub(in crate::app) use sound::SoundDevice;
pub(in crate::app) use theme::ThemeWatch as Guest;

pub(in crate::app) fn prepare(options: &mut eframe::NativeOptions) -> Result<Guest, String> {
    display::choose(options)?;
    Ok(Guest::start())
}
