//! The commands that belong to no one activity, the help, and the refusals of a command line.

use clap::CommandFactory;

use super::Walk;
use crate::cli::args::Cli;

/// What is typed, and so stays: each command, alias and value that clap knows.
fn typed_words(command: &clap::Command) -> Vec<String> {
    let values = command.get_arguments().flat_map(|flag| {
        let listed = flag.get_possible_values().into_iter().map(|value| value.get_name().to_owned());
        listed.chain(flag.get_default_values().iter().map(|value| value.display().to_string()))
    });
    let own = [command.get_name().to_owned()].into_iter().chain(values);
    own.chain(command.get_subcommands().flat_map(typed_words)).collect()
}

#[test]
fn the_help_of_every_command() {
    let mut walk = Walk::new(&["help", "en", "de", "es", "fr"]);
    walk.data.extend(typed_words(&Cli::command()));
    assert!(walk.run("--help", "").contains("Usage:"));
    for command in Cli::command().get_subcommands() {
        assert!(walk.run(&format!("{} --help", command.get_name()), "").contains("Options:"));
    }
    assert!(walk.run("help solve mastermind", "").contains("--strategy"));
}

#[test]
fn each_refusal_of_a_command_line() {
    let mut walk = Walk::new(&[
        "parlour-cli",
        "mastermind",
        "help",
        "knuth",
        "most-parts",
        "entropy",
        "best",
        "optimal",
        "reverse",
        "solo",
        "puzzle",
        "friend",
    ]);
    for (arguments, refusal) in [
        ("mastermind --levl 3", "Did you mean '--level'?"),
        ("Q", "There is no command 'Q'."),
        ("mastermind --deal", "needs a value"),
        ("mastermind --deal X", "It takes a whole number"),
        ("mastermind --deal 1 --deal 2", "only once"),
        ("mastermind --deal 1 --daily", "cannot be used with"),
        ("mastermind --daily=1", "a value too many"),
        ("mastermind --mode X", "has no mode"),
        ("mastermind --resume", "no such unfinished game"),
        ("mastermind --load X", "no such file"),
        ("solve mastermind --threads 0", "from 1 to 256"),
        ("solve mastermind --strategy X", "It takes knuth"),
        ("battleship --knock", "This is needed too"),
    ] {
        let said = walk.run(arguments, "");
        assert!(said.contains(refusal), "{arguments}: {said}");
    }
}

#[test]
fn the_library_the_statistics_and_the_solver() {
    let mut walk = Walk::new(&[]);
    assert!(walk.run("stats", "").contains("No games"));
    assert!(walk.run("games", "").contains("No games"));
    walk.run("mastermind --daily", &"RRGG\n".repeat(10));
    walk.run("mastermind --deal 42", "RRGG\n");
    walk.run("mastermind --mode puzzle", "giveup\n");
    let statistics = walk.run("stats", "");
    assert!(statistics.contains("Best streak") && statistics.contains("rating"), "{statistics}");
    let games = walk.run("games", "");
    let id = games.lines().nth(2).unwrap().split_whitespace().next().unwrap().to_owned();
    assert!(walk.run(&format!("games --delete {id}"), "").contains("Deleted"));
    assert!(walk.run("games --open 0000", "").contains("No game has an id"));
    assert!(walk.run("stats --reset", "").contains("are reset"));
    assert!(walk.run("solve mastermind --stones 2 --colours 3", "").contains("worst"));
}
