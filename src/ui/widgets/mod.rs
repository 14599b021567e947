//! Controls and text in Parlour's style.

mod access;
mod brass;
mod button;
mod card;
mod check;
mod choice;
mod edit_menu;
mod field;
mod fit;
pub(crate) mod form;
mod illustrated;
mod import_report;
mod mapping;
mod medal;
mod paste;
mod scale;
#[cfg(test)]
mod tests;
mod text;

use access::outline_focus;
pub(crate) use access::{describe, explain, headline, live, passage};
pub(crate) use brass::{brass, brass_sized, offered_in, table_button};
pub(crate) use button::{
    button, help_button, icon_button, icon_button_width, labelled_icon_button, offered, primary,
};
pub(crate) use card::{
    above, beside, card, column, height_left, lead_card, next_card, page_card, part, plate,
};
pub(crate) use check::{Check, Objection, mark, remark};
pub(crate) use choice::{drop_down, preference, segmented, switch, toolbar_list};
pub(crate) use field::{focus, select, take_through, text_field};
pub(crate) use fit::{fitted_line, fitting, shrunk, text_width};
#[cfg(test)]
pub(crate) use illustrated::FILLER;
pub(crate) use illustrated::{Notation, Piece, ends_a_word, illustrated, illustrated_as};
pub(crate) use import_report::ImportReport;
pub(crate) use mapping::column_mapping;
pub(crate) use medal::{badge, grade, medal};
pub(crate) use paste::pasted_rows;
pub(crate) use scale::{bold, grow, grow_by, grown, growth, gutter, regular};
pub(crate) use text::{caption, figure, finding, heading, note, strong, write, write_fitted};
