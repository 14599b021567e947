//! Finding the opponent, at first and after each lost link.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Driver, Remote};
use crate::battleship::duel::tidy_name;
use crate::battleship::net::endpoint::{Role, Seat, State};
use crate::battleship::net::text::announced_name;
use crate::battleship::net::{Ending, Event, Feature, Guests, Standing, kde};
use crate::engine::job::Waker;
use crate::link::nearby::{Advert, Service};
use crate::link::{
    Address, Code, Errand, Host, Invitation, Joiner, Privacy, Reception, Refusal, Secret, SocketError, Venue,
    Visit, WRONG_CODE_LIMIT,
};

const PARLOUR_SERVICE: Service = "_parlour._tcp.local.";
pub(crate) const KDE_SERVICE: Service = "_kbattleship._tcp.local.";
/// What a list of games nearby looks for.
pub(crate) const SERVICES: &[Service] = &[PARLOUR_SERVICE, KDE_SERVICE];

/// A crowd at the port must not fill the screen.
const BETWEEN_NOTICES: Duration = Duration::from_millis(900);

/// How to find the opponent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Plan {
    Console,
    Host(Address, Guests),
    /// Host, and tell the local network.
    Announce(Address, Guests),
    /// At this relay.
    HostByCode(Address),
    Join(Invitation),
    Knock(Address),
    JoinByCode(Address, Code),
}

pub(super) enum Post {
    Host(Box<Host>, Venue),
    Joiner(Box<Joiner>, Venue),
}

/// What a host has told its player of callers.
#[derive(Default)]
pub(super) struct Notices {
    told_at: Option<Instant>,
    wrong_codes: u32,
    is_unannounced: bool,
}

impl Plan {
    pub(super) fn role(&self) -> Role {
        let host = |guests| Role::Host { code: Secret::code(), token: Secret::random(), guests };
        match self {
            Self::Console => Role::Console,
            Self::Host(_, guests) | Self::Announce(_, guests) => host(*guests),
            Self::HostByCode(_) => host(Guests::InvitedOnly),
            Self::Join(invitation) => Role::Joiner { code: invitation.code.clone() },
            Self::Knock(_) | Self::JoinByCode(..) => Role::Joiner { code: Some(Secret::placeholder()) },
        }
    }

    pub(super) fn post(&self, remote: &Remote) -> Result<Option<Post>, SocketError> {
        let listen = |address, venue: fn(_) -> Venue| {
            let (host, bound) = Host::listen(address, kde::framer(), remote.waker())?;
            Ok(Some(Post::Host(host.into(), venue(bound))))
        };
        let venue = match self.clone() {
            Self::Console => return Ok(None),
            Self::Host(address, _) => return listen(&address, Venue::Host),
            Self::Announce(address, _) => return listen(&address, Venue::Announced),
            Self::HostByCode(relay) => Venue::RelayHost { relay, code: Code::random() },
            Self::Join(invitation) => Venue::Join(invitation),
            Self::Knock(address) => Venue::Knock(address),
            Self::JoinByCode(relay, code) => Venue::RelayJoin { relay, code },
        };
        Post::at(venue, remote).map(Some)
    }
}

impl Post {
    pub(super) fn at(venue: Venue, remote: &Remote) -> Result<Self, SocketError> {
        let host = match (&venue, venue.bound()) {
            (_, Some(address)) => Host::listen(&address.into(), kde::framer(), remote.waker())?.0,
            (Venue::RelayHost { relay, code }, _) => {
                Host::at_relay(relay.clone(), code.clone(), remote.waker())
            }
            _ => return Ok(Self::Joiner(Joiner::new(kde::framer(), remote.waker()).into(), venue)),
        };
        Ok(Self::Host(host.into(), venue))
    }

    pub(super) fn venue(&self) -> &Venue {
        let (Self::Host(_, venue) | Self::Joiner(_, venue)) = self;
        venue
    }
}

impl Remote {
    fn waker(&self) -> Waker {
        let remote = self.clone();
        Waker::new(move || remote.nudge())
    }
}

impl Driver {
    /// Takes in a new connection if there is one, and sets about one if it is wanted.
    pub(super) fn meet(&mut self, now: Instant) {
        match self.endpoint.standing() {
            Standing::Ended(_) => {}
            standing if self.venue().is_some_and(Venue::is_a_hosts) => self.answer_the_door(&standing, now),
            _ => self.dial(now),
        }
    }

    fn dial(&mut self, now: Instant) {
        let Some(Post::Joiner(joiner, venue)) = &mut self.post else { return };
        match joiner.take(venue) {
            Some(Ok((channel, privacy))) => {
                self.endpoint.dialled(privacy, now);
                return self.connect(Arc::new(channel), now);
            }
            Some(Err(error)) => self.endpoint.failed_to_dial(error),
            None => {}
        }
        let (state, standing) = (self.endpoint.state(), self.endpoint.standing());
        if self.connection.is_none() && !matches!(standing, Standing::Ended(_)) {
            let terms = state.session.terms();
            let has_beacon = terms.has(Feature::Beacon) && standing == Standing::Reconnecting;
            let errand = match &state.ledger {
                Some(ledger) => {
                    Errand::Resume { token: ledger.token.clone(), privacy: terms.privacy, has_beacon }
                }
                None => Errand::Meet { name: tidy_name(&state.offer.name) },
            };
            joiner.dial(venue, errand);
        }
    }

    fn answer_the_door(&mut self, standing: &Standing, now: Instant) {
        let (Some(Post::Host(host, venue)), state) = (&mut self.post, self.endpoint.state()) else { return };
        let Some(reception) = reception(state, standing, venue) else { return };
        let visitor = host.visitor().cloned();
        let visit = host.poll(now, &reception, |opening, privacy| self.endpoint.judge(opening, privacy));
        if host.visitor() != visitor.as_ref() && !matches!(visit, Ok(Some(Visit::Arrival { .. }))) {
            self.events.push(Event::Knock(host.visitor().cloned()));
        }
        if host.is_unheard() && !std::mem::replace(&mut self.notices.is_unannounced, true) {
            self.events.push(Event::Unannounced);
        }
        let has_short_code = matches!(venue, Venue::RelayHost { .. });
        match visit {
            Ok(Some(Visit::Arrival { channel, opening, privacy })) => {
                self.connect(Arc::new(channel), now);
                self.endpoint.admit(opening.as_deref(), privacy, now);
            }
            Ok(Some(Visit::TurnedAway(why))) => {
                self.notices.wrong_codes += u32::from(has_short_code && why == Some(Refusal::Code));
                if self.notices.wrong_codes >= WRONG_CODE_LIMIT {
                    return self.endpoint.end(Ending::TooManyTries);
                }
                let is_news = matches!(why, None | Some(Refusal::Code | Refusal::Rules | Refusal::Version))
                    && *standing == Standing::Waiting;
                if is_news && self.notices.told_at.is_none_or(|then| now >= then + BETWEEN_NOTICES) {
                    self.notices.told_at = Some(now);
                    self.events.push(Event::TurnedAway(why));
                }
            }
            Ok(None) => {}
            Err(error) => self.endpoint.end(error.into()),
        }
    }
}

fn reception<'a>(state: &'a State, standing: &Standing, venue: &Venue) -> Option<Reception<'a>> {
    let Role::Host { code, token, guests } = &state.role else { return None };
    let (terms, is_announced) = (state.session.terms(), matches!(venue, Venue::Announced(_)));
    let advert = match standing {
        Standing::Waiting => {
            let services = if *guests == Guests::Anyone { SERVICES.to_vec() } else { vec![PARLOUR_SERVICE] };
            Some(Advert::Seat { name: announced_name(&state.offer.name), services })
        }
        Standing::Reconnecting if terms.has(Feature::Beacon) => Some(Advert::Beacon(token.clone())),
        _ => None,
    };
    let is_down = *standing != Standing::Connected;
    Some(Reception {
        code,
        token: Some(token).filter(|_| terms.privacy != Privacy::Plain),
        takes_knocks: is_announced || *guests == Guests::Anyone,
        awaits_newcomer: is_down && matches!(state.seat, Seat::Empty | Seat::Offered),
        awaits_return: is_down,
        advert: advert.filter(|_| is_announced),
    })
}
