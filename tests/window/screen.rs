//! A virtual screen, with what a desktop would run on it.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use egui::{Rect, pos2, vec2};
use parlour::engine::{Game, History};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

/// What the window manager keeps free at the bottom, as for a task bar.
pub(crate) const BAR_HEIGHT: u16 = 48;

/// A process, ended with all that it started when this is dropped.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        let spawned = command.process_group(0).stderr(Stdio::null()).spawn();
        Self(spawned.unwrap_or_else(|error| panic!("{command:?}: {error}; .ci/run lists what to install")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("bash").args(["-c", "kill -- -$0", &self.0.id().to_string()]).status();
            let _ = self.0.wait();
        }
    }
}

/// Polls until `find` gives something. The limit only keeps a broken test from hanging.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

pub(crate) struct Screen {
    services: Vec<Running>,
    display: String,
    home: TempDir,
}

impl Screen {
    /// The game that the window would open again.
    pub(crate) fn open_game<G: Game>(&self) -> Option<History<G>> {
        let read = |name: String| std::fs::read_to_string(self.path("data/games").join(name)).ok();
        let mut text = read(format!("open/{}.ron", G::ACTIVITY.key()))?;
        if let Some((_, key)) = text.split_once("game: ") {
            text = read(format!("{:016x}.ron", key.split(',').next()?.parse::<u64>().unwrap())).unwrap();
        }
        Some(History::from_save(&text).unwrap())
    }

    /// An X server alone.
    pub(crate) fn bare() -> Self {
        Self::bare_of(1280, 900)
    }

    fn bare_of(width: u16, height: u16) -> Self {
        let size = format!("{width}x{height}x24");
        let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &size];
        let mut server = Running::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { services: vec![server], display: format!(":{number}"), home: tempfile::tempdir().unwrap() }
    }

    /// With a window manager, and an accessibility bus that a screen reader has switched on.
    pub(crate) fn desktop() -> Self {
        Self::desktop_of(1280, 900)
    }

    pub(crate) fn desktop_of(width: u16, height: u16) -> Self {
        let mut screen = Self::bare_of(width, height);
        let address = format!("--address=unix:path={}", screen.path("bus").display());
        screen.services.push(Running::start(screen.command("dbus-daemon").args([
            "--session",
            "--nofork",
            &address,
        ])));
        for switch in ["string:IsEnabled", "string:ScreenReaderEnabled"] {
            let call = "--session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set";
            let arguments = call.split(' ').chain(["string:org.a11y.Status", switch, "variant:boolean:true"]);
            eventually("the bus", || screen.output("dbus-send", arguments.clone()));
        }
        let usual = std::fs::read_to_string("/etc/xdg/openbox/rc.xml").unwrap();
        let with_a_bar = usual.replace("<bottom>0</bottom>", &format!("<bottom>{BAR_HEIGHT}</bottom>"));
        std::fs::write(screen.path("openbox.xml"), with_a_bar).unwrap();
        screen
            .services
            .push(Running::start(screen.command("openbox").args(["--config-file", "openbox.xml"])));
        eventually("the window manager", || screen.output("xdotool", ["get_num_desktops"]));
        screen
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env_remove("WAYLAND_DISPLAY").env("DISPLAY", &self.display);
        command
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("GSETTINGS_BACKEND", "memory");
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.path("bus").display()));
        command.env("PARLOUR_DATA_DIR", self.path("data"));
        command
    }

    /// What a program prints, if it succeeds.
    pub(crate) fn output<'a>(
        &self,
        program: &str,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> Option<String> {
        let output = self.command(program).args(arguments).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    pub(crate) fn parlour(&self, arguments: &str) -> Running {
        self.parlour_with(arguments, &[])
    }

    pub(crate) fn parlour_with(&self, arguments: &str, variables: &[(&str, &str)]) -> Running {
        let mut command = self.command(env!("CARGO_BIN_EXE_parlour"));
        Running::start(command.args(arguments.split_whitespace()).envs(variables.iter().copied()))
    }

    /// Waits for a window of that class to show.
    #[track_caller]
    pub(crate) fn window(&self, class: &str) -> u32 {
        let found =
            eventually(class, || self.output("xdotool", ["search", "--onlyvisible", "--class", class]));
        found.lines().last().unwrap().parse().unwrap()
    }

    /// Where a window is, with its borders and title bar.
    pub(crate) fn frame_of(&self, mut window: u32) -> Rect {
        let (x11, _) = x11rb::connect(Some(&self.display)).unwrap();
        loop {
            let family = x11.query_tree(window).unwrap().reply().unwrap();
            if family.parent == family.root {
                let at = x11.get_geometry(window).unwrap().reply().unwrap();
                return Rect::from_min_size(
                    pos2(at.x.into(), at.y.into()),
                    vec2(at.width.into(), at.height.into()),
                );
            }
            window = family.parent;
        }
    }

    /// Of an empty part of the menu bar, from 0 to 255.
    pub(crate) fn brightness(&self, window: u32) -> u8 {
        let (x11, _) = x11rb::connect(Some(&self.display)).unwrap();
        x11.get_image(ImageFormat::Z_PIXMAP, window, 600, 8, 1, 1, !0).unwrap().reply().unwrap().data[1]
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        while self.services.pop().is_some() {}
    }
}
