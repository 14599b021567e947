//! Hebrew and Arabic names. egui shapes each word of them rightly, but sets the words from the left, and gives
//! each word more glyphs than it has letters.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::{Glyph, LayoutJob, Row};
use egui::{Context, FullOutput, Galley, Shape, TextBuffer, TextStyle, Ui};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// The blocks of the scripts that run from the right, with their marks and punctuation.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub(super) fn is_in(text: &str) -> bool {
    !text.is_ascii() && text.contains(is_right_to_left)
}

/// A field's text with one glyph for each letter, in the letters' order, as its cursor needs.
pub(super) fn line_for_editing(ui: &Ui, text: &dyn TextBuffer, _wrap_width: f32) -> Arc<Galley> {
    let font = TextStyle::Body.resolve(ui.style());
    let mut job = LayoutJob::simple_singleline(text.as_str().to_owned(), font, ui.visuals().text_color());
    job.keep_trailing_whitespace = true;
    let mut galley = ui.painter().layout_job(job);
    let letters = Vec::from_iter(galley.text().chars());
    let mut words = letters.split(|letter| !is_right_to_left(*letter)).filter(|word| !word.is_empty());
    for placed in &mut Arc::make_mut(&mut galley).rows {
        let row = Arc::make_mut(&mut placed.row);
        let mut glyphs = Vec::new();
        for unit in row.glyphs.chunk_by(are_of_one_word) {
            match unit.first().filter(|glyph| is_right_to_left(glyph.chr)).and_then(|_| words.next()) {
                Some(word) => glyphs.extend(unit.iter().zip(word).map(|(glyph, letter)| {
                    let mut glyph = *glyph;
                    glyph.chr = *letter;
                    glyph
                })),
                None => glyphs.extend(unit),
            }
        }
        row.glyphs = glyphs;
    }
    galley
}

fn are_of_one_word(one: &Glyph, next: &Glyph) -> bool {
    is_right_to_left(one.chr) && is_right_to_left(next.chr)
}

/// Puts the words of whatever is painted in the order in which they are read.
pub(crate) struct RightToLeft;

impl egui::Plugin for RightToLeft {
    fn debug_name(&self) -> &'static str {
        "right to left"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        output.shapes.iter_mut().for_each(|clipped| reorder_shape(&mut clipped.shape));
    }
}

fn reorder_shape(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(reorder_shape),
        Shape::Text(text) if is_in(text.galley.text()) => {
            let is_among_other_words =
                text.galley.text().contains(|letter| bidi_class(letter) == BidiClass::L);
            let direction = if is_among_other_words { Level::ltr() } else { Level::rtl() };
            for placed in &mut Arc::make_mut(&mut text.galley).rows {
                reorder_row(Arc::make_mut(&mut placed.row), direction);
            }
        }
        _ => {}
    }
}

fn reorder_row(row: &mut Row, direction: Level) {
    let units = Vec::from_iter(row.glyphs.chunk_by(are_of_one_word).map(<[Glyph]>::to_vec));
    let levels = levels(&units, direction);
    let mut left = row.glyphs.first().map_or(0.0, |glyph| glyph.pos.x);
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        let unit = &units[index];
        let span = span(unit, units.get(index + 1));
        let shift = left - span.start;
        for glyph in unit.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
            let first = glyph.first_vertex as usize;
            let Some(corners) = row.visuals.mesh.vertices.get_mut(first..first + 4) else { continue };
            corners.iter_mut().for_each(|corner| corner.pos.x += shift);
            if levels[index].is_rtl() && "()[]{}<>«»".contains(glyph.chr) {
                let sum = corners[0].uv.x + corners[1].uv.x;
                corners.iter_mut().for_each(|corner| corner.uv.x = sum - corner.uv.x);
            }
        }
        left += span.end - span.start;
    }
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
}

/// From its own left edge to that of the next.
fn span(unit: &[Glyph], next: Option<&Vec<Glyph>>) -> Range<f32> {
    let left = |unit: &[Glyph]| {
        unit.iter().find(|glyph| glyph.advance_width > 0.0).or(unit.first()).map_or(0.0, |glyph| glyph.pos.x)
    };
    let start = left(unit);
    start
        ..next.map_or_else(
            || start + unit.iter().map(|glyph| glyph.advance_width).sum::<f32>(),
            |next| left(next),
        )
}

/// A word counts as one letter. In a sentence, a name ends with its last word: the figures after it are not its own.
fn levels(units: &[Vec<Glyph>], direction: Level) -> Vec<Level> {
    const WORD: char = 'א';
    const END_OF_THE_NAME: char = '\u{200e}';
    let letters = units.iter().filter_map(|unit| unit.first()).map(|glyph| glyph.chr);
    let letters = Vec::from_iter(letters.map(|letter| if is_right_to_left(letter) { WORD } else { letter }));
    let (mut text, mut starts) = (String::new(), Vec::new());
    for (index, &letter) in letters.iter().enumerate() {
        starts.push(text.len());
        text.push(letter);
        let goes_on = || {
            let mut rest = letters[index + 1..]
                .iter()
                .take_while(|&&next| next != ',' && bidi_class(next) != BidiClass::L);
            rest.any(|&next| next == WORD)
        };
        if letter == WORD && direction.is_ltr() && !goes_on() {
            text.push(END_OF_THE_NAME);
        }
    }
    let levels = ParagraphBidiInfo::new(&text, Some(direction)).levels;
    starts.into_iter().map(|start| levels[start]).collect()
}

#[cfg(test)]
mod tests {
    use egui::{FontData, Key};
    use egui_kittest::Harness;

    use super::*;
    use crate::ui::widgets;

    /// A field that holds `text` and has the keyboard, in a font that has these scripts.
    fn field(text: &str) -> Harness<'static, String> {
        let draw = |ui: &mut egui::Ui, text: &mut String| {
            if ui.ctx().cumulative_frame_nr() == 0 {
                let bytes = std::fs::read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").unwrap();
                let mut fonts = crate::ui::theme::fonts();
                fonts.font_data.insert("DejaVu".to_owned(), FontData::from_owned(bytes).into());
                fonts.families.values_mut().for_each(|family| family.push("DejaVu".to_owned()));
                ui.ctx().set_fonts(fonts);
                ui.ctx().add_plugin(RightToLeft);
                return ui.ctx().request_repaint();
            }
            ui.add(widgets::text_field(text).desired_width(600.0)).accessible_name("Name").request_focus();
        };
        Harness::new_ui_state(draw, text.to_owned())
    }

    /// The words, from the left as they are painted.
    fn painted(harness: &Harness<'_, String>) -> Vec<String> {
        let mut shapes = harness.output().shapes.iter();
        let text =
            shapes.find_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text) } else { None });
        let row = &text.unwrap().galley.rows[0];
        let mut words = Vec::from_iter(row.glyphs.split(|glyph| glyph.chr == ' '));
        words.sort_by_key(|word| row.visuals.mesh.vertices[word[0].first_vertex as usize].pos.x as i32);
        words.into_iter().map(|word| word.iter().map(|glyph| glyph.chr).collect()).collect()
    }

    #[test]
    #[ignore = "needs the DejaVu fonts"]
    fn the_first_word_of_a_name_is_at_the_right() {
        for (text, from_the_left) in [
            ("מקרר גדול ישן", &["ישן", "גדול", "מקרר"][..]),
            ("ثلاجة كبيرة 2", &["2", "كبيرة", "ثلاجة"]),
            ("Replace מקרר גדול 12 kWh", &["Replace", "גדול", "מקרר", "12", "kWh"]),
        ] {
            let mut harness = field(text);
            harness.run_steps(3);
            assert_eq!(painted(&harness), from_the_left);
        }
    }

    #[test]
    #[ignore = "needs the DejaVu fonts"]
    fn backspace_takes_the_last_letter() {
        for text in ["מקרר גדול ישן", "ثلاجة كبيرة", "שָׁלוֹם TV סלון"] {
            let mut harness = field(text);
            harness.run_steps(3);
            let mut wanted = text.to_owned();
            harness.key_press(Key::End);
            for _ in 0..4 {
                harness.key_press(Key::Backspace);
                harness.run_steps(2);
                wanted.pop();
                assert_eq!(*harness.state(), wanted);
            }
        }
    }
}
