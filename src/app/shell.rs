//! The frame round the panels, and what happens in every frame.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use chrono::NaiveDate;
use egui::{CentralPanel, Context, Ui, UserAttentionType, ViewportCommand};

use super::chooser::Chooser;
use super::files::Files;
use super::home::Home;
use super::instance::Instance;
use super::pacing::Pacing;
use super::panels::{NETWORK, Panels};
use super::preferences;
use super::sheet::Sheet;
use crate::command_line::window::{Target, WindowArgs};
use crate::crash::Crash;
use crate::engine::job::Waker;
use crate::engine::keeper::Keeper;
use crate::engine::locale::Locale;
use crate::engine::settings::Settings;
use crate::engine::storage::DataDir;
use crate::engine::{Activity, ModeId};
use crate::modes;
use crate::ui::theme::{self, size};
use crate::ui::{Desk, Herald, Panel, Sound, dialog};
use crate::words::{phrase, words};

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
    pub(super) stored_settings: Settings,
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
        let settings = preferences::restore(&keeper);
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
        preferences::apply(ctx, &shell.desk.settings);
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

    /// "Mastermind, You guess".
    fn stage_name(&self) -> String {
        let Some(mode) = self.mode() else { return words!("command-home") };
        let (activity, modes) = (mode.activity.title(), Vec::from_iter(self.panels.modes(mode.activity)));
        match modes.iter().find(|(other, _)| *other == mode).filter(|_| modes.len() > 1) {
            Some((_, label)) => words!("told-title", activity, mode = label),
            None => activity.to_owned(),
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
