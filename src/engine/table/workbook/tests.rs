use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};
use zip::write::SimpleFileOptions;

use super::is_workbook;
use crate::engine::document::BULK_LIMIT;
use crate::engine::table::{Assignment, Column, Decoded, Table, TableError};

const NAME: Column = Column::required("name", &[]);
const LEGS: Column = Column::required("legs", &[]);

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// `file` with `old` replaced in every part.
fn edited(file: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let count = archive.len();
    let edit = |index| {
        let part = archive.by_index(index).unwrap();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        (name, std::io::read_to_string(part).unwrap().replace(old, new))
    };
    let parts: Vec<_> = (0..count).map(edit).collect();
    zipped(&parts.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>())
}

fn ods_of(content: &str) -> Vec<u8> {
    zipped(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", content)])
}

fn ods(rows: &str) -> Vec<u8> {
    ods_of(&format!(
        r#"<office:spreadsheet><table:table table:name="Pets">{rows}</table:table></office:spreadsheet>"#
    ))
}

fn ods_row(rows: &str, columns: &str, text: &str) -> String {
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell
           table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell></table:table-row>"#
    )
}

fn xlsx(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

fn text(bytes: &[u8]) -> String {
    Decoded::new(bytes, None).text().unwrap().to_owned()
}

fn refusal(bytes: &[u8]) -> String {
    Decoded::up_to(bytes, None, BULK_LIMIT).text().unwrap_err().to_string()
}

#[test]
fn an_excel_number_means_what_its_format_says() {
    for (number, format, expected) in [
        (0.1 + 0.2, "General", "0.3"),
        (100.1 - 100.0, "0", "0.1"),
        (-1e-17, "General", "0"),
        (1500.0, "#,##0.00", "1500"),
        (1.125, "General", "1.1250"),
        (0.009, "0.0", "0.009"),
        (541_448_820_000_123.0, "0.00E+00", "541448820000123"),
        (0.07, "0%", "7%"),
        (25.0, "0\\%", "25%"),
        (10.0, "0 \"min\"", "10 min"),
        (1.5, "[$€-407] #,##0.00;[Red]0", "1.5"),
        (31_110.0, "dd/mm/yy", "1985-03-04"),
        (-59.0, "yyyy-mm-dd", "1899-11-01"),
        (45_322.0, "m/d/yy h:mm", "2024-01-31 00:00:00"),
        (45_322.010_416_66, "m/d/yy h:mm", "2024-01-31 00:15:00"),
        (45_322.999_999_99, "m/d/yy h:mm", "2024-02-01 00:00:00"),
        (18.5 / 24.0, "h:mm AM/PM", "18:30"),
        (1.0, "h:mm", "24:00"),
        (1.5, "[h]:mm", "36:00"),
        (1e300, "yyyy-mm-dd", &format!("{:.0}", 1e300)),
    ] {
        let format = Format::new().set_num_format(format);
        let file = xlsx(|sheet| drop(sheet.write_with_format(0, 0, number, &format)));
        assert_eq!(text(&file).trim_end(), expected);
    }
}

#[test]
fn an_opendocument_cell_is_its_value_and_not_what_it_shows() {
    for (kind, value, shown, expected) in [
        ("float", r#"value="1.125""#, "1,13", "1.1250"),
        ("float", r#"value="10""#, "10 min", "10 min"),
        ("percentage", r#"value="0.25""#, "25 %", "25%"),
        ("currency", r#"value="1.5""#, "1,50 €", "1.5"),
        ("date", r#"date-value="1985-03-04""#, "04.03.85", "1985-03-04"),
        ("date", r#"date-value="2024-01-31""#, "31.01.24 00:00", "2024-01-31 00:00:00"),
        ("date", r#"date-value="2024-01-31T00:14:59.9997""#, "00:14", "2024-01-31 00:15:00"),
        ("time", r#"time-value="PT36H30M00S""#, "12:30", "36:30"),
        ("boolean", r#"boolean-value="true""#, "WAHR", "TRUE"),
        ("float", r#"value="0""#, "#DIV/0!", "#DIV/0!"),
        ("string", r#"string-value="""#, "A &amp;<text:s/><text:span>B</text:span>", "A & B"),
    ] {
        let file = ods(&format!(
            r#"<table:table-row><table:table-cell office:value-type="{kind}" office:{value}><office:annotation>
               <text:p>a comment</text:p></office:annotation><text:p>{shown}</text:p></table:table-cell></table:table-row>"#
        ));
        assert_eq!(text(&file).trim_end(), expected);
    }
}

#[test]
fn lines_are_the_rows_of_the_sheet() {
    let file = xlsx(|sheet| {
        sheet.write_row(2, 1, ["name", "legs"]).unwrap();
        sheet.write_row(3, 1, ["Rex,\n\"the dog\"", "4", "", "a remark under no header"]).unwrap();
        sheet.write_row(6, 1, ["Tom", "4"]).unwrap();
    });
    let table = Table::read(&file, &[NAME, LEGS]).unwrap();
    let rows = table.parse(|row| Ok((row.line(), row.get(NAME)))).unwrap();
    assert_eq!(rows, [(4, "Rex, \"the dog\""), (7, "Tom")]);
    let rows = [ods_row("2", "9", ""), ods_row("2", "2", "a"), ods_row("1048570", "16384", "")];
    assert_eq!(text(&ods(&rows.concat())), "\n\na,a\na,a\n");
}

#[test]
fn a_formula_gives_its_result_and_one_that_failed_is_named() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, ["name", "legs", "age"]).unwrap();
        sheet.write_column(1, 0, ["Rex", "Tom"]).unwrap();
        sheet.write(1, 1, Formula::new("2*2").set_result("4")).unwrap();
        sheet.write(1, 2, Formula::new("1/0").set_result("#DIV/0!")).unwrap();
        sheet.write(2, 1, Formula::new("1/0").set_result("#DIV/0!")).unwrap();
    });
    let table = Table::read(&file, &[NAME, LEGS]).unwrap();
    assert_eq!(table.rows().map(|row| row.get(LEGS)).collect::<Vec<_>>(), ["4"]);
    let error = table.parse(|_| Ok(())).unwrap_err().to_string();
    assert!(error.starts_with("Line 3, column legs: The formula here gives #DIV/0!"), "{error}");
}

#[test]
fn a_formula_that_was_never_worked_out_is_not_taken_for_an_empty_cell() {
    let written = xlsx(|sheet| drop(sheet.write(0, 0, 4).unwrap().write(0, 1, Formula::new("2*2"))));
    assert_eq!(text(&edited(&written, "<v>0</v>", "<v/>")), "4,#UNCALCULATED!\n");
}

#[test]
fn early_1900_is_counted_as_the_program_that_saved_it_counts() {
    let file = xlsx(|sheet| {
        drop(sheet.write_row_with_format(0, 0, [47, 61], &Format::new().set_num_format("d/m/y")))
    });
    assert_eq!(text(&file), "1900-02-16,1900-03-01\n");
    assert_eq!(text(&edited(&file, "Microsoft Excel", "LibreOffice/7.4")), "1900-02-15,1900-03-01\n");
}

#[test]
fn the_sheet_with_the_columns_is_read_and_named() {
    let mut workbook = Workbook::new();
    for (name, header, pet) in [
        ("About", ["This is a long", "introduction to my pets"], "and goes on"),
        ("Old", ["name", "legs"], "Hidden"),
        ("Home", ["name", "legs"], "Rex"),
        ("Farm", ["name", "legs"], "Daisy"),
    ] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap().set_hidden(name == "Old");
        sheet.write_row(0, 0, header).unwrap().write_row(1, 0, [pet, "4"]).unwrap();
    }
    workbook.add_worksheet();
    let file = Decoded::new(&workbook.save_to_buffer().unwrap(), None);
    let read = |assignments: &[Assignment]| {
        let table = Table::mapped(&file, &[NAME, LEGS], assignments).unwrap();
        let notes: Vec<String> = table.notes().iter().map(ToString::to_string).collect();
        format!("{} {}", table.rows().next().unwrap().get(NAME), notes.join(" "))
    };
    assert_eq!(read(&[]), "Rex The sheet \"Home\" was read, not About and Farm.");
    assert_eq!(
        read(&["sheet=farm".parse().unwrap()]),
        "Daisy The sheet \"Farm\" was read, not About and Home."
    );
    assert!(read(&["sheet=Zoo".parse().unwrap()]).contains("has no sheet \"Zoo\""));
    assert_eq!(file.sheet_note().unwrap(), "The sheet \"About\" was read, not Home and Farm.");
}

#[test]
fn a_workbook_is_told_from_other_archives() {
    assert!(is_workbook(&xlsx(|_| {})) && is_workbook(&ods("")));
    assert!(!is_workbook(&zipped(&[("usage.xml", "<feed/>")])) && !is_workbook(b"name,legs"));
    assert_eq!(Decoded::new(&ods(""), None).text(), Err(TableError::Empty));
    assert!(refusal(&ods_of("<table:table table:name='a'><table:table-row>")).contains("damaged"));
    let manifest = ("META-INF/manifest.xml", "<manifest:encryption-data/>");
    let locked = zipped(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), manifest]);
    assert!(refusal(&locked).contains("password"));
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let far = xlsx(|sheet| drop(sheet.write(0, 0, "a").unwrap().write(1_048_575, 16_383, "b")));
    assert!(refusal(&far).contains("XFD1048576"));
    assert!(refusal(&ods(&ods_row("1", "99999999999999999999999", "a"))).contains("ALM1 "));
    assert!(refusal(&ods(&ods_row("999999999999", "1000", "a"))).contains("too much in its cells"));
    assert!(refusal(&ods_of(&"<table:table table:name='a'/>".repeat(257))).contains("256 sheets"));
}

#[test]
fn a_zip_bomb_is_refused_whether_or_not_it_owns_up() {
    let mut bomb = ods(&(ods_row("1", "1", "a") + &" ".repeat(5 << 20)));
    assert!(refusal(&bomb).contains("unpacks"));
    // The size of the last part stands 24 bytes into its entry in the directory.
    let entry = bomb.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&1000_u32.to_le_bytes());
    assert!(refusal(&bomb).contains("damaged"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_typed_number_comes_back_as_typed(digits in -999_999_999_i64..999_999_999, decimals in 0..9_u32) {
        let typed = rust_decimal::Decimal::new(digits, decimals);
        let read = super::value::number(typed.to_string().parse().unwrap());
        prop_assert_eq!(read.parse::<rust_decimal::Decimal>().unwrap(), typed);
    }
}
