//! Opening tables: the results of searches too long to make a player wait for.
//!
//! A table has a line for each position, such as `RRGB 1,2 RGYW 0,1 = BBYP 108 4 optimal`: the rows
//! so far, then the guess, the total and the worst case of its strategy, and whether that is proved.
//! Every first guess is the same as one of a few, but for the order of places and the names of
//! colours, so the table lists only those few.

#[cfg(any(test, feature = "internals"))]
pub(super) mod generate;

use std::cmp::Reverse;

use super::packed::Packed;
use super::search::Plan;
use crate::mastermind::{Board, Code, Colour, Repeats, Reply, Row};

/// The text of one board's table.
#[derive(Clone, Copy)]
pub(super) struct Book<'a>(&'a str);

impl Book<'_> {
    /// Empty for a board without a table.
    pub(super) fn of(board: Board) -> Self {
        Self(match (board.stones(), board.colours(), board.repeats()) {
            (4, 6, Repeats::Allowed) => include_str!("../../../assets/mastermind/4x6.txt"),
            (5, 6, Repeats::Allowed) => include_str!("../../../assets/mastermind/5x6.txt"),
            (5, 8, Repeats::Allowed) => include_str!("../../../assets/mastermind/5x8.txt"),
            (4, 10, Repeats::Forbidden) => include_str!("../../../assets/mastermind/4x10-norepeats.txt"),
            _ => "",
        })
    }

    /// The plan after `rows`, and whether it is proved optimal.
    pub(super) fn look_up(self, rows: &[Row]) -> Option<(Plan, bool)> {
        let Some(first) = rows.first() else { return self.line(&key(&[])) };
        let relabelling = Relabelling::towards_lowest(first.guess);
        let rows: Vec<Row> =
            rows.iter().map(|&row| Row { guess: relabelling.apply(row.guess), ..row }).collect();
        let (plan, proved) = self.line(&key(&rows))?;
        Some((Plan { guess: Packed::new(relabelling.revert(plan.guess.code())), ..plan }, proved))
    }

    /// The total of the best known strategy that opens with `guess`.
    pub(super) fn total_after(self, guess: Code) -> Option<u32> {
        let guess = Relabelling::towards_lowest(guess).apply(guess);
        self.line(&format!("{guess} = ")).map(|(plan, _)| plan.total)
    }

    fn line(self, key: &str) -> Option<(Plan, bool)> {
        let mut words = self.0.lines().find_map(|line| line.strip_prefix(key))?.split(' ');
        let guess = Packed::new(words.next()?.parse().ok()?);
        let plan = Plan { guess, total: words.next()?.parse().ok()?, worst: words.next()?.parse().ok()? };
        Some((plan, words.next() == Some("optimal")))
    }
}

fn key(rows: &[Row]) -> String {
    let row =
        |Row { guess, reply: Reply { exact, misplaced } }: &Row| format!("{guess} {exact},{misplaced} ");
    rows.iter().map(row).collect::<String>() + "= "
}

/// A new order for the places and new names for the colours.
struct Relabelling {
    /// The old place of each new one.
    places: Vec<usize>,
    /// The old colour of each new one.
    colours: [Colour; Colour::ALL.len()],
}

impl Relabelling {
    /// The one that turns `guess` into the lowest guess of its pattern, such as `YBWB` into `RRGB`.
    fn towards_lowest(guess: Code) -> Self {
        let (tally, mut colours) = (guess.tally(), Colour::ALL);
        colours.sort_by_key(|colour| Reverse(tally[colour.index()]));
        let mut places: Vec<usize> = (0..guess.stones().len()).collect();
        places.sort_by_key(|&place| colours.iter().position(|&colour| colour == guess.stones()[place]));
        Self { places, colours }
    }

    fn apply(&self, code: Code) -> Code {
        let renamed = |old| Colour::ALL[self.colours.iter().take_while(|&&colour| colour != old).count()];
        Code::from_fn(self.places.len(), |place| renamed(code.stones()[self.places[place]]))
    }

    fn revert(&self, code: Code) -> Code {
        let moved = |old| self.places.iter().take_while(|&&place| place != old).count();
        Code::from_fn(self.places.len(), |place| self.colours[code.stones()[moved(place)].index()])
    }
}
