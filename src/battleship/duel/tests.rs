use super::*;
use crate::battleship::{FleetRules, Sinkings, Spacing};
use crate::engine::save::Saved;
use crate::engine::{Deal, History};

fn fire(cell: &str) -> Move {
    Move::Fire(cell.parse().unwrap())
}

fn duel(moves: &[Move]) -> History<Duel> {
    let terms =
        Terms { rules: FleetRules::new(&[2], Spacing::MayTouch).unwrap(), sinkings: Sinkings::Announced };
    let mut duel = History::new(terms, Deal::random()).unwrap();
    let place = |ship| [Move::Edit(Edit::Arrange(Fleet::of(ship))), Move::Ready];
    for mv in [&place("2 A1 across"), &place("2 J9 down"), moves].concat() {
        duel.play(mv).unwrap();
    }
    duel
}

#[test]
fn a_player_sees_only_their_own_fleet_until_the_end() {
    let ships = |moves: &[Move]| {
        duel(moves).game().seas().map(|(own, enemy)| (own.ships[0].to_string(), enemy.ships.len()))
    };
    assert_eq!(ships(&[fire("J9")]), Some(("2 A1 across".to_owned(), 0)));
    assert_eq!(ships(&[fire("J9"), Move::Pass]), Some(("2 J9 down".to_owned(), 0)));
    assert_eq!(ships(&[Move::GiveUp]), Some(("2 A1 across".to_owned(), 1)));
}

#[test]
fn each_turn_is_one_shot_and_the_last_hit_wins() {
    let mut game = duel(&[fire("J9"), Move::Pass, fire("A1")]);
    assert_eq!(game.play(fire("B1")), Err(DuelError::AlreadyFired));
    game.play(Move::Pass).unwrap();
    assert_eq!(game.play(Move::Pass), Err(DuelError::NotFired));
    assert!(matches!(game.play(fire("J9")), Err(DuelError::Move(MoveError::Repeat(_)))));
    game.play(fire("J10")).unwrap();
    assert_eq!(game.game().phase(), Phase::Won(Player::First));
}

#[test]
fn terms_parse_back() {
    for text in ["classic", "classic-silent-apart-4.3.2.1"] {
        assert_eq!(text.parse::<Terms>().unwrap().to_string(), text);
    }
    assert!("hard".parse::<Terms>().unwrap_err().contains("classic"));
}

#[test]
fn the_first_format_still_opens() {
    let text = include_str!("../../../tests/fixtures/v1/battleship-same-screen.ron");
    let read = |text: &str| Saved::<Duel>::read(text).map(|saved| saved.history.game().clone());
    assert_eq!(&read(text).unwrap(), duel(&[fire("J9"), Move::Pass]).game());
    assert!(read(&text.replace("Pass", "Ready")).unwrap_err().to_string().contains("Move 6"));
}
