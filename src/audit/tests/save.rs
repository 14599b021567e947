use super::*;
use crate::engine::LoadError;
use crate::engine::document::BULK_LIMIT;

const FIXTURE: &str = include_str!("../../../tests/fixtures/v1/audit.ron");

#[test]
fn the_first_format_still_opens_to_the_same_figures() {
    let audit = Audit::from_save(FIXTURE).unwrap();
    assert_eq!((audit.appliances().len(), audit.currency.as_str()), (4, "£"));
    assert_eq!(cents(audit.bill().total().cost.per_year()), "749.26");
    assert_eq!(cents(audit.saving_on_other_tariff().unwrap().per_year()), "47.09");
    assert_eq!(Audit::from_save(&audit.to_save()).unwrap(), audit);
}

#[test]
fn the_second_format_still_opens_to_the_same_figures() {
    let audit = Audit::from_save(include_str!("../../../tests/fixtures/v2/audit.ron")).unwrap();
    let ranked = comparison::Comparison::of(&audit).unwrap().ranked;
    let totals: Vec<String> = ranked.iter().map(|tariff| cents(tariff.total().per_year())).collect();
    assert_eq!(totals.join(" "), "414.19 514.35 706.37 935.35 1095.00 1101.87 1294.91 1323.29");
    assert_eq!(cents(audit.bill().total().cost.per_year()), "584.66");
    assert_eq!(Audit::from_save(&audit.to_save()).unwrap(), audit);
}

#[test]
fn a_save_edited_by_hand_is_checked_like_typing() {
    let refusal = |from, to| {
        assert!(FIXTURE.contains(from), "{from}");
        Audit::from_save(&FIXTURE.replace(from, to)).unwrap_err().to_string()
    };
    assert!(refusal("hours: \"8\"", "hours: \"25\"").contains("25 is more than a day has"));
    assert!(refusal("16:00-19:00", "06:00-19:00").contains("overlap"));
    assert!(refusal("tiers: []", "tiers: [(kwh: \"1\", price: \"1\")]").contains("both tiers and"));
    assert!(refusal("standby_w", "standby").contains("standby"));
    assert!(matches!(
        Audit::from_save("(version: 1, activity: dominoes)"),
        Err(LoadError::OtherActivity { .. })
    ));
}

/// The row that takes the most room in a file.
pub(super) fn longest_row() -> Appliance {
    let long = |whole: &str| format!("{whole}.12345678901234567891");
    let mut row = starting("23:59", on_days(&long("364"), appliance(&long("49"), &(long("86399") + " s"))));
    (row.name, row.quantity) = ("\"".repeat(80).parse().unwrap(), "1000".parse().unwrap());
    (row.standby, row.estimated) = (long("999").parse().unwrap(), Estimated::Hours);
    row
}

#[test]
fn the_fullest_audit_saves_within_the_size_limit_and_reopens() {
    let mut audit = home("0.1", vec![longest_row(); Audit::LIMIT]);
    audit.tariff.rates = tiers(&[("9999.12345678901234567891", "99999.12345678901234567891"); Rates::LIMIT]);
    audit.other_tariff = Some(audit.tariff.clone());
    let text = audit.to_save();
    // Seven fields of 1,024 characters, each of which may be written as `\u{10ffff}`.
    let longest_draft = 7 * 1024 * 10 + 500;
    assert!(text.len() + longest_draft <= BULK_LIMIT, "{}", text.len());
    assert!(Audit::from_save(&text).unwrap() == audit);
}

#[test]
fn a_long_thai_name_is_taken_and_saved_as_it_is_written() {
    let name = "เครื่องปรับอากาศที่ห้องนั่งเล่นชั้นที่สี่";
    let mut fridge = appliance("0.1", "24");
    fridge.name = name.parse().unwrap();
    let audit = home("0.2", vec![fridge]);
    assert!(audit.to_save().contains(name));
    assert_eq!(Audit::from_save(&audit.to_save()).unwrap(), audit);
}
