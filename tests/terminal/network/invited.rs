//! Games by invitation through the real program.

use super::*;

fn whole_game() -> String {
    ["random".to_owned(), "ready".to_owned()].into_iter().chain(every_cell()).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_wrong_code_exits_1_and_the_right_one_then_plays_a_verified_game() {
    let home = Home::new();
    let (host, address, invitation) = Program::host(&home, "bot --level medium --host 0 --invite-only");
    let stranger = home.run(&["bot", "--join", &format!("{address}/wrong")], "");
    assert!(stranger.status == Some(1) && stranger.err.contains("refused the code"), "{stranger:?}");
    let friend = Program::start(&home, &format!("bot --level easy --join {invitation}"));
    let runs = [host.finish(), friend.finish()];
    assert_one_won(&runs);
    assert!(runs.iter().all(|run| run.err.ends_with("\nFair play: verified\n")), "{runs:#?}");
    assert_eq!(std::fs::read_dir(home.path("data/network")).unwrap().count(), 0);
}

#[test]
fn two_people_chat_and_play_a_rematch_by_the_hosts_rules() {
    let home = Home::new();
    let (mut ada, _, invitation) = Program::host(&home, "battleship --host 0 --name Ada --fleet 2,1 --apart");
    let mut bo = Program::start(&home, &format!("battleship --join {invitation} --name Bo"));
    let placing = "place 2 A1 across\nplace 1 C2\nplace 1 J10\nready";
    ada.type_lines(&format!("{placing}\nsay Good luck\x1b[2J\nA1\nB1\nJ10\nrematch\n{placing}\nC3\ngiveup"));
    bo.type_lines(&format!("{placing}\nE5\nE6\nundo"));
    bo.out.after("You lost");
    bo.type_lines(&format!("rematch\n{placing}\nA1\nB1"));
    bo.out.after("You won");
    let [ada, bo] = [ada.finish(), bo.finish()];
    assert_eq!([ada.status, bo.status], [Some(0); 2], "{ada:#?} {bo:#?}");
    for said in
        ["Your opponent is Ada.", "They say: Good luck\u{fffd}[2J", "That touches", "There is no `undo`"]
    {
        assert!(bo.out.contains(said), "{said}: {}", bo.out);
    }
    assert!(
        ada.out.contains("Game 2: they fire first.") && ada.out.contains("Games: you 1, they 1."),
        "{}",
        ada.out
    );
    assert_eq!(ada.out.matches("Fair play: verified").count(), 2);
    assert!(ada.out.lines().next().unwrap().contains("deal "));
}

#[test]
fn a_person_plays_a_plain_bot_to_the_end() {
    let home = Home::new();
    let (bot, address, _) = Program::host(&home, "bot --level medium --host 0");
    let person = home.run(&["battleship", "--join", &address], whole_game());
    assert!(person.out.lines().last().is_some_and(|line| line.starts_with("You ")), "{person:?}");
    assert_one_won(&[bot.finish(), person]);
}

/// The shots of a game between a person and a bot, as the person was told them. With `killing`,
/// the person, then the bot, then both are killed and started again in mid-game.
fn shots_told(person_hosts: bool, killing: bool) -> Vec<String> {
    let home = Home::new();
    let [person, bot] = ["battleship --deal 1", "bot --level medium --deal 2"];
    let (hosting, joining) = if person_hosts { (person, bot) } else { (bot, person) };
    let (host, address, invitation) = Program::host(&home, &format!("{hosting} --host 0 --invite-only"));
    let mut lines = [format!("{hosting} --host {address}"), format!("{joining} --join {invitation}")];
    let mut programs = [host, Program::start(&home, &lines[1])];
    if !person_hosts {
        programs.reverse();
        lines.reverse();
    }
    let mut told = String::new();
    programs[0].type_lines("random\nready");
    let mut cells = every_cell();
    for victims in [&[0][..], &[1], &[0, 1]].into_iter().filter(|_| killing) {
        for cell in cells.by_ref().take(3) {
            programs[0].type_lines(&cell);
            programs[0].out.after(&format!("You fired at {cell}"));
        }
        for &victim in victims {
            programs[victim].child.kill().and_then(|()| programs[victim].child.wait()).unwrap();
        }
        for &victim in victims {
            told += &programs[victim].out.all();
            programs[victim] = Program::start(&home, &lines[victim]);
            programs[victim].err.after("Resuming");
        }
    }
    programs[0].type_lines(&cells.collect::<Vec<_>>().join("\n"));
    let runs = programs.map(Program::finish);
    assert_one_won(&runs);
    assert!(runs[0].out.contains("Fair play: verified") && runs[1].err.contains("Fair play: verified"));
    told += &runs[0].out;
    // A kill can fall between storing their shot and telling of it, so the last boards stand for theirs.
    let last_boards = told.rsplit_once("Your fleet ").unwrap().1.lines().take(12);
    told.lines().filter(|line| line.starts_with("You fired")).chain(last_boards).map(str::to_owned).collect()
}

#[test]
fn killing_and_restarting_each_program_loses_no_shot_and_repeats_none() {
    for person_hosts in [true, false] {
        assert_eq!(shots_told(person_hosts, true), shots_told(person_hosts, false));
    }
}

#[test]
fn a_link_that_stays_down_is_a_failure_that_says_how_to_resume() {
    let home = Home::new();
    let (bot, address, invitation) = Program::host(&home, "bot --level easy --host 0 --wait 0");
    let mut person = Program::start(&home, &format!("battleship --join {invitation}"));
    person.out.after("The opponent's fleet is ready");
    drop(person);
    let run = bot.finish();
    assert!(run.status == Some(1) && run.err.contains(&format!("use --host {address}")), "{run:?}");
    let (_bot, _, again) = Program::host(&home, &format!("bot --host {address} --fresh"));
    assert_ne!(again, invitation);
    let mut person = Program::start(&home, &format!("battleship --join {invitation}"));
    person.err.after("The host refused to resume");
}

/// Threads, and resident memory in KiB, where the system tells.
fn footprint(program: &Program) -> Option<[u64; 2]> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", program.child.id())).ok()?;
    let field = |name| status.split_once(name).unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    Some(["Threads:", "VmRSS:"].map(field))
}

#[test]
fn a_crowd_of_idlers_and_babblers_neither_takes_the_seat_nor_grows_the_host() {
    let home = Home::new();
    let (host, address, invitation) = Program::host(&home, "bot --level medium --host 0 --invite-only");
    let before = footprint(&host);
    let babble =
        ["", "", "guess(1, 1)\n", "hello(1, wrong)\n", "<kmessage>", &"x".repeat(4_000), &"x".repeat(30_000)];
    let call = |words: &&str| {
        let mut socket = TcpStream::connect(&address).unwrap();
        let _ = socket.write_all(words.as_bytes());
        socket
    };
    let mut crowd: Vec<_> = babble.iter().cycle().take(140).map(call).collect();
    let mut friend = Program::start(&home, &format!("battleship --join {invitation}"));
    friend.out.after("The opponent's fleet is ready");
    // An emulator has a thread of its own.
    let most_threads = 2 + u64::from(std::env::var_os("PARLOUR_TEST_RUNNER").is_some());
    if let Some(([_, memory_before], [threads, memory])) = before.zip(footprint(&host)) {
        assert!(
            threads <= most_threads && memory < memory_before + 8_000,
            "{threads} threads; {memory_before} KiB, then {memory}"
        );
    }
    crowd.splice(..70, babble.iter().cycle().take(70).map(call));
    friend.type_lines(&whole_game());
    let runs = [host.finish(), friend.finish()];
    assert_one_won(&runs);
    assert!(!runs[0].err.contains("Ignored") && !runs[1].out.contains("Reconnecting"), "{runs:#?}");
}

#[test]
fn a_person_and_a_bot_play_under_each_rule_and_the_game_is_then_in_the_library() {
    for turns in ["again", "salvo"] {
        let home = Home::new();
        let (bot, _, invitation) =
            Program::host(&home, &format!("bot --host 0 --second --turns {turns} --name Bob"));
        let person = home.run(&["battleship", "--join", &invitation], whole_game());
        assert!(
            person.out.contains("Fair play: verified") && person.out.contains("Encrypted."),
            "{person:?}"
        );
        // Now and then even a shot at each cell in turn beats the bot.
        let (record, listed) = if person.out.contains("You won") {
            ("You 1, Bob 0.", "You beat Bob")
        } else {
            ("You 0, Bob 1.", "Bob beat You")
        };
        assert!(person.out.contains(&format!("All your games: {record}")), "{person:?}");
        assert_one_won(&[bot.finish(), person]);
        assert!(home.run(&["games"], "").out.contains(&format!("{listed} over the network")));
    }
}

#[test]
fn a_peer_that_lacks_the_rules_is_refused_and_the_host_is_told() {
    let (mut host, address, invitation) = Program::host(&Home::new(), "bot --host 0 --turns salvo");
    let (mut socket, mut lines) = netcat(&address);
    writeln!(socket, "hello(1, {}, sinkings, fairplay, resume)", invitation.split_once('/').unwrap().1)
        .unwrap();
    assert_eq!(lines.all(), "refused(rules)\n");
    host.err.after("Someone called with a Parlour too old");
}

#[test]
fn an_open_host_waits_on_after_a_browser_calls_and_then_takes_a_knock() {
    let home = Home::new();
    let (host, address, _) = Program::host(&home, "bot --level easy --host 0");
    let (mut browser, mut answer) = netcat(&address);
    browser.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    assert_eq!(answer.all(), "");
    let friend = Program::start(&home, &format!("bot --join {address} --knock"));
    let runs = [host.finish(), friend.finish()];
    assert_one_won(&runs);
    let digits = runs.each_ref().map(|run| run.err.split_once("both see ").unwrap().1[..7].to_owned());
    assert_eq!(digits[0], digits[1]);
}

#[test]
fn a_short_code_names_no_relay_by_itself() {
    for args in [&["bot", "--host-code"][..], &["battleship", "--join", "4822", "amber", "otter"]] {
        let run = Home::new().run(args, "");
        assert!(run.status == Some(2) && run.err.contains("magic-wormhole or least-authority"), "{run:?}");
    }
}
