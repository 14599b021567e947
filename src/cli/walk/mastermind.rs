//! The commands of mastermind.
