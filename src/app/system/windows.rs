//! Windows, where winit does nearly everything.

use egui::{Context, Rect, pos2};
use winsafe::{HMONITOR, POINT, co};

pub(in crate::app) struct Guest;

impl Guest {
    pub(in crate::app) fn arrive(&mut self, _ctx: &Context) {}
}

pub(in crate::app) fn prepare(_options: &mut eframe::NativeOptions) -> Result<Guest, String> {
    Ok(Guest)
}

pub(in crate::app) fn work_area(_window: &winit::window::Window, monitor: Rect) -> Option<Rect> {
    let middle = POINT::with(monitor.center().x as i32, monitor.center().y as i32);
    let area =
        HMONITOR::MonitorFromPoint(middle, co::MONITOR::DEFAULTTONEAREST).GetMonitorInfo().ok()?.rcWork;
    Some(Rect::from_min_max(
        pos2(area.left as f32, area.top as f32),
        pos2(area.right as f32, area.bottom as f32),
    ))
}
