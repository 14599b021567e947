//! The toolbar: the way home, the modes, the panel's own controls and the main commands.

use egui::Ui;

use crate::app::shell::Shell;
use crate::engine::{Activity, ModeId};
use crate::ui::theme::size;
use crate::ui::{Command, Offer, widgets};
use crate::words::phrase;

/// From this width the toolbar has room for every tool.
const SPACIOUS: f32 = 1040.0;
/// What a toolbar needs for the level and the main tools. Where tabs would not leave it, the modes are a list.
const BESIDE_THE_MODES: f32 = 375.0;

/// These carry their names.
const MAIN_TOOLS: [Command; 3] = [Command::New, Command::Undo, Command::Hint];
const TOOLS: [&[Command]; 3] = [
    &MAIN_TOOLS,
    &[Command::Library, Command::Save, Command::Load],
    &[Command::Statistics, Command::Settings, Command::Help],
];

impl Shell {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, roomy: bool) {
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
        let width = |label: &str| widgets::text_width(ui.painter(), label, font.clone());
        let tabs: f32 = choices.iter().map(|(_, label)| width(label) + padding).sum();
        if tabs + BESIDE_THE_MODES > ui.available_width() && choices.len() > 1 {
            let label = choices.iter().find(|(mode, _)| *mode == chosen).map(|(_, label)| *label);
            let entries = |ui: &mut Ui| {
                choices.iter().for_each(|(mode, label)| _ = ui.selectable_value(&mut chosen, *mode, *label));
            };
            widgets::toolbar_list(ui, "mode", label.unwrap_or_default(), 150.0, entries)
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
}
