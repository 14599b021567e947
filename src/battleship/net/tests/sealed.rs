//! Two drivers over loopback and through a relay, with the link encrypted.

use super::*;
use crate::battleship::Spacing;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::fair_play::Honesty;
use crate::battleship::net::{Bot, Driver, Plan, SERVICES, Shelf};
use crate::engine::DealNumber;
use crate::engine::job::Waker;
use crate::engine::storage::DataDir;
use crate::link::nearby::Browser;
use crate::link::stand_in::LocalRelay;
use crate::link::{Address, Code, Refusal, Venue, Verdict, WRONG_CODE_LIMIT};

struct Seat {
    driver: Driver,
    bot: Bot,
    events: Vec<Event>,
    shelf: Shelf,
    _folder: tempfile::TempDir,
}

impl Seat {
    fn new(plan: &Plan, name: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(&DataDir::at(folder.path()), "test");
        let offer = Offer { rules: FleetRules::new(&[5, 4], Spacing::MayTouch).unwrap(), ..offer(name) };
        let (driver, bot) =
            (Driver::open(plan, offer, &shelf).unwrap(), Bot::new(Gunner::Medium, DealNumber(1), None));
        Self { driver, bot, events: Vec::new(), shelf, _folder: folder }
    }

    fn code(&self) -> Code {
        let Some(Venue::RelayHost { code, .. }) = self.driver.venue() else { panic!() };
        code.clone()
    }

    fn round(&self) -> &Round {
        self.driver.endpoint().session().round()
    }

    fn standing(&self) -> Standing {
        self.driver.endpoint().standing()
    }
}

#[track_caller]
fn run(host: &mut Seat, joiner: &mut Seat, done: impl Fn(&Seat, &Seat) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !done(host, joiner) {
        assert!(Instant::now() < deadline, "{:?}\n{:?}", host.events, joiner.events);
        for seat in [&mut *host, &mut *joiner] {
            match seat.bot.decide(seat.driver.endpoint(), Instant::now()) {
                Some(action) => seat.driver.act(action),
                None => seat.driver.step(Some(Instant::now() + Duration::from_millis(1))),
            }
            seat.events.extend(seat.driver.take_events());
        }
    }
}

#[track_caller]
fn finish(host: &mut Seat, joiner: &mut Seat) {
    run(host, joiner, |host, joiner| {
        [host, joiner].iter().all(|seat| seat.round().verdict() == Some(Honesty::Verified))
    });
    let shots = |seat: &Seat, side| {
        Vec::from_iter(seat.round().shots().iter().map(|shot| (shot.by == side, shot.cell)))
    };
    assert_eq!(shots(host, Side::Us), shots(joiner, Side::Them));
    assert!(!host.events.iter().chain(&joiner.events).any(|event| matches!(event, Event::Ignored { .. })));
}

fn by_code(relay: &LocalRelay) -> (Seat, Seat) {
    let host = Seat::new(&Plan::HostByCode(relay.address.clone()), "Annabel");
    let joiner = Seat::new(&Plan::JoinByCode(relay.address.clone(), host.code()), "Roberto");
    (host, joiner)
}

#[test]
fn the_relay_sees_no_name_shot_chat_or_code_word() {
    let relay = LocalRelay::start();
    let (mut host, mut joiner) = by_code(&relay);
    run(&mut host, &mut joiner, |_, joiner| joiner.standing() == Standing::Connected);
    joiner.driver.act(Action::Chat("whisper".to_owned()));
    finish(&mut host, &mut joiner);
    let (capture, code) = (relay.capture(), host.code().to_string());
    assert!(capture.len() > 2_000 && host.events.iter().any(|event| event.to_string().contains("whisper")));
    for word in ["Annabel", "Roberto", "whisper", "guess", "reply", "hello", code.split_once('-').unwrap().1]
    {
        assert!(!capture.contains(word) && !capture.contains(&hex::encode(word)), "{word}");
    }
}

#[test]
fn a_changed_dropped_or_replayed_byte_or_line_is_noticed_and_costs_no_shot() {
    let relay = LocalRelay::start();
    let (mut host, mut joiner) = by_code(&relay);
    let edits: [fn(&mut Vec<u8>); 5] = [
        |line| line[3] ^= 1,
        |line| _ = line.remove(5),
        |line| line.insert(7, line[7]),
        |line| line.extend(line.clone()),
        Vec::clear,
    ];
    let tamperings = |host: &Seat, joiner: &Seat| {
        host.events.iter().chain(&joiner.events).filter(|event| **event == Event::Tampered).count()
    };
    for (index, edit) in edits.into_iter().enumerate() {
        run(&mut host, &mut joiner, |host, joiner| {
            host.round().shots().len() > 2 * index
                && [host, joiner].iter().all(|seat| seat.standing() == Standing::Connected)
        });
        let (mut edit, before) = (Some(edit), tamperings(&host, &joiner));
        relay.spoil(move |line| edit.take().into_iter().for_each(|edit| edit(line)));
        run(&mut host, &mut joiner, |host, joiner| tamperings(host, joiner) > before);
    }
    finish(&mut host, &mut joiner);
}

#[test]
fn a_wrong_code_fails_on_both_sides_and_the_host_waits_on() {
    let relay = LocalRelay::start();
    let (mut host, mut friend) = by_code(&relay);
    let wrong = Code::find(&format!("{}x", host.code())).unwrap();
    let mut stranger = Seat::new(&Plan::JoinByCode(relay.address.clone(), wrong), "");
    run(&mut host, &mut stranger, |_, stranger| stranger.standing() == Standing::Ended(Refusal::Code.into()));
    assert!(host.events.contains(&Event::TurnedAway(Some(Refusal::Code))));
    finish(&mut host, &mut friend);
}

#[test]
#[ignore = "each try costs a second"]
fn a_code_is_given_up_after_too_many_tries() {
    let relay = LocalRelay::start();
    let (mut host, _) = by_code(&relay);
    for _ in 0..WRONG_CODE_LIMIT {
        assert_eq!(host.standing(), Standing::Waiting);
        let wrong = Code::find(&format!("{}x", host.code())).unwrap();
        let mut stranger = Seat::new(&Plan::JoinByCode(relay.address.clone(), wrong), "");
        run(&mut host, &mut stranger, |_, stranger| stranger.standing() != Standing::Waiting);
    }
    assert_eq!(host.standing(), Standing::Ended(Ending::TooManyTries));
}

#[test]
fn both_ends_of_a_game_by_code_outlast_a_restart() {
    let relay = LocalRelay::start();
    let (mut host, mut joiner) = by_code(&relay);
    run(&mut host, &mut joiner, |host, _| host.round().shots().len() > 5);
    for seat in [&mut host, &mut joiner] {
        seat.driver = Seat::new(&Plan::HostByCode(relay.address.clone()), "").driver;
        seat.driver = Driver::resume_one(&seat.shelf, |_| true).unwrap().unwrap();
    }
    finish(&mut host, &mut joiner);
}

#[test]
fn an_invitation_between_two_parlours_is_sealed_and_cannot_be_resumed_in_plain_text() {
    let mut host = Seat::new(&Plan::Host(Address::to_listen_on("0").unwrap(), Guests::InvitedOnly), "");
    let mut joiner = Seat::new(&Plan::Join(host.driver.invitations().remove(0)), "");
    finish(&mut host, &mut joiner);
    assert_eq!([&host, &joiner].map(|seat| seat.round().terms().privacy), [Privacy::Sealed; 2]);
    let resume = format!("resume({}, 0)", host.driver.endpoint().state().ledger.as_ref().unwrap().token);
    let admission = host.driver.endpoint().judge(Some(&resume), Privacy::Plain);
    assert_eq!(admission, crate::link::Admission::Refuse(Refusal::Token));
}

#[test]
fn a_listed_game_is_knocked_at_with_digits_and_leaves_the_list_once_the_host_accepts() {
    let browser = Browser::open(SERVICES, Waker::new(|| {})).unwrap();
    let listed = || browser.games().into_iter().find(|game| game.name == "Knockwood");
    let mut host =
        Seat::new(&Plan::Announce(Address::to_listen_on("0").unwrap(), Guests::InvitedOnly), "Knockwood");
    host.driver.step(None);
    let address = listed().unwrap().address;
    for verdict in [Verdict::Decline, Verdict::Accept] {
        let mut joiner = Seat::new(&Plan::Knock(address.clone()), "Bob");
        host.events.clear();
        let visitor = |host: &Seat| {
            host.events.iter().find_map(|event| if let Event::Knock(it) = event { it.clone() } else { None })
        };
        run(&mut host, &mut joiner, |host, _| visitor(host).is_some());
        let visitor = visitor(&host).unwrap();
        assert_eq!(
            (visitor.name.as_str(), &joiner.events.last()),
            ("Bob", &Some(&Event::Knocking(visitor.digits)))
        );
        host.driver.remote().answer(visitor.digits, verdict);
        if verdict == Verdict::Decline {
            run(&mut host, &mut joiner, |_, joiner| {
                joiner.standing() == Standing::Ended(Refusal::Declined.into())
            });
        } else {
            finish(&mut host, &mut joiner);
            assert_eq!((joiner.round().terms().privacy, listed()), (Privacy::Compared(visitor.digits), None));
        }
    }
}

#[test]
fn a_joiner_without_the_code_is_never_called_connected_and_the_host_is_told() {
    let mut host = Seat::new(&Plan::Host(Address::to_listen_on("0").unwrap(), Guests::InvitedOnly), "");
    let mut joiner = Seat::new(&Plan::Join(host.driver.bound().unwrap().to_string().parse().unwrap()), "");
    run(&mut host, &mut joiner, |_, joiner| joiner.standing() != Standing::Waiting);
    assert_eq!(
        (joiner.events, host.events),
        (vec![Event::Ended(Ending::NeverSpoke)], vec![Event::TurnedAway(None)])
    );
}
