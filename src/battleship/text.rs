//! Battleship in words: typed orders, printed boards and shots told in a sentence.

use std::str::FromStr;

use anstyle::{AnsiColor, Style};

use super::sea::{Sea, Sight};
use super::{Cell, Edit, Fleet, FleetError, ParseCellError, Placing, Report, Ship, ShipError};
use crate::engine::Dice;
use crate::engine::text::{excerpt, listed};

/// What can be typed, and what it does.
pub(crate) const ORDERS: &[(&str, &str)] = &[
    ("place 5 A1 across", "lay or move a ship: its length, its top left cell, and across or down"),
    ("remove A1", "take the ship on that cell back to the dock"),
    ("random", "lay the whole fleet at random"),
    ("clear", "take every ship back to the dock"),
    ("ready", "start the battle"),
    ("B7", "shoot at column B, row 7"),
];

/// What the marks on a printed board mean.
pub(crate) const LEGEND: &str = "# ship   X hit   * sunk   o miss   [ ] last shot";

/// A typed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Arrange(Arrangement),
    Ready,
    Fire(Cell),
}

/// An order about where ships lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Place(Ship),
    Remove(Cell),
    Random,
    Clear,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OrderError {
    #[error("\"{0}\" is not a command. Type a cell such as B7, or place, random, ready or help.")]
    Unknown(String),
    #[error("There is no ship on {0}. Name a cell that the ship lies on.")]
    NoShip(Cell),
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    #[error(transparent)]
    Ship(#[from] ShipError),
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(line: &str) -> Result<Self, OrderError> {
        let line = line.trim();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (verb.to_ascii_lowercase().as_str(), rest) {
            ("place", _) => Self::Arrange(Arrangement::Place(rest.parse()?)),
            ("remove", _) => Self::Arrange(Arrangement::Remove(rest.parse()?)),
            ("random", "") => Self::Arrange(Arrangement::Random),
            ("clear", "") => Self::Arrange(Arrangement::Clear),
            ("ready", "") => Self::Ready,
            ("fire" | "shoot", _) => Self::Fire(rest.parse()?),
            _ if line.len() <= 5 && line.contains(|c: char| c.is_ascii_digit()) => Self::Fire(line.parse()?),
            _ => return Err(OrderError::Unknown(excerpt(line, 24))),
        })
    }
}

impl Arrangement {
    /// The legal edit of `placing` that this asks for.
    pub(crate) fn edit(self, placing: &Placing, dice: &mut Dice) -> Result<Edit, OrderError> {
        Ok(match self {
            Self::Place(ship) => placing.edit_for(ship)?,
            Self::Remove(cell) => Edit::Lift(placing.number_at(cell).ok_or(OrderError::NoShip(cell))?),
            Self::Random => Edit::Arrange(Fleet::random(placing.rules(), dice)),
            Self::Clear => Edit::Clear,
        })
    }
}

/// What `edit` did, in a sentence.
pub(crate) fn narrate_edit(edit: &Edit) -> String {
    match edit {
        Edit::Place(_, ship) => format!("The {} lies {}.", Ship::title(ship.length()), span(*ship)),
        Edit::Lift(_) => "The ship is back in the dock.".to_owned(),
        Edit::Arrange(_) => "The whole fleet is laid out.".to_owned(),
        Edit::Clear => "Every ship is back in the dock.".to_owned(),
    }
}

/// What is left to do before the battle, in a sentence.
pub(crate) fn placing_situation(placing: &Placing) -> String {
    match placing.docked() {
        docked if docked.is_empty() => {
            "Your fleet is placed. Move a ship, or say that you are ready.".to_owned()
        }
        docked => format!("Place your ships. In the dock: {}.", listed(docked)),
    }
}

/// "from A1 to E1", or "on A1".
pub(crate) fn span(ship: Ship) -> String {
    match ship.length() {
        1 => format!("on {}", ship.start()),
        _ => format!("from {} to {}", ship.start(), ship.end()),
    }
}

/// "miss", "hit" or "sank a cruiser (3)".
pub(crate) fn outcome(report: Report) -> String {
    match report.sunk() {
        Some(length) => format!("sank a {}", Ship::title(length)),
        None if report == Report::Miss => "miss".to_owned(),
        None => "hit".to_owned(),
    }
}

/// "You fired at B7: hit."
pub(crate) fn narrate_shot(shooter: &str, cell: Cell, report: Report) -> String {
    let hit = if report.sunk().is_some() { "hit, and " } else { "" };
    format!("{shooter} fired at {cell}: {hit}{}.", outcome(report))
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
    let (open, close) = if sea.last_shot == Some(cell) { ('[', ']') } else { (' ', ' ') };
    format!("{open}{style}{glyph}{style:#}{close}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::{Board, FleetRules, Intel, Sinkings, Spacing};

    #[test]
    fn orders_parse_in_any_case_and_spacing() {
        let ship = "5 A1 across".parse().unwrap();
        assert_eq!(" PLACE  5 a1   Across".parse(), Ok(Order::Arrange(Arrangement::Place(ship))));
        assert_eq!("Ready".parse(), Ok(Order::Ready));
        for line in ["b7", "B 7", "fire B7"] {
            assert_eq!(line.parse(), Ok(Order::Fire(Cell::new(1, 6).unwrap())));
        }
    }

    #[test]
    fn a_bad_order_is_refused_by_its_cause() {
        let refusal = |line: &str| line.parse::<Order>().unwrap_err().to_string();
        assert!(refusal("K1").contains("A to J"));
        assert!(refusal("place 5 G1 across").contains("runs off the board"));
        assert!(refusal("place 5 A1").contains("across or down"));
        assert!(refusal("dance\x1b").contains("\"dance\u{fffd}\" is not a command"));
    }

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
