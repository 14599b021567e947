//! KDE Naval Battle, from whole games recorded against version 22.12.3.

use std::collections::VecDeque;

use super::*;
use crate::battleship::Spacing;
use crate::battleship::net::kde::{self, xml::Document};
use crate::battleship::net::session::Remark;
use crate::battleship::net::{Outcome, Turn};

const HOSTING: &str = include_str!("../../../../tests/fixtures/kde/hosting.txt");
const JOINING: &str = include_str!("../../../../tests/fixtures/kde/joining.txt");
/// Parlour's fleet in every recorded game.
const OURS: &str = "4 A1 down; 3 C1 across; 2 C3 down; 1 J10";

/// Each document of a recording, and whether KDE Naval Battle sent it.
fn documents(recording: &str) -> impl Iterator<Item = (bool, String)> {
    recording.split("=== ").skip(1).map(|entry| {
        let (sender, text) = entry.split_once('\n').unwrap();
        let mut framer = kde::framer();
        framer.push(text.replace("\r\n", "\n").as_bytes());
        (sender.trim() == "kde", framer.pop().unwrap().unwrap())
    })
}

/// Makes the player's recorded moves. Every document of Parlour's must come out as the real program accepted it.
fn replay(role: Role, recording: &str) -> Probe {
    let joins = matches!(role, Role::Joiner { .. });
    let (mut probe, mut sent) = (Probe::new(role, offer("Ada")), VecDeque::new());
    let mut told = 0;
    if joins {
        probe.end.dialled(Privacy::Plain, probe.now);
    }
    for (from_kde, text) in documents(recording) {
        if from_kde {
            if probe.end.is_linked() {
                probe.end.hear(&text, probe.now)
            } else {
                probe.end.admit(Some(&text), Privacy::Plain, probe.now)
            }
            sent.extend(probe.sent());
            continue;
        }
        let document = Document::parse(&text).unwrap();
        let remarks = sent.len();
        // The recordings do not have this remark.
        sent.retain(|document: &String| !document.contains("<chat>You won"));
        told += remarks - sent.len();
        if sent.is_empty() {
            sent.extend(match document.get("msgtype").unwrap() {
                3 => probe.place(OURS),
                4 => probe.act(Action::Fire(
                    Cell::new(document.get("fieldx").unwrap(), document.get("fieldy").unwrap()).unwrap(),
                )),
                7 => probe.act(Action::Rematch),
                8 => probe.act(Action::Chat(
                    document.get::<String>("chat").unwrap().replace('‹', "<").replace('›', ">"),
                )),
                other => panic!("no move sends a {other}"),
            });
        }
        assert_eq!(sent.pop_front(), Some(text));
    }
    assert!(sent.is_empty() && probe.ignored() == 0 && !probe.events.contains(&Event::Impossible));
    assert_eq!(
        told,
        usize::from(outcomes(&probe)[0] == Outcome::Lost),
        "it is told of a first win, and of no other"
    );
    probe
}

fn outcomes(probe: &Probe) -> Vec<Outcome> {
    probe
        .events
        .iter()
        .filter_map(|event| if let Event::Over(outcome) = event { Some(*outcome) } else { None })
        .collect()
}

#[test]
fn as_host_a_win_a_loss_chat_and_restarts_replay_as_recorded() {
    let host = replay(host(Guests::Anyone), HOSTING);
    assert_eq!(outcomes(&host), [Outcome::Won, Outcome::Lost]);
    assert_eq!(host.events.iter().filter(|event| **event == Event::Abandoned).count(), 2);
    assert!(
        host.events
            .contains(&Event::Chat(Remark { by: Side::Them, text: "You too <3 & \"more\"".to_owned() }))
    );
}

#[test]
fn as_joiner_a_loss_that_it_does_not_notice_and_a_win_replay_as_recorded() {
    let joiner = replay(Role::Joiner { code: None }, JOINING);
    assert_eq!(outcomes(&joiner), [Outcome::Lost, Outcome::Won]);
    assert!(joiner.events.contains(&Event::NewGame { number: 2, opener: Side::Us }));
    assert_eq!(joiner.round().seas().1.ships.len(), 4);
}

fn options() -> String {
    documents(JOINING).find(|(_, text)| text.contains("GameOptions")).unwrap().1
}

#[test]
fn its_options_rule_when_it_hosts() {
    let mut joiner = Probe::joining(None);
    let options = options().replace("Ships>true", "Ships>false").replacen("number=\"1\"", "number=\"2\"", 1);
    joiner.end.hear(&options, joiner.now);
    let rules = joiner.round().terms().rules;
    assert_eq!((rules.lengths().len(), rules.spacing()), (5, Spacing::Apart));

    let mut joiner = Probe::joining(None);
    joiner.end.hear(&options.replace("<boardWidth>10", "<boardWidth>12"), joiner.now);
    assert_eq!(joiner.ending(), Some(Ending::Unplayable));
}

#[test]
fn a_host_that_was_taken_for_plain_is_recognised_late() {
    let mut joiner = Probe::joining(None);
    joiner.wait(1);
    documents(JOINING)
        .filter(|(from_kde, _)| *from_kde)
        .take(3)
        .for_each(|(_, text)| joiner.end.hear(&text, joiner.now));
    assert_eq!((joiner.sent().len(), joiner.round().terms().rules.lengths()), (3, &[4, 3, 2, 1][..]));
}

#[test]
fn an_answer_to_another_cell_changes_nothing() {
    let mut host = Probe::hosting(Some(&options()));
    host.place(OURS);
    host.hear("<kmessage><msgtype>3</msgtype></kmessage>");
    host.fire("A1");
    host.hear("<kmessage><msgtype>5</msgtype><fieldx>1</fieldx><fieldy>0</fieldy><fieldstate>1</fieldstate></kmessage>");
    assert_eq!((host.round().turn(), host.ignored()), (Turn::TheirAnswer(cell("A1")), 1));
}
