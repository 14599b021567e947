//! Saying which column of a table holds what.

use egui::{Align, Frame, Label, Layout, Margin, RichText, ScrollArea, Ui, vec2};

use super::{caption, card, drop_down, note, outline_focus, strong, text_width};
use crate::engine::table::{Assignment, Column, Content, Heading, Mapping, Taken};
use crate::engine::text::excerpt;
use crate::ui::theme::{self, size};
use crate::words::{phrase, series, words};

const LEAST_LIST_WIDTH: f32 = 200.0;

/// The height of the window that many columns leave to the rest of the dialog, so that its buttons stay in sight.
const ROOM_AROUND: f32 = 270.0;

/// Each column of a file with a few of its cells and a list of `roles`, under a list of the sheets if there
/// are several. Returns whether `assignments` changed, so that the file is to be read again.
pub(crate) fn column_mapping(
    ui: &mut Ui,
    mapping: &Mapping,
    roles: &[(Column, &str)],
    assignments: &mut Vec<Assignment>,
) -> bool {
    let before = assignments.clone();
    card(ui, |ui| {
        if let Some(sheet) = choose_sheet(ui, mapping) {
            // What was said of one sheet's columns does not hold for another's.
            *assignments = vec![Assignment::new(Assignment::SHEET, sheet)];
        }
        caption(ui, phrase!("mapping-title"));
        let height = (ui.ctx().content_rect().height() - ROOM_AROUND).max(120.0);
        let area = ScrollArea::vertical().id_salt("columns").max_height(height).min_scrolled_height(height);
        // Room for the scroll bar.
        let frame = Frame::new().inner_margin(Margin { right: size::MARGIN, ..Margin::ZERO });
        area.show(ui, |ui| frame.show(ui, |ui| columns(ui, mapping, roles, assignments)));
    });
    *assignments != before
}

fn columns(ui: &mut Ui, mapping: &Mapping, roles: &[(Column, &str)], assignments: &mut Vec<Assignment>) {
    let (shown, empty): (Vec<_>, Vec<_>) = mapping.headings().iter().enumerate().partition(|(_, heading)| {
        !heading.samples.is_empty() || matches!(heading.taken, Taken::As(_) | Taken::Again(_))
    });
    for (index, heading) in shown {
        let name = if mapping.has_header() {
            heading.header.clone()
        } else {
            words!("mapping-lettered", letter = heading.header)
        };
        if let Some(role) = ui.push_id(index, |ui| choose_role(ui, &name, heading, roles)).inner {
            mapping.assign(index, role, assignments);
        }
    }
    if !empty.is_empty() {
        note(ui, words!("mapping-empty-columns", count = empty.len()));
    }
}

fn choose_sheet<'a>(ui: &mut Ui, mapping: &'a Mapping) -> Option<&'a str> {
    let read = mapping.chosen_sheet()?;
    let mut chosen = read;
    let label = caption(ui, phrase!("mapping-sheet"));
    let list = drop_down("sheet").selected_text(excerpt(read, 60)).width(ui.available_width());
    let list = list.show_ui(ui, |ui| {
        for name in mapping.sheets() {
            if ui.selectable_value(&mut chosen, name, excerpt(name, 60)).clicked() {
                ui.close();
            }
        }
    });
    outline_focus(ui, &list.response.labelled_by(label.id));
    (chosen != read).then_some(chosen)
}

/// One column. Returns the role that was just chosen for it, which is `None` to leave it out.
fn choose_role(
    ui: &mut Ui,
    name: &str,
    heading: &Heading,
    roles: &[(Column, &str)],
) -> Option<Option<Column>> {
    let leave_out = phrase!("mapping-leave-out");
    let choices =
        || [(None, leave_out)].into_iter().chain(roles.iter().map(|&(column, label)| (Some(column), label)));
    let current = match heading.taken {
        Taken::As(column) => Some(Some(column)),
        Taken::LeftOut | Taken::Unknown(Content::Text | Content::Costs) => Some(None),
        Taken::Again(_) | Taken::Unknown(Content::Numbers) => None,
    };
    let selected = match current {
        Some(None) => RichText::new(leave_out).weak(),
        Some(Some(column)) => {
            RichText::new(choices().find(|(role, _)| *role == Some(column)).map_or(column.name(), |it| it.1))
        }
        None => RichText::new(phrase!("mapping-choose")).color(theme::palette(ui.ctx()).warning),
    };
    let samples = heading.samples.join("  ·  ");
    let mut chosen = None;
    let width = list_width(ui, choices().map(|(_, label)| label));
    let row = vec2(ui.available_width(), size::CONTROL_HEIGHT + size::GAP);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        let list = drop_down("role").selected_text(selected).width(width).show_ui(ui, |ui| {
            for (role, label) in choices() {
                let entry = ui.selectable_label(current == Some(role), label);
                if entry.gained_focus() {
                    entry.scroll_to_me(None);
                }
                if entry.clicked() {
                    chosen = Some(role);
                    ui.close();
                }
            }
        });
        ui.ctx().accesskit_node_builder(list.response.id, |node| {
            node.set_label(words!("mapping-role-of", column = name));
            node.set_description(series(&heading.samples));
        });
        outline_focus(ui, &list.response);
        if chosen.is_some() {
            list.response.request_focus();
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(strong(name)).truncate());
            ui.add(Label::new(RichText::new(samples).small().weak()).truncate());
        });
    });
    chosen
}

/// Wide enough for the longest of `labels` beside its arrow, as long as that leaves the column its name.
fn list_width<'a>(ui: &Ui, labels: impl Iterator<Item = &'a str>) -> f32 {
    let width = |label| text_width(ui.painter(), label, theme::regular(size::BODY_TEXT));
    let longest =
        labels.map(width).fold(0.0, f32::max) + 2.0 * ui.spacing().button_padding.x + size::ICON_BUTTON;
    longest.min(ui.available_width() * 0.6).max(LEAST_LIST_WIDTH)
}
