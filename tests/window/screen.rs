//! A virtual screen, with what a desktop would run on it.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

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
    /// An X server alone.
    pub(crate) fn bare() -> Self {
        let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24"];
        let mut server = Running::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { services: vec![server], display: format!(":{number}"), home: tempfile::tempdir().unwrap() }
    }

    /// With a window manager, and an accessibility bus that a screen reader has switched on.
    pub(crate) fn desktop() -> Self {
        let mut screen = Self::bare();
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
        screen.services.push(Running::start(&mut screen.command("openbox")));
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
        Running::start(self.command(env!("CARGO_BIN_EXE_parlour")).args(arguments.split_whitespace()))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        while self.services.pop().is_some() {}
    }
}
