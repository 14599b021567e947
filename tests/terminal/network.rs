//! `parlour-cli network`.
