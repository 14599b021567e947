//! The stored tables, against the generator.

use super::*;

#[test]
#[ignore = "proves the classic board"]
fn the_classic_table_is_what_the_generator_writes() {
    assert!(table(Level::Medium.board(), PROOF).lines().eq(Book::of(Level::Medium.board()).0.lines()));
}

/// Side lines come from short searches, so a fresh one shows whether their totals are real.
#[test]
#[ignore = "searches a sample of each table's lines"]
fn every_line_is_a_legal_position_and_a_sample_of_them_hold_their_totals() {
    let cancel = Cancel::new();
    for (_, level, effort) in TABLES {
        let (board, book) = (level.board(), Book::of(level.board()));
        let generator =
            Generator { arena: Arena::whole(board), adviser: Adviser::new(board, &cancel), effort };
        let (start, mut reached, mut searched) = (Position::opening(board), 1, 0);
        let (best, _) = book.look_up(&[]).unwrap();
        let symmetry = Symmetry::of(board, &[], &start.codes);
        for &guess in start.codes.iter().filter(|guess| symmetry.is_lowest(guess)) {
            let mut open = start.successors(guess);
            let totals = open.iter().map(|next| book.look_up(next.clues.rows()).unwrap().0.total);
            assert_eq!(book.total_after(guess.code()), Some(start.codes.len() as u32 + totals.sum::<u32>()));
            reached += 1;
            while let Some(position) = open.pop() {
                let Some((plan, proved)) = book.look_up(position.clues.rows()) else { continue };
                assert_eq!(board.check(plan.guess.code()), Ok(()));
                if guess != best.guess && (20..200).contains(&position.codes.len()) && searched < 5 {
                    assert_eq!(generator.search(&position, effort.side_lines), (plan, proved));
                    searched += 1;
                }
                open.extend(position.successors(plan.guess));
                reached += 1;
            }
        }
        assert_eq!(reached, book.0.lines().count(), "{level}");
    }
}
