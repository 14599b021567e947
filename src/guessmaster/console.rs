//! GuessMaster in the terminal.

use anstyle::{AnsiColor, Style};
use chrono::NaiveDate;

use super::date_entry::{order_name, other};
use super::text::{days, spelt};
use super::{Answer, DateError, GuessMaster, Move, Span, Turn, read_date, sequel};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::text::TextGame;
use crate::engine::{DateOrder, Game, History};

/// The width of the timeline, in characters.
const WIDTH: u32 = 48;

pub(crate) struct GuessMasterConsole {
    pub(crate) order: DateOrder,
}

impl Console for GuessMasterConsole {
    type Game = GuessMaster;

    const RULES: &'static str = "Welcome to GuessMaster! Type dates until one is the birthday; each answer says \
                                 earlier or later. Par is the number of guesses that halving the range needs.";
    const COMMANDS: &'static [(&'static str, &'static str)] = &[
        ("DATE", "a guess, such as 2009-03-09, March 9 2009, or numbers alone in the order that is set"),
        ("monthfirst, dayfirst", "read 3/9/2009 as March 9, or as September 3"),
        ("clue", "the decade, then the year, then the month; `hint` gives it too"),
    ];
    const CONTINUES: bool = true;

    fn read(&mut self, line: &str, _: &GuessMaster) -> Result<Intent<Move>, String> {
        let word: String = line.to_lowercase().chars().filter(|c| !matches!(c, ' ' | '-')).collect();
        self.order = match &*word {
            "clue" => return Ok(Intent::Play(Move::Clue)),
            "monthfirst" => DateOrder::MonthFirst,
            "dayfirst" => DateOrder::DayFirst,
            _ => {
                return read_date(line, self.order)
                    .map(|date| Intent::Play(Move::Guess(date)))
                    .map_err(refusal);
            }
        };
        Ok(Intent::Say(format!("Dates are now read {}.", order_name(self.order))))
    }

    fn show(&self, game: &GuessMaster, look: Look) -> String {
        let (setup, mut lines) = (game.setup(), Vec::new());
        let (place, count) = setup.progress();
        if place == 1 && setup.rounds_played() > 0 {
            lines.push("The pack is used up, and has been shuffled again.".to_owned());
        }
        let bold = if look == Look::Rich { Style::new().bold() } else { Style::new() };
        lines.push(format!("{place} of {count}: {bold}{}{bold:#}", game.question()));
        lines.extend(game.turns().iter().map(|turn| format!("  {turn}")));
        if !game.status().is_over() {
            let (most, order) = (setup.range().most_guesses(), order_name(self.order));
            lines.push(format!(
                "Possible: {}. Par is at most {most}. Numbers are read {order}.",
                game.possible()
            ));
        }
        lines.join("\n")
    }

    fn played(&mut self, before: &GuessMaster, mv: &Move, after: &GuessMaster, look: Look) -> String {
        let words = before.narrate(mv, after);
        match (look, mv, after.turns().last()) {
            (Look::Plain, ..) | (_, Move::GiveUp, _) => words,
            (.., Some(Turn::Guess { answer: Answer::Bingo, .. })) => {
                let style = AnsiColor::Green.on_default().bold();
                format!("{style}{words}{style:#}")
            }
            _ => format!("{words}\n{}", timeline(before.possible(), after.possible())),
        }
    }

    fn next(&mut self, history: &History<GuessMaster>) -> Result<History<GuessMaster>, String> {
        sequel(history).map_err(|error| error.to_string())
    }
}

fn refusal(error: DateError) -> String {
    match error {
        DateError::OtherOrder { order, .. } => {
            let wanted = order_name(other(order));
            format!(
                "{error} To set it, type `{}` or start with --{}.",
                wanted.replace(' ', ""),
                wanted.replace(' ', "-")
            )
        }
        _ => error.to_string(),
    }
}

/// The days that were possible as a bar, with those that still are filled in.
fn timeline(before: Span, after: Span) -> String {
    let offset = |date: NaiveDate| before.before(date).map_or(0, Span::days);
    let start = offset(after.first()) * WIDTH / before.days();
    let end = ((offset(after.last()) + 1) * WIDTH).div_ceil(before.days());
    let [left, open, right] =
        [("─", start), ("█", end - start), ("─", WIDTH - end)].map(|(bar, count)| bar.repeat(count as usize));
    let (dim, lit) = (Style::new().dimmed(), AnsiColor::Cyan.on_default());
    let (first, last, count) = (spelt(after.first()), spelt(after.last()), days(after.days()));
    format!("{dim}{left}{dim:#}{lit}{open}{lit:#}{dim}{right}\n{first} to {last}: {count}{dim:#}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_keeps_its_width_and_never_hides_the_last_day() {
        let all = Span::years(1, 9999);
        for (left, filled) in [(all, 48), (Span::day(all.first()), 1), (Span::day(all.last()), 1)] {
            let bar = timeline(all, left);
            assert_eq!((bar.matches('█').count(), bar.matches('─').count()), (filled, 48 - filled));
        }
    }
}
