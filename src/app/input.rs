//! The input that is the shell's and no panel's: shortcuts, pastes and dropped files.

use egui::{Context, Event};

use crate::ui::{Command, Offer, Panel, keys};

use super::shell::Shell;

impl Shell {
    pub(super) fn take_input(&mut self, ctx: &Context) {
        // The player may have been playing in a terminal.
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.panels.catch_up(&mut self.desk);
            self.home.refresh();
        }
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.files.read(self.mode(), file.path());
        }
        let covered = ctx.memory(|memory| memory.top_modal_layer().is_some());
        let typing = ctx.text_edit_focused();
        let field_undoes = typing && !self.panel().is_some_and(Panel::undoes_while_typing);
        let allowed = |command: &Command| match command {
            Command::Quit | Command::ZoomIn | Command::ZoomOut | Command::ZoomReset | Command::SayAgain => {
                true
            }
            Command::Undo | Command::Redo => !covered && !field_undoes,
            _ => !covered,
        };
        for command in Command::with_shortcuts().filter(allowed) {
            if command.shortcuts().iter().any(|shortcut| keys::shortcut(ctx, *shortcut)) {
                self.run(command);
            }
        }
        if !covered && !typing {
            let pasted =
                |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
            let pasted = ctx.input(|input| input.events.iter().find_map(pasted)).unwrap_or_default();
            if let Ok(code) = pasted.parse() {
                self.play_code(&code).unwrap_or_else(|reason| self.desk.refuse(reason));
            } else if let Some(ticket) = crate::link::Ticket::within(&pasted) {
                self.join(ticket);
            }
            if ctx.input(|input| input.events.contains(&Event::Copy))
                && self.offers(Command::CopyDeal) == Offer::Yes
            {
                self.run(Command::CopyDeal);
            }
        }
    }
}
