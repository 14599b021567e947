use super::*;
use crate::battleship::{self, Battleship, Edit};
use crate::engine::{Cancel, Deal, DealNumber, Dealt, Status};
use crate::mastermind::reverse::Breaking;
use crate::mastermind::{Mastermind, Move};

fn dealt<G: Mode>() -> Session<G> {
    let level = <G as Dealt>::Level::default();
    Session::new(History::dealt(&level, Deal::chosen(DealNumber(42))).unwrap().into())
}

fn guess(code: &str) -> Input<Mastermind> {
    Input::Play(Move::Guess(code.parse().unwrap()))
}

impl<G: Mode> Session<G> {
    fn answer(&mut self, input: Input<G>) -> Vec<Event<G>> {
        self.apply(input);
        self.take_events()
    }

    /// What the work that was last called for comes to.
    fn thought(&mut self) -> Input<G> {
        let Some(Event::Think(work)) = self.take_events().pop() else { panic!("no work is called for") };
        Input::Thought(work.run(&Cancel::new()))
    }
}

#[test]
fn a_move_is_played_refused_or_ends_the_game() {
    let mut session = dealt::<Mastermind>();
    assert!(matches!(session.answer(guess("1122"))[..], [Event::Played { by: Mover::Player, .. }]));
    assert!(matches!(session.answer(guess("11223"))[..], [Event::Refused(..)]));
    assert!(matches!(session.answer(Input::Play(Move::GiveUp))[..], [Event::Played { .. }, Event::Ended]));
    assert!(matches!(session.answer(Input::Play(Move::GiveUp))[..], [Event::Refused(..)]));
    #[cfg(feature = "gui")]
    assert_eq!(session.allows(Common::GiveUp), Err(Denial::Over));
}

#[test]
fn advice_on_an_old_position_is_dropped() {
    let mut session = dealt::<Mastermind>();
    session.apply(Input::Hint);
    let late = session.thought();
    session.answer(guess("1122"));
    session.apply(Input::Hint);
    let timely = session.thought();
    assert!(session.answer(late).is_empty() && session.is_thinking());
    assert!(matches!(session.answer(timely)[..], [Event::HintReady]) && session.suggested().is_some());
}

#[test]
fn the_coach_plays_a_copy_and_the_player_cannot_play_in_it() {
    let mut session = dealt::<Mastermind>();
    session.apply(Input::Watch);
    while !session.shown().status().is_over() {
        let thought = session.thought();
        session.apply(thought);
        session.apply(Input::FollowHint);
    }
    session.take_events();
    assert_eq!((session.shown().status(), session.history().moves().len()), (Status::Won, 0));
    assert!(matches!(session.answer(guess("1122"))[..], [Event::Denied(Denial::Elsewhere)]));
    assert!(session.history().is_assisted());
}

#[test]
fn a_half_made_move_goes_when_the_position_changes() {
    let mut session = dealt::<Mastermind>();
    for (input, is_kept) in [(guess("11223"), true), (guess("1122"), false), (Input::Undo, false)] {
        session.apply(Input::Draft("RG".to_owned()));
        session.apply(input);
        assert_eq!(session.saved().draft == "RG", is_kept);
    }
}

#[test]
fn the_computers_own_moves_neither_begin_a_game_nor_are_undone() {
    let mut session = dealt::<Breaking>();
    session.apply(Input::BackToGame);
    let thought = session.thought();
    assert!(matches!(session.answer(thought)[..], [Event::Played { by: Mover::Computer, .. }]));
    assert!(!session.is_begun());
    assert!(matches!(session.answer(Input::Undo)[..], [Event::Denied(Denial::NothingToUndo)]));
}

#[test]
fn a_game_stops_growing_while_its_save_still_loads() {
    let mut session = dealt::<Battleship>();
    let mut edits =
        ["5 A1 across", "5 A2 across"].map(|ship| Edit::Place(0, ship.parse().unwrap())).into_iter().cycle();
    let mut edit = || Input::Play(battleship::Move::Edit(edits.next().unwrap()));
    while matches!(session.answer(edit())[..], [Event::Played { .. }]) {}
    assert!(matches!(session.answer(edit())[..], [Event::Denied(Denial::TooLong)]));
    session.apply(Input::Play(battleship::Move::GiveUp));
    let loaded = Saved::<Battleship>::read(&session.saved().to_text(None)).unwrap();
    assert!(loaded.history.moves().len() > 100_001 && loaded.history.game().status().is_over());
}
