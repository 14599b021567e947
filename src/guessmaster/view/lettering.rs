//! Painted words that shrink to their room, since no two languages need the same.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, FontId, Galley, Painter, Pos2};

/// The shares of its size at which a text is tried. Few, since each size takes its own glyphs.
const SHARES: [f32; 5] = [1.0, 0.9, 0.8, 0.7, 0.6];

#[derive(Clone)]
pub(super) struct Lettering {
    pub(super) font: FontId,
    pub(super) colour: Color32,
    pub(super) width: f32,
    pub(super) rows: usize,
}

impl Lettering {
    pub(super) fn line(font: FontId, colour: Color32, width: f32) -> Self {
        Self { font, colour, width, rows: 1 }
    }

    /// At its full size, cut short if need be.
    pub(super) fn whole_size(&self, painter: &Painter, text: &str) -> Arc<Galley> {
        self.lay_out(painter, text, 1.0, Align::LEFT)
    }

    /// As large as fits. It is cut short only at the least size.
    pub(super) fn fitted(&self, painter: &Painter, text: &str, align: Align) -> Arc<Galley> {
        let [larger @ .., least] = SHARES;
        let mut sizes = larger.into_iter().map(|share| self.lay_out(painter, text, share, align));
        sizes.find(|galley| !galley.elided).unwrap_or_else(|| self.lay_out(painter, text, least, align))
    }

    /// Paints it fitted, round `centre`.
    pub(super) fn centred_on(&self, painter: &Painter, centre: Pos2, text: &str) {
        let galley = self.fitted(painter, text, Align::Center);
        painter.galley(centre - galley.rect.center().to_vec2(), galley, self.colour);
    }

    /// Paints it fitted, centred under `top`.
    pub(super) fn hung_from(&self, painter: &Painter, top: Pos2, text: &str) {
        painter.galley(top, self.fitted(painter, text, Align::Center), self.colour);
    }

    fn lay_out(&self, painter: &Painter, text: &str, share: f32, align: Align) -> Arc<Galley> {
        let font = FontId { size: self.font.size * share, ..self.font.clone() };
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, self.colour);
        // Smaller letters leave room for more rows.
        let max_rows = if self.rows > 1 { (self.rows as f32 / share).round() as usize } else { 1 };
        job.wrap = TextWrapping { max_width: self.width.max(1.0), max_rows, ..TextWrapping::default() };
        job.halign = align;
        painter.layout_job(job)
    }
}
