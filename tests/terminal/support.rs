//! Runs the real `parlour-cli` with a home of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

/// A temporary working folder, with the data folder inside it.
pub(crate) struct Home(TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) out: String,
    pub(crate) err: String,
    pub(crate) status: Option<i32>,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program, not yet started, for tests that talk to it while it runs.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        // An emulator, when the tests are for another processor.
        let runner = std::env::var_os("PARLOUR_TEST_RUNNER");
        let mut words = runner.into_iter().chain([env!("CARGO_BIN_EXE_parlour-cli").into()]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words);
        command.args(args).current_dir(self.0.path()).env("PARLOUR_DATA_DIR", self.path("data"));
        command
    }

    pub(crate) fn run(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input).timeout(Duration::from_secs(600)).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { out: text(output.stdout), err: text(output.stderr), status: output.status.code() }
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub(crate) fn play(&self, args: &[&str], input: &str) -> String {
        let run = self.run(args, input);
        assert_eq!(run.status, Some(0), "{run:?}");
        run.out
    }
}

/// A file under `tests/fixtures`.
pub(crate) fn fixture(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name).display().to_string()
}
