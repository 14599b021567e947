//! Workbooks and address books through the real program.
