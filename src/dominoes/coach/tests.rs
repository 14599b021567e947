//! The coach's fairness, its words, and its figures against exact ones.

use super::network::Network;
use super::*;
use crate::dominoes::position::Position;
use crate::dominoes::tests::{after, dealt, place, play_leftmost, stacked};
use crate::dominoes::{Level, Setup, TileSet};
use crate::engine::{Dice, Game, Status};

fn hint(game: &Dominoes) -> Hint {
    suggest(&game.sight(), &Cancel::new()).unwrap()
}

/// Plays a shuffle by the network alone until `bag` tiles are left in it, if the game lasts.
fn by_network(network: &Network, level: Level, number: u64, bag: usize) -> Option<Position> {
    let mut order: Vec<Tile> = level.tiles().iter().collect();
    Dice::new("dominoes test", number).shuffle(&mut order);
    let mut position = Position::new(level.matching(), None, TileSet::EMPTY, level.tiles());
    for &tile in &order[..order.len() - bag] {
        if position.hand.len() == level.slots() {
            let judged = position
                .moves()
                .map(|tile| position.lay(tile))
                .map(|next| (network.judge(next).share(), next));
            position = judged.max_by(|a, b| a.0.total_cmp(&b.0))?.1;
        }
        position = position.draw(tile);
    }
    Some(position)
}

fn wins(network: &Network, level: Level, games: u64) -> usize {
    let endings = (0..games).filter_map(|number| by_network(network, level, number, 0));
    endings.filter(|end| end.longest_run() == end.hand.len()).count()
}

/// The chance of winning after laying a tile, with no memory, pruning or judgement.
fn exact(position: Position) -> f64 {
    let best =
        |position: Position| position.moves().map(|tile| exact(position.lay(tile))).fold(0.0, f64::max);
    match position.bag.len() {
        0 if position.hand.is_empty() => 1.0,
        0 => best(position),
        count => position.bag.iter().map(|tile| best(position.draw(tile))).sum::<f64>() / count as f64,
    }
}

#[test]
fn reordering_the_hidden_bag_changes_no_hint() {
    for (&level, number) in Level::ALL.iter().filter(|level| !level.shows_bag()).zip(1..) {
        let history = play_leftmost(dealt(level, number), 2);
        let mut bag = history.setup().bag.clone();
        let hidden = &mut bag[level.slots() + 2..];
        hidden.reverse();
        hidden.iter_mut().for_each(|tile| *tile = tile.flipped());
        let other = after(History::new(Setup::new(level, bag), history.deal()).unwrap(), history.moves());
        assert_ne!(other.game(), history.game());
        assert_eq!(hint(other.game()), hint(history.game()));
    }
}

#[test]
fn a_hint_names_tile_slot_and_position_and_a_flip_only_if_needed() {
    let text = |bag| {
        let moves = [Move::Fill, place(0), Move::Pickup];
        hint(after(stacked(Level::Hard, bag), &moves).game()).to_string()
    };
    let (upright, inverted) = (text("3|5 0|0 3|1 0|1 0|2 2|4"), text("3|5 0|0 1|3 0|1 0|2 2|4"));
    assert!(
        upright.starts_with("Take 3|1 from slot 3 and place it at position 2. It is the only"),
        "{upright}"
    );
    assert!(inverted.starts_with("Take 1|3 from slot 3, flip it and place it at position 2."), "{inverted}");
}

#[test]
fn with_a_gap_the_hint_is_to_pick_up_first() {
    let mut history = stacked(Level::Standard, "3|5");
    assert_eq!(hint(history.game()).to_string(), "You hold nothing to lay, so pick up.");
    history.play(Move::Pickup).unwrap();
    let (text, next) = (hint(history.game()).to_string(), hint(history.game()).next_move());
    assert!(text.contains("pick up first") && text.contains("3|5 from slot 1"), "{text}");
    assert_eq!(next, Some(Move::Fill));
}

#[test]
fn suggest_answers_after_a_loss() {
    let stuck = play_leftmost(stacked(Level::Hard, "6|6 0|1 0|2 0|3 0|4 0|5"), 28);
    for history in [stuck, after(dealt(Level::Easy, 1), &[Move::Fill, Move::GiveUp])] {
        assert_eq!(history.game().status(), Status::Lost);
        assert!(hint(history.game()).to_string().contains("no possible moves"));
        assert_eq!(hint(history.game()).next_move(), None);
    }
}

#[test]
fn a_cancelled_search_gives_no_hint() {
    let cancel = Cancel::new();
    cancel.cancel();
    for level in [Level::Standard, Level::Puzzle] {
        assert_eq!(suggest(&after(dealt(level, 1), &[Move::Fill]).game().sight(), &cancel), None);
    }
}

#[test]
fn hints_solve_every_puzzle() {
    for number in 5001..=5010 {
        let end = Dominoes::coach_plays(dealt(Level::Puzzle, number).setup(), &Cancel::new()).unwrap();
        assert_eq!(end.status(), Status::Won);
    }
}

#[test]
fn endgame_chances_equal_those_of_a_plain_enumeration() {
    let mut uncertain = 0;
    for (level, bag) in [(Level::Standard, 3), (Level::Hard, 4), (Level::Chain, 2)] {
        for position in (0..20).filter_map(|number| by_network(Network::of(level), level, number, bag)) {
            for (tile, chance) in Search::new(level, &Cancel::new()).outlook(position).unwrap().moves {
                assert!(
                    (f64::from(chance.share()) - exact(position.lay(tile))).abs() < 1e-5,
                    "{position:?} {tile}"
                );
                uncertain += usize::from(!chance.is_proved());
            }
        }
    }
    assert!(uncertain > 15, "{uncertain}");
}

#[test]
fn the_stored_weights_judge_endgames_close_to_their_exact_chances() {
    for level in [Level::Standard, Level::Hard, Level::Chain] {
        let network = Network::of(level);
        let mut errors = Vec::new();
        for position in (0..30).filter_map(|number| by_network(network, level, number, 4)) {
            let moves = Search::new(level, &Cancel::new()).outlook(position).unwrap().moves;
            errors.extend(
                moves.iter().map(|&(tile, chance)| {
                    (network.judge(position.lay(tile)).share() - chance.share()).abs()
                }),
            );
        }
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        assert!(errors.len() > 15 && mean < 0.06, "{level}: {mean} over {}", errors.len());
    }
}

#[test]
#[ignore = "plays 3,000 games"]
fn the_stored_weights_win_without_any_search() {
    for (level, least) in [(Level::Standard, 680), (Level::Hard, 260), (Level::Chain, 950)] {
        let wins = wins(Network::of(level), level, 1000);
        assert!(wins >= least, "{level}: {wins}");
    }
}

#[test]
#[ignore = "trains a network"]
fn training_learns_the_beginner_level_from_nothing() {
    let stored = |games| {
        let bytes = training::to_bytes(&training::train(&[Level::Beginner], games));
        Network::from_bytes(bytes.as_slice().try_into().unwrap())
    };
    let [before, after] = [0, 3000].map(|games| wins(&stored(games), Level::Beginner, 300));
    assert!(before < 200 && after > 270, "{before}, then {after}");
}

#[test]
fn a_tile_that_would_strand_another_is_named_with_its_victim() {
    let moves = [Move::Fill, place(0), place(1), place(2), Move::Fill];
    let history = after(stacked(Level::Beginner, "4|1 4|2 4|3 4|4 4|0"), &moves);
    let hint = hint(history.game());
    let tiles: Vec<String> = hint.choices.iter().map(|choice| choice.tile.to_string()).collect();
    assert_eq!(tiles, ["4|4", "4|0"]);
    assert_eq!(hint.reason.to_string(), "Laying 4|0 would cut 4|4 off from the other tiles.");
    assert_eq!(hint.choices[1].chance, Chance::LOST);
}

#[test]
fn an_early_chance_is_raised_and_an_exact_one_is_not() {
    let (mut game, mut raised) =
        (after(dealt(Level::Hard, 1_000_002), &[Move::Fill]).game().clone(), Vec::new());
    while !game.status().is_over() {
        let (hint, sight) = (hint(&game), game.sight());
        let searched = Search::new(Level::Hard, &Cancel::new()).outlook(sight.position()).unwrap();
        assert!(hint.choices.is_sorted_by(|a, b| a.chance >= b.chance));
        raised.push((sight.unseen.len(), hint.choices[0].chance.percent() - searched.best.percent()));
        game = game.play(&hint.next_move().unwrap()).unwrap();
    }
    assert!(raised[0].1 > 4.0, "{raised:?}");
    let exact: Vec<_> = raised.iter().filter(|(bag, _)| *bag <= EXACT_BAG).collect();
    assert!(!exact.is_empty() && exact.iter().all(|(_, rise)| *rise == 0.0), "{raised:?}");
}

#[test]
fn skill_and_luck_add_up_to_the_result() {
    let history = play_leftmost(dealt(Level::Easy, 5002), 28);
    assert_eq!(history.game().status(), Status::Lost);
    let review = review(&history, &Cancel::new()).unwrap();
    assert_eq!(review.steps.len(), history.game().table().len());
    assert!((review.opening - review.total_cost() + review.total_luck()).abs() < 1e-6);
    let turn = review.turning_point().unwrap();
    let better = hint(&history.positions()[review.steps[turn].position]).choices[0].tile;
    assert_eq!(review.steps[turn].better, Some(format!("Lay {better}")));
    assert!(review.lesson.contains(&format!("at tile {},", turn + 1)), "{}", review.lesson);
}

#[test]
fn following_the_coach_costs_nothing() {
    let mut history = dealt(Level::Beginner, 5001);
    while let Some(mv) = hint(history.game()).next_move() {
        history.play(mv).unwrap();
    }
    let review = review(&history, &Cancel::new()).unwrap();
    assert_eq!((review.total_cost(), review.turning_point()), (0.0, None));
}

#[test]
fn the_review_blames_a_gap_in_the_hand_and_an_early_resignation() {
    let history = after(stacked(Level::Standard, "0|1"), &[Move::Pickup, place(0), Move::GiveUp]);
    let review = review(&history, &Cancel::new()).unwrap();
    let advice: Vec<_> = review.steps.iter().map(|step| step.better.as_deref()).collect();
    assert_eq!(advice, [Some("Pick up first"), Some("Play on")]);
}
