//! What the words in a header, or in the label of a row, say. The lists are in English, German, French,
//! Spanish, Italian, Dutch and a little Swedish, without accents.

use super::super::{Flow, Unit};

/// Words with blanks between them. One that ends in `*` is also found inside a longer word.
#[derive(Clone, Copy)]
pub(super) struct List(&'static str);

pub(super) const START: List =
    List("start* from begin* von ab debut du desde inicio inizio dal van vanaf fran");
pub(super) const END: List = List(
    "end ending ended endtime enddate to until till through thru ende bis fin au hasta fine al tot eind* slut*",
);
/// A date with one of these closes a period.
pub(super) const BILL: List = List("bill billed billing statement invoice rechnung* facture factura fattura");
pub(super) const HOUR: List = List("hour hr he hora heure stunde uur ora timme");
/// Dates that are no reading's.
pub(super) const ASIDE: List = List("due paid payment created issued exported downloaded");
pub(super) const LENGTH: List = List("duration interval minutes length dauer duree pas");
pub(super) const UNIT: List = List("unit units uom einheit unite unidad unita eenheid enhet");
pub(super) const DIRECTION: List = List("type typ tipo register direction richtung channel flow sens");
pub(super) const SENSOR: List = List("entity sensor");
pub(super) const RUNNING: List =
    List("index reading readings register cumulative total stand zahlerstand* meterstand* lectura lettura");
pub(super) const PRICE: List = List("price* preis* prix prijs* precio prezzo pris");
pub(super) const RATE: List = List("rate tariff vat");
pub(super) const HUNDREDTHS: List = List("p pence c ct cent cents centimes ore");
pub(super) const TOTAL: List = List("total* totaal totaux sum summe gesamt* somme subtotal average");
pub(super) const UNIVERSAL: List = List("utc");
pub(super) const APPLIANCE: List = List("appliance* gerat* appareil* aparato* wattage hours");
pub(super) const GAS: List = List("gas gaz therm therms ccf m3");

const EXPORT: List = List(
    "export* injection injectie inject* received return returned feed feedin einspeis* teruglever* vertida excedent* immessa",
);
const IMPORT: List = List(
    "import* consum* consom* usage use used offtake afname delivered verbrauch* bezug* verbruik* levering \
     soutir* prelev* forbruk* electric electricity",
);
const NET: List = List("net netto");
/// A value, of whichever flow.
const VALUE: List = List(
    "value valeur wert valor valore waarde volume state energy energie energia power demand \
     leistung puissance potencia load index reading zahlerstand* meterstand*",
);
/// Not electricity that crosses the meter.
const FOREIGN: List = List(
    "cost* charge charges price* amount compensation kosten* preis* betrag prix cout montant importe importo precio \
     prijs* bedrag tax eur usd gbp gas gaz therm therms ccf m3 water reactiv* kvarh varh kvah va kva battery \
     temp temperatur* volt* co2 carbon max maximum min minimum id serial number no nr account code ean mprn mpan \
     nmi prm cups pod quality status days year month week weekday",
);
/// Energy that is counted somewhere else than at the meter, unless it is also called export.
const ELSEWHERE: List =
    List("solar pv produc* generat* erzeug* device calculated untracked autoconsum* self");
/// What tells apart registers that add up.
const REGISTER: List = List(
    "t1 t2 t3 1 2 3 f1 f2 f3 p1 p2 p3 day night dag nacht peak off offpeak on mid shoulder high low normal dal ht nt \
     hp hc rate tariff actual estimated",
);

/// The words of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Words(Vec<String>);

/// What a header or a label says that its values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Flow(Flow),
    /// Energy or power, with no word of which way it goes.
    Value,
    /// Energy, but not the meter's.
    Elsewhere,
    Foreign,
    Unknown,
}

impl Words {
    pub(super) fn of(text: &str) -> Self {
        let start = text.get(..text.floor_char_boundary(200)).unwrap_or_default();
        let plain = deunicode::deunicode(start).to_lowercase();
        let mut words: Vec<String> = Vec::new();
        for word in plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
            // A unit may be written in pieces, as in `kW h` and `kilowatt-hours`.
            match (words.last_mut(), word) {
                (Some(last), "w" | "wh") if last == "k" || last == "m" => last.push_str(word),
                (Some(last), "h" | "hour" | "hours") if ["kw", "kilowatt"].contains(&last.as_str()) => {
                    *last = "kwh".to_owned()
                }
                (Some(last), "h" | "hour" | "hours") if ["w", "watt"].contains(&last.as_str()) => {
                    *last = "wh".to_owned()
                }
                _ => words.push(word.to_owned()),
            }
        }
        Self(words)
    }

    pub(super) fn has(&self, List(list): List) -> bool {
        self.0.iter().any(|word| is_in(word, list))
    }

    pub(super) fn has_word(&self, wanted: &str) -> bool {
        self.0.iter().any(|word| word == wanted)
    }

    pub(super) fn unit(&self) -> Option<Unit> {
        self.0.iter().find_map(|word| match word.as_str() {
            "wh" => Some(Unit::Wh),
            "kw" | "kilowatts" => Some(Unit::Kw),
            "w" | "watt" | "watts" => Some(Unit::W),
            _ => word.ends_with("kwh").then_some(Unit::Kwh),
        })
    }

    pub(super) fn meaning(&self) -> Meaning {
        let meanings = [
            (FOREIGN, Meaning::Foreign),
            (NET, Meaning::Flow(Flow::Net)),
            (EXPORT, Meaning::Flow(Flow::Export)),
            (ELSEWHERE, Meaning::Elsewhere),
            (IMPORT, Meaning::Flow(Flow::Import)),
            (VALUE, Meaning::Value),
        ];
        let unnamed = if self.unit().is_some() { Meaning::Value } else { Meaning::Unknown };
        // `kWh per 15 min` is no minimum.
        let words = Self(
            self.0.iter().filter(|word| *word != "min" || self.unit() != Some(Unit::Kwh)).cloned().collect(),
        );
        meanings.into_iter().find(|&(list, _)| words.has(list)).map_or(unnamed, |(_, meaning)| meaning)
    }

    fn without_register(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).filter(|word| !is_in(word, REGISTER.0)).collect()
    }
}

fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.strip_suffix('*').map_or(word == known, |stem| word.contains(stem)))
}

/// Which of several columns or kinds of row make up one flow: all, if they are registers such as day and
/// night, or the one that is their sum. `None` if their `names` do not tell.
pub(super) fn to_add(names: &[&Words]) -> Option<Vec<usize>> {
    let Some(first) = names.first().filter(|_| names.len() > 1) else {
        return Some((0..names.len()).collect());
    };
    let is_twin = |(index, name): (usize, &&Words)| names.iter().take(index).any(|other| other == name);
    if names.iter().any(|name| name.without_register() != first.without_register())
        || names.iter().enumerate().any(is_twin)
    {
        return None;
    }
    let sum = names.iter().position(|name| !name.has(REGISTER));
    Some(sum.map_or_else(|| (0..names.len()).collect(), |sum| vec![sum]))
}
