//! The real window's sounds, recorded from a null sink and timed against the frames that show their events.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread::sleep;
use std::time::{Duration, Instant};

use parlour::battleship::{Battleship, Cell};
use parlour::engine::{DealNumber, Dealt};
use parlour::mastermind::{self, Mastermind};
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::Outcome;
use crate::start::{Process, screen};

/// Longer than any sound, and than the computer's answering shot.
const PAUSE: Duration = Duration::from_millis(2200);
/// Longer than the device stays open.
const REST: Duration = Duration::from_secs(5);
const AUDIBLE: f32 = 0.001;

/// Its name, what is typed to prepare it, and the key that sets it off.
type Event = (&'static str, String, &'static str);

/// When a few milliseconds of the recording arrived, and their peak.
type Recording = Receiver<(Instant, f32)>;

fn games() -> Outcome<Vec<(&'static str, Vec<Event>)>> {
    let code = Mastermind::deal(&mastermind::Level::Medium, DealNumber(42)).secret.to_string().to_lowercase();
    let enemy = Battleship::deal(&"easy-3.2".parse()?, DealNumber(42)).enemy;
    let water = Cell::all().find(|cell| !enemy.cells().contains(*cell)).ok_or("no water")?;
    let smallest = enemy.ships().iter().min_by_key(|ship| ship.length()).ok_or("no ship")?;
    let hull: Vec<String> = smallest.cells().iter().map(|cell| cell.to_string().to_lowercase()).collect();
    let typed = str::to_owned;
    Ok(vec![
        (
            "mastermind --deal 42",
            vec![
                ("a refusal", typed(""), "Return"),
                ("a stone", typed(""), "r"),
                ("a peg", typed("gby"), "Return"),
                ("a win", code, "Return"),
            ],
        ),
        ("dominoes --deal 42", vec![("a tile", typed(" "), "Return")]),
        (
            "battleship --level easy-3.2 --deal 42",
            vec![
                ("a splash", format!("a1\ra3\r\r{}", water.to_string().to_lowercase()), "Return"),
                ("a hit", hull[0].clone(), "Return"),
                ("a sinking", hull[1].clone(), "Return"),
            ],
        ),
        ("guessmaster --quiz --deal 1", vec![("the chime of a turn", typed("1991-06-25"), "Return")]),
    ])
}

fn record(socket: &Path) -> Outcome<([Process; 2], Recording)> {
    let protocol = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let mut server = Command::new("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1", "-L", "module-null-sink format=float32le", "-L", &protocol]);
    let home = socket.parent().ok_or("no folder")?;
    let server =
        Process(server.env("HOME", home).env("XDG_RUNTIME_DIR", home).stderr(Stdio::null()).spawn()?);
    sleep(PAUSE);
    let mut parec = Command::new("parec");
    parec.args(["-d", "null.monitor", "--format=float32le", "--channels=1", "--latency-msec=5", "-s"]);
    let mut parec = Process(parec.arg(socket).env("HOME", home).stdout(Stdio::piped()).spawn()?);
    let (mut samples, (sender, recording)) = (parec.0.stdout.take().ok_or("no output")?, channel());
    std::thread::spawn(move || {
        let mut bytes = [0; 512];
        while samples.read_exact(&mut bytes).is_ok() {
            let levels = bytes.as_chunks().0.iter().map(|sample| f32::from_le_bytes(*sample).abs());
            let _ = sender.send((Instant::now(), levels.fold(0.0, f32::max)));
        }
    });
    Ok(([parec, server], recording))
}

struct Stage<'a> {
    display: &'a str,
    socket: &'a Path,
    recording: &'a Recording,
}

impl Stage<'_> {
    fn xdotool(&self, words: &[&str]) -> Command {
        let mut command = Command::new("xdotool");
        command.args(words).env("DISPLAY", self.display);
        command
    }

    fn play(&self, arguments: &str, events: &[Event], settings: &str) -> Outcome {
        let home = tempfile::tempdir()?;
        std::fs::write(home.path().join("settings.ron"), format!("(version: 1, {settings})"))?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.args(arguments.split(' ')).env_remove("WAYLAND_DISPLAY").env("DISPLAY", self.display);
        command.envs(["HOME", "XDG_RUNTIME_DIR", "PARLOUR_DATA_DIR"].map(|name| (name, home.path())));
        command.env("PULSE_SERVER", format!("unix:{}", self.socket.display()));
        let complaints = home.path().join("errors");
        let _window = Process(command.stderr(std::fs::File::create(&complaints)?).spawn()?);
        let found = self.xdotool(&["search", "--sync", "--onlyvisible", "--class", "parlour"]).output()?;
        let window = String::from_utf8(found.stdout)?.trim().to_owned();
        self.xdotool(&["windowfocus", "--sync", &window, "sleep", "1"]).status()?;
        for (index, (name, preparation, key)) in events.iter().enumerate() {
            self.xdotool(&["type", "--delay", "80", preparation]).status()?;
            sleep(if index == 0 { REST } else { PAUSE });
            println!("{name:22} {}", self.time(window.parse()?, key)?);
        }
        print!("{}", std::fs::read_to_string(complaints)?);
        Ok(())
    }

    /// The frame is the first in which the status line has changed.
    fn time(&self, window: u32, key: &str) -> Outcome<String> {
        let (x, _) = x11rb::connect(Some(self.display))?;
        let bottom = i16::try_from(x.get_geometry(window)?.reply()?.height)?;
        let status = || -> Outcome<Vec<u8>> {
            Ok(x.get_image(ImageFormat::Z_PIXMAP, window, 0, bottom - 18, 600, 4, !0)?.reply()?.data)
        };
        let (before, pressed) = (status()?, Instant::now());
        let mut press = self.xdotool(&["key", key]).spawn()?;
        while status()? == before && pressed.elapsed() < PAUSE {
            sleep(Duration::from_millis(1));
        }
        let shown = pressed.elapsed().as_secs_f64() * 1e3;
        press.wait()?;
        sleep(PAUSE);
        let heard: Vec<(Instant, f32)> = self.recording.try_iter().filter(|(at, _)| *at > pressed).collect();
        let peak = heard.iter().fold(0.0_f32, |peak, (_, level)| peak.max(*level));
        let onset = heard.iter().find(|(_, level)| *level > AUDIBLE);
        let lag = onset.map(|(at, _)| format!("after {:3.0} ms", (*at - pressed).as_secs_f64() * 1e3));
        Ok(format!("frame after {shown:3.0} ms, sound {}, peak {peak:.2}", lag.as_deref().unwrap_or("none")))
    }
}

pub(crate) fn run() -> Outcome {
    let ((_server, display), folder, games) = (screen()?, tempfile::tempdir()?, games()?);
    let socket = folder.path().join("native");
    let (_sound, recording) = record(&socket)?;
    let stage = Stage { display: &display, socket: &socket, recording: &recording };
    println!("At full volume; each game's first event opens the device");
    games.iter().try_for_each(|(arguments, events)| stage.play(arguments, events, "volume: 100"))?;
    let (arguments, events) = games.first().ok_or("no game")?;
    println!("Muted");
    stage.play(arguments, events, "muted: true")?;
    println!("With no sound server");
    Stage { socket: &folder.path().join("nothing"), ..stage }.play(arguments, events, "volume: 100")
}
