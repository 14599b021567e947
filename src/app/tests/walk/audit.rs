//! The screens of audit.
