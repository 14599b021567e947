//! The timeline: the whole range, and under it the days that are left, enlarged to be clicked.

use chrono::{Datelike, NaiveDate};
use egui::{Align2, CursorIcon, Mesh, Painter, Rangef, Rect, Sense, Ui, pos2, vec2};

use super::lettering::Lettering;
use super::ruler::Ruler;
use super::scale::{Scale, Stretch};
use crate::guessmaster::text::{spelt, what_is_left};
use crate::guessmaster::{Span, When};
use crate::ui::motion::Once;
use crate::ui::{theme, widgets};
use crate::words::{date, grouped, words};

/// What the timeline shows.
pub(super) struct Shown {
    /// The days that the game began with.
    pub(super) range: Span,
    /// The days to enlarge.
    pub(super) possible: Span,
    /// The guesses so far.
    pub(super) pins: Vec<NaiveDate>,
    pub(super) coach: Option<When>,
    /// Whether a hint is pointing at the possible days.
    pub(super) is_pointed_at: bool,
    pub(super) state: State,
}

pub(super) enum State {
    /// A click guesses what `snap` makes of its date and the possible days. `aim` is what is typed.
    Live {
        aim: Option<When>,
        snap: fn(NaiveDate, Span) -> When,
    },
    Watched,
    /// A move under review: its guess if it was one, and the days that it left.
    Reviewed(Option<When>, Span),
    Solved(NaiveDate),
}

#[derive(Default)]
pub(super) struct Timeline {
    /// The zoom: where it came from and where it is going.
    zoom: Option<(Stretch, Stretch)>,
    zooming: Once,
}

impl Timeline {
    /// Returns what was clicked, or what a drag was let go on.
    pub(super) fn show(&mut self, ui: &Ui, rect: Rect, unit: f32, shown: &Shown) -> Option<When> {
        let possible = shown.possible;
        let (aim, snap) = match shown.state {
            State::Live { aim, snap } => (aim, Some(snap)),
            _ => (None, None),
        };
        let row = |top: f32, bottom: f32| {
            Rect::from_x_y_ranges(rect.x_range(), rect.top() + top * unit..=rect.top() + bottom * unit)
        };
        let (strip, tape) = (row(8.0, 18.0), row(88.0, 176.0));
        let ruler = Ruler::new(ui.painter(), tape, unit, self.stretch(ui, Stretch::around(possible)));

        // The date field does all this from the keyboard, so the tape is no tab stop.
        let sense = if snap.is_some() { Sense::CLICK | Sense::DRAG } else { Sense::hover() };
        let mut response = ui.interact(tape, ui.scope_id().with("timeline"), sense);
        let words = || {
            words!(
                "guessmaster-timeline",
                count = possible.days(),
                days = grouped(possible.days()),
                left = what_is_left(possible)
            )
        };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, words()));
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointer = pointer.filter(|&at| tape.expand(24.0 * unit).contains(at));
        let pointed = pointer.zip(snap).map(|(at, snap)| snap(ruler.scale.date_at(at.x, possible), possible));
        if pointed.is_some() {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }

        let lit = overview(ui.painter(), strip, unit, shown);
        beam(ui.painter(), (lit, strip.bottom()), (ruler.scale.extent(possible), tape.top()));
        ruler.tape(possible);
        if shown.is_pointed_at {
            let open = Rect::from_x_y_ranges(ruler.scale.extent(possible), tape.y_range());
            ui.painter().rect_stroke(open, 0, (4.0 * unit, theme::COACH), egui::StrokeKind::Outside);
        }
        ends(ui.painter(), row(176.0, 206.0), unit, shown);
        // While a date is being typed, a resting pointer must not hide it.
        let is_pointing = ui.input(|input| input.pointer.is_moving() || input.pointer.any_down());
        flags(&ruler, shown, if is_pointing { pointed.or(aim) } else { aim.or(pointed) });
        // The tape has moved under the second click of a double click.
        let is_clicked = response.clicked() && !response.double_clicked();
        pointed.filter(|_| is_clicked || response.drag_stopped_by(egui::PointerButton::Primary))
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

fn flags(ruler: &Ruler, shown: &Shown, aim: Option<When>) {
    let own = match shown.state {
        State::Reviewed(guess, left) => {
            ruler.removed(shown.possible, left);
            guess.map(|when| (when, words!("guessmaster-flag-you", date = when.to_string()), theme::BRASS))
        }
        State::Solved(date) => Some((When::Day(date), spelt(date), theme::BRASS)),
        State::Live { .. } | State::Watched => aim.map(|when| match when.meets(shown.possible) {
            true => (when, when.to_string(), theme::BRASS),
            false => {
                (when, words!("guessmaster-flag-ruled-out", date = when.to_string()), theme::ON_TABLE_WEAK)
            }
        }),
    };
    if let Some((when, span)) = shown.coach.and_then(|when| Some((when, when.span()?))) {
        let words = words!("guessmaster-flag-coach", date = when.to_string());
        ruler.flag(span, &words, theme::COACH, u8::from(own.is_some()));
    }
    if let Some((when, words, colour)) = own
        && let Some(span) = when.span()
    {
        ruler.flag(span, &words, colour, 0);
    }
}

/// The whole range, with a pin for each guess. Returns where the enlarged days are on it.
fn overview(painter: &Painter, row: Rect, unit: f32, shown: &Shown) -> Rangef {
    let (range, font) = (shown.range, theme::bold((12.0 * unit).max(11.0)));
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
    for &date in &shown.pins {
        painter.vline(
            scale.place(date),
            strip.y_range().expand(3.0 * unit),
            (1.5 * unit, theme::ON_TABLE_WEAK),
        );
    }
    let lit = scale.extent(shown.possible);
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
fn ends(painter: &Painter, row: Rect, unit: f32, shown: &Shown) {
    let (size, possible) = ((13.0 * unit).max(12.0), shown.possible);
    let left = words!("guessmaster-left", count = possible.days(), days = grouped(possible.days()));
    let width = |text: &str, font| widgets::text_width(painter, text, font);
    let beside = (row.width() - width(&left, theme::regular(size))) / 2.0 - size;
    let days = [possible.first(), possible.last()];
    let has_room = days.iter().all(|&day| width(&spelt(day), theme::bold(size)) <= beside);
    let [first, last] = days.map(if has_room { date::long } else { date::short });
    let first =
        painter.text(row.left_center(), Align2::LEFT_CENTER, first, theme::bold(size), theme::ON_TABLE);
    let last =
        painter.text(row.right_center(), Align2::RIGHT_CENTER, last, theme::bold(size), theme::ON_TABLE);
    if !matches!(shown.state, State::Solved(_)) {
        let between = row.width() - 2.0 * first.width().max(last.width()) - size;
        Lettering::line(theme::regular(size), theme::ON_TABLE_WEAK, between).centred_on(
            painter,
            row.center(),
            &left,
        );
    }
}
