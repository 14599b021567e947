//! The notices of the libraries and the font that are built into Parlour.

use egui::{CollapsingHeader, Context, RichText};

use crate::engine::text::excerpt;
use crate::ui::theme::size;
use crate::ui::{dialog, widgets};
use crate::words::phrase;

/// `examples/notices.rs` writes it: an opening, then after each rule a line of names and their licence.
const NOTICES: &str = include_str!("../../../assets/notices.txt");
const RULE: &str = "\n################################################################################\n";

/// Returns whether it stays open.
pub(super) fn show(ctx: &Context) -> bool {
    let shown = dialog::show(ctx, phrase!("credits-licences"), 680.0, |ui| {
        let parts = NOTICES.split(RULE).skip(1);
        ui.label(phrase!("credits-licences-text"));
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, (names, licence)) in parts.filter_map(|part| part.split_once('\n')).enumerate() {
            // Two versions of a library may have different notices.
            let notice = CollapsingHeader::new(excerpt(names, 64)).id_salt(index).show(ui, |ui| {
                ui.label(widgets::strong(names));
                ui.label(RichText::new(licence).size(size::SMALL_TEXT));
            });
            if notice.header_response.gained_focus() {
                notice.header_response.scroll_to_me(None);
            }
        }
    });
    shown.is_some()
}
