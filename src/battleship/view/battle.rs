//! The two charts of a battle, with whose turn it is and the ships afloat.

use egui::{Align2, Color32, CursorIcon, Key, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};

use super::chart::{self, Chart};
use super::cursor::Cursor;
use super::evidence;
use super::hull::{self, Hull};
use super::landing::{BEAT, Landing};
use crate::battleship::gunner::Odds;
use crate::battleship::notes::Notes;
use crate::battleship::sea::Sea;
use crate::battleship::solo::Deduction;
use crate::battleship::{Cell, Direction, Ship};
use crate::engine::Rung;
use crate::engine::text::excerpt;
use crate::ui::theme::navy;
use crate::ui::theme::{self, size};
use crate::ui::{Desk, keys, paint, widgets};
use crate::words::{phrase, words};

/// Whether the player can shoot, and if not, what the banner says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn<'a> {
    Mine,
    Waiting(&'a str),
    Over(&'a str),
}

/// What to show.
pub(super) struct Battle<'a> {
    own: (&'a str, &'a Sea),
    enemy: (&'a str, &'a Sea),
    turn: Turn<'a>,
    pub(super) heat: Option<&'a Odds>,
    /// The coach's shot.
    pub(super) advised: Option<Cell>,
    /// The shot under review.
    pub(super) played: Option<Cell>,
    /// A shot that has had no answer yet.
    pub(super) awaited: Option<Cell>,
    pub(super) fact: Option<(&'a Deduction, Rung)>,
}

impl<'a> Battle<'a> {
    /// Each sea comes with its title.
    pub(super) fn new(own: (&'a str, &'a Sea), enemy: (&'a str, &'a Sea), turn: Turn<'a>) -> Self {
        Self { own, enemy, turn, heat: None, advised: None, played: None, awaited: None, fact: None }
    }
}

#[derive(Default)]
pub(super) struct BattleView {
    aim: Cursor,
    inspection: Cursor,
    pub(super) notes: Notes,
    there: Landing,
    here: Landing,
}

impl BattleView {
    /// Fills `ui.max_rect()`. Returns the player's shot, which is at an untried cell and in turn.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk, battle: &Battle) -> Option<Cell> {
        let layout = Layout::fit(ui.max_rect());
        let pill = banner(ui, layout.banner, battle.turn);
        let has_fired = self.there.watch(battle.enemy.1, 0.0, desk);
        self.here.watch(battle.own.1, if has_fired { BEAT } else { 0.0 }, desk);
        let chosen = self.enemy_waters(ui, desk, layout.enemy, battle);
        self.own_waters(ui, layout.own, battle.own.1);
        caption(ui, layout.enemy, battle.enemy.0, battle.enemy.1, pill);
        caption(ui, layout.own, battle.own.0, self.here.shown(ui, battle.own.1).0, pill);
        self.there.banner(ui, layout.enemy.water(), |length| {
            words!("battleship-banner-sank", ship = Ship::class(length))
        });
        self.here.banner(ui, layout.own.water(), |length| {
            words!("battleship-banner-lost", ship = Ship::class(length))
        });
        let (cell, enemy) = (chosen?, battle.enemy.1);
        match battle.turn {
            Turn::Mine if !(enemy.hits | enemy.misses).contains(cell) => return Some(cell),
            Turn::Mine => desk.refuse(format_args!("You have already fired at {cell}. Choose another cell.")),
            Turn::Waiting(why) => desk.refuse(format_args!("You cannot fire now. {why}.")),
            Turn::Over(result) => desk.say(format_args!("{result}. The game is over.")),
        }
        None
    }

    /// The position has changed by no shot, so nothing lands.
    pub(super) fn jump(&mut self) {
        (self.there, self.here) = Default::default();
    }

    /// Puts the keyboard's cursor on `cell`.
    pub(super) fn aim_at(&mut self, cell: Cell) {
        self.aim.go_to(cell);
    }

    fn enemy_waters(&mut self, ui: &Ui, desk: &mut Desk, chart: Chart, battle: &Battle) -> Option<Cell> {
        let (painter, sea, id) = (ui.painter(), battle.enemy.1, ui.scope_id().with("enemy"));
        let (untried, is_mine) = (!(sea.hits | sea.misses), battle.turn == Turn::Mine);
        chart.paint_water(painter);
        if let Some(odds) = battle.heat {
            chart.paint_heat(painter, odds, untried);
        }
        chart.paint_sea(painter, sea, navy::SURVIVOR, self.there.shown(ui, sea).1);
        let is_marking = !matches!(battle.turn, Turn::Over(_)) && battle.played.is_none();
        if is_marking {
            evidence::notes(painter, chart, self.notes.within(untried));
        }
        if let Some(fact) = battle.fact {
            evidence::fact(painter, chart, fact);
        }
        if let Some(centre) = battle.awaited.map(|cell| chart.square(cell).center()) {
            hull::sights(painter, centre, chart.cell, theme::BRASS);
            painter.circle_filled(centre, chart.cell * 0.12, theme::BRASS);
        }
        for (cell, colour) in [(battle.played, theme::BRASS), (battle.advised, theme::COACH)] {
            cell.into_iter()
                .for_each(|cell| hull::sights(painter, chart.square(cell).center(), chart.cell, colour));
        }

        // Before the cursor, to which M would be a column that is not there.
        let mut marked = (is_marking && keys::pressed(ui, Key::M)).then(|| self.aim.cell());
        // Also out of turn, or the turn could come between a name's letter and its number.
        if !matches!(battle.turn, Turn::Over(_)) {
            self.aim.spell(ui, id, desk);
        }
        let roving = if is_mine { self.aim.lead(ui, id) } else { self.aim.follow(ui, id) };
        let entered = is_mine && roving.pressed(ui, Key::Enter);
        // Enter fires only at a cell that is marked; otherwise it shows the cursor.
        let is_marked = roving.has_focus() || battle.advised == Some(self.aim.cell());
        let mut chosen = (entered && is_marked).then(|| self.aim.cell());
        if entered || marked.is_some() {
            roving.focus(ui);
        }
        let name = |cell| {
            let odds = battle.heat.filter(|_| untried.contains(cell));
            let chance = odds
                .and_then(|odds| odds.stated(cell))
                .map(|percent| format!(", {percent}%"))
                .unwrap_or_default();
            let water = match cell {
                _ if battle.awaited == Some(cell) => phrase!("battleship-cell-awaited"),
                _ if self.notes.water.contains(cell) => phrase!("battleship-cell-crossed"),
                _ if self.notes.ships.contains(cell) => phrase!("battleship-cell-pinned"),
                _ if sea.dead.contains(cell) => phrase!("battleship-cell-dead"),
                _ => phrase!("battleship-cell-untried"),
            };
            format!("Enemy {cell}: {}{chance}", chart::describe(sea, cell, water))
        };
        for (cell, response) in chart::cells(ui, chart, &roving, Sense::click(), name) {
            if is_mine && untried.contains(cell) && response.hovered() {
                hull::sights(painter, response.rect.center(), chart.cell, theme::ON_TABLE);
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            if response.clicked() {
                self.aim.go_to(cell);
                chosen = Some(cell);
            }
            marked = marked.or((is_marking && response.secondary_clicked()).then_some(cell));
        }
        if let Some(cell) = marked.filter(|cell| untried.contains(*cell)) {
            self.notes.turn(cell);
            ui.ctx().request_repaint();
        }
        chosen
    }

    fn own_waters(&mut self, ui: &Ui, chart: Chart, sea: &Sea) {
        chart.paint_water(ui.painter());
        let (shown, splash) = self.here.shown(ui, sea);
        chart.paint_sea(ui.painter(), shown, navy::STEEL, splash);
        let roving = self.inspection.follow(ui, ui.scope_id().with("own"));
        let name = |cell| format!("Your {cell}: {}", chart::describe(sea, cell, "water"));
        chart::cells(ui, chart, &roving, Sense::hover(), name);
    }
}

struct Layout {
    banner: Pos2,
    own: Chart,
    enemy: Chart,
}

impl Layout {
    const BANNER: f32 = 44.0;
    const TITLE: f32 = 28.0;
    /// In a room lower than this the banner moves to the end of the titles' line, which is then this high.
    const LOW_ROOM: f32 = 400.0;
    const SHARED_LINE: f32 = 34.0;
    /// Between the charts, and under each for its roll of ships, in cells.
    const GAP: f32 = 0.6;
    const ROLL: f32 = 1.3;

    /// Where the room is narrow, the chart that is shot at gets more of it.
    fn fit(room: Rect) -> Self {
        let is_low = room.height() < Self::LOW_ROOM;
        let head = if is_low { Self::SHARED_LINE } else { Self::BANNER + Self::TITLE };
        let tallest = (room.height() - head) / (Chart::SPAN + Self::ROLL);
        let both = room.width() / (Chart::SPAN + Self::GAP / 2.0);
        let enemy = (both * 0.61).min(tallest).floor().max(1.0);
        let own = (both - enemy).min(enemy).floor().max(1.0);
        // Nearly equal would look like a mistake.
        let even = ((own + enemy) / 2.0).floor();
        let (own, enemy) = if own > enemy * 0.85 { (even, even) } else { (own, enemy) };
        let size = vec2((own + enemy) * Chart::SPAN + enemy * Self::GAP, enemy * (Chart::SPAN + Self::ROLL));
        let whole = Rect::from_center_size(room.center(), size + vec2(0.0, head));
        let top = (whole.top() + head).round();
        let banner = if is_low { vec2(0.0, 14.0) } else { vec2(-enemy * Chart::SPAN / 2.0, 18.0) };
        Self {
            banner: whole.right_top() + banner,
            own: Chart::at(pos2(whole.left().round(), top), own),
            enemy: Chart::at(pos2((whole.right() - enemy * Chart::SPAN).round(), top), enemy),
        }
    }
}

/// Returns the place that it took.
fn banner(ui: &Ui, centre: Pos2, turn: Turn) -> Rect {
    let (words, ink, fill) = match turn {
        Turn::Mine => ("Your turn", theme::INK, theme::BRASS),
        Turn::Waiting(words) => (words, theme::ON_TABLE, theme::RECESS),
        Turn::Over(words) => (words, theme::INK, theme::IVORY),
    };
    let galley = ui.painter().layout_no_wrap(excerpt(words, 56), theme::bold(size::BODY_TEXT), ink);
    let overhang = (centre.x + galley.size().x / 2.0 + 18.0 - ui.max_rect().right()).max(0.0);
    let place = Rect::from_center_size(centre - vec2(overhang, 0.0), galley.size());
    let pill = place.expand2(vec2(18.0, 6.0));
    ui.painter().rect_filled(pill, pill.height() / 2.0, fill);
    ui.painter().galley(place.min, galley, ink);
    widgets::describe(ui, ui.scope_id().with("turn"), pill, || words.to_owned());
    pill
}

/// The title over a chart, unless the banner is there, and its ships under it.
fn caption(ui: &Ui, chart: Chart, title: &str, sea: &Sea, banner: Rect) {
    let (painter, font) =
        (ui.painter(), theme::bold(if chart.cell < 30.0 { size::BODY_TEXT } else { size::HEADING_TEXT }));
    let fitting = excerpt(title, (chart.rect.width() / font.size * 1.7) as usize);
    let galley = painter.layout_no_wrap(fitting, font, theme::ON_TABLE);
    let place = Align2::LEFT_BOTTOM.anchor_size(chart.rect.left_top() + vec2(2.0, -6.0), galley.size());
    if !place.intersects(banner) {
        painter.galley(place.min, galley, theme::ON_TABLE);
    }
    let roll = Rect::from_min_size(
        chart.rect.left_bottom() + vec2(0.0, chart.cell * 0.3),
        vec2(chart.rect.width(), chart.cell),
    );
    painter.rect_filled(roll, chart.cell * 0.25, theme::RECESS);
    if sea.silent {
        paint::label(painter, roll.center(), sea.tally(), size::BODY_TEXT, theme::ON_TABLE);
    } else {
        paint_roll(painter, roll.shrink2(vec2(chart.cell * 0.3, 0.0)), &sea.roll);
    }
    widgets::describe(ui, ui.scope_id().with(("roll", title)), roll, || format!("{title}. {}", sea.tally()));
}

/// Ships afloat are solid, with a dot for each cell; sunk ones are outlines, crossed out.
fn paint_roll(painter: &Painter, room: Rect, roll: &[(u8, bool)]) {
    const SPACE: f32 = 0.7;
    let cells = roll.iter().map(|&(length, _)| f32::from(length) + SPACE).sum::<f32>() - SPACE;
    let cell = (room.width() / cells).min(room.height() * 0.6);
    let mut first =
        Rect::from_center_size(room.center() - vec2((cells - 1.0) * cell / 2.0, 0.0), Vec2::splat(cell));
    for &(length, sunk) in roll {
        let hull = Hull::new(first, length, Direction::Across);
        let at = |cells: f32| first.center() + vec2(cells * cell, 0.0);
        if sunk {
            hull.silhouette(
                painter,
                Color32::TRANSPARENT,
                Stroke::new(1.0, theme::ON_TABLE.gamma_multiply(0.45)),
            );
            hull::cross(painter, at(f32::from(length - 1) / 2.0), cell * 1.8, navy::FIRE[1]);
        } else {
            hull.silhouette(painter, navy::STEEL[1], Stroke::NONE);
            for dot in 0..length {
                painter.circle_filled(at(f32::from(dot) * 0.9), cell * 0.11, navy::STEEL[3]);
            }
        }
        first = first.translate(vec2((f32::from(length) + SPACE) * cell, 0.0));
    }
}
