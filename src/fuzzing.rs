//! Entry points for the fuzzers in `fuzz/`. They are not part of the supported interface.
