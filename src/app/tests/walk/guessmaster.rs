//! The screens of guessmaster.
