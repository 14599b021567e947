//! One game as one side knows it: whose turn it is, and what each message may do now.

mod hearing;
mod record;

use super::agreement::{Agreement, Dialect, Feature};
use super::event::{Event, Objection, Output};
use super::fair_play::{Honesty, Reveal};
use super::message::{Message, Reply};
use crate::battleship::sea::Sea;
use crate::battleship::{Answer, Board, Cell, Cells, Fleet, Intel, Report, Ship, Sinkings};
use crate::link::Secret;
pub(super) use record::{Hidden, IllegalRecord, RoundLog};
pub(crate) use record::{Outcome, Shot, Side};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    OurFleet,
    TheirFleet,
    OurShot,
    TheirAnswer(Cell),
    TheirShot,
    Over(Outcome),
}

/// A [`RoundLog`], with the two boards that follow from it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    record: RoundLog,
    board: Option<Board>,
    intel: Intel,
}

impl Round {
    pub(super) fn new(terms: Agreement, opener: Side) -> Self {
        let intel = Intel::new(terms.rules, terms.sinkings());
        Self { record: RoundLog::new(terms, opener), board: None, intel }
    }

    pub(crate) fn terms(&self) -> &Agreement {
        &self.record.terms
    }

    pub(crate) fn opener(&self) -> Side {
        self.record.opener
    }

    pub(crate) fn turn(&self) -> Turn {
        let is_aimed = self.record.fired.len() >= self.volley(Side::Us);
        let awaited = self.record.fired.first().copied().filter(|_| is_aimed);
        match (self.record.outcome, awaited, self.next_shooter()) {
            (Some(outcome), ..) => Turn::Over(outcome),
            _ if self.board.is_none() => Turn::OurFleet,
            _ if !self.record.they_are_ready => Turn::TheirFleet,
            (None, Some(cell), _) => Turn::TheirAnswer(cell),
            (None, None, Side::Us) => Turn::OurShot,
            (None, None, Side::Them) => Turn::TheirShot,
        }
    }

    pub(super) fn next_shooter(&self) -> Side {
        let Some((by, report)) = self.answered().next_back() else { return self.record.opener };
        let turns = self.terms().turns();
        if turns.goes_on(report) || self.fired_in_a_row(by) < turns.volley(self.afloat(by)) {
            by
        } else {
            by.other()
        }
    }

    /// The shots that counted: whose each was, and its answer.
    fn answered(&self) -> impl DoubleEndedIterator<Item = (Side, Report)> {
        self.shots().iter().filter_map(|shot| Some((shot.by, shot.report?)))
    }

    fn fired_in_a_row(&self, side: Side) -> usize {
        self.answered().rev().take_while(|(by, _)| *by == side).count()
    }

    fn afloat(&self, side: Side) -> usize {
        match (side, &self.board) {
            (Side::Us, Some(board)) => board.afloat().count(),
            (Side::Us, None) => self.terms().rules.lengths().len(),
            (Side::Them, _) => self.intel.afloat().len(),
        }
    }

    /// How many shots `side` is to aim before any is answered.
    pub(crate) fn volley(&self, side: Side) -> usize {
        let untried = match side {
            Side::Us => self.intel.untried().len(),
            Side::Them => self.board.as_ref().map_or(Cell::COUNT, |board| (!board.shots()).len()),
        };
        let whole = self.terms().turns().volley(self.afloat(side));
        whole.saturating_sub(self.fired_in_a_row(side)).min(untried).max(1)
    }

    /// Our shots that have no answer yet.
    pub(crate) fn aimed(&self) -> Cells {
        self.record.fired.iter().copied().collect()
    }

    /// Their ships that we have been shown.
    pub(super) fn shown(&self) -> &[Ship] {
        &self.record.shown
    }

    /// Whether the opponent has yet to say `yourTurn()` for the shot that we last answered.
    pub(super) fn awaits_hand_over(&self) -> bool {
        self.record.hand_over_due
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.record.outcome
    }

    /// `None` until the game is over and the opponent's fleet is checked, or given up on.
    pub(crate) fn verdict(&self) -> Option<Honesty> {
        self.record.verdict
    }

    /// Every answered shot of both sides, in order.
    pub(crate) fn shots(&self) -> &[Shot] {
        &self.record.shots
    }

    pub(crate) fn shots_by(&self, side: Side) -> usize {
        self.shots().iter().filter(|shot| shot.by == side && shot.report.is_some()).count()
    }

    pub(crate) fn intel(&self) -> &Intel {
        &self.intel
    }

    /// The fresh cells that the opponent has called REPEAT since its last real answer.
    pub(super) fn disputed(&self) -> impl Iterator<Item = Cell> {
        self.shots().iter().rev().take_while(|shot| shot.report.is_none()).map(|shot| shot.cell)
    }

    /// Our board and theirs, as we may see them.
    pub(crate) fn seas(&self) -> (Sea, Sea) {
        let own = self.board.as_ref().map(Sea::own).unwrap_or_default();
        let latest = |side| {
            let earlier = self.shots().iter().rev().skip_while(|shot| shot.by != side);
            earlier
                .take_while(|shot| shot.by == side && shot.report.is_some())
                .map(|shot| shot.cell)
                .collect()
        };
        let enemy = Sea::enemy(&self.intel).revealing(&self.record.shown);
        (Sea { latest: latest(Side::Them), ..own }, Sea { latest: latest(Side::Us), ..enemy })
    }

    /// Whether the opponent has shown a ship that is still afloat.
    pub(super) fn has_seen_survivors(&self) -> bool {
        self.record.shown.iter().any(|ship| !ship.cells().is_within(self.intel.hits()))
    }

    /// Our fleet and its salt, once placed.
    pub(super) fn hidden(&self) -> Option<(Fleet, Secret)> {
        self.record.hidden.clone().map(|hidden| (hidden.fleet, hidden.salt))
    }

    pub(super) fn place(&mut self, fleet: Fleet, salt: Secret, out: &mut Output) -> Result<(), Objection> {
        if self.turn() != Turn::OurFleet {
            return Err(Objection::AlreadyPlaced);
        }
        fleet.check(&self.terms().rules)?;
        if self.terms().has(Feature::FairPlay) {
            out.say(Message::Commit(Reveal::of(&salt, fleet.ships()).commitment()));
        } else if self.terms().dialect.says_ready() {
            out.say(Message::Ready);
        }
        self.board = Some(Board::new(fleet.clone()));
        self.record.hidden = Some(Hidden { fleet, salt });
        out.tell(Event::Placed);
        self.answer_held(out);
        Ok(())
    }

    pub(super) fn fire(&mut self, cell: Cell, out: &mut Output) -> Result<(), Objection> {
        match self.turn() {
            Turn::OurShot if !(self.intel.untried() - self.aimed()).contains(cell) => {
                Err(Objection::AlreadyShot(cell))
            }
            Turn::OurShot => {
                self.record.fired.push(cell);
                out.say(Message::Guess(cell));
                Ok(())
            }
            other => Err(Objection::NotNow(other)),
        }
    }

    /// Not while a shot of ours is in the air, for that may be the one that wins.
    pub(super) fn give_up(&mut self, out: &mut Output) -> Result<(), Objection> {
        if !matches!(self.turn(), Turn::OurShot | Turn::TheirShot) {
            return Err(Objection::NotNow(self.turn()));
        }
        if self.terms().dialect == Dialect::Invited {
            out.say(Message::Resign);
        }
        self.finish(Outcome::GaveUp, out);
        Ok(())
    }

    /// Stops waiting for the opponent's fleet. A reveal that still comes is checked all the same.
    pub(super) fn leave_unverified(&mut self, out: &mut Output) {
        if self.record.outcome.is_some() && self.record.verdict.is_none() {
            self.judge(Honesty::Unverified, out);
        }
    }

    /// Whether it is our turn and there is nothing left to shoot at, which only lies lead to.
    pub(super) fn is_exhausted(&self) -> bool {
        self.intel.untried() == Cells::NONE && self.turn() == Turn::OurShot
    }

    fn answer_held(&mut self, out: &mut Output) {
        if self.record.held.len() >= self.volley(Side::Them) && self.turn() == Turn::TheirShot {
            for cell in std::mem::take(&mut self.record.held) {
                if self.outcome().is_none() {
                    self.answer(cell, out);
                }
            }
        }
    }

    fn answer(&mut self, cell: Cell, out: &mut Output) {
        let Some(answer) = self.board.as_mut().map(|board| board.shoot(cell)) else { return };
        if let Some(length) = answer.report(self.terms().sinkings()).and_then(|report| report.sunk()) {
            out.say(Message::Sunk(length));
        }
        out.say(Message::Reply(match answer {
            Answer::Miss => Reply::Miss,
            Answer::Hit | Answer::Sunk(_) => Reply::Hit,
            Answer::Win(_) => Reply::Win,
            Answer::Repeat => Reply::Repeat,
        }));
        let shot = Shot { by: Side::Them, cell, report: answer.report(Sinkings::Announced) };
        out.tell(Event::Shot(shot));
        if answer != Answer::Repeat {
            self.record.shots.push(shot);
            self.record.hand_over_due =
                self.terms().dialect.says_your_turn() && self.next_shooter() == Side::Us;
        }
        if let Answer::Win(_) = answer {
            self.finish(Outcome::Lost, out);
        }
    }

    fn finish(&mut self, outcome: Outcome, out: &mut Output) {
        (self.record.outcome, self.record.fired, self.record.held) = (Some(outcome), Vec::new(), Vec::new());
        out.tell(Event::Over(outcome));
        if self.terms().has(Feature::FairPlay) {
            let reveal = self.hidden().map(|(fleet, salt)| Reveal::of(&salt, fleet.ships()));
            out.messages.extend(reveal.map(Message::Reveal));
            return;
        }
        if let (Outcome::Won, Some(board)) = (outcome, &self.board) {
            out.say(Message::Show(board.afloat().collect()));
        }
        self.record.verdict = Some(Honesty::Unverified);
        if self.terms().dialect == Dialect::Invited {
            out.tell(Event::Honesty(Honesty::Unverified));
        }
    }

    fn judge(&mut self, verdict: Honesty, out: &mut Output) {
        self.record.verdict = Some(verdict);
        out.tell(Event::Honesty(verdict));
    }
}
