//! The panel in the window.
