//! What the shell lends to a panel, and what a panel can ask of the shell.

use std::cell::RefCell;
use std::fmt::Display;

use chrono::NaiveDate;

use super::sound::{Drawn, Wings};
use super::{Command, Cue, Sound, motion};
use crate::engine::job::{Job, Waker};
use crate::engine::keeper::Keeper;
use crate::engine::library::{GameKey, Listed};
use crate::engine::locale::Locale;
use crate::engine::settings::Settings;
use crate::engine::statistics::{Statistics, ledger};
use crate::engine::user_file::FileKind;
use crate::engine::{Activity, DateOrder, LoadError, ModeId};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    /// Something was refused. It shows on the board before it goes to the status line.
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
    /// Open the review of one.
    Review(ModeId, GameKey),
    /// Open an activity's daily game of this date.
    Daily(Activity, NaiveDate),
    DailyOf(ModeId, NaiveDate),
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
    /// What `--lang` asked for. It is not stored, and holds until the player chooses a language.
    pub(crate) flagged_language: Option<Language>,
    pub(crate) keeper: Keeper,
    pub(crate) waker: Waker,
    calendar: Box<dyn Fn() -> NaiveDate>,
    speaker: Box<dyn Fn(Sound)>,
    wings: RefCell<Wings>,
    /// With the time at which it was said.
    notice: Option<(Notice, f64)>,
    notices_so_far: u64,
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
        speaker: Box<dyn Fn(Sound)>,
    ) -> Self {
        let (wings, notice, notices_so_far, requests) = Default::default();
        Self {
            ctx,
            settings,
            locale,
            flagged_language: None,
            keeper,
            waker,
            calendar,
            speaker,
            wings,
            notice,
            notices_so_far,
            requests,
        }
    }

    pub(crate) fn today(&self) -> NaiveDate {
        (self.calendar)()
    }

    pub(crate) fn language(&self) -> Language {
        self.flagged_language.unwrap_or_else(|| self.settings.language(&self.locale))
    }

    pub(crate) fn date_order(&self) -> DateOrder {
        self.settings.date_order(&self.locale)
    }

    /// Reads the statistics beside the UI thread, after any result still on its way to the file.
    pub(crate) fn read_statistics<T: Send + 'static>(
        &self,
        digest: impl FnOnce(Result<Statistics, LoadError>) -> T + Send + 'static,
    ) -> Job<T> {
        let (flush, data) = (self.keeper.flusher(), self.keeper.data().clone());
        Job::spawn(&self.waker, move |_| {
            flush();
            Some(digest(ledger::read(&data)))
        })
    }

    pub(crate) fn play(&self, cue: Cue) {
        self.play_after(0.0, cue, Drawn::InTheNext);
    }

    /// Plays `cue` when a movement that begins now has run for `seconds`.
    pub(crate) fn play_after(&self, seconds: f32, cue: Cue, drawn: Drawn) {
        if !self.settings.muted && self.settings.volume > 0 {
            let delay = if motion::is_reduced(&self.ctx) { 0.0 } else { seconds };
            let sound = Sound { cue, delay, volume: f32::from(self.settings.volume) / 100.0 };
            self.wings.borrow_mut().hold(sound, drawn, self.ctx.cumulative_frame_nr());
            self.ctx.request_repaint();
        }
    }

    /// Plays the sounds whose pictures have been shown. A window that is behind may draw nothing, and plays all.
    pub(crate) fn release_sounds(&mut self) {
        let is_watched =
            self.ctx.input(|input| input.raw.focused && input.viewport().visible() != Some(false));
        let frame = if is_watched { self.ctx.cumulative_frame_nr() } else { u64::MAX };
        self.wings.get_mut().release(frame).for_each(&self.speaker);
        if !self.wings.get_mut().is_empty() {
            self.ctx.request_repaint();
        }
    }

    /// Puts a sentence in the status line, which a screen reader speaks.
    pub(crate) fn say(&mut self, text: impl Display) {
        self.announce(Tone::Plain, text);
    }

    /// Says why something was refused: on the board at first, and then in the status line.
    pub(crate) fn refuse(&mut self, reason: impl Display) {
        self.announce(Tone::Refusal, reason);
    }

    pub(crate) fn announce(&mut self, tone: Tone, text: impl Display) {
        if tone == Tone::Refusal {
            self.play(Cue::Refusal);
        }
        self.notice = Some((Notice { text: text.to_string(), tone }, self.ctx.time()));
        self.notices_so_far += 1;
        self.ctx.request_repaint();
    }

    /// Whether a refusal is on the board.
    pub(crate) fn is_refusing(&self) -> bool {
        self.notice()
            .is_some_and(|(notice, age)| notice.tone == Tone::Refusal && age < super::layout::REFUSAL_SHOWN)
    }

    /// Lets the status line go back to the panel's own `status`.
    pub(crate) fn hush(&mut self) {
        self.notice = None;
    }

    /// What was last said, and how many seconds ago.
    pub(crate) fn notice(&self) -> Option<(&Notice, f32)> {
        self.notice.as_ref().map(|(notice, time)| (notice, (self.ctx.time() - time) as f32))
    }

    pub(crate) fn notices_so_far(&self) -> u64 {
        self.notices_so_far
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

    pub(crate) fn review(&mut self, mode: ModeId, game: GameKey) {
        self.request(Request::Review(mode, game));
    }

    pub(crate) fn open_daily(&mut self, activity: Activity, date: NaiveDate) {
        self.request(Request::Daily(activity, date));
    }

    /// The same, of a mode that is not the activity's daily game.
    pub(crate) fn open_daily_of(&mut self, mode: ModeId, date: NaiveDate) {
        self.request(Request::DailyOf(mode, date));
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
