//! The wording of all that a network game tells the player.

mod connection;
mod events;
mod play;
