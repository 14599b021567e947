//! What the readings say of the home.
