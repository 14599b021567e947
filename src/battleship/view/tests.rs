use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, vec2};

use crate::app::rig::Rig;
use crate::battleship::duel::Duel;
use crate::battleship::{Battleship, Cell, Cells, Fleet, Move, Ship};
use crate::engine::{Game, Status};
use crate::ui::Command;
use crate::ui::theme::size::LEAST_ROOM;

fn open() -> Rig {
    Rig::open("battleship --level easy --deal 42")
}

fn placed(rig: &mut Rig) -> Vec<Ship> {
    rig.game::<Battleship>().game().placing().unwrap().placed()
}

#[track_caller]
fn assert_placed(rig: &mut Rig, ships: &str) {
    assert_eq!(placed(rig), Fleet::of(ships).ships());
}

fn in_battle(level: &str) -> Rig {
    let mut rig = Rig::open(&format!("battleship --level {level} --deal 42"));
    rig.click("Random");
    rig.click("Ready");
    rig
}

fn enemy_cells(rig: &mut Rig) -> Vec<Cell> {
    rig.game::<Battleship>().setup().enemy.cells().iter().collect()
}

#[test]
fn a_ship_is_dragged_out_moved_and_dragged_back() {
    let mut rig = open();
    rig.drag("Carrier (5)", "Your E2:");
    assert_placed(&mut rig, "5 C2 across");
    rig.drag("Your C2:", "Your J7:");
    assert_placed(&mut rig, "5 F7 across");
    rig.drag("Your G7:", "Carrier (5)");
    assert_eq!(placed(&mut rig), []);
}

#[test]
fn a_ship_is_dragged_out_the_way_that_turn_has_set() {
    let mut rig = open();
    rig.click("Turn");
    rig.drag("Carrier (5)", "Your E5:");
    assert_placed(&mut rig, "5 E3 down");
}

#[test]
fn a_drop_on_another_ship_is_refused_and_costs_nothing() {
    let mut rig = open();
    rig.click("Your A1:");
    rig.click("Your A3:");
    rig.drag("Your A3:", "Your B1:");
    assert!(rig.status().contains("The carrier at A1 is in the way"), "{}", rig.status());
    assert_placed(&mut rig, "5 A1 across, 4 A3 across");
    assert!(rig.sees("Your A3: battleship"));
}

#[test]
fn right_click_wheel_and_r_each_turn_a_ship() {
    let mut rig = open();
    rig.click("Your B2:");
    rig.click_at(rig.rect("Your B2:").center(), PointerButton::Secondary);
    assert_placed(&mut rig, "5 B2 down");
    rig.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 1.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    rig.settle();
    assert_placed(&mut rig, "5 B2 across");
    rig.press(Key::R);
    assert_placed(&mut rig, "5 B2 down");
}

#[test]
fn a_right_click_in_mid_drag_turns_the_ship_and_does_not_drop_it() {
    let mut rig = open();
    let (from, over, to) =
        (rig.rect("Carrier (5)").center(), rig.rect("Your E5:").center(), rig.rect("Your G5:").center());
    rig.hold(from, over);
    rig.click_at(over, PointerButton::Secondary);
    assert_eq!(placed(&mut rig), []);
    rig.harness.hover_at(to);
    rig.release(to);
    assert_placed(&mut rig, "5 G3 down");
}

#[test]
fn random_while_a_ship_is_held_gives_five_ships_and_none_held() {
    let mut rig = open();
    rig.click("Carrier (5)");
    rig.click("Random");
    let fleet = placed(&mut rig);
    let shown =
        rig.names().iter().filter(|name| name.starts_with("Your ") && name.ends_with("carrier")).count();
    assert_eq!((fleet.len(), shown), (5, 5));
    let water = Cell::all().find(|&cell| fleet.iter().all(|ship| !ship.cells().contains(cell))).unwrap();
    rig.click(&format!("Your {water}:"));
    assert_eq!(placed(&mut rig), fleet);
}

#[test]
fn a_game_is_won_by_keyboard_alone() {
    let mut rig = Rig::open("battleship --level easy-3.2 --deal 42");
    rig.type_text("a10\nj1r\n");
    assert_placed(&mut rig, "3 A10 across, 2 J1 down");
    rig.type_text("j2");
    rig.press(Key::Delete);
    rig.press(Key::ArrowUp);
    rig.press(Key::ArrowLeft);
    rig.press(Key::Enter);
    assert_placed(&mut rig, "3 A10 across, 2 I1 down");
    rig.press(Key::Enter);
    assert!(rig.sees("Your turn"));
    for cell in enemy_cells(&mut rig) {
        rig.type_text(&format!("{cell}\n"));
    }
    let history = rig.game::<Battleship>();
    assert_eq!(
        (history.game().status(), history.game().score(), history.is_assisted()),
        (Status::Won, 5, false)
    );
}

#[test]
fn a_shot_and_its_answer_are_said_at_once_and_the_ships_afloat_have_names() {
    let mut rig = in_battle("easy");
    rig.type_text("a1\n");
    assert!(rig.status().starts_with("You fired at A1: ") && rig.status().contains("The computer fired at "));
    assert!(rig.sees("Enemy waters: carrier (5), battleship (4), 2 × cruiser (3) and destroyer (2)."));
}

#[test]
fn enter_shows_the_cursor_before_it_fires() {
    let mut rig = in_battle("easy");
    rig.press(Key::Enter);
    assert_eq!(rig.game::<Battleship>().game().score(), 0);
    rig.press(Key::Enter);
    assert_eq!(rig.game::<Battleship>().game().score(), 1);
}

#[test]
fn a_second_shot_at_a_cell_is_refused_and_costs_no_turn() {
    let mut rig = in_battle("easy");
    let hit = enemy_cells(&mut rig)[0];
    rig.click(&format!("Enemy {hit}: untried"));
    rig.click(&format!("Enemy {hit}: hit"));
    assert!(rig.status().contains("already fired"));
    assert_eq!(rig.game::<Battleship>().game().enemy_intel().unwrap().reports().len(), 1);
}

#[test]
fn a_card_explains_an_undrawn_wreck_until_its_place_is_plain() {
    let mut rig = in_battle("easy-10.10.10.10.2");
    let fleet = rig.game::<Battleship>().setup().enemy.clone();
    let destroyer = fleet.ships()[4].cells();
    let beside = |cell: Cell| (Cells::from(cell).with_sides() & (fleet.cells() - destroyer)).first();
    let (last, decoy) = destroyer.iter().find_map(|cell| Some((cell, beside(cell)?))).unwrap();
    let first = (destroyer - last).first().unwrap();
    rig.type_text(&format!("{decoy}\n{first}\n"));
    assert!(!rig.sees("in more than one way"));
    rig.type_text(&format!("{last}\n"));
    assert!(rig.sees("in more than one way"));
    for cell in (fleet.ship_at(decoy).unwrap().cells() - decoy).iter() {
        rig.type_text(&format!("{cell}\n"));
    }
    assert!(!rig.sees("in more than one way"));
}

#[test]
fn where_chances_cannot_be_told_the_heat_map_says_so() {
    let mut rig = in_battle("easy-apart-4.4.4.4.4.4.4.4.4.4");
    rig.click("Show each cell's chance");
    assert!(rig.sees("too crowded to work out chances") && !rig.sees("untried, "));
}

#[test]
fn the_heat_map_is_help_follows_the_position_and_is_off_in_the_next_game() {
    let mut rig = in_battle("easy");
    rig.click("Show each cell's chance");
    assert!(rig.sees("Enemy A1: untried, 8%") && rig.game::<Battleship>().is_assisted());
    assert!(rig.sees("No cell is likelier than "));
    assert!(enemy_cells(&mut rig).iter().all(|cell| !["A2", "B1"].contains(&cell.to_string().as_str())));
    rig.type_text("a2\nb1\n");
    assert!(rig.sees("Enemy A1: untried, 0%"));
    rig.shortcut(Command::New);
    rig.click("Random");
    rig.click("Ready");
    assert!(!rig.sees("untried, ") && !rig.game::<Battleship>().is_assisted());
}

#[test]
fn a_hint_is_gone_once_a_shot_is_fired() {
    let mut rig = in_battle("easy");
    (0..3).for_each(|_| rig.shortcut(Command::Hint));
    assert!(rig.sees("Fire at ") && rig.sees("untried, "));
    rig.click("Enemy A1:");
    assert!(!rig.sees("Fire at ") && !rig.sees("untried, "));
}

#[test]
fn hard_says_what_it_has_learned_from_finished_games() {
    let mut rig = Rig::open("battleship --level hard-5.4.3");
    for _ in 0..2 {
        assert!(!rig.sees("has learned"));
        rig.type_text("a1\na3\na5\n\na1\n");
        rig.menu("Game", Command::GiveUp);
        rig.desk().keeper.flush();
        rig.shortcut(Command::New);
    }
    assert!(rig.sees("expects your ships in the same places as before"));
}

#[test]
fn a_fleet_that_cannot_fit_starts_no_game() {
    let mut rig = open();
    rig.click("Other rules…");
    rig.click("Lengths of the ships");
    rig.press_with(Modifiers::COMMAND, Key::A);
    rig.type_text("9 9 9 9 9 9 9 9 9 9 9 9");
    rig.click("Start");
    assert!(rig.sees("That fleet cannot fit"));
    rig.click("Short");
    rig.click("Start");
    assert_eq!(rig.game::<Battleship>().setup().level.to_string(), "easy-4.3.2.1");
}

fn shots(rig: &mut Rig) -> String {
    let history = rig.game::<Battleship>();
    let cell = |mv: &Move| if let Move::Fire(cell, _) = mv { Some(cell.to_string()) } else { None };
    history.moves().iter().filter_map(cell).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_cell_is_named_by_the_same_keys_on_any_layout() {
    let mut rig = in_battle("easy");
    let russian = [("и", Key::B), ("7", Key::Num7)];
    let french = [("a", Key::Q), ("'", Key::Num4)];
    let czech = [("j", Key::J), ("+", Key::Num1), ("é", Key::Num0)];
    let arabic = [("لا", Key::B), ("٣", Key::Num3)];
    let turkish = [("ı", Key::I), ("2", Key::Num2)];
    let dvorak = [("e", Key::D), ("5", Key::Num5)];
    for strokes in [&russian[..], &french, &czech, &arabic, &turkish, &dvorak] {
        rig.strike(Modifiers::NONE, strokes);
        rig.press(Key::Enter);
    }
    assert_eq!(shots(&mut rig), "B7 A4 J10 B3 I2 E5");
}

#[test]
fn a_name_that_is_no_cell_fires_nowhere() {
    let mut rig = in_battle("easy");
    for name in ["K7", "B11", "C20", "B100", "A1X", "б7", "?7", "z 7"] {
        rig.desk().hush();
        rig.type_text(&format!("{name}\n"));
        assert!(rig.status().starts_with("That is not a cell"), "{name}: {}", rig.status());
    }
    // On a Turkish F keyboard, where a US one has E.
    rig.strike(Modifiers::NONE, &[("ğ", Key::E), ("7", Key::Num7)]);
    rig.press(Key::Enter);
    assert_eq!(shots(&mut rig), "");
    rig.type_text("b 7\n8\nK");
    rig.press(Key::ArrowRight);
    rig.press(Key::Enter);
    assert_eq!(shots(&mut rig), "B7 B8 C8");
}

#[test]
fn ships_are_laid_and_turned_on_a_russian_keyboard() {
    let mut rig = open();
    rig.strike(Modifiers::NONE, &[("и", Key::B), ("2", Key::Num2), ("к", Key::R)]);
    rig.press(Key::Enter);
    rig.type_text("K9\n");
    assert_placed(&mut rig, "5 B2 down");
}

#[test]
fn the_largest_fleet_fits_the_smallest_window() {
    let mut rig = Rig::open("battleship --level easy-10.1.1.1.1.1.1.1.1.1.1.1.1.1.1.1");
    rig.resize(LEAST_ROOM);
    assert!(
        rig.rect("Boat (1)").bottom() < rig.rect("Turn").top()
            && rig.rect("Your J1:").right() < rig.rect("Turn").left()
    );
    rig.click("Random");
    rig.click("Ready");
    // The second is what 1920x1080 leaves at 200%.
    for (room, cell) in [(LEAST_ROOM, 21.0), (egui::vec2(952.0, 476.0), 24.0)] {
        rig.resize(room);
        assert!(rig.rect("Enemy J10:").width() >= cell, "{}", rig.rect("Enemy J10:"));
        assert!(rig.rect("Your J1:").right() < rig.rect("Enemy A1:").left());
    }
}

#[test]
fn at_one_screen_a_cover_hides_the_placing_and_then_both_watch_both_charts() {
    let mut rig = open();
    let is_covered = |rig: &Rig| rig.sees("Over to Bob") && !rig.sees("Your A1");
    rig.click("Two players");
    rig.click("Name of player 2");
    rig.type_text("Bob\n");
    rig.type_text("a1\na2\na3\na4\na5\n\n");
    assert!(is_covered(&rig));
    rig.click("I am Bob");
    rig.press(Key::ArrowDown);
    rig.press(Key::Enter);
    assert!(rig.sees("Your A2: carrier"), "the cursor gave away where the other fleet lies");
    let mut rig = rig.reopen("battleship");
    assert!(is_covered(&rig));
    rig.press(Key::Space);
    rig.click("Random");
    rig.click("Ready");
    assert!(
        !rig.names().iter().any(|name| name.ends_with("carrier"))
            && rig.sees("Player 1's A1: untried")
            && rig.sees("Bob's A1: untried")
    );
    let places = |rig: &Rig| ["Player 1's A1:", "Bob's A1:"].map(|cell| rig.rect(cell));
    let before = places(&rig);
    rig.type_text("j10\n\n");
    assert_eq!((rig.game::<Duel>().game().score(), places(&rig)), (1, before));
    rig.type_text("a1\n");
    assert!(rig.sees("Bob at A1: hit") && rig.sees("Player 1 at J10"));

    rig.menu("Game", Command::GiveUp);
    assert_eq!(rig.status(), "Player 1 gave up. Bob won.");
    rig.shortcut(Command::Review);
    assert!(rig.sees("Bob: ") && rig.sees("Both sides' moves") && !rig.sees("Find the better move"));
    rig.shortcut(Command::New);
    assert!(rig.sees("1\nBob") && rig.sees("Bob fires first"), "{:?}", rig.names());
}

#[test]
fn a_salvo_is_aimed_a_cell_at_a_time_and_fired_with_the_last() {
    let mut rig = in_battle("easy-salvo-second");
    assert_eq!(rig.game::<Battleship>().game().log().len(), 5);
    rig.type_text("a1\nb2\nc3\nb2\n");
    assert!(rig.sees("Enemy A1: aimed at") && rig.sees("Enemy B2: untried") && rig.sees("3 shots to aim"));
    rig.type_text("d4\ne5\nf6\n");
    assert_eq!(rig.game::<Battleship>().game().score(), 5);
    assert!(rig.sees("Your salvo ") && rig.sees("The computer's salvo "), "{:?}", rig.names());
}

#[test]
fn a_favourite_fleet_outlasts_the_window_and_is_laid_by_a_click() {
    let mut rig = open();
    rig.click("Random");
    let fleet = placed(&mut rig);
    rig.click("Keep this fleet");
    rig.shortcut(Command::New);
    let mut rig = rig.reopen("battleship");
    rig.click("Favourite 1:");
    assert_eq!(placed(&mut rig), fleet);
    rig.click("Forget this fleet");
    assert!(!rig.sees("Favourite 1:"));
}

#[test]
fn advice_on_placing_is_free() {
    let mut rig = open();
    rig.shortcut(Command::Hint);
    rig.click("Play it");
    assert!(placed(&mut rig).len() == 5 && !rig.game::<Battleship>().is_assisted());
}

#[test]
fn pencil_marks_outlast_the_window_and_the_coach_checks_them() {
    let mut rig = in_battle("easy");
    rig.click_at(rig.rect("Enemy C3:").center(), PointerButton::Secondary);
    rig.type_text("d4mm");
    assert_eq!(rig.status(), "Enemy D4: pinned");
    rig.click("Enemy J10:");
    let mut rig = rig.reopen("");
    assert!(rig.sees("Enemy C3: crossed out") && rig.sees("Enemy D4: pinned"));
    rig.click("Check my notes");
    assert!(rig.sees("do not show that C3 is empty") && rig.game::<Battleship>().is_assisted());
}
