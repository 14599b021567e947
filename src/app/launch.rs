//! From the command line to an open window.

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use super::chooser::SystemChooser;
use super::icon;
use super::shell::{Shell, Surroundings};
use crate::engine::storage::DataDir;
use crate::engine::text::printable;
use crate::ui::theme::size;
use crate::window_args::WindowArgs;

/// Runs the window on this process's arguments, until it is closed.
pub fn run_window() -> ExitCode {
    let args = WindowArgs::parse();
    if let Err(problem) = args.check() {
        problem.exit();
    }
    let Err(cause) = open(args) else { return ExitCode::SUCCESS };
    let advice = "Everything also works in a terminal: try `parlour-cli --help`.";
    let _ = writeln!(std::io::stderr(), "Parlour cannot open its window: {}\n{advice}", printable(&cause));
    ExitCode::FAILURE
}

fn open(args: WindowArgs) -> Result<(), String> {
    if !has_display() {
        return Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set).".to_owned());
    }
    let data = DataDir::locate();
    let options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_app_id("parlour")
            .with_icon(icon::window_icon())
            .with_inner_size(size::FIRST_WINDOW)
            .with_min_inner_size(size::SMALLEST_WINDOW),
        renderer: eframe::Renderer::Glow,
        // eframe overwrites this file in place, so it holds nothing but the window's size and place.
        persistence_path: Some(data.join("window.ron")),
        ..Default::default()
    };
    let calendar = Box::new(|| chrono::Local::now().date_naive());
    let surroundings = Surroundings { data, chooser: Box::new(SystemChooser), calendar };
    eframe::run_native(
        "Parlour",
        options,
        Box::new(|cc| Ok(Box::new(Shell::new(&cc.egui_ctx, surroundings, args)))),
    )
    .map_err(|error| format!("the display or its OpenGL driver cannot be used ({error})."))
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
