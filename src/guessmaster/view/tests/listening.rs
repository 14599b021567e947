//! What a screen reader is told.

use super::*;

/// What a screen reader would speak if it changed.
fn live(rig: &Rig) -> Vec<String> {
    let nodes = rig.harness.query_all_by(|node| node.live() != Live::Off && node.role() != Role::TextRun);
    nodes.filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value())).collect()
}

/// What a screen reader speaks of these keys, once the last has been struck.
fn heard(rig: &mut Rig, keys: &str) -> String {
    let before = live(rig);
    rig.type_text(keys);
    Vec::from_iter(live(rig).into_iter().filter(|text| !before.contains(text))).join("\n")
}

#[test]
fn a_classic_game_can_be_played_by_ear() {
    let mut rig = playing("Celine Dion");
    assert!(live(&rig).concat().contains("Guess the birthday of Celine Dion (Canadian singer)."));
    assert!(heard(&mut rig, "1/1/2000\n").contains("January 1, 2000: too late."));
    let won = heard(&mut rig, "3/30/1968\n");
    assert!(won.contains("You won.") && won.matches("Celine Dion").count() == 1, "{won}");
    let (next, entity) = (heard(&mut rig, "\n"), game(&mut rig).entity().clone());
    assert!(entity.name() != "Celine Dion" && next.matches(entity.name()).count() == 1, "{next}");
    rig.run(Command::GiveUp);
    assert!(live(&rig).concat().contains(&crate::guessmaster::text::solution(&entity)));
}

#[test]
fn a_quiz_can_be_played_by_ear() {
    let mut rig = Rig::open("guessmaster --quiz --deal 1");
    assert!(live(&rig).concat().contains("Guess the birthday of Croatia"));
    assert!(heard(&mut rig, "1995\n").contains("Earlier than 1995"));
    assert!(heard(&mut rig, "1991\n").contains("Right year!"));
    let scored = heard(&mut rig, "June\n");
    assert!(scored.contains("+90 points") && scored.contains("Croatia: June 25, 1991."), "{scored}");
    for (name, born) in [
        ("Didier Drogba", "1978-03-11"),
        ("Sony Walkman", "1979-07-01"),
        ("Celine Dion", "1968-03-30"),
        ("Iceland", "1918-12-01"),
    ] {
        assert!(heard(&mut rig, "\n").contains(&format!("Guess the birthday of {name}")));
        assert!(heard(&mut rig, &format!("{born}\n")).contains("+100 points"));
    }
    assert!(live(&rig).concat().contains("Quiz score: 490 of 500"));
}

#[test]
fn the_position_has_the_name_the_guesses_and_the_points() {
    let quiz = Quiz::start(&Quiz::deal(&Level::All, DealNumber(1))).unwrap();
    let quiz = quiz.play(&quiz::Move::Guess(When::Year(1995))).unwrap();
    assert_eq!(
        crate::guessmaster::view::QuizView::<Quiz>::default().position(&quiz),
        "Guess the birthday of Croatia (independence declared from Yugoslavia). \
         1995: Incorrect. Try an earlier date. It is between January 1, 1950 and December 31, 1994. \
         Name 1 of 5. 2 guesses left. Quiz score: 0 of 500"
    );
    let classic = played("Celine Dion", &[Move::Guess(date(2000, 1, 1))]);
    let told = crate::guessmaster::view::GuessMasterView::default().position(classic.game());
    assert!(told.contains("Celine Dion") && told.ends_with("January 1, 2000: too late."), "{told}");
}
