//! The audit's reports through the real program.
