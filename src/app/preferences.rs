//! Restores the settings, stores each change of them, and makes them take effect.

use egui::{Context, ThemePreference};

use crate::engine::document;
use crate::engine::keeper::Keeper;
use crate::engine::settings::{Settings, ThemeChoice};
use crate::ui::motion;
use crate::ui::theme::size;
use crate::words::{Language, all_of, words};

use super::shell::Shell;

/// Only a screen scaled far past its size needs this much.
const LEAST_ZOOM: f32 = 0.5;

impl Shell {
    pub(super) fn keep_settings(&mut self, ctx: &Context) {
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

    pub(super) fn keep_language(&mut self) {
        if self.desk.language() != Language::current() {
            self.desk.language().speak();
            self.panels.reword(&mut self.desk);
            self.desk.hush();
            self.home.refresh();
            self.desk.ctx.request_repaint();
        }
    }
}

pub(super) fn restore(keeper: &Keeper) -> Settings {
    let (settings, wrong) = keeper.folder().restore(Settings::FILE, Settings::parse).unwrap_or_default();
    if !wrong.is_empty() {
        let path = keeper.data().join(Settings::FILE).display().to_string();
        keeper.folder().report(words!("settings-reset", path, names = all_of(wrong)));
        let mended = settings.clone();
        keeper.keep(Settings::FILE, move || document::write(&mended));
    }
    settings
}

pub(super) fn apply(ctx: &Context, settings: &Settings) {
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
