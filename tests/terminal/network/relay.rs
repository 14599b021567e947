//! Games by a short code, through the real Magic Wormhole transit relay on loopback.

use std::net::TcpListener;
use std::process::Command;

use super::*;

struct Relay(Child);

impl Relay {
    fn start(port: u16) -> Self {
        let endpoint = format!("--port=tcp:{port}:interface=127.0.0.1");
        let relay = Command::new("twist").args(["transitrelay", &endpoint]).stdout(Stdio::null()).spawn();
        let relay = Self(relay.unwrap());
        let is_up = |_| {
            TcpStream::connect(("127.0.0.1", port))
                .inspect_err(|_| std::thread::sleep(PATIENCE / 1_200))
                .is_ok()
        };
        assert!((0..1_200).any(is_up));
        relay
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs magic-wormhole-transit-relay"]
fn a_game_by_code_outlasts_a_wrong_guess_and_a_restart_of_the_relay_and_of_the_host() {
    let (home, port) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port());
    let (relay, flag) = (Relay::start(port), format!("--relay 127.0.0.1:{port}"));
    let hosting = format!("bot --level easy --host-code {flag}");
    let mut host = Program::start(&home, &hosting);
    let code = host.err.after("Code: ");

    let stranger = Program::start(&home, &format!("bot --join {}-wrong-words {flag}", &code[..4])).finish();
    assert!(stranger.status == Some(1) && stranger.err.contains("refused the code"), "{stranger:?}");
    host.err.after("Someone tried a wrong code");

    let mut friend =
        Program::start(&home, &format!("battleship --join {} {flag}", code.to_uppercase().replace('-', " ")));
    friend.type_lines("random\nready\nA1");
    friend.out.after("You fired at A1");
    drop(relay);
    friend.out.after("The connection is lost");
    let _relay = Relay::start(port);
    friend.type_lines("A2");
    friend.out.after("You fired at A2");
    drop(host);
    let mut host = Program::start(&home, &hosting);
    assert_eq!(host.err.after("Code: "), code);

    friend.type_lines(&Vec::from_iter(every_cell()).join("\n"));
    let runs = [friend.finish(), host.finish()];
    assert_one_won(&runs);
    assert!(
        runs[0].out.contains("Fair play: verified") && runs[0].out.matches("You fired at A2").count() == 1
    );
}
