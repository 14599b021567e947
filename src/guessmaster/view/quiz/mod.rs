//! The board of the quiz, for one player or several.

mod among;
mod scoreboard;
mod seating;

use std::marker::PhantomData;
use std::path::Path;

use egui::{Align2, Key, Painter, Rect, Ui, vec2};

use self::seating::Seating;
use super::entry::{DateField, Grain, big_button};
use super::layout::Layout;
use super::packs::{self, Packs};
use super::timeline::{Shown, State, Timeline};
use super::{birthdays, card, picture};
use crate::engine::grade::Badge;
use crate::engine::job::Job;
use crate::engine::{Dealt, Game, Rung};
use crate::guessmaster::quiz::{GUESSES, Move, Quiz, Round, Verdict};
use crate::guessmaster::text::{question, what_is_left};
use crate::guessmaster::{Entity, Kind, Span, When, met};
use crate::ui::motion::Once;
use crate::ui::{
    BoardView, Change, Command, Cue, Desk, Help, Offer, ReviewWording, RulesForm, Scene, Tone, Viewing,
    dialog, keys, theme, widgets,
};
use crate::words::{phrase, words};

pub(crate) struct QuizView<G> {
    entry: DateField,
    timeline: Timeline,
    packs: Packs,
    answering: Once,
    /// Whether the last name's date is on the board, and not yet the next name.
    is_revealing: bool,
    /// The names of earlier games.
    met: Option<Job<Vec<Entity>>>,
    mode: PhantomData<G>,
}

impl<G> Default for QuizView<G> {
    fn default() -> Self {
        let (entry, timeline, packs, answering) = Default::default();
        Self { entry, timeline, packs, answering, is_revealing: false, met: None, mode: PhantomData }
    }
}

impl<G: Seating> BoardView for QuizView<G> {
    type Game = G;

    fn help() -> Help {
        Help {
            tagline: phrase!("quiz-tagline"),
            aim: phrase!("quiz-aim"),
            rules: vec![
                phrase!("quiz-help-guesses"),
                phrase!("quiz-help-points"),
                phrase!("quiz-help-modes"),
                phrase!("quiz-help-packs"),
            ],
            keys: vec![
                (phrase!("guessmaster-keys-any"), phrase!("quiz-key-type-a-year-or")),
                (phrase!("guessmaster-keys-enter"), phrase!("quiz-key-guess-it-then-go")),
                (phrase!("guessmaster-keys-arrows"), phrase!("quiz-key-move-the-guess-later")),
            ],
        }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<G>) -> Option<Move> {
        let (layout, quiz) = (Layout::fit(ui.max_rect()), scene.game.quiz());
        let done = quiz.done().len();
        // A hint is about the name to come, as is all that the watched coach does.
        self.is_revealing &= scene.hint.is_none() && scene.fact.is_none();
        let mut mv = None;
        match scene.viewing {
            Viewing::Review { .. } => self.reveal(ui, &layout, scene.history.game().quiz(), done, scene),
            _ if quiz.status().is_over() => self.reveal(ui, &layout, quiz, done.saturating_sub(1), scene),
            _ if self.is_revealing => {
                self.reveal(ui, &layout, quiz, done.saturating_sub(1), scene);
                self.go_on(ui, &layout, quiz, scene.desk);
            }
            _ => mv = self.ask(ui, &layout, scene),
        }
        if let Some(level) = self.packs.show(ui.ctx(), scene.desk) {
            scene.deal(G::with_pack(level, &scene.game.level()));
        }
        mv
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<G>) -> Option<Move> {
        let quiz = scene.game.quiz();
        let is_asking = scene.is_in_earnest() && !self.is_revealing;
        let wants_the_date = scoreboard::show(ui, quiz, is_asking, self.is_revealing);
        if !quiz.players().is_empty() && widgets::button(ui, phrase!("quiz-players-open"), Offer::Yes) {
            scene.ask_for_other_rules();
        }
        if !quiz.status().is_over() {
            scoreboard::scale(ui);
        }
        self.packs.card(ui);
        wants_the_date.then_some(Move::Reveal)
    }

    fn picture(painter: &Painter, rect: Rect) {
        picture::paint(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &G, desk: &mut Desk) {
        let is_between_names = game.quiz().current().is_none_or(|round| round.tries().is_empty());
        self.is_revealing = is_between_names && matches!(change, Change::Played(_));
        self.entry = DateField::default();
        if is_between_names {
            self.timeline = Timeline::default();
        }
        match change {
            Change::Played(_) => {
                self.answering = Once::start(&desk.ctx);
                desk.play(if self.is_revealing && !game.status().is_over() {
                    Cue::YourTurn
                } else {
                    Cue::Stone
                });
            }
            Change::Jumped => {}
            Change::Replaced => self.met = None,
        }
    }

    fn status(&self, game: &G) -> String {
        let (quiz, index) = (game.quiz(), game.quiz().done().len());
        match quiz.current() {
            Some(_) if self.is_revealing && !game.status().is_over() => words!("quiz-status-revealed"),
            Some(round) if !game.status().is_over() => {
                let (place, count) = quiz.place(index);
                words!("quiz-status", place, count, left = round.guesses_left())
            }
            _ => game.situation(),
        }
    }

    fn position(&self, game: &G) -> String {
        let (quiz, index) = (game.quiz(), game.quiz().done().len());
        let mut told = Vec::new();
        match quiz.current() {
            Some(round) if !self.is_revealing && !game.status().is_over() => {
                told.extend(quiz.player_at(index).map(|name| words!("quiz-turn", name)));
                told.push(question(&round.entity));
                told.extend(round.tries().iter().map(ToString::to_string));
                told.push(what_is_left(round.possible()));
            }
            _ => told.extend(quiz.done().last().map(Round::outcome)),
        }
        told.push(self.status(game));
        if !game.status().is_over() {
            told.push(quiz.standing());
        }
        told.join(" ")
    }

    /// The board has the answer itself, and speaks it.
    fn narrate(&self, _: &G, _: &Move, after: &G) -> (Tone, String) {
        (Tone::Plain, if after.status().is_over() { String::new() } else { self.status(after) })
    }

    fn draft(&self) -> String {
        self.entry.text().to_owned()
    }

    fn resume(&mut self, draft: &str, _: &G) {
        self.entry = DateField::with(draft);
    }

    fn appear(&mut self, _: &G) {
        self.packs.refresh();
    }

    /// Not knowing a date is no mistake, and trying it again is a test of memory.
    fn review_wording() -> ReviewWording {
        ReviewWording {
            grading: phrase!("quiz-grading"),
            badge: |badge| match badge {
                Badge::Best => phrase!("quiz-badge-best"),
                Badge::Slip => phrase!("quiz-badge-slip"),
                Badge::Mistake => phrase!("quiz-badge-mistake"),
                Badge::Blunder => phrase!("quiz-badge-blunder"),
            },
            challenge: |number| words!("quiz-challenge", number),
            accept: phrase!("quiz-ask-me-again"),
            task: |_, _| words!("quiz-from-memory"),
            found: phrase!("quiz-remembered"),
        }
    }

    fn next_label() -> &'static str {
        phrase!("quiz-new")
    }

    fn other_rules_title() -> &'static str {
        G::form_title()
    }

    fn other_rules(level: &G::Level) -> Option<Box<dyn RulesForm<G::Level>>> {
        G::form(level)
    }

    fn level_detail(level: &G::Level) -> String {
        birthdays(G::pack_of(level).pack().entities().len())
    }

    fn chosen_level(listed: G::Level, current: &G::Level) -> G::Level {
        G::with_pack(G::pack_of(&listed).clone(), current)
    }

    fn more_levels(&mut self, ui: &mut Ui) {
        self.packs.menu(ui);
    }

    fn claims(&self, command: Command) -> Option<Offer> {
        (command == Command::Import).then_some(Offer::Yes)
    }

    fn run(&mut self, _: Command, desk: &mut Desk) {
        packs::ask_for_file(desk);
    }

    fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        self.packs.import(path, bytes, desk);
    }

    fn undoes_while_typing(&self) -> bool {
        self.entry.text().is_empty() && !self.packs.is_open()
    }
}

impl<G: Seating> QuizView<G> {
    fn ask(&mut self, ui: &mut Ui, layout: &Layout, scene: &mut Scene<G>) -> Option<Move> {
        let (quiz, index) = (scene.game.quiz(), scene.game.quiz().done().len());
        let round = quiz.current()?;
        show_card(ui, layout, quiz, index, round.possible());
        let said = layout.say(ui, prompt(round, quiz.player_at(index)), theme::ON_TABLE, self.answering);
        widgets::live(&said);
        let (mut typed, mut state) = (None, State::Watched);
        if scene.is_live() {
            typed = self.entry.show(ui, layout.entry, layout.unit, round.possible(), Grain::Any, scene.desk);
            state = State::Live {
                aim: self.entry.typed(scene.desk.date_order(), round.possible()),
                snap: When::coarsest,
            };
        }
        let pointed = if let Some(&Move::Guess(when)) = scene.pointed() { Some(when) } else { None };
        let shown = Shown {
            range: round.range,
            possible: round.possible(),
            pins: round.tries().iter().filter_map(|tried| tried.when.span()).map(Span::middle).collect(),
            coach: scene.hint.map(G::advised).or(pointed),
            is_pointed_at: scene.fact.is_some_and(|(_, rung)| rung < Rung::Move),
            state,
        };
        let clicked = self.timeline.show(ui, layout.timeline, layout.unit, &shown);
        let has_the_year = round.tries().iter().any(|tried| tried.verdict == Verdict::Within);
        match typed.or(clicked) {
            // That is all that the review asks.
            _ if has_the_year && matches!(scene.viewing, Viewing::Retry) => Some(Move::Reveal),
            Some(when) if round.tries().iter().any(|tried| tried.when == when) => {
                scene.desk.refuse(words!("quiz-tried-already", guess = when.to_string()));
                self.entry = DateField::default();
                None
            }
            guess => guess.map(Move::Guess),
        }
    }

    /// The name at `index` with its date, its points, and its place among the names that have been met.
    fn reveal(&mut self, ui: &mut Ui, layout: &Layout, quiz: &Quiz, index: usize, scene: &Scene<G>) {
        let Some(round) = quiz.rounds().get(index) else { return };
        show_card(ui, layout, quiz, index, Span::day(round.entity.born()));
        // A review's card says how close it was.
        let closeness =
            if matches!(scene.viewing, Viewing::Review { .. }) { String::new() } else { round.closeness() };
        let earned = (words!("quiz-earned", points = round.points()), closeness);
        widgets::live(&layout.say(ui, earned, theme::BRASS, self.answering));
        let met = self.met.get_or_insert_with(|| {
            let desk = &*scene.desk;
            let (flush, folder) = (desk.keeper.flusher(), desk.keeper.folder().clone());
            Job::spawn(&desk.waker, move |_| {
                flush();
                Some(met::read(&folder))
            })
        });
        // One that is still to be asked would be given away.
        let is_to_come =
            |entity: &&Entity| quiz.rounds().iter().any(|other| !other.is_done() && other.entity == **entity);
        let earlier = met.get().into_iter().flatten().filter(|entity| !is_to_come(entity));
        let known = earlier.chain(quiz.done().iter().map(|round| &round.entity));
        among::show(ui, layout.timeline, layout.unit, &round.entity, known, quiz.neighbour(round));
    }

    /// The button under a date that has been revealed. After the last name the result sheet has it.
    fn go_on(&mut self, ui: &mut Ui, layout: &Layout, quiz: &Quiz, desk: &mut Desk) {
        let unit = layout.unit.max(0.8);
        let rect = Align2::CENTER_CENTER.align_size_within_rect(vec2(280.0, 42.0) * unit, layout.entry);
        let label = quiz
            .player_at(quiz.done().len())
            .map_or_else(|| words!("quiz-next-name"), |name| words!("quiz-next-player", name));
        let button = big_button(ui, rect, unit, "next", &label);
        if keys::board_has_keys(ui) {
            dialog::focus_by_default(ui, &button);
        }
        if button.clicked() || keys::nothing_focused(ui) && keys::pressed(ui, Key::Enter) {
            self.is_revealing = false;
            desk.hush();
            ui.ctx().request_repaint();
        }
    }
}

/// The card of the name at `index`, which is spoken when the name or its date appears.
fn show_card(ui: &Ui, layout: &Layout, quiz: &Quiz, index: usize, known: Span) {
    let Some(round) = quiz.rounds().get(index) else { return };
    let (place, count) = quiz.place(index);
    let place = words!("quiz-place", place, count);
    widgets::live(&card::show(ui, layout.card, &round.entity, &place, quiz.level().title(), known));
}

/// What the board says while a name is being guessed, and a line about it.
fn prompt(round: &Round, player: Option<String>) -> (String, String) {
    let Some(last) = round.tries().last() else {
        let ask = if matches!(round.entity.kind(), None | Some(Kind::Person)) {
            words!("quiz-ask-person")
        } else {
            words!("quiz-ask")
        };
        return (player.map_or(ask, |name| words!("quiz-turn", name)), words!("quiz-how"));
    };
    let (guess, grain) = (last.when.to_string(), last.when.grain());
    let headline = match last.verdict {
        Verdict::Earlier => words!("quiz-earlier", guess, grain),
        Verdict::Later => words!("quiz-later", guess, grain),
        Verdict::Within | Verdict::Exact => last.answer(),
    };
    (headline, words!("quiz-guess-of", guess = round.tries().len() + 1, guesses = GUESSES))
}
