//! The screens of mastermind.
