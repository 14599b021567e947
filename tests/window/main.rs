//! The real `parlour`, on a real X server.

#![cfg(target_os = "linux")]
#![expect(clippy::unwrap_used, reason = "a test's helpers may panic as the test itself would")]

mod killing;
mod network;
mod player;
mod playing;
mod screen;

#[test]
fn without_a_display_it_points_to_the_terminal() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output = command.env_clear().output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && message.contains("no display") && message.contains("parlour-cli")
    );
}
