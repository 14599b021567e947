//! `parlour-cli every_game`.
