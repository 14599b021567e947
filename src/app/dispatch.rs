//! Carries out commands, and takes files and deals to the panel that they belong to.

use std::path::Path;

use egui::ViewportCommand;

use super::files::{Done, Outcome, Source};
use super::home::Home;
use super::sheet::Sheet;
use super::shell::{Shell, largest_zoom};
use crate::engine::deal_code::DealCode;
use crate::engine::settings::Settings;
use crate::engine::text::printable;
use crate::engine::{Activity, Deal, DealNumber, document, save, storage};
use crate::ui::{Command, FileKind, FileRequest, Offer, Request, Tone};
use crate::window_args::{Target, WindowArgs};

impl Shell {
    pub(super) fn offers(&self, command: Command) -> Offer {
        let offer = match command {
            Command::Load
            | Command::PlayDeal
            | Command::Home
            | Command::Open(_)
            | Command::Statistics
            | Command::Settings
            | Command::ZoomReset
            | Command::Help
            | Command::About
            | Command::Quit => Offer::Yes,
            Command::ZoomIn if self.desk.ctx.zoom_factor() + 0.05 > largest_zoom(&self.desk.ctx) => {
                Offer::No("Make the window larger to zoom in further.")
            }
            Command::ZoomIn => {
                Offer::when(self.desk.settings.zoom < *Settings::ZOOM.end(), "This is the largest zoom.")
            }
            Command::ZoomOut => {
                Offer::when(self.desk.settings.zoom > *Settings::ZOOM.start(), "This is the smallest zoom.")
            }
            _ => self.panel().map_or(Offer::Never, |panel| panel.offers(command)),
        };
        let opens_a_dialog =
            matches!(command, Command::Save | Command::Load | Command::Import | Command::Export);
        if offer == Offer::Yes && opens_a_dialog && self.files.is_asking() {
            return Offer::No("A file dialog is already open. Finish with it first.");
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
            Command::Open(activity) => self.show(Some(activity)),
            Command::Statistics => self.sheet = Some(Sheet::statistics(self.activity(), &self.desk)),
            Command::Settings => self.sheet = Some(Sheet::Settings),
            Command::Help => self.sheet = Some(Sheet::Help),
            Command::About => self.sheet = Some(Sheet::About),
            Command::ZoomIn => self.zoom_to(self.desk.ctx.zoom_factor() + 0.1),
            Command::ZoomOut => self.zoom_to(self.desk.ctx.zoom_factor() - 0.1),
            Command::ZoomReset => self.zoom_to(1.0),
            Command::Quit => self.desk.ctx.send_viewport_cmd(ViewportCommand::Close),
            _ => self
                .panels
                .get_mut(self.activity())
                .into_iter()
                .for_each(|panel| panel.run(command, &mut self.desk)),
        }
    }

    fn zoom_to(&mut self, zoom: f32) {
        let zoom = ((zoom * 10.0).round() / 10.0).clamp(*Settings::ZOOM.start(), *Settings::ZOOM.end());
        self.desk.settings.zoom = zoom;
        self.desk.say(format_args!("Zoom {:.0}%.", zoom * 100.0));
    }

    /// Switches to an activity, or to the home screen.
    pub(super) fn show(&mut self, activity: Option<Activity>) {
        self.desk.hush();
        self.home = Home::default();
        self.desk.settings.last_activity = activity;
        if let Some(activity) = activity
            && let Err(reason) = self.panels.open(activity, &mut self.desk)
        {
            self.desk.settings.last_activity = None;
            self.desk.alert(format_args!("{activity} cannot start"), reason);
        }
    }

    pub(super) fn open_first(&mut self, args: &WindowArgs) {
        let dealt = match args.target() {
            Some(Target::Activity(activity)) if args.level.is_some() || args.deal.is_some() => {
                let deal = args.deal.map_or_else(Deal::random, |number| Deal::chosen(DealNumber(number)));
                self.show(Some(activity));
                self.deal(activity, args.level.as_deref(), deal)
            }
            Some(Target::Activity(activity)) => {
                self.show(Some(activity));
                if args.daily {
                    self.run(Command::Daily);
                }
                Ok(())
            }
            Some(Target::Deal(code)) => self.play_code(&code),
            Some(Target::File(path)) => {
                self.files.read(None, path);
                return self.show(self.activity());
            }
            None => return self.show(self.activity()),
        };
        dealt.unwrap_or_else(|reason| self.desk.alert("That game cannot be dealt", printable(&reason)));
    }

    pub(super) fn play_code(&mut self, code: &DealCode) -> Result<(), String> {
        self.show(Some(code.activity));
        self.deal(code.activity, Some(&code.level), Deal::chosen(code.number))
    }

    fn deal(&mut self, activity: Activity, level: Option<&str>, deal: Deal) -> Result<(), String> {
        self.panels.open(activity, &mut self.desk)?.deal(level, deal, &mut self.desk)
    }

    pub(super) fn grant_requests(&mut self) {
        for request in self.desk.take_requests() {
            match request {
                Request::Run(command) => self.run(command),
                Request::File(_) if self.files.is_asking() => {
                    self.desk.refuse("Finish with the open file dialog first.")
                }
                Request::File(request) => self.ask_file(request),
                Request::Alert { title, text } => self.alerts.push_back((title, text)),
            }
        }
    }

    fn ask_file(&mut self, request: FileRequest) {
        self.files.ask(self.activity(), request, self.desk.settings.last_folder.as_deref());
    }

    pub(super) fn file_done(&mut self, Done { asker, path, kind, source, outcome }: Done) {
        if source == Source::Dialog && matches!(outcome, Outcome::Read(Ok(_)) | Outcome::Written(Ok(()))) {
            let whole = std::path::absolute(&path).unwrap_or_default();
            self.desk.settings.last_folder = whole.parent().and_then(Path::to_str).map(str::to_owned);
        }
        let opened = match outcome {
            Outcome::Written(Ok(())) => {
                self.desk.announce(Tone::Good, format_args!("Saved to {}.", path.display()));
                let panel = self.panels.get_mut(asker).filter(|_| kind == FileKind::Save);
                return panel.into_iter().for_each(|panel| panel.saved(&path, &mut self.desk));
            }
            Outcome::Written(Err(error)) => return self.desk.alert("The file was not saved", error),
            Outcome::Read(Err(error)) => Err(error.to_string()),
            Outcome::Read(Ok(bytes)) if kind == FileKind::Table => self.import(asker, &path, bytes),
            Outcome::Read(Ok(bytes)) => self.load(&storage::decode(&bytes)),
        };
        if let Err(cause) = opened {
            self.desk.alert("The file was not opened", format_args!("{}\n\n{cause}", path.display()));
        }
    }

    /// Opens a save in its own activity. On an error the window stays as it is.
    fn load(&mut self, text: &str) -> Result<(), String> {
        let activity = document::activity_of(text, save::VERSION).map_err(|error| error.to_string())?;
        self.desk.hush();
        self.panels
            .open(activity, &mut self.desk)?
            .load(text, &mut self.desk)
            .map_err(|error| error.to_string())?;
        self.desk.settings.last_activity = Some(activity);
        Ok(())
    }

    /// A table goes to the panel that asked if that takes tables, and otherwise to the audit.
    fn import(&mut self, asker: Option<Activity>, path: &Path, bytes: Vec<u8>) -> Result<(), String> {
        let takes_tables =
            self.panels.get(asker).is_some_and(|panel| panel.offers(Command::Import) != Offer::Never);
        let activity = asker.filter(|_| takes_tables).unwrap_or(Activity::Audit);
        self.show(Some(activity));
        self.panels.open(activity, &mut self.desk)?.import(path, bytes, &mut self.desk);
        Ok(())
    }
}
