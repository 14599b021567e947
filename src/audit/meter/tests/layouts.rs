//! Each layout is read with no setting.

use super::*;

#[test]
fn opower_has_inclusive_ends_and_may_have_gas_among_its_rows() {
    let file = "\u{feff}\nName,A CUSTOMER\nAddress,\"1 MAIN ST, TOWN\"\nAccount Number,0000000000\n\n\
        TYPE,DATE,START TIME,END TIME,IMPORT (kWh),EXPORT (kWh),COST,NOTES\n\
        Electric usage,2025-06-01,23:30,23:44,0.16,0.00,$0.06\n\
        Natural gas usage,2025-06-01,00:00,23:59,2.10,0.00,$3.00\n\
        Electric usage,2025-06-01,23:45,23:59,0.20,0.50,$0.08\n";
    assert_eq!(listed(readings(file).import()), ["06-01 23:30 15 0.16", "06-01 23:45 15 0.2"]);
    assert_eq!(totals(&readings(file)), ["0.36", "0.5"]);
    assert!(remarks(file).contains("left out: Natural gas usage"));
}

#[test]
fn bills_include_their_last_day_unless_the_next_begins_on_it() {
    let expected = ["01-05 00:00 44640 310", "02-05 00:00 41760 290"];
    for file in [
        "TYPE,START DATE,END DATE,USAGE (kWh),COST,NOTES\nElectric billing,2024-01-05,2024-02-04,310,$62.00\nElectric billing,2024-02-05,2024-03-04,290,$58.00\n",
        "from,to,kWh\n2024-01-05,2024-02-05,310\n2024-02-05,2024-03-05,290\n",
        "Von;Bis;Verbrauch (kWh)\n05.02.2024;04.03.2024;290\n05.01.2024;04.02.2024;310\n",
    ] {
        assert_eq!(listed(readings(file).import()), expected, "{file}");
    }
    for last in ["2024-01-31", "2024-02-01"] {
        assert_eq!(
            listed(readings(&format!("from,to,kWh\n2024-01-01,{last},9")).import()),
            ["01-01 00:00 44640 9"]
        );
    }
    let months = readings("Month,kWh\nJan 2024,310\nFeb 2024,290\n");
    assert_eq!(listed(months.import()), ["01-01 00:00 44640 310", "02-01 00:00 41760 290"]);
}

#[test]
fn a_bills_date_ends_it_and_a_missing_bill_is_a_gap() {
    let file = "Bill Date,Electric Charges,Electric Charges,Electric Usage (kWh),Total Charges\n\
        07/20/2024,8.5,8.5,44,8.5\n05/21/2024,7.5,7.5,33,7.5\n04/21/2024,6.5,6.5,22,6.5\n03/22/2024,5.5,5.5,11,5.5\n\n\n";
    let expected =
        ["02-21 00:00 43200 11", "03-22 00:00 43200 22", "04-21 00:00 43200 33", "06-20 00:00 43200 44"];
    assert_eq!(listed(readings(file).import()), expected);
    assert_eq!(readings(file).gaps().len(), 1);
    assert!(remarks(file).contains("One bill has no neighbour"));
}

#[test]
fn sce_has_a_block_for_each_day() {
    let block = |day: u8| {
        format!(
            "\"Data for period starting: 2020-05-0{day} 00:00:00  for 24 hours\"\n\
             Energy consumption time period,Usage(Real energy in kilowatt-hours),Reading quality\n\
             \"2020-05-0{day} 00:00:00\u{a0}to 2020-05-0{day} 00:15:00\",\"0.{day}10\",\"\"\n\
             \"2020-05-0{day} 00:15:00\u{a0}to 2020-05-0{day} 00:30:00\",\"0.{day}20\",\"\"\n\n"
        )
    };
    let file = format!(
        "Energy Usage Information\n\"For location: TOWN\"\n\nMeter Reading Information\n{}{}",
        block(1),
        block(2)
    );
    let expected =
        ["05-01 00:00 15 0.11", "05-01 00:15 15 0.12", "05-02 00:00 15 0.21", "05-02 00:15 15 0.22"];
    assert_eq!(listed(readings(&file).import()), expected);
}

#[test]
fn sdge_has_its_unit_above_and_a_net_column_that_is_not_added() {
    let file = "Name,A CUSTOMER\nResource,Electric\nMeter Number,01\nInterval UOM,Minute(s)\nReading Start,11/6/2022 00:00\n\
        Reading End,11/6/2022 23:00\nTotal Duration,1 Days\nTotal Usage,0.5\nUOM,kWh\n\
        Meter Number,Date,Start Time,Duration,Consumption,Generation,Net\n\
        01,11/6/2022,12:00 AM,60,0.1,,0.1\n01,11/6/2022,1:00 AM,60,0.2,,0.2\n01,11/6/2022,1:00 AM,60,0.3,,0.3\n01,11/6/2022,12:00 PM,60,0.4,0.5,-0.1\n";
    let expected = ["11-06 00:00 60 0.1", "11-06 01:00 60 0.2", "11-06 01:00 60 0.3", "11-06 12:00 60 0.4"];
    assert_eq!(listed(readings(file).import()), expected);
    assert_eq!(totals(&readings(file)), ["1", "0.5"]);
    assert_eq!(refusal(&file.replace("Electric", "Gas")).way_out, WayOut::AnotherFile);
}

#[test]
fn amerens_two_usage_columns_count_once() {
    let header = "Start Date,03/30/2024,,\nEnd Date,03/30/2025,,\n,,,\nStart Interval Date/Time,Meter Id,Usage,Units,Interval,Usage,Units,Interval";
    let file = table(header, "2025-02-03 00:00", 15, 8, |time, index| {
        format!(
            "{},000,{},0.25,kwh,15min",
            time.format("%m/%d/%Y %R"),
            if index % 4 == 0 { "1,kwh,60min" } else { "-,-,-" }
        )
    });
    assert_eq!(totals(&readings(&file)), ["2", "0"]);
    assert_eq!(listed(readings(&file).import())[1], "02-03 00:15 15 0.25");
}

#[test]
fn octopus_has_blanks_after_commas_and_twenty_decimals() {
    for (header, costs) in [
        ("Consumption (kWh),", ""),
        ("Consumption (kwh), Estimated Cost Inc. Tax (p), Standing Charge Inc. Tax (p),", " 1.96, 1.25,"),
    ] {
        let file = format!(
            "{header} Start, End\n0.11899999999999999467,{costs} 2024-06-01T00:00:00+01:00, 2024-06-01T00:30:00+01:00\n"
        );
        assert_eq!(listed(readings(&file).import()), ["06-01 00:00 30 0.119"]);
    }
}

#[test]
fn esb_has_power_or_energy_by_the_rows_label() {
    for (unit, expected) in [("kW", ["0.5", "0.1"]), ("kWh", ["1", "0.2"])] {
        let file = format!(
            "MPRN,Meter Serial Number,Read Value,Read Type,Read Date and End Time\n\
             1,0,0.2,Active Export Interval ({unit}),02-01-2024 01:00\n1,0,0.6,Active Import Interval ({unit}),02-01-2024 01:00\n\
             1,0,0.0,Active Export Interval ({unit}),02-01-2024 00:30\n1,0,0.4,Active Import Interval ({unit}),02-01-2024 00:30\n"
        );
        assert_eq!(totals(&readings(&file)), expected);
        assert_eq!(readings(&file).extent(), Some((at("2024-01-02 00:00"), at("2024-01-02 01:00"))));
    }
}

fn enedis(what: &str, unit: &str, table: &str) -> String {
    format!(
        "\u{feff}Identifiant PRM;Type de donnees;Date de debut;Date de fin;Grandeur physique;Grandeur metier;Etape metier;Unite;Pas en minutes\n\
         00000000000000;Courbe de charge;09/01/2024;25/01/2024;Energie active;{what};Comptage Brut;{unit};\n{table}"
    )
}

#[test]
fn enedis_may_change_its_step_and_lack_values() {
    let row = |time: NaiveDateTime, index| {
        format!("{}+01:00;{}", time.format("%FT%T"), if index == 10 { "" } else { "600" })
    };
    let curve = table("Horodate;Valeur", "2024-01-09 00:30", 30, 48, row)
        + &table("", "2024-01-10 00:10", 10, 144, row);
    let read = readings(&enedis("Consommation", "W", &curve));
    assert_eq!(totals(&read), ["28.4", "0"]);
    assert_eq!(read.gaps().iter().map(|gap| gap.minutes()).collect::<Vec<_>>(), [30, 10]);
    assert_eq!(totals(&readings(&enedis("Production", "W", &curve))), ["0", "28.4"]);
}

#[test]
fn enedis_daily_has_registers_of_which_the_total_counts() {
    let index = "Horodate;Type de releve;EAS F1;EAS F2;EAS F3;EAS D1;EAS T\n\
        2024-01-09T00:00:00+01:00;Arrêté quotidien;20000100;240000;;20240100;20240100\n\
        2024-01-10T00:00:00+01:00;Arrêté quotidien;20000110;240010;;20240120;20240120\n\
        2024-01-11T00:00:00+01:00;Arrêté quotidien;20005110;242010;;20247120;20247120\n\
        Periode;Identifiant calendrier fournisseur;Libelle\nDu 2024-01-09T00:00:00+01:00 au;AA000000;Heures Creuses\n";
    let expected = ["01-09 00:00 1440 0.02", "01-10 00:00 1440 7"];
    assert_eq!(listed(readings(&enedis("Consommation", "Wh", index)).import()), expected);
}

#[test]
fn spain_numbers_its_hours_by_their_ends() {
    let distributor = "CUPS;Fecha;Hora;Consumo_kWh;Metodo_obtencion\nES01;03/02/2020;23;0,350;R\nES01;03/02/2020;24;1,088;R\n";
    let datadis = "\"cups\";\"fecha\";\"hora\";\"consumo_kWh\";\"metodoObtencion\";\"energiaVertida_kWh\";\"energiaGenerada_kWh\"\n\
        \"ES01\";\"2020/02/03\";\"23:00\";\"0,350\";\"Real\";\"0,2\";\"0,9\"\n\"ES01\";\"2020/02/03\";\"24:00\";\"1,088\";\"Real\";\"0\";\"0,1\"\n";
    for file in [distributor, datadis] {
        assert_eq!(listed(readings(file).import()), ["02-03 22:00 60 0.35", "02-03 23:00 60 1.088"]);
    }
    assert_eq!(totals(&readings(datadis))[1], "0.2");
}

#[test]
fn fluvius_has_a_row_for_each_register_in_two_languages() {
    let english = "From (date);From (time);Until (date);Until (time);EAN code;Meter;Meter type;Register;Volume;Unit;Validation status";
    let dutch = "Van datum;Van tijdstip;Tot datum;Tot tijdstip;EAN;Meter;Metertype;Register;Volume;Eenheid;Validatiestatus";
    for (header, [night, day, sent]) in [
        (english, ["Offtake Night", "Offtake Day", "Injection Day"]),
        (dutch, ["Afname Nacht", "Afname Dag", "Injectie Dag"]),
    ] {
        let file = format!(
            "{header}\r\n12-10-2021;06:45:00;12-10-2021;07:00:00;=\"123\";1SAG;Digital meter;{night};0,173;kWh;Read\r\n\
             12-10-2021;07:00:00;12-10-2021;07:15:00;=\"123\";1SAG;Digital meter;{day};0,2;kWh;Read\r\n\
             12-10-2021;07:00:00;12-10-2021;07:15:00;=\"123\";1SAG;Digital meter;{sent};0,05;kWh;Read\r\n\
             12-10-2021;07:15:00;12-10-2021;07:30:00;=\"123\";1SAG;Digital meter;{day};;kWh;No consumption\r\n"
        );
        assert_eq!(listed(readings(&file).import()), ["10-12 06:45 15 0.173", "10-12 07:00 15 0.2"]);
        assert_eq!(listed(readings(&file).export()), ["10-12 07:00 15 0.05"]);
    }
}

#[test]
fn e_distribuzione_has_a_day_in_a_row() {
    let clock = |quarter: u32| format!("{:02}:{:02}", quarter / 4 % 24, quarter % 4 * 15);
    let quarters: String =
        (0..96).map(|quarter| format!(";{}-{}", clock(quarter), clock(quarter + 1))).collect();
    let file = format!(
        "Giorno{quarters}\n\"01/09/2024\";{}\n\"02/09/2024\";{}\n",
        "\"0,1\";".repeat(96),
        "\"0,25\";".repeat(96)
    );
    let read = readings(&file);
    assert_eq!(totals(&read), ["33.6", "0"]);
    assert_eq!(listed(read.import())[95..97], ["09-01 23:45 15 0.1", "09-02 00:00 15 0.25"]);
}

#[test]
fn homewizard_has_running_totals_in_two_tariffs() {
    let file = "time,Import T1 kWh,Import T2 kWh,Export T1 kWh,Export T2 kWh,L1 max W\n\
        2022-09-01 00:00,100.1,50,30,70,200\n2022-09-01 00:15,100.3,50,30,70,900\n2022-09-01 00:30,100.4,50.5,30,70.25,300\n";
    assert_eq!(listed(readings(file).import()), ["09-01 00:00 15 0.2", "09-01 00:15 15 0.6"]);
    assert_eq!(totals(&readings(file))[1], "0.25");
}

#[test]
fn home_assistants_energy_has_a_column_for_each_hour() {
    let file = "entity_id,type,unit,2026-01-05T10:00:00.000Z,2026-01-05T11:00:00.000Z,2026-01-05T12:00:00.000Z\n\
        sensor.t1,grid_consumption,kWh,1.5,0.5,\nsensor.t2,grid_consumption,kWh,0,0.25,\nsensor.t1_cost,grid_consumption_cost,EUR,0.4,0.1,\n\
        sensor.pv,solar_production,kWh,0,2,1\nsensor.out,grid_return,kWh,0,1,0.5\nsensor.car,device_consumption,kWh,1,0,0\n\
        ,calculated_total_consumption,kWh,1.5,1.75,\n";
    assert_eq!(totals(&readings(file)), ["2.25", "1.5"]);
    assert!(remarks(file).contains("this computer's time zone"));
    let as_written = attempt(file, &Settings { clock: Some(Clock::File), ..Settings::default() }).unwrap();
    assert_eq!(listed(as_written.import()), ["01-05 10:00 60 1.5", "01-05 11:00 60 0.75"]);
}

#[test]
fn home_assistants_history_needs_its_sensor_and_its_unit() {
    let file = "entity_id,state,last_changed\nsensor.fridge_energy,5,2026-01-05T10:00:00.000Z\nsensor.fridge_energy,6,2026-01-05T11:00:00.000Z\n\
        sensor.mains,900.5,2026-01-05T10:00:01.120Z\nsensor.mains,900.6,2026-01-05T10:00:11.120Z\nsensor.mains,unavailable,2026-01-05T10:20:00.000Z\n\
        sensor.mains,902.1,2026-01-05T11:07:40.000Z\n";
    assert_eq!(refusal(file).way_out, WayOut::Say(Setting::Rows));
    let rows = Some(RowFilter { header: "entity_id".to_owned(), text: "sensor.mains".to_owned() });
    let settings = Settings { rows, clock: Some(Clock::File), ..Settings::default() };
    assert_eq!(attempt(file, &settings).unwrap_err().way_out, WayOut::Say(Setting::Unit));
    let read = attempt(file, &Settings { unit: Some(Unit::Kwh), ..settings }).unwrap();
    assert_eq!(listed(read.import()), ["01-05 10:00 68 1.5"]);
}

#[test]
fn a_net_column_is_parted_into_import_and_export() {
    for header in ["start,net_kwh", "start,kwh"] {
        let file = format!("{header}\n2024-01-01T00:00,1.5\n2024-01-01T01:00,-0.5\n");
        assert_eq!(totals(&readings(&file)), ["1.5", "0.5"]);
    }
}

#[test]
fn a_list_of_appliances_is_no_meter_file_even_with_dates() {
    for file in [
        "appliance,watts,hours\nTV,100,4\n",
        "Name,Bought,Watts,Hours\nTV,2021-03-04,100,4\nRadio,2020-01-02,10,2\n",
        "",
        "Hello",
    ] {
        assert!(!recognises(file.as_bytes()), "{file}");
    }
    assert_eq!(refusal("appliance,watts,hours\nTV,100,4\n").way_out, WayOut::AnotherFile);
}
