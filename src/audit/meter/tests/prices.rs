use super::*;

fn quotes(file: &str) -> Vec<String> {
    let line = |quote: Quote| {
        format!("{} {} {}", quote.start.clock().format("%m-%d %R"), quote.minutes, quote.price)
    };
    price_list(file.as_bytes()).unwrap().unwrap().into_iter().map(line).collect()
}

#[test]
fn pence_and_megawatt_hours_become_the_main_unit_for_a_kilowatt_hour() {
    for file in [
        "Period from,Period to,Agile Import price (p/kWh),Agile Export price (p/kWh)\n01/11/2023 00:00,01/11/2023 00:30,15.12,7.1\n01/11/2023 00:30,01/11/2023 01:00,-2.5,0\n",
        "time,price\n2023-11-01 00:30,-0.025\n2023-11-01 00:00,0.1512\n",
        "Zeit;Preis (EUR/MWh)\n01.11.2023 00:00;151,2\n01.11.2023 00:30;-25\n",
    ] {
        assert_eq!(quotes(file), ["11-01 00:00 30 0.1512", "11-01 00:30 30 -0.025"], "{file}");
        assert!(!recognises(file.as_bytes()));
        assert!(refusal(file).to_string().contains("lists prices"));
    }
}

#[test]
fn readings_with_their_prices_are_no_price_list() {
    for file in ["start,kwh,price\n2023-11-01 00:00,1,0.2\n2023-11-01 00:30,2,0.3\n", "{\"items\": []}", ""] {
        assert_eq!(price_list(file.as_bytes()), None, "{file}");
    }
}

#[test]
fn a_list_that_is_not_certain_says_why() {
    let cause = |file: &str| price_list(file.as_bytes()).unwrap().unwrap_err();
    assert!(cause("time,price\n01/11/2023 00:00,0.1\n01/11/2023 00:30,0.2\n").contains("Write the dates as"));
    assert!(cause("time,price A,price B\n2023-11-01 00:00,1,2\n").contains("price A and price B"));
    assert!(cause("time,price\n2023-11-01 00:00,1\n2023-11-01 00:30,999999\n").starts_with("Line 3: "));
}
