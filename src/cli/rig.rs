//! The terminal's loop inside a test, for the one that compares it with the window.

use std::cell::RefCell;
use std::path::Path;

use super::start::Parlour;
use super::terminal::Terminal;
use crate::engine::keeper::Keeper;
use crate::engine::library::Opening;
use crate::engine::storage::DataDir;
use crate::engine::{DateOrder, ModeId};

thread_local!(static SAID: RefCell<Option<String>> = const { RefCell::new(None) });

/// Takes the place of standard output, while a game is played here.
pub(super) fn takes_down(text: &str) -> bool {
    SAID.with_borrow_mut(|said| {
        said.as_mut().map(|said| said.extend([text.trim_end_matches('\n'), "\n"])).is_some()
    })
}

/// All that is printed when `script` is piped into a game.
pub(crate) fn play(data: &Path, mode: ModeId, opening: Opening, script: String) -> String {
    let keeper = Keeper::start(DataDir::at(data), || {});
    let mut parlour =
        Parlour { terminal: Terminal::reading(script), keeper, date_order: DateOrder::MonthFirst };
    SAID.set(Some(String::new()));
    assert!(parlour.play(mode, opening).is_ok());
    SAID.take().unwrap_or_default()
}
