//! Fits the window to the usable screen before it is first shown.

use egui::{Rect, Vec2, pos2, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;
use winit::window::Window;

use super::system;
use crate::ui::theme::size;

/// Room for borders and a title bar, in points. X11 and Wayland add them only on showing the window.
const FRAME: Vec2 = vec2(8.0, 40.0);
/// Room for a bar or a dock, in points, where the system does not say how much they take.
const BARS: Vec2 = vec2(0.0, 64.0);

/// Where the window's first place comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    First,
    AsItWasLeft,
}

pub(super) fn fit_to_screen(window: &Window, start: Start) {
    if window.is_maximized() || window.fullscreen().is_some() {
        return;
    }
    let in_points = |size: winit::dpi::PhysicalSize<u32>| pixels(size) / window.scale_factor() as f32;
    let inner = in_points(window.inner_size());
    let frame = (in_points(window.outer_size()) - inner).max(FRAME);
    let corner = window.outer_position().ok().filter(|_| start == Start::AsItWasLeft);
    let left_at =
        corner.map(|at| Rect::from_min_size(pos2(at.x as f32, at.y as f32), pixels(window.outer_size())));
    let Some(monitor) = monitor_for(window, left_at) else { return };

    let scale = monitor.scale_factor() as f32;
    let free = system::work_area(window, bounds(&monitor));
    let usable = free.map_or_else(|| bounds(&monitor).size() / scale - BARS, |free| free.size() / scale);
    let room = (usable - frame).floor().max(Vec2::splat(100.0));
    let least = size::LEAST_ROOM.min(room);
    let fitted = inner.clamp(least, room);
    window.set_min_inner_size(Some(LogicalSize::new(least.x, least.y)));
    if let Some(free) = free {
        let corner = place((fitted + frame) * scale, left_at, free).min.round();
        window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    }
    if fitted != inner {
        // An answer that does not come at once comes as an event.
        let _ = window.request_inner_size(LogicalSize::new(fitted.x, fitted.y));
    }
}

fn pixels(size: winit::dpi::PhysicalSize<u32>) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}

fn bounds(monitor: &MonitorHandle) -> Rect {
    Rect::from_min_size(
        pos2(monitor.position().x as f32, monitor.position().y as f32),
        pixels(monitor.size()),
    )
}

/// The monitor that holds most of the window, or else the main one.
fn monitor_for(window: &Window, left_at: Option<Rect>) -> Option<MonitorHandle> {
    let overlap = |monitor: &MonitorHandle| {
        left_at
            .map(|rect| rect.intersect(bounds(monitor)))
            .filter(Rect::is_positive)
            .map_or(0.0, |both| both.area())
    };
    let holding = window.available_monitors().filter(|monitor| overlap(monitor) > 0.0);
    let best = holding.max_by(|one, other| overlap(one).total_cmp(&overlap(other)));
    let monitor = best.or_else(|| window.primary_monitor()).or_else(|| window.available_monitors().next());
    monitor.filter(|monitor| bounds(monitor).area() > 1.0)
}

/// A window of `size` in `free`: as near as can be to where it was left, or else in the middle.
fn place(size: Vec2, left_at: Option<Rect>, free: Rect) -> Rect {
    let wanted =
        left_at.filter(|rect| rect.intersects(free)).map_or(free.center() - size / 2.0, |rect| rect.min);
    Rect::from_min_size(wanted.min(free.max - size).max(free.min), size)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FREE: Rect = Rect::from_min_max(pos2(0.0, 30.0), pos2(1366.0, 730.0));
    const SIZE: Vec2 = vec2(800.0, 600.0);

    fn corner(left_at: Option<[f32; 2]>) -> [f32; 2] {
        place(SIZE, left_at.map(|at| Rect::from_min_size(at.into(), SIZE)), FREE).min.into()
    }

    #[test]
    fn a_window_stays_where_it_was_left_or_comes_back_over_the_edge() {
        assert_eq!(corner(Some([100.0, 50.0])), [100.0, 50.0]);
        assert_eq!(corner(Some([1300.0, 700.0])), [566.0, 130.0]);
        assert_eq!(corner(Some([-200.0, 0.0])), [0.0, 30.0]);
    }

    #[test]
    fn a_new_window_and_one_whose_monitor_has_gone_are_centred() {
        assert_eq!([corner(None), corner(Some([3000.0, 1500.0]))], [[283.0, 80.0]; 2]);
    }
}
