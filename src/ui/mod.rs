//! Pieces of the window that know no game.

pub(crate) mod chart;
mod command;
mod desk;
pub(crate) mod dialog;
mod game_panel;
mod herald;
mod icon;
pub(crate) mod keys;
pub(crate) mod ladder;
pub(crate) mod layout;
pub(crate) mod motion;
mod notes_check;
pub(crate) mod other_rules;
pub(crate) mod paint;
mod panel;
mod right_to_left;
mod roving;
mod sound;
mod teller;
pub(crate) mod theme;
mod wheel;
pub(crate) mod widgets;

pub(crate) use crate::engine::user_file::FileKind;
pub(crate) use command::{Command, Offer};
pub(crate) use desk::{Desk, FileRequest, Request, Tone};
pub(crate) use game_panel::{
    ASK_BEFORE_HELP, BoardView, Change, GamePanel, OFFER_LESSONS, ReviewWording, Scene, Viewing,
};
pub(crate) use herald::{Delivery, Herald, Spelling};
pub(crate) use icon::Icon;
pub(crate) use notes_check::NotesCheck;
pub(crate) use other_rules::{OtherRules, RulesForm};
pub(crate) use panel::{Cover, Help, Panel};
pub(crate) use roving::Roving;
pub(crate) use sound::{Cue, Drawn, Sound};
pub(crate) use teller::Teller;
pub(crate) use wheel::Wheel;
