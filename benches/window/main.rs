//! Prints the figures in `docs/figures/window.md`: `cargo bench --features internals --bench window`.
//! Start-up, memory and idle time need Linux and Xvfb. `-- frames` or `-- start` runs one part.
//! `-- sound` also needs xdotool, pulseaudio and parec, and runs only when it is named.

mod frames;
#[path = "../figures/sample.rs"]
pub mod sample;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod start;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let part = std::env::args().nth(1).filter(|word| word != "--bench");
    #[cfg(target_os = "linux")]
    match part.as_deref() {
        Some(start::EMPTY_WINDOW) => return start::empty_window(),
        Some("sound") => sound::run()?,
        Some("start") | None => start::run()?,
        Some(_) => {}
    }
    if part.is_none_or(|part| part == "frames") { frames::run() } else { Ok(()) }
}
