//! The terminal's loop inside a test, for the one that compares it with the window.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;

use super::start::Parlour;
use super::terminal::Terminal;
use crate::engine::keeper::Keeper;
use crate::engine::library::Opening;
use crate::engine::storage::DataDir;
use crate::engine::{DateOrder, ModeId};

thread_local!(static SAID: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Takes the place of standard output.
pub(super) struct Transcript;

impl Write for Transcript {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        SAID.with_borrow_mut(|said| said.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// All that is printed when `script` is piped into a game.
pub(crate) fn play(data: &Path, mode: ModeId, opening: Opening, script: String) -> String {
    let keeper = Keeper::start(DataDir::at(data), || {});
    let mut parlour =
        Parlour { terminal: Terminal::reading(script), keeper, date_order: DateOrder::MonthFirst };
    assert!(parlour.play(mode, opening).is_ok());
    String::from_utf8_lossy(&SAID.take()).into_owned()
}
