use super::calling::Sealed;
use super::*;
use crate::link::{LINE_LIMIT, Refusal};

fn locks() -> Locks {
    Locks { code: Some("right".to_owned()), token: Some(Secret::digest("token")), takes_knocks: true }
}

/// The joiner's outcome, the host's state, and all that crossed the wire.
fn shake(pass: &Pass) -> (Result<Sealed, Failure>, Answering, String) {
    let (mut host, mut wire) = (Answering::default(), String::new());
    let outcome = call(pass, |line| {
        let reply = match host.hear(line, &locks()) {
            Heard::Reply(reply) | Heard::Knock(reply) => reply,
            Heard::Refuse(why) => why.line(),
            other => panic!("{other:?}"),
        };
        wire += &format!("{line}\n{reply}\n");
        Some(reply)
    });
    (outcome, host, wire)
}

fn paired() -> (Cipher, Cipher) {
    let (joiner, host, _) = shake(&Pass::Code("right".to_owned()));
    (joiner.unwrap().cipher, host.into_cipher().unwrap())
}

#[test]
fn the_right_code_or_token_opens_and_neither_crosses_the_wire() {
    let token = Secret::digest("token");
    for pass in [Pass::Code("right".to_owned()), Pass::Token(token.clone())] {
        let (joiner, mut host, wire) = shake(&pass);
        let hello = joiner.unwrap().cipher.seal("hello").unwrap();
        assert_eq!(host.hear(&hello, &locks()), Heard::Opening("hello".to_owned()));
        assert_eq!(host.privacy(), Privacy::Sealed);
        assert!(!wire.contains(&hex::encode("right")) && !wire.contains(&token.to_string()));
    }
}

#[test]
fn a_wrong_code_or_token_fails_at_both_ends() {
    for (pass, why) in
        [(Pass::Code("wrong".into()), Refusal::Code), (Pass::Token(Secret::random()), Refusal::Token)]
    {
        let (joiner, host, _) = shake(&pass);
        assert_eq!((joiner.err(), host.into_cipher().is_none()), (Some(Failure::Refused(why)), true));
    }
}

#[test]
fn a_recorded_handshake_opens_nothing_a_second_time() {
    let (joiner, _, wire) = shake(&Pass::Token(Secret::digest("token")));
    let mut host = Answering::default();
    assert!(matches!(host.hear(wire.lines().next().unwrap(), &locks()), Heard::Reply(_)));
    assert_eq!(host.hear(&joiner.unwrap().cipher.seal("resume").unwrap(), &locks()), Heard::Garbled);
}

#[test]
fn a_knock_gives_both_ends_the_same_digits_and_the_next_knock_others() {
    let digits = [(); 3].map(|()| {
        let (joiner, mut host, _) = shake(&Pass::Knock("Ann, (the first)".to_owned()));
        let Sealed { privacy, opening, .. } = joiner.unwrap();
        assert_eq!(host.hear(&opening.unwrap(), &locks()), Heard::Name("Ann, (the first)".to_owned()));
        assert_eq!(host.privacy(), privacy);
        privacy
    });
    assert!(digits[0] != digits[1] || digits[1] != digits[2]);
}

#[test]
fn one_who_knocks_cannot_choose_the_digits_afterwards() {
    let (mut noise, mut host) = (builder(None).unwrap().build_initiator().unwrap(), Answering::default());
    let knock =
        format!("knock(1, {})", write(&mut noise, Secret::digest("a").to_string().as_bytes()).unwrap());
    let Heard::Knock(reply) = host.hear(&knock, &locks()) else { panic!() };
    read(&mut noise, crate::link::Call::parse(&reply).unwrap().text).unwrap();
    let other_nonce = Cipher::after(noise).unwrap().seal("caller(b, Ann)").unwrap();
    assert_eq!(host.hear(&other_nonce, &locks()), Heard::Garbled);
}

#[test]
fn any_byte_changed_doubled_or_dropped_fails() {
    for at in 0..paired().0.seal("bye()").unwrap().len() {
        let edits: [fn(&mut Vec<u8>, usize); 4] = [
            |line, at| line[at] = if line[at] == b'0' { b'1' } else { b'0' },
            |line, at| line[at] ^= 0x20,
            |line, at| line.insert(at, line[at]),
            |line, at| _ = line.remove(at),
        ];
        for edit in edits {
            let (joiner, host) = paired();
            let mut line = joiner.seal("bye()").unwrap().into_bytes();
            edit(&mut line, at);
            assert_eq!(host.open(&String::from_utf8(line).unwrap()), None);
        }
    }
}

#[test]
fn a_line_repeated_left_out_or_sent_back_fails() {
    let (joiner, host) = paired();
    let first = joiner.seal("a").unwrap();
    assert_eq!(
        (host.open(&first).unwrap(), host.open(&first), joiner.open(&first)),
        ("a".into(), None, None)
    );
    let (joiner, host) = paired();
    assert_eq!(host.open(&["a", "b"].map(|line| joiner.seal(line).unwrap())[1]), None);
}

#[test]
fn five_hundred_of_the_widest_characters_still_fit_a_line() {
    assert!(paired().0.seal(&format!("chat({})", "🚢".repeat(500))).unwrap().len() <= LINE_LIMIT);
}
