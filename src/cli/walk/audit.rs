//! The commands of audit.
