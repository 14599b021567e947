//! The screens of dominoes.
