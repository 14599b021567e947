//! Takes files, deals and games of the library to the panel that they belong to.

use std::path::Path;

use super::files::{Done, Outcome, Source};
use super::panels::NETWORK;
use super::shell::Shell;
use crate::command_line::window::{Target, WindowArgs};
use crate::engine::deal_code::DealCode;
use crate::engine::library::{GameKey, Listed, OpenError, Opening};
use crate::engine::save::Heading;
use crate::engine::text::printable;
use crate::engine::{Activity, Deal, DealNumber, LoadError, ModeId, document, storage};
use crate::link::Ticket;
use crate::modes::Kind;
use crate::ui::{Command, FileKind, Offer, Tone};
use crate::words::{phrase, words};

impl Shell {
    /// Switches to a mode, or to the home screen.
    pub(super) fn show(&mut self, mode: Option<ModeId>) {
        self.panels.catch_up(&mut self.desk);
        self.desk.hush();
        self.home.refresh();
        self.desk.settings.last_activity = None;
        let Some(mode) = mode else { return };
        match self.panels.open(mode, &mut self.desk) {
            Ok(panel) => {
                panel.appear(&mut self.desk);
                self.turn_to(mode);
            }
            Err(reason) => {
                self.desk.alert(words!("shell-cannot-start", activity = mode.activity.title()), reason)
            }
        }
    }

    /// As [`show`](Self::show), when the player has chosen the mode in the window.
    pub(super) fn enter(&mut self, mode: ModeId) {
        self.show(Some(mode));
        self.welcome();
    }

    fn welcome(&mut self) {
        if let Some(panel) = self.panels.get_mut(self.mode()) {
            panel.welcome(&mut self.desk);
        }
    }

    pub(super) fn open_daily(&mut self, activity: Activity, date: chrono::NaiveDate) {
        if let Some(kind) = Kind::dailies().into_iter().find(|kind| kind.id.activity == activity) {
            self.open_daily_of(kind.id, date);
        }
    }

    pub(super) fn open_daily_of(&mut self, mode: ModeId, date: chrono::NaiveDate) {
        match self.open(mode, &Opening::Daily { date, today: self.desk.today() }) {
            Ok(()) => self.welcome(),
            Err(reason) => self.desk.alert(phrase!("shell-game-not-opened"), reason),
        }
    }

    fn turn_to(&mut self, mode: ModeId) {
        self.desk.settings.last_activity = Some(mode.activity);
        self.remember_mode(mode);
    }

    pub(super) fn remember_mode(&mut self, mode: ModeId) {
        if self.panels.modes(mode.activity).count() > 1 {
            self.desk.settings.modes.insert(mode.activity, mode.name.to_owned());
        }
    }

    /// Opens something in a mode, and turns to it. On an error the window stays as it is.
    fn open(&mut self, mode: ModeId, opening: &Opening) -> Result<(), OpenError> {
        self.desk.hush();
        self.panels.open(mode, &mut self.desk)?.open(opening, &mut self.desk)?;
        self.turn_to(mode);
        Ok(())
    }

    fn mode_named(&self, activity: Activity, name: &str) -> Result<ModeId, LoadError> {
        let unknown = || LoadError::OtherMode { found: name.to_owned(), wanted: ModeId::solo(activity).name };
        self.panels.named(activity, name).ok_or_else(unknown)
    }

    /// Does what the command line asks: that of this launch, or of a later one.
    pub(super) fn open_arguments(&mut self, args: &WindowArgs) {
        let dealt = match args.target() {
            Some(Target::Activity(activity)) if args.level.is_some() || args.deal.is_some() => {
                let deal = args.deal.map_or_else(Deal::random, |number| Deal::chosen(DealNumber(number)));
                self.show(Some(args.mode(activity)));
                self.open(args.mode(activity), &Opening::Deal { level: args.level.clone(), deal })
            }
            Some(Target::Activity(activity)) if args.daily => {
                self.open(args.mode(activity), &Opening::todays(self.desk.today()))
            }
            Some(Target::Activity(activity)) => {
                let last = self.panels.last_shown(activity, &self.desk.settings);
                return self.show(Some(if args.quiz { args.mode(activity) } else { last }));
            }
            Some(Target::Deal(code)) => self.play_code(&code),
            Some(Target::Ticket(ticket)) => return self.join(ticket),
            Some(Target::File(path)) => return self.files.read(None, path),
            None => return,
        };
        if let Err(reason) = dealt {
            self.desk.alert(phrase!("shell-cannot-deal"), printable(&reason.to_string()));
        }
    }

    pub(super) fn play_code(&mut self, code: &DealCode) -> Result<(), OpenError> {
        let opening = Opening::Deal { level: Some(code.level.clone()), deal: Deal::chosen(code.number) };
        self.open(self.mode_named(code.activity, &code.mode)?, &opening)
    }

    pub(super) fn resume(&mut self, game: &Listed) {
        let mode = self.mode_named(game.activity, &game.mode).map_err(OpenError::from);
        if let Err(reason) = mode.and_then(|mode| self.open(mode, &Opening::Kept(game.key))) {
            self.home.refresh();
            self.desk.alert(phrase!("shell-game-not-opened"), reason);
        }
    }

    pub(super) fn review(&mut self, mode: ModeId, game: GameKey) {
        match self.open(mode, &Opening::Kept(game)) {
            Ok(()) => self.desk.run(Command::Review),
            Err(reason) => self.desk.alert(phrase!("shell-game-not-opened"), reason),
        }
    }

    pub(super) fn join(&mut self, ticket: Ticket) {
        self.show(Some(NETWORK));
        if let Some(panel) = self.panels.get_mut(Some(NETWORK)) {
            panel.join(ticket, &mut self.desk);
        }
    }

    pub(super) fn file_done(&mut self, Done { asker, path, kind, source, outcome }: Done) {
        if source == Source::Dialog && matches!(outcome, Outcome::Read(Ok(_)) | Outcome::Written(Ok(()))) {
            let whole = std::path::absolute(&path).unwrap_or_default();
            self.desk.settings.last_folder = whole.parent().and_then(Path::to_str).map(str::to_owned);
        }
        let opened = match outcome {
            Outcome::Written(Ok(())) => {
                self.desk.announce(Tone::Good, words!("shell-saved", path = path.display().to_string()));
                match (self.panels.get_mut(asker), kind) {
                    (Some(panel), FileKind::Save) => panel.saved(&path, &mut self.desk),
                    (Some(panel), FileKind::Page | FileKind::Workbook) => panel.reported(&path),
                    _ => {}
                }
                return;
            }
            Outcome::Written(Err(error)) => return self.desk.alert(phrase!("shell-not-saved"), error),
            Outcome::Read(Err(error)) => Err(error.into()),
            Outcome::Read(Ok(bytes)) => match kind {
                FileKind::Save => self.load(storage::decode(&bytes)),
                FileKind::Tariff => self.import(None, &path, bytes),
                FileKind::Table | FileKind::Page | FileKind::Workbook => self.import(asker, &path, bytes),
            },
        };
        if let Err(cause) = opened {
            self.desk.alert(phrase!("shell-not-opened"), format_args!("{}\n\n{cause}", path.display()));
        }
    }

    fn load(&mut self, text: String) -> Result<(), OpenError> {
        // One with years of readings is too long to go through here.
        if document::is_an_audit(&text) {
            return self.open(ModeId::solo(Activity::Audit), &Opening::Save(text));
        }
        let Heading { activity, mode, .. } = Heading::read(&text)?;
        self.open(self.mode_named(activity, &mode)?, &Opening::Save(text))
    }

    /// A table goes to the panel that asked if that takes tables, and otherwise to the audit.
    fn import(&mut self, asker: Option<ModeId>, path: &Path, bytes: Vec<u8>) -> Result<(), OpenError> {
        let takes_tables =
            self.panels.get(asker).is_some_and(|panel| panel.offers(Command::Import) != Offer::Never);
        let mode = asker.filter(|_| takes_tables).unwrap_or(ModeId::solo(Activity::Audit));
        self.show(Some(mode));
        self.panels.open(mode, &mut self.desk)?.import(path, bytes, &mut self.desk);
        Ok(())
    }
}
