//! The window on small screens, at large scales, and where it was left.

use std::fs;

use egui::{Rect, pos2, vec2};

use crate::player::Player;
use crate::screen::{BAR_HEIGHT, Screen, eventually};

const STATUS: &str = "The daily games are the same";

/// Opens the window and closes it again. Returns where it was, frame and all.
fn visit(player: &Player, scale: &str) -> Rect {
    let mut window = player.0.parlour_with("", &[("WINIT_X11_SCALE_FACTOR", scale)]);
    player.find(STATUS);
    let frame = player.0.frame_of(player.0.window("parlour"));
    eventually("the status line to be in the window", || {
        let place: Vec<f32> = player.find(STATUS).split(' ').map(|number| number.parse().unwrap()).collect();
        frame.contains(pos2(place[0], place[1])).then_some(())
    });
    player.act("key ctrl+q");
    eventually("the window to close", || window.0.try_wait().unwrap());
    frame
}

fn usable(width: u16, height: u16) -> Rect {
    Rect::from_min_size(pos2(0.0, 0.0), vec2(width.into(), (height - BAR_HEIGHT).into()))
}

#[test]
#[ignore = "needs a virtual desktop"]
fn the_window_shows_whole_at_its_first_start_and_its_next_on_any_screen_and_scale() {
    for (width, height, scale) in
        [(1024, 600, "1"), (1366, 768, "1"), (1920, 1080, "1.5"), (1920, 1080, "2"), (1024, 600, "1.5")]
    {
        let player = Player(Screen::desktop_of(width, height));
        let [first, next] = [(); 2].map(|()| visit(&player, scale));
        for frame in [first, next] {
            assert!(usable(width, height).contains_rect(frame), "{width}x{height} at {scale}: {frame}");
        }
        assert_eq!(first.size(), next.size(), "{width}x{height} at {scale}");
    }
}

#[test]
#[ignore = "needs a virtual desktop"]
fn a_window_opens_where_it_was_left_unless_that_monitor_has_gone() {
    let player = Player(Screen::desktop_of(1366, 768));
    let stored =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/data/window.ron"))
            .unwrap();
    fs::create_dir(player.0.path("data")).unwrap();
    fs::write(player.0.path("data/settings.ron"), "(version: 1, zoom: 1.2)").unwrap();

    fs::write(player.0.path("data/window.ron"), &stored).unwrap();
    let frame = visit(&player, "1");
    assert!(frame.min == pos2(100.0, 50.0) && (900.0..920.0).contains(&frame.width()), "{frame}");
    assert_eq!(visit(&player, "1"), frame, "the zoom must not change the size");

    fs::write(player.0.path("data/window.ron"), stored.replace("x:100.0,y:50.0", "x:3000.0,y:1500.0"))
        .unwrap();
    let back = visit(&player, "1");
    assert!(back.size() == frame.size() && usable(1366, 768).contains_rect(back), "{back}");
}
