//! `parlour-cli audit`.
