//! `parlour-cli mastermind`, in its four modes.

use super::Walk;

/// Commands, levels and modes, as they are typed.
const TYPED: [&str; 32] = [
    "show",
    "undo",
    "redo",
    "nudge",
    "hint",
    "watch",
    "review",
    "new",
    "restart",
    "giveup",
    "share",
    "help",
    "quit",
    "remaining",
    "correct",
    "send",
    "notes",
    "explain",
    "easy",
    "medium",
    "hard",
    "extreme",
    "super",
    "bulls",
    "custom",
    "norepeats",
    "reverse",
    "friend",
    "puzzle",
    "grade",
    "mistakes",
    "mastermind",
];

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "{part:?} is not in {said}");
    }
}

#[test]
fn a_game_with_mistakes_help_and_a_review() {
    let mut walk = Walk::new(&TYPED);
    let script = "help\n\nRG\nRGBZ\nRGBK\n1234567\n1111\n1111\n1112\nremaining\nshow\nnudge\nnudge\nnudge\n3456\nhint\n\
        undo\nredo\nwatch\ngiveup\nreview\nshare\n";
    let said = walk.run("mastermind --deal 42", script);
    assert_says(
        &said,
        &["Y yellow", "is not a colour", "contradicts row", "Hint:", "You lost", "which cost"],
    );
    let said =
        walk.run("mastermind --stones 2 --colours 3 --rows 1 --no-repeats --deal 1", "11\n12\nreview\n");
    assert_says(&said, &["no repeats", "Red is repeated", "The code was"]);
}

#[test]
fn boards_that_cannot_be() {
    let mut walk = Walk::new(&TYPED);
    for (flags, reason) in [
        ("--stones 9", "2 to 6 stones"),
        ("--colours 1", "2 to 10 colours"),
        ("--rows 0", "1 to 20 rows"),
        ("--colours 3 --no-repeats", "Without repeats"),
        ("--level 7", "has no level"),
        ("--puzzle 9", "no puzzles of"),
        ("--puzzle mistakes", "no new mistake"),
    ] {
        assert_says(&walk.run(&format!("mastermind {flags}"), ""), &[reason]);
    }
}

#[test]
fn the_computer_guesses() {
    let mut walk = Walk::new(&TYPED);
    let script = "help\nhint\n7\n3 1\n4 4\ncorrect\ncorrect 9 0 0\n0 0\n0 0\n0 0\nshow\ncorrect 1 4 0\nreview\nshare\n";
    assert_says(&walk.run("mastermind --break", script), &["impossible", "conflict", "Solved in 1 guess"]);
}

#[test]
fn a_code_for_a_friend() {
    let mut walk = Walk::new(&TYPED);
    let said =
        walk.run("mastermind --mode friend", "help\nsend RRPW\nsend RR\nRRPW\nRRWP\nRRPW\nnew\ngiveup\n");
    assert_says(&said, &["Send your friend", "The code is hidden", "You won", "no code was set"]);
}

#[test]
fn puzzles_and_their_proofs() {
    let mut walk = Walk::new(&TYPED);
    let script = "help\nnotes\nnotes ?\nnotes R G\nRRRR\nnudge\nnudge\nhint\nnotes R R R R\nhint\ngiveup\nreview\nshare\n";
    assert_says(
        &walk.run("mastermind --puzzle 2 --deal 1", script),
        &["That cannot be", "A wrong note", "Step 1:"],
    );
    for grade in 1..=4 {
        let said = walk.run(&format!("mastermind --puzzle {grade} --deal 7"), "explain\n");
        assert_says(&said, &["so the code is"]);
    }
}
