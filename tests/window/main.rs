//! The real `parlour`, on a real X server.

#![cfg(target_os = "linux")]
#![expect(clippy::unwrap_used, reason = "a test's helpers may panic as the test itself would")]

mod failing;
mod fitting;
mod guest;
mod killing;
mod network;
mod orca;
mod player;
mod playing;
mod screen;
