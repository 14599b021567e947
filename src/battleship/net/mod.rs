//! Play over a console or a network.
