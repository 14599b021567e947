//! A newcomer's first minutes: the offer of a lesson, the lesson, and a first game.

use std::cmp::Ordering;

use egui::{Button, Key, Label, RichText, Sense, TextFormat, Ui, Vec2, vec2};

use super::{BoardView, GamePanel};
use crate::engine::lesson::Prompt;
use crate::engine::session::{Input, Session, Showing};
use crate::engine::settings::{Settings, Switch};
use crate::engine::{Dealt, Game, Mode, Origin};
use crate::ui::{Cover, Desk, Icon, Offer, dialog, keys, theme, widgets};
use crate::words::{phrase, words};

pub(crate) const OFFER_LESSONS: Switch = Switch { key: "games.offer_lessons", default: true };

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Newcomer {
    /// The offer of a lesson is on the screen.
    Offered,
    /// The first game has yet to be readied.
    Beginning,
    Settled,
}

impl<V: BoardView> GamePanel<V> {
    pub(super) fn is_new_to(settings: &Settings) -> bool {
        V::Game::lesson().is_some()
            && settings.is_on(OFFER_LESSONS)
            && !settings.introduced.contains(&V::Game::ID.stem())
    }

    /// What the lesson says now, if one is on the board.
    pub(super) fn prompt(session: &Session<V::Game>) -> Option<Prompt<V::Game>> {
        let Showing::Lesson(history) = session.showing() else { return None };
        Some((V::Game::lesson()?.prompt)(history.game()))
    }

    pub(super) fn receive_newcomer(&mut self, ui: &Ui, desk: &mut Desk) {
        match self.newcomer {
            Newcomer::Offered => {
                let Some(wants_it) = offer::<V>(ui.ctx()) else { return };
                desk.settings.introduced.insert(V::Game::ID.stem());
                self.newcomer = Newcomer::Beginning;
                if wants_it {
                    self.act(Input::Lesson, desk);
                }
                desk.ctx.request_repaint();
            }
            Newcomer::Beginning if self.is_playing() => {
                self.newcomer = Newcomer::Settled;
                if let Some(mv) = self.view.first_game(desk).filter(|_| !self.session().is_begun()) {
                    self.act(Input::Play(mv), desk);
                }
            }
            Newcomer::Beginning | Newcomer::Settled => {}
        }
    }

    pub(super) fn lesson_cards(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (Some(lesson), Some(prompt)) = (V::Game::lesson(), Self::prompt(self.session())) else { return };
        let is_done = self.session().shown().status().is_over();
        let topics = (lesson.topics)();
        let (step, steps) = (prompt.step, topics.len());
        let learnt = if is_done { steps } else { step - 1 };
        widgets::lead_card(ui, "lesson", |ui| {
            widgets::caption(
                ui,
                if is_done { words!("lesson-done") } else { words!("lesson-step", step, steps) },
            );
            let format = TextFormat::simple(widgets::regular(ui, 16.0), ui.visuals().text_color());
            let piece = |word: &str| V::piece(word, &desk.settings);
            widgets::live(&widgets::illustrated_as(ui, &prompt.text, format, usize::MAX, piece));
            if is_done {
                ui.push_id("done", |ui| self.after_the_lesson(ui, desk));
            } else if widgets::button(ui, phrase!("lesson-skip"), Offer::Yes)
                || keys::pressed(ui, Key::Escape)
            {
                self.act(Input::BackToGame, desk);
            }
        });
        widgets::card(ui, |ui| {
            widgets::caption(ui, phrase!("lesson-aim"));
            ui.label(V::help().aim);
        });
        widgets::card(ui, |ui| {
            widgets::caption(ui, phrase!("lesson-topics"));
            topics.iter().enumerate().for_each(|(index, line)| topic(ui, line, index.cmp(&learnt)));
        });
    }

    fn after_the_lesson(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let is_awaited = self.session().is_begun() || self.sitting.history().deal().origin != Origin::Random;
        let first = V::Game::first_level();
        let play = widgets::offered(ui, widgets::primary(ui, phrase!("lesson-play")), Offer::Yes);
        dialog::focus_by_default(ui, &play);
        if play.clicked() && (is_awaited || self.game().level() != first) {
            self.deal(&first, desk);
        } else if play.clicked() || is_awaited && widgets::button(ui, phrase!("lesson-back"), Offer::Yes) {
            self.act(Input::BackToGame, desk);
        }
    }
}

/// Whether the player wants the lesson, once they have said.
fn offer<V: BoardView>(ctx: &egui::Context) -> Option<bool> {
    let title = words!("lesson-offer-title", game = V::name());
    let ask = |ui: &mut Ui| {
        let height = (ctx.content_rect().height() * 0.3).min(ui.available_width() / 2.4);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        Cover::of::<V>().paint(ui, rect);
        widgets::live(&ui.label(words!("lesson-offer", aim = V::help().aim)));
        widgets::note(ui, phrase!("lesson-offer-later"));
        dialog::buttons(ui, |ui| {
            let yes = widgets::offered(ui, widgets::primary(ui, phrase!("command-lesson")), Offer::Yes);
            dialog::focus_by_default(ui, &yes);
            let no = widgets::offered(ui, Button::new(phrase!("lesson-just-play")), Offer::Yes);
            (yes.clicked() || no.clicked()).then_some(yes.clicked())
        })
    };
    dialog::show(ctx, &title, 440.0, ask).unwrap_or(Some(false))
}

/// A line of the list, which comes before the step in hand, is that step, or comes after it.
fn topic(ui: &mut Ui, line: &str, place: Ordering) {
    let palette = theme::palette(ui.ctx());
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(widgets::grown(ui, 19.0)));
        let (painter, radius) = (ui.painter(), rect.width() / 2.0 - 1.0);
        let text = match place {
            Ordering::Less => {
                painter.circle_filled(rect.center(), radius, palette.good);
                Icon::Check.paint(painter, rect.shrink(radius * 0.3), palette.on_accent);
                RichText::new(line)
            }
            Ordering::Equal => {
                painter.circle_stroke(rect.center(), radius - 1.0, (2.0, palette.accent));
                widgets::strong(line)
            }
            Ordering::Greater => {
                painter.circle_stroke(rect.center(), radius - 1.0, (1.0, palette.weak));
                RichText::new(line).color(palette.weak)
            }
        };
        ui.add(Label::new(text).wrap());
    });
}
