use std::fs;
use std::path::Path;

use super::*;
use crate::engine::LoadError;

const FILE: &str = "autosave/work.ron";

fn start(folder: &Path) -> Keeper {
    Keeper::start(DataDir::at(folder), || {})
}

fn keep(keeper: &Keeper, text: impl ToString) {
    let text = text.to_string();
    keeper.chore(Some(Topic::File(FILE.into())), |folder| folder.write(FILE, text));
}

fn restore(keeper: &Keeper) -> Option<String> {
    keeper.folder().restore(FILE, |text| match text {
        "bad" => Err(LoadError::NotOurs),
        "newer" => Err(LoadError::Newer { found: 9, newest: 1 }),
        _ => Ok(text.to_owned()),
    })
}

#[test]
fn the_last_of_many_writes_is_there_after_closing() {
    let folder = tempfile::tempdir().unwrap();
    let keeper = start(folder.path());
    (0..100).for_each(|number| keep(&keeper, number));
    drop(keeper);
    assert_eq!(restore(&start(folder.path())).unwrap(), "99");
}

#[test]
fn an_unreadable_file_is_kept_and_reported_once() {
    let folder = tempfile::tempdir().unwrap();
    keep(&start(folder.path()), "bad");
    let keeper = start(folder.path());
    assert_eq!(restore(&keeper), None);
    assert!(keeper.folder().take_troubles()[0].contains("work.unreadable-1.ron"));
    assert!(keeper.folder().take_troubles().is_empty());
    assert_eq!(fs::read(folder.path().join("autosave/work.unreadable-1.ron")).unwrap(), b"bad");
}

#[test]
fn a_newer_file_stays_where_it_is_and_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    keep(&start(folder.path()), "newer");
    let keeper = start(folder.path());
    assert_eq!(restore(&keeper), None);
    assert!(keeper.folder().take_troubles()[0].contains("left as it is"));
    keep(&keeper, "older");
    drop(keeper);
    assert_eq!(fs::read(folder.path().join(FILE)).unwrap(), b"newer");
}

#[test]
fn a_failure_is_told_once_shows_while_it_lasts_and_is_made_up_for() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("autosave");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let keeper = start(folder.path());
    let mut troubles = 0;
    for number in 0..3 {
        keep(&keeper, number);
        keeper.flush();
        troubles += keeper.folder().take_troubles().len();
        assert!(keeper.folder().failure().is_some());
        assert_eq!(restore(&keeper).unwrap(), number.to_string());
    }
    assert_eq!(troubles, 1);
    fs::remove_file(&obstacle).unwrap();
    keeper.flush();
    assert_eq!(keeper.folder().failure(), None);
    assert_eq!(fs::read(folder.path().join(FILE)).unwrap(), b"2");
}
