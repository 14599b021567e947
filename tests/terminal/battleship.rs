//! `parlour-cli battleship`.
