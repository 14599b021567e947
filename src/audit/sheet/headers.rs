//! Reading a header by its words, so that `Daily Usage (Hours)` and `Std./Tag` need no list.
//!
//! One word that is not known leaves the whole header unknown: `Max power (W)` is for the user to map.

use super::columns::{NAME, QUANTITY};
use crate::engine::table::{Assignment, Heading, Taken};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Word {
    Name,
    Quantity,
    Number,
    Standby,
    Duty,
    Start,
    Power,
    Watts,
    Kilowatts,
    Wh,
    Kwh,
    Hours,
    Minutes,
    Days,
    Months,
    Cycles,
    Cycle,
    Day,
    Week,
    Month,
    Year,
}

/// In English, German, French, Spanish, Italian, Portuguese and Dutch, without accents.
const VOCABULARY: [(Word, &str); 21] = [
    (
        Word::Name,
        "name appliance appliances device devices gerat gerate geratename verbraucher appareil appareils nom \
         aparato aparatos electrodomestico electrodomesticos dispositivo equipo artefacto elettrodomestico \
         apparecchio nome aparelho equipamento apparaat naam",
    ),
    (
        Word::Quantity,
        "quantity qty anzahl stuck stuckzahl quantite qte cantidad quantita quantidade qtd aantal",
    ),
    (Word::Number, "number no nombre numero"),
    (Word::Standby, "standby idle bereitschaft veille espera reposo"),
    (Word::Duty, "duty einschaltdauer"),
    (Word::Start, "start beginn debut inicio inizio"),
    (Word::Power, "power leistung nennleistung leistungsaufnahme puissance potencia potenza vermogen"),
    (Word::Watts, "w watt watts wattage vatios"),
    (Word::Kilowatts, "kw kilowatt kilowatts kilovatios"),
    (Word::Wh, "wh"),
    (Word::Kwh, "kwh"),
    (Word::Hours, "h hr hrs hour hours std stunden betriebsstunden heure heures hora horas ore uur uren"),
    (Word::Minutes, "min mins minute minutes minuten minutos minuti"),
    (Word::Days, "days tage jours dias giorni dagen"),
    (Word::Months, "months season monate meses mesi maanden"),
    (
        Word::Cycles,
        "cycles uses times loads washes zyklen mal fois ciclos usos veces lavados cicli volte vezes keer",
    ),
    (Word::Cycle, "cycle wash zyklus waschgang lavage ciclo lavado"),
    (Word::Day, "day d daily tag taglich jour j quotidien dia diario diarios diaria diarias giorno dag"),
    (Word::Week, "week wk weekly woche wochentlich semaine semana semanal semanales settimana"),
    (Word::Month, "month monthly monat monatlich mois mensuel mes mensual mensal mese maand"),
    (
        Word::Year,
        "year yr yearly annual annum jahr jahrlich jahresverbrauch an annee annuelle ano anual anno jaar",
    ),
];

const PER: &str = "per pro par por al";

/// After "per", these are a cycle. Elsewhere they say nothing.
const USES: &str = "use load run uso nutzung utilisation";

const SINGULARS: [&str; 5] = ["hour", "heure", "hora", "minute", "min"];

/// Beside these, one of those is a unit, as in `Usage (min)`.
const TIMES: [&str; 7] = ["use", "usage", "duration", "runtime", "dauer", "duree", "duracion"];

const FILLERS: &str = "a the of in on default typical average avg approx estimated est rated rating nominal used usage \
    consumption draw energy time duration runtime running operating operation percent pct verbrauch dauer \
    nutzungsdauer laufzeit betriebsdauer de du en le duree consommation nominale moyenne del la consumo tiempo \
    duracion promedio di utilizzo verbruik";

/// A role for each unknown column whose words name one that no other column has.
pub(super) fn assignments(headings: &[Heading]) -> Vec<Assignment> {
    // A column with no header goes by its letter.
    let is_open = |heading: &&Heading| matches!(heading.taken, Taken::Unknown(_)) && heading.header.len() > 1;
    let named: Vec<_> =
        headings.iter().filter(is_open).filter_map(|it| Some((role(&it.header)?, it))).collect();
    let claims = |name: &str| {
        let taken =
            headings.iter().filter(|it| matches!(it.taken, Taken::As(column) if column.name() == name));
        taken.count() + named.iter().filter(|(role, _)| *role == name).count()
    };
    // Nombre is French for a quantity, and Spanish for a name.
    let nombre = headings
        .iter()
        .find(|it| it.header.eq_ignore_ascii_case("nombre") && it.taken == Taken::As(QUANTITY.column));
    let nombre = nombre.filter(|_| claims(NAME.name()) == 0);
    let is_free =
        |name: &str| claims(name) == 1 + usize::from(nombre.is_some() && name == QUANTITY.column.name());
    let settled =
        named.iter().copied().filter(|(role, _)| is_free(role)).chain(nombre.map(|it| (NAME.name(), it)));
    settled.map(|(role, heading)| Assignment::new(role, &heading.header)).collect()
}

/// The name of the column that `header` stands over.
fn role(header: &str) -> Option<&'static str> {
    use Word::*;
    let mut words = words_in(header)?;
    // "Power (kW)" and "Number of hours" say no more than their units.
    if words.iter().any(|word| matches!(word, Watts | Kilowatts | Wh | Kwh | Standby)) {
        words.retain(|&word| word != Power);
    }
    if words.iter().any(|word| matches!(word, Hours | Minutes | Days | Cycles)) {
        words.retain(|&word| word != Number);
    }
    Some(match words.as_slice() {
        [Name] => "appliance",
        [Quantity] | [Name, Quantity | Number] => "quantity",
        [Standby] | [Standby, Watts] => "standby_w",
        [Duty] | [Duty, Cycle] => "duty_cycle",
        [Start] | [Start, Hours] => "start",
        [Power] => "power",
        [Watts] => "watts",
        [Kilowatts] => "kw",
        [Wh, Day] => "wh_per_day",
        [Kwh, Cycle] => "kwh_per_cycle",
        [Kwh, Day] => "kwh_per_day",
        [Kwh, Month] => "kwh_per_month",
        [Kwh, Year] => "kwh_per_year",
        [Hours] | [Hours, Day] => "hours_per_day",
        [Hours, Cycle] => "hours_per_use",
        [Hours, Week] => "hours_per_week",
        [Hours, Month] => "hours_per_month",
        [Hours, Year] => "hours_per_year",
        [Minutes] | [Minutes, Day] => "minutes_per_day",
        [Minutes, Cycle] => "minutes_per_use",
        [Days] | [Days, Year] => "days_per_year",
        [Days, Week] => "days_per_week",
        [Days, Month] => "days_per_month",
        [Months] | [Months, Year] => "months",
        [Cycles, Day] => "cycles_per_day",
        [Cycles, Week] => "cycles_per_week",
        [Cycles, Month] => "cycles_per_month",
        [Cycles, Year] => "cycles_per_year",
        _ => return None,
    })
}

/// Whether `header` says how long the time is that it counts in.
pub(super) fn names_a_period(header: &str) -> bool {
    words_in(header).is_some_and(|words| words.last() >= Some(&Word::Day))
}

/// What the words of `header` mean, in order and each once, if all are known.
fn words_in(header: &str) -> Option<Vec<Word>> {
    // A figure changes the unit, as in "kWh/100 cycles".
    if header.contains(char::is_numeric) {
        return None;
    }
    let spaced = spaced(header);
    // With no period, `default_hour` is a time on the clock and `min` a minimum.
    let is_singular = spaced.split_whitespace().any(|text| SINGULARS.contains(&text));
    let (mut words, mut follows_per) = (Vec::new(), false);
    for text in spaced.split_whitespace() {
        let is_in = |list: &str| list.split(' ').any(|known| known == text);
        match VOCABULARY.iter().find(|(_, list)| is_in(list)) {
            Some(&(word, _)) => words.push(word),
            None if follows_per && is_in(USES) => words.push(Word::Cycle),
            // "kWh/a" is a year's.
            None if follows_per && text == "a" => words.push(Word::Year),
            None if is_in(PER) || is_in(USES) || is_in(FILLERS) => {}
            None => return None,
        }
        follows_per = is_in(PER);
    }
    words.sort_unstable();
    words.dedup();
    let is_unit =
        !is_singular || words.len() > 1 || spaced.split_whitespace().any(|text| TIMES.contains(&text));
    is_unit.then_some(words)
}

/// `Días/semana` as `dias per semana`, and `hoursPerDay` as `hours per day`.
fn spaced(header: &str) -> String {
    let plain = deunicode::deunicode(header).replace("kW", "kw");
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in plain.chars() {
        if letter.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        match letter {
            '/' => spaced.push_str(" per "),
            _ if letter.is_alphabetic() => spaced.push(letter.to_ascii_lowercase()),
            _ => spaced.push(' '),
        }
        last = letter;
    }
    spaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_is_known_by_its_words_in_any_order() {
        for (header, expected) in [
            ("default_watts", "watts"),
            ("power_rating_watts", "watts"),
            ("Potencia [kW]", "kw"),
            ("Electrodoméstico", "appliance"),
            ("typical_hours_per_day", "hours_per_day"),
            ("Daily Usage (Hours)", "hours_per_day"),
            ("Std./Tag", "hours_per_day"),
            ("Horas de uso al día", "hours_per_day"),
            ("Durée d'utilisation (h/jour)", "hours_per_day"),
            ("Usage (min)", "minutes_per_day"),
            ("minsPerUse", "minutes_per_use"),
            ("Días/semana", "days_per_week"),
            ("Verbrauch (kWh/a)", "kwh_per_year"),
            ("Annual energy (kWh)", "kwh_per_year"),
            ("Duty cycle (%)", "duty_cycle"),
            ("No. of appliances", "quantity"),
        ] {
            assert_eq!(role(header), Some(expected), "{header}");
        }
    }

    #[test]
    fn a_header_that_could_mean_something_else_is_not_known() {
        let headers = [
            "Max power (W)",
            "Min power (W)",
            "Total watts",
            "kWh",
            "kWh/100 cycles",
            "Standby hours",
            "No.",
            "default_hour",
            "min",
            "Day",
            "",
        ];
        assert_eq!(headers.map(role), [None; 11]);
    }
}
