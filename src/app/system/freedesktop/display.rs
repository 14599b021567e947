//! Which display to use, and how much of it is free.

use std::env;
use std::ffi::OsString;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use crate::words::{phrase, words};
use egui::{Rect, pos2, vec2};
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// winit tries one display only, and a `WAYLAND_DISPLAY` often outlives its compositor, in tmux say.
pub(super) fn choose(options: &mut eframe::NativeOptions) -> Result<(), String> {
    let (wayland, x11) = (variable("WAYLAND_DISPLAY"), variable("DISPLAY"));
    let answers = |name: &OsString| {
        UnixStream::connect(PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(name)).is_ok()
    };
    if variable("WAYLAND_SOCKET").is_some() || wayland.as_ref().is_some_and(answers) {
        return Ok(());
    }
    match (x11, wayland) {
        (Some(_), _) => {
            options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_x11()));
            Ok(())
        }
        (None, Some(name)) => Err(words!("fault-no-wayland", socket = name.display().to_string())),
        (None, None) => Err(phrase!("fault-no-display").to_owned()),
    }
}

/// Under X11. Wayland tells a program nothing of the kind, and places the window itself.
pub(in crate::app) fn work_area(window: &Window, monitor: Rect) -> Option<Rect> {
    x11_id(window)?;
    // It is one rectangle for all monitors, so it can miss one of them.
    let free = desktop_work_area().map(|area| area.intersect(monitor));
    Some(free.filter(|free| free.is_positive() && free.area() > monitor.area() / 2.0).unwrap_or(monitor))
}

pub(super) fn x11_id(window: &Window) -> Option<u64> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_) => Some(window.id().into()),
        _ => None,
    }
}

fn desktop_work_area() -> Option<Rect> {
    let (x11, screen) = x11rb::connect(None).ok()?;
    let root = x11.setup().roots.get(screen)?.root;
    let name = x11.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let property = x11.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    let mut numbers = property.value32()?.map(|number| number as f32);
    Some(Rect::from_min_size(pos2(numbers.next()?, numbers.next()?), vec2(numbers.next()?, numbers.next()?)))
}
