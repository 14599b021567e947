//! The player's own packs: typed, pasted and imported.

use super::*;

fn import(rig: &mut Rig, text: &str) {
    fs::write(rig.path("Team.csv"), text).unwrap();
    rig.will_choose(Choice::File(rig.path("Team.csv")));
    rig.click("My packs…");
    rig.click("Import…");
}

fn paste(rig: &mut Rig, rows: &str) {
    rig.harness.event(egui::Event::Paste(rows.to_owned()));
    rig.settle();
}

fn kept(rig: &mut Rig) -> Vec<String> {
    rig.desk().keeper.flush();
    let shelf = crate::guessmaster::shelf::Shelf::read(rig.desk().keeper.data());
    shelf.packs.iter().flat_map(|kept| kept.pack.entities()).map(ToString::to_string).collect()
}

#[test]
fn a_pack_typed_in_is_kept_and_its_place_outlasts_the_window() {
    let mut rig = Rig::open("guessmaster");
    rig.click("Classic");
    rig.click("My packs…");
    rig.click("New pack");
    rig.type_text("Ann\n2/30/1980\n");
    assert!(rig.sees("no day 30") && kept(&mut rig).is_empty());
    (0..7).for_each(|_| rig.press(Key::Backspace));
    rig.type_text("3/1980\n");
    rig.type_text("Zoé\n5 May 1990\n");
    assert_eq!(kept(&mut rig), ["Ann, born on February 3, 1980", "Zoé, born on May 5, 1990"]);
    rig.click("Play this pack");
    let first = game(&mut rig).entity().clone();

    let mut rig = rig.reopen("guessmaster");
    rig.shortcut(Command::New);
    assert!(*game(&mut rig).entity() != first && game(&mut rig).setup().progress() == (2, 2));
    rig.click("My packs…");
    assert!(rig.sees("Play My pack"));
}

#[test]
fn a_birthday_can_be_changed_removed_and_put_back_and_the_pack_exported_and_deleted() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "name,born\nAnn,1980-02-03\nBo,1990-05-05\n");
    rig.click("Change Bo");
    rig.click("Remove Ann");
    rig.click("Name");
    rig.type_text("b\n");
    assert_eq!(kept(&mut rig), ["Bob, born on May 5, 1990"]);
    rig.click("Put back Ann");
    rig.will_choose(Choice::File(rig.path("out.csv")));
    rig.click("Export CSV…");
    let exported = Pack::from_csv("Team", &fs::read(rig.path("out.csv")).unwrap(), None).unwrap().pack;
    assert_eq!(exported.entities().iter().map(|entity| entity.name()).collect::<Vec<_>>(), ["Ann", "Bob"]);
    rig.click("Delete pack…");
    rig.click("Delete");
    assert!(kept(&mut rig).is_empty());
}

#[test]
fn an_import_that_leaves_the_order_open_asks() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "name,born\nAnn,3/4/1985\n");
    assert!(rig.sees("Month first: March 4, 1985") && kept(&mut rig).is_empty());
    rig.click("Day first: April 3, 1985");
    assert_eq!(kept(&mut rig), ["Ann, born on April 3, 1985"]);
}

#[test]
fn an_import_that_is_not_unicode_can_be_read_again_in_another_encoding() {
    let mut rig = Rig::open("guessmaster");
    fs::write(rig.path("Team.csv"), b"name;born\nJi\xf8\xed Dvo\xf8\xe1k;1984-07-09\n").unwrap();
    rig.will_choose(Choice::File(rig.path("Team.csv")));
    rig.click("My packs…");
    rig.click("Import…");
    assert!(rig.sees("read as windows-1252") && rig.sees("Jiøí") && kept(&mut rig).is_empty());
    rig.click("Encoding");
    rig.click("Central European (windows-1250)");
    rig.click("Import");
    assert_eq!(kept(&mut rig), ["Jiří Dvořák, born on July 9, 1984"]);
}

#[test]
fn an_import_with_bad_rows_names_them_and_keeps_nothing() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "name,born\nAnn,1985-03-04\nBo,soon\n,1985-03-04\n");
    assert!(rig.sees("Line 3, column born") && rig.sees("Line 4, column name") && kept(&mut rig).is_empty());
}

#[test]
fn columns_that_are_not_known_are_chosen_in_the_import() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "Quién;Edad;Nacimiento\nAna;41;1985-03-04\n");
    assert!(rig.sees("Choose the columns") && rig.sees("1985-03-04"));
    rig.click("What Edad holds");
    rig.click("Birthday");
    rig.click("What Quién holds");
    rig.click("Name");
    assert!(rig.sees("Line 2, column Edad") && kept(&mut rig).is_empty());
    rig.click("What Nacimiento holds");
    rig.click("Birthday");
    assert!(rig.sees("Team has 1 birthday."));
    rig.click("Import");
    assert_eq!(kept(&mut rig), ["Ana, born on March 4, 1985"]);
}

#[test]
fn an_address_book_says_who_is_left_out() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "BEGIN:VCARD\nFN:Ann\nBDAY:19840709\nEND:VCARD\nBEGIN:VCARD\nFN:Bob\nEND:VCARD\n");
    assert!(rig.sees("Left out, with no birthday: Bob."));
    assert_eq!(kept(&mut rig), ["Ann, born on July 9, 1984"]);
}

#[test]
fn pasted_rows_make_a_pack_and_add_to_the_open_one() {
    let mut rig = Rig::open("guessmaster");
    rig.click("My packs…");
    paste(&mut rig, "Ann\tJuly 9, 1984\r\nBo\t1990-05-05\r\n");
    assert_eq!(kept(&mut rig), ["Ann, born on July 9, 1984", "Bo, born on May 5, 1990"]);
    paste(&mut rig, "Cy\tTest\t3/4/1985");
    rig.click("Day first: April 3, 1985");
    paste(&mut rig, "Birthday\tName\n1990-05-05\tBo\n1991-06-06\tDi\n");
    assert_eq!(kept(&mut rig)[2..], ["Cy Test, born on April 3, 1985", "Di, born on June 6, 1991"]);
    paste(&mut rig, "Ed\t2/30/1970");
    assert!(rig.sees("Line 1, column B"));
    rig.click("Cancel");
    assert!(rig.sees("4 birthdays") && rig.sees("Play this pack"));
}

#[test]
fn the_editor_lays_out_only_the_rows_in_sight() {
    let mut rig = Rig::open("guessmaster");
    let rows: String = (0..10_000).map(|number| format!("Pupil {number},2010-01-01\n")).collect();
    import(&mut rig, &format!("name,born\n{rows}"));
    let shown = rig.names().iter().filter(|name| name.starts_with("Remove Pupil")).count();
    assert!(rig.sees("10,000 birthdays") && (5..30).contains(&shown), "{shown}");
}
