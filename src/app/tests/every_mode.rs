//! Every mode of the list, through every common command, in the window and in the terminal.

use std::fs;

use egui::Key;

use super::copied;
use crate::app::rig::{Choice, Rig};
use crate::cli;
use crate::engine::console::Console;
use crate::engine::keeper::Folder;
use crate::engine::library::{Found, Listing, Opening};
use crate::engine::session::{Common, Denial};
use crate::engine::storage::DataDir;
use crate::engine::{Deal, DealNumber, Dealt, History, Mode, Origin};
use crate::modes::{self, FromConsole};
use crate::ui::Command;

/// A command in both front ends, and its kind if a mode may lack it.
/// Giving up is the one move that every mode has.
const WALK: [(Command, &str, Option<Common>); 14] = [
    (Command::CopyResult, "share", Some(Common::ShareResult)),
    (Command::Review, "review", Some(Common::Review)),
    (Command::Undo, "undo", Some(Common::Undo)),
    (Command::Hint, "nudge", Some(Common::Hint)),
    (Command::Watch, "watch", Some(Common::Watch)),
    (Command::Save, "save", None),
    (Command::GiveUp, "giveup", Some(Common::GiveUp)),
    (Command::CopyResult, "share", Some(Common::ShareResult)),
    (Command::Review, "review", Some(Common::Review)),
    (Command::Undo, "undo", Some(Common::Undo)),
    (Command::Redo, "redo", Some(Common::Redo)),
    (Command::Restart, "restart", Some(Common::Restart)),
    (Command::New, "new", None),
    (Command::Load, "load", None),
];

struct Walk(fn());

impl FromConsole for Walk {
    fn of<C: Console>() -> Self {
        Self(walk::<C::Game>)
    }
}

fn walk<G: Mode>() {
    let deal = Deal { number: DealNumber(42), origin: Origin::Random };
    let mut rig = Rig::open("");
    let (window_file, terminal_file) = (rig.path("window.parlour"), rig.path("terminal.parlour"));
    let dealt = History::<G>::dealt(&<G as Dealt>::Level::default(), deal).ok().unwrap();
    fs::write(&window_file, dealt.to_save()).unwrap();
    rig.launch_again([&window_file]);
    assert_eq!(rig.harness.state().mode(), Some(G::ID));

    for (step, (command, word, common)) in WALK.into_iter().enumerate() {
        let place = format!("{}, step {step}, {word}", G::ID.stem());
        let before = rig.game::<G>();
        let was_over = before.game().status().is_over();
        let is_about_a_file = matches!(command, Command::Save | Command::Load);

        let data = rig.path(&format!("terminal {step}"));
        let line =
            if is_about_a_file { format!("{word} {}", terminal_file.display()) } else { word.to_owned() };
        let printed = cli::rig::play(&data, G::ID, Opening::Save(before.to_save()), line);

        let idle = cli::rig::play(&rig.path("idle"), G::ID, Opening::Save(before.to_save()), String::new());

        if is_about_a_file {
            rig.will_choose(Choice::File(window_file.clone()));
        }
        let shared = copied(&mut rig, command);
        if command == Command::Watch && Common::Watch.exists_in::<G>().is_ok() {
            rig.wait_until(|rig| rig.sees("Back to game"));
            rig.press(Key::Escape);
        }
        rig.settle();
        let (after, status) = (rig.game::<G>(), rig.status());

        let lacking = common.and_then(|common| common.exists_in::<G>().err());
        let is_at_the_end = after.game().status().is_over();
        let is_unchanged = after.to_save() == before.to_save();
        let holds = match (lacking, command) {
            (Some(Denial::Explained), _) if was_over => {
                rig.sees("The proof") && printed.contains("\nStep 1: ")
            }
            (Some(denial), _) => {
                let is_told = printed.contains(denial.words()) || denial == Denial::NoCoach;
                status == denial.words() && is_told && is_unchanged
            }
            (_, Command::CopyResult) if was_over => shared.is_some_and(|result| printed.contains(&result)),
            (_, Command::CopyResult) => {
                [&status, &printed].iter().all(|said| said.contains(Denial::Unfinished.words()))
            }
            (_, Command::Review) => [rig.sees("Close review"), printed.contains("\nReview")] == [was_over; 2],
            (_, Command::Undo) if !was_over => {
                [&status, &printed].iter().all(|said| said.contains(Denial::NothingToUndo.words()))
            }
            (_, Command::Hint) => {
                rig.sees("Hint: ")
                    && ["Nudge: ", "Fact: ", "Hint: "].iter().any(|rung| printed.contains(rung))
            }
            (_, Command::Watch) => after.moves() == before.moves() && printed.contains("The coach"),
            (_, Command::Save) => fs::read(&window_file).unwrap() == fs::read(&terminal_file).unwrap(),
            (_, Command::GiveUp | Command::Redo) => is_at_the_end,
            (_, Command::Undo | Command::Restart) => !is_at_the_end && after.can_redo(),
            (_, Command::New) => after.id() != before.id() && printed.len() > idle.len(),
            (_, Command::Load) => after.id() == dealt.id() && !is_at_the_end && printed.len() > idle.len(),
            _ => unreachable!(),
        };
        assert!(holds, "{place}\nthe window: {status}\nthe terminal: {printed}");
        if command == Command::Review && was_over {
            rig.press(Key::Escape);
        }

        // Both have left the same game in their libraries.
        if !matches!(command, Command::New | Command::Load)
            && (after.can_redo() || is_at_the_end || after.is_assisted())
        {
            let folder = Folder::new(DataDir::at(data));
            let open = |key| Found::<G>::open(&Opening::Kept(key), &folder).unwrap().into_history().to_save();
            let kept: Vec<_> = Listing::read(&folder).games.iter().map(|game| open(game.key)).collect();
            assert!(kept.contains(&after.to_save()), "{place}: {} is not among {kept:#?}", after.to_save());
        }
    }
}

#[test]
fn every_mode_takes_every_common_command_alike_in_both_front_ends() {
    modes::by_console().into_iter().for_each(|Walk(walk)| walk());
}
