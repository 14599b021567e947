//! Sentences in which a game's notation, such as `GRBW` or `6|5`, is drawn as its pieces.

use egui::text::{CCursor, LayoutJob};
use egui::{
    Align, Color32, FontId, Painter, Rect, Response, Role, Sense, TextFormat, TextStyle, Ui, WidgetInfo, vec2,
};

use crate::engine::settings::Settings;

/// A piece is this much higher than the letters beside it.
const PIECE_HEIGHT: f32 = 1.4;
/// After a line break, in a piece's heights.
const PARAGRAPH_GAP: f32 = 0.35;
/// Holds a piece's place: it is narrow, and no line breaks beside it.
pub(crate) const FILLER: char = 'ı';

pub(crate) struct Piece {
    /// In its own heights.
    pub(crate) width: f32,
    pub(crate) paint: Box<Brush>,
}

type Brush = dyn Fn(&Painter, Rect);

/// The piece that a word stands for, if any.
pub(crate) type Notation = fn(&str, &Settings) -> Option<Piece>;

pub(crate) fn illustrated(ui: &mut Ui, text: &str, notation: Notation, settings: &Settings) -> Response {
    let format = TextFormat::simple(TextStyle::Body.resolve(ui.style()), ui.visuals().text_color());
    illustrated_as(ui, text, format, usize::MAX, |word| notation(word, settings))
}

/// A label of at most `rows` rows, which a screen reader is given as it is written.
pub(crate) fn illustrated_as(
    ui: &mut Ui,
    text: &str,
    format: TextFormat,
    rows: usize,
    piece_of: impl Fn(&str) -> Option<Piece>,
) -> Response {
    let (height, colour) = ((format.font_id.size * PIECE_HEIGHT).round(), format.color);
    let filler_width = width_of_filler(ui, &format.font_id);
    let format = TextFormat { valign: Align::Center, ..format };
    let hidden = TextFormat { color: Color32::TRANSPARENT, ..format.clone() };
    let (mut job, mut pieces, mut plain) = (LayoutJob::default(), Vec::new(), String::new());
    for run in text.split_inclusive(ends_a_word) {
        let word = run.trim_end_matches(ends_a_word);
        if let Some(piece) = piece_of(word) {
            job.append(&std::mem::take(&mut plain), 0.0, format.clone());
            let fillers = (piece.width * height / filler_width).ceil() as usize;
            pieces.push((job.text.chars().count(), fillers as f32 * filler_width, piece));
            job.append(&FILLER.to_string().repeat(fillers), 0.0, hidden.clone());
            plain.push_str(&run[word.len()..]);
        } else {
            plain.push_str(run);
        }
        if run.ends_with('\n') {
            job.append(&std::mem::take(&mut plain), 0.0, format.clone());
            job.append(
                " \n",
                0.0,
                TextFormat { line_height: Some(height * PARAGRAPH_GAP), ..hidden.clone() },
            );
        }
    }
    job.append(&plain, 0.0, format);
    let spacing = if pieces.is_empty() { ui.spacing().extra_text_line_spacing } else { height * 0.22 };
    let line = ui.fonts_mut(|fonts| fonts.row_height(&hidden.font_id));
    job.sections.iter_mut().for_each(|section| _ = section.format.line_height.get_or_insert(line + spacing));
    (job.wrap.max_width, job.wrap.max_rows) = (ui.available_width(), rows);

    let galley = ui.painter().layout_job(job);
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    let corner = rect.min + vec2(0.0, (spacing / 2.0).floor());
    let shown: usize = galley.rows.iter().map(|row| row.glyphs.len()).sum();
    for (index, room, piece) in pieces.into_iter().filter(|(index, ..)| !galley.elided || index + 1 < shown) {
        let start = galley.pos_from_cursor(CCursor { prefer_next_row: true, ..CCursor::new(index) });
        let centre = corner + vec2(start.left() + room / 2.0, start.top() + line / 2.0);
        (piece.paint)(ui.painter(), Rect::from_center_size(centre, vec2(piece.width, 1.0) * height));
    }
    let is_cut = galley.elided;
    ui.painter().galley(corner, galley, colour);
    if is_cut { response.on_hover_text(text) } else { response }
}

pub(crate) fn ends_a_word(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '|'
}

fn width_of_filler(ui: &Ui, font: &FontId) -> f32 {
    ui.fonts_mut(|fonts| fonts.glyph_width(font, FILLER)).max(1.0)
}
