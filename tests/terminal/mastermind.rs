//! `parlour-cli mastermind`.
