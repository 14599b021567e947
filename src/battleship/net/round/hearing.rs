//! What each of the opponent's messages does to a game. A refused one changes nothing.

use super::{Outcome, Round, Shot, Side, Turn};
use crate::battleship::net::agreement::{Dialect, Feature};
use crate::battleship::net::event::{Event, Fault, Output};
use crate::battleship::net::fair_play::{self, Claim, Honesty, Reveal};
use crate::battleship::net::message::{Message, Reply};
use crate::battleship::{Cell, Cells, Report, Ship};

impl Round {
    pub(in crate::battleship::net) fn hear(
        &mut self,
        message: Message,
        out: &mut Output,
    ) -> Result<(), Fault> {
        let fair_play = self.terms().has(Feature::FairPlay);
        match message {
            Message::Guess(cell) => self.hear_guess(cell, out),
            Message::Reply(reply) => self.hear_reply(reply, out),
            Message::YourTurn => self.hear_hand_over(),
            Message::Sunk(length) if self.terms().has(Feature::Sinkings) => self.hear_sunk(length),
            Message::Commit(hash) if fair_play => {
                self.hear_ready(out).map(|()| self.record.commitment = Some(hash))
            }
            Message::Reveal(reveal) if fair_play => self.hear_reveal(&reveal, out),
            Message::Resign if self.terms().dialect == Dialect::Invited => self.hear_resign(out),
            Message::Ready => self.hear_ready(out),
            Message::Show(ships) => {
                self.show(ships);
                Ok(())
            }
            _ => Err(Fault::NotAgreed),
        }
    }

    pub(in crate::battleship::net) fn they_are_ready(&self) -> bool {
        self.record.they_are_ready
    }

    /// A plain peer may open the game itself, or hand us the opening.
    fn is_anyones_to_open(&self) -> bool {
        self.terms().dialect == Dialect::Plain && self.shots().is_empty() && self.record.held.is_empty()
    }

    fn hear_ready(&mut self, out: &mut Output) -> Result<(), Fault> {
        if std::mem::replace(&mut self.record.they_are_ready, true) {
            return Err(Fault::OutOfTurn);
        }
        out.tell(Event::TheyPlaced);
        Ok(())
    }

    fn hear_guess(&mut self, cell: Cell, out: &mut Output) -> Result<(), Fault> {
        let has_room = self.record.held.len() < self.volley(Side::Them);
        // It may have crossed our resignation.
        if self.outcome() == Some(Outcome::GaveUp) && has_room {
            self.record.held.push(cell);
            return Ok(());
        }
        if self.is_anyones_to_open() && self.outcome().is_none() {
            if self.record.fired.is_empty() {
                self.record.opener = Side::Them;
            }
        } else if self.next_shooter() == Side::Us
            || !has_room
            || self.outcome().is_some()
            || !self.record.they_are_ready
        {
            return Err(Fault::OutOfTurn);
        }
        self.record.held.push(cell);
        self.answer_held(out);
        Ok(())
    }

    fn hear_hand_over(&mut self) -> Result<(), Fault> {
        if self.is_anyones_to_open() {
            self.record.opener = Side::Us;
        } else if !std::mem::take(&mut self.record.hand_over_due) {
            return Err(Fault::OutOfTurn);
        }
        Ok(())
    }

    fn hear_sunk(&mut self, length: u8) -> Result<(), Fault> {
        if self.record.fired.is_empty() || self.record.sinking.is_some() {
            return Err(Fault::OutOfTurn);
        }
        self.record.sinking = Some(length);
        Ok(())
    }

    fn hear_reply(&mut self, reply: Reply, out: &mut Output) -> Result<(), Fault> {
        if self.record.fired.is_empty() {
            return Err(Fault::OutOfTurn);
        }
        let cell = self.record.fired.remove(0);
        let report = match (reply, self.record.sinking.take()) {
            (Reply::Repeat, _) => None,
            (Reply::Miss, _) => Some(Report::Miss),
            (Reply::Hit | Reply::Win, None) => Some(Report::Hit),
            (Reply::Hit | Reply::Win, Some(length)) => {
                let is_it = |ship: &Ship| ship.length() == length && ship.cells().contains(cell);
                Some(
                    self.record.shown.iter().copied().find(is_it).map_or(Report::Sunk(length), Report::Wreck),
                )
            }
        };
        let shot = Shot { by: Side::Us, cell, report };
        self.record.shots.push(shot);
        out.tell(Event::Shot(shot));
        let Some(report) = report else { return Ok(()) };
        self.intel.record(cell, report);
        let won = reply == Reply::Win;
        if !self.record.impossible && (won != self.intel.is_complete() || !self.intel.fits_a_fleet()) {
            self.record.impossible = true;
            out.tell(Event::Impossible);
        }
        if won {
            self.finish(Outcome::Won, out);
        } else if self.next_shooter() == Side::Them {
            out.say(Message::YourTurn);
            self.answer_held(out);
        }
        Ok(())
    }

    fn hear_resign(&mut self, out: &mut Output) -> Result<(), Fault> {
        match self.turn() {
            Turn::Over(Outcome::GaveUp) => {
                self.record.outcome = Some(Outcome::BothGaveUp);
                out.tell(Event::Over(Outcome::BothGaveUp));
            }
            Turn::Over(_) | Turn::TheirFleet => return Err(Fault::OutOfTurn),
            _ => self.finish(Outcome::TheyGaveUp, out),
        }
        Ok(())
    }

    fn hear_reveal(&mut self, reveal: &Reveal, out: &mut Output) -> Result<(), Fault> {
        let open = self.outcome().is_some() && matches!(self.verdict(), None | Some(Honesty::Unverified));
        let commitment = self.record.commitment.as_ref().filter(|_| open).ok_or(Fault::OutOfTurn)?;
        let lie = match reveal.open(commitment, &self.terms().rules) {
            Ok(fleet) => {
                self.record.shown = fleet.ships().to_vec();
                fair_play::first_lie(fleet, self.terms().sinkings(), self.claims())
            }
            Err(lie) => Some(lie),
        };
        self.judge(lie.map_or(Honesty::Verified, Honesty::Caught), out);
        Ok(())
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        let winning = self.shots().len().checked_sub(1).filter(|_| self.outcome() == Some(Outcome::Won));
        let ours = self.shots().iter().enumerate().filter(|(_, shot)| shot.by == Side::Us);
        ours.map(move |(index, shot)| Claim {
            cell: shot.cell,
            report: shot.report,
            win: winning == Some(index),
        })
    }

    /// Ships that overlap those shown before are dropped, which also bounds how many are kept.
    fn show(&mut self, ships: Vec<Ship>) {
        for ship in ships {
            if !ship.cells().meets(self.record.shown.iter().copied().collect::<Cells>()) {
                self.record.shown.push(ship);
            }
        }
    }
}
