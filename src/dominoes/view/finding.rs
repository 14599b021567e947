//! The board of a puzzle: the hand, the bag in order beside it, and the end of the table.

use egui::{Button, Key, Painter, Rect, Ui};

use super::controls::{self, Action};
use super::felt::{self, Marks, Proof};
use super::layout::Layout;
use super::piece;
use super::tabletop::{self, Fingers, Tabletop, slot_name};
use crate::dominoes::puzzle::{LineRiddle, Recipe, why_it_loses};
use crate::dominoes::text::Bag;
use crate::dominoes::{Matching, Move, Slot, Tile, TileSet};
use crate::engine::puzzle::{Advice, Level, Puzzle};
use crate::engine::session::Denial;
use crate::engine::settings::Settings;
use crate::engine::{Dealt, Game, Grade, TextGame};
use crate::ui::widgets::Piece;
use crate::ui::{
    BoardView, Change, Command, Cue, Desk, Help, Offer, Roving, Scene, Teller, Tone, keys, ladder, widgets,
};
use crate::words::{phrase, words};

type Position = Puzzle<LineRiddle>;

#[derive(Default)]
pub(crate) struct Finding {
    top: Tabletop,
    teller: Teller<LineRiddle>,
    /// The wrong tiles that have been laid in this position.
    tried: TileSet,
    /// Whether the selection has been moved to the hint's tile.
    is_aimed: bool,
}

impl Finding {
    /// The one button under the hand: it lays a tile, or leaves a line that is only supposed.
    fn button(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        is_supposed: bool,
        scene: &Scene<Position>,
    ) -> Option<Action> {
        if scene.game.status().is_over() {
            return None;
        }
        let offer = Offer::when(scene.is_live(), Denial::Elsewhere.words());
        let label = match is_supposed {
            true if self.teller.is_telling() => phrase!("dominoes-puzzle-try-again"),
            true => phrase!("dominoes-puzzle-back"),
            false => phrase!("dominoes-button-place"),
        };
        let is_pressed = ui
            .push_id(is_supposed, |ui| widgets::table_button(ui, layout.buttons, label, offer))
            .inner
            .clicked();
        if !is_supposed {
            return is_pressed.then_some(Action::Lay);
        }
        let is_entered = self.teller.is_telling() && keys::pressed(ui, Key::Enter);
        if is_pressed || is_entered || keys::pressed(ui, Key::Escape) {
            self.teller.set_aside();
        }
        None
    }
}

impl BoardView for Finding {
    type Game = Position;

    fn help() -> Help {
        Help {
            tagline: phrase!("dominoes-tagline"),
            aim: phrase!("dominoes-puzzle-aim"),
            rules: vec![
                phrase!("dominoes-puzzle-help-match"),
                phrase!("dominoes-puzzle-help-wrong"),
                phrase!("ladder-help"),
            ],
            keys: vec![
                (phrase!("dominoes-keys-select"), phrase!("dominoes-key-select-a-slot")),
                (phrase!("dominoes-keys-enter"), phrase!("dominoes-key-lay-the-tile-flipping")),
                (phrase!("dominoes-keys-move"), phrase!("dominoes-key-move-the-tile-along")),
                (phrase!("dominoes-keys-escape"), phrase!("dominoes-puzzle-key-back")),
                (phrase!("dominoes-keys-read"), phrase!("teller-key-read")),
            ],
        }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Position>) -> Option<Move> {
        let riddle = scene.game.riddle();
        let layout = Layout::for_puzzle(ui.max_rect(), riddle.as_set());
        let picture = self.teller.picture(scene);
        let game = picture.as_ref().map_or(riddle.game(), |picture| &picture.game);
        // The explanation begins again from where the puzzle was set.
        let real =
            if scene.game.status().is_over() && picture.is_some() { riddle.as_set() } else { riddle.game() };
        let is_supposed = game.table().len() > real.table().len();
        let is_live = scene.is_live() && !is_supposed;
        // So that Place lays the tile that the hint has come to, and not one that it has ruled out.
        if let Some(&Advice { mv: Move::Place { slot, .. }, .. }) = scene.hint.filter(|_| is_live)
            && !std::mem::replace(&mut self.is_aimed, true)
        {
            self.top.selected = slot.index();
        }

        felt::wood(ui.painter(), layout.tray);
        felt::queue_label(ui.painter(), &layout, game);
        let key =
            |ui: &Ui, hand: &Roving| controls::key(ui, hand, game, |action| is_live && is_of_use(action));
        let tried = if is_supposed { TileSet::EMPTY } else { self.tried };
        let name = |slot| {
            let name = slot_name(game, slot, &[]);
            let is_tried = game.hand().get(slot).is_some_and(|tile| tried.contains(tile));
            if is_tried { words!("dominoes-slot-name-tried", name) } else { name }
        };
        let (slots, from_hand) = self.top.hand(ui, &layout, game, is_live, key, name);
        let from_button = self.button(ui, &layout, is_supposed, scene);
        let (pointed, stranded) = picture
            .as_ref()
            .map_or((TileSet::EMPTY, self.tried), |picture| (picture.pointed, picture.stranded));
        let forks = picture.as_ref().map_or(&[][..], |picture| &picture.forks);
        let proof = Some(Proof { supposed_from: real.table().len(), pointed, stranded, forks });
        if let Fingers::Holding(dropped) =
            self.top.show(ui, &layout, game, &slots, Marks { proof, ..Marks::default() })
        {
            return dropped;
        }
        let slot = Slot::at(self.top.selected);
        match from_hand.or(from_button)? {
            Action::Lay => Some(game.placing(slot, true)),
            Action::Left => Some(Move::Left(slot)),
            Action::Right => Some(Move::Right(slot)),
            Action::Select(slot) => {
                self.top.selected = slot.index();
                scene.desk.say(name(slot));
                None
            }
            _ => None,
        }
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Position>) -> Option<Move> {
        self.teller.cards(ui, scene, Self::piece);
        if scene.is_live() {
            let how = match scene.game.riddle().game().level().matching() {
                Matching::EndToEnd => phrase!("dominoes-puzzle-how-in-a-chain"),
                _ => phrase!("dominoes-puzzle-how"),
            };
            widgets::card(ui, |ui| widgets::note(ui, how));
        }
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        felt::picture(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &Position, desk: &mut Desk) {
        if self.teller.is_in_another_language() {
            return self.teller.reword(desk);
        }
        let riddle = game.riddle();
        self.teller = Teller::new(riddle, desk);
        let missed = riddle.missed().filter(|_| matches!(change, Change::Played(_)));
        self.is_aimed = false;
        let Some(tile) = missed else {
            self.tried = TileSet::EMPTY;
            return self.top.changed(&change, riddle.game(), desk);
        };
        desk.play(Cue::Refusal);
        self.tried = self.tried.with(tile);
        let game = riddle.game().clone();
        let is_untried = |(_, tile): &(Slot, Tile)| game.fit(*tile).is_some() && !self.tried.contains(*tile);
        self.top.selected =
            game.hand().tiles().find(is_untried).map_or(self.top.selected, |(slot, _)| slot.index());
        self.teller.tell(|| phrase!("dominoes-puzzle-refuted"), desk, move || why_it_loses(&game, tile));
    }

    fn piece(word: &str, _: &Settings) -> Option<Piece> {
        piece::written(word)
    }

    fn spelt_out(word: &str) -> Option<String> {
        word.parse().ok().map(Tile::spoken)
    }

    fn position(&self, game: &Position) -> String {
        tabletop::position(game.riddle().game(), Bag::Shown, &self.status(game))
    }

    fn advice(advice: &Advice<LineRiddle>) -> String {
        advice.steps.last().map(ToString::to_string).unwrap_or_default()
    }

    fn hint_card(
        &mut self,
        ui: &mut Ui,
        advice: &Advice<LineRiddle>,
        settings: &Settings,
    ) -> Button<'static> {
        let follow = advised_tile(advice)
            .map(|tile| words!("dominoes-puzzle-lay-it", top = tile.top(), bottom = tile.bottom()));
        self.teller.hint(
            ui,
            advice,
            follow.as_deref().unwrap_or(phrase!("hint-play-it")),
            Self::piece,
            settings,
        )
    }

    fn narrate(&self, before: &Position, mv: &Move, after: &Position) -> (Tone, String) {
        let riddle = after.riddle();
        let told = match (mv, riddle.missed(), riddle.game().table().last()) {
            (_, Some(tile), _) => words!("dominoes-puzzle-missed", tile),
            _ if after.status().is_over() => String::new(),
            (Move::Place { .. }, _, Some(tile)) => {
                words!("dominoes-puzzle-right", tile, next = after.situation())
            }
            _ => before.narrate(mv, after),
        };
        (Tone::Plain, told)
    }

    fn level_detail(level: &Level) -> String {
        ladder::detail(*level, detail)
    }

    fn level_caption(level: &Level) -> String {
        ladder::caption(*level, detail)
    }

    fn claims(&self, command: Command) -> Option<Offer> {
        self.teller.claims(command)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        self.teller.run(command, desk);
    }
}

/// A hint's last picture is of the position itself.
fn advised_tile(advice: &Advice<LineRiddle>) -> Option<Tile> {
    let Move::Place { slot, .. } = advice.mv else { return None };
    advice.steps.last()?.parts.last()?.picture.game.hand().get(slot)
}

fn is_of_use(action: Action) -> bool {
    matches!(action, Action::Lay | Action::Left | Action::Right | Action::Select(_))
}

fn detail(grade: Grade) -> String {
    words!("dominoes-puzzle-grade", reach = Recipe::of(grade).reach)
}
