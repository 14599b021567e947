//! Mastermind in a terminal.
