//! The menu bar.

use egui::containers::menu::{MenuBar, MenuButton};
use egui::{Button, Key, Modifiers, Popup, Ui};

use crate::app::shell::Shell;
use crate::engine::Activity;
use crate::ui::{Command, Offer, widgets};
use crate::words::{phrase, words};

/// Each menu's name, and its groups of commands.
fn menus(activity: Option<Activity>) -> [(&'static str, Vec<Vec<Command>>); 4] {
    use Command::*;
    let places = std::iter::once(Home).chain(Activity::ALL.iter().copied().map(Open)).collect();
    [
        (
            if activity == Some(Activity::Audit) { phrase!("menu-file") } else { phrase!("menu-game") },
            vec![
                places,
                vec![New, Daily, Restart, GiveUp],
                vec![Library, Save, Load, Import, Export, Report],
                vec![Quit],
            ],
        ),
        (phrase!("menu-edit"), vec![vec![Undo, Redo], vec![CopyDeal, CopyResult, PlayDeal], vec![Settings]]),
        (
            phrase!("menu-view"),
            vec![vec![Calendar, Statistics], vec![ZoomIn, ZoomOut, ZoomReset], vec![Mute]],
        ),
        (
            phrase!("menu-help"),
            vec![vec![Hint, Watch, Review], vec![SayAgain, SayPosition], vec![Lesson, Help, About]],
        ),
    ]
}

impl Shell {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        let free = ui.memory(|memory| memory.top_modal_layer().is_none());
        let mut summoned = free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F10));
        ui.spacing_mut().interact_size.y = 24.0;
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = egui::vec2(8.0, 2.0);
            ui.spacing_mut().item_spacing.x = 0.0;
            for (name, groups) in menus(self.activity()) {
                let (button, _) = MenuButton::new(name).ui(ui, |ui| self.menu(ui, &groups));
                button.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::Button, true, words!("menu-name", name))
                });
                if std::mem::take(&mut summoned) {
                    button.request_focus();
                    Popup::open_id(ui.ctx(), Popup::default_response_id(&button));
                }
            }
        });
    }

    fn menu(&mut self, ui: &mut Ui, groups: &[Vec<Command>]) {
        ui.set_min_width(230.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 25.0;
        ui.spacing_mut().button_padding = egui::vec2(8.0, 2.0);
        let mut first = true;
        for group in groups {
            let shown = self.shown(group);
            if !shown.is_empty() && !std::mem::take(&mut first) {
                ui.separator();
            }
            for (command, offer) in shown {
                let keys = command.shortcut_text(ui.ctx()).unwrap_or_default();
                let here = matches!(command, Command::Open(activity) if Some(activity) == self.activity());
                let label = if here { widgets::strong(command.label()) } else { command.label().into() };
                let entry = widgets::offered(ui, Button::new(label).shortcut_text(keys), offer);
                entry.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::MenuItem, offer == Offer::Yes, command.label())
                });
                if entry.clicked() {
                    self.desk.run(command);
                    ui.close();
                }
            }
        }
    }
}
