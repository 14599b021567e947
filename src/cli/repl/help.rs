//! What `help` prints.

use crate::engine::console::Console;
use crate::engine::session::Common;
use crate::words::phrase;

/// The rules, the mode's own commands, and those of the common ones that it has.
pub(super) fn text<C: Console>() -> String {
    let common = [
        ("show", None, phrase!("repl-help-show")),
        ("undo, redo", Some(Common::Undo), phrase!("repl-help-undo")),
        ("nudge", Some(Common::Hint), phrase!("repl-help-nudge")),
        ("hint", Some(Common::Hint), phrase!("repl-help-hint")),
        ("watch", Some(Common::Watch), phrase!("repl-help-watch")),
        ("review", Some(Common::Review), phrase!("repl-help-review")),
        ("new", None, phrase!("repl-help-new")),
        ("restart", Some(Common::Restart), phrase!("repl-help-restart")),
        ("giveup", None, phrase!("repl-help-giveup")),
        ("share", None, phrase!("repl-help-share")),
        (phrase!("repl-typed-save"), None, phrase!("repl-help-save")),
        ("help", None, phrase!("repl-help-help")),
        ("quit", None, phrase!("repl-help-quit")),
    ];
    let mut commands = C::commands();
    for (typed, needs, effect) in common {
        if needs.is_none_or(|command| command.exists_in::<C::Game>().is_ok()) {
            commands.push((typed, effect));
        }
    }
    let width = commands.iter().map(|(typed, _)| typed.chars().count()).max().unwrap_or(0);
    let lines: Vec<String> =
        commands.iter().map(|(typed, effect)| format!("  {typed:width$}  {effect}")).collect();
    format!("{}\n{}", C::rules(), lines.join("\n"))
}
