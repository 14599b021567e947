//! `--encoding`, in every command that reads a table.

use std::fs;

use crate::support::Home;

/// Each command, what is typed into it, and a name that it then prints.
const READERS: [(&str, &str, &str); 3] = [
    ("guessmaster --pack pack.csv", "", "Jiří Dvořák"),
    ("audit home.csv --price 0.2", "", "Vařič"),
    ("audit --price 0.2", "import home.csv\n", "Vařič"),
];

fn home_in_windows_1250() -> Home {
    let home = Home::new();
    fs::write(home.path("pack.csv"), b"name;born\r\nJi\xf8\xed Dvo\xf8\xe1k;1984-07-09\r\n").unwrap();
    fs::write(home.path("home.csv"), b"name;watts;hours\r\nVa\xf8i\xe8;1500;1\r\n").unwrap();
    home
}

#[test]
fn a_file_that_is_not_unicode_draws_a_note_until_its_encoding_is_named() {
    let home = home_in_windows_1250();
    for (command, typed, name) in READERS {
        let mut args: Vec<_> = command.split(' ').collect();
        let assumed = home.run(&args, typed);
        assert!(assumed.status == Some(0) && !assumed.out.contains(name), "{assumed:?}");
        assert!(assumed.err.contains("Windows-1252") && assumed.err.contains("--encoding"), "{assumed:?}");

        args.extend(["--encoding", "windows-1250"]);
        let named = home.run(&args, typed);
        assert!(named.out.contains(name) && named.err.is_empty(), "{named:?}");
    }
}

#[test]
fn an_unknown_label_is_bad_usage() {
    let home = home_in_windows_1250();
    for (command, ..) in READERS {
        let args: Vec<_> = command.split(' ').chain(["--encoding", "czech"]).collect();
        let run = home.run(&args, "");
        assert!(run.status == Some(2) && run.err.contains("\"czech\" is not an encoding"), "{run:?}");
    }
}
