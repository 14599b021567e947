//! Reads each screen that a test reaches in another language, for text that is cut off and, in the
//! pseudo-language, for text that is still English.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Rect, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::shell::Shell;
use crate::ui::widgets::FILLER;
use crate::words::Language;
use crate::words::pseudo::{english_in, undisguised};

/// Glyphs have side bearings, so boxes may touch by this much before their ink does.
const SLACK: f32 = 2.0;

#[derive(Default)]
pub(crate) struct Proofreader {
    /// What the test typed or supplied: it is not translated, and may be too long to show whole.
    pub(super) data: Vec<String>,
    findings: BTreeSet<String>,
}

struct Line {
    /// The whole text that it is a line of.
    text: String,
    /// Which of the painted texts that is.
    number: usize,
    rect: Rect,
    clip: Rect,
    /// The button or the card under it.
    ground: Option<Rect>,
    is_elided: bool,
}

impl Proofreader {
    pub(super) fn read(&mut self, harness: &Harness<'_, Shell>) {
        if Language::current() == Language::ENGLISH {
            return;
        }
        let mut page = Page::default();
        harness.output().shapes.iter().for_each(|clipped| page.add(&clipped.shape, clipped.clip_rect));
        let lines = page.lines;
        if Language::current() == Language::PSEUDO {
            let told = harness.query_all_by(|node| node.role() != Role::TextRun).flat_map(|node| {
                let node = node.accesskit_node();
                [node.label(), node.value(), node.description()]
            });
            for text in told.flatten().chain(lines.iter().map(|line| line.text.clone())) {
                let english = english_in(&text, &self.data);
                if !english.is_empty() {
                    self.findings.insert(format!("English {english:?} in {:?}", undisguised(&text)));
                }
            }
        }
        let window = harness.ctx.content_rect();
        let zoom = harness.ctx.zoom_factor();
        let bounds = |roles: &'static [Role]| -> Vec<Rect> {
            let nodes = harness.query_all_by(|node| roles.contains(&node.role()) && node.has_bounds());
            nodes.map(|node| node.rect() / zoom).collect()
        };
        let (bars, fields) =
            (bounds(&[Role::ScrollBar]), bounds(&[Role::TextInput, Role::MultilineTextInput]));
        for line in &lines {
            let is_typed = fields.iter().any(|field| field.intersects(line.rect)) && !line.is_elided;
            let holds_data = self.data.iter().any(|data| line.text.contains(data));
            let fault = match line.fault(window, &bars) {
                Some(_) if is_typed || holds_data && line.is_elided => None,
                Some(fault) => Some(fault.to_owned()),
                None => lines
                    .iter()
                    .find(|other| line.overlaps(other))
                    .map(|other| format!("runs into {:?}", undisguised(&other.text))),
            };
            if let Some(fault) = fault {
                let size = window.size() * zoom;
                self.findings.insert(format!(
                    "{:?} {fault}, at {:.0}x{:.0}",
                    undisguised(&line.text),
                    size.x,
                    size.y
                ));
            }
        }
    }
}

impl Drop for Proofreader {
    fn drop(&mut self) {
        self.findings.iter().for_each(|finding| eprintln!("proofreader: {finding}"));
        assert!(self.findings.is_empty() || std::thread::panicking(), "the proofreader has findings");
    }
}

impl Line {
    fn fault(&self, window: Rect, scroll_bars: &[Rect]) -> Option<&'static str> {
        let (ink, seen) = (self.rect.shrink(SLACK), self.clip.intersect(window));
        // A column may be clipped well short of the bar that scrolls it, and a card that is out of view
        // has its clip inside out.
        let near = Rect::from_two_pos(seen.min, seen.max).expand(24.0).with_max_x(window.right());
        let scrolls = |across: bool| {
            scroll_bars.iter().any(|bar| near.intersects(*bar) && (bar.width() > bar.height()) == across)
        };
        let within =
            |outer: Rect| outer.x_range().contains(ink.left()) && outer.x_range().contains(ink.right());
        if self.is_elided {
            Some("ends in an ellipsis")
        } else if !within(seen) && !scrolls(true) {
            Some("is cut off at the side")
        } else if (ink.top() < seen.top() || ink.bottom() > seen.bottom()) && !scrolls(false) {
            Some("is cut off above or below")
        } else if self.ground.is_some_and(|ground| !within(ground)) {
            Some("is wider than what it is written on")
        } else {
            None
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        let ink = |line: &Self| {
            line.rect.shrink2(egui::vec2(SLACK / 2.0, line.rect.height() / 5.0)).intersect(line.clip)
        };
        let is_a_piece = self.text.chars().count() <= 3 && other.text.contains(FILLER);
        let is_a_shadow = self.text == other.text;
        self.number < other.number
            && !is_a_piece
            && !is_a_shadow
            && ink(self).intersect(ink(other)).is_positive()
    }
}

/// A frame's shapes, taken in the order of painting.
#[derive(Default)]
struct Page {
    /// Without those that something has been painted over, such as a menu, or a dialog's backdrop.
    lines: Vec<Line>,
    grounds: Vec<Rect>,
    texts: usize,
    /// The last one, which makes a tooltip or a bubble of what is painted next.
    shadow: Option<Rect>,
}

impl Page {
    fn add(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.add(shape, clip)),
            Shape::Rect(shadow) if shadow.blur_width > 0.0 => self.shadow = Some(shadow.rect),
            Shape::Rect(cover) if cover.fill.a() > 60 => {
                let seen = cover.rect.intersect(clip);
                let floats = self.shadow.take().is_some_and(|shadow| shadow.contains(seen.center()));
                let is_a_layer = floats || seen.size().min_elem() > 60.0;
                let is_covered = |line: &Line| {
                    seen.contains(line.rect.center())
                        || is_a_layer && seen.intersects(line.rect.shrink(SLACK))
                };
                self.lines.retain(|line| !is_covered(line));
                self.grounds.push(cover.rect);
            }
            Shape::Text(text) if text.angle == 0.0 => {
                self.texts += 1;
                let galley = &text.galley;
                for row in galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive()) {
                    let across = row.visuals.mesh_bounds.translate(row.pos.to_vec2()).x_range();
                    let rect =
                        Rect::from_x_y_ranges(across, row.rect().y_range()).translate(text.pos.to_vec2());
                    let bears_it = |ground: &&Rect| {
                        ground.contains(rect.center())
                            && ground.height() >= rect.height()
                            && ground.width() > rect.width() / 2.0
                    };
                    let ground = self.grounds.iter().rfind(bears_it).copied();
                    let (text, is_elided) = (galley.text().to_owned(), galley.elided);
                    self.lines.push(Line { text, number: self.texts, rect, clip, ground, is_elided });
                }
            }
            _ => {}
        }
    }
}
