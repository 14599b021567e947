//! Two players' time together: a game, then perhaps another, with names, chat and a score.

use std::collections::VecDeque;

use super::agreement::{Agreement, Feature};
use super::event::{Event, Fault, Objection, Output};
use super::fair_play::Honesty;
use super::message::{CHAT_LIMIT, Message, tidy_remark};
use super::round::{Outcome, Round, Side};
use crate::battleship::duel::tidy_name;
use crate::battleship::{Cell, Fleet};
use crate::link::Secret;

/// How many remarks are kept.
const CHAT_HISTORY: usize = 100;
/// For a peer that misses its own win. It is in English, since nothing says what its player speaks.
const YOU_WON: &str = "You won: my last ship is sunk. (Your program may not say so.)";

/// Something that the local player does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Our fleet, and the salt to seal it with.
    Place(Fleet, Secret),
    Fire(Cell),
    GiveUp,
    Chat(String),
    Rematch,
    Leave,
    /// As `Leave`, but an opponent who is away is waited for, to be told.
    Part,
}

impl Action {
    /// Places `fleet` with a fresh salt.
    pub(crate) fn place(fleet: Fleet) -> Self {
        Self::Place(fleet, Secret::random())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub(crate) by: Side,
    pub(crate) text: String,
}

/// Games won by each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) ours: u32,
    pub(crate) theirs: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Session {
    pub(super) their_name: Option<String>,
    /// How many games came before this one.
    pub(super) games_before: u32,
    pub(super) score_before: Score,
    pub(super) round: Round,
    pub(super) rematch_asked_by: Option<Side>,
    pub(super) chat: VecDeque<Remark>,
}

impl Session {
    pub(super) fn new(terms: Agreement, opener: Side) -> Self {
        Self {
            their_name: None,
            games_before: 0,
            score_before: Score::default(),
            round: Round::new(terms, opener),
            rematch_asked_by: None,
            chat: VecDeque::new(),
        }
    }

    pub(crate) fn terms(&self) -> &Agreement {
        self.round.terms()
    }

    pub(crate) fn round(&self) -> &Round {
        &self.round
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// The name that the opponent gave, if any. It is tidied here as well, since it may be from a file.
    pub(crate) fn their_name(&self) -> Option<String> {
        self.their_name.as_deref().map(tidy_name).filter(|name| !name.is_empty())
    }

    /// The number of this game, from 1.
    pub(crate) fn game_number(&self) -> u32 {
        self.games_before.saturating_add(1)
    }

    /// The score with this game, if it is over. A win by a caught cheat does not count.
    pub(crate) fn score(&self) -> Score {
        let Score { ours, theirs } = self.score_before;
        match (self.round.outcome().and_then(Outcome::winner), self.round.verdict()) {
            (None, _) | (Some(Side::Them), Some(Honesty::Caught(_))) => self.score_before,
            (Some(Side::Us), _) => Score { ours: ours.saturating_add(1), theirs },
            (Some(Side::Them), _) => Score { ours, theirs: theirs.saturating_add(1) },
        }
    }

    pub(crate) fn rematch_asked_by(&self) -> Option<Side> {
        self.rematch_asked_by
    }

    /// The latest remarks, oldest first.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn chat(&self) -> impl DoubleEndedIterator<Item = &Remark> + ExactSizeIterator {
        self.chat.iter()
    }

    pub(super) fn say(&mut self, text: &str, out: &mut Output) -> Result<(), Objection> {
        if !self.terms().has(Feature::Chat) {
            return Err(Objection::NoChat);
        }
        if text.trim().chars().count() > CHAT_LIMIT {
            return Err(Objection::LongRemark);
        }
        let text = Some(tidy_remark(text)).filter(|text| !text.is_empty()).ok_or(Objection::NoRemark)?;
        out.say(Message::Chat(text.clone()));
        self.note(Remark { by: Side::Us, text }, out);
        Ok(())
    }

    pub(super) fn ask_for_rematch(&mut self, out: &mut Output) -> Result<(), Objection> {
        if !self.terms().has(Feature::Rematch) {
            return Err(Objection::NoRematch);
        }
        if self.round.outcome().is_none() {
            return Err(Objection::StillPlaying);
        }
        if self.rematch_asked_by == Some(Side::Us) {
            return Err(Objection::AlreadyAsked);
        }
        if self.terms().dialect.answers_a_rematch() || self.rematch_asked_by.is_none() {
            out.say(Message::Rematch);
        }
        self.wish_for_rematch(Side::Us, out);
        Ok(())
    }

    pub(super) fn hear(&mut self, message: Message, out: &mut Output) -> Result<(), Fault> {
        match message {
            Message::Name(name) if self.terms().has(Feature::Names) => {
                if self.their_name.is_some() && !self.terms().dialect.may_change_its_name() {
                    return Err(Fault::OutOfTurn);
                }
                if self.their_name.replace(name.clone()).as_ref() != Some(&name) && !name.is_empty() {
                    out.tell(Event::Named(name));
                }
            }
            Message::Chat(text) if self.terms().has(Feature::Chat) => {
                self.note(Remark { by: Side::Them, text }, out);
            }
            Message::Rematch if self.terms().has(Feature::Rematch) => {
                if self.round.outcome().is_none() || self.rematch_asked_by == Some(Side::Them) {
                    return Err(Fault::OutOfTurn);
                }
                self.wish_for_rematch(Side::Them, out);
            }
            Message::Restart => {
                if self.round.outcome().is_none() {
                    out.tell(Event::Abandoned);
                }
                self.begin_next_game(out);
            }
            other => {
                self.round.hear(other, out)?;
                let is_unnoticed = self.terms().dialect.misses_its_first_win() && self.games_before == 0;
                if is_unnoticed && out.events.contains(&Event::Over(Outcome::Lost)) {
                    out.say(Message::Chat(YOU_WON.to_owned()));
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, remark: Remark, out: &mut Output) {
        out.tell(Event::Chat(remark.clone()));
        self.chat.push_back(remark);
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_HISTORY));
    }

    fn wish_for_rematch(&mut self, by: Side, out: &mut Output) {
        if self.rematch_asked_by.replace(by).is_some() {
            self.begin_next_game(out);
        } else {
            out.tell(Event::RematchAsked(by));
        }
    }

    fn begin_next_game(&mut self, out: &mut Output) {
        let opener = match self.round.outcome().and_then(Outcome::winner) {
            _ if !self.terms().dialect.lets_the_winner_open() => self.round.opener().other(),
            // A peer that has missed its own win shows no survivors, and has passed the turn.
            Some(Side::Them) if !self.round.has_seen_survivors() => Side::Us,
            winner => winner.unwrap_or(self.round.next_shooter()),
        };
        self.round.leave_unverified(out);
        (self.games_before, self.score_before) = (self.game_number(), self.score());
        self.round = Round::new(self.terms().clone(), opener);
        self.rematch_asked_by = None;
        out.tell(Event::NewGame { number: self.game_number(), opener });
    }
}
