//! What a game adds to the shared panel: a board, and its part of the side panel.

use std::path::Path;

use egui::{Button, Painter, Rect, Ui};

use super::ReviewWording;
use crate::engine::settings::Settings;
use crate::engine::{Dealt, Game, History, Mode, Rung, TextGame};
use crate::ui::layout::Surface;
use crate::ui::widgets::Piece;
use crate::ui::{Command, Desk, Help, Offer, RulesForm, Tone, widgets};
use crate::words::phrase;

pub(super) type MoveOf<V> = <<V as BoardView>::Game as Game>::Move;
pub(super) type LevelOf<V> = <<V as BoardView>::Game as Dealt>::Level;

/// Whose position the board shows.
#[derive(Debug)]
pub(crate) enum Viewing<'a, G: Game> {
    /// The player's. Only now do the view's moves count.
    Play,
    /// The lesson's, with the move that it points at.
    Lesson(Option<&'a G::Move>),
    /// The player's before a move under review, to be played again.
    Retry,
    /// The coach's, as it plays a copy of the deal.
    Watch,
    /// The player's before a move under review: `played`, which led to `after`.
    Review { played: &'a G::Move, after: &'a G },
}

/// What a view draws, and its way to ask for more than a move.
pub(crate) struct Scene<'a, G: Mode> {
    /// The position to draw.
    pub(crate) game: &'a G,
    /// The game that it belongs to.
    pub(crate) history: &'a History<G>,
    pub(crate) viewing: Viewing<'a, G>,
    /// The coach's advice for exactly this position: asked for, or in a watch or a review.
    pub(crate) hint: Option<&'a G::Hint>,
    /// The fact behind a hint that the player has asked for, and how far they have climbed.
    pub(crate) fact: Option<(&'a G::Fact, Rung)>,
    pub(crate) desk: &'a mut Desk,
    pub(super) wishes: &'a mut Vec<Wish<G>>,
}

pub(super) enum Wish<G: Dealt> {
    Assist,
    /// The coach's move at once.
    Suggestion,
    Rewind(usize),
    Deal(G::Level),
    OtherRules,
}

impl<G: Mode> Scene<'_, G> {
    /// Whether the player can move now.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.viewing, Viewing::Play | Viewing::Lesson(_) | Viewing::Retry)
            && !self.game.status().is_over()
    }

    /// Whether this is the player's own game, and it goes on.
    pub(crate) fn is_in_earnest(&self) -> bool {
        self.is_live() && matches!(self.viewing, Viewing::Play)
    }

    /// The move that a lesson wants.
    pub(crate) fn pointed(&self) -> Option<&G::Move> {
        if let Viewing::Lesson(pointed) = self.viewing { pointed } else { None }
    }

    /// Marks the game assisted, because the view is showing the player help. The control that asks for
    /// it must say so in plain sight.
    pub(crate) fn assist(&mut self) {
        if self.is_in_earnest() && !self.history.is_assisted() {
            self.wishes.push(Wish::Assist);
        }
    }

    pub(crate) fn ask_for_the_move(&mut self) {
        self.wishes.push(Wish::Suggestion);
    }

    /// Takes back all but the first `kept` moves.
    pub(crate) fn rewind(&mut self, kept: usize) {
        self.wishes.push(Wish::Rewind(kept));
    }

    /// Starts another game.
    pub(crate) fn deal(&mut self, level: G::Level) {
        self.wishes.push(Wish::Deal(level));
    }

    /// Opens the dialog of [`BoardView::other_rules`].
    pub(crate) fn ask_for_other_rules(&mut self) {
        self.wishes.push(Wish::OtherRules);
    }
}

/// How the position on the board came to change.
#[derive(Debug)]
pub(crate) enum Change<'a, M> {
    /// By this move, whoever made it.
    Played(&'a M),
    /// By undo, redo, reset or a step of a review.
    Jumped,
    /// Another game took its place.
    Replaced,
}

/// Draws a game and yields moves. Selection, drags and the like stay in the view.
pub(crate) trait BoardView: Default + 'static {
    type Game: Mode;

    const SURFACE: Surface = Surface::Felt;

    fn help() -> Help;

    /// The board, which fills `ui.max_rect()`.
    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Self::Game>) -> Option<MoveOf<Self>>;

    /// The game's own cards, under the coach's in the side panel. Not shown during a review or a lesson.
    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Self::Game>) -> Option<MoveOf<Self>>;

    /// See [`Cover::picture`](crate::ui::Cover::picture).
    fn picture(painter: &Painter, rect: Rect);

    /// The board now shows `game`: drop any drag, and any job about the old position.
    fn changed(&mut self, change: Change<MoveOf<Self>>, game: &Self::Game, desk: &mut Desk);

    /// The rules refused the view's move, and the player has been told why.
    fn refused(&mut self, _mv: &MoveOf<Self>, _desk: &mut Desk) {}

    /// The piece that a word of a sentence stands for.
    fn piece(_word: &str, _settings: &Settings) -> Option<Piece> {
        None
    }

    /// The same in words, for a screen reader.
    fn spelt_out(_word: &str) -> Option<String> {
        None
    }

    /// The coach's move and its reason, without what the board shows anyway.
    fn advice(hint: &<Self::Game as Mode>::Hint) -> String {
        hint.to_string()
    }

    /// The advice in the hint's card. Returns the button that follows it.
    fn hint_card(
        &mut self,
        ui: &mut Ui,
        hint: &<Self::Game as Mode>::Hint,
        settings: &Settings,
    ) -> Button<'static> {
        widgets::live(&widgets::illustrated(ui, &Self::advice(hint), Self::piece, settings));
        widgets::primary(ui, phrase!("hint-play-it"))
    }

    /// What a newcomer is new to.
    fn name() -> &'static str {
        <Self::Game as Game>::ACTIVITY.title()
    }

    fn review_wording() -> ReviewWording {
        ReviewWording::default()
    }

    /// Readies the board for a player's very first game. Returns a move to make for them.
    fn first_game(&mut self, _desk: &mut Desk) -> Option<MoveOf<Self>> {
        None
    }

    /// What to do now, for the status line.
    fn status(&self, game: &Self::Game) -> String {
        game.situation()
    }

    /// All that the board shows, in words, and what to do now.
    fn position(&self, game: &Self::Game) -> String {
        self.status(game)
    }

    /// What to say of a move, once [`changed`](Self::changed) has been told of it.
    fn narrate(&self, before: &Self::Game, mv: &MoveOf<Self>, after: &Self::Game) -> (Tone, String) {
        (Tone::Plain, before.narrate(mv, after))
    }

    /// The move that is half made, to be kept with the game. Empty if there is none.
    fn draft(&self) -> String {
        String::new()
    }

    /// Takes up a [`draft`](Self::draft) again. It may come from a file, and so be anything.
    fn resume(&mut self, _draft: &str, _game: &Self::Game) {}

    /// See [`Panel::appear`](crate::ui::Panel::appear).
    fn appear(&mut self, _game: &Self::Game) {}

    /// The label of the button that starts the next game.
    fn next_label() -> &'static str {
        phrase!("panel-new-game")
    }

    /// The title of [`other_rules`](Self::other_rules), and the label of the way to it.
    fn other_rules_title() -> &'static str {
        phrase!("other-rules-title")
    }

    /// The form for rules beyond the listed levels, starting from `level`.
    fn other_rules(_level: &LevelOf<Self>) -> Option<Box<dyn RulesForm<LevelOf<Self>>>> {
        None
    }

    /// What sets the level apart, in a few words beside its name in the list.
    fn level_detail(level: &LevelOf<Self>) -> String;

    /// The same, to stand by itself above the side panel.
    fn level_caption(level: &LevelOf<Self>) -> String {
        Self::level_detail(level)
    }

    /// The level that choosing `listed` leads to, where a level has parts that the list does not choose.
    fn chosen_level(listed: LevelOf<Self>, _current: &LevelOf<Self>) -> LevelOf<Self> {
        listed
    }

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
