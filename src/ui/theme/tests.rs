//! Contrast and colour blindness.
