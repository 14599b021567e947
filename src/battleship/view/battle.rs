//! The two charts of a battle, with whose turn it is and the ships afloat.

use egui::{CursorIcon, Key, Sense, StrokeKind, Ui};

use super::chart::{self, Chart};
use super::cursor::Cursor;
use super::landing::{BEAT, Landing};
use super::tableau::{self, Layout};
use super::{evidence, hull};
use crate::battleship::duel::Duel;
use crate::battleship::gunner::Odds;
use crate::battleship::notes::Notes;
use crate::battleship::sea::Sea;
use crate::battleship::solo::Deduction;
use crate::battleship::{Aims, Cell, Cells, Player, Ship};
use crate::engine::Rung;
use crate::ui::theme::{self, navy};
use crate::ui::{Desk, keys};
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
    /// How many shots are aimed together.
    pub(super) due: usize,
    pub(super) shared: Option<Shared<'a>>,
    pub(super) heat: Option<&'a Odds>,
    /// The coach's shots.
    pub(super) advised: Cells,
    /// The shots under review.
    pub(super) played: Cells,
    /// Shots that have had no answer yet.
    pub(super) awaited: Cells,
    pub(super) fact: Option<(&'a Deduction, Rung)>,
}

/// Two players watch the same screen. The "own" waters are then the shooter's.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) shooter: Player,
    pub(super) game: &'a Duel,
    pub(super) go: Go,
}

/// Whether the shooter has just been given the turn, or has kept it by a hit.
#[derive(Clone, Copy)]
pub(super) enum Go {
    First,
    Again,
}

impl<'a> Battle<'a> {
    /// Each sea comes with its title.
    pub(super) fn new(own: (&'a str, &'a Sea), enemy: (&'a str, &'a Sea), turn: Turn<'a>) -> Self {
        let [advised, played, awaited] = [Cells::NONE; 3];
        Self { own, enemy, turn, due: 1, shared: None, heat: None, advised, played, awaited, fact: None }
    }
}

#[derive(Default)]
pub(super) struct BattleView {
    aim: Cursor,
    inspection: Cursor,
    aims: Aims,
    pub(super) notes: Notes,
    there: Landing,
    here: Landing,
    /// At a shared screen: whose the above are, and the other player's notes.
    shooter: Player,
    other_notes: Notes,
}

impl BattleView {
    /// Fills `ui.max_rect()`. Returns the player's volley, which is whole, at untried cells and in turn.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk, battle: &Battle) -> Option<Cells> {
        let shooter = battle.shared.map(|shared| shared.shooter);
        if shooter.is_some_and(|shooter| shooter != self.shooter) {
            self.change_sides(ui);
        }
        let layout = Layout::fit(ui.max_rect(), shooter);
        let pill = self.banner(ui, &layout, battle);
        let has_fired = self.there.watch(battle.enemy.1, 0.0, desk);
        self.here.watch(battle.own.1, if has_fired { BEAT } else { 0.0 }, desk);
        let chosen = self.enemy_waters(ui, desk, layout.enemy, battle);
        self.own_waters(ui, layout.own, battle);
        tableau::caption(ui, "enemy roll", layout.enemy, battle.enemy, pill);
        tableau::caption(
            ui,
            "own roll",
            layout.own,
            (battle.own.0, self.here.shown(ui, battle.own.1).0),
            pill,
        );
        let sank = |length| words!("battleship-banner-sank", class = Ship::class(length), length);
        let lost = |length| words!("battleship-banner-lost", class = Ship::class(length), length);
        self.there.banner(ui, layout.enemy.water(), sank);
        self.here.banner(ui, layout.own.water(), if shooter.is_some() { sank } else { lost });
        let (cell, enemy) = (chosen?, battle.enemy.1);
        match battle.turn {
            Turn::Mine => match self.aims.toggle(cell.into(), !(enemy.hits | enemy.misses), battle.due) {
                Ok(Some(volley)) => return Some(volley),
                Ok(None) => desk.say(self.aims.told(battle.due)),
                Err(refusal) => desk.refuse(refusal),
            },
            Turn::Waiting(why) => desk.refuse(words!("battleship-cannot-fire", why)),
            Turn::Over(result) => desk.say(words!("battleship-no-more-firing", result)),
        }
        None
    }

    /// The keyboard lets go, or a second press of Enter would fire for the other player.
    fn change_sides(&mut self, ui: &Ui) {
        self.shooter = self.shooter.other();
        std::mem::swap(&mut self.aim, &mut self.inspection);
        std::mem::swap(&mut self.there, &mut self.here);
        std::mem::swap(&mut self.notes, &mut self.other_notes);
        let id = ui.scope_id().with("enemy");
        ui.memory_mut(|memory| Cell::all().for_each(|cell| memory.surrender_focus(id.with(cell.index()))));
    }

    fn banner(&self, ui: &Ui, layout: &Layout, battle: &Battle) -> egui::Rect {
        let left = if battle.due > 1 { battle.due.saturating_sub(self.aims.cells().len()) } else { 0 };
        let (words, colours) = match (battle.turn, battle.shared) {
            (Turn::Mine, None) => (words!("battleship-banner-turn", left), [theme::INK, theme::BRASS]),
            (Turn::Mine, Some(Shared { shooter, game, go })) => {
                let chart = layout.enemy;
                ui.painter().rect_stroke(
                    chart.rect,
                    chart.cell * 0.25,
                    (3.0, theme::BRASS),
                    StrokeKind::Outside,
                );
                let words = match go {
                    Go::First => words!("duel-turn-of", player = game.setup().name(shooter), left),
                    Go::Again => words!("duel-shoots-again", player = game.setup().name(shooter)),
                };
                (words, [theme::INK, theme::BRASS])
            }
            (Turn::Waiting(words), _) => (words.to_owned(), [theme::ON_TABLE, theme::RECESS]),
            (Turn::Over(words), _) => (words.to_owned(), [theme::INK, theme::IVORY]),
        };
        tableau::banner(ui, layout, &words, colours)
    }

    /// The shots that were aimed are forgotten.
    pub(super) fn let_go(&mut self) {
        self.aims = Aims::default();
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
        let is_marking = !matches!(battle.turn, Turn::Over(_)) && battle.played.is_empty();
        if is_marking {
            evidence::notes(painter, chart, self.notes.within(untried));
        }
        if let Some(fact) = battle.fact {
            evidence::fact(painter, chart, fact);
        }
        let aimed = self.aimed(battle);
        for centre in (battle.awaited | aimed).iter().map(|cell| chart.square(cell).center()) {
            hull::sights(painter, centre, chart.cell, theme::BRASS);
            painter.circle_filled(centre, chart.cell * 0.12, theme::BRASS);
        }
        for (cells, colour) in [(battle.played, theme::BRASS), (battle.advised - aimed, theme::COACH)] {
            cells
                .iter()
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
        let is_marked = roving.has_focus() || battle.advised.contains(self.aim.cell());
        let mut chosen = (entered && is_marked).then(|| self.aim.cell());
        if entered || marked.is_some() {
            roving.focus(ui);
        }
        let name = |cell| self.enemy_cell(battle, cell);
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
            desk.say(self.enemy_cell(battle, cell));
        }
        chosen
    }

    /// "Enemy B7: untried, 12%".
    fn enemy_cell(&self, battle: &Battle, cell: Cell) -> String {
        let sea = battle.enemy.1;
        let water = match cell {
            _ if battle.awaited.contains(cell) => phrase!("battleship-cell-awaited"),
            _ if self.aimed(battle).contains(cell) => phrase!("battleship-cell-aimed"),
            _ if self.notes.water.contains(cell) => phrase!("battleship-cell-crossed"),
            _ if self.notes.ships.contains(cell) => phrase!("battleship-cell-pinned"),
            _ if sea.dead.contains(cell) => phrase!("battleship-cell-dead"),
            _ => phrase!("battleship-cell-untried"),
        };
        let place = match battle.shared {
            Some(Shared { shooter, game, .. }) => game.cell_name(shooter.other(), cell),
            None => words!("battleship-enemy-cell", cell = cell.to_string()),
        };
        let sight = chart::sight(sea, cell, water);
        let odds = battle.heat.filter(|_| !(sea.hits | sea.misses).contains(cell));
        match odds.and_then(|odds| odds.stated(cell)) {
            Some(chance) => words!("battleship-cell-with-chance", place, sight, chance),
            None => words!("battleship-cell", place, sight),
        }
    }

    fn aimed(&self, battle: &Battle) -> Cells {
        if battle.turn == Turn::Mine { self.aims.cells() } else { Cells::NONE }
    }

    fn own_waters(&mut self, ui: &Ui, chart: Chart, battle: &Battle) {
        let sea = battle.own.1;
        chart.paint_water(ui.painter());
        let (shown, splash) = self.here.shown(ui, sea);
        chart.paint_sea(
            ui.painter(),
            shown,
            if battle.shared.is_some() { navy::SURVIVOR } else { navy::STEEL },
            splash,
        );
        let roving = self.inspection.follow(ui, ui.scope_id().with("own"));
        let name = |cell| match battle.shared {
            Some(Shared { shooter, game, .. }) => {
                let sight = chart::sight(sea, cell, phrase!("battleship-cell-untried"));
                words!("battleship-cell", place = game.cell_name(shooter, cell), sight)
            }
            None => chart::own_cell(sea, cell),
        };
        chart::cells(ui, chart, &roving, Sense::hover(), name);
    }
}
