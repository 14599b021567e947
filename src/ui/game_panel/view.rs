//! What a game adds to the shared panel: a board, and its part of the side panel.

use std::path::Path;

use egui::{Painter, Rect, Ui};

use crate::engine::text::capitalised;
use crate::engine::{Coached, Deal, Dealt, Game, History};
use crate::ui::layout::Surface;
use crate::ui::{Command, Desk, Help, Offer};

pub(super) type MoveOf<V> = <<V as BoardView>::Game as Game>::Move;
pub(super) type LevelOf<V> = <<V as BoardView>::Game as Dealt>::Level;

/// Whose position the board shows.
#[derive(Debug)]
pub(crate) enum Mode<'a, G: Game> {
    /// The player's. Only now do the view's moves count.
    Play,
    /// The coach's, as it plays a copy of the deal.
    Watch,
    /// The player's before a move under review: `played`, which led to `after`.
    Review { played: &'a G::Move, after: &'a G },
}

/// What a view draws, and its way to ask for more than a move.
pub(crate) struct Scene<'a, G: Coached> {
    /// The position to draw.
    pub(crate) game: &'a G,
    /// The game that it belongs to.
    pub(crate) history: &'a History<G>,
    pub(crate) mode: Mode<'a, G>,
    /// The coach's advice for exactly this position: asked for, or in a watch or a review.
    pub(crate) hint: Option<&'a G::Hint>,
    pub(crate) desk: &'a mut Desk,
    pub(super) wishes: &'a mut Vec<Wish<G>>,
}

pub(super) enum Wish<G: Game> {
    Assist,
    Rewind(usize),
    Start(Box<History<G>>),
}

impl<G: Coached> Scene<'_, G> {
    /// Whether the player can move now.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Play) && !self.game.status().is_over()
    }

    /// Marks the game assisted, because the view is showing the player help.
    pub(crate) fn assist(&mut self) {
        if self.is_live() && !self.history.is_assisted() {
            self.wishes.push(Wish::Assist);
        }
    }

    /// Takes back all but the first `kept` moves.
    pub(crate) fn rewind(&mut self, kept: usize) {
        self.wishes.push(Wish::Rewind(kept));
    }

    /// Starts another game; this one becomes the previous game.
    pub(crate) fn start(&mut self, history: History<G>) {
        self.wishes.push(Wish::Start(Box::new(history)));
    }
}

/// How the position on the board came to change.
#[derive(Debug)]
pub(crate) enum Change<'a, M> {
    /// By this move, the player's or the watched coach's.
    Played(&'a M),
    /// By undo, redo, reset or a step of a review.
    Jumped,
    /// Another game took its place.
    Replaced,
}

/// Draws a game and yields moves. Selection, drags and the like stay in the view.
pub(crate) trait BoardView: 'static {
    type Game: Coached;

    const HELP: &'static Help;
    const SURFACE: Surface = Surface::Felt;
    /// The label of the button that starts the next game.
    const NEXT: &'static str = "New game";
    /// Whether the coach still answers once the game is over.
    const HINTS_AFTER_THE_END: bool = false;

    /// The board, which fills `ui.max_rect()`.
    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Self::Game>) -> Option<MoveOf<Self>>;

    /// The game's own cards, under the coach's in the side panel. Not shown during a review.
    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Self::Game>) -> Option<MoveOf<Self>>;

    /// See [`Panel::picture`](crate::ui::Panel::picture).
    fn picture(painter: &Painter, rect: Rect);

    /// The board now shows `game`: drop any drag, and any job about the old position.
    fn changed(&mut self, change: Change<MoveOf<Self>>, game: &Self::Game, desk: &mut Desk);

    /// The rules refused the view's move, and the player has been told why.
    fn refused(&mut self, _mv: &MoveOf<Self>, _desk: &mut Desk) {}

    /// The player has just ended the game.
    fn finished(&mut self, _history: &History<Self::Game>, _desk: &mut Desk) {}

    /// A new game. The error is the reason.
    fn deal(
        &mut self,
        level: &LevelOf<Self>,
        deal: Deal,
        _desk: &mut Desk,
    ) -> Result<History<Self::Game>, String> {
        History::<Self::Game>::dealt(level, deal).map_err(|error| error.to_string())
    }

    /// The game that New starts after `history`.
    fn next(
        &mut self,
        history: &History<Self::Game>,
        desk: &mut Desk,
    ) -> Result<History<Self::Game>, String> {
        self.deal(&history.game().level(), Deal::random(), desk)
    }

    /// The level's name in the toolbar.
    fn level_name(level: &LevelOf<Self>) -> String {
        capitalised(&level.to_string())
    }

    /// What sets the level apart, in a few words beside its name in the list.
    fn level_detail(level: &LevelOf<Self>) -> String;

    /// More entries at the foot of the list of levels.
    fn more_levels(&mut self, _ui: &mut Ui) {}

    /// For a command that the view takes over or adds, such as Undo inside an unfinished move or
    /// Import: whether it can be carried out now.
    fn claims(&self, _command: Command) -> Option<Offer> {
        None
    }

    /// Carries out a command that it [claims](Self::claims).
    fn run(&mut self, _command: Command, _desk: &mut Desk) {}

    /// See [`Panel::import`](crate::ui::Panel::import).
    fn import(&mut self, _path: &Path, _bytes: Vec<u8>, _desk: &mut Desk) {}

    /// See [`Panel::undoes_while_typing`](crate::ui::Panel::undoes_while_typing).
    fn undoes_while_typing(&self) -> bool {
        false
    }
}
