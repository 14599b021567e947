//! Every command of the terminal in the pseudo-language, where no English may be left.

mod audit;
mod battleship;
mod common;
mod dominoes;
mod guessmaster;
#[cfg(unix)]
mod keyboard;
mod mastermind;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use tempfile::TempDir;

use crate::link::Code;
use crate::words::Language;
use crate::words::pseudo::{english_in, only_test, undisguised};

/// Holds the command line of a test process that stands in for `parlour-cli`, which has no pseudo-language.
const ARGUMENTS: &str = "PARLOUR_TEST_ARGUMENTS";
const BEGINS: &str = "\u{2402}";

/// A folder to run commands in. It fails the test when it is dropped, if they said any English.
struct Walk {
    folder: TempDir,
    data: Vec<String>,
    findings: BTreeSet<String>,
}

impl Walk {
    /// Each test of this module calls it first. `data` is what stays as it is: command words, and the test's own names.
    fn new(data: &[&str]) -> Self {
        if let Ok(arguments) = std::env::var(ARGUMENTS) {
            let arguments: Vec<String> = serde_json::from_str(&arguments).unwrap();
            println!("{BEGINS}");
            let status = super::run(arguments.into_iter().map(OsString::from).collect());
            std::process::exit(i32::from(status != ExitCode::SUCCESS));
        }
        let data = data.iter().map(|&data| data.to_owned()).collect();
        Self { folder: tempfile::tempdir().unwrap(), data, findings: BTreeSet::new() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs `parlour-cli ARGUMENTS` with `script` piped in, and gives what it said, in English again.
    fn run(&mut self, arguments: &str, script: &str) -> String {
        self.run_with(&Vec::from_iter(arguments.split_whitespace()), script)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let arguments = [&["parlour-cli", "--lang", Language::PSEUDO.tag()], arguments].concat();
        let mut command = only_test(std::thread::current().name().unwrap());
        command.env(ARGUMENTS, serde_json::to_string(&arguments).unwrap());
        command.env("PARLOUR_DATA_DIR", self.path("data")).current_dir(self.folder.path());
        command
    }

    fn run_with(&mut self, arguments: &[&str], script: &str) -> String {
        let run =
            assert_cmd::Command::from_std(self.command(arguments)).write_stdin(script).output().unwrap();
        let (said, warned) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
        assert!(matches!(run.status.code(), Some(0..=2)), "{arguments:?}: {warned}");
        let all = format!("{}{warned}", said.split_once(BEGINS).unwrap().1);
        self.proofread(&all);
        undisguised(&all)
    }

    fn proofread(&mut self, text: &str) {
        for line in text.lines() {
            let is_a_flag =
                |word: &&str| word.trim_start_matches(['[', '<', '\'', '`', '(']).starts_with("--");
            let prose =
                Vec::from_iter(line.split(' ').filter(|word| !is_a_flag(word) && Code::find(word).is_none()))
                    .join(" ");
            let english = english_in(&prose, &self.data);
            if !english.is_empty() {
                self.findings.insert(format!("English {english:?} in {:?}", undisguised(line)));
            }
        }
    }
}

impl Drop for Walk {
    fn drop(&mut self) {
        self.findings.iter().for_each(|finding| eprintln!("proofreader: {finding}"));
        assert!(self.findings.is_empty() || std::thread::panicking(), "the proofreader has findings");
    }
}
