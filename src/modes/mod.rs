//! The list of modes. The menus, the home screen, the command line, the upgrade and the tests that walk
//! every game all read it.
//!
//! An activity opens on the first of its modes. A mode's module names its `Console` and, with the window, its `View`. `use PATH;` lists one that
//! lives with its game; `mod NAME;`, after those, one that is a folder of its own in `src/modes/`.

mod kind;
mod told;

pub(crate) use kind::Kind;
pub(crate) use told::Told;

use crate::engine::console::Console;
use crate::engine::keeper::Folder;
use crate::engine::library::{self, Adopter};
use crate::engine::{Activity, Mode, ModeId};

macro_rules! modes {
    ($(use $($path:ident)::+;)* $(mod $folder:ident;)*) => {
        $(mod $folder;)*

        /// Something for each mode, made from its console.
        pub(crate) fn by_console<T: FromConsole>() -> Vec<T> {
            vec![$(T::of::<$($path)::+::Console>(),)* $(T::of::<$folder::Console>(),)*]
        }

        /// Something for each mode, made from its view.
        #[cfg(feature = "gui")]
        pub(crate) fn by_view<T: FromView>() -> Vec<T> {
            vec![$(T::of::<$($path)::+::View>(),)* $(T::of::<$folder::View>(),)*]
        }
    };
}

modes! {
    use crate::mastermind::mode;
    use crate::mastermind::reverse::mode;
    use crate::mastermind::puzzle::mode;
    use crate::mastermind::friend::mode;
    use crate::dominoes::mode;
    use crate::dominoes::puzzle::mode;
    use crate::battleship::solo::mode;
    use crate::battleship::duel::mode;
    use crate::guessmaster::quiz::mode;
    use crate::guessmaster::mode;
    use crate::guessmaster::quiz::party;
}

pub(crate) trait FromConsole {
    fn of<C: Console>() -> Self;
}

#[cfg(feature = "gui")]
pub(crate) trait FromView {
    fn of<V: crate::ui::BoardView>() -> Self;
}

impl FromConsole for ModeId {
    fn of<C: Console>() -> Self {
        C::Game::ID
    }
}

impl FromConsole for Adopter {
    fn of<C: Console>() -> Self {
        Self::of::<C::Game>()
    }
}

/// The activity's mode of this name, if this release has one.
pub(crate) fn named(activity: Activity, name: &str) -> Option<ModeId> {
    Kind::named(activity, name).map(|kind| kind.id)
}

/// Brings a data folder of an earlier release up to date.
pub(crate) fn upgrade(folder: &Folder) {
    library::upgrade(folder, &by_console());
}
