//! From the command line to an open window, or to a message that says why there is none.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, OnceLock};
use std::thread;

use egui::Context;

use super::chooser::SystemChooser;
use super::instance::{Claim, Instance};
use super::placement::{self, Start};
use super::shell::{Shell, Surroundings};
use super::speaker::Speaker;
use super::{icon, system};
use crate::command_line::window::WindowArgs;
use crate::command_line::{self, Answer, LanguageFlag};
use crate::crash::{self, Crash};
use crate::engine::calendar;
use crate::engine::locale::Locale;
use crate::engine::settings::Settings;
use crate::engine::storage::DataDir;
use crate::engine::text::printable;
use crate::ui::theme::size;
use crate::ui::{Delivery, Herald};
use crate::words::{phrase, words};

/// Runs the window on this process's arguments, until it is closed.
pub fn run_window() -> ExitCode {
    let data = DataDir::locate();
    let arguments = Vec::from_iter(std::env::args_os());
    let usual = || Settings::peek(&data).language(&Locale::of_the_system());
    LanguageFlag::among(&arguments).unwrap_or_else(usual).speak();
    let args = match command_line::parse(arguments).and_then(WindowArgs::checked) {
        Ok(args) => args,
        Err(answer) => return answer_command_line(&answer),
    };
    let instance = match Instance::claim(&data, &args) {
        Claim::Ours(instance) => instance,
        Claim::HandedOver => return ExitCode::SUCCESS,
        Claim::Unanswered => return fail(phrase!("shell-already-open")),
    };
    let opened = Arc::new(OnceLock::new());
    let (fatal, beside) = watch_for_crashes(&data, opened.clone());
    let outcome =
        panic::catch_unwind(AssertUnwindSafe(|| open(args, data.clone(), instance, &opened, beside)));
    let crash = match outcome {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(cause)) => Crash::record(&data, &cause, ""),
        Err(_) => fatal.try_recv().unwrap_or_else(|_| Crash::record(&data, phrase!("fault-unknown"), "")),
    };
    let (cause, log) = (&crash.cause, crash.whereabouts());
    let text = match opened.get() {
        Some(_) => {
            words!("fault-closed", cause, log)
        }
        None => words!("fault-no-window", cause, log),
    };
    fail(&text)
}

fn fail(text: &str) -> ExitCode {
    for line in text.split("\n\n") {
        let _ = writeln!(std::io::stderr(), "{}", printable(line));
    }
    system::message_box("Parlour", text);
    ExitCode::FAILURE
}

/// Gives help, the version or a refusal. A Windows program with a window may have nowhere to print them.
fn answer_command_line(answer: &Answer) -> ExitCode {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null() {
        match answer {
            Answer::Page(page) => system::message_box("Parlour", &page.to_string()),
            Answer::Refusal(text) => system::message_box("Parlour", text),
        }
    }
    answer.print()
}

/// The panics of this thread, which end the window, and those of the others, which it outlives.
fn watch_for_crashes(data: &DataDir, opened: Arc<OnceLock<Context>>) -> (Receiver<Crash>, Receiver<Crash>) {
    let (ends_the_window, fatal) = channel();
    let (leaves_it_open, beside) = channel();
    let window_thread = thread::current().id();
    crash::log_panics(data.clone(), move |crash| {
        if thread::current().id() == window_thread {
            let _ = ends_the_window.send(crash);
        } else if leaves_it_open.send(crash).is_ok()
            && let Some(ctx) = opened.get()
        {
            ctx.request_repaint();
        }
    });
    (fatal, beside)
}

fn open(
    args: WindowArgs,
    data: DataDir,
    instance: Instance,
    opened: &OnceLock<Context>,
    crashes: Receiver<Crash>,
) -> Result<(), String> {
    let mut options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_app_id("parlour")
            .with_icon(icon::window_icon())
            .with_inner_size(size::FIRST_WINDOW)
            .with_min_inner_size(size::LEAST_ROOM),
        renderer: eframe::Renderer::Glow,
        // eframe overwrites this file in place, so it holds nothing but the window's size and place.
        persistence_path: Some(data.join("window.ron")),
        ..Default::default()
    };
    let mut guest = system::prepare(&mut options)?;
    let create = |cc: &eframe::CreationContext| -> Result<Box<dyn eframe::App>, _> {
        let was_left = cc.storage.is_some_and(|storage| storage.get_string("window").is_some());
        if let Some(window) = cc.winit_window() {
            placement::fit_to_screen(window, if was_left { Start::AsItWasLeft } else { Start::First });
        }
        let speaker = Speaker::default();
        let surroundings = Surroundings {
            data,
            instance,
            chooser: Box::new(SystemChooser(cc.winit_window().cloned())),
            calendar: Box::new(calendar::today),
            speaker: Box::new(move |sound| speaker.play(sound)),
            locale: Locale::of_the_system(),
            crashes,
        };
        cc.egui_ctx.add_plugin(Herald::new(Delivery::HERE));
        let shell = Shell::new(&cc.egui_ctx, surroundings, args);
        guest.arrive(&cc.egui_ctx);
        opened.get_or_init(|| cc.egui_ctx.clone());
        Ok(Box::new(shell))
    };
    eframe::run_native("Parlour", options, Box::new(create)).map_err(|error| explain(&error))
}

fn explain(error: &eframe::Error) -> String {
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            words!("fault-display", error = error.to_string())
        }
        _ => words!("fault-graphics", error = error.to_string()),
    }
}
