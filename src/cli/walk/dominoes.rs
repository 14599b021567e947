//! `parlour-cli dominoes`, and its puzzles.

use super::Walk;

/// Commands, levels and modes, as they are typed.
const TYPED: [&str; 35] = [
    "show", "undo", "redo", "nudge", "hint", "watch", "review", "new", "restart", "giveup", "share", "help",
    "quit", "pickup", "fill", "select", "flip", "place", "lay", "left", "right", "suggest", "unseen",
    "winnable", "back", "explain", "beginner", "easy", "standard", "hard", "puzzle", "chain", "grade",
    "mistakes", "dominoes",
];

#[test]
fn a_game_with_mistakes_help_and_a_review() {
    let mut walk = Walk::new(&TYPED);
    let mistakes = "help\n\n7\nplace\nplace 0\nplace 9\nplace ?\nplace 1 2\nselect\nmove 1\nleft\nback\n";
    let moves = "hint\npickup\nfill\nfill\nselect 2\nflip\nleft\nright\nmove 1 3\nplace\nunseen\nwinnable\nfill\n\
        nudge\nnudge\nnudge\nsuggest\nwatch\n";
    let careless = "lay 1\nlay 2\nlay 3\nlay 4\nlay 5\nlay 6\n".repeat(2);
    let script = format!("{mistakes}{moves}{careless}winnable\ngiveup\nhint\nreview\nshare\nback\n");
    let said = walk.run("dominoes --level beginner --deal 7", &script);
    for part in [
        "is not a command",
        "move FROM TO",
        "Chance of winning",
        "does not match",
        "The coach won",
        "tiles laid",
    ] {
        assert!(said.contains(part), "{part:?} is not in {said}");
    }
}

#[test]
fn the_levels_and_those_that_there_are_not() {
    let mut walk = Walk::new(&TYPED);
    assert!(walk.run("dominoes --level puzzle --deal 1", "fill\nlay 1\nhint\n").contains("Next:"));
    assert!(walk.run("dominoes --level chain --deal 1", "fill\nlay 1\n\n").contains("Lay a tile with"));
    assert!(walk.run("dominoes --level 7", "").contains("has no level"));
    assert!(walk.run("dominoes --puzzle mistakes", "").contains("no new mistake"));
}

#[test]
fn puzzles_and_their_proofs() {
    let mut walk = Walk::new(&TYPED);
    let script = "help\n\nwinnable\nnudge\nnudge\nhint\nlay 1\nlay 2\nlay 3\nlay 4\ngiveup\nreview\nshare\n";
    assert!(walk.run("dominoes --puzzle 3 --deal 1", script).contains("goes back to your hand"));
    for grade in 1..=5 {
        let said = walk.run(&format!("dominoes --puzzle {grade} --deal 1"), "explain\n");
        assert!(said.contains("lays them all"), "{said}");
    }
}
