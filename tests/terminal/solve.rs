//! `parlour-cli solve`.
