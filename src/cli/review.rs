//! The coach in the terminal: its review, and its own play.

use super::Failure;
use super::terminal::say;
use crate::engine::{Cancel, Coached, Review, Status};

/// A review as lines: the steps, a small chart, the turning point and the lesson.
pub(super) fn text(review: &Review) -> String {
    let mut lines = vec!["Review".to_owned()];
    for (number, step) in (1..).zip(&review.steps) {
        let better = step.better.as_ref().map(|better| format!(" The coach: {better}.")).unwrap_or_default();
        lines.push(format!("{number:>3}. {}.{better} {}", step.played, step.comment));
    }
    if !review.steps.is_empty() {
        lines.push(format!("{}: {}", review.measure, sparkline(review)));
        lines.push(review.balance());
    }
    if let Some(index) = review.turning_point() {
        lines.push(format!("Turning point: step {0}. Type `review {0}` to play on from there.", index + 1));
    }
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

/// Prints the coach's moves, with their reasons, from `game` to the end.
pub(super) fn watch<G: Coached>(mut game: G) -> Result<(), Failure> {
    while !game.status().is_over()
        && let Some(hint) = game.hint(&Cancel::new())
        && let Some(mv) = game.follow(&hint)
        && let Ok(after) = game.play(&mv)
    {
        say(format_args!("Coach: {hint}\n  {}", game.narrate(&mv, &after)))?;
        game = after;
    }
    let result = if game.status() == Status::Won { "won" } else { "did not win" };
    say(format_args!("The coach {result}. Your own game is as you left it."))
}
