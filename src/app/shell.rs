//! The frame round the panels, and what happens in every frame.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use chrono::NaiveDate;
use egui::{CentralPanel, Context, Event, ThemePreference, Ui, UserAttentionType, ViewportCommand};

use super::chooser::Chooser;
use super::files::Files;
use super::home::Home;
use super::instance::Instance;
use super::pacing::Pacing;
use super::panels::{NETWORK, Panels};
use super::sheet::Sheet;
use crate::command_line::window::{Target, WindowArgs};
use crate::crash::Crash;
use crate::engine::job::Waker;
use crate::engine::keeper::Keeper;
use crate::engine::locale::Locale;
use crate::engine::settings::{Settings, ThemeChoice};
use crate::engine::storage::DataDir;
use crate::engine::{Activity, ModeId, document};
use crate::modes;
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Herald, Offer, Panel, Sound, dialog, keys, motion};
use crate::words::{Language, all_of, phrase, words};

/// Only a screen scaled far past its size needs this much.
const LEAST_ZOOM: f32 = 0.5;
/// egui makes its atlas of glyphs as wide as the graphics allow, and the first frame waits for it to be uploaded.
const ATLAS_WIDTH: usize = 4096;

/// What the window takes from the world, and tests replace.
pub(super) struct Surroundings {
    pub(super) data: DataDir,
    pub(super) instance: Instance,
    pub(super) chooser: Box<dyn Chooser>,
    pub(super) calendar: Box<dyn Fn() -> NaiveDate>,
    pub(super) speaker: Box<dyn Fn(Sound)>,
    pub(super) locale: Locale,
    /// The panics of other threads.
    pub(super) crashes: Receiver<Crash>,
}

pub(crate) struct Shell {
    pub(super) desk: Desk,
    pub(super) panels: Panels,
    pub(super) files: Files,
    pub(super) home: Home,
    pub(super) sheet: Option<Sheet>,
    /// Titles and texts, the first of which is on screen.
    pub(super) alerts: VecDeque<(String, String)>,
    /// The player has agreed to close the window whatever that interrupts.
    pub(super) leaving: bool,
    /// What there was to do in the last frame.
    pub(super) last_standing: String,
    crashes: Receiver<Crash>,
    stored_settings: Settings,
    title: String,
    /// Last, so that the folder is given up only when all else has gone.
    instance: Instance,
}

impl Drop for Shell {
    fn drop(&mut self) {
        self.desk.keeper.flush();
    }
}

impl Shell {
    pub(super) fn new(ctx: &Context, surroundings: Surroundings, args: WindowArgs) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Pacing::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.fallback_theme = egui::Theme::Light;
        });
        let repainter = ctx.clone();
        let waker = Waker::new(move || repainter.request_repaint());
        let mut instance = surroundings.instance;
        instance.listen(waker.clone());
        let on_failure = waker.clone();
        let keeper = Keeper::start(surroundings.data, move || on_failure.wake());
        modes::upgrade(keeper.folder());
        let settings = restore_settings(&keeper);
        let mut shell = Self {
            sheet: None,
            stored_settings: settings.clone(),
            files: Files::new(surroundings.chooser, waker.clone()),
            desk: Desk::new(
                ctx.clone(),
                settings,
                surroundings.locale,
                keeper,
                waker,
                surroundings.calendar,
                surroundings.speaker,
            ),
            panels: Panels::new(),
            home: Home::default(),
            alerts: VecDeque::new(),
            leaving: false,
            last_standing: String::new(),
            crashes: surroundings.crashes,
            title: String::new(),
            instance,
        };
        shell.desk.flagged_language = args.language.lang;
        shell.keep_language();
        apply(ctx, &shell.desk.settings);
        if shell.panels.open(NETWORK, &mut shell.desk).is_ok_and(|network| network.progress().is_some()) {
            shell.remember_mode(NETWORK);
        }
        if matches!(args.target(), None | Some(Target::File(_))) {
            shell.show(shell.mode());
        }
        shell.open_arguments(&args);
        shell
    }

    /// The activity on screen; `None` is the home screen.
    pub(super) fn activity(&self) -> Option<Activity> {
        self.desk.settings.last_activity
    }

    /// The mode on screen.
    pub(super) fn mode(&self) -> Option<ModeId> {
        Some(self.panels.last_shown(self.activity()?, &self.desk.settings))
    }

    pub(super) fn panel(&self) -> Option<&dyn Panel> {
        self.panels.get(self.mode())
    }

    /// What a panel that is out of sight wants the player for.
    pub(super) fn call_from_elsewhere(&self) -> Option<(ModeId, String)> {
        let mut hidden = self.panels.iter().filter(|(mode, _)| Some(*mode) != self.mode());
        hidden.find_map(|(mode, panel)| Some((mode, panel.attention()?)))
    }

    /// What goes on also while the window is hidden.
    pub(super) fn poll(&mut self, ctx: &Context) {
        self.panels.poll(&mut self.desk);
        self.desk.release_sounds();
        self.files.poll().into_iter().for_each(|done| self.file_done(done));
        for args in self.instance.take_post() {
            self.desk.flagged_language = args.language.lang.or(self.desk.flagged_language);
            self.keep_language();
            self.open_arguments(&args);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
        }
        let troubles = self.desk.keeper.folder().take_troubles();
        if !troubles.is_empty() {
            self.desk.alert(phrase!("shell-file-trouble"), troubles.join("\n\n"));
        }
        if let Some(crash) = self.crashes.try_iter().last() {
            let text = words!("fault-beside", cause = crash.cause, log = crash.whereabouts());
            self.desk.alert(phrase!("fault-beside-title"), text);
        }
        self.guard_closing(ctx);
        self.keep_title(ctx);
    }

    pub(super) fn draw(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.take_input(&ctx);
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label("Parlour"));
        // In a window too small even for the least zoom, the panels are cut off, not crushed.
        let room = egui::Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(size::LEAST_ROOM));
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        self.bars(ui);
        CentralPanel::no_frame().show(ui, |ui| {
            let mode = self.mode();
            ui.scope_builder(egui::UiBuilder::new().scope_id(egui::Id::unique(mode)), |ui| {
                Herald::stage(
                    ui,
                    || self.stage_name(),
                    &self.last_standing,
                    self.panel().map_or(|_| None, Panel::spelling),
                );
                match self.panels.get_mut(mode) {
                    Some(panel) => panel.ui(ui, &mut self.desk),
                    None => self.home.ui(ui, &mut self.panels, &mut self.desk),
                }
            });
        });
        match self.alerts.front() {
            Some((title, text)) if !dialog::message(&ctx, title, text) => _ = self.alerts.pop_front(),
            Some(_) => {}
            None if self.sheet.is_some() => self.show_sheet(&ctx),
            None => self.files.ui(&ctx),
        }
        self.grant_requests();
        self.keep_settings(&ctx);
        self.keep_language();
    }

    fn keep_language(&mut self) {
        if self.desk.language() != Language::current() {
            self.desk.language().speak();
            self.panels.reword(&mut self.desk);
            self.desk.hush();
            self.home.refresh();
            self.desk.ctx.request_repaint();
        }
    }

    /// "Mastermind, You guess".
    fn stage_name(&self) -> String {
        let Some(mode) = self.mode() else { return words!("command-home") };
        let (activity, modes) = (mode.activity.title(), Vec::from_iter(self.panels.modes(mode.activity)));
        match modes.iter().find(|(other, _)| *other == mode).filter(|_| modes.len() > 1) {
            Some((_, label)) => words!("told-title", activity, mode = label),
            None => activity.to_owned(),
        }
    }

    fn take_input(&mut self, ctx: &Context) {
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

    fn keep_settings(&mut self, ctx: &Context) {
        if self.desk.settings != self.stored_settings {
            self.stored_settings = self.desk.settings.clone();
            let settings = self.stored_settings.clone();
            self.desk.keeper.keep(Settings::FILE, move || document::write(&settings));
            ctx.request_repaint();
        }
        apply(ctx, &self.desk.settings);
        let zoom = self.desk.settings.zoom.min(largest_zoom(ctx));
        if (zoom - ctx.zoom_factor()).abs() > 0.005 {
            ctx.set_zoom_factor(zoom);
        }
    }

    fn keep_title(&mut self, ctx: &Context) {
        let call = self.panels.iter().find_map(|(_, panel)| panel.attention());
        let activity = self.activity().map(|activity| activity.title().to_owned());
        let parts: Vec<String> =
            [call.clone(), activity, Some("Parlour".to_owned())].into_iter().flatten().collect();
        let title = parts.join(" – ");
        if title != self.title {
            if call.is_some() && !ctx.input(|input| input.focused) {
                ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                    UserAttentionType::Informational,
                ));
            }
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn guard_closing(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.desk.keeper.flush();
        let unsaved = self.desk.keeper.folder().failure().map(|_| phrase!("shell-unsaved-work"));
        match unsaved.or_else(|| self.panels.iter().find_map(|(_, panel)| panel.reason_to_stay())) {
            Some(reason) if !self.leaving => {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                self.sheet = Some(Sheet::Leave(reason));
            }
            // eframe stores the size divided by the zoom but restores it at none, so it would drift.
            _ => ctx.options_mut(|options| options.zoom_factor = 1.0),
        }
    }
}

fn restore_settings(keeper: &Keeper) -> Settings {
    let (settings, wrong) = keeper.folder().restore(Settings::FILE, Settings::parse).unwrap_or_default();
    if !wrong.is_empty() {
        let path = keeper.data().join(Settings::FILE).display().to_string();
        keeper.folder().report(words!("settings-reset", path, names = all_of(wrong)));
        let mended = settings.clone();
        keeper.keep(Settings::FILE, move || document::write(&mended));
    }
    settings
}

fn apply(ctx: &Context, settings: &Settings) {
    motion::set_reduced(ctx, settings.reduce_motion);
    ctx.set_theme(match settings.theme {
        ThemeChoice::System => ThemePreference::System,
        ThemeChoice::Light => ThemePreference::Light,
        ThemeChoice::Dark => ThemePreference::Dark,
    });
}

/// The zoom that leaves the least room, so that nothing is cut off: in tenths, or below 100% in fiftieths.
pub(super) fn largest_zoom(ctx: &Context) -> f32 {
    let fits = (ctx.content_rect().size() * ctx.zoom_factor() / size::LEAST_ROOM).min_elem();
    let steps = if fits > 0.995 { 10.0 } else { 50.0 };
    ((fits * steps + 0.05).floor() / steps).max(LEAST_ZOOM)
}

impl eframe::App for Shell {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.poll(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.draw(ui);
    }

    fn raw_input_hook(&mut self, _ctx: &Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(ATLAS_WIDTH));
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        theme::palette(&self.desk.ctx).window.to_normalized_gamma_f32()
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn auto_save_interval(&self) -> std::time::Duration {
        // Only the window's size and place, which are stored on closing anyway.
        std::time::Duration::from_secs(3600)
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.desk.keeper.flush();
    }
}
