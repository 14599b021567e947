//! The system's locale is for a person, and never for a pipe.

use std::fs;

use crate::support::Home;

const AUDIT: [&str; 4] = ["audit", "home.csv", "--price", "0.3"];

fn home() -> Home {
    let home = Home::new();
    fs::write(home.path("home.csv"), "appliance,watts,hours_per_day\nLamp,100,6\n").unwrap();
    home
}

fn in_britain(command: std::process::Command, input: &str) -> String {
    let output =
        assert_cmd::Command::from_std(command).env("LC_ALL", "en_GB.UTF-8").write_stdin(input).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_pipe_gets_dollars_and_the_month_first_whatever_the_locale() {
    let home = home();
    assert!(in_britain(home.command(&AUDIT), "").contains("$65.70"));
    assert!(
        in_britain(home.command(&["guessmaster", "--entity", "United States"]), "7/4/1776\n")
            .contains("You won")
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs util-linux's script, for a terminal"]
fn a_terminal_gets_the_locales_currency_until_one_is_chosen() {
    let home = home();
    let on_screen = || {
        let line = format!("'{}' {}", env!("CARGO_BIN_EXE_parlour-cli"), AUDIT.join(" "));
        let mut script = std::process::Command::new("script");
        script
            .args(["-qec", &line, "/dev/null"])
            .current_dir(home.path(""))
            .env("PARLOUR_DATA_DIR", home.path(""));
        in_britain(script, "")
    };
    assert!(on_screen().contains("£65.70"));
    fs::write(home.path("settings.ron"), "(version: 1, currency: \"€\")").unwrap();
    assert!(on_screen().contains("€65.70"));
}
