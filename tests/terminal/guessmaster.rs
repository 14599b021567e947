//! `parlour-cli guessmaster`.
