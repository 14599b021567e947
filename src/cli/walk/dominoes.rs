//! The commands of dominoes.
