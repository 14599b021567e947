//! What the shell lends to a panel, and what a panel can ask of the shell.

use std::fmt::Display;

use chrono::NaiveDate;

use super::Command;
use crate::engine::DateOrder;
use crate::engine::job::Waker;
use crate::engine::keeper::Keeper;
use crate::engine::library::Listed;
use crate::engine::locale::Locale;
use crate::engine::settings::Settings;
use crate::engine::user_file::FileKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    /// Something was refused. It shows on the board as well as in the status line.
    Refusal,
}

/// A sentence for the status line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

pub(crate) enum FileRequest {
    /// Ends in `Panel::open` or `Panel::import`.
    Open(FileKind),
    /// `name` is the suggestion, without its extension. A written save ends in `Panel::saved`.
    Write { kind: FileKind, name: String, bytes: Vec<u8> },
}

pub(crate) enum Request {
    Run(Command),
    /// Open a game of the library.
    Resume(Listed),
    File(FileRequest),
    Alert {
        title: String,
        text: String,
    },
}

pub(crate) struct Desk {
    pub(crate) ctx: egui::Context,
    /// Changes are stored by the shell.
    pub(crate) settings: Settings,
    pub(crate) locale: Locale,
    pub(crate) keeper: Keeper,
    pub(crate) waker: Waker,
    calendar: Box<dyn Fn() -> NaiveDate>,
    /// With the time at which it was said.
    notice: Option<(Notice, f64)>,
    requests: Vec<Request>,
}

impl Desk {
    pub(crate) fn new(
        ctx: egui::Context,
        settings: Settings,
        locale: Locale,
        keeper: Keeper,
        waker: Waker,
        calendar: Box<dyn Fn() -> NaiveDate>,
    ) -> Self {
        Self { ctx, settings, locale, keeper, waker, calendar, notice: None, requests: Vec::new() }
    }

    pub(crate) fn today(&self) -> NaiveDate {
        (self.calendar)()
    }

    pub(crate) fn date_order(&self) -> DateOrder {
        self.settings.date_order(&self.locale)
    }

    /// Puts a sentence in the status line, which a screen reader speaks.
    pub(crate) fn say(&mut self, text: impl Display) {
        self.announce(Tone::Plain, text);
    }

    /// Says why something was refused, in the status line and on the board.
    pub(crate) fn refuse(&mut self, reason: impl Display) {
        self.announce(Tone::Refusal, reason);
    }

    pub(crate) fn announce(&mut self, tone: Tone, text: impl Display) {
        self.notice = Some((Notice { text: text.to_string(), tone }, self.ctx.time()));
        self.ctx.request_repaint();
    }

    /// Lets the status line go back to the panel's own `status`.
    pub(crate) fn hush(&mut self) {
        self.notice = None;
    }

    /// What was last said, and how many seconds ago.
    pub(crate) fn notice(&self) -> Option<(&Notice, f32)> {
        self.notice.as_ref().map(|(notice, time)| (notice, (self.ctx.time() - time) as f32))
    }

    /// Shows a message that has to be dismissed.
    pub(crate) fn alert(&mut self, title: impl Display, text: impl Display) {
        self.request(Request::Alert { title: title.to_string(), text: text.to_string() });
    }

    /// Has `command` carried out as if chosen from the menu.
    pub(crate) fn run(&mut self, command: Command) {
        self.request(Request::Run(command));
    }

    /// Has a game of the library opened, in its own mode.
    pub(crate) fn resume(&mut self, game: &Listed) {
        self.request(Request::Resume(game.clone()));
    }

    /// Opens a file dialog.
    pub(crate) fn ask_file(&mut self, request: FileRequest) {
        self.request(Request::File(request));
    }

    fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.ctx.request_repaint();
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
