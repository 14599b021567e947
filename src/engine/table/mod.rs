//! Reads and writes tables as spreadsheets save them.
