//! What the coach says, in words.

use std::fmt;

use super::judgement::{Edge, Fault, Outcome, Remark};
use super::lesson::{Habit, Lesson};
use super::reason::{Prospect, Reason};
use super::{Basis, Deduction, Finding, Hint, SolveError};
use crate::engine::Fact;
use crate::mastermind::text::none_of;
use crate::mastermind::{Code, Contradiction};
use crate::words::{all_of, decimal, grouped, one_of, phrase, words};

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("mastermind-hint", guess = self.guess, reason = self.reason()))
    }
}

#[cfg(feature = "gui")]
impl Hint {
    /// The guess and its reason, without the figures that only an analyst wants.
    pub(crate) fn plainly(&self) -> String {
        let reason = match Reason::of(self) {
            Reason::Splits { codes, largest, could_win, .. } => {
                let (codes, largest) = (grouped(codes), grouped(largest));
                if could_win {
                    words!("mastermind-plain-fits", codes, largest)
                } else {
                    words!("mastermind-plain-tests", codes, largest)
                }
            }
            simple => simple.to_string(),
        };
        words!("mastermind-plain-hint", guess = self.guess, reason)
    }
}

impl Deduction {
    fn numbers(&self) -> String {
        all_of(self.rows.iter().map(|index| index + 1))
    }
}

impl Fact for Deduction {
    fn pointer(&self) -> Option<String> {
        let about = match self.finding {
            Finding::Nothing { .. } => return None,
            Finding::Absent(_) => "absent",
            Finding::Fixed { .. } | Finding::NotAt { .. } => "hole",
            Finding::Present { .. } | Finding::Untried { .. } => "present",
            Finding::Pegs(_) => "pegs",
        };
        Some(words!("mastermind-look", count = self.rows.len(), rows = self.numbers(), about))
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, rows) = (self.rows.len(), self.numbers());
        f.write_str(&match &self.finding {
            Finding::Nothing { codes } => words!("mastermind-fact-nothing", codes = grouped(*codes)),
            Finding::Absent(colours) => {
                words!("mastermind-fact-absent", count, rows, colours = none_of(colours.iter().copied()))
            }
            Finding::Fixed { hole, colour } => {
                words!("mastermind-fact-fixed", count, rows, hole = hole + 1, colour = colour.name())
            }
            Finding::Present { colour, least, most } if least == most => {
                words!("mastermind-fact-exactly", count, rows, stones = least, colour = colour.name())
            }
            Finding::Present { colour, least, .. } => {
                words!("mastermind-fact-present", count, rows, least, colours = colour.name())
            }
            Finding::Untried { colours, least } => {
                words!("mastermind-fact-present", count, rows, least, colours = one_of(colours))
            }
            Finding::NotAt { hole, colour } => {
                words!("mastermind-fact-not-at", count, rows, hole = hole + 1, colour = colour.name())
            }
            Finding::Pegs(reply) => {
                words!("mastermind-fact-pegs", rows, shared = reply.hints(), exact = reply.exact)
            }
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::OnlyCode => words!("mastermind-reason-only-code"),
            Self::LastRow { codes } => words!("mastermind-reason-last-row", codes),
            Self::OneOfTwo => words!("mastermind-reason-one-of-two"),
            Self::Settles { codes, could_win: true } => words!("mastermind-reason-fits-and-settles", codes),
            Self::Settles { codes, could_win: false } => words!("mastermind-reason-only-settles", codes),
            Self::Splits { codes, groups, largest, could_win, prospect, basis } => {
                let split = if could_win {
                    words!("mastermind-reason-fits-and-splits", codes, groups, largest)
                } else {
                    words!("mastermind-reason-only-splits", codes, groups, largest)
                };
                match basis {
                    Basis::Sampled => format!("{split} {prospect} {}", phrase!("mastermind-reason-sampled")),
                    _ => format!("{split} {prospect}"),
                }
            }
        })
    }
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::SureWin { rows } => words!("mastermind-prospect-sure-win", rows),
            Self::SomeWins { rows, wins } => words!("mastermind-prospect-some-wins", rows, wins),
            Self::Quickest { guesses } => {
                words!("mastermind-prospect-quickest", guesses = decimal(guesses, 1))
            }
            Self::Estimate { guesses } => {
                words!("mastermind-prospect-estimate", guesses = decimal(guesses, 1))
            }
        })
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::SameAsCoach(guess) => words!("mastermind-same-as-coach", guess),
            Self::AsGoodAsCoach(guess) => words!("mastermind-as-good-as-coach", guess),
            Self::Faulty { guess, fault, advised, edge } => {
                format!("{} {}", cause(*guess, fault), contrast(*advised, *edge))
            }
        })
    }
}

fn cause(guess: Code, fault: &Fault) -> String {
    match fault {
        Fault::Repeated(row) => words!("mastermind-fault-repeated", guess, row),
        Fault::Impossible(Contradiction { index, row, instead }) => words!(
            "mastermind-fault-impossible",
            guess,
            row = index + 1,
            earlier = row.guess,
            red = instead.exact,
            white = instead.misplaced,
            given_red = row.reply.exact,
            given_white = row.reply.misplaced,
        ),
        Fault::DeadColours(dead) => words!("mastermind-fault-dead-colours", guess, colours = all_of(dead)),
        Fault::FewColours(count) => words!("mastermind-fault-few-colours", guess, count),
        Fault::Hasty => words!("mastermind-fault-hasty", guess),
        Fault::Blunt => words!("mastermind-fault-blunt", guess),
    }
}

fn contrast(advised: Code, edge: Edge) -> String {
    match edge {
        Edge::OnlyCode => words!("mastermind-edge-only-code", advised),
        Edge::LeavesFewer { codes, most, advised_most } => {
            words!("mastermind-edge-leaves-fewer", advised, codes, most, advised_most)
        }
        Edge::MoreGroups { codes, groups, advised_groups } => {
            words!("mastermind-edge-more-groups", advised, codes, groups, advised_groups)
        }
        Edge::CouldWin { codes } => words!("mastermind-edge-could-win", advised, codes),
        Edge::QuickerGroups => words!("mastermind-edge-quicker-groups", advised),
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::LastCode => words!("mastermind-outcome-last-code"),
            Self::Hit { before } => words!("mastermind-outcome-hit", before),
            Self::NothingNew => words!("mastermind-outcome-nothing-new"),
            Self::Lucky { before, after } => words!("mastermind-outcome-lucky", before, after),
            Self::Unlucky { before, after } => words!("mastermind-outcome-unlucky", before, after),
            Self::Ordinary { before, after } => words!("mastermind-outcome-ordinary", before, after),
        })
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Habits { worst, next: None } => worst.to_string(),
            Self::Habits { worst, next: Some(next) } => format!("{worst} {next}"),
            Self::NoGuess => words!("mastermind-lesson-no-guess"),
            Self::NothingToChange => words!("mastermind-lesson-nothing-to-change"),
            Self::TooFewRows => words!("mastermind-lesson-too-few-rows"),
            Self::KeepGoing { guesses_needed, rows_left } => {
                words!("mastermind-lesson-keep-going", guesses = decimal(*guesses_needed, 1), rows_left)
            }
        })
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The first of each pair chooses among the variants of the message.
        let (fault, remedy) = match self.fault {
            Fault::Repeated(_) => ("repeated", phrase!("mastermind-remedy-repeated")),
            Fault::Impossible(_) => ("impossible", phrase!("mastermind-remedy-impossible")),
            Fault::DeadColours(_) => ("dead-colours", phrase!("mastermind-remedy-dead-colours")),
            Fault::FewColours(_) => ("few-colours", phrase!("mastermind-remedy-few-colours")),
            Fault::Hasty => ("hasty", phrase!("mastermind-remedy-hasty")),
            Fault::Blunt => ("blunt", phrase!("mastermind-remedy-blunt")),
        };
        let price = match self.cost {
            0.0 => words!("mastermind-price-chance"),
            0.95..1.05 => words!("mastermind-price-one-guess"),
            cost => words!("mastermind-price-guesses", guesses = decimal(cost, 1)),
        };
        let rows = all_of(&self.rows);

        let habit = words!("mastermind-lesson-habit", count = self.rows.len(), rows, fault, price);
        write!(f, "{habit} {remedy}")
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::TooLarge { strategy, board } = *self else {
            return f.write_str(phrase!("mastermind-search-cancelled"));
        };
        let codes = board.code_count();
        let limit = strategy.limit(board);
        let strategy = strategy.name();
        f.write_str(&words!("mastermind-too-large-for-strategy", codes, strategy, limit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{Reply, Row};

    fn opening(fault: Fault, rows: &[usize], cost: f64) -> String {
        let text = Habit { fault, rows: rows.to_vec(), cost }.to_string();
        text.split_once(". ").unwrap().0.to_owned()
    }

    /// The compiler checks a message's arguments, but not the names of its variants.
    #[test]
    fn each_fault_and_price_chooses_its_own_variant() {
        let reply = Reply { exact: 1, misplaced: 0 };
        let row = Row { guess: "RGBY".parse().unwrap(), reply };
        for (fault, symptom) in [
            (Fault::Repeated(1), "repeated an earlier row"),
            (Fault::Impossible(Contradiction { index: 0, row, instead: reply }), "could not be the code"),
            (Fault::DeadColours(Vec::new()), "used colours that were ruled out"),
            (Fault::FewColours(1), "tested too few colours"),
            (Fault::Hasty, "went for the win too soon"),
            (Fault::Blunt, "did too little to tell the codes apart"),
        ] {
            assert_eq!(opening(fault, &[2], 1.0), format!("Row 2 {symptom}, which cost a whole guess"));
        }
        for (cost, price) in [(0.0, "a chance to win in time"), (0.4, "0.4 guesses")] {
            assert_eq!(
                opening(Fault::Hasty, &[2, 3], cost),
                format!("Rows 2 and 3 went for the win too soon, which cost {price}")
            );
        }
    }
}
