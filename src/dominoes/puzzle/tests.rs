//! Puzzles and their proofs against brute force, which knows only the rules of the game.

use std::collections::{BTreeSet, HashSet};

use super::compose::{self, Recipe};
use super::riddle::{Given, LineRiddle, Refusal};
use super::telling::{Fork, Picture, best_line_after, why_it_loses};
use crate::dominoes::{Dominoes, Level, Move, Tile, TileSet};
use crate::engine::puzzle::{Part, Riddle, Step};
use crate::engine::{Cancel, Deal, DealNumber, Dealt, Dice, Game, GameId, Grade, History, Status};

/// Each tile that fits, with the game after it.
fn onward(game: &Dominoes) -> Vec<(Tile, Dominoes)> {
    game.hand()
        .tiles()
        .filter_map(|(slot, tile)| Some((tile, game.play(&game.placing(slot, true)).ok()?)))
        .collect()
}

fn most_laid(game: &Dominoes) -> usize {
    onward(game).iter().map(|(_, next)| most_laid(next)).max().unwrap_or(game.table().len())
}

fn wins(game: &Dominoes) -> bool {
    game.status() == Status::Won || onward(game).iter().any(|(_, next)| wins(next))
}

fn left(game: &Dominoes) -> TileSet {
    game.hand().tiles().map(|(_, tile)| tile).chain(game.bag().iter().copied()).collect()
}

fn tiles_in(text: &str) -> Vec<Tile> {
    text.split([' ', ',', '.', ':', '\n']).filter_map(|word| word.parse().ok()).collect()
}

fn set_in(text: &str) -> TileSet {
    tiles_in(text).into_iter().collect()
}

fn pips_in(text: &str) -> BTreeSet<u8> {
    text.split([' ', ',', '.', ':']).filter_map(|word| word.parse().ok()).collect()
}

fn pips_of(tiles: TileSet) -> BTreeSet<u8> {
    tiles.iter().flat_map(|tile| [tile.top(), tile.bottom()]).collect()
}

/// Checks the parts that begin by laying `tile` in `before`, and takes them. Returns how far they look.
fn check_walk<'a>(
    before: &Dominoes,
    parts: &mut impl Iterator<Item = &'a Part<Picture>>,
    untried: &mut TileSet,
    forks: &[Fork],
) -> usize {
    let part = parts.next().unwrap();
    let (text, picture) = (part.to_string(), &part.picture);
    let mut sentences = text.split_inclusive(". ");
    let laid = *tiles_in(sentences.next().unwrap()).last().unwrap();
    assert!(untried.contains(laid), "{text}");
    *untried = untried.without(laid);
    let (_, game) = onward(before).into_iter().find(|(tile, _)| *tile == laid).unwrap();
    assert_eq!((&picture.game, &picture.forks[..]), (&game, forks), "{text}");
    if let Some(Fork { choice, choices, .. }) =
        forks.first().filter(|fork| fork.place == before.table().len())
    {
        assert!(text.contains(&format!("hoice {choice} of {choices}")), "{text}");
    }
    if let Some(next) = before.bag().first() {
        assert_eq!(sentences.next().unwrap(), format!("The bag gives you {next}. "));
    }
    let claim = sentences.next().unwrap();
    let mut fitting: TileSet = onward(&game).into_iter().map(|(tile, _)| tile).collect();
    if claim.contains("dead end") {
        assert!(
            game.status() == Status::Lost && pips_in(claim).is_disjoint(&pips_of(game.hand().set())),
            "{text}"
        );
        return 1;
    }
    if claim.contains("cut off") {
        let (group, others) = (set_in(claim), left(&game) - set_in(claim));
        assert!(!others.is_empty() && (group - left(&game)).is_empty() && !wins(&game), "{text}");
        assert!(pips_in(claim) == pips_of(group) && pips_in(claim).is_disjoint(&pips_of(others)), "{text}");
        let why = match Vec::from_iter(group.iter())[..] {
            [alone] if fitting == TileSet::of(alone) => "nothing can follow",
            [alone] if fitting.contains(alone) => "Lay anything else",
            [alone] if game.fit(alone).is_some() => "still in the bag",
            [_] => "does not fit the table",
            _ => "nothing leads",
        };
        assert!(String::from_iter(sentences).contains(why), "{text}");
        return 1;
    }
    assert_eq!(set_in(claim), fitting, "{text}");
    let (place, choices) = (game.table().len(), fitting.len());
    let forks = |choice| [&[Fork { place, choice, choices }][..usize::from(choices > 1)], forks].concat();
    1 + (1..=choices).map(|choice| check_walk(&game, parts, &mut fitting, &forks(choice))).max().unwrap()
}

fn check_idea(idea: &Step<Picture>, winner: Tile, refutations: &[Step<Picture>]) {
    let [verdict, start, ending] = Vec::from_iter(idea.parts[0].text.lines())[..] else { panic!("{idea}") };
    let line = tiles_in(start);
    assert_eq!(tiles_in(verdict), [winner]);
    let parts = &refutations.iter().find(|step| tiles_in(&step.name) == [line[0]]).unwrap().parts;
    let endings = Vec::from_iter(parts.iter().filter(|part| !part.picture.stranded.is_empty()));
    assert_eq!(endings.len() > 1, start.contains("For example"), "{idea}");
    let lay = |game: Dominoes, tile| onward(&game).into_iter().find(|(fits, _)| *fits == tile).unwrap().1;
    let game = line.into_iter().fold(idea.parts[0].picture.game.clone(), lay);
    let is_cut_off = |group: TileSet| pips_of(group).is_disjoint(&pips_of(left(&game) - group));
    let holds = match idea.name.as_str() {
        "A double that must go now" | "Now or never" => {
            idea.name.contains("double") == winner.is_double()
                && tiles_in(ending) == [winner]
                && left(&game).contains(winner)
                && is_cut_off(TileSet::of(winner))
        }
        "A last link" => {
            let (one, other) = ending.split_once("The other").unwrap();
            let (one, other, link) =
                (set_in(one), set_in(other), TileSet::touching(*game.table().last().unwrap()));
            left(&game) - one == other && is_cut_off(one) && link.meets(one) && link.meets(other)
        }
        "Mind the bag" => {
            let awaited = tiles_in(ending)[0];
            game.status() == Status::Lost && game.bag().contains(&awaited) && game.fit(awaited).is_some()
        }
        other => panic!("{other}"),
    };
    assert!(holds, "{idea}");
}

/// Returns how far the proof looks, and the name of its idea.
fn check_puzzle(given: &Given) -> (usize, String) {
    let riddle = LineRiddle::start(given).unwrap();
    let (game, steps) = (riddle.game(), riddle.explanation());
    let (winning, losing): (Vec<_>, Vec<_>) = onward(game).into_iter().partition(|(_, next)| wins(next));
    assert!(winning.len() == 1 && !losing.is_empty() && !game.can_pick_up(), "{given:?}");
    let (winner, mut untried): (_, TileSet) = (winning[0].0, losing.iter().map(|(tile, _)| *tile).collect());

    let [choice, refutations @ .., idea, line] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!(set_in(&choice.parts[0].text), untried.with(winner));
    let mut reach = 0;
    for step in refutations {
        let mut parts = step.parts.iter();
        reach = reach.max(check_walk(game, &mut parts, &mut untried, &[]));
        assert!(parts.next().is_none());
    }
    assert!(untried.is_empty());
    check_idea(idea, winner, refutations);
    let lay = |game: Dominoes, tile| onward(&game).into_iter().find(|(fits, _)| *fits == tile).unwrap().1;
    assert_eq!(tiles_in(&line.parts[0].text).into_iter().fold(game.clone(), lay).status(), Status::Won);

    for (tile, next) in losing {
        let best = best_line_after(game, tile);
        let (line, stranded) = best.text.split_once("That strands").unwrap();
        let end = tiles_in(line).into_iter().fold(game.clone(), lay);
        assert_eq!((end.table().len(), end.hand().set()), (most_laid(&next), set_in(stranded)), "{best}");
    }
    (reach, idea.name.clone())
}

fn check_deals(count: u64) {
    let mut ideas = HashSet::new();
    for grade in Grade::ALL {
        for number in 1..=count {
            let (reach, idea) = check_puzzle(&compose::given(grade, DealNumber(number)));
            assert_eq!(reach, Recipe::of(grade).reach);
            ideas.insert(idea);
        }
    }
    assert_eq!(ideas.len(), 4, "{ideas:?}");
}

#[test]
fn laying_a_double_whenever_one_fits_is_no_way_to_guess() {
    for grade in Grade::ALL {
        let is_double_right = |number| {
            let options = onward(&compose::puzzle(grade, DealNumber(number)));
            options.iter().any(|(tile, next)| tile.is_double() && wins(next))
        };
        assert!(
            (10..=35).contains(&(1..=100).filter(|number| is_double_right(*number)).count()),
            "{grade:?}"
        );
    }
}

#[test]
fn one_tile_wins_and_every_sentence_of_the_proof_is_true() {
    check_deals(40);
}

#[test]
#[ignore = "minutes"]
fn a_thousand_puzzles_of_each_grade_by_hand() {
    check_deals(1000);
}

fn riddle(grade: Grade, number: u64) -> LineRiddle {
    LineRiddle::start(&LineRiddle::compose(grade, DealNumber(number))).unwrap()
}

#[test]
fn hints_lead_to_the_end_and_at_every_turn_just_the_losing_tiles_come_back() {
    for (grade, number) in
        Grade::ALL.into_iter().flat_map(|grade| (1..=10).map(move |number| (grade, number)))
    {
        follow_hints(riddle(grade, number));
    }
}

fn follow_hints(mut riddle: LineRiddle) {
    while let Some(advice) = riddle.advice(&Cancel::new()) {
        for (tile, next) in onward(riddle.game()) {
            let mv = riddle.game().placing(riddle.game().hand().find(tile).unwrap().0, false);
            let after = riddle.play(&mv).unwrap();
            let expected = if wins(&next) { (&next, None) } else { (riddle.game(), Some(tile)) };
            assert_eq!((after.game(), after.missed()), expected);
            assert_eq!(riddle.reveals(&mv), !wins(&next));
            assert_eq!(advice.to_string().contains(&format!("Why not {tile}.")), !wins(&next));
        }
        riddle = riddle.play(&advice.mv).unwrap();
    }
    assert_eq!((riddle.status(), riddle.score()), (Status::Won, 1));
}

#[test]
fn an_edited_endgame_that_is_no_puzzle_is_refused() {
    let given = compose::given(Grade::ONE, DealNumber(1));
    let start = |change: &dyn Fn(&mut Given)| {
        let mut given = given.clone();
        change(&mut given);
        LineRiddle::start(&given).err()
    };
    assert!(matches!(start(&|given| _ = given.rest.pop()), Some(Refusal::Illegal(_))));
    assert!(matches!(
        start(&|given| given.table.sort_by_key(|tile| tile.index() % 5)),
        Some(Refusal::NoEndgame)
    ));
    assert!(matches!(start(&|given| given.rest.extend(given.table.split_off(3))), Some(Refusal::NoEndgame)));
    let game = LineRiddle::start(&given).unwrap().game().clone();
    let (_, lost) = onward(&game).into_iter().find(|(_, next)| !wins(next)).unwrap();
    let rest = lost.hand().tiles().map(|(_, tile)| tile).chain(lost.bag().iter().copied()).collect();
    assert!(matches!(
        LineRiddle::start(&Given { table: lost.table().to_vec(), rest, ..given }),
        Err(Refusal::Unwinnable)
    ));
}

#[test]
fn a_lost_game_makes_a_sound_puzzle_of_the_tile_that_lost_it() {
    let mut dice = Dice::new("careless", 1);
    for level in [Level::Beginner, Level::Easy, Level::Puzzle, Level::Chain] {
        let mut made = 0;
        for number in 0..60 {
            let mut history = History::<Dominoes>::dealt(&level, Deal::chosen(DealNumber(number))).unwrap();
            history.play(Move::Fill).unwrap();
            // Flawless until a dozen tiles are left, and then at random.
            while !history.game().status().is_over() {
                let game = history.game();
                let is_early = left(game).len() > 12;
                let is_kept = |(_, next): &(Tile, Dominoes)| !is_early || super::riddle::is_winnable(next);
                let options = Vec::from_iter(onward(game).into_iter().filter(is_kept));
                let slot = game.hand().find(dice.pick(&options).unwrap().0).unwrap().0;
                history.play(game.placing(slot, true)).unwrap();
            }
            let Some((given, _)) = compose::from_mistake(&history) else { continue };
            assert!(
                history.game().status() == Status::Lost && history.game().table().starts_with(&given.table)
            );
            let riddle = LineRiddle::start(&given).unwrap();
            let steps = why_it_loses(riddle.game(), given.mistake.unwrap());
            if let Some(step) = steps.get(1) {
                check_walk(
                    riddle.game(),
                    &mut step.parts.iter(),
                    &mut TileSet::of(given.mistake.unwrap()),
                    &[],
                );
            }
            follow_hints(riddle);
            let played =
                history.positions().iter().find(|game| game.table().len() > given.table.len()).unwrap();
            assert!(
                !wins(played)
                    && played.level() == given.level
                    && played.table().last() == given.mistake.as_ref()
            );
            made += 1;
        }
        assert!(made >= 25, "{level}: {made}");
    }
}

#[test]
fn a_number_deals_the_same_puzzle_for_ever() {
    let digest = |grade| {
        let puzzles = (1..=42).chain([u64::MAX]).map(|number| compose::given(grade, DealNumber(number)));
        GameId::of_text(&String::from_iter(
            puzzles.flat_map(|given| [given.table, given.rest].concat()).map(String::from),
        ))
    };
    let pinned =
        ["4f4caf7b75733284", "a59735314aed0ad2", "aeef91b2b90a585a", "fec215691a1bca0d", "c9622e441b5cf4b4"];
    assert_eq!(Grade::ALL.map(digest).map(|digest| digest.to_string()), pinned);
}
