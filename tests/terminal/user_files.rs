//! No file of the user's is lost.

use std::fs;

use crate::support::{Home, fixture};

fn text(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap()
}

#[test]
fn a_save_replaces_a_save_of_its_game_and_keeps_anything_else_beside_it() {
    let home = Home::new();
    home.play(&["mastermind"], "save game.ron\n1122\nsave game.ron\n");
    assert!(text(&home, "game.ron").contains("RRGG") && !home.path("game.ron.bak").exists());
    let mastermind = text(&home, "game.ron");
    fs::write(home.path("notes.txt"), "precious").unwrap();
    let out = home.play(&["dominoes"], "save game.ron\nsave notes.txt\n");
    assert_eq!(
        (text(&home, "game.ron.bak"), text(&home, "notes.txt.bak")),
        (mastermind, "precious".to_owned())
    );
    assert!(out.contains("game.ron.bak") && out.contains("notes.txt.bak"), "{out}");

    fs::write(home.path("notes.txt"), "dearer still").unwrap();
    home.play(&["dominoes"], "save notes.txt\n");
    assert_eq!(text(&home, "notes.txt.bak"), "precious");
}

#[test]
fn an_audit_is_not_saved_over_the_table_that_it_reads() {
    let home = Home::new();
    fs::copy(fixture("appliances/excel-de-unicode.txt"), home.path("home.csv")).unwrap();
    let before = fs::read(home.path("home.csv")).unwrap();
    let run = home.run(&["audit", "home.csv", "--save", "./home.csv"], "");
    assert!(run.status != Some(0) && run.err.contains("home.csv"), "{run:?}");
    assert_eq!(fs::read(home.path("home.csv")).unwrap(), before);
}

#[test]
fn an_export_replaces_an_export_and_keeps_a_newer_save() {
    let (home, newer) = (Home::new(), "(version: 9, activity: audit)");
    fs::write(home.path("later.parlour"), newer).unwrap();
    let script = "export list.csv\nexport list.csv\nexport later.parlour\n";
    let out = home.play(&["audit", "--price", "0.2"], &format!("load {}\n{script}", fixture("v1/audit.ron")));
    assert!(home.path("list.csv").exists() && !home.path("list.csv.bak").exists(), "{out}");
    assert!(text(&home, "later.parlour.bak") == newer && out.contains("later.parlour.bak"), "{out}");
}

#[test]
#[cfg(unix)]
fn a_tilde_is_the_home_folder() {
    let home = Home::new();
    fs::create_dir(home.path("me")).unwrap();
    let mut command = assert_cmd::Command::from_std(home.command(&["mastermind"]));
    command.env("HOME", home.path("me")).write_stdin("save ~/game.ron\n").assert().success();
    assert!(home.path("me/game.ron").exists());
}
