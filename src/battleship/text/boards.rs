//! Boards as the terminal prints them.

use anstyle::{AnsiColor, Style};

use crate::battleship::Cell;
use crate::battleship::sea::{Sea, Sight};
use crate::engine::console::Look;
use crate::engine::text::excerpt;
use crate::words::phrase;

/// What the marks on a printed board mean.
pub(crate) fn legend() -> &'static str {
    phrase!("battleship-legend")
}

/// Boards side by side, each under its title and over its tally, with no line break at the end.
/// The colours are ANSI escapes, which `anstream` strips where they are not wanted.
pub(crate) fn boards(seas: &[(&str, &Sea)]) -> String {
    let columns: Vec<Vec<String>> = seas.iter().map(|(title, sea)| lines(title, sea)).collect();
    let row = |index: usize| {
        let parts: Vec<&str> = columns.iter().map(|lines| lines[index].as_str()).collect();
        parts.join("    ").trim_end().to_owned()
    };
    (0..columns.first().map_or(0, Vec::len)).map(row).collect::<Vec<_>>().join("\n")
}

/// `text` without its colours, unless `look` has them.
pub(crate) fn in_look(text: String, look: Look) -> String {
    if look == Look::Rich { text } else { anstream::adapter::strip_str(&text).to_string() }
}

/// The lines of one board, all equally wide.
fn lines(title: &str, sea: &Sea) -> Vec<String> {
    const WIDTH: usize = 30;
    let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
    let cells: Vec<Cell> = Cell::all().collect();
    let rows = cells.chunks(usize::from(Cell::SIDE));
    let letters: String = cells.iter().take(rows.len()).map(|cell| format!(" {} ", cell.letter())).collect();
    let mut lines = vec![
        format!("    {bold}{:<1$}{bold:#}", excerpt(title, WIDTH - 2), WIDTH - 1),
        format!("   {dim}{letters}{dim:#}"),
    ];
    for (number, row) in (1..).zip(rows) {
        let marks: String = row.iter().map(|&cell| mark(sea, cell)).collect();
        lines.push(format!("{dim}{number:>2}{dim:#} {marks}"));
    }
    lines.push(format!("    {:<1$}", sea.tally(), WIDTH - 1));
    lines
}

fn mark(sea: &Sea, cell: Cell) -> String {
    let (glyph, style) = match sea.sight(cell) {
        Sight::Water => ('.', AnsiColor::Blue.on_default()),
        Sight::Miss => ('o', AnsiColor::Cyan.on_default()),
        Sight::Ship(_) => ('#', Style::new().bold()),
        Sight::Hit => ('X', AnsiColor::BrightRed.on_default().bold()),
        Sight::Sunk(_) => ('*', AnsiColor::Red.on_default()),
    };
    let (open, close) = if sea.latest.contains(cell) { ('[', ']') } else { (' ', ' ') };
    format!("{open}{style}{glyph}{style:#}{close}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::{Board, Fleet, FleetRules, Intel, Sinkings, Spacing};

    #[test]
    fn the_enemy_board_shows_only_what_was_reported() {
        let fleet = Fleet::of("3 A1 across, 2 A2 across");
        let rules = FleetRules::new(&[3, 2], Spacing::MayTouch).unwrap();
        let enemy = Sea::enemy(&Intel::of(rules, Sinkings::Announced, &fleet, "A2 B2 C2 C1"));
        let printed = boards(&[("Yours", &Sea::own(&Board::new(fleet))), ("Theirs", &enemy)]);
        let plain = anstream::adapter::strip_str(&printed).to_string();
        let lines: Vec<&str> = plain.lines().collect();
        assert_eq!(lines[2], " 1  #  #  #  .  .  .  .  .  .  .      1  .  . [X] .  .  .  .  .  .  .");
        assert_eq!(lines[3], " 2  #  #  .  .  .  .  .  .  .  .      2  *  *  o  .  .  .  .  .  .  .");
        assert!(lines[12].starts_with("    Afloat: 3 2 ") && lines[12].ends_with("Afloat: 3"));
    }
}
