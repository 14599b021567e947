//! The window, driven as a player drives it.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};

use crate::app::rig::{Choice, Rig};
use crate::dominoes::tests::{after, dealt, place, stacked};
use crate::dominoes::text::row;
use crate::dominoes::{Dominoes, Level, Move, Slot, Tile, Verdict};
use crate::engine::{Cancel, Coached, Game, History, Status};
use crate::ui::{BoardView, Command};

fn open(history: &History<Dominoes>) -> Rig {
    let mut rig = Rig::open("dominoes");
    std::fs::write(rig.path("game.ron"), history.to_save()).unwrap();
    rig.will_choose(Choice::File(rig.path("game.ron")));
    rig.shortcut(Command::Load);
    rig
}

/// 3|5 on the table, and in hand a gap, 3|1, 5|2, 2|4 and 0|0.
fn begun() -> Rig {
    open(&after(stacked(Level::Hard, "3|5 3|1 5|2 2|4 0|0 1|5"), &[Move::Fill, place(0)]))
}

fn game(rig: &mut Rig) -> Dominoes {
    rig.game::<Dominoes>().game().clone()
}

fn table(rig: &mut Rig) -> String {
    row(game(rig).table())
}

fn hand(rig: &mut Rig) -> String {
    let slot = |(_, tile): (Slot, Option<Tile>)| tile.map_or("-".to_owned(), String::from);
    game(rig).hand().slots().map(slot).collect::<Vec<_>>().join(" ")
}

fn click_fast(rig: &mut Rig, pos: Pos2, times: usize) {
    rig.pass_time(1.0);
    rig.harness.hover_at(pos);
    for pressed in [true, false].repeat(times) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        rig.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    rig.settle();
}

/// A slot whose tile keeps the game winnable, or spoils it if any does.
fn slot_for(game: &Dominoes, wanted: Verdict) -> Slot {
    let next = |slot| Some((slot, game.play(&game.placing(slot, true)).ok()?.verdict(&Cancel::new())));
    let playable: Vec<_> = game.hand().tiles().filter_map(|(slot, _)| next(slot)).collect();
    playable.iter().find(|(_, verdict)| *verdict == wanted).unwrap_or(&playable[0]).0
}

/// Plays until `laid` tiles are down, keeping the game winnable.
fn well_played(level: Level, laid: u32) -> History<Dominoes> {
    let mut history = after(dealt(level, 42), &[Move::Fill]);
    while history.game().score() < laid {
        let game = history.game();
        history.play(game.placing(slot_for(game, Verdict::Winnable), true)).unwrap();
    }
    history
}

#[test]
fn a_game_is_won_and_lost_by_mouse_alone() {
    let mut rig = Rig::open("dominoes --level beginner --deal 7");
    rig.click("Keep filled");
    for (wanted, ending) in [(Verdict::Winnable, "You won"), (Verdict::Unwinnable, "You lost")] {
        while !game(&mut rig).status().is_over() {
            let slot = slot_for(&game(&mut rig), wanted);
            rig.drag(&format!("Slot {slot}:"), "Table:");
        }
        assert!(rig.status().contains(ending), "{}", rig.status());
        rig.click("Restart");
        assert_eq!((hand(&mut rig), table(&mut rig)), ("- - - - - -".into(), String::new()));
        rig.click("Bag:");
    }
}

#[test]
fn a_game_is_won_and_lost_by_keyboard_alone() {
    let mut rig = Rig::open("dominoes --level beginner --deal 7");
    for (wanted, ending) in [(Verdict::Winnable, Status::Won), (Verdict::Unwinnable, Status::Lost)] {
        rig.press(Key::Space);
        while !game(&mut rig).status().is_over() {
            let slot = slot_for(&game(&mut rig), wanted);
            rig.type_text(&format!("{slot}\np"));
        }
        assert_eq!(game(&mut rig).status(), ending);
        rig.shortcut(Command::Restart);
    }
}

#[test]
fn the_buttons_act_on_the_selected_slot_which_follows_its_tile() {
    let mut rig = begun();
    rig.click("Slot 3: 5 over 2, fits if flipped");
    assert!(rig.sees("Flip and place"));
    for button in ["Left", "Left", "Flip", "Right"] {
        rig.click(button);
    }
    assert_eq!(hand(&mut rig), "- 2|5 3|1 2|4 0|0");
    rig.click("Place");
    rig.click("Pickup");
    assert_eq!((hand(&mut rig), table(&mut rig)), ("1|5 - 3|1 2|4 0|0".into(), "3|5 2|5".into()));
    assert!(rig.sees("Position 2: 2 over 5") && rig.sees("Slot 2: empty") && rig.sees("Bag: 22 tiles"));
}

#[test]
fn arrows_select_and_with_shift_move_the_tile() {
    let mut rig = begun();
    rig.press(Key::ArrowRight);
    rig.press_with(Modifiers::SHIFT, Key::ArrowRight);
    rig.press(Key::F);
    assert_eq!(hand(&mut rig), "- 5|2 1|3 2|4 0|0");
    assert!(rig.find("Slot 3:").is_focused());
}

#[test]
fn the_top_row_selects_a_slot_on_a_french_keyboard_with_shift_or_without() {
    let mut rig = begun();
    for (modifiers, stroke, slot) in
        [(Modifiers::NONE, ("'", Key::Num4), "Slot 4:"), (Modifiers::SHIFT, ("3", Key::Num3), "Slot 3:")]
    {
        rig.strike(modifiers, &[stroke]);
        assert!(rig.status().starts_with(slot), "{}", rig.status());
    }
    // The number pad's 4, with Num Lock off.
    rig.strike(Modifiers::NONE, &[("ArrowLeft", Key::Num4)]);
    assert!(rig.find("Slot 2:").is_focused());
}

#[test]
fn a_dragged_tile_is_inserted_goes_to_a_space_or_flips_onto_the_table() {
    let mut rig = begun();
    rig.drag("Slot 2:", "Slot 4:");
    assert_eq!(hand(&mut rig), "- 5|2 2|4 3|1 0|0");
    rig.drag("Slot 5:", "Slot 1:");
    assert_eq!(hand(&mut rig), "0|0 5|2 2|4 3|1 -");
    rig.drag("Slot 3:", "Table:");
    assert!(rig.status().starts_with("2|4 does not match 3|5."));
    rig.drag("Slot 2:", "Table:");
    assert_eq!((hand(&mut rig), table(&mut rig)), ("0|0 - 2|4 3|1 -".into(), "3|5 2|5".into()));
}

#[test]
fn a_triple_click_with_the_hand_kept_filled_places_one_tile() {
    for clicks in 2..=4 {
        // Each tile picked up would fit in its turn.
        let mut rig = open(&stacked(Level::Hard, "0|1 6|6 5|5 4|4 3|3 0|2 0|3"));
        rig.click("Keep filled");
        let slot = rig.rect("Slot 1:").center();
        click_fast(&mut rig, slot, clicks);
        assert_eq!((table(&mut rig), hand(&mut rig)), ("0|1".into(), "0|2 6|6 5|5 4|4 3|3".into()));
    }
}

#[test]
fn a_tile_held_by_its_corner_half_over_the_table_is_placed() {
    let mut rig = begun();
    let (tile, felt) = (rig.rect("Slot 2:"), rig.rect("Table:"));
    let corner = tile.min + vec2(2.0, 2.0);
    let to = Pos2::new(corner.x, felt.top() - tile.height() / 2.0 + 2.0);
    rig.hold(corner, to);
    rig.release(to);
    assert_eq!(table(&mut rig), "3|5 3|1");
}

#[test]
fn escape_undo_or_letting_go_outside_the_window_puts_the_tile_back() {
    let mut rig = begun();
    let before = game(&mut rig);
    let (from, to) = (rig.rect("Slot 2:").center(), rig.rect("Table:").center());
    rig.hold(from, to);
    rig.press(Key::Escape);
    rig.release(to);
    assert_eq!(game(&mut rig), before);

    let outside = Pos2::new(-1.0, to.y);
    rig.hold(from, outside);
    rig.release(outside);
    assert_eq!(game(&mut rig), before);

    rig.hold(from, to);
    rig.shortcut(Command::Undo);
    rig.release(to);
    assert_eq!((hand(&mut rig), table(&mut rig)), ("3|5 3|1 5|2 2|4 0|0".into(), String::new()));
}

#[test]
fn five_undos_and_five_redos_in_one_frame_leave_the_same_position() {
    let history = well_played(Level::Standard, 7);
    let mut rig = open(&history);
    let stroke = |command: Command| {
        let keys = command.shortcuts()[0];
        let (key, modifiers) = (keys.logical_key, keys.modifiers);
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    };
    rig.harness
        .input_mut()
        .events
        .extend([[Command::Undo; 5], [Command::Redo; 5]].concat().into_iter().map(stroke));
    rig.settle();
    assert!(rig.status().starts_with("Redone."));
    assert_eq!(&game(&mut rig), history.game());
}

#[test]
fn deal_42_reopened_and_restarted_twice_has_its_own_bag_both_times() {
    let mut rig = Rig::open("dominoes --deal 42");
    rig.type_text("pp\n");
    let mut rig = rig.reopen("dominoes");
    assert_eq!(game(&mut rig).score(), 1);
    for _ in 0..2 {
        rig.click("Restart");
        assert_eq!(game(&mut rig).bag(), dealt(Level::Standard, 42).game().bag());
    }
}

#[test]
fn in_the_smallest_window_all_27_tiles_show_and_clicks_hit() {
    for level in [Level::Standard, Level::Puzzle, Level::Chain] {
        let history = well_played(level, 27);
        let mut rig = open(&history);
        rig.resize(crate::ui::theme::size::LEAST_ROOM);
        let felt = rig.rect("Table:");
        let tiles: Vec<Rect> = (1..=27).map(|position| rig.rect(&format!("Position {position}:"))).collect();
        assert!(Rect::from_min_size(Pos2::ZERO, crate::ui::theme::size::LEAST_ROOM).contains_rect(felt));
        for (index, tile) in tiles.iter().enumerate() {
            assert!(felt.contains_rect(*tile) && tile.size().min_elem() >= 22.0, "{level}: {tile}");
            assert!(!tiles[..index].iter().any(|other| other.intersects(*tile)));
        }
        let (slot, _) = history.game().hand().tiles().next().unwrap();
        let last = rig.rect(&format!("Slot {slot}:")).center();
        click_fast(&mut rig, last, 2);
        assert_eq!(game(&mut rig).status(), Status::Won);
    }
}

#[test]
fn suggest_shows_the_chances_until_the_position_changes() {
    let mut rig = begun();
    rig.click("Pickup");
    let hint = game(&mut rig).hint(&Cancel::new()).unwrap();
    rig.click("Suggest");
    assert!(rig.sees(&hint.plainly()));
    assert_eq!(rig.names().iter().filter(|name| name.ends_with("% to win")).count(), 3);
    assert!(rig.game::<Dominoes>().is_assisted());
    rig.click("Flip");
    assert!(!rig.sees("to win") && !rig.sees("Chance of winning"));
}

#[test]
fn suggest_answers_after_a_loss() {
    let mut rig = open(&after(stacked(Level::Hard, "6|6"), &[Move::Fill, place(0), Move::Pickup]));
    rig.click("Suggest");
    assert!(rig.sees("no possible moves"));
}

#[test]
fn the_light_counts_as_help_and_leads_back_to_where_the_game_could_be_won() {
    let mut rig = open(&well_played(Level::Puzzle, 1));
    assert!(!rig.sees("Can still be won") && !rig.game::<Dominoes>().is_assisted());
    rig.click("Keep filled");
    rig.find("Show if it can be won").focus();
    rig.press(Key::Space);
    assert!(rig.find("Show if it can be won").is_focused());
    rig.press(Key::Escape);
    let mut last_good = game(&mut rig);
    while rig.sees("Can still be won") {
        last_good = game(&mut rig);
        rig.type_text(&format!("{}\n", slot_for(&last_good, Verdict::Unwinnable)));
    }
    assert!(rig.sees("Can no longer be won") && rig.game::<Dominoes>().is_assisted());
    rig.click("Go back to where it could");
    assert_eq!(game(&mut rig), last_good);
}

#[test]
fn chances_left_on_count_as_help_once_there_is_one_to_see() {
    let mut rig = Rig::open("dominoes --level beginner --deal 1");
    rig.click("Show each tile's chance");
    assert!(!rig.game::<Dominoes>().is_assisted());
    rig.click("Bag:");
    assert!(rig.sees("% to win") && rig.game::<Dominoes>().is_assisted());
}

#[test]
fn only_the_puzzle_level_tells_the_order_of_the_bag() {
    assert!(open(&stacked(Level::Puzzle, "6|5 0|3")).sees("Next in the bag: 6 over 5, 0 over 3,"));
    let hidden = open(&stacked(Level::Hard, "6|5 0|3"));
    assert!(hidden.sees("Unseen tiles: 0 over 0, 0 over 1,") && !hidden.sees("6 over 5"));
}

#[test]
fn the_button_to_press_now_is_the_coachs() {
    let stands_out = |rig: &Rig, button| {
        egui_kittest::kittest::NodeT::accesskit_node(&rig.find(button))
            .description()
            .unwrap()
            .starts_with("Press this now")
    };
    let mut rig = open(&after(stacked(Level::Hard, "6|6 0|0 1|1 2|2 3|3 6|5"), &[Move::Fill, place(0)]));
    assert!(stands_out(&rig, "Pickup") && !stands_out(&rig, "Place"));
    rig.shortcut(Command::Hint);
    assert!(rig.sees("Hint: ") && !rig.game::<Dominoes>().is_assisted(), "this tells nothing");
    rig.click("Pickup");
    assert!(!stands_out(&rig, "Pickup") && stands_out(&rig, "Place"));
}

#[test]
fn a_beginner_is_warned_once_of_a_tile_that_nothing_follows() {
    let mut rig = open(&after(stacked(Level::Beginner, "4|4 0|0 0|1 1|1 1|2 2|2"), &[Move::Fill]));
    rig.click("Slot 1: 4 over 4");
    rig.click("Place");
    assert!(rig.status().starts_with("Careful") && table(&mut rig).is_empty());
    rig.click("Place");
    assert!(table(&mut rig) == "4|4" && !rig.game::<Dominoes>().is_assisted());
}

#[test]
fn the_position_is_read_with_the_order_of_the_bag_only_where_that_is_shown() {
    let read = |level| {
        let history = after(stacked(level, "3|5 3|1 5|2 2|4 0|0 1|5"), &[Move::Fill, place(0)]);
        super::View::default().position(history.game())
    };
    let start = "Table: 1 of 28 tiles, ending with 3 over 5. Slot 2: 3 over 1, fits. Slot 3: 5 over 2, fits if flipped.";
    let (hidden, shown) = (read(Level::Hard), read(Level::Puzzle));
    assert!(
        hidden.starts_with(start) && hidden.ends_with("Bag: 23. Lay a tile with a 3 or a 5."),
        "{hidden}"
    );
    assert!(
        shown.contains("Next in the bag: 0 over 0, 1 over 5,") && !hidden.contains("1 over 5"),
        "{shown}"
    );
}
