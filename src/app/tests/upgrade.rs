//! Data folders as earlier releases left them.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use super::fixtures;
use crate::app::rig::Rig;
use crate::audit::Audit;
use crate::engine::console::Console;
use crate::engine::grade::Skill;
use crate::engine::library::{Found, Listing, Opening};
use crate::engine::save::Saved;
use crate::engine::statistics::ledger;
use crate::engine::{Activity, History, Mode, ModeId, storage};
use crate::guessmaster::quiz::Quiz;
use crate::mastermind::Mastermind;
use crate::modes::{self, FromConsole};
use crate::ui::Command;

/// The hosted game is moved to a port that is free.
fn copy_the_folder(data: &Path) {
    fs::remove_dir_all(data).unwrap();
    dircpy::copy_dir(fixtures().join("folder"), data).unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let hosted = data.join("network/window-host-7654.ron");
    let text = fs::read_to_string(&hosted).unwrap().replace(":7654", &format!(":{port}"));
    fs::remove_file(hosted).unwrap();
    fs::write(data.join(format!("network/window-host-{port}.ron")), text).unwrap();
}

struct Check(fn(&mut Rig));

impl FromConsole for Check {
    fn of<C: Console>() -> Self {
        Self(has_every_autosave::<C::Game>)
    }
}

fn has_every_autosave<G: Mode>(rig: &mut Rig) {
    // Format 1 gave two of the modes no deal, so one is drawn.
    let whole = |game: History<G>| {
        (game.id(), game.is_assisted(), game.to_save().split_once("setup:").unwrap().1.to_owned())
    };
    let disk = rig.disk();
    let games = Listing::read(&disk).games.into_iter();
    let kept: Vec<_> = games
        .filter_map(|game| Found::open(&Opening::Kept(game.key), &disk).ok())
        .map(|found| whole(found.into_history()))
        .collect();
    let autosaves = fixtures().join("folder/autosave");
    let other_windows =
        storage::entries(&autosaves.join("other-windows")).map(|entry| entry.path()).collect::<Vec<_>>();
    for file in other_windows
        .iter()
        .chain([&autosaves])
        .flat_map(|folder| storage::entries(folder))
        .map(|entry| entry.path())
    {
        let Ok(old) = storage::read_text(&file).and_then(|text| Saved::<G>::read(&text)) else { continue };
        let old = whole(old.history);
        assert!(kept.contains(&old), "{}", file.display());
        if file == autosaves.join(format!("{}.ron", G::ID.stem())) {
            assert_eq!(whole(rig.game::<G>()), old);
        }
    }
}

#[test]
fn a_whole_folder_of_format_1_opens() {
    let mut rig = Rig::open("").reopen_after(copy_the_folder, "");
    assert!(!rig.sees("OK"), "{:?}", rig.names());
    assert_eq!(Listing::read(&rig.disk()).games.len(), 12);
    modes::by_console().into_iter().for_each(|Check(check)| check(&mut rig));
    assert_eq!(Audit::from_save(&rig.stored("autosave/audit.ron")).unwrap().appliances().len(), 1);
    assert!(rig.sees("Electric kettle"));

    rig.shortcut(Command::Open(Activity::Battleship));
    assert!(rig.sees("Enemy B2: miss") && rig.sees("Your E4: miss"));
    rig.shortcut(Command::Open(Activity::GuessMaster));
    rig.click("Just play");
    rig.click("My packs");
    assert!(rig.sees("Pioneers"));

    let mut rig = rig.reopen("mastermind --deal 5");
    assert!(rig.game::<Mastermind>().is_assisted(), "the statistics show that this deal was played");
    rig.shortcut(Command::Statistics);
    assert!(rig.sees("1\nplayed"));
}

#[test]
fn the_audit_of_a_second_window_is_recovered() {
    let second = |data: &Path| {
        fs::create_dir_all(data.join("autosave/other-windows/1")).unwrap();
        fs::copy(fixtures().join("audit.ron"), data.join("autosave/other-windows/1/audit.ron")).unwrap();
    };
    let rig = Rig::open("").reopen_after(second, "");
    let recovered = storage::entries(&rig.path("data/recovered")).next().unwrap();
    assert!(rig.sees(recovered.file_name().to_str().unwrap()));
    assert_eq!(fs::read(recovered.path()).unwrap(), fs::read(fixtures().join("audit.ron")).unwrap());
}

#[test]
fn a_library_of_format_2_opens() {
    let copy = |data: &Path| {
        fs::remove_dir_all(data).unwrap();
        dircpy::copy_dir(fixtures().join("../v2/folder"), data).unwrap();
    };
    let mut rig = Rig::open("").reopen_after(copy, "");
    assert!(
        rig.sees("Row 1, stone 4: yellow") && rig.game::<Mastermind>().deal().number.0 == 7,
        "the half-filled row is open"
    );
    let listing = Listing::read(&rig.disk());
    assert!(listing.games.len() == 15 && listing.unreadable.is_empty());
    for game in &listing.games {
        rig.desk().resume(game);
        rig.settle();
        assert!(rig.harness.state().mode().unwrap().name == game.mode && !rig.sees("OK"), "{game:?}");
    }
    let mut rig = rig.reopen("mastermind --deal 1");
    assert!(rig.game::<Mastermind>().is_assisted(), "two rows of this deal have been seen");
    let statistics = ledger::read(rig.disk().data()).unwrap();
    assert_eq!(statistics.of_medium_mastermind().unfinished, 1);
}

#[test]
fn statistics_of_format_3_open_whole() {
    let copy =
        |data: &Path| _ = fs::copy(fixtures().join("../v3/statistics.ron"), data.join("statistics.ron"));
    let mut rig = Rig::open("").reopen_after(copy, "");
    let statistics = ledger::read(rig.disk().data()).unwrap();
    let [_, quiz, daily, _] = statistics.records() else { panic!("{statistics:?}") };
    assert!(quiz.is_of(ModeId::of::<Quiz>()) && statistics.skill(quiz.id) == Some(Skill::new(34.0)));
    assert!(statistics.is_late(daily.id) && statistics.unreadable_lines == 0);
}

#[test]
fn a_quiz_a_party_and_the_names_met_open_whole() {
    let names = "guessmaster-names.ron";
    let copy = |data: &Path| _ = fs::copy(fixtures().join("data").join(names), data.join(names));
    let mut rig = Rig::open("").reopen_after(copy, "");
    rig.launch_again([fixtures().join("../v2/guessmaster-quiz.ron")]);
    rig.click("Show me the date");
    assert!(rig.sees("188\nof 500 points") && rig.sees("Gal Gadot 1985"));
    rig.launch_again([fixtures().join("../v2/guessmaster-party.ron")]);
    assert!(rig.sees("Bob's turn.") && rig.sees("75"));
}
