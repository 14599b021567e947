use super::{LEGS, NAME, NOTE};
use crate::engine::table::*;

const COLUMNS: [Column; 4] = [NAME, LEGS, NOTE, Column::unread("legs_per_pair", &[])];

fn said(flags: &[&str]) -> Vec<Assignment> {
    flags.iter().map(|flag| flag.parse().unwrap()).collect()
}

fn file(text: &str) -> Decoded {
    Decoded::new(text.as_bytes(), None)
}

fn table(text: &str, flags: &[&str]) -> Result<Table, TableError> {
    Table::mapped(&file(text), &COLUMNS, &said(flags))
}

fn pets(text: &str, flags: &[&str]) -> Vec<String> {
    table(text, flags).unwrap().parse(|row| Ok(format!("{} {}", row.get(NAME), row.get(LEGS)))).unwrap()
}

fn notes(text: &str, flags: &[&str]) -> Vec<String> {
    table(text, flags).unwrap().notes().iter().map(Problem::to_string).collect()
}

#[test]
fn a_column_is_read_as_the_user_says() {
    for (text, flags) in [
        ("Patas;Nombre\n4;Rex", &["name=nombre", "legs=Patas"][..]),
        ("name,legs,paws\nRex,2,4", &["number of legs=paws"]),
        ("name,legs,legs\nRex,2,4", &["legs=C"]),
        ("name,legs,legs\nRex,2,4", &["ignore=B"]),
        ("legs,name\nRex,4", &["name=legs", "legs=name"]),
        ("name,paws (%),paws\nRex,2,4", &["legs=paws"]),
        ("Rex\t4", &["name=A", "legs=B"]),
    ] {
        assert_eq!(pets(text, flags), ["Rex 4"], "{text}");
        assert_eq!(
            table(text, flags).unwrap().mapping().headings().len(),
            text.lines().last().unwrap().split([',', ';', '\t']).count()
        );
    }
}

#[test]
fn the_columns_are_shown_though_none_is_known() {
    let text = "Name\nMascotas, todas;;\nNombre;Patas;\nRex, el perro;4;\nPío;2;\nTom;4;\n";
    let mapping = Mapping::of(&file(text), &COLUMNS, &[]).unwrap();
    let shown: Vec<_> =
        mapping.headings().iter().map(|it| (&*it.header, it.samples.join("|"), it.taken)).collect();
    assert_eq!(
        shown,
        [
            ("Nombre", "Rex, el perro|Pío|Tom".to_owned(), Taken::Unknown(Content::Text)),
            ("Patas", "4|2".to_owned(), Taken::Unknown(Content::Numbers)),
        ]
    );
}

#[test]
fn only_unknown_numbers_stop_the_reading() {
    let stops = |header: &str, one: &str, other: &str| {
        let table = table(&format!("name;legs;{header}\nRex;4;{one}\nTom;4;{other}"), &[]).unwrap();
        table.refuse_unknown_numbers().is_err()
    };
    for cell in ["0.25", "0,25", "25%", "3 times a week", "1h30", "~5", "x2", "0:45"] {
        assert!(stops("Use", cell, "") && stops("Use", "-", cell), "{cell}");
    }
    for cell in ["kitchen", "2nd floor", "55UH6150", "2019-03-04", "4.3.2019", "$12.50", "12 €", "x"] {
        assert!(!stops("Use", cell, cell), "{cell}");
    }
    for header in
        ["Cost per year", "Stromkosten", "Yearly (€)", "annual_usd", "monthly_bill", "legs_per_pair"]
    {
        assert!(!stops(header, "12.5", "3"), "{header}");
    }
    assert!(stops("Imported", "2", "3") && stops("Custom use", "2", "3") && stops("Billing days", "2", "3"));
    assert!(!stops("#", "1", "2") && stops("#", "1", "3") && stops("Pairs", "1", "2"));
}

#[test]
fn the_flag_that_the_terminal_offers_settles_the_matter() {
    let header = format!("Share `of` \"the\" {}", "day ".repeat(12));
    let text = format!("name,legs,{header}\nRex,4,0.25");
    let error = table(&text, &[]).unwrap().refuse_unknown_numbers().unwrap_err();
    assert!(
        error.to_string().contains("(0.25) might change the answer") && !error.to_string().contains("--")
    );
    let message = error.with_flags(&file(&text), &COLUMNS, &[]);
    let flag = message.split("--column \"").nth(1).unwrap().split('"').next().unwrap();
    assert!(!flag.contains('`') && message.ends_with("The roles are name, legs and note."), "{message}");
    assert_eq!(table(&text, &[flag]).unwrap().refuse_unknown_numbers(), Ok(()));
    assert_eq!(notes(&text, &[flag]), [""; 0]);
}

#[test]
fn an_assignment_for_another_file_is_passed_over_and_one_that_half_fits_is_doubted() {
    let text = "name,legs,colour\nRex,4,red";
    let unread = "Line 1, column colour: This column was not read.";
    assert_eq!(notes(text, &["time=Horodate", "ignore=Cost", "kwh=legs", "sheet=Pets"]), [unread]);
    assert!(notes(text, &["note=color"])[0].starts_with("The file has no column \"color\""));
    assert!(notes(text, &["nite=colour"])[0].contains("cannot be read as nite"));
    assert_eq!(pets(text, &["legs=Patas"]), ["Rex 4"]);
}

#[test]
fn a_row_can_be_left_out_with_a_note_and_a_title_needs_none() {
    let table = table("Pets\nname,legs\nGarden,\nRex,4", &[]).unwrap();
    let fate = |row: Row| {
        Ok(if row.get(LEGS).is_empty() { Fate::LeftOut(row.line()) } else { Fate::Kept(row.line()) })
    };
    let read::Sifted { kept, left_out } = table.sift(fate).unwrap();
    assert_eq!((kept, left_out), (vec![4], vec![3]));
}
