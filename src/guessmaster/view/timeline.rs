//! The timeline: the whole range, and under it the days that are left, enlarged to be clicked.

use chrono::{Datelike, NaiveDate};
use egui::{Align2, CursorIcon, Mesh, Painter, Rangef, Rect, Sense, Ui, pos2, vec2};

use super::ruler::Ruler;
use super::scale::{Scale, Stretch};
use crate::engine::{Game, Status};
use crate::guessmaster::text::{days, spelt, what_is_left};
use crate::guessmaster::{GuessMaster, Move, Span, Turn};
use crate::ui::motion::Once;
use crate::ui::{Scene, Viewing, theme};

#[derive(Default)]
pub(super) struct Timeline {
    /// The zoom: where it came from and where it is going.
    zoom: Option<(Stretch, Stretch)>,
    zooming: Once,
}

impl Timeline {
    /// Returns the date that was clicked, or that a drag was let go on. `aim` is the date typed.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        unit: f32,
        scene: &Scene<GuessMaster>,
        aim: Option<NaiveDate>,
    ) -> Option<NaiveDate> {
        let (game, possible) = (scene.game, in_view(scene.game));
        let row = |top: f32, bottom: f32| {
            Rect::from_x_y_ranges(rect.x_range(), rect.top() + top * unit..=rect.top() + bottom * unit)
        };
        let (strip, tape) = (row(8.0, 18.0), row(88.0, 176.0));
        let ruler = Ruler::new(ui.painter(), tape, unit, self.stretch(ui, Stretch::around(possible)));

        // The date field does all this from the keyboard, so the tape is no tab stop.
        let sense = if scene.is_live() { Sense::CLICK | Sense::DRAG } else { Sense::hover() };
        let mut response = ui.interact(tape, ui.scope_id().with("timeline"), sense);
        let words =
            || format!("Timeline: {}. {}", days(game.possible().days()), what_is_left(game.possible()));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, words()));
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointer = pointer.filter(|&at| scene.is_live() && tape.expand(24.0 * unit).contains(at));
        let pointed = pointer.map(|at| ruler.scale.date_at(at.x, possible));
        if pointed.is_some() {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }

        let lit = overview(ui.painter(), strip, unit, game, possible);
        beam(ui.painter(), (lit, strip.bottom()), (ruler.scale.extent(possible), tape.top()));
        ruler.tape(possible);
        ends(ui.painter(), row(176.0, 206.0), unit, game, possible);
        // While a date is being typed, a resting pointer must not hide it.
        let is_pointing = ui.input(|input| input.pointer.is_moving() || input.pointer.any_down());
        flags(&ruler, scene, if is_pointing { pointed.or(aim) } else { aim.or(pointed) });
        pointed.filter(|_| response.clicked() || response.drag_stopped_by(egui::PointerButton::Primary))
    }

    fn stretch(&mut self, ui: &Ui, target: Stretch) -> Stretch {
        let (from, to) = *self.zoom.get_or_insert((target, target));
        let now = from.towards(to, self.zooming.progress(ui));
        if to == target {
            return now;
        }
        (self.zoom, self.zooming) = (Some((now, target)), Once::start(ui.ctx()));
        now.towards(target, self.zooming.progress(ui))
    }
}

/// The days to enlarge. BINGO leaves the picture as it was.
fn in_view(game: &GuessMaster) -> Span {
    match game.turns().last() {
        Some(&Turn::Guess { before, .. }) if game.status() == Status::Won => before,
        _ => game.possible(),
    }
}

fn flags(ruler: &Ruler, scene: &Scene<GuessMaster>, aim: Option<NaiveDate>) {
    let game = scene.game;
    let own = match scene.viewing {
        Viewing::Review { played, after } => {
            ruler.removed(game.possible(), after.possible());
            if let Move::Guess(date) = *played { Some((date, "You: ", theme::BRASS)) } else { None }
        }
        _ if game.status().is_over() => Some((game.entity().born(), "", theme::BRASS)),
        _ => aim.map(|date| match game.possible().contains(date) {
            true => (date, "", theme::BRASS),
            false => (date, "Ruled out: ", theme::ON_TABLE_WEAK),
        }),
    };
    if let Some(date) = scene.hint.map(|hint| hint.date()) {
        ruler.flag(
            Span::day(date),
            &format!("Coach: {}", spelt(date)),
            theme::COACH,
            u8::from(own.is_some()),
        );
    }
    if let Some((date, prefix, colour)) = own {
        ruler.flag(Span::day(date), &format!("{prefix}{}", spelt(date)), colour, 0);
    }
}

/// The whole range, with a pin for each guess. Returns where the enlarged days are on it.
fn overview(painter: &Painter, row: Rect, unit: f32, game: &GuessMaster, possible: Span) -> Rangef {
    let (range, font) = (game.setup().range(), theme::bold((12.0 * unit).max(11.0)));
    let first = painter.text(
        row.left_center(),
        Align2::LEFT_CENTER,
        range.first().year(),
        font.clone(),
        theme::ON_TABLE_WEAK,
    );
    let strip =
        row.shrink2(vec2((first.width().max(font.size * 2.6) + 8.0 * unit).min(row.width() / 3.0), 0.0));
    painter.text(row.right_center(), Align2::RIGHT_CENTER, range.last().year(), font, theme::ON_TABLE_WEAK);
    painter.rect_filled(strip, strip.height() / 2.0, theme::SHADOW);

    let scale = Scale { stretch: Stretch::of(range), across: strip.x_range() };
    for turn in game.turns() {
        if let Turn::Guess { date, .. } = *turn {
            painter.vline(
                scale.place(date),
                strip.y_range().expand(3.0 * unit),
                (1.5 * unit, theme::ON_TABLE_WEAK),
            );
        }
    }
    let lit = scale.extent(possible);
    let lit = lit.expand((2.0 * unit - lit.span() / 2.0).max(0.0));
    painter.rect_filled(Rect::from_x_y_ranges(lit, strip.y_range()), 3.0 * unit, theme::BRASS);
    lit
}

/// The light that falls from the lit part of the overview on the same days of the tape.
fn beam(painter: &Painter, (from, top): (Rangef, f32), (to, bottom): (Rangef, f32)) {
    const STEPS: u16 = 24;
    let (mut mesh, mut edges) = (Mesh::default(), [Vec::new(), Vec::new()]);
    for step in 0..=STEPS {
        let down = f32::from(step) / f32::from(STEPS);
        let across = down * down * (3.0 - 2.0 * down);
        for (edge, ends) in edges.iter_mut().zip([from.min..=to.min, from.max..=to.max]) {
            let point = pos2(egui::lerp(ends, across), egui::lerp(top..=bottom, down));
            mesh.colored_vertex(point, theme::BRASS.gamma_multiply(0.26 - 0.18 * down));
            edge.push(point);
        }
        if let Some(above) = (2 * u32::from(step)).checked_sub(2) {
            mesh.add_triangle(above, above + 1, above + 2);
            mesh.add_triangle(above + 1, above + 2, above + 3);
        }
    }
    painter.add(mesh);
    for edge in edges {
        painter.line(edge, (1.0, theme::BRASS.gamma_multiply(0.5)));
    }
}

/// The first and last of the enlarged days, and how many are left.
fn ends(painter: &Painter, row: Rect, unit: f32, game: &GuessMaster, possible: Span) {
    let size = (13.0 * unit).max(12.0);
    for (at, align, date) in [
        (row.left_center(), Align2::LEFT_CENTER, possible.first()),
        (row.right_center(), Align2::RIGHT_CENTER, possible.last()),
    ] {
        painter.text(at, align, spelt(date), theme::bold(size), theme::ON_TABLE);
    }
    if !game.status().is_over() {
        let left = format!("{} left", days(possible.days()));
        painter.text(row.center(), Align2::CENTER_CENTER, left, theme::regular(size), theme::ON_TABLE_WEAK);
    }
}
