//! The start of a connection: who gets the seat, and on what terms.

use std::time::{Duration, Instant};

use super::{Awaited, Endpoint, Guests, Link, Role, Seat};
use crate::battleship::FleetRules;
use crate::battleship::duel::tidy_name;
use crate::battleship::net::agreement::{Agreement, Dialect, Feature, Features};
use crate::battleship::net::control::{Control, VERSION};
use crate::battleship::net::event::{Ending, Event, Output};
use crate::battleship::net::kde::{self, Heard};
use crate::battleship::net::message::Message;
use crate::battleship::net::round::Side;
use crate::battleship::net::session::Session;
use crate::link::Ledger;
use crate::link::Secret;
use crate::link::{self, Admission, GREETING_PATIENCE, KNOCK_PATIENCE, Privacy, Refusal, SILENCE};

/// A host that wants a code closes on a silent caller after [`SILENCE`]. This leaves time to learn of that.
const FIRST_WORD_PATIENCE: Duration = SILENCE.saturating_mul(2);

impl Endpoint {
    /// Judges a caller by its `opening` line, or by its having none. This changes nothing.
    pub(in crate::battleship::net) fn judge(&self, opening: Option<&str>, privacy: Privacy) -> Admission {
        self.judge_for(self.state.seat, opening, privacy)
    }

    fn judge_for(&self, seat: Seat, opening: Option<&str>, privacy: Privacy) -> Admission {
        let Role::Host { code, guests, .. } = &self.state.role else { return Admission::Dismiss };
        let seat = if matches!(self.link, Link::Ended(_)) { Seat::Taken } else { seat };
        match opening.and_then(Control::parse) {
            Some(Ok(Control::Hello { version, code: attempt, features })) => match seat {
                _ if privacy == Privacy::Plain && !code.admits(&attempt) => Admission::Refuse(Refusal::Code),
                _ if version == 0 => Admission::Refuse(Refusal::Version),
                Seat::Taken | Seat::Left => Admission::Refuse(Refusal::Busy),
                _ if Feature::of(self.state.offer.turns).is_some_and(|rule| !features.contains(&rule)) => {
                    Admission::Refuse(Refusal::Rules)
                }
                _ if matches!(privacy, Privacy::Compared(_)) => Admission::Ask,
                Seat::Empty | Seat::Offered => Admission::Invited,
            },
            Some(Ok(Control::Resume { token, .. })) => {
                let is_as_private =
                    privacy != Privacy::Plain || self.session().terms().privacy == Privacy::Plain;
                match self.resumable_state().and_then(|state| state.ledger.as_ref()).filter(|_| is_as_private)
                {
                    Some(ledger) if ledger.token.admits(&token) => Admission::Seat,
                    _ => Admission::Refuse(Refusal::Token),
                }
            }
            _ if opening.is_some_and(is_hello) => Admission::Refuse(Refusal::Code),
            _ if privacy != Privacy::Plain || opening.is_some_and(is_another_protocol) => Admission::Ignore,
            _ if seat == Seat::Empty && *guests == Guests::Anyone => Admission::Seat,
            _ => Admission::Dismiss,
        }
    }

    /// Seats a caller that [`judge`](Self::judge) let in, in place of any earlier connection.
    pub(in crate::battleship::net) fn admit(
        &mut self,
        opening: Option<&str>,
        privacy: Privacy,
        now: Instant,
    ) {
        (self.privacy, self.heard) = (privacy, super::Heard::Nothing);
        let offer = &self.state.offer;
        match (opening, opening.and_then(Control::parse)) {
            (_, Some(Ok(Control::Hello { features, .. }))) => self.welcome(&features, now),
            (_, Some(Ok(Control::Resume { heard, .. }))) => {
                let ours = self.state.ledger.as_ref().map_or(0, Ledger::heard);
                self.send_control(&Control::Resumed { heard: ours });
                self.carry_on(heard, now);
            }
            (Some(line), _) if line.starts_with('<') => {
                self.seat_kde(kde::nearest_rules(offer.rules), Side::Us, now);
            }
            (Some(line), _) => {
                self.seat(self.plain_terms(), offer.opener, now);
                self.hear(line, now);
            }
            (None, _) => {
                // A joiner waits for the host to start, so it must be told if it is to.
                let hand_over = offer.opener == Side::Them && self.state.role != Role::Console;
                self.seat(self.plain_terms(), offer.opener, now);
                self.lines.extend(Message::YourTurn.line().filter(|_| hand_over));
            }
        }
    }

    fn plain_terms(&self) -> Agreement {
        let mut terms = Agreement::plain(self.state.offer.plain_sinkings);
        terms
            .features
            .extend(Feature::of(self.state.offer.turns).filter(|_| self.state.role == Role::Console));
        terms
    }

    /// A joiner's connection has opened.
    pub(in crate::battleship::net) fn dialled(&mut self, privacy: Privacy, now: Instant) {
        (self.privacy, self.doubtful_refusals) = (privacy, 0);
        let (awaited, opening) = match (&self.state.ledger, &self.state.role) {
            (Some(ledger), _) => (
                Awaited::Resumed,
                Some(Control::Resume { token: ledger.token.clone(), heard: ledger.heard() }),
            ),
            (None, Role::Joiner { code: Some(code) }) => {
                let features = self.state.offer.features.clone();
                (Awaited::Welcome, Some(Control::Hello { version: VERSION, code: code.clone(), features }))
            }
            (None, _) => (Awaited::FirstWord, None),
        };
        opening.iter().for_each(|opening| self.send_control(opening));
        let patience = match (awaited, privacy) {
            (Awaited::FirstWord, _) => FIRST_WORD_PATIENCE,
            (_, Privacy::Compared(digits)) => {
                self.events.push(Event::Knocking(digits));
                KNOCK_PATIENCE
            }
            _ => GREETING_PATIENCE,
        };
        self.link = Link::Greeting { awaited, until: now + patience };
    }

    /// A line that a joiner hears before the terms are settled.
    pub(super) fn hear_greeting(&mut self, awaited: Awaited, line: &str, now: Instant) {
        match (awaited, Control::parse(line).and_then(Result::ok)) {
            (Awaited::Welcome | Awaited::Resumed, Some(Control::Refused(why))) => self.end(why.into()),
            (
                Awaited::Welcome,
                Some(Control::Welcome { version: 1..=VERSION, rules, opener, token, features }),
            ) => {
                self.seat_invited(rules, opener.other(), &features, token, now);
            }
            (Awaited::Welcome, Some(Control::Welcome { .. })) => self.end(Refusal::Version.into()),
            (Awaited::Resumed, Some(Control::Resumed { heard })) => self.carry_on(heard, now),
            // A host that our hello reached late may have opened a plain game meanwhile.
            (Awaited::Welcome | Awaited::Resumed, _) => {}
            _ if line.starts_with('<') => self.hear_kde_host(line, now),
            _ => {
                self.stop_waiting_for(awaited, now);
                self.hear(line, now);
            }
        }
    }

    pub(super) fn stop_waiting_for(&mut self, awaited: Awaited, now: Instant) {
        match awaited {
            Awaited::Welcome => self.end(Ending::NoWelcome),
            Awaited::Resumed => self.link = Link::Down,
            Awaited::FirstWord => self.seat(self.plain_terms(), Side::Them, now),
            Awaited::KdeOptions => self.seat_kde(kde::nearest_rules(FleetRules::CLASSIC), Side::Them, now),
        }
    }

    /// Whether `line` shows that a peer taken for plain is something else, while that still counts.
    pub(super) fn is_late_greeting(&self, line: &str) -> bool {
        let greets = match self.state.role {
            Role::Host { .. } => {
                is_hello(line)
                    || is_kde_header(line)
                    || link::begins_a_handshake(line)
                    || matches!(Control::parse(line), Some(Ok(Control::Resume { .. })))
            }
            Role::Joiner { .. } => is_kde_header(line),
            Role::Console => false,
        };
        greets && self.dialect() == Dialect::Plain && self.session().round().shots().is_empty()
    }

    pub(super) fn hear_late_greeting(&mut self, line: &str, now: Instant) {
        if let Role::Joiner { .. } = self.state.role {
            self.state.seat = Seat::Empty;
            return self.hear_kde_host(line, now);
        }
        match self.judge_for(Seat::Empty, Some(line), Privacy::Plain) {
            Admission::Refuse(why) => {
                self.send_control(&Control::Refused(why));
                self.unseat(now);
            }
            // It is a Parlour that was slow to speak, and it will call again.
            _ if Control::parse(line).is_none() && !is_kde_header(line) => self.unseat(now),
            _ => self.admit(Some(line), Privacy::Plain, now),
        }
    }

    pub(super) fn unseat(&mut self, now: Instant) {
        (self.link, self.state.seat, self.strikes) = (Link::Down, Seat::Empty, super::Strikes::default());
        self.events.push(Event::Unseated);
        self.begin_session(self.state.offer.interim_terms(), self.state.offer.opener, now);
    }

    fn hear_kde_host(&mut self, line: &str, now: Instant) {
        match Heard::parse(line) {
            Ok(Heard::Options(Some(rules))) => self.seat_kde(rules, Side::Them, now),
            Ok(Heard::Options(None)) => self.end(Ending::Unplayable),
            Ok(Heard::Header)
                if !matches!(self.link, Link::Greeting { awaited: Awaited::KdeOptions, .. }) =>
            {
                self.link = Link::Greeting { awaited: Awaited::KdeOptions, until: now + GREETING_PATIENCE };
            }
            _ => {
                self.stop_waiting_for(Awaited::KdeOptions, now);
                self.hear(line, now);
            }
        }
    }

    fn welcome(&mut self, theirs: &Features, now: Instant) {
        let (Role::Host { token, .. }, offer) = (&self.state.role, &self.state.offer) else { return };
        let (token, rules, opener, features) =
            (token.clone(), offer.rules, offer.opener, offer.agreed_with(theirs));
        self.send_control(&Control::Welcome {
            version: VERSION,
            rules,
            opener,
            token: token.clone(),
            features: features.clone(),
        });
        self.seat_invited(rules, opener, &features, token, now);
        if self.state.ledger.is_some() {
            self.state.seat = Seat::Offered;
        }
    }

    fn seat_invited(
        &mut self,
        rules: FleetRules,
        opener: Side,
        theirs: &Features,
        token: Secret,
        now: Instant,
    ) {
        let features = &self.state.offer.features & theirs;
        let terms = Agreement { dialect: Dialect::Invited, rules, features, privacy: self.privacy };
        self.state.ledger = terms.has(Feature::Resume).then(|| Ledger::new(token));
        self.seat(terms, opener, now);
    }

    fn seat_kde(&mut self, rules: FleetRules, opener: Side, now: Instant) {
        self.lines.extend(kde::greeting(&rules));
        self.seat(Agreement::kde(rules), opener, now);
    }

    fn seat(&mut self, terms: Agreement, opener: Side, now: Instant) {
        (self.link, self.state.seat) = (Link::Up, Seat::Taken);
        self.timers.note_link(now);
        self.events.push(Event::Connected(terms.clone()));
        self.begin_session(terms, opener, now);
    }

    /// Starts afresh on `terms`, keeping a fleet that is already placed if it obeys them.
    fn begin_session(&mut self, terms: Agreement, opener: Side, now: Instant) {
        let mut out = Output::default();
        if terms.has(Feature::Names) {
            out.say(Message::Name(tidy_name(&self.state.offer.name)));
        }
        let placed = self.session().round().hidden();
        self.state.session = Session::new(terms, opener);
        if let Some((fleet, salt)) = placed {
            let kept = self.state.session.round_mut().place(fleet, salt, &mut out).is_ok();
            out.events = Vec::from_iter((!kept).then_some(Event::FleetOutdated));
        }
        self.emit(out, now);
    }

    /// Picks the game up over a new connection, with a peer that has `heard` so many of our lines.
    fn carry_on(&mut self, heard: u64, now: Instant) {
        self.link = Link::Up;
        if std::mem::replace(&mut self.state.seat, Seat::Taken) == Seat::Left {
            return self.end(Ending::Left);
        }
        self.timers.note_link(now);
        let Some(ledger) = &mut self.state.ledger else { return };
        if ledger.acknowledge(heard).is_err() {
            return self.end(Ending::Disagreement);
        }
        self.lines.extend(ledger.backlog());
        self.events.push(Event::Resumed);
    }
}

fn is_hello(line: &str) -> bool {
    line.split_once('(').is_some_and(|(verb, _)| verb.trim().eq_ignore_ascii_case("hello"))
}

/// A browser, a scanner or the like.
fn is_another_protocol(line: &str) -> bool {
    let is_binary = line.contains(|c: char| c.is_control() && !c.is_whitespace());
    line.contains(" HTTP/") || line.starts_with("SSH-") || (is_binary && link::Call::parse(line).is_none())
}

fn is_kde_header(line: &str) -> bool {
    line.starts_with('<') && matches!(Heard::parse(line), Ok(Heard::Header))
}
