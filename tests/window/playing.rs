//! Mastermind and Dominoes in the real window.

use parlour::dominoes::{self, Dominoes, Verdict};
use parlour::engine::{Cancel, DealNumber, Dealt, Game, History, Status};
use parlour::mastermind::{self, Mastermind};

use crate::player::Player;
use crate::screen::{Screen, eventually};

fn mastermind_by_mouse_and_by_keys(player: &Player) {
    let secret = Mastermind::deal(&mastermind::Level::Medium, DealNumber(42)).secret;
    player.act(&format!("mousemove {} sleep 0.2 click 5", player.find("Row 1, stone 1: empty")));
    player.click("Row 1, stone 1");
    // winit counts one of xdotool's notches twice, so only the change is checked.
    eventually("another colour", || {
        let widgets = player.widgets()?;
        ["green", "blue"]
            .iter()
            .any(|colour| widgets.contains(&format!("Row 1, stone 1: {colour}")))
            .then_some(())
    });
    for (number, colour) in (1..).zip(secret.stones()) {
        // On a busy machine a whole drag can fall between two frames.
        eventually("the stone to be dragged in", || {
            player.drag(&format!("Colour {colour}"), &format!("Row 1, stone {number}"));
            player.widgets()?.contains(&format!("Row 1, stone {number}: {colour}")).then_some(())
        });
    }
    player.act("key ctrl+s");
    player.answer_dialog("fresh.parlour");
    player.find("Saved to");
    player.click("Check");
    player.find("You won");

    player.act("key ctrl+o");
    player.answer_dialog("fresh.parlour");
    player.find("Loaded");
    for row in 1..=10 {
        // A repeated guess is queried once.
        player.act("key r r r r Return Return");
        player.game::<Mastermind>(|history| history.moves().len() == row);
    }
    player.find("Not this time");
}

fn dominoes_by_mouse_and_by_keys(player: &Player) {
    player.click("Bag:");
    let dealt = player.game::<Dominoes>(|history| history.moves().len() == 1);
    player.drag("Slot 1:", "Slot 3:");
    let mut history = player.game::<Dominoes>(|history| history.moves().len() == 2);
    let tiles =
        |history: &History<Dominoes>| history.game().hand().tiles().map(|(_, tile)| tile).collect::<Vec<_>>();
    assert_eq!(tiles(&history)[2], tiles(&dealt)[0]);

    while history.game().status() == Status::Playing {
        let game = history.game().clone();
        let keeps_the_win = |slot: &_| {
            game.play(&game.placing(*slot, true))
                .is_ok_and(|next| next.verdict(&Cancel::new()) == Verdict::Winnable)
        };
        let slot = game.hand().tiles().map(|(slot, _)| slot).find(keeps_the_win).unwrap();
        if game.score() < 2 {
            player.drag(&format!("Slot {slot}:"), "Table:");
        } else {
            player.act(&format!("key {slot} Return"));
        }
        history = player.game(|history: &History<Dominoes>| history.game().score() > game.score());
        if history.game().can_pick_up() {
            player.click("Pickup");
            history = player.game(|history: &History<Dominoes>| !history.game().can_pick_up());
        }
    }
    player.find("You won");
    player.click("Undo");
    player.click("Game menu");
    player.click("Give up");
    player.find("You lost");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, zenity and an accessibility bus"]
fn games_are_played_saved_and_resumed_in_the_real_window() {
    let player = Player(Screen::desktop());
    let mut window = player.0.parlour(&format!("dominoes/{}/7", dominoes::Level::Beginner));
    dominoes_by_mouse_and_by_keys(&player);
    player.act("key ctrl+q");
    assert!(eventually("the window to close", || window.0.try_wait().unwrap()).success());

    let _window = player.0.parlour("mastermind --deal 42");
    mastermind_by_mouse_and_by_keys(&player);
    player.click("Game menu");
    player.click("Dominoes");
    player.find("Position 14:");
}
