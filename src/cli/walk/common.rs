//! The commands that belong to no one activity.

use super::Walk;

#[test]
fn the_library_and_the_statistics_are_translated() {
    let mut walk = Walk::new(&[]);
    assert!(walk.run("stats", "").contains("No games"));
}
