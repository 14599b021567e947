//! Battleship over a network, for a person in a terminal.
