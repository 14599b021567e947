//! The list of levels in the toolbar.

use egui::{Button, RichText, Ui};

use super::{BoardView, LevelOf};
use crate::engine::{Dealt, Mode};
use crate::ui::widgets;
use crate::words::phrase;

/// Returns the level chosen. `more` adds entries at the foot of the list.
pub(super) fn level_picker<V: BoardView>(
    ui: &mut Ui,
    current: &LevelOf<V>,
    more: impl FnOnce(&mut Ui),
) -> Option<LevelOf<V>> {
    let mut chosen = None;
    let list = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for level in V::Game::levels().into_iter().map(|listed| V::chosen_level(listed, current)) {
            let detail = RichText::new(V::level_detail(&level)).small().weak();
            let entry = Button::selectable(level == *current, V::Game::level_name(&level))
                .right_text(detail)
                .gap(12.0);
            if ui.add(entry).clicked() {
                chosen = Some(level);
                ui.close();
            }
        }
        more(ui);
    };
    widgets::toolbar_list(ui, "level", &V::Game::level_name(current), 116.0, list)
        .accessible_name(phrase!("panel-level"))
        .on_hover_text(phrase!("panel-level-tip"));
    chosen
}
