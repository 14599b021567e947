//! Carries out commands.

use egui::ViewportCommand;

use super::preferences::largest_zoom;
use super::sheet::Sheet;
use super::shell::Shell;
use crate::engine::ModeId;
use crate::engine::settings::Settings;
use crate::ui::{Command, FileKind, FileRequest, Herald, Offer, Panel, Request};
use crate::words::number::percent;
use crate::words::{phrase, words};

impl Shell {
    pub(super) fn offers(&self, command: Command) -> Offer {
        let offer = match command {
            Command::Load
            | Command::Library
            | Command::PlayDeal
            | Command::Home
            | Command::Open(_)
            | Command::Calendar
            | Command::Statistics
            | Command::Settings
            | Command::Mute
            | Command::ZoomReset
            | Command::Help
            | Command::About
            | Command::Quit => Offer::Yes,
            Command::ZoomIn if self.desk.ctx.zoom_factor() + 0.05 > largest_zoom(&self.desk.ctx) => {
                Offer::No(phrase!("zoom-needs-room"))
            }
            Command::ZoomIn => {
                Offer::when(self.desk.settings.zoom < *Settings::ZOOM.end(), phrase!("zoom-largest"))
            }
            Command::ZoomOut => {
                Offer::when(self.desk.settings.zoom > *Settings::ZOOM.start(), phrase!("zoom-smallest"))
            }
            Command::SayAgain | Command::SayPosition if Herald::is_heard(&self.desk.ctx) => Offer::Yes,
            Command::SayAgain | Command::SayPosition => Offer::Never,
            // A mode without one leads to the activity's daily game.
            Command::Daily if self.activity().is_some_and(|activity| activity.is_a_game()) => Offer::Yes,
            // Puzzles lead to their game's lesson.
            Command::Lesson if self.mode().is_some_and(ModeId::is_puzzle) => Offer::Yes,
            _ => self.panel().map_or(Offer::Never, |panel| panel.offers(command)),
        };
        let opens_a_dialog = matches!(
            command,
            Command::Save | Command::Load | Command::Import | Command::Export | Command::Report
        );
        if offer == Offer::Yes && opens_a_dialog && self.files.is_asking() {
            return Offer::No(phrase!("chooser-is-open"));
        }
        offer
    }

    pub(super) fn run(&mut self, command: Command) {
        match self.offers(command) {
            Offer::Yes => self.desk.ctx.request_repaint(),
            Offer::No(reason) => return self.desk.say(reason),
            Offer::Never => return,
        }
        match command {
            Command::Load => self.ask_file(FileRequest::Open(FileKind::Save)),
            Command::PlayDeal => self.sheet = Some(Sheet::DealCode(Default::default())),
            Command::Home => self.show(None),
            Command::Open(activity) => self.enter(self.panels.last_shown(activity, &self.desk.settings)),
            Command::Library => self.sheet = Some(Sheet::library(&self.desk)),
            Command::Statistics => self.sheet = Some(Sheet::statistics(self.mode(), &self.desk)),
            Command::Calendar => self.sheet = Some(Sheet::calendar(&self.desk)),
            Command::Mute => {
                self.desk.settings.muted ^= true;
                self.desk.say(if self.desk.settings.muted {
                    phrase!("shell-muted")
                } else {
                    phrase!("shell-unmuted")
                });
            }
            Command::SayAgain => Herald::repeat(&self.desk.ctx),
            Command::SayPosition => {
                Herald::tell(&self.desk.ctx, self.panel().map_or_else(|| self.standing(), Panel::position));
            }
            Command::Settings => self.sheet = Some(Sheet::Settings),
            Command::Help => self.sheet = Some(Sheet::Help),
            Command::About => self.sheet = Some(Sheet::About),
            Command::ZoomIn => self.zoom_to(self.desk.ctx.zoom_factor() + 0.1),
            Command::ZoomOut => self.zoom_to(self.desk.ctx.zoom_factor() - 0.1),
            Command::ZoomReset => self.zoom_to(1.0),
            Command::Quit => self.desk.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Daily if self.panel().is_some_and(|panel| panel.offers(command) == Offer::Never) => {
                if let Some(activity) = self.activity() {
                    self.open_daily(activity, self.desk.today());
                }
            }
            Command::Lesson if self.mode().is_some_and(ModeId::is_puzzle) => {
                self.show(self.activity().map(ModeId::solo));
                if let Some(panel) = self.panels.get_mut(self.mode()) {
                    panel.run(command, &mut self.desk);
                }
            }
            _ => {
                if let Some(panel) = self.panels.get_mut(self.mode()) {
                    panel.run(command, &mut self.desk);
                }
            }
        }
    }

    fn zoom_to(&mut self, zoom: f32) {
        let zoom = ((zoom * 10.0).round() / 10.0).clamp(*Settings::ZOOM.start(), *Settings::ZOOM.end());
        self.desk.settings.zoom = zoom;
        self.desk.say(words!("zoom-now", zoom = percent((zoom * 100.0).round())));
    }

    pub(super) fn grant_requests(&mut self) {
        for request in self.desk.take_requests() {
            match request {
                Request::Run(command) => self.run(command),
                Request::Resume(game) => self.resume(&game),
                Request::Review(mode, game) => self.review(mode, game),
                Request::Daily(activity, date) => self.open_daily(activity, date),
                Request::DailyOf(mode, date) => self.open_daily_of(mode, date),
                Request::File(_) if self.files.is_asking() => self.desk.refuse(phrase!("chooser-is-open")),
                Request::File(request) => self.ask_file(request),
                Request::Alert { title, text } => self.alerts.push_back((title, text)),
            }
        }
    }

    fn ask_file(&mut self, request: FileRequest) {
        self.files.ask(self.mode(), request, self.desk.settings.last_folder.as_deref());
    }
}
