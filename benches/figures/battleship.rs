//! Battleship's figures. `battleship [shots|turns|habits|coach] [GAMES]` runs one part, or fewer games.

use parlour::battleship::gunner::{Gunner, Habits};
use parlour::battleship::{
    Battleship, Board, Cell, Edit, Fleet, FleetRules, Intel, Level, Move, Ship, Sinkings, Turns, review,
};
use parlour::engine::{Cancel, Deal, DealNumber, Dealt, Dice, Game, History, Status};

use crate::sample::Sample;

const RULES: FleetRules = FleetRules::CLASSIC;
const MODES: [(Sinkings, &str); 2] = [(Sinkings::Silent, "hit or miss"), (Sinkings::Announced, "sinkings")];

pub(crate) fn run(words: &[String]) {
    let games = words.iter().find_map(|word| word.parse::<u64>().ok());
    let named = words.iter().find(|word| word.parse::<u64>().is_err());
    let wanted = |part| named.is_none_or(|named| named == part);
    if wanted("shots") {
        shots(games.unwrap_or(10_000));
    }
    if wanted("turns") {
        turns(games.unwrap_or(4_000));
    }
    if wanted("habits") {
        habits(games.unwrap_or(200));
    }
    if wanted("coach") {
        coach(games);
    }
}

/// Shots to sink uniform fleets. These dice were never used for tuning.
fn shots(games: u64) {
    println!("Battleship: shots to sink {games} uniform fleets");
    for &gunner in Gunner::ALL {
        for (sinkings, mode) in MODES {
            let (mut shots, mut times) = (Sample::default(), Sample::default());
            for game in 0..games {
                let mut dice = Dice::new("battleship figures", game);
                let fleet = Fleet::random(&RULES, &mut dice);
                shots.push(sink(fleet, sinkings, |intel| times.time(|| gunner.aim(intel, &mut dice))));
            }
            println!(
                "  {gunner:6} {mode:11}  {}  median {}  {}",
                mean(&shots),
                shots.percentile(50.0),
                speed(&times)
            );
        }
    }
}

/// Under each rule of turns: what medium and hard need when nothing fires back, and whole games between them.
fn turns(games: u64) {
    println!("Battleship: {games} games under each rule of turns");
    for &turns in Turns::ALL {
        for gunner in [Gunner::Medium, Gunner::Hard] {
            let (mut shots, mut taken) = (Sample::default(), Sample::default());
            for game in 0..games {
                let (fired, needed) = unopposed(gunner, turns, &mut Dice::new("battleship turns", game));
                shots.push(fired as f64);
                taken.push(needed as f64);
            }
            println!("  {turns:6} {gunner:6}  shots {}  turns {}", mean(&shots), mean(&taken));
        }
        let name = |game| format!("hard-{turns}{}", if game % 2 == 0 { "" } else { "-second" });
        let won: Sample =
            (0..games).map(|game| if hard_wins(&name(game), game) { 100.0 } else { 0.0 }).collect();
        println!("  {turns:6} hard beats medium in {} percent", mean(&won));
    }
}

/// Shots and turns, with all five ships afloat.
fn unopposed(gunner: Gunner, turns: Turns, dice: &mut Dice) -> (usize, usize) {
    let (mut board, mut intel) =
        (Board::new(Fleet::random(&RULES, dice)), Intel::new(RULES, Sinkings::Announced));
    let size = if turns == Turns::Salvo { RULES.lengths().len() } else { 1 };
    while !board.is_beaten() {
        for cell in gunner.volley(&Habits::default(), &intel, size, dice).iter() {
            let report = Some(board.shoot(cell).report(Sinkings::Announced)).filter(|_| !intel.is_complete());
            report.flatten().into_iter().for_each(|report| intel.record(cell, report));
        }
    }
    let shots = intel.reports().len();
    (shots, if turns == Turns::Again { intel.misses().len() + 1 } else { shots.div_ceil(size) })
}

/// With medium in the player's seat.
fn hard_wins(level: &str, game: u64) -> bool {
    let mut dice = Dice::new("battleship match", game);
    let mut play = || {
        let mut game = Battleship::start(&Battleship::deal(&level.parse().ok()?, DealNumber(game))).ok()?;
        game = game.play(&Move::Edit(Edit::Arrange(Fleet::random(&RULES, &mut dice)))).ok()?;
        game = game.play(&game.ready()).ok()?;
        while !game.status().is_over() {
            let cells = Gunner::Medium.volley(&Habits::default(), game.intel(), game.shots_due(), &mut dice);
            game = game.play(&game.volley(cells)).ok()?;
        }
        Some(game.status())
    };
    play().unwrap_or_else(|| panic!("game {game} of {level} broke the rules")) == Status::Lost
}

/// Shots for the hard gunner, on hit and miss alone, once it has seen five of a player's fleets.
fn habits(games: u64) {
    type Player = fn(&mut Dice) -> Fleet;
    let uniform: Player = |dice| Fleet::random(&RULES, dice);
    let cases: [(&str, Player, Player); 4] = [
        ("rim after five on the rim", on_the_rim, on_the_rim),
        ("rim after five uniform", uniform, on_the_rim),
        ("uniform after five uniform", uniform, uniform),
        ("uniform after five on the rim", on_the_rim, uniform),
    ];
    println!("Battleship: hard's shots on hit or miss, having learned; {games} players");
    for (case, before, now) in cases {
        let play = |game| {
            let mut dice = Dice::new("battleship habits", game);
            let habits = Habits::learn(&[(); 5].map(|()| before(&mut dice)));
            sink(now(&mut dice), Sinkings::Silent, |intel| {
                Gunner::Hard.aim_knowing(&habits, intel, &mut dice)
            })
        };
        println!("  {case:30} {}", mean(&(0..games).map(play).collect()));
    }
}

/// A fleet drawn uniformly from those that lie wholly on the outermost cells.
fn on_the_rim(dice: &mut Dice) -> Fleet {
    loop {
        let ship = |&length: &u8| {
            let (along, edge) = (dice.below(usize::from(11 - length)) as u8, 9 * dice.below(2) as u8);
            let cell = |along, is_row| if is_row { Cell::new(along, edge) } else { Cell::new(edge, along) };
            let is_row = dice.below(2) == 0;
            Ship::between(cell(along, is_row)?, cell(along + length - 1, is_row)?)
        };
        if let Ok(fleet) = Fleet::new(&RULES, RULES.lengths().iter().filter_map(ship)) {
            return fleet;
        }
    }
}

/// What the review says of players in the player's seat, against the shots that they really need beyond
/// the hard gunner's.
fn coach(games: Option<u64>) {
    let careless: Aim =
        |intel, dice| if dice.below(4) == 0 { Gunner::Easy } else { Gunner::Hard }.aim(intel, dice);
    let hard: Aim = |intel, dice| Gunner::Hard.aim(intel, dice);
    let players: [(&str, Aim); 4] = [
        ("easy", |intel, dice| Gunner::Easy.aim(intel, dice)),
        ("medium", |intel, dice| Gunner::Medium.aim(intel, dice)),
        ("careless", careless),
        ("hard", hard),
    ];
    for (name, usual) in
        [("easy", 500), ("easy-silent", 200), ("easy-3.2", 200), ("easy-apart-4.3.3.2.2.2.1.1.1.1", 40)]
    {
        let Ok(level) = name.parse::<Level>() else { panic!("{name} is no level") };
        let games = games.unwrap_or(usual);
        let played = |aim, games| (1..=games).filter_map(move |game| played_by(aim, &level, game));
        let par: Sample = played(hard, 4 * games).map(|history| f64::from(history.game().score())).collect();
        println!("Battleship: reviews of {games} deals of {name}, where hard needs {}", mean(&par));
        for (player, aim) in players {
            let [mut lost, mut cost, mut excess, mut luck]: [Sample; 4] = Default::default();
            for history in played(aim, games) {
                let Some(review) = review(&history, &Cancel::new()) else { continue };
                let beyond_par = f64::from(history.game().score()) - par.mean();
                lost.push(beyond_par);
                cost.push(review.total_cost());
                excess.push(review.total_cost() - beyond_par);
                luck.push(review.total_luck());
            }
            let error = excess.standard_error().hypot(par.standard_error());
            println!(
                "  {player:8} lost {:.1}  cost {:.1}  too high by {:.1} ± {error:.1}  luck {}",
                lost.mean(),
                cost.mean(),
                excess.mean(),
                mean(&luck)
            );
        }
    }
}

type Aim = fn(&Intel, &mut Dice) -> Option<Cell>;

/// A game in which the computer shoots at the player's ships last, so that the player always finishes.
fn played_by(aim: Aim, level: &Level, game: u64) -> Option<History<Battleship>> {
    let mut dice = Dice::new("battleship review", game);
    let mut history = History::<Battleship>::dealt(level, Deal::chosen(DealNumber(game))).ok()?;
    let fleet = Fleet::random(&level.rules, &mut dice);
    let mut answers = (!fleet.cells()).iter().chain(fleet.cells().iter());
    history.play(Move::Edit(Edit::Arrange(fleet))).and_then(|()| history.play(Move::Ready)).ok()?;
    while !history.game().status().is_over() {
        let cell = aim(history.game().intel(), &mut dice)?;
        history
            .play(Move::Fire(cell, answers.next()))
            .or_else(|_| history.play(Move::Fire(cell, None)))
            .ok()?;
    }
    Some(history)
}

fn sink(fleet: Fleet, sinkings: Sinkings, mut aim: impl FnMut(&Intel) -> Option<Cell>) -> f64 {
    let (mut board, mut intel) = (Board::new(fleet), Intel::new(RULES, sinkings));
    while !board.is_beaten() {
        let shot = aim(&intel).and_then(|cell| Some((cell, board.shoot(cell).report(sinkings)?)));
        let Some((cell, report)) = shot else { panic!("the gunner found no fresh cell in {intel:?}") };
        intel.record(cell, report);
    }
    intel.reports().len() as f64
}

fn mean(sample: &Sample) -> String {
    format!("{:.2} ± {:.2}", sample.mean(), sample.standard_error())
}

pub(crate) fn speed(times: &Sample) -> String {
    let [p99, worst] = [99.0, 100.0].map(|percent| times.percentile(percent));
    format!("{:.3} ms mean, {p99:.2} ms at the 99th percentile, {worst:.1} ms at worst", times.mean())
}
