//! Meter files through the real program.
