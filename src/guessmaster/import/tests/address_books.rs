//! Packs from the files that address books write.

use proptest::prelude::*;

use super::super::*;

/// Everyone in the pack, and then the notes.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let Imported { pack, notes } = Pack::from_csv("Test", bytes.as_ref(), None).unwrap();
    pack.entities().iter().map(|it| format!("{} {}", it.name(), it.born())).chain(notes).collect()
}

fn card(lines: &str) -> String {
    format!("BEGIN:VCARD\n{lines}\nEND:VCARD\n").replace('\n', "\r\n")
}

const ANN: &str = "Ann Example 1984-07-09";
const NO_BIRTHDAY: &str = "Left out, with no birthday: Bob Sample.";
const NO_YEAR: &str = "Left out, with no year of birth: Cy Test.";

#[test]
fn every_address_book_gives_a_pack_and_says_who_is_left_out() {
    for file in [
        "First Name,Last Name,Birthday\nAnn,Example,1984-07-09\nBob,Sample,\nCy,Test,--03-14",
        "First Name,Middle Name,Last Name,Nickname,Birthday,Notes\nAnn,,Example,,1984-07-09,\nBob,,Sample,,,\nCy,,Test,,1604-03-14,",
        "Name,Given Name,Family Name,Birthday\nAnn Example,Ann,Example,1984-07-09\n,Bob,Sample,\nCy Test,Cy,Test,--0314",
        "Vorname;Nachname;Geburtstag\nAnn;Example;9. Juli 1984\nBob;Sample;0.0.00\nCy;Test;14.3.",
        "First Name,Last Name,Birthday (MM/DD/YYYY)\nAnn,Example,7/9/1984\nBob,Sample,0/0/00\nCy,Test,3/14",
        "First Name,Last Name,Display Name,Birth Year,Birth Month,Birth Day\nAnn,Example,,1984,07,09\n,,Bob Sample,,,\nCy,Test,,,03,14",
        "Name,Day,Month,Year\nAnn Example,9,July,1984\nBob Sample,,,1990\nCy Test,14,3,",
        "Name,Year,Month,Day\nAnn Example,1984.0,7.0,9.0\nBob Sample,,,\nCy Test,,3.0,14.0",
        "Name,Born\nAnn Example,1984-07-09\nBob Sample,N/A\nCy Test,14 March",
        "Name,Surname,Birthday,Year\nAnn,Example,9 July,1984\nBob Sample,Sample,,\nCy,Test,March 14,",
    ] {
        assert_eq!(read(file), [ANN, NO_BIRTHDAY, NO_YEAR], "{file}");
    }
}

#[test]
fn a_year_beside_a_whole_date_changes_nothing() {
    assert_eq!(read("name,born,year\nKing Lear,1604-03-14,2019"), ["King Lear 1604-03-14"]);
    let error = Pack::from_csv("Test", b"name,year\nAnn,1984", None).unwrap_err();
    assert!(error.to_string().contains("no column for born"), "{error}");
}

#[test]
fn the_part_of_a_date_that_is_wrong_is_named() {
    let file = b"name,year,month,day\nA,84,7,9\nB,1984,13,9\nC,1984,2,30";
    let Err(ImportError::Table(TableError::Rows(problems))) = Pack::from_csv("Test", file, None) else {
        panic!()
    };
    assert_eq!(problems.iter().map(|problem| &problem.column).collect::<Vec<_>>(), ["year", "month", "day"]);
}

#[test]
fn a_card_reads_the_same_in_every_version() {
    for lines in [
        "VERSION:4.0\nFN:Zoé Lefèvre\\, Jr\nBDAY:19850304",
        "VERSION:4.0\nFN:Zoé Lefèvre\\, Jr\nBDAY;VALUE=date-and-or-time:19850304T233000-0800",
        "VERSION:3.0\nN:Lefèvre\\, Jr;Zoé;;Dr.;\nFN:\nitem1.BDAY;value=date:1985-03-04T00:00:00Z",
        "version:3.0\nfn:Zoé Lef\n èvre\\,\n\t Jr\nPHOTO;ENCODING=b:AAAA\n AA==\nNOTE:one\\nBDAY:2000-01-01\nbday:1985-03-04",
        "VERSION:2.1\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=5A=6F=C3=\n=A9=20Lef=C3=A8vre, Jr\nBDAY:1985-03-04",
        "VERSION:2.1\nNOTE;QUOTED-PRINTABLE:one=0D=0A=\nBDAY:2000-01-01\nN;CHARSET=Windows-1252;QUOTED-PRINTABLE:Lef=E8vre, Jr;Zo=E9=\n\nBDAY:19850304",
    ] {
        assert_eq!(read(card(lines)), ["Zoé Lefèvre, Jr 1985-03-04"], "{lines}");
    }
    assert_eq!(read(b"BEGIN:VCARD\nFN:Zo\xc3\n \xa9\nBDAY:19850304\nEND:VCARD"), ["Zoé 1985-03-04"]);
}

#[test]
fn cards_without_a_whole_birthday_are_named() {
    let others = card("FN:Ann Example\nBDAY:1984-07-09") + &card("FN:Bob Sample");
    for born in [":--0314", ":--03-14", ":0000-03-14", ":1604-03-14", ";X-APPLE-OMIT-YEAR=2000:2000-03-14"] {
        assert_eq!(
            read(others.clone() + &card(&format!("FN:Cy Test\nBDAY{born}"))),
            [ANN, NO_BIRTHDAY, NO_YEAR]
        );
    }
    let odd = [
        "FN:Di\nBDAY;VALUE=text:circa 1800",
        "FN:Ed\nBDAY:3/4/1985",
        "BDAY:19900101",
        "FN:Ann Example\nBDAY:19840709",
    ];
    assert_eq!(
        read(others + &odd.map(card).concat() + "BEGIN:VCARD\nFN:Fl")[2..],
        [
            "Left out, with no name: card 5.",
            "Left out, as the name or birthday cannot be read: Di (circa 1800) and Ed (3/4/1985).",
            "Ann Example is in the file twice, and is taken once.",
            "The file ends in the middle of a card, which is left out. It may have been cut short.",
        ]
    );
}

#[test]
fn an_address_book_with_no_birthdays_is_refused_and_a_long_list_is_cut() {
    let cards: String = (1..=25).map(|number| card(&format!("FN:P{number}"))).collect();
    let error = Pack::from_csv("Test", cards.as_bytes(), None).unwrap_err().to_string();
    assert!(error.starts_with("Nobody in the file") && error.ends_with("P20 and 5 more."), "{error}");
}

#[test]
fn photographs_do_not_count_against_the_size_of_a_table() {
    let photo = format!("{}\n ", "A".repeat(74)).repeat(60_000);
    assert_eq!(read(card(&format!("FN:Ann Example\nPHOTO:{photo}\nBDAY:19840709"))), [ANN]);
}

proptest! {
    #![proptest_config(crate::guessmaster::seeded())]

    #[test]
    fn a_whole_card_is_found_after_any_other(noise in "(FN|N|BDAY|;QUOTED-PRINTABLE|[-:;=\"\\\\é T0-9\n]){0,20}") {
        let cards = card(&format!("{noise}\n\nX:y")) + &card("FN:Ann Example\nBDAY:19840709");
        prop_assert!(read(cards).contains(&ANN.to_owned()));
    }
}
