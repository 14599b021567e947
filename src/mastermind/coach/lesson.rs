//! What was wrong with a guess, and what to do differently, in plain words.

use std::mem::discriminant;

use super::hint::Hint;
use super::packed::Packed;
use super::position::Position;
use crate::engine::text::{counted, listed};
use crate::mastermind::{Clues, Code, Colour, Contradiction};

/// The coach's opinion of one guess.
pub(super) struct Verdict {
    /// The row, from 1.
    pub(super) number: usize,
    pub(super) guess: Code,
    /// How many different replies the guess could have earned.
    pub(super) groups: usize,
    /// The most codes that it could have left.
    pub(super) worst_case: usize,
    /// The hint that the coach would have given.
    pub(super) better: Hint,
    /// The guesses given away, on average.
    pub(super) cost: f64,
    pub(super) fault: Option<Fault>,
}

/// The plainest reason why a guess was worse than the coach's.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    /// It was played before, in the row with this number.
    Repeated(usize),
    /// It could not be the code, when one that could was called for.
    Impossible(Contradiction),
    /// It spent stones on colours that the code cannot have: a bit for each.
    DeadColours(u16),
    /// It had this many colours, and the coach's had more.
    FewColours(usize),
    /// It went for the win, when a guess that could not win would have told more.
    Hasty,
    /// Its replies divided the codes less well.
    Blunt,
}

impl Fault {
    pub(super) fn of(position: &Position, played: Packed, better: &Hint, groups: usize) -> Self {
        let (guess, advised) = (played.code(), Packed::new(better.guess));
        let living = position.codes.iter().fold(0, |colours, code| colours | code.colours());
        let wasted =
            |code: Packed| code.stones().iter().filter(|colour| living >> colour.index() & 1 == 0).count();
        let (colours, weaker) = (played.colours().count_ones(), groups < better.outcomes.len());
        let contradiction = position.clues.contradiction(guess);
        if let Some(index) = position.clues.rows().iter().position(|row| row.guess == guess) {
            Self::Repeated(index + 1)
        } else if colours == 1 && advised.colours().count_ones() > 1 && better.remaining > 2 {
            Self::FewColours(1)
        } else if wasted(played) > wasted(advised) && weaker && better.remaining > 2 {
            Self::DeadColours(played.colours() & !living)
        } else if let Some(contradiction) =
            contradiction.filter(|_| better.could_win() && (better.remaining <= 30 || colours > 2))
        {
            Self::Impossible(contradiction)
        } else if colours < advised.colours().count_ones() && colours <= 2 && weaker && better.remaining > 30
        {
            Self::FewColours(colours as usize)
        } else if contradiction.is_none() && !better.could_win() {
            Self::Hasty
        } else {
            Self::Blunt
        }
    }

    /// What the rows with this fault did.
    fn symptom(self) -> &'static str {
        match self {
            Self::Repeated(_) => "repeated an earlier row",
            Self::Impossible(_) => "could not be the code",
            Self::DeadColours(_) => "used colours that were ruled out",
            Self::FewColours(_) => "tested too few colours",
            Self::Hasty => "went for the win too soon",
            Self::Blunt => "did too little to tell the codes apart",
        }
    }

    /// The habit that would avoid it.
    fn remedy(self) -> &'static str {
        match self {
            Self::Repeated(_) => {
                "Look over the earlier rows before you check one: the same guess gets the same answer."
            }
            Self::Impossible(_) => {
                "Before you play a row, pretend that it is the code and score each earlier row against it. \
                 If an answer would differ, change it."
            }
            Self::DeadColours(_) => {
                "Keep track of the colours that are ruled out, and spend your stones on the others."
            }
            Self::FewColours(_) => {
                "While many codes fit, play three or four colours in a row, so that one answer tests them all."
            }
            Self::Hasty => {
                "When the codes that fit look alike, do not try them one by one: spend a row on the colours \
                 and places in which they differ."
            }
            Self::Blunt => {
                "Prefer a row that could get many different answers: change both colours and places that are in doubt."
            }
        }
    }
}

impl Verdict {
    /// A sentence or two on the choice.
    pub(super) fn choice(&self) -> String {
        let Self { guess, better, .. } = self;
        let Some(fault) = self.fault else {
            let praise = if *guess == better.guess {
                "the coach's own choice"
            } else {
                "as good as the coach's choice"
            };
            return format!("{guess} was {praise}.");
        };
        let cause = match fault {
            Fault::Repeated(number) => {
                format!("{guess} repeated row {number}, so it could tell you nothing.")
            }
            Fault::Impossible(row) => format!("{guess} could not be the code: {}.", row.evidence()),
            Fault::DeadColours(dead) => {
                let names = listed(Colour::ALL.into_iter().filter(|colour| dead >> colour.index() & 1 == 1));
                format!("{guess} used {names}, which the answers had already ruled out.")
            }
            Fault::FewColours(count) => {
                format!("{guess} tested only {}.", counted(count, "colour", "colours"))
            }
            Fault::Hasty => format!("{guess} could have won, but had little to tell if it did not."),
            Fault::Blunt => format!("{guess} did too little to tell the codes apart."),
        };
        format!("{cause} {}", self.contrast())
    }

    /// What the coach's guess would have done instead.
    fn contrast(&self) -> String {
        let (advised, count) = (self.better.guess, self.better.remaining);
        let (groups, worst_case) = (self.better.outcomes.len(), self.better.worst_case());
        if count == 1 {
            format!("Only {advised} fitted every answer.")
        } else if worst_case < self.worst_case && self.groups > 1 {
            format!(
                "It could leave {} of the {count} codes; {advised} leaves at most {worst_case}.",
                self.worst_case
            )
        } else if groups > self.groups && self.groups > 1 {
            format!("It split the {count} codes into {} groups; {advised} makes {groups}.", self.groups)
        } else if self.better.could_win() {
            format!("{advised} was one of the {count} codes that fitted.")
        } else {
            format!("{advised} leaves groups that are quicker to finish.")
        }
    }
}

/// The rows that share a kind of fault.
struct Habit {
    fault: Fault,
    rows: Vec<usize>,
    cost: f64,
}

impl Habit {
    fn lesson(&self) -> String {
        let rows = if self.rows.len() == 1 { "Row" } else { "Rows" };
        let price = match self.cost {
            0.0 => "a chance to win in time".to_owned(),
            0.95..1.05 => "a whole guess".to_owned(),
            cost => format!("{cost:.1} guesses"),
        };
        format!(
            "{rows} {} {}, which cost {price}. {}",
            listed(&self.rows),
            self.fault.symptom(),
            self.fault.remedy()
        )
    }
}

/// The habit that cost most, and the next if it matters. `still_needed` is what the coach expects
/// from the last position.
pub(super) fn lesson(clues: &Clues, verdicts: &[Verdict], still_needed: f64) -> String {
    let mut habits: Vec<Habit> = Vec::new();
    for &Verdict { number, cost, fault, .. } in verdicts {
        let Some(fault) = fault else { continue };
        match habits.iter_mut().find(|habit| discriminant(&habit.fault) == discriminant(&fault)) {
            Some(habit) => {
                habit.rows.push(number);
                habit.cost += cost;
            }
            None => habits.push(Habit { fault, rows: vec![number], cost }),
        }
    }
    habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    match &habits[..] {
        [] => faultless(clues, still_needed),
        [first, second, ..] if second.cost >= 0.5 => format!("{} {}", first.lesson(), second.lesson()),
        [first, ..] => first.lesson(),
    }
}

fn faultless(clues: &Clues, still_needed: f64) -> String {
    if clues.rows().is_empty() {
        "You made no guess. Open with three or four colours, then play only rows that fit every answer so far.".to_owned()
    } else if clues.is_solved() {
        "Every guess was as good as the coach's. There is nothing to change.".to_owned()
    } else if clues.rows_left() == 0 {
        "Every guess was as good as the coach's: the rows were too few for these answers. Try a board with more.".to_owned()
    } else {
        format!(
            "Every guess was as good as the coach's, so keep going: it would need about {still_needed:.1} more, with {} left.",
            counted(clues.rows_left(), "row", "rows")
        )
    }
}
