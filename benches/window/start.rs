//! Start-up time, memory and idle CPU of the real window, in turns with an empty eframe window.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

use crate::Outcome;
use crate::sample::Sample;

pub(crate) const EMPTY_WINDOW: &str = "empty-window";
/// Single starts vary by a fifth.
const ROUNDS: usize = 101;
const SETTLE: Duration = Duration::from_millis(500);
const IDLE: Duration = Duration::from_secs(3);

/// The baseline: the same eframe, renderer and window size, showing nothing.
pub(crate) fn empty_window() -> Outcome {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1120.0, 780.0]);
    let options = eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    Ok(eframe::run_ui_native("Empty", options, |_, _| {})?)
}

pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    fn anonymous_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let line = status.lines().find(|line| line.starts_with("RssAnon"))?;
        Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
    }

    /// On a processor, over all its threads.
    fn busy_milliseconds(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).into_iter().flatten().flatten();
        let busy = |path: &Path| {
            fs::read_to_string(path.join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
        };
        threads.filter_map(|thread| busy(&thread.path())).sum::<f64>() / 1e6
    }
}

struct Case {
    name: String,
    command: Command,
    milliseconds: Sample,
    megabytes: Sample,
    idle: f64,
}

/// Has the terminal play `games` games of Mastermind for one row each, and list them, which writes the index.
fn fill_the_library(data: &Path, games: usize) -> Outcome {
    let script = data.join("script.txt");
    fs::write(&script, "1122\nnew\n".repeat(games))?;
    for argument in ["mastermind", "games"] {
        let mut terminal = Command::new(env!("CARGO_BIN_EXE_parlour-cli"));
        terminal.arg(argument).env("PARLOUR_DATA_DIR", data);
        if !terminal.stdin(fs::File::open(&script)?).stdout(Stdio::null()).status()?.success() {
            return Err("the library was not filled".into());
        }
    }
    Ok(())
}

fn cases(home: &Path) -> Outcome<Vec<Case>> {
    let case = |name: &str, program: &Path, argument: Option<&str>| {
        let mut command = Command::new(program);
        command
            .args(argument)
            .env("HOME", home)
            .env("PARLOUR_DATA_DIR", home.join(name))
            .stderr(Stdio::null());
        Case {
            name: name.to_owned(),
            command,
            milliseconds: Sample::default(),
            megabytes: Sample::default(),
            idle: 0.0,
        }
    };
    let parlour = Path::new(env!("CARGO_BIN_EXE_parlour"));
    let crowded = "home, 10,000 games";
    fs::create_dir(home.join(crowded))?;
    fs::write(home.join(crowded).join("statistics.ron"), crate::frames::statistics(10_000))?;
    fill_the_library(&home.join(crowded), 10_000)?;
    let mut cases = vec![case("empty eframe window", &std::env::current_exe()?, Some(EMPTY_WINDOW))];
    cases.extend(["home", crowded].map(|name| case(name, parlour, None)));
    cases.extend(
        parlour::engine::Activity::ALL
            .iter()
            .map(|activity| case(activity.key(), parlour, Some(activity.key()))),
    );
    Ok(cases)
}

/// An X server, and its display.
pub(crate) fn screen() -> Outcome<(Process, String)> {
    let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"];
    let mut server =
        Process(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let number = server
        .0
        .stdout
        .take()
        .and_then(|out| BufReader::new(out).lines().next())
        .ok_or("Xvfb did not start")??;
    Ok((server, format!(":{number}")))
}

pub(crate) fn run() -> Outcome {
    let (_server, display) = screen()?;
    let (x, _) = x11rb::connect(Some(&display))?;
    let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    x.change_window_attributes(x.setup().roots[0].root, &listen)?.check()?;

    let home = tempfile::tempdir()?;
    let mut cases = cases(home.path())?;
    for round in 0..ROUNDS {
        for case in &mut cases {
            let started = Instant::now();
            let window =
                Process(case.command.env_remove("WAYLAND_DISPLAY").env("DISPLAY", &display).spawn()?);
            // eframe keeps its window hidden until the first frame is drawn.
            while !matches!(x.wait_for_event()?, Event::MapNotify(_)) {}
            case.milliseconds.push(started.elapsed().as_secs_f64() * 1e3);
            std::thread::sleep(SETTLE);
            case.megabytes.push(window.anonymous_megabytes().ok_or("the window closed")?);
            if round == 0 {
                std::thread::sleep(SETTLE * 3);
                let before = window.busy_milliseconds();
                std::thread::sleep(IDLE);
                case.idle = window.busy_milliseconds() - before;
            }
        }
    }
    let medians = |case: &Case| (case.milliseconds.percentile(50.0), case.megabytes.percentile(50.0));
    let (base_time, base_memory) = medians(&cases[0]);
    println!("Medians of {ROUNDS} starts; CPU over {} idle seconds", IDLE.as_secs());
    for case in &cases {
        let (time, memory) = medians(case);
        let (slower, larger) = (time / base_time, memory / base_memory);
        println!(
            "{:22} {time:4.0} ms ({slower:.2}x)  {memory:5.1} MB ({larger:.2}x)  idle {:.2} ms",
            case.name, case.idle
        );
    }
    println!("parlour is {:.1} MB", fs::metadata(env!("CARGO_BIN_EXE_parlour"))?.len() as f64 / 1e6);
    Ok(())
}
