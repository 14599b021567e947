//! The menu bar, the toolbar and the status line.

use egui::containers::menu::{MenuBar, MenuButton};
use egui::{Align, Button, Frame, Key, Layout, Margin, Modifiers, Popup, TextFormat, Ui};

use super::shell::Shell;
use crate::engine::{Activity, ModeId};
use crate::ui::theme::{self, size};
use crate::ui::{Command, Offer, Panel, Tone, widgets};
use crate::words::{phrase, words};

/// Narrower than this, the toolbar drops the title and the status line gets a second row.
const ROOMY: f32 = 900.0;
/// From this width the toolbar has room for every tool.
const SPACIOUS: f32 = 1040.0;
/// What a toolbar needs for the level and the main tools. Where tabs would not leave it, the modes are a list.
const BESIDE_THE_MODES: f32 = 375.0;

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

/// These carry their names.
const MAIN_TOOLS: [Command; 3] = [Command::New, Command::Undo, Command::Hint];
const TOOLS: [&[Command]; 3] = [
    &MAIN_TOOLS,
    &[Command::Library, Command::Save, Command::Load],
    &[Command::Statistics, Command::Settings, Command::Help],
];

impl Shell {
    pub(super) fn bars(&mut self, ui: &mut Ui) {
        let frame = |margin| Frame::new().fill(theme::palette(ui.ctx()).panel).inner_margin(margin);
        let (top, bottom) =
            (frame(Margin { left: 8, right: 8, top: 2, bottom: 6 }), frame(Margin::symmetric(12, 0)));
        let roomy = ui.available_width() >= ROOMY;
        egui::Panel::top("bars").resizable(false).frame(top).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.menu_bar(ui);
            let row = egui::vec2(ui.available_width(), size::ICON_BUTTON);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                self.toolbar(ui, roomy)
            });
        });
        let status =
            egui::Panel::bottom("status").resizable(false).exact_size(if roomy { 32.0 } else { 44.0 });
        status.frame(bottom).show(ui, |ui| self.status_line(ui, if roomy { 1 } else { 2 }));
    }

    fn menu_bar(&mut self, ui: &mut Ui) {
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

    /// Those of `commands` that mean something here.
    fn shown(&self, commands: &[Command]) -> Vec<(Command, Offer)> {
        commands
            .iter()
            .map(|&command| (command, self.offers(command)))
            .filter(|(_, offer)| *offer != Offer::Never)
            .collect()
    }

    fn toolbar(&mut self, ui: &mut Ui, roomy: bool) {
        self.tool(ui, Command::Home, Offer::Yes, &[]);
        let activity = self.activity();
        if roomy || activity.is_none() {
            ui.heading(activity.map_or("Parlour", Activity::title));
            ui.add_space(size::GAP);
        }
        ui.push_id(activity, |ui| self.mode_switch(ui));
        let mode = self.mode();
        if let Some(panel) = self.panels.get_mut(mode) {
            ui.push_id(mode, |ui| panel.toolbar(ui, &mut self.desk));
        }
        let is_spacious = ui.max_rect().width() >= SPACIOUS;
        let is_wanted = |command| match command {
            Command::Library => activity.is_none(),
            // A game is kept by itself; the audit is a document.
            Command::Save | Command::Load => roomy && activity == Some(Activity::Audit),
            Command::Statistics | Command::Settings => activity.is_none() || is_spacious,
            _ => true,
        };
        let mut groups = TOOLS.map(|group| self.shown(group)).to_vec();
        groups.iter_mut().for_each(|group| group.retain(|(command, _)| is_wanted(*command)));
        groups.retain(|group| !group.is_empty());
        let gap = if roomy { 14.0 } else { 2.0 };
        let spare = |ui: &Ui, groups: &[Vec<(Command, Offer)>], named: &[Command]| {
            let label = |command: Command| if named.contains(&command) { command.label() } else { "" };
            let tools =
                groups.iter().flatten().map(|(command, _)| widgets::icon_button_width(ui, label(*command)));
            ui.available_width() - tools.sum::<f32>() - gap * groups.len() as f32
        };
        // The menus have whatever finds no room here.
        if groups.len() > 1 && spare(ui, &groups, &MAIN_TOOLS) < 0.0 {
            groups.pop();
        }
        // Undo's arrow is the best known, and Hint's bulb the least.
        let choices: [&[Command]; 3] = [&MAIN_TOOLS, &[Command::New, Command::Hint], &[Command::Hint]];
        let named = choices.into_iter().find(|named| spare(ui, &groups, named) >= 0.0).unwrap_or_default();
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.add_space(spare(ui, &groups, named).max(0.0));
        for group in groups {
            ui.add_space(gap);
            for (command, offer) in group {
                self.tool(ui, command, offer, named);
            }
        }
    }

    fn mode_switch(&mut self, ui: &mut Ui) {
        let Some(mut chosen) = self.mode() else { return };
        let caller = self.call_from_elsewhere().map(|(mode, _)| mode);
        let dotted = |(mode, label)| {
            (mode, if Some(mode) == caller { format!("{label} •") } else { String::from(label) })
        };
        let modes: Vec<(ModeId, String)> = self.panels.modes(chosen.activity).map(dotted).collect();
        let choices: Vec<_> = modes.iter().map(|(mode, label)| (*mode, label.as_str())).collect();
        let font = egui::TextStyle::Button.resolve(ui.style());
        let padding = 2.0 * ui.spacing().button_padding.x;
        let width =
            |label: &str| ui.painter().layout_no_wrap(label.to_owned(), font.clone(), theme::INK).size().x;
        let tabs: f32 = choices.iter().map(|(_, label)| width(label) + padding).sum();
        if tabs + BESIDE_THE_MODES > ui.available_width() && choices.len() > 1 {
            let label = choices.iter().find(|(mode, _)| *mode == chosen).map(|(_, label)| *label);
            let list = widgets::drop_down("mode").width(150.0).selected_text(label.unwrap_or_default());
            let entries = |ui: &mut Ui| {
                choices.iter().for_each(|(mode, label)| _ = ui.selectable_value(&mut chosen, *mode, *label));
            };
            let room = egui::vec2(162.0, ui.available_height());
            ui.allocate_ui(room, |ui| list.show_ui(ui, entries).response)
                .inner
                .accessible_name(phrase!("shell-mode"));
        } else if choices.len() > 1 {
            widgets::segmented(ui, &mut chosen, &choices);
        }
        if Some(chosen) != self.mode() {
            self.enter(chosen);
        }
    }

    fn tool(&mut self, ui: &mut Ui, command: Command, offer: Offer, named: &[Command]) {
        let Some(icon) = command.icon() else { return };
        let draw =
            if named.contains(&command) { widgets::labelled_icon_button } else { widgets::icon_button };
        let button = ui.push_id(command, |ui| draw(ui, icon, command.label(), offer)).inner;
        if button.on_hover_ui(|ui| _ = ui.label(command.tooltip(ui.ctx()))).clicked() {
            self.desk.run(command);
        }
    }

    /// The words in the status line.
    pub(super) fn status(&self) -> (String, Tone) {
        match self.desk.notice() {
            Some((notice, _)) => (notice.text.clone(), notice.tone),
            None => (self.standing(), Tone::Plain),
        }
    }

    /// What to do now.
    pub(super) fn standing(&self) -> String {
        self.panel().map_or_else(|| words!("home-status"), Panel::status)
    }

    fn status_line(&mut self, ui: &mut Ui, rows: usize) {
        let palette = theme::palette(ui.ctx());
        let (spoken, tone) = self.status();
        // A refusal is read beside its cause for as long as it is shown there.
        let (text, tone) = match self.panel().filter(|_| self.desk.is_refusing() && self.sheet.is_none()) {
            Some(panel) => {
                (Some(panel.status()).filter(|status| *status != spoken).unwrap_or_default(), Tone::Plain)
            }
            None => (spoken.clone(), tone),
        };
        let colour = match tone {
            Tone::Plain => palette.text,
            Tone::Good => palette.good,
            Tone::Refusal => palette.bad,
        };
        // Children that take no room, so that no sentence can make the bar grow and the board jump.
        let mut room = ui.max_rect();
        let part = |ui: &mut Ui, name: &str, rect, layout| {
            ui.new_child(
                egui::UiBuilder::new().scope_id(egui::Id::unique(name)).max_rect(rect).layout(layout),
            )
        };
        if let Some(failure) = self.desk.keeper.folder().failure() {
            let end = &mut part(ui, "not saved", room, Layout::right_to_left(Align::Center));
            let label = widgets::strong(phrase!("shell-not-saving")).color(palette.bad);
            let sign =
                widgets::offered(end, Button::new(label).stroke((1.5, palette.bad)).small(), Offer::Yes);
            widgets::live(&sign);
            room.max.x = (sign.rect.left() - size::GAP).max(room.left());
            if sign.on_hover_text(&failure).clicked() {
                self.desk.alert(phrase!("shell-file-trouble"), failure);
            }
        }
        if let Some((mode, call)) = self.call_from_elsewhere() {
            let end = &mut part(ui, "call", room, Layout::right_to_left(Align::Center));
            let button =
                widgets::primary(ui, words!("shell-call", activity = mode.activity.title(), call)).small();
            let button = widgets::offered(end, button, Offer::Yes);
            widgets::live(&button);
            room.max.x = (button.rect.left() - size::GAP).max(room.left());
            if button.clicked() {
                self.show(Some(mode));
            }
        }
        let format = TextFormat::simple(theme::regular(size::BODY_TEXT), colour);
        let piece = |word: &str| self.panel()?.notation()(word, &self.desk.settings);
        // A widget for each notice, so that the same words are spoken again when they are said again.
        let name = format!("status-{}", self.desk.notices_so_far());
        let line = &mut part(ui, &name, room, Layout::left_to_right(Align::Center));
        let line = widgets::illustrated_as(line, &text, format, rows, piece);
        ui.ctx().accesskit_node_builder(line.id, |node| node.set_value(spoken));
        // When a notice goes, what was there before it is no news.
        let standing = self.standing();
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.desk.notice().is_some() || standing != self.last_standing && !is_covered {
            widgets::live(&line);
        }
        self.last_standing = standing;
        ui.take_available_space();
    }
}
