//! A window and a terminal on one folder, driven at random and judged by a plain account of what happened.

use std::collections::{BTreeMap, HashMap};

use super::*;
use crate::engine::Dice;

/// What the player has been shown of a deal.
#[derive(Default)]
struct Shown {
    /// Every line of moves that has been on a board.
    lines: Vec<Vec<Move>>,
    had_help: bool,
    /// Whether any playing has ever known more than its own moves.
    is_tainted: bool,
}

impl Shown {
    fn is_more_than(&self, moves: &[Move]) -> bool {
        self.had_help || self.lines.iter().any(|line| !moves.starts_with(line))
    }
}

struct Trial {
    dice: Dice,
    programs: Vec<Sitting<Mastermind>>,
    data: TempDir,
    saves: Vec<String>,
    /// The games that the library must hold.
    begun: Vec<History<Mastermind>>,
    shown: HashMap<u64, Shown>,
    /// How often each kind of thing came about, to show that the trial tries something.
    tally: BTreeMap<&'static str, usize>,
}

fn covers(longer: &History<Mastermind>, shorter: &History<Mastermind>) -> bool {
    (longer.id(), longer.setup()) == (shorter.id(), shorter.setup())
        && longer.all_moves().starts_with(shorter.all_moves())
}

impl Trial {
    fn new(seed: u64) -> Self {
        let (data, window) = first_start(&deal(1));
        Self {
            dice: Dice::new("sitting", seed),
            programs: vec![window, start(data.path(), Seat::Terminal, &deal(2))],
            data,
            saves: Vec::new(),
            begun: Vec::new(),
            shown: HashMap::new(),
            tally: BTreeMap::new(),
        }
    }

    fn count(&mut self, kind: &'static str) {
        *self.tally.entry(kind).or_default() += 1;
    }

    fn step(&mut self) {
        let at = usize::from(self.dice.below(4) == 0);
        let guess = |code: &str| Input::Play(Move::Guess(code.parse().unwrap()));
        let history = self.programs[at].history();
        let input = match self.dice.below(40) {
            0..12 => guess(["1122", "3344", "1234"][self.dice.below(3)]),
            12..17 => Input::Play(Move::Guess(history.setup().secret)),
            17 => Input::Play(Move::GiveUp),
            18 => Input::Undo,
            19 => Input::Redo,
            20 => Input::Restart,
            21 => Input::Hint,
            22 => Input::Watch,
            23 | 24 => Input::BackToGame,
            25 => Input::PlayOn(self.dice.below(history.moves().len().max(1))),
            26 | 27 => return self.saves.push(history.to_save()),
            28 => return self.crash(at),
            _ => return self.turn_to_another_game(at),
        };
        self.play(at, input);
    }

    fn turn_to_another_game(&mut self, at: usize) {
        let (program, kept) = (&mut self.programs[at], library(self.data.path()));
        let dice = &mut self.dice;
        match dice.below(8) {
            0 => program.open(&DAILY),
            // As through a pipe.
            1 => program.open(&Opening::Deal { level: None, deal: Deal::daily(TODAY) }),
            2 => program.open(&deal(dice.below(3) as u64)),
            3 if !kept.is_empty() => program.open(&Opening::Kept(kept[dice.below(kept.len())].0)),
            4 if !self.saves.is_empty() => {
                program.open(&Opening::Save(self.saves[dice.below(self.saves.len())].clone()))
            }
            5 => program.catch_up().map_or(Ok(()), |wanted| program.turn_to(wanted)),
            _ => program.next(),
        }
        .unwrap();
        program.settle();
        program.take_events();
    }

    fn play(&mut self, at: usize, input: Input<Mastermind>) {
        let before = self.programs[at].history().clone();
        let (asks_for_help, plays_on) =
            (matches!(input, Input::Hint | Input::Watch), matches!(input, Input::PlayOn(_)));
        let events = self.programs[at].act(input);
        if events.iter().any(|event| matches!(event, Event::Denied(_) | Event::Refused(..))) {
            return;
        }
        let after = self.programs[at].history().clone();
        let shown = self.shown.entry(after.deal().number.0).or_default();
        let knew_more = shown.is_more_than(before.moves());
        shown.had_help |= asks_for_help;
        shown.lines.push(after.moves().to_vec());
        shown.is_tainted |= knew_more || shown.is_more_than(after.moves());
        assert!(shown.is_tainted || !after.is_assisted(), "an honest game is called assisted");
        if events.iter().any(|event| matches!(event, Event::Played { .. })) {
            assert!(after.is_assisted() || !knew_more, "a seen deal is called unaided");
        }
        if events.iter().any(|event| matches!(event, Event::Ended)) {
            assert_eq!(shared_result(&after).contains("assisted"), after.is_assisted());
            self.count(if after.is_assisted() { "assisted results" } else { "unaided results" });
        }
        // The player may change a game's moves by undoing them, but playing on leaves the finished one.
        if !plays_on && after.all_moves() != before.all_moves() {
            self.begun.retain(|game| !covers(&before, game));
            self.begun.push(after);
        }
    }

    /// Both programs are killed, one of them with a move that it has neither written nor shown.
    fn crash(&mut self, at: usize) {
        self.programs.iter_mut().for_each(Sitting::settle);
        let window = self.programs[0].history().clone();
        self.programs[at].apply(Input::Draft("12".to_owned()), TODAY);
        let left = tempfile::tempdir().unwrap();
        dircpy::copy_dir(self.data.path(), left.path()).unwrap();
        self.programs.clear();
        self.data = left;

        let keeper = Keeper::start(DataDir::at(self.data.path()), || {});
        let found = Found::as_left(keeper.folder());
        let found = found.unwrap_or_else(|| Found::open(&deal(1), keeper.folder()).unwrap());
        self.programs = vec![Sitting::new(keeper, Seat::Window, found)];
        self.programs.push(start(self.data.path(), Seat::Terminal, &deal(2)));
        assert_eq!(self.programs[0].history().setup(), window.setup(), "the window opens on another game");
        self.count("crashes");
    }

    fn check_the_folder(&self, counted: &mut usize) {
        let kept = library(self.data.path());
        for game in &self.begun {
            assert!(kept.iter().any(|(_, kept)| covers(kept, game)), "lost: {}", game.to_save());
        }
        let records = statistics(self.data.path()).records().to_vec();
        for (index, record) in records.iter().enumerate().skip(*counted) {
            let is_repeat = records[..index].iter().any(|earlier| earlier.deal.number == record.deal.number);
            let had_help = self.shown[&record.deal.number.0].had_help;
            assert!(record.assisted || !(is_repeat || had_help), "{record:?}");
        }
        *counted = records.len();
    }
}

#[test]
fn no_begun_game_is_lost_and_no_seen_deal_counts_as_unaided() {
    let mut tally = BTreeMap::<_, usize>::new();
    for seed in 0..60 {
        println!("seed {seed}");
        let (mut trial, mut counted) = (Trial::new(seed), 0);
        for _ in 0..80 {
            trial.step();
            trial.check_the_folder(&mut counted);
        }
        trial.tally.iter().for_each(|(kind, times)| *tally.entry(*kind).or_default() += times);
    }
    assert!(tally.len() == 3 && tally.values().all(|&times| times > 50), "{tally:?}");
}
