//! Starting where something is missing.

use std::fs;
use std::process::Command;

use crate::player::Player;
use crate::screen::{Screen, eventually};

#[test]
fn without_a_display_it_points_to_the_terminal_and_the_log() {
    let data = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output =
        command.env_clear().env("PARLOUR_DATA_DIR", data.path()).env("PATH", data.path()).output().unwrap();
    let (message, log) = (String::from_utf8(output.stderr).unwrap(), data.path().join("parlour.log"));
    assert!(
        output.status.code() == Some(1) && message.contains("no display") && message.contains("parlour-cli")
    );
    assert!(
        message.contains(log.to_str().unwrap()) && fs::read_to_string(log).unwrap().contains("no display")
    );
}

#[test]
#[ignore = "needs a virtual desktop"]
fn a_missing_library_gets_a_message_box_and_a_log() {
    // The drivers, since zenity itself may need libGL.
    let opengl = ["libGLX_mesa.so.0", "libGLX_indirect.so.0", "libEGL_mesa.so.0"];
    let keyboard = ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"];
    for (libraries, cause) in [(&opengl[..], "OpenGL"), (&keyboard[..], "libxkbcommon-x11")] {
        let screen = Screen::desktop();
        for library in libraries {
            fs::write(screen.path(library), "not a library").unwrap();
        }
        let mut window = screen.parlour_with("", &[("LD_LIBRARY_PATH", screen.path("").to_str().unwrap())]);
        let message_box = screen.window("zenity").to_string();
        let process = screen.output("xdotool", ["getwindowpid", &message_box]).unwrap();
        let words = fs::read_to_string(format!("/proc/{}/cmdline", process.trim())).unwrap();
        let log = screen.path("data/parlour.log");
        assert!(words.contains(cause) && words.contains(log.to_str().unwrap()), "{words}");
        assert!(fs::read_to_string(log).unwrap().contains(cause));
        screen.output("xdotool", ["windowactivate", "--sync", &message_box, "key", "Escape"]).unwrap();
        assert_eq!(eventually("the program to end", || window.0.try_wait().unwrap()).code(), Some(1));
    }
}

#[test]
#[ignore = "needs a virtual desktop"]
fn a_stale_wayland_display_gives_way_to_x11() {
    let player = Player(Screen::desktop());
    let _window = player.0.parlour_with("", &[("WAYLAND_DISPLAY", "wayland-9")]);
    player.find("The daily games are the same");
}
