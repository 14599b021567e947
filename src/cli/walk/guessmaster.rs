//! The commands of guessmaster.
