//! Readings as they are saved: a list of lines, each a run of equal intervals within one day.
//!
//! `import 2024-03-01T00:00 30 212 180.5 0` is three half hours from midnight, in watt-hours. A line is one
//! string because a save is skimmed several times before it is read, and a string is passed over at once.

use std::fmt::{self, Display};

use chrono::NaiveDateTime;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{MicroKwh, Moment, Reading, Readings};
use crate::audit::value::MINUTES_A_DAY;
use crate::engine::text::excerpt;
use crate::words::{grouped, words};

const IMPORT: &str = "import";
const EXPORT: &str = "export";
const CLOCK: &str = "%Y-%m-%dT%H:%M";
const MICRO_IN_A_WH: i64 = 1000;

/// The most minutes by which any clock is put back.
const LONGEST_REPEAT: i32 = 120;

struct Run<'a> {
    channel: &'static str,
    readings: &'a [Reading],
}

fn runs<'a>(channel: &'static str, readings: &'a [Reading]) -> impl Iterator<Item = Run<'a>> {
    let goes_on = |last: &Reading, next: &Reading| {
        let is_same_day = i32::from(last.start.minute_of_day()) + last.minutes < MINUTES_A_DAY.into();
        next.start == last.end() && next.minutes == last.minutes && is_same_day
    };
    readings.chunk_by(goes_on).map(move |readings| Run { channel, readings })
}

impl Display for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.readings.first() else { return Ok(()) };
        write!(f, "{} {} {}", self.channel, first.start.clock().format(CLOCK), first.minutes)?;
        for reading in self.readings {
            let whole = reading.energy.0 / MICRO_IN_A_WH;
            match reading.energy.0 % MICRO_IN_A_WH {
                0 => write!(f, " {whole}"),
                part if part % 100 == 0 => write!(f, " {whole}.{}", part / 100),
                part if part % 10 == 0 => write!(f, " {whole}.{:02}", part / 10),
                part => write!(f, " {whole}.{part:03}"),
            }?;
        }
        Ok(())
    }
}

impl Serialize for Readings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let runs = runs(IMPORT, self.import()).chain(runs(EXPORT, self.export()));
        serializer.collect_seq(runs.map(|run| run.to_string()))
    }
}

impl Readings {
    /// Whether a save could give these back, or why not.
    pub(crate) fn check(&self) -> Result<(), String> {
        [self.import(), self.export()].into_iter().try_for_each(|readings| {
            let mut guard = Guard::default();
            readings.iter().try_for_each(|&reading| guard.admit(reading))
        })
    }
}

/// Follows a channel, and admits only what keeps the promises of [`Readings`].
#[derive(Default)]
struct Guard {
    count: usize,
    last_start: Option<Moment>,
    /// The latest end so far.
    reached: Option<Moment>,
    /// The time that was last counted twice, from when the clock went back.
    repeat: Option<(Moment, Moment)>,
}

impl Guard {
    fn admit(&mut self, reading: Reading) -> Result<(), String> {
        let time = || reading.start.clock().format(CLOCK).to_string();
        Moment::at(reading.start.clock()).ok_or_else(out_of_years)?;
        if !(1..=Reading::LONGEST).contains(&reading.minutes) {
            return Err(wrong_minutes(&reading.minutes.to_string()));
        }
        if !(MicroKwh(0)..=Reading::MOST).contains(&reading.energy) {
            return Err(wrong_energy(&(reading.energy.0 / MICRO_IN_A_WH).to_string()));
        }
        if self.count == Readings::LIMIT {
            return Err(words!("stored-readings-too-many", limit = grouped(Readings::LIMIT)));
        }
        if self.last_start > Some(reading.start) {
            return Err(words!("stored-readings-order", time = time()));
        }
        if let Some(reached) = self.reached.filter(|&reached| reading.start < reached) {
            let repeat = self.repeat_with(reading.start, reached.min(reading.end()));
            self.repeat = Some(repeat.ok_or_else(|| words!("stored-readings-overlap", time = time()))?);
        }
        self.reached = self.reached.max(Some(reading.end()));
        self.last_start = Some(reading.start);
        self.count += 1;
        Ok(())
    }

    /// The repeated time once `from` to `to` has come twice too, if one change of the clock explains it.
    fn repeat_with(&self, from: Moment, to: Moment) -> Option<(Moment, Moment)> {
        let began = match self.repeat {
            Some((_, ended)) if from < ended => return None,
            Some((began, _)) if from.minutes_since(began) < MINUTES_A_DAY.into() => began,
            _ => from,
        };
        (to.minutes_since(began) <= LONGEST_REPEAT).then_some((began, to))
    }
}

fn out_of_years() -> String {
    words!("stored-readings-years", first = *Moment::YEARS.start(), last = *Moment::YEARS.end())
}

fn wrong_minutes(text: &str) -> String {
    words!("stored-readings-minutes", text = excerpt(text, 24), most = grouped(Reading::LONGEST))
}

fn wrong_energy(text: &str) -> String {
    words!(
        "stored-readings-energy",
        text = excerpt(text, 24),
        most = grouped(Reading::MOST.0 / MICRO_IN_A_WH)
    )
}

#[derive(Default)]
struct Channel {
    readings: Vec<Reading>,
    guard: Guard,
}

#[derive(Default)]
struct Lines {
    import: Channel,
    export: Channel,
}

impl Lines {
    fn read(&mut self, line: &str) -> Result<(), String> {
        let shapeless = || words!("stored-readings-shape", text = excerpt(line, 40));
        let mut parts = line.split_ascii_whitespace().peekable();
        let channel = match parts.next() {
            Some(IMPORT) => &mut self.import,
            Some(EXPORT) => &mut self.export,
            _ => return Err(shapeless()),
        };
        let clock = parts.next().and_then(|clock| NaiveDateTime::parse_from_str(clock, CLOCK).ok());
        let mut start = Moment::at(clock.ok_or_else(shapeless)?).ok_or_else(out_of_years)?;
        let minutes = parts.next().ok_or_else(shapeless)?;
        let minutes = minutes.parse().map_err(|_| wrong_minutes(minutes))?;
        parts.peek().ok_or_else(shapeless)?;
        for part in parts {
            let reading = Reading { start, minutes, energy: energy(part).ok_or_else(|| wrong_energy(part))? };
            channel.guard.admit(reading)?;
            channel.readings.push(reading);
            start = reading.end();
        }
        Ok(())
    }
}

/// Watt-hours, with up to three decimals.
fn energy(text: &str) -> Option<MicroKwh> {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?;
    let (whole, part) = text.split_once('.').unwrap_or((text, "0"));
    let worth = *[100, 10, 1].get(part.len().checked_sub(1)?)?;
    i64::checked_mul(digits(whole)?, MICRO_IN_A_WH)?.checked_add(digits(part)? * worth).map(MicroKwh)
}

impl<'de> Visitor<'de> for Lines {
    type Value = Readings;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("stored-readings-expected"))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut lines: A) -> Result<Readings, A::Error> {
        while let Some(line) = lines.next_element::<String>()? {
            self.read(&line).map_err(de::Error::custom)?;
        }
        Ok(Readings::new(self.import.readings, self.export.readings))
    }
}

impl<'de> Deserialize<'de> for Readings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Lines::default())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::audit::testing::seeded;
    use crate::audit::usage::testing::{at, run};

    fn read(lines: &[&str]) -> Result<Readings, String> {
        ron::from_str(&format!("{lines:?}")).map_err(|error| error.code.to_string())
    }

    fn lines(readings: &Readings) -> Vec<String> {
        ron::from_str(&ron::to_string(readings).unwrap()).unwrap()
    }

    #[test]
    fn the_format_holds_the_repeated_hour_a_gap_a_bill_and_export() {
        let stored = [
            "import 2024-09-01T00:00 43200 310500",
            "import 2024-10-26T23:00 30 212 180.5",
            "import 2024-10-27T00:00 60 0 0.001",
            "import 2024-10-27T01:00 60 7.25 300",
            "import 2024-10-27T09:00 60 1000000000",
            "export 2024-10-27T12:00 15 40",
        ];
        let import = [
            run("2024-09-01 00:00", 43_200, [310_500_000]),
            run("2024-10-26 23:00", 30, [212_000, 180_500]),
            run("2024-10-27 00:00", 60, [0, 1]),
            run("2024-10-27 01:00", 60, [7250, 300_000]),
            run("2024-10-27 09:00", 60, [Reading::MOST.0]),
        ];
        let readings = Readings::new(import.concat(), run("2024-10-27 12:00", 15, [40_000]));
        assert_eq!(lines(&readings), stored);
        assert_eq!(read(&stored), Ok(readings));
        assert_eq!(read(&[]), Ok(Readings::default()));
    }

    #[test]
    fn quarter_hours_may_repeat_for_an_hour_each_autumn() {
        let night = |day: &str| {
            [run(&format!("{day} 01:00"), 15, 0..8), run(&format!("{day} 02:00"), 15, 8..16)].concat()
        };
        let readings = Readings::new([night("2023-10-29"), night("2024-10-27")].concat(), Vec::new());
        assert_eq!(ron::from_str(&ron::to_string(&readings).unwrap()), Ok(readings));
    }

    #[test]
    fn what_breaks_a_promise_is_refused_by_its_cause() {
        let hour = "import 2024-10-27T01:00 60 5";
        let cases: [(&[&str], &str); 13] = [
            (&["gas 2024-01-01T00:00 30 5"], "is not a line of readings"),
            (&["import 2024-02-30T00:00 30 5"], "is not a line of readings"),
            (&["import 2024-01-01T00:00 30"], "is not a line of readings"),
            (&["import 1989-12-31T23:30 30 5"], "from 1990 to 2099"),
            (&["import 2099-12-31T23:30 30 5 5"], "from 1990 to 2099"),
            (&["import 2024-01-01T00:00 0 5"], "1 to 720,000 minutes"),
            (&["import 2024-01-01T00:00 720001 5"], "1 to 720,000 minutes"),
            (&[hour, "import 2024-10-27T00:00 60 5"], "2024-10-27T00:00 is out of order"),
            (&[hour, hour, hour], "overlaps"),
            (&["import 2024-01-01T00:00 44640 5", "import 2024-01-31T00:00 1440 5"], "overlaps"),
            (&["import 2024-10-27T00:00 1440 5", "import 2024-10-27T00:00 60 5 5 5"], "T02:00 overlaps"),
            (&["import 2024-10-27T00:00 1440 5", hour, "import 2024-10-27T09:00 60 5"], "T09:00 overlaps"),
            (&[&format!("export 2000-01-01T00:00 5{}", " 0".repeat(Readings::LIMIT + 1))], "1,200,000"),
        ];
        for (lines, cause) in cases {
            let refusal = read(lines).unwrap_err();
            assert!(refusal.contains(cause), "{refusal}");
        }
        for energy in ["-1", "+1", "1e3", "1.", ".5", "0.0001", "1.-5", "1000000000.001", &"9".repeat(19)] {
            let refusal = read(&[&format!("import 2024-01-01T00:00 30 {energy}")]).unwrap_err();
            assert!(refusal.contains("watt-hours"), "{energy}: {refusal}");
        }
    }

    #[test]
    fn readings_can_be_checked_before_they_are_saved() {
        let check = |export| Readings::new(Vec::new(), export).check();
        let day = || run("2024-01-01 00:00", 1440, [5]);
        assert_eq!(check(day()), Ok(()));
        assert!(check([day(), day()].concat()).unwrap_err().contains("overlaps"));
        assert!(check(run("2024-01-01 00:00", 30, [-1])).unwrap_err().contains("watt-hours"));
    }

    #[test]
    fn ten_years_of_quarter_hours_take_under_two_megabytes() {
        let energies = (0..350_400).map(|index| index % 1500 * 1000);
        let readings = Readings::new(run("2015-01-01 00:00", 15, energies), Vec::new());
        let text = ron::to_string(&readings).unwrap();
        assert!(text.len() < 2_000_000, "{}", text.len());
        assert!(ron::from_str(&text) == Ok(readings));
    }

    fn channel() -> impl Strategy<Value = Vec<Reading>> {
        let pause = prop_oneof![4 => Just(0), 1 => 0..5000];
        let minutes = prop_oneof![4 => Just(30), 1 => 1..=Reading::LONGEST];
        let energy = prop_oneof![0..5000_i64, 0..=Reading::MOST.0];
        prop::collection::vec((pause, minutes, energy), 0..50).prop_map(|steps| {
            let mut end = at("1990-01-01 00:00");
            let next = |(pause, minutes, energy)| {
                let reading = Reading { start: end.plus(pause), minutes, energy: MicroKwh(energy) };
                end = reading.end();
                reading
            };
            steps.into_iter().map(next).collect()
        })
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_readings_come_back_as_they_were(import in channel(), export in channel()) {
            let readings = Readings::new(import, export);
            prop_assert_eq!(ron::from_str(&ron::to_string(&readings).unwrap()), Ok(readings));
        }
    }
}
