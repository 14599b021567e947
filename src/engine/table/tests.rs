mod mapping;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const NAME: Column = Column::required("name", &["pet name"]);
const LEGS: Column = Column::required("legs", &["number of legs"]).with_remark();
const NOTE: Column = Column::optional("note", &[]);

fn pets(bytes: impl AsRef<[u8]>) -> Result<Vec<(usize, String, u8)>, TableError> {
    Table::read(bytes.as_ref(), &[NAME, LEGS, NOTE])?.parse(|row| match row.get(LEGS).parse() {
        Ok(legs) => Ok((row.line(), row.get(NAME).to_owned(), legs)),
        Err(_) => Err(vec![row.problem(LEGS, "Enter a number.")]),
    })
}

fn places(text: &str) -> Vec<String> {
    let Err(TableError::Rows(problems)) = pets(text) else { panic!("{text:?} gave {:?}", pets(text)) };
    problems.iter().map(|problem| format!("{} {}", problem.line, problem.column)).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 13] = [
        "name,legs\nZoé,4".into(),
        "\u{feff}name,legs\r\nZoé,4\r\n".into(),
        "name,legs\rZoé,4\r".into(),
        b"name;legs\r\nZo\xe9;4\r\n".into(),
        utf16("\u{feff}name\tlegs\r\nZoé\t4\r\n", u16::to_le_bytes),
        utf16("\u{feff}name,legs\nZoé,4\n", u16::to_be_bytes),
        "sep=|\nname|legs\nZoé|4\n".into(),
        "Pets, big and small;;\n;;\nNumber_of_Legs; PET NAME ;\n\n4;Zoé;\n;;\n".into(),
        "\"name\",\"legs\"\n\"Zoé\" ,\"4\"\n".into(),
        "name, legs\nZoé, \"4\"\n".into(),
        ",name,colour,Legs (all)\n0,Zoé,red,4\n".into(),
        "name,legs,note\nZoé,4\n".into(),
        "Name\nname,legs\nZoé\u{a0},4\n".into(),
    ];
    for file in files {
        let read: Vec<_> = pets(&file).unwrap().into_iter().map(|(_, name, legs)| (name, legs)).collect();
        assert_eq!(read, [("Zoé".to_owned(), 4)], "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_named_encoding_is_used_and_only_an_assumed_one_draws_a_note() {
    let read = |bytes: &[u8], label: Option<&str>| {
        let file = Decoded::new(bytes, label.map(|label| label.parse().unwrap()));
        (file.text().unwrap().to_owned(), file.note().is_some())
    };
    assert_eq!(read(b"Ji\xf8\xed", None), ("Jiøí".to_owned(), true));
    assert_eq!(read(b"Ji\xf8\xed", Some("windows-1252")), ("Jiøí".to_owned(), false));
    for (bytes, label) in [
        (&b"Ji\xf8\xed"[..], Some("Windows-1250")),
        (b"J\0i\0\x59\x01\xed\0", Some("utf-16le")),
        ("Jiří".as_bytes(), None),
        ("\u{feff}Jiří".as_bytes(), Some("windows-1251")),
    ] {
        assert_eq!(read(bytes, label), ("Jiří".to_owned(), false), "{label:?}");
    }
}

#[test]
fn an_encoding_that_is_unknown_or_does_not_fit_is_refused() {
    for label in ["", "klingon", "iso-2022-kr"] {
        assert!(label.parse::<Encoding>().unwrap_err().contains("such as windows-1250"));
    }
    let file = Decoded::new(b"name\nJi\xf8\xed", "utf-8".parse().ok());
    assert_eq!(file.text(), Err(TableError::NotText { line: 2 }));
    assert!(file.note().unwrap().contains("does not read as UTF-8"));
}

#[test]
fn a_title_is_not_taken_for_the_mark_of_another_format() {
    for title in ["BMW", "MZ", "ID3", "PK", "GIF", "#!"] {
        assert!(pets(format!("{title} pets\nname,legs\nRex,4\n")).is_ok(), "{title}");
    }
}

#[test]
fn lines_are_counted_as_an_editor_counts_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "sep=,\nTitle\n\nname,legs\n\n\n\"two\nlines\",1\n,\nb,2".replace('\n', end);
        assert_eq!(pets(text).unwrap(), [(7, "two\nlines".to_owned(), 1), (10, "b".to_owned(), 2)]);
    }
}

#[test]
fn every_bad_row_is_reported_by_line_and_column() {
    assert_eq!(places("name,Legs\na,x\nb,2\nc,1,5\nd\n"), ["2 Legs", "4 C", "5 Legs"]);
    assert_eq!(pets("name,legs\na,x").unwrap_err().to_string(), "Line 2, column legs: Enter a number.");
}

#[test]
fn a_cell_under_no_header_is_blamed_on_the_separator_of_the_file() {
    for (separator, name) in [(",", "a comma"), (";", "a semicolon"), ("\t", "a tab"), ("|", "the separator")]
    {
        let error = pets("sep=,\nname,legs\nRex,4,5".replace(',', separator)).unwrap_err();
        let expected = format!(
            "Line 3, column C: \"5\" is under no header, so the row has more cells than the header. \
             Delete it, or put quotation marks around a value that has {name} in it."
        );
        assert_eq!(error.to_string(), expected);
    }
}

#[test]
fn a_stray_quotation_mark_swallows_no_rows() {
    assert_eq!(places("legs,name\n1,\"a\n2,b\n"), ["2 name"]);
    assert_eq!(places("legs,name\n1,\"a\n2,\"b\n3,c\n"), ["2 name"]);
    assert_eq!(places("legs,name\n1,\"Al\" Cat\n"), ["2 name"]);
    assert_eq!(pets("legs,name\n1,55\" cat\n2,\"a \"\"b\"\"\"").unwrap()[1].1, "a \"b\"");
}

#[test]
fn a_row_sorted_above_the_header_is_not_taken_for_a_title() {
    assert_eq!(places("Ant,6\nname,legs\nRex,4\n"), ["1 name"]);
    assert_eq!(places("Ant,6\nname,legs\n"), ["1 name"]);
}

#[test]
fn a_column_given_twice_is_refused() {
    assert_eq!(places("name,legs,Pet name\na,1,b\n"), ["1 Pet name"]);
}

#[test]
fn a_file_that_is_no_table_is_refused_by_its_cause() {
    assert_eq!(pets("\u{feff} \n,,\n"), Err(TableError::Empty));
    assert_eq!(pets("name,legs\n"), Err(TableError::NoRows));
    assert_eq!(pets("Pets\nname,legs\n"), Err(TableError::NoRows));
    assert_eq!(pets("Rex,4\n"), Err(TableError::NoHeader(vec!["name", "legs"])));
    assert_eq!(pets("n\0a\0m\0e\0"), Err(TableError::NotText { line: 1 }));
    assert_eq!(pets(b"\xef\xbb\xbfname,legs\nZo\xe9,4"), Err(TableError::NotText { line: 2 }));
    assert!(pets(b"PK\x03\x04\x14\0").unwrap_err().to_string().contains(".xlsx"));
    assert!(pets(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0").unwrap_err().to_string().contains(".xls"));
    assert!(pets("%PDF-1.7\n").unwrap_err().to_string().contains("a PDF"));
    assert!(pets("{\\rtf1 name,legs}").unwrap_err().to_string().contains(".rtf"));
    let message = pets("\nname;paws\nRex;4\n").unwrap_err().to_string();
    assert!(
        message.starts_with("Line 2: the header has no column for legs; it has name and paws."),
        "{message}"
    );
}

#[test]
fn the_limits_are_exact() {
    let rows = |count| format!("name,legs\n{}\n,\n", "a,1\n".repeat(count));
    assert_eq!(pets(rows(ROW_LIMIT)).unwrap().len(), ROW_LIMIT);
    assert_eq!(pets(rows(ROW_LIMIT + 1)), Err(TableError::TooManyRows));
    assert_eq!(pets(vec![b' '; SIZE_LIMIT + 1]), Err(TableError::TooLarge));
}

#[test]
fn the_header_is_known_as_the_file_spells_it() {
    let table = Table::read(b"Name;Legs (all);Colour\nRex;4;red", &[NAME, LEGS, NOTE]).unwrap();
    assert_eq!((table.header(LEGS), table.header(NOTE), table.separator()), (Some("Legs (all)"), None, ';'));
    assert_eq!(table.unused_headers(), ["Colour"]);
}

#[test]
fn formulas_are_written_as_text_and_numbers_as_numbers() {
    let mut table = TableWriter::new(&["name", "legs"]);
    table.row([Cell::text("=1+1"), Cell::value(-5)]);
    table.row([Cell::text("a;=1+1"), Cell::value(2)]);
    assert_eq!(table.into_text(), "name,legs\n'=1+1,-5\n\"a;=1+1\",2\n");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn written_text_comes_back_unchanged(name in "[-=+@'\",;\t\n aé]{0,8}") {
        let mut table = TableWriter::new(&["name", "legs"]);
        table.row([Cell::text(name.trim()), Cell::value(4)]);
        prop_assert_eq!(pets(table.into_file()).unwrap(), [(2, name.trim().to_owned(), 4)]);
    }

    #[test]
    fn a_file_that_is_taken_has_lost_no_row(rows in prop::collection::vec("1,\"?[a ]{0,2}b\"?c?", 1..5)) {
        // Only a cell that is properly quoted from one line to a later one may join them.
        if let Ok(pets) = pets(format!("legs,name\n{}", rows.join("\n"))) {
            let joined: usize = pets.iter().map(|(_, name, _)| name.lines().count()).sum();
            prop_assert_eq!(joined, rows.len());
        }
    }
}

impl Table {
    pub(super) fn parse<'a, T>(
        &'a self,
        convert: impl Fn(Row<'a>) -> Result<T, Vec<Problem>>,
    ) -> Result<Vec<T>, TableError> {
        Ok(self.sift(|row| convert(row).map(Fate::<T, ()>::Kept))?.kept)
    }
}
