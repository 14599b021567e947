//! The coach in the terminal: its review, and its own play.

use super::Repl;
use crate::cli::Failure;
use crate::cli::terminal::say;
use crate::engine::console::Console;
use crate::engine::session::{Common, Event, Input, Session, Showing};
use crate::engine::{Cancel, Contest, Game, Mode, Review, Status, calendar};
use crate::words::words;

impl<C: Console> Repl<'_, C> {
    /// Prints the coach's moves, with their reasons, to the end of the game.
    pub(super) fn watch(&mut self) -> Result<(), Failure> {
        if self.lacks(Common::Watch)? {
            return Ok(());
        }
        self.act(Input::Watch)?;
        while let Some(hint) = self.sitting.session().hint()
            && self.sitting.session().suggested().is_some()
        {
            say(words!("repl-coach-says", hint = hint.to_string()))?;
            self.act(Input::FollowHint)?;
        }
        let has_won = self.sitting.session().shown().status() == Status::Won;
        self.act(Input::BackToGame)?;
        say(if has_won { words!("repl-coach-won") } else { words!("repl-coach-did-not-win") })
    }

    /// Prints the review of the last finished game, or plays on from one of its steps.
    pub(super) fn review(&mut self, step: &str) -> Result<(), Failure> {
        if self.lacks(Common::Review)? {
            return Ok(());
        }
        let Some(history) = self.last_finished().cloned() else { return say(words!("repl-review-later")) };
        // A session of its own, since the next game may be on the board already.
        let mut session = Session::new(history.clone().into());
        session.apply(Input::Review);
        for event in session.take_events() {
            if let Event::Think(work) = event {
                session.apply(Input::Thought(work.run(&Cancel::new())));
            }
        }
        let Showing::Review(review, _) = session.showing() else { return say(words!("repl-review-later")) };
        if step.is_empty() {
            return say(text(review, C::Game::CONTEST));
        }
        if self.lacks(Common::Undo)? {
            return Ok(());
        }
        let index = step.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(step) = index.and_then(|index| review.steps.get(index)) else {
            return say(words!("repl-no-such-step", steps = review.steps.len()));
        };
        if !self.game().status().is_over() {
            self.sitting.begin(history);
            self.sitting.take_events();
        }
        self.sitting.apply(Input::PlayOn(step.position), calendar::today());
        self.keep();
        self.report()
    }
}

/// A review as lines: the steps, a small chart, the turning point and the lesson.
fn text(review: &Review, contest: Contest) -> String {
    let mut lines = vec![words!("repl-review")];
    for (number, step) in (1..).zip(&review.steps) {
        let (played, comment) = (&step.played, &step.comment);
        let told = match &step.better {
            Some(better) => words!("repl-step-with-better", played, better, comment),
            None => words!("repl-step", played, comment),
        };
        lines.push(format!("{number:>3}. {told}"));
    }
    if !review.steps.is_empty() {
        lines.push(format!("{}: {}", review.measure, sparkline(review)));
        lines.extend((contest != Contest::BetweenPlayers).then(|| review.balance()));
    }
    let worst = review.worst_mistake().filter(|_| contest != Contest::BetweenPlayers);
    lines.extend(worst.map(|index| words!("repl-turning-point", step = index + 1)));
    lines.extend(review.skill.map(|skill| format!("{skill}.")));
    lines.push(review.lesson.clone());
    lines.join("\n")
}

fn sparkline(review: &Review) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let standings = || std::iter::once(review.opening).chain(review.steps.iter().map(|step| step.standing));
    let (low, high) = (standings().fold(0.0, f64::min), standings().fold(f64::MIN_POSITIVE, f64::max));
    let bar = |value: f64| BARS.get(((value - low) / (high - low) * 7.0).round() as usize).copied();
    standings().filter_map(bar).collect()
}
