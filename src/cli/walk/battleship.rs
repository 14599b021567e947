//! The commands of battleship.
