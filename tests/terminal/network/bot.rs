//! The plain protocol through the real program.

use std::net::{Shutdown, TcpListener};

use super::*;

/// Plays the other side by the book, with ships on rows 1 to 5, and returns whether it won.
fn play_by_hand(lines: &mut Lines, mut say: impl FnMut(&str)) -> bool {
    let is_ship = |x: usize, y: usize| x <= *[5, 4, 3, 3, 2].get(y - 1).unwrap_or(&0);
    let mut shots = (0..100).map(|index| format!("guess({}, {})", index % 10 + 1, index / 10 + 1));
    let mut hits = 0;
    loop {
        match lines.next().unwrap().as_str() {
            "yourTurn()" => say(&shots.next().unwrap()),
            "reply(HIT)" | "reply(MISS)" => say("yourTurn()"),
            "reply(WIN)" => return true,
            guess => {
                let (x, y) = guess
                    .strip_prefix("guess(")
                    .unwrap()
                    .strip_suffix(')')
                    .unwrap()
                    .split_once(", ")
                    .unwrap();
                let hit = is_ship(x.parse().unwrap(), y.parse().unwrap());
                hits += usize::from(hit);
                if hits == 17 {
                    say("reply(WIN)");
                    return false;
                }
                say(if hit { "reply(HIT)" } else { "reply(MISS)" });
            }
        }
    }
}

#[test]
fn a_whole_game_can_be_typed_at_the_bots_console() {
    let home = Home::new();
    let mut bot = Program::start(&home, "bot --deal 1");
    let input = bot.child.stdin.take().unwrap();
    assert!(!play_by_hand(&mut bot.out, |line| writeln!(&input, "{line}").unwrap()));
    assert_eq!(bot.out.next(), None);
    let run = bot.finish();
    assert!(
        run.status == Some(0) && run.err.contains("The bot won") && !run.err.contains("Fair play"),
        "{run:?}"
    );
}

#[test]
fn a_whole_game_can_be_played_over_a_bare_socket() {
    let home = Home::new();
    let (bot, address, _) = Program::host(&home, "bot --level easy --deal 1 --host 0");
    assert!(address.starts_with("127.0.0.1:"));
    let (socket, mut lines) = netcat(&address);
    let won = play_by_hand(&mut lines, |line| write!(&socket, "{}\r\n\r\n", line.to_uppercase()).unwrap());
    assert_eq!(lines.next(), None);
    let run = bot.finish();
    assert_eq!((run.status, run.out.as_str(), run.err.contains("The bot lost")), (Some(0), "", won));
}

#[test]
fn two_bots_agree_on_the_winner_whoever_starts() {
    for (hosting, joining) in [("", ""), (" --second --sunk", " --sunk")] {
        let home = Home::new();
        let (host, address, _) = Program::host(&home, &format!("bot --level medium --host 0{hosting}"));
        let joiner = Program::start(&home, &format!("bot --level easy --join {address}{joining}"));
        let runs = [host.finish(), joiner.finish()];
        assert_one_won(&runs);
        assert!(
            runs.iter()
                .all(|run| !run.err.contains("Ignored") && run.err.contains("sank") != joining.is_empty())
        );
    }
}

#[test]
fn a_host_is_reached_by_name_and_over_ipv6() {
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    for name in ["localhost"].into_iter().chain(has_ipv6.then_some("[::1]")) {
        let home = Home::new();
        let (host, _, invitation) = Program::host(&home, &format!("bot --level easy --host {name}:0"));
        let port_and_code = invitation.rsplit_once(':').unwrap().1;
        let joiner = Program::start(&home, &format!("bot --level medium --join {name}:{port_and_code}"));
        assert_one_won(&[host.finish(), joiner.finish()]);
    }
}

#[test]
fn a_bad_line_gets_no_answer_and_the_next_one_does() {
    let run = Home::new().run(&["bot", "--second"], "fire(1)\x1b[2J\n<x>\nguess(2, 2)\n");
    assert!(["reply(HIT)\n", "reply(MISS)\n"].contains(&run.out.as_str()), "{run:?}");
    assert!(run.err.contains("Ignored \"fire(1)") && !run.err.contains('\x1b'));
    assert!(run.status == Some(1) && run.err.contains("the opponent left"));
}

#[test]
fn a_deal_number_repeats_the_bots_play() {
    let input = "reply(MISS)\nguess(1, 1)\nyourTurn()\nreply(HIT)\nguess(5, 5)\nyourTurn()\n";
    let out = |deal| Home::new().run(&["bot", "--level", "medium", "--deal", deal], input).out;
    assert_eq!((out("7"), out("7").lines().count()), (out("7"), 7));
    assert_ne!(out("7"), out("8"));
}

#[test]
fn over_tcp_the_bot_does_not_insist_on_a_hand_over() {
    let home = Home::new();
    let (_bot, address, _) = Program::host(&home, "bot --level easy --host 0");
    let (mut socket, mut lines) = netcat(&address);
    socket.write_all(b"gue").and_then(|()| socket.write_all(b"ss(1, 1)\n")).unwrap();
    lines.after("reply(");
    lines.after("guess(");
}

#[test]
fn a_peer_that_misbehaves_ends_the_bot_with_the_cause() {
    let cases = [
        ("reply(HI".to_owned(), "the opponent left"),
        ("x".repeat(5_000), "longer than 4 KiB"),
        ("babble\n".repeat(200), "flood"),
        ("reply(REPEAT)\n".repeat(20), "REPEAT"),
    ];
    for (words, cause) in cases {
        let home = Home::new();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let bot =
            Program::start(&home, &format!("bot --level easy --join {}", listener.local_addr().unwrap()));
        let (mut socket, _) = listener.accept().unwrap();
        socket.write_all(format!("yourTurn()\n{words}").as_bytes()).unwrap();
        let _ = socket.shutdown(Shutdown::Write);
        let run = bot.finish();
        assert!(run.status == Some(1) && run.err.lines().last().unwrap().contains(cause), "{run:?}");
    }
}

#[test]
fn a_taken_port_and_a_refusing_host_are_failures_and_a_bad_address_is_bad_usage() {
    let (home, listener) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = listener.local_addr().unwrap().to_string();
    let says = |args: &[&str], status, cause| {
        let run = home.run(args, "");
        assert!(run.status == Some(status) && run.err.contains(cause), "{run:?}");
    };
    says(&["bot", "--host", &address], 1, "is taken");
    drop(listener);
    says(&["bot", "--join", &address], 1, "refused the connection");
    says(&["bot", "--join", "no such host"], 2, "not a host name");
    says(&["bot", "--host", "0", "--join", &address], 2, "cannot be used with");
    says(&["bot", "--invite-only"], 2, "--host");
}
