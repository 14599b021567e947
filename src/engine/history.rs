//! Undo and redo for every game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Deal, Dealt, Dice, Game, ModeId, Origin};

/// Tells one playing of a deal from another, so that the statistics count it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub(super) u64);

impl GameId {
    /// An id that no other game has.
    pub(crate) fn random() -> Self {
        Self(rand::random())
    }

    /// The same id for the same text, for a game that was saved without one.
    pub(crate) fn of_text(text: &str) -> Self {
        Self(super::dice::digest(text))
    }

    /// A day's deal is one game however often it is started.
    pub(crate) fn of<G: Game>(deal: Deal) -> Self {
        match deal.origin {
            Origin::Daily(_) => Self(Dice::new(&ModeId::of::<G>().stem(), deal.number.0).word()),
            Origin::Random | Origin::Chosen => Self::random(),
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A game from its setup on: the moves, the position after each, and a cursor for undo and redo.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    pub(super) id: GameId,
    pub(super) assisted: bool,
    pub(super) cursor: usize,
    deal: Deal,
    setup: G::Setup,
    moves: Vec<G::Move>,
    /// One more than `moves`: the opening position comes first.
    positions: Vec<G>,
}

impl<G: Dealt> History<G> {
    /// A new game of `deal` at `level`.
    pub fn dealt(level: &G::Level, deal: Deal) -> Result<Self, G::Error> {
        Self::new(G::deal(level, deal.number), deal)
    }
}

impl<G: Game> History<G> {
    /// A new game from `setup`, labelled `deal`.
    pub fn new(setup: G::Setup, deal: Deal) -> Result<Self, G::Error> {
        let positions = vec![G::start(&setup)?];
        let id = GameId::of::<G>(deal);
        Ok(Self { id, assisted: false, cursor: 0, deal, setup, moves: Vec::new(), positions })
    }

    /// The position now.
    pub fn game(&self) -> &G {
        &self.positions[self.cursor]
    }

    /// What was dealt.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The deal's number and origin.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// This game's identity, which saving and loading keep.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The moves that led to the position now.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves[..self.cursor]
    }

    /// The opening position, then the one after each of [`moves`](Self::moves).
    pub fn positions(&self) -> &[G] {
        &self.positions[..=self.cursor]
    }

    /// The moves played, then those that redo would bring back.
    pub(super) fn all_moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// Whether the player has had help. Nothing clears it.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Notes that the player has had help. Help after the end spoils nothing: any way back into
    /// the game marks it by itself.
    pub fn mark_assisted(&mut self) {
        self.assisted |= !self.game().status().is_over();
    }

    /// Plays `mv`, and forgets what redo would have brought back. A refused move changes nothing.
    pub fn play(&mut self, mv: G::Move) -> Result<(), G::Error> {
        let next = self.game().play(&mv)?;
        self.assisted |= G::is_help(&mv);
        self.forget_undone();
        self.moves.push(mv);
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    pub(super) fn forget_undone(&mut self) {
        self.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    /// Whether there is a move to bring back.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        self.rewind(self.cursor.saturating_sub(1));
        possible
    }

    /// Plays again the last move taken back, if there is one.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        self.cursor += usize::from(possible);
        possible
    }

    /// Goes back to the opening position of the same deal. Redo brings the moves back.
    pub fn restart(&mut self) {
        self.rewind(0);
    }

    /// Takes back all but the first `kept` moves. If that unsees anything, the game is assisted.
    pub fn rewind(&mut self, kept: usize) {
        self.assisted |= self.would_unsee(kept);
        self.cursor = self.cursor.min(kept);
    }

    /// Whether going back to `kept` moves would take back something seen, or the end.
    pub(super) fn would_unsee(&self, kept: usize) -> bool {
        let mut undone = self.positions.iter().zip(self.moves()).skip(kept);
        kept < self.cursor
            && (self.game().status().is_over() || undone.any(|(before, mv)| before.reveals(mv)))
    }
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;

    use super::*;
    use crate::engine::Status;
    use crate::engine::toy::{Move, Toy, toy};

    #[test]
    fn a_new_move_replaces_what_was_undone() {
        let mut history = toy(&[Move::Wait, Move::Guess(1)]);
        history.undo();
        history.play(Move::Guess(2)).unwrap();
        assert!(!history.can_redo());
        assert_eq!(history.moves(), [Move::Wait, Move::Guess(2)]);
    }

    #[test]
    fn a_refused_move_keeps_redo() {
        let mut history = toy(&[Move::Wait]);
        history.undo();
        assert!(history.play(Move::Guess(99)).is_err());
        assert!(history.redo());
    }

    #[test]
    fn only_unseeing_something_is_help() {
        let mut history = toy(&[Move::Guess(1), Move::Wait]);
        history.undo();
        assert!(!history.is_assisted());
        history.undo();
        history.redo();
        assert!(history.is_assisted());
    }

    #[test]
    fn a_win_after_giving_up_is_assisted() {
        let mut history = toy(&[Move::GiveUp]);
        history.undo();
        history.play(Move::Guess(7)).unwrap();
        assert_eq!((history.game().status(), history.is_assisted()), (Status::Won, true));
    }

    #[test]
    fn help_after_the_end_spoils_nothing() {
        let mut history = toy(&[Move::Guess(7)]);
        history.mark_assisted();
        assert!(!history.is_assisted());
    }

    #[test]
    fn a_daily_deal_is_one_game_however_often_it_is_started() {
        let id = |deal| History::<Toy>::new(7, deal).unwrap().id();
        let day = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
        assert_eq!(Deal::daily(day).number.0, 20_261_225);
        assert_eq!(id(Deal::daily(day)), id(Deal::daily(day)));
        assert_ne!(id(Deal::daily(day)), id(Deal::daily(day.succ_opt().unwrap())));
        assert_ne!(id(Deal::chosen(Deal::daily(day).number)), id(Deal::chosen(Deal::daily(day).number)));
    }
}
