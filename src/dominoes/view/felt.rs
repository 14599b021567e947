//! The picture of a position: the tray, the table, the marks on them and the tiles.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::drag::{Held, Target};
use super::glide::Glides;
use super::layout::Layout;
use super::piece::{self, Pose};
use crate::dominoes::coach::{Choice, Observation};
use crate::dominoes::puzzle::Fork;
use crate::dominoes::{Dominoes, Slot, Tile, TileSet};
use crate::engine::{Game, Rung, Status};
use crate::ui::theme::tiles;
use crate::ui::theme::{self, size};
use crate::ui::{Icon, paint};
use crate::words::{phrase, words};

/// How long a won line takes to fall over and stand up again, in seconds.
pub(super) const TOPPLING: f32 = 2.6;

/// The bare tray, which lies under two of the buttons.
pub(super) fn wood(painter: &Painter, tray: Rect) {
    let edge = Stroke::new(3.0, theme::WOOD_LIGHT);
    paint::shadow(painter, tray, size::CARD_RADIUS, 5.0);
    painter.rect(tray, size::CARD_RADIUS, theme::WOOD_DARK, edge, StrokeKind::Inside);
}

/// All that one frame shows.
pub(super) struct Felt<'a> {
    pub(super) layout: &'a Layout,
    /// With the hand as it would be if a held tile were let go.
    pub(super) game: &'a Dominoes,
    pub(super) selected: Option<Slot>,
    pub(super) held: Option<(Tile, Held)>,
    /// The seconds since the game was won.
    pub(super) toppling: Option<f32>,
    pub(super) marks: Marks<'a>,
}

/// What the coach adds to the picture.
#[derive(Default)]
pub(super) struct Marks<'a> {
    /// The tiles whose chances are shown.
    pub(super) chances: &'a [Choice],
    /// The tile that is pointed at: as it stands in the hand, and as it would be laid.
    pub(super) suggested: Option<(Tile, Tile)>,
    pub(super) evidence: Option<(&'a Observation, Rung)>,
    /// The slots that a beginner is warned of.
    pub(super) risky: &'a [Slot],
    /// In a review, the slot that the player chose, and its tile as it was laid.
    pub(super) played: Option<(Slot, Tile)>,
    pub(super) proof: Option<Proof<'a>>,
}

/// A part of a puzzle's proof.
#[derive(Clone, Copy)]
pub(super) struct Proof<'a> {
    /// The index on the table from which tiles are only supposed to lie there.
    pub(super) supposed_from: usize,
    pub(super) pointed: TileSet,
    pub(super) stranded: TileSet,
    pub(super) forks: &'a [Fork],
}

impl Felt<'_> {
    pub(super) fn paint(&self, ui: &Ui, glides: &mut Glides) {
        self.tray(ui.painter());
        self.table(ui.painter());
        if let Some(next) =
            self.layout.queued(0, self.game.bag().len()).filter(|_| !self.game.bag().is_empty())
        {
            ring(ui.painter(), next.shrink(1.5), theme::BRASS);
        }
        self.tiles(ui, glides);
        if let Some(proof) = self.marks.proof {
            self.proof(ui.painter(), proof);
        }
    }

    fn proof(&self, painter: &Painter, proof: Proof) {
        let (layout, bag, laid) = (self.layout, self.game.bag(), self.game.table().len());
        let hand = self.game.hand().tiles().map(|(slot, tile)| (tile, layout.slot(slot)));
        let queue = bag
            .iter()
            .enumerate()
            .filter_map(|(index, &tile)| Some((tile, layout.queued(index, bag.len())?)));
        for (tile, rect) in hand.chain(queue) {
            if proof.stranded.contains(tile) {
                ring(painter, rect, theme::EXACT_PEG);
                let (corner, radius) = (rect.right_top(), (rect.width() * 0.2).max(7.0));
                paint::disc(painter, corner, radius, theme::EXACT_PEG);
                Icon::Close.paint(
                    painter,
                    Rect::from_center_size(corner, Vec2::splat(radius * 1.7)),
                    theme::INK,
                );
            } else if proof.pointed.contains(tile) {
                ring(painter, rect, theme::COACH);
            }
        }
        for rect in (proof.supposed_from..laid).map(|index| layout.places.place(index)) {
            let width = rect.size().min_elem();
            painter.hline(
                rect.x_range().shrink(width * 0.1),
                rect.bottom() + width * 0.15,
                (ring_width(width), theme::COACH),
            );
        }
        for &Fork { place, choice, choices } in proof.forks {
            let rect = layout.places.place(place);
            let height = (rect.size().min_elem() * 0.24).clamp(11.0, 20.0);
            let centre = rect.center_bottom() + vec2(0.0, rect.size().min_elem() * 0.15);
            tab(painter, |_| centre, height, words!("dominoes-puzzle-fork", choice, choices));
        }
        if proof.supposed_from < laid {
            painter.rect_stroke(
                layout.table,
                size::CARD_RADIUS,
                Stroke::new(2.0, theme::COACH),
                StrokeKind::Inside,
            );
            let height = (layout.table.width() * 0.02).clamp(11.0, 22.0);
            let centre = |size: Vec2| layout.table.right_top() - vec2(size.x * 0.5 + 2.0 * height, 0.0);
            tab(painter, centre, height, words!("dominoes-puzzle-what-if"));
        }
    }

    fn tray(&self, painter: &Painter) {
        let tray = self.layout.tray;
        for (slot, tile) in self.game.hand().slots() {
            let rect = self.layout.slot(slot);
            let width = rect.width();
            painter.rect_filled(rect, piece::corner(width), theme::HOLE);
            let is_evidence =
                |tile| self.marks.evidence.is_some_and(|(fact, rung)| fact.tiles(rung).contains(&tile));
            let is_suggested = tile.is_some_and(|tile| {
                self.marks.suggested.is_some_and(|(held, _)| held == tile) || is_evidence(tile)
            });
            let is_selected =
                self.selected == Some(slot) || self.marks.played.is_some_and(|(played, _)| played == slot);
            if is_suggested {
                ring(painter, rect.expand(if is_selected { ring_width(width) } else { 0.0 }), theme::COACH);
            }
            if is_selected {
                ring(painter, rect, theme::BRASS);
            }
            let (name, ink) = match self.marks.played {
                Some((played, _)) if played == slot => (words!("dominoes-slot-yours"), theme::BRASS),
                Some(_) if is_suggested => (words!("dominoes-slot-coachs"), theme::COACH),
                _ => (slot.to_string(), if is_selected { theme::BRASS } else { theme::ON_TABLE_WEAK }),
            };
            let above = pos2(rect.center().x, (tray.top() + rect.top()) / 2.0 - 0.5);
            paint::label(painter, above, name, (width * 0.17).max(10.0).round(), ink);
            if let Some(tile) = tile {
                let below = pos2(rect.center().x, (rect.bottom() + tray.bottom()) / 2.0 + width * 0.035);
                self.mark(painter, slot, tile, below, (width * 0.26).max(15.0));
            }
        }
    }

    /// Under a tile that fits: its chance, or else a pointer to the table or a sign to flip it.
    fn mark(&self, painter: &Painter, slot: Slot, tile: Tile, centre: Pos2, height: f32) {
        if let Some(choice) = self.marks.chances.iter().find(|choice| choice.tile == tile) {
            let is_best = self.marks.chances.first() == Some(choice);
            let (fill, ink) = if is_best { (theme::COACH, theme::INK) } else { (theme::HOLE, theme::COACH) };
            painter.rect_filled(Rect::from_center_size(centre, vec2(2.6, 1.0) * height), height / 2.0, fill);
            paint::label(painter, centre, choice.chance, (height * 0.72).round(), ink);
            return;
        }
        if let Some(figure) = self
            .marks
            .evidence
            .filter(|(_, rung)| *rung > Rung::Look)
            .and_then(|(fact, _)| fact.count_for(tile))
        {
            painter.circle_filled(centre, height * 0.6, theme::COACH);
            paint::label(painter, centre, figure, (height * 0.8).round(), theme::INK);
            return;
        }
        if self.marks.risky.contains(&slot) {
            painter.circle_filled(centre, height * 0.5, theme::STONES[6].0);
            paint::label(painter, centre, "!", (height * 0.8).round(), theme::INK);
            return;
        }
        let arrowhead = |tip: Pos2, size: f32| {
            let corners = vec![tip + vec2(-0.8, -1.0) * size, tip + vec2(0.8, -1.0) * size, tip];
            painter.add(Shape::convex_polygon(corners, theme::BRASS, Stroke::NONE));
        };
        match self.game.fit(tile).filter(|_| !self.game.status().is_over()) {
            Some(way) if way == tile => arrowhead(centre + vec2(0.0, height * 0.25), height * 0.5),
            Some(_) => {
                let radius = height * 0.3;
                let arc =
                    (0..=14_u8).map(|step| centre + Vec2::angled(1.3 + f32::from(step) * 0.34) * radius);
                painter.line(arc.collect(), Stroke::new(height * 0.12, theme::BRASS));
                arrowhead(centre + vec2(radius, height * 0.22), height * 0.3);
            }
            None => {}
        }
    }

    fn table(&self, painter: &Painter) {
        let (places, laid) = (&self.layout.places, self.game.table());
        let hovering = self.held.filter(|(_, held)| held.target == Some(Target::Table));
        let landing = hovering.and_then(|(tile, _)| self.game.fit(tile));
        let is_lit = landing.is_some() || self.game.status() == Status::Won;
        let edge = if is_lit { Stroke::new(2.0, theme::BRASS) } else { Stroke::new(1.0, tiles::CHALK) };
        painter.rect(self.layout.table, size::CARD_RADIUS, theme::RECESS, edge, StrokeKind::Inside);
        for index in laid.len()..places.skipped + places.count {
            let rect = places.place(index);
            let width = rect.size().min_elem();
            let is_next = index == laid.len() && !self.game.status().is_over();
            let (edge, ink) =
                if is_next { (theme::BRASS, theme::BRASS) } else { (tiles::CHALK, theme::ON_TABLE_WEAK) };
            painter.rect_stroke(rect, piece::corner(width), Stroke::new(1.5, edge), StrokeKind::Inside);
            let font = theme::regular((width * 0.24).max(10.0).round());
            painter.text(rect.center(), egui::Align2::CENTER_CENTER, index + 1, font, ink);
        }
        for (index, pair) in laid.windows(2).enumerate().skip(places.skipped) {
            let (from, to) = (places.place(index), places.place(index + 1));
            if self.toppling.is_none() {
                piece::link(
                    painter,
                    (pair[0], from),
                    (pair[1], to),
                    (from.center().x - self.layout.table.center().x).signum(),
                );
            }
        }
        if let Some(last) = laid
            .len()
            .checked_sub(1)
            .filter(|_| matches!(self.marks.evidence, Some((Observation::OnlyOneFits, _))))
        {
            ring(painter, places.place(last), theme::COACH);
        }
        let yours = landing.or(self.marks.played.map(|(_, laid)| laid));
        if let Some(tile) = yours.or(self.marks.suggested.map(|(_, laid)| laid)) {
            let rect = places.place(laid.len());
            ring(painter, rect, if yours.is_some() { theme::BRASS } else { theme::COACH });
            piece::tile(painter, tile, Pose::of(places.as_it_lies(laid.len(), tile), rect));
            // Felt over it makes it a ghost.
            let veil = theme::palette(painter.ctx()).felt[0].gamma_multiply(0.45);
            painter.rect_filled(rect, piece::corner(rect.size().min_elem()), veil);
        }
    }

    /// Each tile knocks the next one over, and when all are down they rise together.
    fn toppled(&self, index: usize, home: Pose) -> Pose {
        let Some(seconds) = self.toppling else { return home };
        let places = &self.layout.places;
        let knocked = 0.25 + 1.3 * (index - places.skipped) as f32 / places.count as f32;
        let fallen = ((seconds - knocked) / 0.2).clamp(0.0, 1.0).powi(2).min((TOPPLING - seconds) / 0.3);
        let onwards = if places.runs_back(index) { -fallen } else { fallen };
        Pose {
            angle: home.angle + 1.05 * onwards,
            centre: home.centre + vec2(0.4 * onwards, 0.25 * fallen) * home.width,
            ..home
        }
    }

    /// Those at rest, then those on their way, then the one held.
    fn tiles(&self, ui: &Ui, glides: &mut Glides) {
        let (layout, game, painter) = (self.layout, self.game, ui.painter());
        let bag = game.bag().iter().enumerate().map(|(index, &tile)| {
            match layout.queued(index, game.bag().len()) {
                Some(place) => (tile, Pose::of(tile, place), Rest::Plain),
                None => (
                    tile,
                    Pose { centre: layout.bag.center(), width: 0.0, angle: 0.0, lift: 0.0 },
                    Rest::Hidden,
                ),
            }
        });
        let table = game.table().iter().enumerate().skip(layout.places.skipped);
        let table = table.map(|(index, &tile)| {
            (
                tile,
                Pose::of(layout.places.as_it_lies(index, tile), layout.places.place(index)),
                Rest::Laid(index),
            )
        });
        let hand = game.hand().tiles().filter(|&(_, tile)| self.held.is_none_or(|(held, _)| held != tile));
        let hand = hand.map(|(slot, tile)| {
            (
                tile,
                Pose::of(tile, layout.slot(slot)),
                if game.fit(tile).is_some() { Rest::Plain } else { Rest::Shaded },
            )
        });
        let mut moving = Vec::new();
        for (tile, home, rest) in bag.chain(table).chain(hand) {
            match (glides.under_way(ui, tile, home), rest) {
                (Some(pose), _) => moving.push((tile, pose)),
                (None, Rest::Hidden) => {}
                (None, Rest::Laid(index)) => piece::tile(painter, tile, self.toppled(index, home)),
                (None, Rest::Plain) => piece::tile(painter, tile, home),
                (None, Rest::Shaded) => {
                    piece::tile(painter, tile, home);
                    piece::shade(painter, home);
                }
            }
        }
        moving.into_iter().for_each(|(tile, pose)| piece::tile(painter, tile, pose));
        if let Some((tile, held)) = self.held {
            let pose = Pose { lift: 1.0, ..Pose::of(tile, held.rect) };
            glides.put(tile, pose);
            let above_all = egui::LayerId::new(egui::Order::Tooltip, ui.scope_id().with("held"));
            piece::tile(&ui.ctx().layer_painter(above_all), tile, pose);
        }
    }
}

/// How a tile looks where it belongs.
#[derive(Clone, Copy)]
enum Rest {
    Plain,
    /// On the table, at this index.
    Laid(usize),
    Shaded,
    Hidden,
}

/// Over the bag's tiles in a puzzle.
pub(super) fn queue_label(painter: &Painter, layout: &Layout, game: &Dominoes) {
    if let Some(next) = layout.queued(0, game.bag().len()).filter(|_| !game.bag().is_empty()) {
        let corner = next.left_top() - vec2(2.0, next.width() * 0.2);
        let room = painter.clip_rect().right() - corner.x - size::GAP;
        let set = |points: f32| {
            painter.layout(
                phrase!("dominoes-puzzle-queue").to_owned(),
                theme::bold(points.round()),
                theme::ON_TABLE,
                room,
            )
        };
        let mut label = set((next.width() * 0.28).max(11.0));
        if label.rows.len() > 1 {
            label = set((next.width() * 0.22).max(9.0));
        }
        painter.galley(corner - vec2(0.0, label.size().y), label, theme::ON_TABLE);
    }
}

fn ring_width(tile_width: f32) -> f32 {
    (tile_width * 0.05).max(2.0)
}

fn ring(painter: &Painter, rect: Rect, colour: Color32) {
    let width = rect.size().min_elem();
    // Down to the foot of the tile's side.
    let around = rect.with_max_y(rect.bottom() + width * 0.055).expand(1.5);
    painter.rect_stroke(
        around,
        piece::corner(width) + 1.5,
        Stroke::new(ring_width(width), colour),
        StrokeKind::Outside,
    );
}

/// A few tiles laid and the bag that they came from, for the home screen and the help.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    let scene = paint::fit(rect.shrink(rect.height() * 0.1), vec2(8.3, 3.2));
    let width = scene.width() / 8.3;
    let at = |x: f32, y: f32| scene.min + vec2(x, y) * width;
    piece::bag(painter, Rect::from_min_max(at(0.0, 0.6), at(2.2, 2.8)), 18, false);
    let tiles =
        [(3, 5), (3, 1), (6, 1), (6, 4)].into_iter().filter_map(|(top, bottom)| Tile::new(top, bottom));
    let place =
        |index: u8| Rect::from_min_size(at(2.4 + 1.16 * f32::from(index), 0.8), vec2(width, 2.0 * width));
    let laid: Vec<(Tile, Rect)> = tiles.zip((0..).map(place)).collect();
    laid.windows(2).for_each(|pair| piece::link(painter, pair[0], pair[1], 1.0));
    laid.iter().for_each(|&(tile, rect)| piece::tile(painter, tile, Pose::of(tile, rect)));
    if let Some(tile) = Tile::new(2, 4) {
        piece::tile(painter, tile, Pose { centre: at(7.75, 1.3), width, angle: 0.22, lift: 1.0 });
    }
}

/// A word or two on a patch of the coach's colour. `centre` is given the patch's size.
fn tab(painter: &Painter, centre: impl Fn(Vec2) -> Pos2, height: f32, text: String) {
    let title = painter.layout_no_wrap(text, theme::bold(height.round()), theme::INK);
    let size = title.size() + vec2(height * 0.8, 2.0);
    let tab = Rect::from_center_size(centre(size), size);
    painter.rect_filled(tab, tab.height() / 2.0, theme::COACH);
    painter.galley(tab.center() - title.size() / 2.0, title, theme::INK);
}
