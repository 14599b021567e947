//! `parlour-cli dominoes`.
