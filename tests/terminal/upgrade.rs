//! The upgrade of a data folder of format 1, killed half way.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use parlour::engine::Dice;

use crate::library::games;
use crate::support::{Home, fixture};

fn old_home() -> Home {
    let home = Home::new();
    dircpy::copy_dir(fixture("v1/folder"), home.path("data")).unwrap();
    home
}

/// Every whole file, without the time of playing and the deal numbers that are drawn in the upgrade.
fn files(root: &Path, folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(root, &path));
        } else if path.extension().is_some_and(|extension| extension == "ron") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().filter(|line| !line.contains("played:") && !line.contains("number:"));
            found.insert(path.strip_prefix(root).unwrap().to_owned(), lines.collect());
        }
    }
    found
}

#[test]
fn an_upgrade_that_is_killed_ends_as_one_that_is_not() {
    let upgraded = |home: &Home| {
        assert_eq!(games(home).len(), 12);
        files(&home.path("data"), &home.path("data"))
    };
    let (whole, mut dice, mut halfway) = (upgraded(&old_home()), Dice::new("upgrade", 1), 0);
    for run in 0..48 {
        let home = old_home();
        let count = |folder| fs::read_dir(home.path(folder)).map_or(0, Iterator::count);
        let mut program = home.command(&["games"]).stdout(Stdio::null()).spawn().unwrap();
        while count("data/games") <= run % 16 && program.try_wait().unwrap().is_none() {}
        std::thread::sleep(Duration::from_micros(dice.below(500) as u64));
        program.kill().unwrap();
        program.wait().unwrap();
        halfway += usize::from((1..12).contains(&count("data/autosave/version-1")));
        assert_eq!(upgraded(&home), whole, "run {run}");
    }
    assert!(halfway > 0, "no kill fell inside the upgrade");
}
