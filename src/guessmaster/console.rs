//! GuessMaster in the terminal.

use anstyle::{AnsiColor, Style};
use chrono::NaiveDate;

use super::date_entry::{hangs_on_the_order, other, read_typed};
use super::text::{question, spelt};
use super::{Answer, DateError, GuessMaster, Move, Span, Turn};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::{DateOrder, Game, TextGame};
use crate::words::{grouped, phrase, words};

/// The width of the timeline, in characters.
const WIDTH: u32 = 48;

#[derive(Default)]
pub(crate) struct GuessMasterConsole {
    dates: Dates,
}

/// How dates are read from lines, in the classic game and the quiz.
#[derive(Default)]
pub(super) struct Dates {
    pub(super) order: DateOrder,
    /// The last date in words, if it could have been read another way.
    echo: Option<String>,
}

impl Dates {
    /// Takes `monthfirst` or `dayfirst`, and says so.
    pub(super) fn command(&mut self, line: &str) -> Option<String> {
        self.order = match line.to_lowercase().replace([' ', '-'], "").as_str() {
            "monthfirst" => DateOrder::MonthFirst,
            "dayfirst" => DateOrder::DayFirst,
            _ => return None,
        };
        Some(words!("guessmaster-console-order-set", order = self.order.key()))
    }

    pub(super) fn read<T>(
        &mut self,
        line: &str,
        read: impl Fn(&str, DateOrder) -> Result<T, DateError>,
    ) -> Result<T, String> {
        let date = read_typed(line, self.order).ok().filter(|_| hangs_on_the_order(line));
        self.echo = date.map(|date| words!("guessmaster-console-read-as", date = spelt(date)));
        read(line, self.order).map_err(refusal)
    }

    /// `answer`, after how its date was read if that was in doubt.
    pub(super) fn echoed(&mut self, answer: String) -> String {
        self.echo.take().into_iter().chain([answer]).collect::<Vec<_>>().join("\n")
    }
}

impl Console for GuessMasterConsole {
    type Game = GuessMaster;

    const CONTINUES: bool = true;

    fn rules() -> &'static str {
        phrase!("guessmaster-console-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        vec![
            (phrase!("guessmaster-typed-date"), phrase!("guessmaster-command-date")),
            ("monthfirst, dayfirst", phrase!("guessmaster-command-order")),
            ("clue", phrase!("guessmaster-command-clue")),
        ]
    }

    fn read(&mut self, line: &str, _: &GuessMaster) -> Result<Intent<Move>, String> {
        if line.eq_ignore_ascii_case("clue") {
            return Ok(Intent::Play(Move::Clue));
        }
        match self.dates.command(line) {
            Some(done) => Ok(Intent::Say(done)),
            None => self.dates.read(line, read_typed).map(Move::Guess).map(Intent::Play),
        }
    }

    fn show(&self, game: &GuessMaster, look: Look) -> String {
        let (setup, mut lines) = (game.setup(), Vec::new());
        let (place, count) = setup.progress();
        if place == 1 && setup.rounds_played() > 0 {
            lines.push(words!("guessmaster-console-shuffled-again"));
        }
        let bold = if look == Look::Rich { Style::new().bold() } else { Style::new() };
        lines.push(words!(
            "guessmaster-console-question",
            place,
            count,
            question = format!("{bold}{}{bold:#}", question(game.entity()))
        ));
        lines.extend(game.turns().iter().map(|turn| format!("  {turn}")));
        if !game.status().is_over() {
            let (possible, most) = (game.possible().to_string(), setup.range().most_guesses());
            lines.push(words!(
                "guessmaster-console-possible",
                possible,
                most,
                order = self.dates.order.key()
            ));
        }
        lines.join("\n")
    }

    fn played(&mut self, before: &GuessMaster, mv: &Move, after: &GuessMaster, look: Look) -> String {
        let words = self.dates.echoed(before.narrate(mv, after));
        match (look, mv, after.turns().last()) {
            (Look::Plain, ..) | (_, Move::GiveUp, _) => words,
            (.., Some(Turn::Guess { answer: Answer::Bingo, .. })) => {
                let style = AnsiColor::Green.on_default().bold();
                format!("{style}{words}{style:#}")
            }
            _ => format!("{words}\n{}", timeline(before.possible(), after.possible())),
        }
    }

    fn prefer(&mut self, order: DateOrder) {
        self.dates.order = order;
    }
}

fn refusal(error: DateError) -> String {
    match error {
        DateError::OtherOrder { order, .. } => {
            let flag = other(order).key();
            words!(
                "guessmaster-console-other-order",
                reason = error.to_string(),
                command = flag.replace('-', ""),
                flag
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
    let (first, last, count) = (spelt(after.first()), spelt(after.last()), after.days());
    let left_open = words!("guessmaster-console-left", first, last, count, days = grouped(count));
    format!("{dim}{left}{dim:#}{lit}{open}{lit:#}{dim}{right}\n{left_open}{dim:#}")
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
