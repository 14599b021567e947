use chrono::NaiveDate;

use super::memory::Memory;
use super::*;
use crate::engine::{Cancel, Coached, Deal, History, Origin, TextGame};

const MINE: &str = "5 A1 across, 4 J2 down, 3 A5 down, 3 E10 across, 2 J8 down";
const THEIRS: &str = "5 B2 across, 4 B4 across, 3 B6 across, 3 B8 across, 2 H8 down";

fn battle(level: &str, enemy: &str, shots: &str) -> History<Battleship> {
    let setup =
        Setup { level: level.parse().unwrap(), enemy: Fleet::of(enemy), seed: 1, earlier_fleets: Vec::new() };
    let mut history = History::<Battleship>::new(setup, Deal::chosen(DealNumber(1))).unwrap();
    history.play(Move::Edit(Edit::Arrange(Fleet::of(MINE)))).unwrap();
    history.play(Move::Ready).unwrap();
    shots
        .split_whitespace()
        .for_each(|cell| history.play(history.game().fire(cell.parse().unwrap())).unwrap());
    history
}

fn resigned(shots: &str) -> History<Battleship> {
    let mut history = battle("easy", THEIRS, shots);
    history.play(Move::GiveUp).unwrap();
    history
}

#[test]
fn deals_never_change() {
    let mut dealt = String::new();
    for level in
        ["easy", "medium", "hard", "hard-silent-apart-4.3.3.2.2.2.1.1.1.1", "easy-apart-4.4.4.4.4.4.4.4.4.4"]
    {
        for number in [DealNumber(1), DealNumber(42), DealNumber::MAX] {
            let Setup { enemy, seed, .. } = Battleship::deal(&level.parse().unwrap(), number);
            let ships: Vec<String> = enemy.ships().iter().map(ToString::to_string).collect();
            dealt += &format!("{level} {number}: {}; seed {seed}\n", ships.join(", "));
        }
    }
    assert_eq!(dealt, include_str!("../../../tests/fixtures/v1/battleship-deals.txt"));
}

#[test]
fn the_first_formats_still_open() {
    let history =
        History::<Battleship>::from_save(include_str!("../../../tests/fixtures/v1/battleship.ron")).unwrap();
    assert_eq!((history.game().score(), history.game().intel().afloat()), (3, vec![5, 4, 3, 3]));
    assert!(history.can_redo() && history.game().warning().is_some());
    let memory = Memory::parse(include_str!("../../../tests/fixtures/v1/battleship-fleets.ron")).unwrap();
    assert_eq!(
        memory.deal(&Gunner::Hard.into(), Deal::random()).unwrap().setup().earlier_fleets,
        [Fleet::of(MINE)]
    );
}

#[test]
fn levels_parse_back_and_a_bad_one_names_its_cause() {
    for name in ["easy", "hard-silent", "medium-apart", "hard-silent-apart-4.3.2.1"] {
        assert_eq!(name.to_uppercase().parse::<Level>().unwrap().to_string(), name);
    }
    for name in ["", "brutal", "hard-", "hard-3-3", "hard-x", "hard-3..2"] {
        assert_eq!(name.parse::<Level>(), Err(ParseLevelError::Form), "{name}");
    }
    assert!(matches!("hard-apart-10.10.10.10.10.10".parse::<Level>(), Err(ParseLevelError::Rules(_))));
}

#[test]
fn each_move_has_its_time() {
    let history = resigned("A1");
    let [placing, _, fighting, fired, over] = history.positions() else { panic!() };
    assert_eq!(placing.play(&placing.fire(Cell::A1)), Err(MoveError::NotReady));
    assert!(matches!(placing.play(&Move::Ready), Err(MoveError::Fleet(FleetError::Unplaced(_)))));
    assert_eq!(fighting.play(&Move::Edit(Edit::Clear)), Err(MoveError::UnderWay));
    assert_eq!(fired.play(&fired.fire(Cell::A1)), Err(MoveError::Repeat(Cell::A1)));
    assert_eq!(over.play(&Move::GiveUp), Err(MoveError::Over));
}

#[test]
fn the_computer_may_neither_skip_nor_repeat_a_shot() {
    let game = battle("easy", THEIRS, "A1").game().clone();
    let (fresh, earlier) = ("A2".parse().unwrap(), game.own_board().unwrap().last_shot());
    assert_eq!(game.play(&Move::Fire(fresh, None)), Err(MoveError::BadAnswer));
    assert_eq!(game.play(&Move::Fire(fresh, earlier)), Err(MoveError::BadAnswer));
}

#[test]
fn the_last_hit_wins_and_gets_no_answer() {
    let cells: Vec<String> = Fleet::of(THEIRS).cells().iter().map(|cell| cell.to_string()).collect();
    let history = battle("easy-silent", THEIRS, &cells.join(" "));
    assert!(history.game().situation().starts_with("You won in 17 shots"));
    assert!(matches!(history.moves().last(), Some(Move::Fire(_, None))));
    assert_eq!(History::<Battleship>::from_save(&history.to_save()).unwrap().game(), history.game());
}

#[test]
fn the_enemy_fleet_shows_only_after_the_end() {
    let history = resigned("A1");
    let shown: Vec<usize> = history.positions().iter().map(|game| game.seas().1.ships.len()).collect();
    assert_eq!(shown, [0, 0, 0, 0, 5]);
    assert!(history.game().situation().contains("the carrier from B2 to F2"));
}

#[test]
fn the_hint_does_not_depend_on_what_is_hidden() {
    let other = "5 B2 down, 4 F1 across, 3 D9 across, 3 H3 down, 2 J9 down";
    let hints =
        [THEIRS, other].map(|enemy| battle("easy", enemy, "A1 E5 B2").game().hint(&Cancel::new()).unwrap());
    assert_eq!(hints[0], hints[1]);
    assert!(hints[0].to_string().contains("The ship that you hit at B2"), "{}", hints[0]);
}

#[test]
fn the_computers_shot_does_not_depend_on_what_is_hidden() {
    let start = battle("hard", THEIRS, "").positions()[0].clone();
    let first_shot = |fleet| {
        let game =
            start.play(&Move::Edit(Edit::Arrange(Fleet::of(fleet)))).unwrap().play(&Move::Ready).unwrap();
        game.fire(Cell::A1)
    };
    assert_eq!(first_shot(MINE), first_shot(THEIRS));
}

#[test]
fn following_hints_plays_a_whole_game_that_the_review_cannot_fault() {
    let mut history =
        History::<Battleship>::dealt(&"easy-5.4".parse().unwrap(), Deal::chosen(DealNumber(1))).unwrap();
    while let Some(hint) = history.game().hint(&Cancel::new()) {
        history.play(history.game().follow(&hint).unwrap()).unwrap();
    }
    let review = review(&history, &Cancel::new()).unwrap();
    assert_eq!((history.game().status(), review.total_cost()), (Status::Won, 0.0));
    assert_eq!(review.steps.len(), history.game().score() as usize);
}

#[test]
fn the_review_names_the_worst_habit_and_keeps_luck_apart() {
    let reviewed = |shots| review(&resigned(shots), &Cancel::new()).unwrap();
    let walled_in = reviewed("A2 B1 A1");
    assert_eq!((walled_in.turning_point(), walled_in.steps[2].cost), (Some(2), 1.0));
    assert_eq!((walled_in.steps[2].luck, walled_in.steps[2].position), (0.0, 4));
    assert!(reviewed("A1 J1 A10 J10").lesson.contains("4 shots where few ships could fit"));
    let strayed = reviewed("E4 A1 J1 A10");
    assert!(
        strayed.lesson.contains("3 shots elsewhere while a wounded ship was waiting"),
        "{}",
        strayed.lesson
    );
    assert!(strayed.steps[0].luck > 0.0 && strayed.steps[1].luck < 0.0);
}

#[test]
#[ignore = "reviews whole games"]
fn the_review_charges_what_aimless_shots_really_cost() {
    // Enough to bring the standard error down to about one shot.
    const GAMES: u64 = 48;
    let (mut cost, mut shots) = (0.0, 0.0);
    for number in 1..=GAMES {
        let mut history =
            History::<Battleship>::dealt(&Level::default(), Deal::chosen(DealNumber(number))).unwrap();
        history
            .play(Move::Edit(Edit::Arrange(Fleet::of(MINE))))
            .and_then(|()| history.play(Move::Ready))
            .unwrap();
        let mine = Fleet::of(MINE).cells();
        let (mut answers, mut dice) = ((!mine).iter().chain(mine.iter()), Dice::new("test", number));
        while !history.game().status().is_over() {
            let cell = Gunner::Easy.aim(history.game().intel(), &mut dice).unwrap();
            history
                .play(Move::Fire(cell, answers.next()))
                .or_else(|_| history.play(Move::Fire(cell, None)))
                .unwrap();
        }
        cost += review(&history, &Cancel::new()).unwrap().total_cost() / GAMES as f64;
        shots += f64::from(history.game().score()) / GAMES as f64;
    }
    // The hard gunner's mean, from docs/figures/battleship.md.
    assert!((cost - (shots - 44.2)).abs() < 3.0, "{cost} for {shots}");
}

#[test]
fn only_finished_games_are_remembered_and_each_once() {
    let (mut memory, finished) = (Memory::default(), resigned("A1"));
    assert!(!memory.note(&battle("hard", THEIRS, "A1")) && !memory.note(&resigned("")));
    assert!(memory.note(&finished) && !memory.note(&finished));
    assert_eq!(Memory::parse(&memory.to_text()).unwrap(), memory);
}

#[test]
fn only_hard_remembers_and_never_in_daily_or_chosen_deals() {
    let mut memory = Memory::default();
    (0..3).for_each(|_| assert!(memory.note(&resigned("A1"))));
    let warned = |gunner: Gunner, origin| {
        memory
            .deal(&gunner.into(), Deal { number: DealNumber(7), origin })
            .unwrap()
            .game()
            .warning()
            .is_some()
    };
    assert!(warned(Gunner::Hard, Origin::Random) && !warned(Gunner::Medium, Origin::Random));
    assert!(!warned(Gunner::Hard, Origin::Chosen) && !warned(Gunner::Hard, Origin::Daily(NaiveDate::MIN)));
}

/// The coach in the player's seat, to the end.
fn coached(level: &str) -> History<Battleship> {
    let mut history =
        History::<Battleship>::dealt(&level.parse().unwrap(), Deal::chosen(DealNumber(3))).unwrap();
    while let Some(hint) = history.game().hint(&Cancel::new()) {
        history.play(history.game().follow(&hint).unwrap()).unwrap();
    }
    history
}

#[test]
fn under_every_rule_the_coach_finishes_finds_no_fault_in_itself_and_the_save_replays() {
    for level in ["hard-again", "casual-again-second", "medium-salvo", "hard-salvo-second", "easy-second"] {
        let history = coached(level);
        assert!(history.game().status().is_over(), "{level}");
        assert_eq!(history.game().log()[0].by == Player::Second, level.ends_with("second"), "{level}");
        assert_eq!(review(&history, &Cancel::new()).unwrap().total_cost(), 0.0, "{level}");
        assert_eq!(History::<Battleship>::from_save(&history.to_save()).unwrap().game(), history.game());
    }
}

#[test]
fn a_hit_that_shoots_again_gets_no_answer() {
    let history = battle("easy-again", THEIRS, "B2 C2 A1");
    assert!(matches!(history.moves(), [.., Move::Fire(_, None), Move::Fire(_, None), _]));
    assert!(
        history.positions()[2].narrate(&history.moves()[2], &history.positions()[3]).ends_with("Fire again.")
    );
    assert_eq!(history.game().log()[3].by, Player::Second);
}

#[test]
fn the_review_faults_a_salvo_that_is_bunched_in_a_corner() {
    let mut history = battle("easy-salvo", THEIRS, "");
    assert_eq!(history.play(history.game().fire(Cell::A1)), Err(MoveError::Volley(5)));
    let bunched = ["J1", "J2", "I1", "I2", "H1"].map(|cell| cell.parse::<Cell>().unwrap());
    history.play(history.game().volley(bunched.into_iter().collect())).unwrap();
    let step = &review(&history, &Cancel::new()).unwrap().steps[0];
    assert!(step.cost > 1.0 && step.comment.contains("Its weakest shot was"), "{step:?}");
    assert_eq!(history.game().log().len(), 10);
}
