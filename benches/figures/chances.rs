//! Whether the coaches' chances come true. `chances [dominoes|battleship] [LEVEL]... [DEALS]` runs one game,
//! other levels of it, or another number of deals.

mod bands;
mod battleship;
mod dominoes;

pub(crate) fn run(words: &[String]) {
    let deals = words.iter().find_map(|word| word.parse::<u64>().ok());
    let is_named = |game: &str| words.iter().any(|word| word == game);
    if !is_named("battleship") {
        dominoes::run(words, deals);
    }
    if !is_named("dominoes") {
        battleship::run(words, deals);
    }
}
