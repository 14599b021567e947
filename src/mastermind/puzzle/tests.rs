//! Puzzles and their proofs against brute force.

use std::collections::HashSet;

use super::breach::Breach;
use super::finding::{Finding, Reason};
use super::grid::Grid;
use super::one_row::OneRow;
use super::reading::Reading;
use super::riddle::{CodeRiddle, Given, Move, Refusal};
use super::set::{Colours, Holes};
use super::two_rows::TwoRows;
use super::{compose, conclusion, puzzle, solver, telling};
use crate::engine::puzzle::{Part, Riddle};
use crate::engine::{Cancel, DealNumber, Dice, Game, GameId, Grade, Status};
use crate::mastermind::{Board, Clues, Code, Colour, Level, Reply, Row};

/// Peg by peg, as on a real board.
fn pegs(secret: Code, guess: Code) -> Reply {
    let wrong = secret.stones().iter().zip(guess.stones()).filter(|(hidden, guessed)| hidden != guessed);
    let (mut hidden, guessed): (Vec<Colour>, Vec<Colour>) = wrong.unzip();
    let mut reply = Reply::new((secret.stones().len() - guessed.len()) as u8, 0);
    for colour in guessed {
        if let Some(at) = hidden.iter().position(|other| *other == colour) {
            hidden.swap_remove(at);
            reply.misplaced += 1;
        }
    }
    reply
}

fn every_code(board: Board) -> impl Iterator<Item = Code> {
    let digit = move |number: usize, hole: usize| number / board.colours().pow(hole as u32) % board.colours();
    (0..board.code_count())
        .map(move |number| Code::from_fn(board.stones(), |hole| Colour::ALL[digit(number, hole)]))
}

fn allows(notes: Grid, code: Code) -> bool {
    code.stones().iter().enumerate().all(|(hole, colour)| notes.at(hole).contains(*colour))
}

/// Every code, with the rows that it fits as bits.
struct Oracle(Vec<(Code, usize)>);

impl Oracle {
    fn of(clues: &Clues) -> Self {
        let fitted = |code| {
            let rows = clues.rows().iter().enumerate();
            rows.map(|(index, row)| usize::from(pegs(code, row.guess) == row.reply) << index).sum()
        };
        Self(every_code(clues.board()).map(|code| (code, fitted(code))).collect())
    }

    fn fitting(&self, rows: impl IntoIterator<Item = usize>, notes: Grid) -> Vec<Code> {
        let wanted: usize = rows.into_iter().map(|index| 1 << index).sum();
        let fitting =
            self.0.iter().filter(|(code, fitted)| fitted & wanted == wanted && allows(notes, *code));
        fitting.map(|(code, _)| *code).collect()
    }
}

/// The notes after doing what a conclusion says, read from its words alone.
fn as_told(conclusion: &str, mut notes: Grid) -> Grid {
    let (unsettled, so) = (notes.unsettled(), conclusion.split('.').next().unwrap().replace(',', ""));
    let mut clauses: Vec<Vec<&str>> = Vec::new();
    for word in so.split(' ').skip(1) {
        clauses.extend(["hole", "holes", "there"].contains(&word).then(Vec::new));
        clauses.last_mut().unwrap().push(word);
    }
    for clause in clauses {
        let colours: Colours =
            Colour::ALL.into_iter().filter(|colour| clause.contains(&colour.name())).collect();
        let holes: Holes =
            clause.iter().filter_map(|word| word.parse::<usize>().ok()).map(|hole| hole - 1).collect();
        notes = match clause[0] {
            "there" if clause.contains(&"more") => notes.cross(unsettled, |_| colours),
            "there" => notes.cross(notes.holes(), |_| colours),
            _ if clause.contains(&"not") => notes.cross(holes, |_| colours),
            _ => notes.keep(holes, |_| colours),
        };
    }
    notes
}

fn rows_named(text: &str) -> Vec<usize> {
    let words = Vec::from_iter(text.split([' ', ',', '.', ':']));
    let named = words
        .windows(2)
        .filter(|pair| pair[0].eq_ignore_ascii_case("row"))
        .filter_map(|pair| pair[1].parse().ok());
    Vec::from_iter(named.map(|row: usize| row - 1).collect::<std::collections::BTreeSet<_>>())
}

fn check_step(step: &Finding, oracle: &Oracle, kinds: &mut HashSet<String>) {
    let text = telling::step(step).to_string();
    assert!(step.after.is_within(step.before) && step.after != step.before, "{text}");
    assert_eq!(rows_named(&text), step.rows(), "{text}");
    assert!(oracle.fitting(step.rows(), step.before).iter().all(|code| allows(step.after, *code)), "{text}");
    assert_eq!(as_told(&conclusion::of(step, conclusion::Mood::Real), step.before), step.after, "{text}");
    // An empty list would leave a gap in its sentence.
    assert!(["  ", " .", " ,"].iter().all(|gap| !text.contains(gap)), "{text}");
    kinds.insert(match &step.reason {
        Reason::OneRow(rule, _) => format!("{rule:?}"),
        Reason::TwoRows(rule, _) => format!("{rule:?}"),
        Reason::Trial(..) => "Trial".to_owned(),
        Reason::Suppose(supposition) => format!("{:?}", supposition.breach.0),
    });
    for Part { picture, .. } in telling::step(step).parts {
        assert!(
            picture.rows.iter().all(|row| step.rows().contains(&row.index) && !row.ringed.meets(row.faded))
        );
    }
    if let Reason::Suppose(supposition) = &step.reason {
        let mut notes = step.before.settle(supposition.hole, supposition.colour);
        for inner in &supposition.steps {
            assert_eq!(inner.before, notes);
            check_step(inner, oracle, kinds);
            notes = inner.after;
        }
        let (_, row) = supposition.breach;
        assert_eq!((row.grid, oracle.fitting([row.index], notes)), (notes, Vec::new()), "{text}");
    }
}

/// Returns the grade of the hardest step.
fn check_puzzle(clues: &Clues, kinds: &mut HashSet<String>) -> Option<Grade> {
    let (oracle, rows) = (Oracle::of(clues), 0..clues.rows().len());
    let mut notes = Grid::blank(clues.board());
    let [solution] = oracle.fitting(rows.clone(), notes)[..] else { panic!("{clues:?} has not one code") };
    for spare in rows.clone() {
        assert!(oracle.fitting(rows.clone().filter(|row| *row != spare), notes).len() > 1, "{clues:?}");
    }
    let steps = Vec::from_iter(solver::steps(clues, Grade::FIVE));
    for step in &steps {
        assert_eq!(step.before, notes);
        check_step(step, &oracle, kinds);
        // Nothing harder is taken while any one row still rules something out.
        for row in rows.clone().filter(|_| step.grade() > Grade::TWO) {
            let codes = oracle.fitting([row], notes);
            let used = |hole: usize| codes.iter().map(|code| code.stones()[hole]).collect::<Colours>();
            assert!(notes.holes().iter().all(|hole| used(hole) == notes.at(hole)), "{clues:?}");
        }
        notes = step.after;
    }
    assert!(allows(notes, solution));
    solver::grade_of(&steps)
}

fn check_deals(count: u64) {
    for grade in Grade::ALL {
        for number in 1..=count {
            assert_eq!(check_puzzle(&puzzle(grade, DealNumber(number)), &mut HashSet::new()), Some(grade));
        }
    }
}

#[test]
fn a_puzzle_has_one_code_no_row_to_spare_and_a_sound_proof_of_its_grade() {
    check_deals(20);
}

#[test]
#[ignore = "minutes"]
fn a_thousand_puzzles_of_each_grade_by_hand() {
    check_deals(1000);
}

#[test]
fn every_rule_holds_on_rows_that_were_not_chosen_for_it() {
    let (board, mut dice, mut kinds) = (Level::Medium.board(), Dice::new("rules", 1), HashSet::new());
    for _ in 0..500 {
        let secret = board.draw(&mut dice);
        check_puzzle(&compose::completed(board, &[], secret, &mut dice), &mut kinds);
    }
    assert_eq!(kinds.len(), OneRow::ALL.len() + TwoRows::ALL.len() + Breach::ALL.len() + 1, "{kinds:?}");
}

/// Some of the colours that are not the code's, crossed out.
fn notes_towards(code: Code, board: Board, dice: &mut Dice) -> Grid {
    (0..dice.below(40)).fold(Grid::blank(board), |notes, _| {
        let (hole, colour) = (dice.below(board.stones()), *dice.pick(board.palette()).unwrap());
        notes.mark(Holes::of(hole), colour, colour == code.stones()[hole])
    })
}

#[test]
fn the_counts_that_the_sentences_give_are_true_of_every_code_in_the_notes() {
    let (board, mut dice) = (Level::Medium.board(), Dice::new("counts", 1));
    for _ in 0..500 {
        let notes = notes_towards(board.draw(&mut dice), board, &mut dice);
        let row = Reading::all(&[Row { guess: board.draw(&mut dice), reply: Reply::default() }], notes)[0];
        let replies = Vec::from_iter(
            every_code(board).filter(|code| allows(notes, *code)).map(|code| pegs(code, row.row.guess)),
        );
        let reds = || replies.iter().map(|reply| usize::from(reply.exact));
        assert_eq!(
            (reds().min(), reds().max()),
            (Some(row.right.len()), Some((row.right | row.maybe_right).len()))
        );
        let least = row.earning.len() + row.bound_to_earn().len().min(1);
        let most = row.live_count().min((row.earning | row.maybe_earning).len());
        assert!(replies.iter().all(|reply| (least..=most).contains(&reply.hints())), "{notes} {row:?}");
    }
}

fn riddle(grade: Grade, number: u64) -> CodeRiddle {
    CodeRiddle::start(&CodeRiddle::compose(grade, DealNumber(number))).unwrap()
}

#[test]
fn hints_go_on_from_the_players_own_notes_to_the_code() {
    let mut dice = Dice::new("hints", 1);
    for (grade, number) in
        Grade::ALL.into_iter().flat_map(|grade| (1..=10).map(move |number| (grade, number)))
    {
        let start = riddle(grade, number);
        let notes = notes_towards(start.solution().unwrap(), start.clues().board(), &mut dice);
        let mut game = start.play(&Move::Note(notes)).unwrap();
        while let Some(advice) = game.advice(&Cancel::new()) {
            match advice.mv {
                Move::Note(next) => assert!(next.is_within(game.notes()) && advice.pointer.is_some()),
                _ => assert!(game.notes().code().is_some(), "{advice}"),
            }
            game = game.play(&advice.mv).unwrap();
        }
        assert_eq!((game.status(), game.score()), (Status::Won, 1));
    }
}

#[test]
fn a_wrong_note_is_pointed_out_without_giving_its_hole_away() {
    let start = riddle(Grade::TWO, 1);
    let wrong = start.notes().mark(Holes::of(2), start.solution().unwrap().stones()[2], false);
    let advice = start.play(&Move::Note(wrong)).unwrap().advice(&Cancel::new()).unwrap();
    assert!(advice.to_string().contains("the colour that belongs in hole 3"), "{advice}");
    assert_eq!(advice.mv, Move::Note(start.notes()));
}

#[test]
fn a_wrong_answer_names_a_row_that_it_contradicts_and_the_puzzle_goes_on() {
    let start = riddle(Grade::THREE, 1);
    for code in every_code(start.clues().board()) {
        let after = start.play(&Move::Answer(code)).unwrap();
        assert_eq!(after.status() == Status::Won, Some(code) == start.solution());
        if let Some((_, miss)) = after.miss() {
            let row = start.clues().rows()[miss.index];
            assert!(pegs(code, row.guess) == miss.instead && miss.instead != row.reply);
        }
    }
}

#[test]
fn rows_that_are_no_puzzle_and_notes_that_are_none_are_refused() {
    let start = riddle(Grade::ONE, 1);
    let short = Clues::of(start.clues().board(), start.clues().rows()[1..].iter().copied());
    assert!(matches!(CodeRiddle::start(&Given::from(short)), Err(Refusal::NotOneCode)));
    let noted = |text: &str| start.play(&Move::Note(text.parse().unwrap()));
    assert!(matches!(noted("R G B"), Err(Refusal::ForeignNotes(_))));
    assert!(matches!(noted("R G B K"), Err(Refusal::ForeignNotes(_))));
    assert!(["", "R G ? Y", "R R R R R R R"].iter().all(|text| text.parse::<Grid>().is_err()));
    let emptied = start.notes().keep(Holes::of(1), |_| Colours::EMPTY);
    assert!(matches!(start.play(&Move::Note(emptied)), Err(Refusal::EmptiedHole(1))));
}

#[test]
fn a_careless_game_makes_a_sound_puzzle_of_its_own_rows() {
    let (board, mut dice, mut made) = (Level::Medium.board(), Dice::new("careless", 1), 0);
    for _ in 0..30 {
        let secret = board.draw(&mut dice);
        let rows = (0..6)
            .map(|_| board.draw(&mut dice))
            .chain([secret])
            .map(|guess| Row { guess, reply: pegs(secret, guess) });
        let game = Clues::of(board, rows);
        let Some((clues, grade, mistake)) = compose::from_mistake(&game) else { continue };
        assert_eq!(check_puzzle(&clues, &mut HashSet::new()), Some(grade));
        let before = game.rows().iter().take_while(|row| row.guess != mistake.played);
        assert!(mistake.own_rows >= 2 && before.clone().count() < game.rows().len());
        assert!(clues.rows()[..mistake.own_rows].iter().all(|row| before.clone().any(|own| own == row)));
        made += 1;
    }
    assert!(made >= 24, "{made}");
}

#[test]
fn a_game_played_as_the_coach_would_makes_no_puzzle() {
    let (board, secret) = (Level::Medium.board(), "PWYP".parse().unwrap());
    let mut game = Clues::new(board);
    while let Some(hint) = crate::mastermind::coach::hint(&game, &Cancel::new()) {
        game = game.with(Row { guess: hint.guess, reply: pegs(secret, hint.guess) }).unwrap();
    }
    assert!(game.rows().len() > 3 && compose::from_mistake(&game).is_none());
}

#[test]
fn a_number_deals_the_same_puzzle_for_ever() {
    let digest = |grade| {
        let numbers = (1..=42).chain([u64::MAX]).map(DealNumber);
        let rows = numbers.flat_map(|number| puzzle(grade, number).rows().to_vec());
        GameId::of_text(&String::from_iter(
            rows.map(|row| format!("{}{}{}", row.guess, row.reply.exact, row.reply.misplaced)),
        ))
    };
    let pinned =
        ["47c02d2501367d81", "d1db6b43b546b2a4", "cc46dd398fa96e1b", "33d7c54ee013a3d0", "c229215ff2d53b39"];
    assert_eq!(Grade::ALL.map(digest).map(|digest| digest.to_string()), pinned);
}

#[test]
fn a_settled_hole_that_earns_nothing_is_not_passed_over() {
    let steps = telling::explanation(&puzzle(Grade::FIVE, DealNumber(11)));
    let text = String::from_iter(steps.iter().map(ToString::to_string));
    assert!(text.contains("just one green stone, and no stone counts twice, so green in hole"), "{text}");
}
