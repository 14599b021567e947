use super::*;
use crate::battleship::{Fleet, FleetRules, Spacing};
use crate::engine::keeper::Folder;
use crate::engine::save::Saved;
use crate::engine::storage::DataDir;
use crate::engine::{Cancel, Coached, Deal, History, Mode};

fn fire(cell: &str) -> Move {
    Move::Fire(cell.parse().unwrap())
}

fn played(mut duel: History<Duel>, moves: &[Move]) -> History<Duel> {
    let place = |ship| [Move::Edit(Edit::Arrange(Fleet::of(ship))), Move::Ready];
    for mv in [&place("2 A1 across"), &place("2 J9 down"), moves].concat() {
        duel.play(mv).unwrap();
    }
    duel
}

fn duel(moves: &[Move]) -> History<Duel> {
    let terms = Terms { rules: FleetRules::new(&[2], Spacing::MayTouch).unwrap(), ..Terms::default() };
    played(History::new(terms.into(), Deal::random()).unwrap(), moves)
}

fn ann_beats_bob() -> History<Duel> {
    let names = [Move::Name(Player::First, "Ann".into()), Move::Name(Player::Second, "Bob\n".into())];
    duel(&[&names[..], &[fire("J9"), fire("A10"), fire("J10")]].concat())
}

#[test]
fn no_ship_shows_until_it_is_sunk_or_the_game_is_over() {
    let shown = |moves: &[Move]| {
        [Player::First, Player::Second].map(|owner| duel(moves).game().sea(owner).ships.len())
    };
    assert_eq!((shown(&[fire("J9"), fire("A1")]), shown(&[Move::GiveUp])), ([0, 0], [1, 1]));
    assert!(!duel(&[]).game().has_secrets());
}

#[test]
fn the_turn_passes_by_itself_and_the_last_hit_wins() {
    let mut game = duel(&[fire("J9"), fire("A1")]);
    assert!(matches!(game.play(fire("J9")), Err(MoveError::Repeat(_))));
    game.play(fire("J10")).unwrap();
    assert_eq!(game.game().phase(), Phase::Won(Player::First));
}

#[test]
fn the_next_game_keeps_names_and_score_and_the_other_player_starts() {
    let place = tempfile::tempdir().unwrap();
    let folder = Folder::new(DataDir::at(place.path()));
    let first = ann_beats_bob();
    let second = played(Duel::next_game(&first, &folder).unwrap(), &[]);
    assert_eq!(second.game().phase(), Phase::Aiming(Player::Second));
    assert_eq!(
        (second.game().running_score(), first.game().caption()),
        ("Ann 1, Bob 0".into(), "Ann beat Bob".into())
    );

    let swapped = [Move::Name(Player::First, "bob".into()), Move::Name(Player::Second, "Ann".into())];
    let third = duel(&[&swapped[..], &[Move::GiveUp]].concat());
    [&first, &first, &second, &third].into_iter().for_each(|game| Duel::remember(game, &folder));
    assert_eq!(
        Vec::from_iter(Rivals::read(&folder).records().iter().map(ToString::to_string)),
        ["bob 0, Ann 2"]
    );
}

#[test]
fn the_review_has_both_sides_shots() {
    let review = Duel::review(&ann_beats_bob(), &Cancel::new()).unwrap();
    let played = Vec::from_iter(review.steps.iter().map(|step| step.played.as_str()));
    assert_eq!(played, ["Ann at J9: hit", "Bob at A10: miss", "Ann at J10: sank a destroyer (2)"]);
    assert!(review.lesson.starts_with("Ann, grade ") && review.lesson.contains("\nBob, grade "));
}

#[test]
fn terms_parse_back() {
    for text in ["classic", "classic-salvo-second", "classic-again-silent-apart-4.3.2.1"] {
        assert_eq!(text.parse::<Terms>().unwrap().to_string(), text);
    }
    assert!("hard".parse::<Terms>().unwrap_err().contains("classic"));
    assert!("classic-salvo-silent".parse::<Terms>().unwrap_err().contains("announced"));
}

#[test]
fn the_first_format_still_opens() {
    let text = include_str!("../../../tests/fixtures/v1/battleship-same-screen.ron");
    let read = |text: &str| Saved::<Duel>::read(text).map(|saved| saved.history.game().clone());
    assert_eq!(&read(text).unwrap(), duel(&[fire("J9")]).game());
    assert!(read(&text.replace("Pass", "Ready")).unwrap_err().to_string().contains("Move 6"));
    for (ending, winner) in [
        ("GiveUp", Player::Second),
        ("Pass, GiveUp", Player::First),
        ("Pass, Fire(\"E5\"), GiveUp", Player::First),
    ] {
        assert_eq!(read(&text.replace("Pass", ending)).unwrap().phase(), Phase::Won(winner), "{ending}");
    }
}

#[test]
fn the_first_format_of_records_still_opens() {
    let rivals = Rivals::parse(include_str!("../../../tests/fixtures/v1/battleship-rivals.ron")).unwrap();
    assert_eq!(
        Vec::from_iter(rivals.records().iter().map(ToString::to_string)),
        ["You 0, Bot 1", "Ann 1, Bob 0"]
    );
}
