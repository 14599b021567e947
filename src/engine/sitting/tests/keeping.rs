//! Nothing displaces anything.

use std::fs;

use super::*;

fn rows(data: &TempDir) -> Vec<usize> {
    let mut rows: Vec<_> = library(data.path()).iter().map(|(_, game)| game.game().rows().len()).collect();
    rows.sort_unstable();
    rows
}

#[test]
fn a_game_is_kept_once_it_is_begun() {
    let (data, mut sitting) = first_start(&deal(1));
    sitting.next().unwrap();
    sitting.settle();
    assert!(rows(&data).is_empty());
    sitting.act(Input::Draft("RG".to_owned()));
    let left = Found::<Mastermind>::as_left(&Folder::new(DataDir::at(data.path()))).unwrap();
    assert_eq!((rows(&data), left.game.draft.as_str()), (vec![0], "RG"));
}

#[test]
fn the_daily_is_always_the_one_that_was_begun() {
    let (data, mut sitting) = first_start(&DAILY);
    sitting.guess("1122 3344");
    sitting.act(Input::Hint);
    sitting.next().unwrap();
    sitting.guess("1122");
    sitting.next().unwrap();
    sitting.open(&DAILY).unwrap();
    assert_eq!((sitting.history().moves().len(), sitting.history().is_assisted()), (2, true));
    assert_eq!(rows(&data), [1, 2]);
}

#[test]
fn a_game_played_on_in_two_programs_is_kept_both_ways() {
    let (data, mut window) = first_start(&deal(1));
    window.guess("1122");
    let mut terminal = start(data.path(), Seat::Terminal, &Opening::Kept(library(data.path())[0].0));
    terminal.guess("3344 5566");
    window.guess("1234");
    assert_eq!(rows(&data), [2, 3]);
}

#[test]
fn the_window_takes_up_what_the_terminal_has_played_or_deleted() {
    let (data, mut window) = first_start(&deal(1));
    window.guess("1122");
    let key = library(data.path())[0].0;
    start(data.path(), Seat::Terminal, &Opening::Kept(key)).guess("3344");
    assert!(window.catch_up().is_none());
    window.guess("5566");
    assert_eq!((rows(&data), window.history().is_assisted()), (vec![3], false));

    key.delete(&Folder::new(DataDir::at(data.path()))).unwrap();
    let wanted = window.catch_up().unwrap();
    window.turn_to(wanted).unwrap();
    window.settle();
    assert_eq!((rows(&data), window.history().moves().len()), (vec![], 0));
}

#[test]
fn an_earlier_save_and_playing_on_leave_the_later_game_alone() {
    let (data, mut sitting) = first_start(&deal(1));
    sitting.guess("1122");
    let earlier = Opening::Save(sitting.history().to_save());
    sitting.guess("3344 5566");
    sitting.open(&earlier).unwrap();
    sitting.win();
    assert_eq!(rows(&data), [2, 3]);
    sitting.act(Input::PlayOn(0));
    sitting.guess("6655");
    assert_eq!(rows(&data), [1, 2, 3]);
}

#[test]
fn what_the_disk_refuses_is_written_when_it_can_be() {
    let (data, mut sitting) = first_start(&deal(1));
    sitting.keeper.flush();
    let games = data.path().join("games");
    let _ = fs::remove_dir_all(&games);
    fs::write(&games, "in the way").unwrap();
    sitting.guess("1122");
    sitting.next().unwrap();
    sitting.guess("1122 3344");
    assert!(sitting.keeper.folder().failure().is_some());
    assert_eq!(Listing::read(sitting.keeper.folder()).games.len(), 2);
    fs::remove_file(games).unwrap();
    sitting.settle();
    assert_eq!((rows(&data), sitting.keeper.folder().failure()), (vec![1, 2], None));
}

#[test]
fn a_stale_or_damaged_index_changes_nothing() {
    let (data, mut sitting) = first_start(&deal(1));
    for _ in 0..40 {
        sitting.next().unwrap();
        sitting.guess("1122");
    }
    let (games, folder) = (data.path().join("games"), Folder::new(DataDir::at(data.path())));
    let age_the_files = |hours: u64| {
        let then = std::time::SystemTime::now() - std::time::Duration::from_secs(hours * 3600);
        for game in Listing::read(&folder).games {
            let file = fs::File::options().write(true).open(games.join(format!("{}.ron", game.key)));
            file.unwrap().set_modified(then).unwrap();
        }
    };
    age_the_files(2);
    let listed = Listing::read(&folder).games;
    assert!(games.join("index.ron").exists() && Listing::read(&folder).games == listed);

    sitting.act(Input::Play(Move::GiveUp));
    listed[5].key.delete(&folder).unwrap();
    let listing = Listing::read(&folder);
    assert_eq!((listing.games.len(), listing.unfinished().count()), (39, 38));
    fs::write(games.join("index.ron"), "(version: 1, games: [").unwrap();
    assert_eq!(Listing::read(&folder).games, listing.games);
}

#[test]
fn turning_to_a_game_or_dealing_one_does_not_wait_for_another_programs_lock() {
    let (data, mut window) = first_start(&deal(1));
    window.guess("1122");
    let lock = Folder::new(DataDir::at(data.path())).lock().unwrap();
    window.apply(Input::Play(Move::Guess("3344".parse().unwrap())), TODAY);
    let (done, wait) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        assert!(window.catch_up().is_none());
        window.next().unwrap();
        window.open(&deal(2)).unwrap();
        let _ = done.send(window);
    });
    let mut window = wait.recv_timeout(std::time::Duration::from_secs(120)).expect("it waits for the lock");
    drop(lock);
    window.settle();
    assert_eq!(rows(&data), [2]);
}
