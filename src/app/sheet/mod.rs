//! The shell's own dialogs, one at a time.

mod about;
mod calendar;
mod deal_code;
mod help;
mod library;
mod licences;
mod settings;
mod statistics;

use egui::{Context, ViewportCommand};

use super::shell::Shell;
use crate::engine::ModeId;
use crate::ui::Desk;
use crate::ui::dialog::{self, Answer};
use crate::words::phrase;

pub(super) enum Sheet {
    Help,
    About,
    Licences,
    Settings,
    Calendar(calendar::Page),
    Statistics(statistics::Page),
    DealCode(deal_code::Entry),
    Library(library::Page),
    /// Closing the window would interrupt this.
    Leave(&'static str),
}

impl Sheet {
    pub(super) fn statistics(mode: Option<ModeId>, desk: &Desk) -> Self {
        Self::Statistics(statistics::Page::open(mode, desk))
    }

    pub(super) fn calendar(desk: &Desk) -> Self {
        Self::Calendar(calendar::Page::open(desk))
    }

    pub(super) fn library(desk: &Desk) -> Self {
        Self::Library(library::Page::open(desk))
    }
}

impl Shell {
    pub(super) fn show_sheet(&mut self, ctx: &Context) {
        let Some(mut sheet) = self.sheet.take() else { return };
        let stays = match &mut sheet {
            Sheet::Help => {
                let cover = self.mode().and_then(|mode| self.panels.cover(mode));
                let open = self.activity().zip(cover).zip(self.panels.get(self.mode()));
                help::show(
                    ctx,
                    open.map(|((activity, cover), panel)| help::Open { activity, cover, panel }),
                    &mut self.desk,
                )
            }
            Sheet::Calendar(page) => page.show(ctx, &mut self.desk),
            Sheet::About => about::show(ctx, self.desk.keeper.data()).map(|next| sheet = next).is_some(),
            Sheet::Licences => licences::show(ctx),
            Sheet::Settings => settings::show(ctx, &mut self.desk),
            Sheet::Statistics(page) => page.show(ctx, &mut self.desk),
            Sheet::DealCode(entry) => {
                entry.show(ctx, |code| self.play_code(code).map_err(|reason| reason.to_string()))
            }
            Sheet::Library(page) => page.show(ctx, &mut self.desk),
            Sheet::Leave(reason) => {
                let answer =
                    dialog::confirm(ctx, phrase!("shell-close-title"), reason, phrase!("shell-close"));
                if answer == Some(Answer::Yes) {
                    self.leaving = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                answer.is_none()
            }
        };
        if stays {
            self.sheet = Some(sheet);
        } else {
            self.home.refresh();
            // The game on the board may just have been deleted.
            self.panels.catch_up(&mut self.desk);
            ctx.request_repaint();
        }
    }
}
