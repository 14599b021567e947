//! Tariffs through the real program.
