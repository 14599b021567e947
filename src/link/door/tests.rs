use std::io::{Read, Write};

use super::*;
use crate::link::{Address, socket};

fn door(now: Instant) -> Door {
    Door::new(socket::listen(&Address::to_listen_on("0").unwrap()).ok(), Framer::default(), now)
}

/// Connects, says `words`, and polls at `now` until the door has heard them.
fn call(door: &mut Door, words: &str, now: Instant) -> (TcpStream, Option<Visit>) {
    let mut stream = TcpStream::connect(door.listener.as_ref().unwrap().local_addr().unwrap()).unwrap();
    stream.write_all(words.as_bytes()).unwrap();
    let address = stream.local_addr().ok();
    for _ in 0..1_000 {
        let arrival = door.poll(now, &Locks::default(), strict);
        let heard =
            |caller: &Caller| caller.stream.peer_addr().ok() == address && caller.spoke != words.is_empty();
        if arrival.is_some() || door.callers.last().is_some_and(heard) {
            return (stream, arrival);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("the door never heard {words:?}");
}

fn strict(opening: Option<&str>, _: Privacy) -> Admission {
    match opening {
        Some("right") => Admission::Invited,
        Some("wrong") => Admission::Refuse(Refusal::Code),
        _ => Admission::Ignore,
    }
}

#[test]
fn a_wrong_code_is_refused_only_after_a_second_and_slows_the_next_try() {
    let now = Instant::now();
    let mut door = door(now);
    assert!(call(&mut door, "right\n", now).1.is_some());
    let (mut guesser, _) = call(&mut door, "wrong\n", now);
    let (_friend, arrival) = call(&mut door, "right\n", now);
    assert!(arrival.is_none() && door.poll(now + PENALTY / 2, &Locks::default(), strict).is_none());
    assert_eq!(door.callers.len(), 2);
    let [first, second] = [(); 2].map(|()| door.poll(now + PENALTY, &Locks::default(), strict));
    assert!(matches!(first, Some(Visit::TurnedAway(Some(Refusal::Code)))));
    assert!(matches!(second, Some(Visit::Arrival { opening: Some(line), .. }) if line == "right"));
    let mut answer = String::new();
    guesser.read_to_string(&mut answer).unwrap();
    assert_eq!(answer, "refused(code)\n");
}

#[test]
fn a_full_door_drops_its_oldest_idler_for_a_newcomer() {
    let now = Instant::now();
    let mut door = door(now);
    let mut idlers: Vec<_> = (0..CAPACITY).map(|_| call(&mut door, "", now).0).collect();
    assert!(call(&mut door, "right\n", now + GRACE).1.is_some());
    assert_eq!(idlers[0].read(&mut [0]).unwrap(), 0);
    assert_eq!(door.callers.len(), CAPACITY - 1);
    assert!(
        door.poll(now + GREETING_PATIENCE, &Locks::default(), strict).is_none() && door.callers.is_empty()
    );
}

#[test]
fn a_second_of_silence_is_a_plain_peer() {
    let now = Instant::now();
    let mut door = door(now);
    let _peer = call(&mut door, "", now);
    assert!(door.poll(now + SILENCE / 2, &Locks::default(), |_, _| Admission::Seat).is_none());
    let visit = door.poll(now + SILENCE, &Locks::default(), |_, _| Admission::Seat);
    assert!(matches!(visit, Some(Visit::Arrival { opening: None, .. })));
}
