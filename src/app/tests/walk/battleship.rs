//! The screens of battleship.
